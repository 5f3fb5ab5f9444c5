"""What the teacher should know before the marks go out, though it asks for no decision."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from mathgames.classroom.marking.corrections import IGNORE, Choice, Override
from mathgames.classroom.marking.queries import MOST_NAMED, some
from mathgames.classroom.marking.rows import Results, Row
from mathgames.classroom.marking.sources import Refused, moodle_name
from mathgames.classroom.marking.written_answers import piles, pupils_of
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import quote
from mathgames.workbook.handin_format import FOREIGN
from mathgames.workbook.names import name_key

#: Working out a pupil's variants takes time, so an odd copy is tried against no more names.
MOST_NAMES_TRIED = 100
MOST_ODD_COPIES = 20


class Notice(NamedTuple):
    topic: str  # if it is urgent, "grade.topic.{topic}" counts them
    text: Text

    @property
    def is_urgent(self) -> bool:
        return bool(self.topic)


def notices(results: Results) -> list[Notice]:
    finders = (
        *(_files, _files_aside, _checks, _written, _omitted, _reworded, _strays, _drafts),
        *(_shared, _swapped, _variants, _merged, _corrections),
    )
    return sorted((one for find in finders for one in find(results)), key=lambda x: not x.is_urgent)


def _files(results: Results) -> Iterator[Notice]:
    for row in results.rows:
        if row.refused and not row.is_aside and row.refused not in results.unclaimed:
            file = row.name if row.is_file else f"{row.label} ({row.refused.file})"
            yield Notice("file", Phrase("fault.at", place=file, cause=row.refused.cause))


def _files_aside(results: Results) -> Iterator[Notice]:
    by_cause: dict[Phrase, list[Refused]] = defaultdict(list)
    for row in results.rows:
        if row.refused and row.is_aside:
            by_cause[row.refused.cause if row.refused.lesson else FOREIGN].append(row.refused)
    for cause, files in by_cause.items():
        names = some(one.file for one in files)
        text: Text = Phrase("grade.notice.aside", count=len(files), files=names, cause=cause)
        if files[0].lesson not in ("", results.lesson.id) and not results.worked:
            text = Joined((text, Phrase("grade.notice.renamed", id=files[0].lesson[:100])))
        yield Notice("" if results.worked else "file", text)


def _checks(results: Results) -> Iterator[Notice]:
    """One for each question on which the teacher's check failed, with the first such answer."""
    for cells in zip(*(row.cells for row in results.worked), strict=True):
        failed = {
            row.label: cell.outcome
            for row, cell in zip(results.worked, cells, strict=True)
            if cell.outcome.fault and cell.flag == "waiting" and row.override is None
            if not cell.written
        }
        first = next(iter(failed.values()), None)
        if first and first.question and first.counted and first.fault:
            text = Phrase(
                "grade.notice.check",
                number=results.lesson.number_of(cells[0].step),
                answer=first.question.shown(first.counted.text),
                fault=first.fault,
                names=some(failed),
            )
            yield Notice("check", text)


def _written(results: Results) -> Iterator[Notice]:
    for pile in piles(results):
        if names := pupils_of(pile.waiting):
            number = results.lesson.number_of(pile.step)
            yield Notice("written", Phrase("grade.notice.written", number=number, count=len(names)))


def _omitted(results: Results) -> Iterator[Notice]:
    omitted = defaultdict(list)
    for row in results.worked:
        for cell in row.cells:
            if cell.flag == "omitted" and row.override is None and (change := cell.outcome.change):
                kind = "added" if change.kind == "added" else "changed"
                number = results.lesson.number_of(cell.step)
                omitted[number, kind, change.id in results.decided].append(row.label)
    for (number, kind, is_decided), names in sorted(omitted.items()):
        text = Phrase(f"grade.notice.{kind}", number=number, names=some(names))
        yield Notice("" if is_decided else "omitted", text)


def _reworded(results: Results) -> Iterator[Notice]:
    """The kit never knew the old key, so it cannot be sure that these were right at the time."""
    kept = defaultdict(list)
    for row in results.worked:
        for outcome, step in ((cell.outcome, cell.step) for cell in row.cells if not cell.flag):
            if (
                step.is_worded
                and not outcome.written
                and outcome.change
                and outcome.credit == 1
                and not outcome.is_accepted
            ):
                kept[results.lesson.number_of(step)].append(row.label)
    for number, names in sorted(kept.items()):
        yield Notice("", Phrase("grade.notice.reworded", number=number, names=some(names)))


def _strays(results: Results) -> Iterator[Notice]:
    strays = defaultdict(list)
    for row in results.worked:
        parts = row.copy.versions if row.copy else ()
        records = (record for part in parts for record in results.finder.strays(part.handin))
        for step in sorted({record.step for record in records if record.events}):
            strays[step].append(row.label)
    for step, names in list(strays.items())[:MOST_NAMED]:
        yield Notice("omitted", Phrase("grade.notice.stray", step=quote(step), names=some(names)))


def _drafts(results: Results) -> Iterator[Notice]:
    for row in results.worked:
        for cell in (cell for cell in row.cells if cell.override is None):
            outcome, number = cell.outcome, results.lesson.number_of(cell.step)
            if outcome.draft and outcome.draft.mark.correct:
                yield Notice("draft", Phrase("grade.notice.draft", name=row.label, number=number))
            elif outcome.is_rubbed_out and not outcome.flag:
                yield Notice("", Phrase("grade.notice.rubbed_out", name=row.label, number=number))


def _shared(results: Results) -> Iterator[Notice]:
    """An attempt's id is drawn at random, so two pupils have the same only from one file."""
    first_with: dict[str, Row] = {}
    for row in results.worked:
        attempts = row.copy.attempts if row.copy else ()
        others = {first_with.setdefault(attempt, row).label for attempt in attempts} - {row.label}
        if others:
            text = Phrase("grade.notice.shared", name=row.label, others=some(sorted(others)))
            yield Notice("copy", text)


def _swapped(results: Results) -> Iterator[Notice]:
    sent = [
        (row, moodle_name(file)) for row in results.listed if row.copy for file in row.copy.files
    ]
    for row, sender in sent:
        if sender and (found := results.register.matches(sender)) and row.label not in found:
            yield Notice("copy", Phrase("grade.notice.swapped", sender=sender, name=row.label))


def _variants(results: Results) -> Iterator[Notice]:
    """Variants are drawn from a name, so they tell under which one a copy was begun.

    The order of a few choices tells too little.
    """
    lesson_id = results.lesson.id

    def fits(row: Row, name: str) -> bool:
        return all(
            replace(cell.step, id=record.step).question_for(lesson_id, name).posed == question.posed
            for cell in row.cells
            if cell.step.varies and not (cell.step.is_worded or cell.outcome.change)
            if (record := cell.outcome.record) and (question := cell.outcome.question)
        )

    def is_odd(row: Row) -> bool:
        """A name typed another way is still the pupil's own, unless it is a classmate's."""
        typed = (part.handin.pupil for part in row.copy.parts) if row.copy else ()
        own = [name for name in typed if taken.get(name_key(name), row) is row]
        return not any(fits(row, name) for name in dict.fromkeys([*own, row.name]))

    taken = {name_key(row.name): row for row in results.listed}
    for row in islice(filter(is_odd, results.worked), MOST_ODD_COPIES):
        tried = results.pupils[:MOST_NAMES_TRIED]
        if owners := [one.label for one in tried if fits(row, one.name)]:
            text = Phrase("grade.notice.variants", name=row.label, others=some(owners))
            yield Notice("copy", text)


def _merged(results: Results) -> Iterator[Notice]:
    for row in results.worked:
        if row.copy and len(files := row.copy.files) > 1:
            text = Phrase(
                "grade.notice.merged", name=row.label, count=len(files), files=some(files)
            )
            yield Notice("", text)


def _corrections(results: Results) -> Iterator[Notice]:
    """An entry that is tied to a copy and fits none here was made for another class."""
    for copy, choice in results.settled:
        if choice.choice == IGNORE:
            yield Notice("", Phrase("grade.notice.ignored", name=copy.name, files=some(copy.files)))
    for override in results.by_name:
        yield Notice("", Phrase("grade.notice.by_name", entry=_entry(override)))
    for entry in results.unused:
        if not (entry.copy or entry.attempt or getattr(entry, "sitting", "")):
            yield Notice("", Phrase("grade.notice.unused", entry=_entry(entry)))


def _entry(entry: Choice | Override) -> Text:
    parts = (entry.typed, entry.pupil) if isinstance(entry, Choice) else (entry.pupil, entry.step)
    return quote(" → ".join(filter(None, parts)))
