"""Katamini: fill a region exactly, with pieces that may be turned and flipped."""

from mathgames.katamini.puzzle import Puzzle

__all__ = ["Puzzle"]
