"""Class lists, as school software and spreadsheets save them."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mathgames.classroom.lists import limits
from mathgames.classroom.lists.bare import read_bare
from mathgames.classroom.lists.headings import Header, find_header
from mathgames.classroom.lists.pupil import Pupil, family_and_given
from mathgames.classroom.lists.table import Row, Table, folded
from mathgames.classroom.lists.text import read_text
from mathgames.classroom.lists.workbook import read_sheets
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote

__all__ = ["Pupil", "parse_roster", "read_roster"]

_MOST_BYTES = limits.MEGABYTES * 10**6
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LOST_LETTER = re.compile(r"\ufffd|\?[\w?]")  # what an encoding leaves of a letter that it lacks
#: What gradebooks write in the column of names, above or below the pupils.
_NO_PUPIL = re.compile(
    r"date|points( possible)?|(class |overall )?average|moyennes?( (de|du|generale)\b.*)?|bareme"
    r"|(sub|sous |grand )?total( general)?( \d.*)?|effectif\b.*|coef(ficient)?|minimum|maximum"
    r"|\d+ (eleve|student|pupil|row|ligne)s?|(export|generat|printed|edite|imprime)\w* .*\d.*|"
)


def read_roster(path: str | os.PathLike[str]) -> list[Pupil]:
    """The pupils of a class list (CSV, TSV, xlsx, ods or one name a line), in file order."""
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise UnreadableError(Phrase("file.path", value=quote(path)))
    try:
        with Path(path).expanduser().open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except FileNotFoundError:
        raise UnreadableError(Phrase("file.missing", name=str(path))) from None
    except OSError as error:
        cause = error.strerror or ""
        raise IllegalError(Phrase("file.trouble", name=str(path), cause=cause)) from error
    return parse_roster(content, str(path))


def parse_roster(content: bytes | memoryview, name: str) -> list[Pupil]:
    """The same from an upload. The content tells the format: the name is only for messages."""
    try:
        return _pupils_in(_tables(bytes(content)))
    except InputError as error:
        raise type(error)(Phrase("roster.refused", name=name, cause=error.phrase)) from None


def _tables(content: bytes) -> dict[str, Table]:
    if len(content) > _MOST_BYTES:
        raise IllegalError(Phrase("roster.too_big", megabytes=limits.MEGABYTES))
    if content.startswith(_OLD_EXCEL):
        raise UnreadableError(Phrase("roster.old_excel"))
    return read_sheets(content) if content.startswith(_ZIP) else {"": read_text(content)}


def _pupils_in(sheets: dict[str, Table]) -> list[Pupil]:
    """Sheets with a header come before those without, which are more often notes."""
    headed = {name: table for name, table in sheets.items() if find_header(table)}
    lists = {name: pupils for name, one in (headed or sheets).items() if (pupils := _pupils(one))}
    if not lists:
        raise UnreadableError(Phrase("roster.empty"))
    if len({frozenset(pupil.name for pupil in pupils) for pupils in lists.values()}) > 1:
        first, second, *_ = map(quote, lists)
        raise UnreadableError(Phrase("roster.sheets", first=first, second=second))
    return next(iter(lists.values()))


def _pupils(table: Table) -> list[Pupil]:
    header = find_header(table)
    pupils: list[Pupil] = []
    identified: set[Pupil] = set()
    for row, fields in _under(header, table) if header else read_bare(table):
        pupil = _pupil(row, fields)
        # Two rows with one name are namesakes, unless an address or an id shows otherwise.
        if pupil and pupil not in identified:
            pupils.append(replace(pupil, number=len(pupils) + 1))
            if pupil.email or pupil.id or pupil.username:
                identified.add(pupil)
        if len(pupils) > limits.PUPILS:
            raise IllegalError(Phrase("roster.too_many", most=limits.PUPILS))
    return pupils


def _under(header: Header, table: Table) -> Iterator[tuple[Row, dict[str, str]]]:
    header.check()
    for row in table:
        if row.number > header.row.number and row.cells != header.row.cells:
            if any(row.cells[len(header.row.cells) :]):
                raise UnreadableError(Phrase("roster.ragged", row=row.number))
            yield row, {field: row.at(column) for field, column in header.columns.items()}


def _pupil(row: Row, fields: dict[str, str]) -> Pupil | None:
    pupil = Pupil(**{"name": "", **fields}, number=0)
    name = pupil.name or f"{pupil.given} {pupil.family}".strip()
    if _LOST_LETTER.search(name):
        raise UnreadableError(Phrase("roster.lost_letter", row=row.number, value=quote(name)))
    if _NO_PUPIL.fullmatch(folded(name)) and "@" not in pupil.email:
        return None
    if not name:
        raise UnreadableError(Phrase("roster.no_name", row=row.number))
    if len(name) > limits.NAME:
        raise IllegalError(Phrase("roster.long_name", row=row.number, longest=limits.NAME))
    if pupil.family or pupil.given:
        return replace(pupil, name=name)
    family, given = family_and_given(name)
    return replace(pupil, family=family, given=given)
