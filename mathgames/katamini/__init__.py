"""Katamini: fill a region exactly, with pieces that may be turned and flipped."""

from typing import TYPE_CHECKING

from mathgames.lazy import loaded_on_use

if TYPE_CHECKING:
    from mathgames.katamini.cards import twins
    from mathgames.katamini.puzzle import Puzzle, classic
    from mathgames.katamini.solver import count, solve, tilings
    from mathgames.katamini.tiling import Tiling

__all__ = ["Puzzle", "Tiling", "classic", "count", "solve", "tilings", "twins"]

_NAMES = {
    "cards": "twins",
    "puzzle": "Puzzle classic",
    "solver": "count solve tilings",
    "tiling": "Tiling",
}
__getattr__, __dir__ = loaded_on_use(__name__, _NAMES)
