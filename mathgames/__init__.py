"""Jupyter widgets that teach symmetry through play. Each is loaded when it is first named."""

from importlib import import_module
from typing import TYPE_CHECKING

from mathgames.language.errors import AmbiguousError, GaveUpError, IllegalError, UnreadableError
from mathgames.language.voice import configure

if TYPE_CHECKING:
    from mathgames import classroom, exercises, geometry, katamini, koi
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

_WIDGET_MODULES = {
    "Course": "course",
    "Drill": "drill",
    "Exercise": "exercise",
    "KoiPond": "koi_pond",
    "Marking": "marking",
    "PentaBoard": "penta_board",
    "PentaCollection": "penta_games",
    "PentaDuel": "penta_games",
    "PentaLadder": "penta_games",
    "PentaModels": "penta_games",
    "PentaVolume": "penta_games",
    "SymmetryLab": "symmetry_lab",
    "Workbook": "workbook",
    "load": "saved_front",
}


def __getattr__(name: str) -> object:
    if name in _WIDGET_MODULES:
        return getattr(import_module(f"{__name__}.widgets.{_WIDGET_MODULES[name]}"), name)
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
