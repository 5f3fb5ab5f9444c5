"""Jupyter widgets that teach symmetry through play. Each is loaded when it is first named."""

from importlib import import_module
from typing import TYPE_CHECKING

from mathgames.language.errors import AmbiguousError, GaveUpError, IllegalError, UnreadableError
from mathgames.language.voice import configure

if TYPE_CHECKING:
    from mathgames import classroom, exercises, geometry, katamini, koi
    from mathgames.exercises.lesson import Lesson
    from mathgames.hosts.jupyter.exercise import Drill, Exercise
    from mathgames.hosts.jupyter.katamini import (
        PentaBoard,
        PentaCollection,
        PentaDuel,
        PentaLadder,
        PentaModels,
        PentaVolume,
    )
    from mathgames.hosts.jupyter.koi import KoiPond
    from mathgames.hosts.jupyter.load import load
    from mathgames.hosts.jupyter.symmetry_lab import SymmetryLab
    from mathgames.hosts.jupyter.teacher import LessonBuilder, Marking
    from mathgames.hosts.jupyter.workbook import Course, Workbook

__all__ = [
    "AmbiguousError",
    "Course",
    "Drill",
    "Exercise",
    "GaveUpError",
    "IllegalError",
    "KoiPond",
    "Lesson",
    "LessonBuilder",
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
    "Course": "workbook",
    "Drill": "exercise",
    "Exercise": "exercise",
    "KoiPond": "koi",
    "LessonBuilder": "teacher",
    "Marking": "teacher",
    "PentaBoard": "katamini",
    "PentaCollection": "katamini",
    "PentaDuel": "katamini",
    "PentaLadder": "katamini",
    "PentaModels": "katamini",
    "PentaVolume": "katamini",
    "SymmetryLab": "symmetry_lab",
    "Workbook": "workbook",
    "load": "load",
}


def __getattr__(name: str) -> object:
    if name in _WIDGET_MODULES:
        return getattr(import_module(f"{__name__}.hosts.jupyter.{_WIDGET_MODULES[name]}"), name)
    if name == "Lesson":
        return import_module(f"{__name__}.exercises.lesson").Lesson
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
