"""One step at a time: read as `mathgames check` reads it, and shown as a pupil gets it."""

import json
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from mathgames.builder.document import LessonToml
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises import lesson_file
from mathgames.exercises.faults import Fault, Faults
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.picture_files import in_folder
from mathgames.exercises.proofreading import misprints
from mathgames.exercises.question import Keys, Question, Reveal
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.spelling import LESSON, step_terms
from mathgames.exercises.step import Step, UngradedStep
from mathgames.exercises.texts import heading, paragraphs
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, InputError
from mathgames.language.french import english
from mathgames.language.voice import Voice
from mathgames.play.screen import Gesture, Note, Screen, View
from mathgames.workbook.games import deal, try_step

# Each fault under its key.

#: What is wrong with each key, and under "" what is wrong with them together.
Complaints: TypeAlias = dict[str, list[Text]]

_NAME = "lesson.toml"
#: The lesson's own keys on which the reading of a step depends.
_SETTING = ("id", "level", "mode", "attempt")

_log = logging.getLogger(__name__)


class Reading:
    """Of the text of a lesson that has one step."""

    def __init__(self, text: str, folder: Path) -> None:
        self._text, self._faults = text, Faults()
        self.lesson: Lesson | None = None
        self._attempt(lambda: self._read(folder))

    @cached_property
    def faults(self) -> list[Fault]:
        """All of them, which takes longer: its key is tried, and its formulas are set."""
        if self.lesson:
            self._attempt(lambda: Lesson.open(self.lesson, try_step))
        return self._faults.found + misprints(lesson_file.tables(self._text), _NAME)

    @property
    def is_faulty(self) -> bool:
        """As far as it has been examined."""
        return bool(vars(self).get("faults", self._faults.found))

    def _read(self, folder: Path) -> None:
        self.lesson = Lesson.parse(self._text, _NAME, files=in_folder(folder))

    def _attempt(self, work: Callable[[], object]) -> None:
        """A step that breaks the kit is in the file by now, so it must stay open to mending."""
        try:
            with self._faults.at():
                work()
        except Exception:  # noqa: BLE001
            _log.exception("A step could not be read")
            self._faults.found.append(Fault((), IllegalError(Phrase("builder.failed"))))


_reading = lru_cache(maxsize=2 * lesson_file.MOST_STEPS)(Reading)


def read_step(document: LessonToml, index: int, path: Path) -> Reading:
    wrong, step = head_complaints(document, path), document.steps[index]
    head = {key: value for key, value in document.head.items() if key not in wrong}
    own_id = "" if "id" in step.keys else _lines({"id": document.ids[index]}, ["id"])
    setting = _lines({"id": path.stem} | head, _SETTING)
    return _reading(f"{setting}{step.heading.rstrip()}\n{own_id}{step.body}", path.parent)


def step_complaints(document: LessonToml, index: int, path: Path) -> Complaints:
    keys = document.steps[index].keys
    found = _by_key(read_step(document, index, path).faults, step_terms(keys))
    if document.ids.count(document.ids[index]) > 1:
        found.setdefault("id", []).append(Phrase("lesson.same_id"))
    return found


def head_complaints(document: LessonToml, path: Path) -> Complaints:
    head = "\n".join(table.text for table in document.tables if not table.heading)
    return _by_key(_reading(f"{head}\n[[step]]\n", path.parent).faults, LESSON)


def _lines(keys: Keys, names: Iterable[str]) -> str:
    given = filter(keys.__contains__, names)
    return "".join(f"{key} = {json.dumps(keys[key], ensure_ascii=False)}\n" for key in given)


def _by_key(faults: Iterable[Fault], known: Keys) -> Complaints:
    found: Complaints = {}
    for fault in faults:
        places, phrase = [one for one in fault.place if one != _NAME], fault.error.phrase
        at = next((at for at, one in enumerate(places) if isinstance(one, str)), len(places))
        key = english(str(places[at]), known) if places[at:] else ""
        if phrase.key == "error.missing_key":
            found.setdefault(str(dict(phrase.values)["key"]), []).append(Phrase("builder.needed"))
        else:
            found.setdefault(key, []).append(fault._replace(place=tuple(places[at + 1 :])))
    return found


# The step to try, with nothing kept; and its key.


class Solved(NamedTuple):
    answer: Text
    solution: Text
    scene: Scene


@dataclass(frozen=True)
class Preview:
    voice: Voice
    step: Step | UngradedStep | None = None
    screen: Screen | None = None

    @classmethod
    def of(cls, lesson: Lesson, variant: int, lang: str) -> "Preview":
        """The lesson has one step, or one series. Variant 0 is the question as it is written."""
        step = lesson.steps[variant % len(lesson.steps)]
        voice = Voice(lang, step.level or lesson.level or "lycee")
        if isinstance(step, UngradedStep):
            return cls(voice, step, deal(step, voice).screen if step.game else None)
        question = step.question_for(lesson.id, str(variant)) if variant else step.question
        return cls(voice, step, ExerciseScreen.blank(step, question, voice, lesson.counts))

    @property
    def question(self) -> Question | None:
        return self.screen.question if isinstance(self.screen, ExerciseScreen) else None

    @property
    def has_variants(self) -> bool:
        return isinstance(self.step, Step) and self.step.varies

    @property
    def solved(self) -> Solved | None:
        with suppress(InputError):  # the solver gave up, which the step's faults say
            if (question := self.question) and question.key and isinstance(self.step, Step):
                view = question.pose(question.key, self.voice).view(Reveal(solution=True))
                way = "" if question.is_worded() else question.solution(self.voice)
                return Solved(question.shown(question.key), self.step.solution or way, view.scene)
        return None

    def react(self, gesture: Gesture) -> "Preview":
        return replace(self, screen=self.screen and self.screen.react(gesture))

    def view(self) -> View:
        """With no panel of moves, for which there is no room."""
        step = self.step
        picture = step.picture if step else None
        view = self.screen.view() if self.screen else View(picture or NO_SCENE, Note(""), (), "")
        text = step.text if isinstance(step, UngradedStep) else ""
        prose = paragraphs(heading(step.title if step else ""), text, view.prose)
        return replace(view, prose=prose, help="", panel=(), settings=(), voice=self.voice)
