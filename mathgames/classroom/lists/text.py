"""A text file as a table: CSV with any usual separator, or one name a line."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from mathgames.classroom.lists import limits
from mathgames.classroom.lists.headings import DEEPEST_HEADER, find_header, meanings
from mathgames.classroom.lists.table import Table, table_of
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.play.files import decoded

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
_ANOTHER_FORMAT = re.compile(r"\A\s*(%PDF|\{|\[|<[?!]|<html|<table)|[\x00-\x08]", re.IGNORECASE)


def read_text(content: bytes) -> Table:
    if (text := decoded(content)) is None:
        raise UnreadableError(Phrase("roster.format"))
    text = re.sub("\r*\n|\r", "\n", text).rstrip("\x00\x1a")
    if _ANOTHER_FORMAT.search(text):
        raise UnreadableError(Phrase("roster.format"))
    if text.count("\n") > limits.ROWS:
        raise IllegalError(Phrase("roster.too_many", most=limits.PUPILS))
    text = re.sub(r'\A"?sep=.*', "", text)  # a hint for Excel
    separator = _separator(text)
    text = re.sub(f'" +(?=[{separator}\n]|$)', '"', text)
    records = list(_records(text, separator, strict=True))
    width = max((len(cells) for _, cells in records), default=0)
    if width > limits.COLUMNS or width * len(records) > limits.CELLS:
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
