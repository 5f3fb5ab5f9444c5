"""Jupyter widgets that teach symmetry through play."""

from mathgames import classroom, exercises, geometry, katamini, koi
from mathgames.language.errors import AmbiguousError, GaveUpError, IllegalError, UnreadableError
from mathgames.language.voice import configure
from mathgames.widgets.course import Course
from mathgames.widgets.drill import Drill
from mathgames.widgets.exercise import Exercise
from mathgames.widgets.koi_pond import KoiPond
from mathgames.widgets.marking import Marking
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
from mathgames.widgets.workbook import Workbook

__all__ = [
    "AmbiguousError",
    "Course",
    "Drill",
    "Exercise",
    "GaveUpError",
    "IllegalError",
    "KoiPond",
    "Marking",
    "PentaBoard",
    "PentaCollection",
    "PentaDuel",
    "PentaLadder",
    "PentaModels",
    "PentaVolume",
    "SymmetryLab",
    "UnreadableError",
    "Workbook",
    "classroom",
    "configure",
    "exercises",
    "geometry",
    "katamini",
    "koi",
    "load",
]
