"""A table, whichever kind of file it came from, and the pupil in a row of it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from mathgames.language.french import unaccented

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
    return " ".join(re.findall(r"[^\W_]+", unaccented(text.casefold())))


def _tidy(value: object) -> str:
    if value == "":
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    with suppress(UnicodeError):  # "ZoÃ©" is UTF-8 that a spreadsheet once took for cp1252
        text = text.encode("cp1252").decode("utf-8")
    text = " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())
    return kept[1] if (kept := _KEPT_AS_TEXT.fullmatch(text)) else text


# A pupil, and the parts of a name.

#: What a column can give. A name that is used replaces the official one, where it is filled in.
NAME_PARTS = ("name", "family", "given", "used_family", "used_given")
PARTS = (*NAME_PARTS, "email", "id", "username")

_BULLET = re.compile(r"^(\d+ ?[.)-]|[-*•\u2013]) ")
_WITH_ADDRESS = re.compile(r"(.+?) <(\S+@\S+)>[,;]?")
_PARTICIPANT = re.compile(r"(?i)(part[ie]cipant|teilnehm|deelnemer)\D{0,6}\d+")


@dataclass(frozen=True)
class Pupil:
    """What the list does not say is an empty string."""

    name: str
    family: str = ""
    given: str = ""
    email: str = ""
    id: str = ""
    username: str = ""
    number: int = 0  # the place in the list, from 1, which tells namesakes apart


def pupil_in(row: TableRow, columns: Mapping[int, str]) -> Pupil:
    """Columns that give the same part are joined."""
    parts = dict.fromkeys(PARTS, "")
    for place, part in columns.items():
        if not is_moodle_participant(cell := row.at(place)) or part in NAME_PARTS:
            parts[part] = f"{parts[part]} {cell}".strip()
    family, given = (parts[f"used_{half}"] or parts[half] for half in ("family", "given"))
    name, email = parts["name"], parts["email"]
    if found := _WITH_ADDRESS.fullmatch(name[:300]):
        name, email = found[1], email or found[2]
    name = _BULLET.sub("", name).strip(",; ") or f"{given} {family}".strip()
    if not (family or given):
        family, given = family_and_given(name)
    return Pupil(name, family, given, email, parts["id"], parts["username"])


def is_moodle_participant(cell: str) -> bool:
    """Its worksheet's "Participant 4411" holds for one assignment, and no import knows it."""
    return bool(_PARTICIPANT.fullmatch(cell))


def family_and_given(name: str) -> tuple[str, str]:
    """The parts of "LEFÈVRE Zoé", "Zoé LEFÈVRE" or "Lefèvre, Zoé"; other forms do not show them."""
    if name.count(",") == 1:
        family, given = name.split(",")
        return family.strip(), given.strip()
    words = name[:300].split()
    shape = "".join(map(_letter_case, words))
    if found := re.fullmatch("([Cl]*C)T+", shape) or re.fullmatch("T+([Cl]*C)", shape):
        start, end = found.span(1)
        return " ".join(words[start:end]), " ".join(words[:start] + words[end:])
    return "", ""


def _letter_case(word: str) -> str:
    """C for CAPITALS (and McDONALD), l for a particle such as "de", T for the rest."""
    if sum(map(str.isupper, word)) > max(1, sum(map(str.islower, word))):
        return "C"
    return "l" if word.islower() else "T"
