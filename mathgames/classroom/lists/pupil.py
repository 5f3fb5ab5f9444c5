"""A pupil of a class list, and the parts of a name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from mathgames.classroom.lists.table import TableRow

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
