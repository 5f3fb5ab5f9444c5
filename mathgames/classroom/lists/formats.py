"""A file as tables. Its content tells its format."""

import csv
import io
import posixpath
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, time
from itertools import islice, product
from typing import IO, TypeAlias
from xml.etree.ElementTree import Element, ParseError, iterparse, parse

from mathgames.classroom.lists.table import Table, table_of
from mathgames.classroom.lists.words import DEEPEST_HEADER, find_header, meanings
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError
from mathgames.play.files import decoded

MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES = 5, 20
MOST_BYTES = MOST_MEGABYTES * 10**6
MOST_PUPILS = 5000
MOST_ROWS, MOST_COLUMNS = 4 * MOST_PUPILS, 1000  # empty ones included
MOST_CELLS = 1_000_000  # in the rectangles that hold all that a file's sheets contain

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_tables(content: bytes) -> dict[str, Table]:
    """By name. Sheets with a header come before those without, which are more often notes."""
    if len(content) > MOST_BYTES:
        raise IllegalError(Phrase("roster.too_big", megabytes=MOST_MEGABYTES))
    if content.startswith(_OLD_EXCEL):
        raise UnreadableError(Phrase("roster.old_excel"))
    sheets = read_sheets(content) if content.startswith(_ZIP) else {"": _read_text(content)}
    worded = [name for name, table in sheets.items() if _has_letters(table)]
    if not worded:
        raise UnreadableError(Phrase("roster.empty"))
    return {name: sheets[name] for name in sorted(worded, key=lambda n: not find_header(sheets[n]))}


def _has_letters(table: Table) -> bool:
    return any(sign.isalpha() for row in table for sign in row.text)


# Text: CSV with any usual separator, or one name a line.

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
_ANOTHER_FORMAT = re.compile(r"\A\s*(%PDF|\{|\[|<[?!]|<html|<table)|[\x00-\x08]", re.IGNORECASE)


def _read_text(content: bytes) -> Table:
    if (text := decoded(content)) is None:
        raise UnreadableError(Phrase("roster.format"))
    text = re.sub("\r*\n|\r", "\n", text).rstrip("\x00\x1a")
    if _ANOTHER_FORMAT.search(text):
        raise UnreadableError(Phrase("roster.format"))
    if text.count("\n") > MOST_ROWS:
        raise IllegalError(Phrase("roster.too_many", most=MOST_PUPILS))
    text = re.sub(r'\A"?sep=.*', "", text)  # a hint for Excel
    separator = _separator(text)
    text = re.sub(f'" +(?=[{separator}\n]|$)', '"', text)
    records = list(_records(text, separator, strict=True))
    width = max((len(cells) for _, cells in records), default=0)
    if width > MOST_COLUMNS or width * len(records) > MOST_CELLS:
        raise IllegalError(Phrase("roster.too_wide", row=len(records), column=width))
    return table_of(records)


def _separator(text: str) -> str:
    """The one that shows the fullest header or, with no header, that splits most of the lines."""
    tops = {
        sign: table_of(islice(_records(text, sign, strict=False), 2 * DEEPEST_HEADER))
        for sign in _SEPARATORS
    }
    best = max(tops, key=lambda sign: (_known_headings(tops[sign]), _split_rows(tops[sign])))
    top = tops[best]
    if header := find_header(top):
        # Under a lone heading, a comma is part of a name: "Lefèvre, Zoé".
        return _NO_SEPARATOR if best == "," and len(header.cells) == 1 else best
    is_prose = best == "," and text.count(",") == text.count(", ") and "@" not in text
    names_with_commas = is_prose and len(top) > 1 and all(len(row.cells) <= 2 for row in top)
    return _NO_SEPARATOR if names_with_commas else best


def _known_headings(table: Table) -> tuple[int, int]:
    header = find_header(table)
    return (len(meanings(header)), len(header.cells)) if header else (0, 0)


def _split_rows(table: Table) -> int:
    return sum(len(row.cells) > 1 for row in table)


def _records(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line where it starts."""
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for record in reader:
            yield line, record
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise UnreadableError(Phrase("roster.quote", row=line)) from error


# Sheets of xlsx or ods. A browser's Python cannot load calamine, and openpyxl refuses a whole file
# for one odd style, so the cells are read from the XML. The tests hold the result to calamine's.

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
    tables, room = {}, MOST_CELLS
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
    if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 10**6:
        raise IllegalError(Phrase("roster.unpacked", megabytes=MOST_UNPACKED_MEGABYTES))
    return _Xlsx(archive).sheets() if "xl/workbook.xml" in names else _ods_sheets(archive)


def _table(cells: Iterable[_Filled], room: int) -> tuple[Table, int]:
    """With the size of its rectangle, which one stray cell could make too large for the memory."""
    rows, height, width = defaultdict[int, dict[int, object]](dict), 0, 0
    for row, column, value in cells:
        height, width = max(height, row), max(width, column)
        if height * width > room or height > MOST_ROWS or width > MOST_COLUMNS:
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
