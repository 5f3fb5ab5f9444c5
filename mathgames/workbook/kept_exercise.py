"""A lone exercise, kept in a file as a hand-in is.

The file has a record for each of a hub's users, so that one which is passed on shows nobody's
answers to another.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mathgames.exercises.attempts import Draft, after
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import posed
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError
from mathgames.play.files import read_start
from mathgames.workbook import handin_format
from mathgames.workbook.edition import Edition
from mathgames.workbook.handin import HandIn, Record
from mathgames.workbook.storage import HandInFile, handin_at

#: In place of a lesson's id, which is never empty, and of a pupil's name.
_NO_LESSON, _NO_PUPIL = "", "-"


def holds_exercise(path: Path) -> bool:
    stored = handin_at(path)
    return bool(stored and stored.lesson == _NO_LESSON)


class KeptExercise:
    """`name` is the file's as it was given. Opening it raises if it holds anything else."""

    def __init__(self, path: Path, name: str, is_test: bool) -> None:
        self._taken = IllegalError(Phrase("own.file_taken", name=name))
        self._edition = Edition.read({"mode": "test" if is_test else "practice", "steps": []})
        self._user = ""
        self._kept: object = None
        blank = HandIn(_NO_LESSON, _NO_PUPIL, copy="", editions=(self._edition,))
        try:
            content = read_start(path, handin_format.MOST_BYTES + 1)
        except OSError as error:
            cause = error.strerror or ""
            raise IllegalError(Phrase("file.trouble", name=name, cause=cause)) from error
        try:
            stored = blank if content is None else handin_format.read(content)
        except InputError as error:
            raise self._taken from error
        if (stored.lesson, stored.editions) != (blank.lesson, blank.editions):
            raise self._taken
        self._file = HandInFile(path, stored, content is not None, may_set_aside=False)

    @property
    def users(self) -> list[str]:
        """Those who have opened it, the last to come first."""
        return [record.step for record in reversed(self._file.handin.records)]

    @property
    def workers(self) -> list[str]:
        """Those who have worked on it, the latest first."""
        records = sorted(self._file.handin.records, key=lambda one: one.touched, reverse=True)
        return [record.step for record in records if record.events or record.draft]

    def resume(self, blank: ExerciseScreen, user: str, is_fixed: bool) -> ExerciseScreen:
        """With the question that this user drew, unless a seed has fixed it."""
        self._user, step, records = user, blank.step, self._file.handin.records
        if not all(step.recall(record.question) for record in records):
            raise self._taken
        own = (record for record in records if record.step == user)
        record = max(own, key=lambda one: one.touched, default=None)
        question = step.recall(record.question) if record else blank.question
        if not question or (is_fixed and question.posed != blank.question.posed):
            raise self._taken
        exercise = ExerciseScreen.blank(step, question, blank.voice, blank.counts)
        if record:
            exercise = exercise.resumed(record.events, record.draft)
        else:
            with suppress(InputError):  # the first answer will say that it is not saved
                self._store(Record(self._edition, user, posed(question)))
        self._kept = exercise.events, exercise.draft
        return exercise

    def keep(self, exercise: ExerciseScreen) -> Phrase | None:
        """Store what is new on it, or say why that cannot be."""
        if (exercise.events, exercise.draft) == self._kept:
            return None
        record = Record(self._edition, self._user, posed(exercise.question), exercise.events)
        if exercise.draft is not None:
            times = (self._file.handin.touched, record.touched)
            draft = Draft(exercise.draft, exercise.voice.lang)
            record = replace(record, draft=draft, drafted=after(times))
        try:
            self._store(record)
        except InputError as error:
            return Phrase("own.not_saved", cause=error.phrase)
        self._kept = exercise.events, exercise.draft
        return None

    def _store(self, record: Record) -> None:
        self._file.handin = self._file.handin.adding(record)
        self._file.sync()
