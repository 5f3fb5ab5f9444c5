"""Marking a class: the one way in for a program, the command and the widget."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from mathgames.classroom.gradebooks import GRADEBOOKS, read_scale
from mathgames.classroom.lists.table import Pupil
from mathgames.classroom.marking.corrections import (
    Corrections,
    CorrectionsFile,
    Override,
    read_points,
)
from mathgames.classroom.marking.marker import Marker
from mathgames.classroom.marking.overriding import Overriding
from mathgames.classroom.marking.queries import queries
from mathgames.classroom.marking.rows import Results, Row
from mathgames.classroom.marking.sources import (
    CORRECTIONS_SUFFIX,
    Disk,
    Progress,
    Uploads,
    no_progress,
)
from mathgames.classroom.marking.written_answers import piles
from mathgames.classroom.outputs import file_stem
from mathgames.classroom.roster import read_roster
from mathgames.exercises import lesson_file
from mathgames.exercises.faults import nearest
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError, UnreadableError, one_of, quote, speaking
from mathgames.language.voice import Voice
from mathgames.play.files import real_path
from mathgames.play.saves import FilePath


@dataclass(frozen=True, repr=False)
class Marks:
    """A marked class. Shown in a cell, it is the class report."""

    results: Results
    scale: Fraction | None = None

    @property
    def rows(self) -> list[Row]:
        return self.results.rows

    def gradebook(self, kind: str) -> bytes:
        """The file for "pronote", "moodle", "csv" or "xlsx"."""
        with speaking(self.results.voice.lang):
            return GRADEBOOKS[one_of("kind", kind, GRADEBOOKS)].write(self.results, self.scale)

    def report(self) -> str:
        """The class report: one HTML page that needs no network."""
        from mathgames.classroom.report.page import class_report

        return class_report(self.results, self.scale)

    def _repr_html_(self) -> str:
        from mathgames.classroom.report.page import framed

        return framed(self.report(), self.results.voice.lang)

    def __repr__(self) -> str:
        return f"<Marks: {say(self.results.tally, self.results.voice.lang)}>"


def grade(
    lesson: FilePath | Lesson,
    handins: FilePath,
    roster: FilePath | Iterable[Pupil] | None = None,
    *,
    scale: float | None = None,
    corrections: FilePath | None = None,
    lang: str | None = None,
) -> Marks:
    """Mark a folder or a zip of hand-ins against a Lesson, its path, or a shipped one's name."""
    with speaking(Voice.choose(lang).lang):
        grading = Grading.open(lesson, handins, roster, corrections, lang)
        out_of = read_scale(scale, grading.voice.lang)
        return Marks(grading.results(), out_of)


class Grading:
    """A class that is being marked, and the teacher's decisions about it."""

    def __init__(self, marker: Marker, source: Disk | Uploads, corrections: Path) -> None:
        if not marker.lesson.graded:
            raise IllegalError(Phrase("grade.no_question"))
        self.marker, self.source = marker, source
        self.corrections = CorrectionsFile(corrections)
        self._obeyed: Corrections | None = None

    @classmethod
    def open(
        cls,
        lesson: FilePath | Lesson,
        handins: FilePath,
        roster: FilePath | Iterable[Pupil] | None = None,
        corrections: FilePath | None = None,
        lang: str | None = None,
    ) -> "Grading":
        read = Lesson.open(lesson)
        path = read.file
        kept = corrections_path(read, path) if corrections is None else real_path(corrections)
        listed = real_path(roster) if isinstance(roster, str | os.PathLike) else None
        marker = Marker(read, path, read_pupils(roster), read.voice(lang))
        return cls(marker, Disk(handins, list(filter(None, (path, kept, listed)))), kept)

    @property
    def voice(self) -> Voice:
        return self.marker.voice

    def results(self, reading: Progress = no_progress, marking: Progress = no_progress) -> Results:
        self._obeyed = self.corrections.read()
        return self.marker.mark(self.source.arrivals(reading), self._obeyed, marking)

    def is_stale(self) -> bool:
        """Whether a hand-in or a correction has changed since the last results."""
        return self.source.has_changed() or self.corrections.read() != self._obeyed

    def settle(self, results: Results, option_id: str) -> None:
        """Take an option of one of the queries, unless the class has moved on since."""
        options = (one for query in queries(results) for one in (*query.options, *query.others))
        option = next((one for one in options if one.id == option_id), None)
        if option is None:
            raise IllegalError(Phrase("marking.moved_on"))
        self.corrections.add(option.entry)

    def override(
        self, results: Results, name: str, step: str, points: str, comment: str = ""
    ) -> None:
        """With no step, the points are those of the whole lesson."""
        overriding = Overriding(results.rows, results.finder)
        place, most = overriding.named(name), overriding.most
        if place is None:
            cure = nearest(name, [row.label for row in results.pupils])
            raise UnreadableError(Phrase("fault.value", value=quote(name), cure=cure))
        if step not in most:
            raise UnreadableError(Phrase("book.no_step", id=quote(step), cure=nearest(step, most)))
        given = self.points(points, most[step])
        self.corrections.add(overriding.made(results.rows[place], step, given, comment))

    def mark_written(
        self, results: Results, ids: Collection[str], points: str, comment: str = ""
    ) -> None:
        """Give written answers a mark, unless one of them has changed since it was shown."""
        if not ids:
            raise IllegalError(Phrase("grade.none_ticked"))
        known = {one.id: one for pile in piles(results) for one in pile.answers}
        if not known.keys() >= set(ids):
            raise IllegalError(Phrase("marking.moved_on"))
        made, entries = Overriding(results.rows, results.finder).made, list[Override]()
        for answer in map(known.__getitem__, ids):
            step = answer.cell.step
            given = self.points(points, step.points)
            entries += (made(row, step.id, given, comment) for row in answer.rows)
        self.corrections.add(*entries)

    def take_written(self, results: Results, form: Mapping[str, str]) -> None:
        """The same from a form of written.html, where a button may hold points and a comment."""
        ids = [name.removeprefix("answer:") for name in form if name.startswith("answer:")]
        points, _, reused = form.get("given", "").partition(" ")
        comments = dict.fromkeys(filter(None, (reused, form.get("comment", "").strip())))
        self.mark_written(results, ids, points or form.get("points", ""), " ".join(comments))

    def points(self, typed: str, most: Fraction) -> Fraction | None:
        given = read_points(typed, self.voice.lang)
        if given is not None and given > most:
            raise IllegalError(Phrase("grade.too_high", points=given, most=most))
        return given


def corrections_path(lesson: Lesson, file: Path | None) -> Path:
    """Beside the teacher's lesson, and never among the hand-ins, where a pupil could write it."""
    is_own = file and file not in map(real_path, lesson_file.course().values())
    folder = file.parent if file and is_own else Path.cwd()
    return folder / f"{file_stem(lesson.id)}{CORRECTIONS_SUFFIX}"


def read_pupils(roster: object) -> Sequence[Pupil]:
    if isinstance(roster, list | tuple) and all(isinstance(one, Pupil | str) for one in roster):
        return [one if isinstance(one, Pupil) else Pupil(one) for one in roster]
    return () if roster is None else read_roster(real_path(roster))
