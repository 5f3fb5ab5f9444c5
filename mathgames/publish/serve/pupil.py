"""A pupil's two pages: the door, where a name is given, and the lesson."""

import asyncio

from mathgames.language.catalogue import Text
from mathgames.language.errors import InputError
from mathgames.publish.serve.badge import Badge
from mathgames.publish.serve.pages import Page
from mathgames.workbook.names import LONGEST_NAME, read_name

DAYS_REMEMBERED = 30


class Door(Page):
    """A name that is typed gets a new secret, so it never opens work that was done under it."""

    def get(self) -> None:
        self._ask()

    async def post(self) -> None:
        try:
            badge = None if self.get_body_argument("leave", "") else self._named()
        except InputError as error:
            self.set_status(400)
            self._ask(error.phrase)
            return
        if self.badge and self.badge != badge:
            await self.service.seats.leave(self.badge)
        cookie = self.service.cookie
        if badge:
            lasting = DAYS_REMEMBERED * 24 * 3600
            self.set_cookie(cookie, badge.cookie, max_age=lasting, httponly=True, samesite="Lax")
        else:
            self.clear_cookie(cookie)
        self.redirect(f"/{'lesson' if badge else ''}?lang={self.lang}", status=303)

    def _named(self) -> Badge:
        name = read_name(self.get_body_argument("name", ""))
        is_same = self.badge and self.badge.name.casefold() == name.casefold()
        return self.badge if self.badge and is_same else Badge(name)

    def _ask(self, fault: Text = "") -> None:
        form = {"xsrf": self.xsrf_token.decode(), "longest": LONGEST_NAME, "fault": fault}
        self.finish(self.page("door.html", known=self.badge and self.badge.name, **form))


class Lesson(Page):
    async def get(self) -> None:
        if self.badge is None:
            self.redirect(f"/?lang={self.lang}")
            return
        seat = await self.service.seats.take(self.badge, self.lang)
        if seat is None:
            self.set_status(503)
            self.set_header("Refresh", "10")
            self.finish(self.page("notice.html", notice="full"))
            return
        self.write(self.page("lesson.html"))
        self.flush()  # the pupil sees that it is loading
        workbook = await asyncio.shield(seat.opening)
        self.finish(workbook or '<script>document.body.dataset.state = "failed"</script>')
