"""Marking a class, as often as its hand-ins or the teacher's corrections change."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mathgames.classroom.lists.table import Pupil
from mathgames.classroom.marking.copies import Copy, copies_of
from mathgames.classroom.marking.corrections import ASK, IGNORE, Corrections, Decision
from mathgames.classroom.marking.matching import Matching, Register, match_copies, told_apart
from mathgames.classroom.marking.overriding import Overriding
from mathgames.classroom.marking.replay import Replayer, Version, combined
from mathgames.classroom.marking.rows import Cell, Results, Row
from mathgames.classroom.marking.sources import Arrival, Progress, Received, Refused, moodle_name
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import quote
from mathgames.language.voice import Voice
from mathgames.workbook.edition import fingerprint, given_out
from mathgames.workbook.names import name_key, words
from mathgames.workbook.step_work import WorkFinder

#: From so many hand-ins of another lesson on, the folder is shared, and nobody sent a wrong file.
_SHARED_FOLDER = 3

_log = logging.getLogger(__name__)


class Marker:
    """`file` is the lesson's, beside which the editions that were given out are noted."""

    def __init__(
        self, lesson: Lesson, file: Path | None, pupils: Sequence[Pupil], voice: Voice
    ) -> None:
        lesson.require_key()
        self.lesson, self.voice, self.register = lesson, voice, Register(pupils)
        self._file, self._finder = file, WorkFinder(lesson)

    def mark(
        self, arrivals: Iterable[Arrival], corrections: Corrections, progress: Progress
    ) -> Results:
        """The class list in its order, then the other copies by name, then the other files."""
        latest = {decision.query: decision for decision in corrections.decisions}
        decisions = {query: one for query, one in latest.items() if one.choice != ASK}
        received, refused, others = self._sorted_out(arrivals, decisions)
        matching = match_copies(copies_of(received), self.register, corrections.choices)
        rows = self._listed(matching) + self._unlisted(matching)
        replayer = Replayer(self._finder, self.voice, given_out(self.lesson, self._file), decisions)
        for place, row in enumerate(rows):
            rows[place] = self._marked(row, replayer)
            progress(place + 1, len(rows))
        rows, holding, unused = Overriding(rows, self._finder).applied(corrections.overrides)
        rows, unclaimed = self._with_refused(rows, refused, decisions)
        queries = {*others, *_queries_of(rows), *map(file_query, refused)} if decisions else set()
        undecided = {query: parts for query, parts in others.items() if query not in decisions}
        names = {part.handin.pupil for parts in undecided.values() for part in parts}
        return Results(
            self._finder,
            self.voice,
            self.register,
            _with_awaited(rows, bool(unclaimed), set(map(name_key, names))),
            undecided,
            unclaimed,
            matching.settled,
            {query: one for query, one in decisions.items() if query in queries},
            [override for override in holding if override.is_by_name and not override.question],
            [*matching.unused, *unused],
        )

    def _sorted_out(
        self, arrivals: Iterable[Arrival], decisions: Mapping[str, Decision]
    ) -> tuple[list[Received], list[Refused], dict[str, list[Received]]]:
        """Also gives, by query, what may be last week's work under the same id."""
        checked = [self._checked(arrival) for arrival in arrivals]
        refused = [one for one in checked if isinstance(one, Refused)]
        sound = [one for one in checked if isinstance(one, Received)]
        kinship = {one: self._finder.kinship(one.handin) for one in sound}
        near = {name_key(one.handin.pupil) for one in sound if kinship[one] == "near"}
        received, others = [], defaultdict(list)
        for one in sound:
            handin = one.handin
            # With no work on today's version beside it, the lesson was only edited since.
            if kinship[one] == "near" or (kinship[one] == "far" and not near):
                received.append(one)
                continue
            query = fingerprint(handin.editions[-1].fingerprint, self._finder.edition.fingerprint)
            others[query].append(one)
            choice = decisions[query].choice if query in decisions else ""
            if choice == IGNORE:
                cause = Phrase("grade.file.other_questions")
                refused.append(Refused(one.file, cause, lesson=handin.lesson))
            elif choice or name_key(handin.pupil) not in near:
                received.append(one)
        return received, refused, others

    def _checked(self, arrival: Arrival) -> Arrival:
        if isinstance(arrival, Refused):
            return arrival
        handin, file = arrival.handin, arrival.file
        if handin.lesson != self.lesson.id:
            cause = Phrase("handin.other_lesson", lesson=quote(handin.lesson))
            return Refused(file, cause, handin.pupil, handin.lesson)
        if handin.mode == "practice" and self.lesson.is_test:
            cause = Phrase("handin.done_as.practice")
            return Refused(file, cause, handin.pupil, handin.lesson)
        try:
            self._finder.kinship(handin)
        except Exception:  # noqa: BLE001 - whatever one file holds, the others are marked
            _log.debug("The lesson in %r cannot be read", file, exc_info=True)
            return Refused(file, Phrase("save.field", name="editions"), handin.pupil)
        return arrival

    def _listed(self, matching: Matching) -> list[Row]:
        copies = {label: Copy.of(own) for label, own in matching.matched.items()}
        pupils = self.register.pupils.items()
        return [Row(pupil.name, label, pupil, copies.get(label)) for label, pupil in pupils]

    def _unlisted(self, matching: Matching) -> list[Row]:
        chosen = {copy: choice.pupil for copy, choice in matching.settled}
        rows = [Row(copy.name, copy=copy) for copy in matching.apart]
        rows += [Row(doubt.copy.name, copy=doubt.copy, doubt=doubt) for doubt in matching.doubts]
        for copies in () if self.register.pupils else matching.matched.values():
            rows.append(Row(chosen.get(copies[0]) or copies[0].name, copy=Copy.of(copies)))
        rows.sort(key=lambda row: (words(row.name), row.name, row.copy and row.copy.started))
        taken = list(self.register.pupils)
        labels = told_apart(taken + [row.name for row in rows])[len(taken) :]
        return [replace(row, label=label) for row, label in zip(rows, labels, strict=True)]

    def _marked(self, row: Row, replayer: Replayer) -> Row:
        if not row.copy:
            return row
        versions = [Version(part, replayer.outcomes(part.handin)) for part in row.copy.versions]
        outcomes, conflict = combined(versions, replayer.decisions)
        return replace(row, cells=tuple(map(Cell, self.lesson.graded, outcomes)), conflict=conflict)

    def _with_refused(
        self, rows: list[Row], refused: list[Refused], decisions: Mapping[str, Decision]
    ) -> tuple[list[Row], list[Refused]]:
        """A pupil whose only file cannot be read was not absent."""
        absent = {row.label: place for place, row in enumerate(rows) if not row.cells}
        others = Counter(one.cause for one in refused if one.lesson)
        least = _SHARED_FOLDER if len(absent) < len(rows) else math.inf
        files, unclaimed = list[Row](), list[Refused]()
        for one in sorted(refused, key=lambda one: not one.is_damaged):
            decision = decisions.get(file_query(one))
            if decision and decision.choice == IGNORE:
                continue
            is_shared = one.lesson and (not one.pupil or others[one.cause] >= least)
            senders = [decision.choice] if decision else [] if is_shared else self._senders(one)
            if len(senders) == 1 and senders[0] in absent:
                place = absent.pop(senders[0])
                rows[place] = replace(rows[place], refused=one)
                continue
            files.append(Row(one.file, one.file, refused=one))
            if one.is_damaged and len(senders) != 1:
                unclaimed.append(one)
        return rows + sorted(files, key=lambda row: row.name), unclaimed if absent else []

    def _senders(self, refused: Refused) -> list[str]:
        names = filter(None, (moodle_name(refused.file), refused.pupil))
        found = next(filter(None, map(self.register.matches, names)), None)
        return found or self.register.named_in(refused.file)


def file_query(refused: Refused) -> str:
    return fingerprint(refused.file, refused.digest)


def _queries_of(rows: Sequence[Row]) -> set[str]:
    changes = (cell.outcome.change for row in rows for cell in row.cells)
    return {one.id for one in (*changes, *(row.conflict for row in rows)) if one}


def _with_awaited(rows: Sequence[Row], has_unclaimed: bool, undecided: set[str]) -> list[Row]:
    """A copy with no pupil may be that of any of the absent, or a second one of somebody's.

    `undecided` are the names on work that may be another day's.
    """
    doubts = [row.doubt for row in rows if row.doubt]
    present = {row.label if row.pupil else row.name for row in rows if row.copy}
    twice = {name for one in doubts if present >= set(one.candidates) for name in one.candidates}

    def is_awaited(row: Row) -> bool:
        if row.copy and name_key(row.copy.name) in undecided:
            return True
        if row.copy:
            return (row.label if row.pupil else row.name) in twice and not row.doubt
        return bool(doubts or has_unclaimed) and not (row.cells or row.refused)

    return [replace(row, is_awaited=True) if is_awaited(row) else row for row in rows]
