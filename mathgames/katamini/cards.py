"""The 36 faces of the cards, which go in twins."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from numbers import Integral

from mathgames.katamini.pieces import ROWS, Hand, area, read_hand
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, quote

NUMBERS = range(1, 19)
LEVELS = {"easy": NUMBERS[:6], "medium": NUMBERS[6:12], "hard": NUMBERS[12:]}


@dataclass(frozen=True)
class Face:
    """One of two twins, which differ only in their side (0 or 1) and their pieces."""

    number: int
    side: int
    pieces: Hand
    level: str
    background: str

    @property
    def start(self) -> int:
        """The first Penta, which the pieces fill exactly."""
        return area(self.pieces) // ROWS


def twins(number: int) -> tuple[Face, Face]:
    """The two faces that carry a number from 1 to 18.

    >>> [(face.side, face.level) for face in twins(1)]
    [(0, 'easy'), (1, 'easy')]
    """
    if isinstance(number, bool) or not isinstance(number, Integral) or number not in NUMBERS:
        raise IllegalError(Phrase("solver.card", value=quote(number)))
    return _deck()[number]


@cache
def _deck() -> dict[int, tuple[Face, Face]]:
    source = files("mathgames.katamini").joinpath("data/cards.toml").read_text(encoding="utf-8")
    deck = {}
    for entry in tomllib.loads(source)["twins"]:
        first, second = (
            Face(entry["number"], side, read_hand(hand), entry["level"], entry["background"])
            for side, hand in enumerate(entry["hands"])
        )
        deck[first.number] = first, second
    return deck
