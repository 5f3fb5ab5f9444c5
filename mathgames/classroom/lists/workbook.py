"""The sheets of an xlsx or ods file, as tables."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, ParseError, iterparse

from mathgames.classroom.lists import limits
from mathgames.classroom.lists.table import Table, table_of
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, RuntimeError, ValueError, OSError)


def read_sheets(content: bytes) -> dict[str, Table]:
    """The sheets that are not hidden, by name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = {name: book.get_sheet_by_name(name).to_python(False) for name in shown}
    except InputError:
        raise
    except OverflowError as error:
        raise UnreadableError(Phrase("roster.absurd")) from error
    except (CalamineError, *_DAMAGE) as error:
        raise UnreadableError(Phrase("roster.damaged")) from error
    return {name: table_of(enumerate(rows, 1)) for name, rows in sheets.items()}


def _check_size(archive: zipfile.ZipFile) -> None:
    """calamine keeps a sheet as a full rectangle, so one stray cell could use all the memory."""
    if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
        raise UnreadableError(Phrase("roster.format"))
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_MEGABYTES * 10**6:
        raise IllegalError(Phrase("roster.unpacked", megabytes=limits.UNPACKED_MEGABYTES))
    cells = 0
    for name in archive.namelist():
        if re.fullmatch(r"content\.xml|xl/worksheets/[^/]+\.xml", name):
            filled = _filled_in_ods if name == "content.xml" else _filled_in_xlsx
            rows, columns = map(max, zip((0, 0), *filled(archive.open(name)), strict=True))
            cells += rows * columns
            if cells > limits.CELLS or rows > limits.ROWS or columns > limits.COLUMNS:
                raise IllegalError(Phrase("roster.too_wide", row=rows, column=columns))


def _filled_in_xlsx(sheet: IO[bytes]) -> Iterator[tuple[int, int]]:
    """The row and column of each cell that holds something."""
    from openpyxl.utils.cell import coordinate_to_tuple

    for _, element in iterparse(sheet):
        if element.tag.endswith("}row"):
            for column, cell in enumerate(element, 1):
                if len(cell):
                    place = cell.get("r")
                    yield (
                        coordinate_to_tuple(place) if place else (int(element.get("r", 1)), column)
                    )
            element.clear()


def _filled_in_ods(sheets: IO[bytes]) -> Iterator[tuple[int, int]]:
    row = 0
    for _, element in iterparse(sheets):
        if element.tag == f"{_ODS}table":
            row = 0
        elif element.tag == f"{_ODS}table-row":
            row, column = row + _repeats(element, "rows"), 0
            for cell in element:
                column += _repeats(cell, "columns")
                if len(cell) or any(key.endswith("value") for key in cell.attrib):
                    yield row, column
            element.clear()


def _repeats(element: Element, what: str) -> int:
    return int(element.get(f"{_ODS}number-{what}-repeated", 1))
