"""Marking a class, as often as its hand-ins or the teacher's corrections change."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mathgames.classroom.lists.pupil import Pupil
from mathgames.classroom.marking.archive import Progress
from mathgames.classroom.marking.arrival import Arrival, Received, Refused, moodle_name
from mathgames.classroom.marking.copies import Copy, copies_of
from mathgames.classroom.marking.corrections import Corrections
from mathgames.classroom.marking.names import Register, told_apart, words
from mathgames.classroom.marking.overriding import overridden
from mathgames.classroom.marking.replay import Replayer
from mathgames.classroom.marking.rows import Cell, Results, Row
from mathgames.classroom.marking.seating import Seating, seat
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import quote
from mathgames.language.voice import Voice

#: From so many hand-ins of another lesson on, the folder is shared, and nobody sent a wrong file.
_SHARED_FOLDER = 3


class Marker:
    def __init__(self, lesson: Lesson, pupils: Sequence[Pupil], voice: Voice) -> None:
        self.lesson, self.voice, self.register = lesson, voice, Register(pupils)
        self._replayer = Replayer(voice)

    def mark(
        self, arrivals: Iterable[Arrival], corrections: Corrections, progress: Progress
    ) -> Results:
        """The class list in its order, then the other copies by name, then the other files."""
        sorted_out = [self._of_this_lesson(arrival) for arrival in arrivals]
        received = (one for one in sorted_out if isinstance(one, Received))
        seating = seat(copies_of(received, self.register), self.register, corrections.choices)
        rows = self._listed(seating) + self._unlisted(seating)
        for place, row in enumerate(rows):
            rows[place] = self._marked(row)
            progress(place + 1, len(rows))
        rows, unused = overridden(rows, corrections.overrides, self.lesson)
        rows = self._with_refused(rows, [one for one in sorted_out if isinstance(one, Refused)])
        return Results(self.lesson, self.voice, rows, seating.settled, [*seating.unused, *unused])

    def _of_this_lesson(self, arrival: Arrival) -> Arrival:
        if isinstance(arrival, Refused) or arrival.handin.lesson == self.lesson.id:
            return arrival
        other = arrival.handin.lesson
        cause = Phrase("handin.other_lesson", lesson=quote(other))
        return Refused(arrival.file, cause, arrival.handin.pupil, other)

    def _listed(self, seating: Seating) -> list[Row]:
        awaited = {label for doubt in seating.doubts for label in doubt.candidates}
        rows = []
        for label, pupil in self.register.pupils.items():
            copy = Copy.of(copies) if (copies := seating.seated.get(label)) else None
            rows.append(Row(pupil.name, "absent", label, pupil, copy, is_awaited=label in awaited))
        return rows

    def _unlisted(self, seating: Seating) -> list[Row]:
        chosen = {copy: choice.pupil for copy, choice in seating.settled}
        rows = [Row(copy.name, "marked", copy=copy) for copy in seating.apart]
        rows += [Row(one.copy.name, "marked", copy=one.copy, doubt=one) for one in seating.doubts]
        for copies in () if self.register.pupils else seating.seated.values():
            rows.append(
                Row(chosen.get(copies[0]) or copies[0].name, "marked", copy=Copy.of(copies))
            )
        rows.sort(key=_in_order)
        taken = list(self.register.pupils)
        labels = told_apart(taken + [row.name for row in rows])[len(taken) :]
        return [replace(row, label=label) for row, label in zip(rows, labels, strict=True)]

    def _marked(self, row: Row) -> Row:
        if not row.copy:
            return row
        handin, outcome = row.copy.handin, self._replayer.outcome
        cells = tuple(Cell(step, outcome(step, handin)) for step in self.lesson.graded)
        return replace(row, status="marked", cells=cells)

    def _with_refused(self, rows: list[Row], refused: list[Refused]) -> list[Row]:
        """A pupil whose only file cannot be read was not absent."""
        absent = {row.label: place for place, row in enumerate(rows) if row.status == "absent"}
        lessons = Counter(one.lesson for one in refused if one.lesson)
        for one in refused:
            senders = self._senders(one) if lessons[one.lesson] < _SHARED_FOLDER else []
            if len(senders) == 1 and senders[0] in absent:
                place = absent.pop(senders[0])
                rows[place] = replace(rows[place], status="unreadable", refused=one)
                continue
            rows.append(Row(one.file, "unreadable", one.file, refused=one))
            for label in filter(absent.__contains__, senders):
                rows[absent[label]] = replace(rows[absent[label]], is_awaited=True)
        return rows

    def _senders(self, refused: Refused) -> list[str]:
        names = filter(None, (moodle_name(refused.file), refused.pupil))
        found = next(filter(None, map(self.register.matches, names)), None)
        return found or self.register.named_in(refused.file)


def _in_order(row: Row) -> tuple[object, ...]:
    return words(row.name), row.name, (row.copy and row.copy.first) or ()
