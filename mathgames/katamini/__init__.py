"""Katamini: fill a region exactly, with pieces that may be turned and flipped."""

from mathgames.katamini.cards import twins
from mathgames.katamini.puzzle import Puzzle, classic
from mathgames.katamini.solver import count, solve, tilings
from mathgames.katamini.tiling import Tiling

__all__ = ["Puzzle", "Tiling", "classic", "count", "solve", "tilings", "twins"]
