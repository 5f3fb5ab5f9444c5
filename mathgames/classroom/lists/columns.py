"""What each column of a table holds, and whether that is sure."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from mathgames.classroom.lists.table import (
    NAME_PARTS,
    PARTS,
    Table,
    TableRow,
    folded,
    is_moodle_participant,
    letter,
)
from mathgames.classroom.lists.words import find_header, may_be_a_name, meaning, says_pupil
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import quote

#: The part of a pupil that a column gives, by its place from 0.
Columns: TypeAlias = Mapping[int, str]

_NAME = r"\W*(\d+\W+)?[^\W\d][^@]*(<\S+@\S+>\W?)?"  # perhaps after a bullet, or before an address
_WORDS = r"[^\d@]{2,}"
_NO_NAMES = Phrase("roster.doubt.no_names")


class ColumnLayout(NamedTuple):
    header: TableRow | None
    columns: Columns
    doubt: Phrase | None


def read_layout(table: Table) -> ColumnLayout:
    header = find_header(table)
    if header is None:
        return _without_header(table)
    body = [row for row in table if row.number > header.number and row.cells != header.cells]
    known = _known(header, body)
    columns = {places[0]: part for part, places in known.items() if part in PARTS and places}
    vague = [*known["bare"], *known["person"]]
    vague = [place for place in vague if _holds_names(body, place)] or vague
    parts = {part.removeprefix("used_") for part in columns.values()}
    missing = {"family", "given"} - parts
    doubt = _twice(header, [places for part, places in known.items() if part in PARTS])
    if vague and "name" not in parts and (missing or _only_used(columns)):
        # "Nom" is the family name beside "Prénom", and the whole name on its own.
        place, doubt = _among(vague, header, body, columns, doubt)
        columns[place] = "name" if len(missing) == 2 else next(iter(missing), "family")
    doubt = doubt or _twice(header, [known["bare"]]) or _by_content(header, body, columns)
    return ColumnLayout(header, dict(sorted(columns.items())), doubt)


def _known(header: TableRow, body: Table) -> defaultdict[str, list[int]]:
    """The places of each meaning, the best heading first."""
    found = ((one, place) for place, cell in enumerate(header.cells) if (one := meaning(cell)))
    known = defaultdict(list)
    for (part, _), place in sorted(found):
        if part != "id" or not any(is_moodle_participant(row.at(place)) for row in body):
            known[part].append(place)
    if known["birth"] and not known["family"]:  # beside it, "Nom" is the name that is used
        known["family"] = known.pop("birth")
        known["used_family"] += known.pop("bare", [])
    return known


def _only_used(columns: Columns) -> bool:
    return "used_family" in columns.values() and "family" not in columns.values()


def _twice(header: TableRow, groups: Iterable[list[int]]) -> Phrase | None:
    """Such as the pupil's and a parent's."""
    for places in groups:
        if len(places) > 1 and folded(header.at(places[0])) == folded(header.at(places[1])):
            return _either(header, *places[:2])
    return None


def _among(
    vague: list[int], header: TableRow, body: Table, columns: Columns, doubt: Phrase | None
) -> tuple[int, Phrase | None]:
    """A heading as vague as "Name" is trusted only where no other could be meant."""
    unknown = [
        p for p, cell in enumerate(header.cells) if may_be_a_name(cell) and not meaning(cell)
    ]
    rivals = [place for place in vague[1:] + unknown if _holds_varied_words(body, place)]
    if not rivals:
        return vague[0], doubt
    is_code = any(_repeats(body, vague[0], place) for place in columns)
    return rivals[0] if is_code else vague[0], doubt or _either(header, vague[0], rivals[0])


def _by_content(header: TableRow, body: Table, columns: Columns) -> Phrase | None:
    names = [place for place, part in columns.items() if part in NAME_PARTS]
    filled = [place for place in names if _cells(body, place)]
    if body and not filled:
        return _NO_NAMES
    for place in filled:
        if not _holds_names(body, place):
            return Phrase("roster.doubt.not_names", column=_titled(header, place))
    halves = {columns[place]: place for place in filled}
    if halves.keys() == {"family", "given"}:
        for whole, half in (filled, filled[::-1]):
            if _repeats(body, whole, half):
                first, second = _titled(header, whole), _titled(header, half)
                return Phrase("roster.doubt.repeats", first=first, second=second)
    if len(filled) == 1 and (columns[filled[0]] != "name" or _most(body, filled[0], r"\S+")):
        for place, cell in enumerate(header.cells):
            if place not in names and not meaning(cell) and _holds_varied_words(body, place):
                return Phrase("roster.doubt.half", column=_titled(header, place))
    return None


def _without_header(table: Table) -> ColumnLayout:
    """One column of words is the names. Of several, only the teacher knows."""
    body = [row for row in table if len(row.filled) > 1]
    body = body if 2 * len(body) >= len(table) else table
    used = sorted({place for row in body for place, cell in enumerate(row.cells) if cell})
    emails = [place for place in used if _most(body, place, r"\S+@\S+")]
    names = [place for place in used if _most(body, place, _WORDS if used[1:] else _NAME)]
    varied = [
        place
        for place in names
        if _holds_varied_words(body, place) and not _holds_roles(body, place)
    ] or names
    columns = dict.fromkeys(emails[:1], "email") | dict.fromkeys(varied[:2], "name")
    doubt = Phrase("roster.doubt.no_header") if names[1:] else None if names else _NO_NAMES
    return ColumnLayout(None, dict(sorted(columns.items())), doubt)


def _cells(rows: Table, place: int) -> list[str]:
    return [cell for row in rows if (cell := row.at(place))]


def _most(rows: Table, place: int, pattern: str) -> bool:
    cells = _cells(rows, place)
    return 2 * sum(bool(re.fullmatch(pattern, cell[:200])) for cell in cells) >= len(cells) > 0


def _holds_names(rows: Table, place: int) -> bool:
    return _most(rows, place, _NAME)


def _holds_varied_words(rows: Table, place: int) -> bool:
    return _most(rows, place, _WORDS) and 2 * len(set(_cells(rows, place))) > len(rows)


def _holds_roles(rows: Table, place: int) -> bool:
    return 2 * sum(map(says_pupil, _cells(rows, place))) >= len(rows)


def _repeats(rows: Table, whole: int, half: int) -> bool:
    pairs = [(folded(row.at(whole)), folded(row.at(half))) for row in rows if row.at(half)]
    return 2 * sum(len(part) > 1 and part in text for text, part in pairs) > len(pairs)


def _either(header: TableRow, first: int, second: int) -> Phrase:
    first, second = sorted((first, second))
    return Phrase(
        "roster.doubt.either", first=_titled(header, first), second=_titled(header, second)
    )


def _titled(header: TableRow, place: int) -> Phrase:
    return Phrase("roster.titled", letter=letter(place), heading=quote(header.at(place)))
