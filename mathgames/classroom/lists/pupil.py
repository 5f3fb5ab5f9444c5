"""A pupil of a class list, and the parts of a name."""

import re
from dataclasses import dataclass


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


def family_and_given(name: str) -> tuple[str, str]:
    """The parts of "LEFÈVRE Zoé", "Zoé LEFÈVRE" or "Lefèvre, Zoé"; other forms do not show them."""
    if name.count(",") == 1:
        family, given = name.split(",")
        return family.strip(), given.strip()
    words = name.split()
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
