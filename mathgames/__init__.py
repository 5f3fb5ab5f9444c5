"""Jupyter widgets that teach symmetry through play."""

from mathgames import exercises, geometry, katamini, koi
from mathgames.language.errors import GaveUpError, IllegalError, UnreadableError
from mathgames.language.voice import configure
from mathgames.widgets.exercise import Exercise
from mathgames.widgets.koi_pond import KoiPond
from mathgames.widgets.penta_board import PentaBoard
from mathgames.widgets.penta_games import (
    PentaCollection,
    PentaDuel,
    PentaLadder,
    PentaModels,
    PentaVolume,
)
from mathgames.widgets.saved_front import load
from mathgames.widgets.symmetry_lab import SymmetryLab

__all__ = [
    "Exercise",
    "GaveUpError",
    "IllegalError",
    "KoiPond",
    "PentaBoard",
    "PentaCollection",
    "PentaDuel",
    "PentaLadder",
    "PentaModels",
    "PentaVolume",
    "SymmetryLab",
    "UnreadableError",
    "configure",
    "exercises",
    "geometry",
    "katamini",
    "koi",
    "load",
]
