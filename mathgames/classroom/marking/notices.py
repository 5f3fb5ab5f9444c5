"""What the teacher should look at before the marks go out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mathgames.classroom.marking.arrival import Refused, moodle_name
from mathgames.classroom.marking.corrections import Choice
from mathgames.classroom.marking.names import Register
from mathgames.classroom.marking.rows import Results, Row
from mathgames.classroom.marking.seating import Doubt
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import quote

MOST_NAMED = 8


class Notice(NamedTuple):
    topic: str  # "grade.topic.{topic}" counts them
    text: Text

    @property
    def is_urgent(self) -> bool:
        return self.topic not in ("merged", "other", "unused")


def notices(results: Results) -> list[Notice]:
    finders = (_names, _files, _questions, _drafts, _shared, _swapped, _strays, _merged, _unused)
    return sorted((one for find in finders for one in find(results)), key=lambda x: not x.is_urgent)


def worded(doubt: Doubt) -> Text:
    name, candidates = quote(doubt.copy.name), some(doubt.candidates)
    return Phrase(f"grade.doubt.{doubt.reason}", name=name, candidates=candidates)


def some(names: Iterable[str]) -> Text:
    every = tuple(names)
    first = Joined(every[:MOST_NAMED], ", ")
    more = len(every) - MOST_NAMED
    return Phrase("grade.and_more", names=first, more=more) if more > 0 else first


def _names(results: Results) -> Iterator[Notice]:
    return (Notice("name", worded(doubt)) for doubt in results.doubts)


def _files(results: Results) -> Iterator[Notice]:
    others: dict[str, list[Refused]] = defaultdict(list)
    for row in results.rows:
        if row.refused and row.refused.lesson and row.is_file:
            others[row.refused.lesson].append(row.refused)
        elif row.refused:
            file = row.name if row.is_file else f"{row.label} ({row.refused.file})"
            yield Notice("file", Phrase("fault.at", place=file, cause=row.refused.cause))
    for lesson, files in others.items():
        names = some(one.file for one in files)
        text = Phrase("grade.notice.other", count=len(files), lesson=quote(lesson), files=names)
        if results.marked:
            yield Notice("other", text)
        else:
            yield Notice("file", Joined((text, Phrase("grade.notice.renamed", id=lesson[:100]))))


def _questions(results: Results) -> Iterator[Notice]:
    flagged: dict[tuple[int, str], list[str]] = defaultdict(list)
    for row in results.marked:
        for number, cell in enumerate(row.cells, 1):
            if cell.points is None and row.override is None:
                flagged[number, cell.outcome.state].append(row.label)
    for (number, state), names in sorted(flagged.items()):
        step = quote(results.lesson.graded[number - 1].id)
        key = "grade.notice.changed" if state == "changed" else "grade.notice.failed"
        yield Notice("question", Phrase(key, number=number, step=step, names=some(names)))


def _drafts(results: Results) -> Iterator[Notice]:
    for row in results.marked:
        for number, cell in enumerate(row.cells, 1):
            if cell.outcome.draft and cell.outcome.draft.mark.correct and cell.override is None:
                yield Notice("draft", Phrase("grade.notice.draft", name=row.label, number=number))


def _shared(results: Results) -> Iterator[Notice]:
    """An attempt's id is drawn at random, so two pupils have the same only from one file."""
    first_with: dict[str, Row] = {}
    for row in results.marked:
        attempts = row.copy.attempts if row.copy else ()
        others = {first_with.setdefault(attempt, row).label for attempt in attempts} - {row.label}
        if others:
            text = Phrase("grade.notice.shared", name=row.label, others=some(sorted(others)))
            yield Notice("copy", text)


def _swapped(results: Results) -> Iterator[Notice]:
    sent = [
        (row, moodle_name(file)) for row in results.listed if row.copy for file in row.copy.files
    ]
    if any(sender for _, sender in sent):
        register = Register([row.pupil for row in results.listed if row.pupil])
        for row, sender in sent:
            if sender and (found := register.matches(sender)) and row.label not in found:
                yield Notice("copy", Phrase("grade.notice.swapped", sender=sender, name=row.label))


def _strays(results: Results) -> Iterator[Notice]:
    known, strays = {step.id for step in results.lesson.steps}, defaultdict(list)
    for row in results.marked:
        records = row.copy.handin.records if row.copy else ()
        for step in sorted({record.step for record in records if record.events} - known):
            strays[step].append(row.label)
    for step, names in list(strays.items())[:MOST_NAMED]:
        yield Notice("question", Phrase("grade.notice.stray", step=quote(step), names=some(names)))


def _merged(results: Results) -> Iterator[Notice]:
    for row in results.marked:
        if row.copy and len(files := row.copy.files) > 1:
            text = Phrase(
                "grade.notice.merged", name=row.label, count=len(files), files=some(files)
            )
            yield Notice("merged", text)


def _unused(results: Results) -> Iterator[Notice]:
    """An entry that names an attempt was written by the kit, for another class."""
    for entry in results.unused:
        if not entry.attempt:
            parts = (
                (entry.typed, entry.pupil)
                if isinstance(entry, Choice)
                else (entry.pupil, entry.step)
            )
            text = Phrase("grade.notice.unused", entry=quote(" → ".join(filter(None, parts))))
            yield Notice("unused", text)
