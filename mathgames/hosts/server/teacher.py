"""The teacher's pages: the class report as it grows, and the address to put on the board."""

import asyncio
import secrets
from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup
from tornado.web import HTTPError

from mathgames import web
from mathgames.classroom.grading import Grading
from mathgames.classroom.marking.rows import Results
from mathgames.hosts.server.handlers import Handler
from mathgames.hosts.server.room import Room
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError
from mathgames.language.locale import LANGUAGES, default_language


class LiveReport:
    """Marks again when it is asked and the folder has changed, beside the pupils' traffic."""

    def __init__(self, room: Room) -> None:
        self.lang = room.lang or default_language()
        self.results: Results | None = None
        self.version = ""
        self.one_at_a_time = asyncio.Lock()
        self._grading = None
        if room.lesson.graded:
            self._grading = Grading.open(room.source, room.folder, room.roster, lang=self.lang)

    async def refresh(self) -> str:
        """Say what kept it from marking, if anything did."""
        if self._grading is None:
            return Phrase("serve.page.ungraded").say(self.lang)
        try:
            async with self.one_at_a_time:
                await asyncio.to_thread(self._mark, self._grading)
        except InputError as error:
            return error.phrase.say(self.lang)
        return ""

    async def take(self, form: Mapping[str, str]) -> None:
        """The answer to a query, or the mark of written answers."""
        async with self.one_at_a_time:
            if self._grading and self.results and "option" in form:
                await asyncio.to_thread(self._grading.settle, self.results, form["option"])
            elif self._grading and self.results:
                await asyncio.to_thread(self._grading.take_written, self.results, form)

    def _mark(self, grading: Grading) -> None:
        grading.marker.voice = voice = replace(grading.marker.voice, lang=self.lang)
        if not self.results or self.results.voice != voice or grading.is_stale():
            self.results, self.version = grading.results(), secrets.token_hex(8)


class Private(Handler):
    @property
    def report(self) -> LiveReport:
        report: LiveReport = self.settings["report"]
        return report

    @property
    def lang(self) -> str:
        return self.report.lang

    def page(self, template: str, **values: object) -> str:
        pace, xsrf = self.service.seats.pace, self.xsrf_token.decode
        return super().page(template, pace=pace, xsrf=xsrf, path=self.request.path, **values)

    def prepare(self) -> None:
        """The key moves from the address to a cookie, since this screen may be on the wall."""
        super().prepare()
        cookie, key = f"mathgames-teacher-{self.service.address.port}", self.service.room.key
        given = self.get_query_argument("key", "")
        if not secrets.compare_digest(
            (given or self.get_cookie(cookie) or "").encode(), key.encode()
        ):
            self.set_status(403)
            self.finish(self.page("notice.html", notice="private"))
        elif given:
            browser = self.request.headers.get("Accept-Language", "")[:2].lower()
            lang = self.get_query_argument("lang", browser)
            if lang in LANGUAGES and not self.service.room.lang:
                self.report.lang = lang
            self.set_cookie(cookie, key, path="/teacher", httponly=True, samesite="Lax")
            self.redirect(self.request.path)


class Board(Private):
    def get(self) -> None:
        address = self.service.address
        is_local = address.host.is_loopback and not address.name
        codes = {url: "" if is_local else Markup(web.qr_code(url)) for url in address.for_pupils}
        self.finish(self.page("board.html", codes=codes, is_local=is_local))


class Class(Private):
    def get(self) -> None:
        self.finish(self.page("class.html"))


class News(Private):
    async def get(self) -> None:
        trouble = await self.report.refresh() if self.get_query_argument("marks", "") else ""
        names, most = self.service.seats.present, self.service.room.most_pupils
        parts = self.page("news.html", names=names, most=most)
        self.finish({"parts": parts, "version": self.report.version, "trouble": trouble})


class Report(Private):
    async def get(self) -> None:
        from mathgames.classroom.report.page import class_report  # matplotlib would slow the start

        await self.report.refresh()
        if not self.report.results:
            raise HTTPError(404)
        form = {"_xsrf": self.xsrf_token.decode()}
        async with self.report.one_at_a_time:
            page = await asyncio.to_thread(class_report, self.report.results, None, form=form)
        self.finish(page)

    async def post(self) -> None:
        try:
            await self.report.take(
                {x: self.get_body_argument(x) for x in self.request.body_arguments}
            )
        except InputError as error:
            self.set_status(409)
            self.finish(self.page("refusal.html", cause=error.phrase))
        else:
            self.redirect(self.request.path, status=303)
