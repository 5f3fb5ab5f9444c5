"""The teacher's pages for the class at work: who is where, the pace, and the projector."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup
from tornado.web import HTTPError

from mathgames.classroom.report.showing import Showing
from mathgames.exercises.step import Step, UngradedStep
from mathgames.hosts.server.following import STUCK_MINUTES, STUCK_TRIES
from mathgames.hosts.server.projector import Asked, project
from mathgames.hosts.server.teacher import Private
from mathgames.language.catalogue import Phrase
from mathgames.language.voice import Voice
from mathgames.workbook.names import words


class Pupil(NamedTuple):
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
            Pupil(one.name, one.place, copy not in here, one.stuck(now) if copy in here else None)
            for copy, one in sorted(standings.items(), key=lambda pair: words(pair[1].name))
        ]
        at: list[list[Pupil]] = [[] for _ in range(len(self.steps) + 1)]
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
        asked = Asked(
            first=given("first", "") == "1",
            marked=given("marked", "") == "1",
            only=given("only", ""),
            page=int(page) if page.isdecimal() else 0,
        )
        standings = list(self.service.seats.standings.values())
        projection = await asyncio.to_thread(project, step, standings, self.voice_of(step), asked)
        parts = self.page("answers_news.html", asked=asked, projection=projection)
        self.finish({"parts": parts})
