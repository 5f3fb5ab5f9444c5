"""Jupyter widgets that teach symmetry through play. Each is loaded when it is first named."""

from typing import TYPE_CHECKING

from mathgames.language.errors import AmbiguousError, GaveUpError, IllegalError, UnreadableError
from mathgames.language.voice import configure
from mathgames.lazy import loaded_on_use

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

_NAMES = {
    "": "classroom exercises geometry katamini koi",
    "exercises.lesson": "Lesson",
    "hosts.jupyter.exercise": "Drill Exercise",
    "hosts.jupyter.katamini": (
        "PentaBoard PentaCollection PentaDuel PentaLadder PentaModels PentaVolume"
    ),
    "hosts.jupyter.koi": "KoiPond",
    "hosts.jupyter.load": "load",
    "hosts.jupyter.symmetry_lab": "SymmetryLab",
    "hosts.jupyter.teacher": "LessonBuilder Marking",
    "hosts.jupyter.workbook": "Course Workbook",
}
__getattr__, __dir__ = loaded_on_use(__name__, _NAMES)
