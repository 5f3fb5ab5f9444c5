"""Exact points, lines, figures and isometries of the plane: x to the right, y up."""

from mathgames.geometry.figure import Figure
from mathgames.geometry.isometry import (
    Isometry,
    glide_reflection,
    reflection,
    rotation,
    translation,
)
from mathgames.geometry.line import Line
from mathgames.geometry.point import Point

__all__ = [
    "Figure",
    "Isometry",
    "Line",
    "Point",
    "glide_reflection",
    "reflection",
    "rotation",
    "translation",
]
