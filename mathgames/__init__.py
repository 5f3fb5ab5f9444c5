"""Jupyter widgets that teach symmetry through play."""

from mathgames import exercises, geometry, katamini, koi
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.voice import configure
from mathgames.widgets.exercise import Exercise
from mathgames.widgets.koi_pond import KoiPond
from mathgames.widgets.penta_board import PentaBoard

__all__ = [
    "Exercise",
    "IllegalError",
    "KoiPond",
    "PentaBoard",
    "UnreadableError",
    "configure",
    "exercises",
    "geometry",
    "katamini",
    "koi",
]
