"""A pupil's page: the lesson, which asks for their name as it does anywhere."""

import asyncio

from mathgames.publish.serve.device import Device
from mathgames.publish.serve.pages import Page

DAYS_REMEMBERED = 30


class Lesson(Page):
    async def get(self) -> None:
        secret, lasting = (self.device or Device()).secret, DAYS_REMEMBERED * 24 * 3600
        self.set_cookie(self.service.cookie, secret, max_age=lasting, httponly=True, samesite="Lax")
        if self.device:
            await self._show(self.device)
        elif self.get_query_argument("first", ""):
            self.finish(self.page("notice.html", notice="no_cookie"))
        else:
            # Only a browser that gives its cookie back gets a kernel; a link's preview does not.
            self.redirect(f"/lesson?lang={self.lang}&first=1")

    async def _show(self, device: Device) -> None:
        seat = await self.service.seats.take(device, self.lang)
        if seat is None:
            self.set_status(503)
            self.set_header("Refresh", "10")
            self.finish(self.page("notice.html", notice="full"))
            return
        self.write(self.page("lesson.html"))
        self.flush()  # the pupil sees that it is loading
        workbook = await asyncio.shield(seat.opening)
        self.finish(workbook or '<script>document.body.dataset.state = "failed"</script>')
