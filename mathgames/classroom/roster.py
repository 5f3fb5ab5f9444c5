"""Class lists, as school software and spreadsheets save them."""

import os
from collections.abc import Iterable, Mapping

from mathgames.classroom.lists import limits, telling
from mathgames.classroom.lists.class_list import ClassList
from mathgames.classroom.lists.headings import find_header
from mathgames.classroom.lists.pupil import Pupil
from mathgames.classroom.lists.table import Table, TableRow
from mathgames.classroom.lists.text import read_text
from mathgames.classroom.lists.workbook import read_sheets
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import (
    AmbiguousError,
    IllegalError,
    InputError,
    UnreadableError,
    quote,
)
from mathgames.play.files import read_start, real_path

__all__ = ["ClassList", "Pupil", "choose", "open_list", "parse_list", "read_roster", "sure_pupils"]

_MOST_BYTES = limits.MEGABYTES * 10**6
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_roster(
    path: str | os.PathLike[str],
    *,
    sheet: str | None = None,
    columns: Mapping[str, str] | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> list[Pupil]:
    """The pupils of a class list (CSV, TSV, xlsx, ods or one name a line), in file order.

    What is not surely understood is an error, which shows the arguments that settle it.
    `keep` and `skip` are rows that are pupils or are not, numbered as in a spreadsheet.
    """
    return sure_pupils(choose(open_list(path), sheet, columns, keep, skip))


def open_list(path: str | os.PathLike[str]) -> ClassList:
    try:
        content = read_start(real_path(path), _MOST_BYTES + 1)
    except OSError as error:
        cause = error.strerror or ""
        raise IllegalError(Phrase("file.trouble", name=str(path), cause=cause)) from error
    if content is None:
        raise UnreadableError(Phrase("file.missing", name=str(path)))
    return parse_list(content, str(path))


def parse_list(content: bytes | memoryview, name: str) -> ClassList:
    """The same from an upload. The content tells the format: the name is only for messages."""
    try:
        found = ClassList(name, _likeliest_first(_tables(bytes(content))))
    except InputError as error:
        raise type(error)(Phrase("roster.refused", name=name, cause=error.phrase)) from None
    if found.is_sure:
        sure_pupils(found)
    return found


def choose(
    found: ClassList,
    sheet: str | None = None,
    columns: Mapping[str, str] | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> ClassList:
    if not isinstance(columns, Mapping | None):
        raise UnreadableError(Phrase("roster.columns_form", value=quote(columns)))
    for rows in (keep, skip):
        if not isinstance(rows, Iterable) or isinstance(rows, str):
            raise UnreadableError(Phrase("roster.rows_form", value=quote(rows)))
    found = found if sheet is None else found.with_sheet(sheet)
    found = found if columns is None else found.with_columns(columns)
    return found.with_rows(keep, are_pupils=True).with_rows(skip, are_pupils=False)


def sure_pupils(found: ClassList) -> list[Pupil]:
    if not found.is_sure:
        raise AmbiguousError(_unsure(found))
    if not found.pupils:
        raise UnreadableError(
            Phrase("roster.refused", name=found.name, cause=Phrase("roster.empty"))
        )
    if len(found.pupils) > limits.PUPILS:
        too_many = Phrase("roster.too_many", most=limits.PUPILS)
        raise IllegalError(Phrase("roster.refused", name=found.name, cause=too_many))
    return list(found.pupils)


def _unsure(found: ClassList) -> Phrase:
    choices = found.confirmed().choices() if found.pupils else {"columns": {"name": "A"}}
    arguments = ", ".join([repr(found.name), *(f"{k}={value!r}" for k, value in choices.items())])
    return Phrase(
        "roster.unsure",
        name=found.name,
        doubts=Joined(tuple(telling.doubts(found)), "\n"),
        pupils=telling.pupils(found),
        call=f"classroom.read_roster({arguments})",
    )


def _tables(content: bytes) -> dict[str, Table]:
    if len(content) > _MOST_BYTES:
        raise IllegalError(Phrase("roster.too_big", megabytes=limits.MEGABYTES))
    if content.startswith(_OLD_EXCEL):
        raise UnreadableError(Phrase("roster.old_excel"))
    return read_sheets(content) if content.startswith(_ZIP) else {"": read_text(content)}


def _likeliest_first(sheets: dict[str, Table]) -> dict[str, Table]:
    """Sheets with a header come before those without, which are more often notes."""
    worded = [name for name, table in sheets.items() if any(map(_has_letters, table))]
    if not worded:
        raise UnreadableError(Phrase("roster.empty"))
    return {name: sheets[name] for name in sorted(worded, key=lambda n: not find_header(sheets[n]))}


def _has_letters(row: TableRow) -> bool:
    return any(map(str.isalpha, row.text))
