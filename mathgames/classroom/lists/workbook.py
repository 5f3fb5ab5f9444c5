"""The sheets of an xlsx or ods file, as tables.

A browser's Python cannot load calamine, and openpyxl refuses a whole file for one odd style, so
the cells are read from the XML. The tests hold the result to calamine's.
"""

import io
import posixpath
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, time
from itertools import product
from typing import IO, TypeAlias
from xml.etree.ElementTree import Element, ParseError, iterparse, parse

from mathgames.classroom.lists import limits
from mathgames.classroom.lists.table import Table, table_of
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, RuntimeError, ValueError, OSError)

#: The row and the column of a cell that is not empty, from 1, and what it holds.
_Filled: TypeAlias = tuple[int, int, object]
_Sheets: TypeAlias = Iterator[tuple[str, Iterator[_Filled]]]


def read_sheets(content: bytes) -> dict[str, Table]:
    """The sheets that are not hidden, by name."""
    tables, room = {}, limits.CELLS
    try:
        for name, cells in _sheets(zipfile.ZipFile(io.BytesIO(content))):
            tables[name], size = _table(cells, room)
            room -= size
    except InputError:
        raise
    except (LookupError, *_DAMAGE) as error:
        raise UnreadableError(Phrase("roster.damaged")) from error
    return tables


def _sheets(archive: zipfile.ZipFile) -> _Sheets:
    names = archive.namelist()
    if not {"xl/workbook.xml", "content.xml"} & set(names):
        raise UnreadableError(Phrase("roster.format"))
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_MEGABYTES * 10**6:
        raise IllegalError(Phrase("roster.unpacked", megabytes=limits.UNPACKED_MEGABYTES))
    return _Xlsx(archive).sheets() if "xl/workbook.xml" in names else _ods_sheets(archive)


def _table(cells: Iterable[_Filled], room: int) -> tuple[Table, int]:
    """With the size of its rectangle, which one stray cell could make too large for the memory."""
    rows, height, width = defaultdict[int, dict[int, object]](dict), 0, 0
    for row, column, value in cells:
        height, width = max(height, row), max(width, column)
        if height * width > room or height > limits.ROWS or width > limits.COLUMNS:
            raise IllegalError(Phrase("roster.too_wide", row=height, column=width))
        rows[row][column] = value
    columns = range(1, width + 1)
    lines = ((row, [rows[row].get(column, "") for column in columns]) for row in sorted(rows))
    return table_of(lines), height * width


def _moment(value: object) -> object:
    """A date has no time of day, unless it was given one."""
    return value.date() if isinstance(value, datetime) and value.time() == time() else value


class _Xlsx:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._unread = {name.lower(): name for name in archive.namelist()}
        self._book = self._part("workbook.xml")
        self._is_from_1904 = any(one.get("date1904") in ("1", "true") for one in self._book)
        self._strings = list(map(self._text, self._part("sharedStrings.xml")))
        self._date_styles = set(self._dated(self._part("styles.xml")))

    def sheets(self) -> _Sheets:
        targets = {one.get("Id"): one.attrib for one in self._part("_rels/workbook.xml.rels")}
        for sheet in self._book.iterfind("{*}sheets/{*}sheet"):
            (relation,) = (value for key, value in sheet.items() if key.endswith("}id"))
            if sheet.get("state", "visible") == "visible":
                yield sheet.attrib["name"], self._cells(self._open(targets[relation]["Target"]))

    def _open(self, name: str) -> IO[bytes]:
        """Only once, or a small file could have one large sheet read without end."""
        path = posixpath.normpath(posixpath.join("/xl", name.lower()))
        return self._archive.open(self._unread.pop(path[1:]))

    def _part(self, name: str) -> Element:
        is_there = f"xl/{name.lower()}" in self._unread
        return parse(self._open(name)).getroot() if is_there else Element("")

    def _cells(self, sheet: IO[bytes]) -> Iterator[_Filled]:
        from openpyxl.utils.cell import coordinate_to_tuple

        row = 0
        for _, element in iterparse(sheet):
            if element.tag.endswith("}row"):
                row, column = int(element.get("r", row + 1)), 0
                for cell in element:
                    place = cell.get("r")
                    row, column = coordinate_to_tuple(place) if place else (row, column + 1)
                    if len(cell) and (value := self._value(cell)) != "":
                        yield row, column, value
                element.clear()

    def _value(self, cell: Element) -> object:
        from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

        kind, text = cell.get("t", "n"), cell.findtext("{*}v", "")
        if kind == "inlineStr":
            return "".join(map(self._text, cell.iterfind("{*}is")))
        if kind == "e" or not text:
            return ""
        if kind in ("s", "b"):
            return self._strings[int(text)] if kind == "s" else text == "1"
        with suppress(ValueError, OverflowError):
            if kind == "n" and int(cell.get("s", 0)) in self._date_styles:
                epoch = MAC_EPOCH if self._is_from_1904 else WINDOWS_EPOCH
                return _moment(from_excel(float(text), epoch))
            return float(text) if kind == "n" else text
        return text

    @staticmethod
    def _text(string: Element) -> str:
        """Without the guide to its pronunciation."""
        from openpyxl.utils.escape import unescape

        runs = (*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t"))
        return "".join(unescape(run.text or "") for run in runs)

    @staticmethod
    def _dated(styles: Element) -> Iterator[int]:
        from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format

        own = styles.iterfind("{*}numFmts/{*}numFmt")
        formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
        formats |= {one.get("numFmtId", ""): one.get("formatCode") for one in own}
        for place, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
            if is_date_format(formats.get(style.get("numFmtId", ""))):
                yield place


def _ods_sheets(archive: zipfile.ZipFile) -> _Sheets:
    content = parse(archive.open("content.xml"))
    hiding = f".//{_STYLE}table-properties[@{_TABLE}display='false']/.."
    hidden = {style.get(f"{_STYLE}name") for style in content.iterfind(hiding)}
    for sheet in content.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        if sheet.get(f"{_TABLE}style-name") not in hidden:
            yield sheet.get(f"{_TABLE}name", ""), _ods_cells(sheet)


def _ods_cells(sheet: Element) -> Iterator[_Filled]:
    rows = range(1)
    for line in sheet.iter(f"{_TABLE}table-row"):
        rows, columns = _repeated(line, "rows", rows), range(1)
        for cell in line:
            columns = _repeated(cell, "columns", columns)
            if (value := _ods_value(cell)) != "":
                yield rows[-1], columns[-1], value  # first, so that a huge block is refused at once
                yield from ((row, column, value) for row, column in product(rows, columns))


def _repeated(element: Element, what: str, before: range) -> range:
    count = int(element.get(f"{_TABLE}number-{what}-repeated", 1))
    return range(before.stop, before.stop + max(count, 1))


def _ods_value(cell: Element) -> object:
    if number := cell.get(f"{_OFFICE}value"):
        return float(number)
    if truth := cell.get(f"{_OFFICE}boolean-value"):
        return truth == "true"
    given = (cell.get(f"{_OFFICE}{kind}-value") for kind in ("string", "date", "time"))
    return next(filter(None, given), "\n".join(map(_ods_text, cell.iterfind(f"{_TEXT}p"))))


def _ods_text(element: Element) -> str:
    if element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        return " "
    return (element.text or "") + "".join(_ods_text(one) + (one.tail or "") for one in element)
