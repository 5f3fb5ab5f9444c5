"""What a pupil can do, and what should come back, from their answers and their reviews."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from mathgames.exercises.attempts import Attempts
from mathgames.exercises.picture_files import without_pixels
from mathgames.exercises.step import Step, posed
from mathgames.language.catalogue import Joined, Phrase, Text, has_entry
from mathgames.play.screen import Button
from mathgames.workbook import reviews
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.reviews import Result
from mathgames.workbook.work import LessonWork

SKILL = "skill:"
#: A miss comes back after the first wait. If it is then right, it comes once more after the second.
WAITS = (timedelta(days=2), timedelta(days=7))
#: So that Monday afternoon's miss is there on Wednesday morning.
_EARLY = timedelta(hours=10)
_MOST_DOTS = 5
_BEST_FIRST = ("good", "half", "bad", "")


@dataclass(frozen=True)
class Progress:
    """On one question: how it went in the lesson, and then in each review."""

    work: LessonWork
    step: Step
    results: tuple[Result, ...]

    @property
    def is_known(self) -> bool:
        return bool(self.results) and self.results[-1].is_right

    @property
    def is_shaky(self) -> bool:
        return bool(self.results) and not self.is_known

    def is_due(self, now: datetime) -> bool:
        """A right answer that comes before its time does not show that anything was retained."""
        waits: tuple[timedelta, ...] = ()
        since = now
        for time, is_right in self.results:
            if not is_right:
                waits, since = WAITS, time
            elif waits and time - since >= waits[0] - _EARLY:
                waits, since = waits[1:], time
        return bool(waits) and now - since >= waits[0] - _EARLY

    @property
    def skill(self) -> Text:
        """The teacher's name for it, or else that of its theme, its kind or its lesson."""
        step = self.step
        theme = (self.work.exercise(step) if step.draw else step).question.theme
        keys = (f"skill.{step.kind}.{theme.rpartition('-')[2]}", f"skill.{step.kind}.any")
        names = (Phrase(key) for key in keys if has_entry(key))
        return step.skill or next(names, Phrase("skill.lesson", title=self.work.lesson.title))


@dataclass(frozen=True)
class Skill:
    name: Text
    questions: tuple[Progress, ...]

    @property
    def standing(self) -> Literal["good", "half", "bad", ""]:
        if all(one.is_known for one in self.questions):
            return "good"
        if any(one.is_known or one.work.credit(one.step) for one in self.questions):
            return "half"
        return "bad" if any(one.results for one in self.questions) else ""


def is_unaided(attempts: Attempts) -> bool:
    """Whether it was right at the first try with no hint, and was left so."""
    is_right = all(one and one.mark.correct for one in (attempts.first, attempts.last))
    return is_right and attempts.events[0].type == "answer"


def review_key(work: LessonWork, step: Step) -> str:
    picture = without_pixels(step.keys.get("picture"))
    return fingerprint(posed(work.exercise(step).question), picture)


def progress_in(works: Iterable[LessonWork]) -> list[Progress]:
    """A test tells nothing, and a challenge counts only for a pupil who met it."""
    found = []
    for work in (one for one in works if not one.lesson.is_test):
        reviewed = reviews.read(work)
        for step in (one for one in work.lesson.graded if not one.question.IS_WRITTEN):
            results = _results(work, step, reviewed)
            if not step.challenge or (results and results[0].is_right):
                found.append(Progress(work, step, results))
    return found


def skills_in(works: Iterable[LessonWork]) -> list[Skill]:
    by_name = defaultdict[Text, list[Progress]](list)
    for one in progress_in(works):
        by_name[one.skill].append(one)
    return [Skill(name, tuple(questions)) for name, questions in by_name.items()]


def skill_cards(skills: Sequence[Skill]) -> list[Button]:
    """What the pupil can do comes first. A card's id gives the place of its skill."""
    cards = (_card(f"{SKILL}{place}", skill) for place, skill in enumerate(skills))
    return sorted(cards, key=lambda card: _BEST_FIRST.index(card.tone))


def _results(work: LessonWork, step: Step, reviewed: reviews.Reviews) -> tuple[Result, ...]:
    if work.credit(step) is None:
        return ()
    attempts = work.exercise(step).attempts
    own = Result(attempts.events[-1].time, is_unaided(attempts))
    return own, *reviewed.get(review_key(work, step), ())


def _card(id_: str, skill: Skill) -> Button:
    known, count = sum(one.is_known for one in skill.questions), len(skill.questions)
    dots = "●" * known + "○" * (count - known) if count <= _MOST_DOTS else f"{known}/{count}"
    standing = Phrase(f"skill.standing.{skill.standing or 'new'}")
    label = Joined((Joined((dots, standing)), skill.name), "\n")
    name = Phrase("skill.spoken", standing=standing, name=skill.name, known=known, asked=count)
    return Button(id_, label, group="choice", tone=skill.standing, name=name)
