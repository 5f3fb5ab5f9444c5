"""What was read of a class list, in sentences."""

from collections.abc import Sequence

from mathgames.classroom.lists.class_list import ClassList
from mathgames.classroom.lists.rows import ListedRow
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import quote

MOST_SHOWN = 200
MOST_TOLD = 12
NAMES_TOLD = 3


def title(found: ClassList) -> Phrase:
    return Phrase("roster.check", name=found.name)


def doubts(found: ClassList) -> list[Text]:
    return [*filter(None, (found.sheet_doubt, found.layout.doubt)), *rows(found.doubtful)]


def rows(lines: Sequence[ListedRow]) -> list[Text]:
    told = lines[:MOST_TOLD]
    return [*map(row, told), *more(lines, told)]


def more(lines: Sequence[ListedRow], told: Sequence[ListedRow]) -> list[Phrase]:
    count = len(lines) - len(told)
    return [Phrase("roster.more", count=count)] if count else []


def row(line: ListedRow) -> Phrase:
    return Phrase("roster.row", row=line.row.number, text=quote(line.row.text), why=line.why)


def shown(found: ClassList) -> list[ListedRow]:
    """Of a long list: what is in doubt or chosen, then what is left out, then the first."""
    ranked = sorted(
        found.lines,
        key=lambda line: (
            line.verdict.is_sure and line.row.number not in found.chosen_rows,
            not line.why,
        ),
    )
    return sorted(ranked[:MOST_SHOWN], key=lambda line: line.row.number)


def pupils(found: ClassList) -> Phrase:
    names = [pupil.name for pupil in found.pupils]
    if not names:
        return Phrase("roster.nobody")
    some = " · ".join(names[:NAMES_TOLD] + ["…"] * (len(names) > NAMES_TOLD))
    return Phrase("roster.pupils", count=len(names), names=some)
