"""What runs in the pupil's browser, in a package.

Each reply that follows a change carries the `results` that the page gives to the platform. Before
it shows that reply, the page says so if the platform has begun, or ceased, to refuse.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from mathgames.exercises.lesson import Lesson
from mathgames.hosts.worker.scorm.package import revealed
from mathgames.hosts.worker.scorm.results import changed_steps, results
from mathgames.hosts.worker.scorm.suspend_data import SuspendData
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError
from mathgames.language.voice import configure
from mathgames.play.screen import Note
from mathgames.play.session import Session
from mathgames.web.protocol import Json
from mathgames.web.stage import Stage
from mathgames.workbook.copy_screen import CopyScreen
from mathgames.workbook.lesson_screen import LessonScreen, lesson_screen
from mathgames.workbook.names import LONGEST_NAME, read_name
from mathgames.workbook.storage import HandInFolder
from mathgames.workbook.work import LessonWork


def start(
    order_json: str, post: Callable[[str], None], folder: str = "/kept"
) -> Callable[[str], None]:
    """Gives what takes the page's messages, as on a site."""
    order = json.loads(order_json)
    configure(lang=order["lang"])
    return _Visit(revealed(order["lesson"]), order, Path(folder), post).receive


class PlatformWork(LessonWork):
    """Its folder vanishes with the page, so it is saved only as far as the platform takes it."""

    refusal: Phrase | None = None

    @property
    def warning(self) -> Text | None:
        return Phrase("book.not_saved", cause=self.refusal) if self.refusal else super().warning

    @property
    def is_saved(self) -> bool:
        return not self.refusal and super().is_saved


class _Visit:
    def __init__(
        self, lesson: Lesson, order: Json, path: Path, post: Callable[[str], None]
    ) -> None:
        self._post, self._data = post, SuspendData(lesson)
        learner, folder = order["learner"], HandInFolder(path, is_teachers=True)
        pupil = _full_name(learner["name"]) if learner else None
        refusal = None if learner else Phrase("scorm.trouble.absent")
        if learner and learner["work"]:
            try:
                handin = self._data.read(learner["work"])
            except InputError as error:
                refusal = error.phrase
            else:
                folder.file_for(handin).sync()
                pupil = handin.pupil  # whose questions they are, even if it was corrected since
        #: What could not be read is never written over.
        self._may_write = refusal is None
        self._work = PlatformWork(lesson, lesson.voice(order["lang"]), folder, pupil)
        self._work.refusal = refusal
        self._told: object = None
        screen = replace(lesson_screen(self._work), note=_note_of_changes(self._work))
        self._session: Session[CopyScreen] = Session(screen, self._work.voice)
        self._stage = Stage(self._session, self._send)

    def receive(self, text: str) -> None:
        message = json.loads(text)
        if message.get("kind") != "trouble":
            self._stage.receive(message)
            return
        trouble = message["name"]
        self._work.refusal = Phrase(f"scorm.trouble.{trouble}") if trouble else None
        self._session.frame -= 1  # the same view but for its note, so no gesture goes stale
        self._session.show(self._session.screen)

    def _send(self, reply: Json) -> None:
        work, state = self._work, (self._work.handin, self._has_seen_end())
        if self._may_write and work.handin and state != self._told:
            text = self._data.write(work.handin) if work.is_started or work.is_closed else ""
            reply = reply | {"results": {"work": text, **results(work, state[1])}}
            self._told = state
        self._post(json.dumps(reply))

    def _has_seen_end(self) -> bool:
        lesson, shown = self._work.lesson, self._session.screen.shown
        screen = shown[1] if shown else None
        return isinstance(screen, LessonScreen) and len(lesson.steps) in screen.seen


def _full_name(name: str) -> str:
    """SCORM writes "Martin, Zoé"."""
    family, _, given = name[: LONGEST_NAME - 1].partition(",")
    try:
        return read_name(f"{given} {family}")
    except InputError:  # the platform knows whose work it is all the same
        return "?"


def _note_of_changes(work: LessonWork) -> Note | None:
    numbers = tuple(map(work.lesson.number_of, changed_steps(work)))
    changed = Phrase("scorm.changed", count=len(numbers), steps=Joined(numbers, ", "))
    return Note(changed) if numbers and not work.is_closed else None
