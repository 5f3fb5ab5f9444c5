"""A table, whichever kind of file it came from."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_KEPT_AS_TEXT = re.compile(r'="(.*)"')  # how some exports keep an id's leading zeros


@dataclass(frozen=True)
class TableRow:
    number: int  # as the teacher's spreadsheet or editor shows it
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return "" if column >= len(self.cells) else self.cells[column]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


#: The rows that are not empty.
Table: TypeAlias = list[TableRow]


def table_of(numbered: Iterable[tuple[int, Iterable[object]]]) -> Table:
    rows = (TableRow(number, tuple(map(_tidy, values))) for number, values in numbered)
    return [row for row in rows if any(row.cells)]


def letter(column: int) -> str:
    """A for 0 and AA for 26, as in a spreadsheet."""
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def folded(text: str) -> str:
    """The words alone, with no accent or capital."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def _tidy(value: object) -> str:
    if value == "":
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    with suppress(UnicodeError):  # "ZoÃ©" is UTF-8 that a spreadsheet once took for cp1252
        text = text.encode("cp1252").decode("utf-8")
    text = " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())
    return kept[1] if (kept := _KEPT_AS_TEXT.fullmatch(text)) else text
