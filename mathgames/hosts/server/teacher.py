"""The teacher's pages: the address to put on the board, and the class report as it grows."""

import asyncio
import json
import secrets
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from typing import Any, NamedTuple

from markupsafe import Markup
from tornado.web import HTTPError
from tornado.websocket import WebSocketHandler

from mathgames import web
from mathgames.classroom.grading import Grading
from mathgames.classroom.marking.rows import Results
from mathgames.classroom.report.page import class_report
from mathgames.classroom.report.showing import Showing
from mathgames.classroom.serving import LiveClass
from mathgames.exercises.step import Step, UngradedStep
from mathgames.hosts.server.handlers import Handler
from mathgames.hosts.server.pace import STUCK_MINUTES, STUCK_TRIES
from mathgames.hosts.server.projector import Wanted, project
from mathgames.hosts.server.room import Room
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.language.voice import Voice
from mathgames.web import sockets
from mathgames.web.teacher import TeacherStage
from mathgames.workbook.names import words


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


class AddressPage(Private):
    def get(self) -> None:
        address = self.service.address
        is_local = address.host.is_loopback and not address.name
        codes = {url: "" if is_local else Markup(web.qr_code(url)) for url in address.for_pupils}
        self.finish(self.page("board.html", codes=codes, is_local=is_local))


class ClassPage(Private):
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


# The class at work: who is where, the pace, and the projector.


class PupilAtWork(NamedTuple):
    name: str
    place: int
    is_away: bool
    stuck: Phrase | None


class _Live(Private):
    @property
    def steps(self) -> tuple[Step | UngradedStep, ...]:
        return self.service.room.lesson.steps

    def voice_of(self, step: Step | UngradedStep) -> Voice:
        room = self.service.room
        voice = room.lesson.voice(self.lang, room.level)
        return replace(voice, level=step.level or voice.level)

    def question(self, number: str) -> Step:
        step = dict(enumerate(self.steps, 1)).get(int(number))
        if not isinstance(step, Step):
            raise HTTPError(404)
        return step


class Steps(_Live):
    async def get(self) -> None:
        captions = await asyncio.to_thread(lambda: list(map(self._caption, self.steps)))
        rule = Phrase("serve.page.stuck_rule", tries=STUCK_TRIES, minutes=STUCK_MINUTES)
        self.finish(self.page("steps.html", captions=captions, rule=rule))

    def _caption(self, step: Step | UngradedStep) -> Markup:
        voice = self.voice_of(step)
        text = step.wording(step.question, voice)[0] if isinstance(step, Step) else step.text
        return Showing(voice).words(step.title or text)


class StepsNews(_Live):
    def get(self) -> None:
        seats = self.service.seats
        now, here, standings = seats.pace.seconds, seats.copies_open, seats.standings.copy()
        pupils = [
            PupilAtWork(
                one.name, one.place, copy not in here, one.stuck(now) if copy in here else None
            )
            for copy, one in sorted(standings.items(), key=lambda pair: words(pair[1].name))
        ]
        at: list[list[PupilAtWork]] = [[] for _ in range(len(self.steps) + 1)]
        for pupil in pupils:
            at[pupil.place].append(pupil)
        parts = self.page(
            "steps_news.html",
            names=seats.present,
            most=self.service.room.most_pupils,
            at=at,
            stuck=[pupil for pupil in pupils if pupil.stuck],
            held=[place + 1 for place in sorted(seats.pace.held)],
        )
        self.finish({"parts": parts})


class SetPace(_Live):
    def post(self) -> None:
        pace, order = self.service.seats.pace, self.get_body_argument("do")
        places = {str(place + 1): place for place in range(len(self.steps))}
        ticked = self.get_body_arguments("step")
        if order in ("pause", "resume"):
            pace.pause(order == "pause")
        elif order == "release":
            pace.hold(())
        elif order == "hold" and ticked and places.keys() >= set(ticked):
            pace.hold(places[number] for number in ticked)
        else:
            raise HTTPError(400)
        self.set_status(204)


class Answers(_Live):
    def get(self, number: str) -> None:
        lesson = self.service.room.lesson
        own = lesson.number_of(self.question(number))
        numbers = list(map(lesson.number_of, lesson.graded))
        before = max((one for one in numbers if one < own), default=None)
        after = min((one for one in numbers if one > own), default=None)
        self.finish(self.page("answers.html", number=own, before=before, after=after))


class AnswersNews(_Live):
    async def get(self, number: str) -> None:
        step, given = self.question(number), self.get_query_argument
        page = given("page", "")[:3]
        asked = Wanted(
            first=given("first", "") == "1",
            marked=given("marked", "") == "1",
            only=given("only", ""),
            page=int(page) if page.isdecimal() else 0,
        )
        standings = list(self.service.seats.standings.values())
        projection = await asyncio.to_thread(project, step, standings, self.voice_of(step), asked)
        parts = self.page("answers_news.html", asked=asked, projection=projection)
        self.finish({"parts": parts})


# The builder. It writes files, so it answers this computer alone.

#: Apart from the pupils' gestures. One thread needs no lock.
_BUILDER = ThreadPoolExecutor(1, "builder")


class _AtThisComputer(Private):
    def prepare(self) -> None:
        """The teacher's cookie could be overheard on the network."""
        visitor = ip_address(self.request.remote_ip or "0.0.0.0")
        if visitor.is_loopback or visitor == self.service.address.host:
            super().prepare()
        else:
            self.set_status(403)
            self.finish(self.page("notice.html", notice="here_only"))


class BuilderPage(_AtThisComputer):
    def get(self) -> None:
        self.finish(self.page("builder.html", title=Phrase("builder.title")))


class BuilderSocket(_AtThisComputer, WebSocketHandler):
    """Tornado reads a page's next message only once the last has been dealt with."""

    async def open(self, *_: str, **__: str) -> None:
        self._loop = asyncio.get_running_loop()
        self._send = sockets.sender(self)
        self._stage = await self._loop.run_in_executor(_BUILDER, self._open_stage)

    async def on_message(self, message: str | bytes) -> None:
        with suppress(ValueError, RecursionError):
            await self._loop.run_in_executor(_BUILDER, self._stage.receive, json.loads(message))

    def _open_stage(self) -> TeacherStage[Any]:
        """It is loaded only now, so that no class waits for it."""
        from mathgames.builder.giving import Means
        from mathgames.builder.state import BuilderState
        from mathgames.web.builder.stage import BuilderStage

        if "builder" not in self.settings:
            state = BuilderState(self.lang)
            self.settings["builder"] = state, Means.installed(LiveClass(state.folder))
        state, means = self.settings["builder"]
        return BuilderStage(state, means, self._send)
