"""Exact numbers, points, lines, figures and moves of the plane: x to the right, y up."""

from mathgames.geometry.affine import Affine, Isometry, Similarity
from mathgames.geometry.figure import Figure, regular_polygon
from mathgames.geometry.line import Line
from mathgames.geometry.moves import (
    glide_reflection,
    homothety,
    reflection,
    rotation,
    similarity,
    translation,
)
from mathgames.geometry.numbers import cos, sin, sqrt, tan
from mathgames.geometry.point import Point
from mathgames.geometry.space import SpaceMove, space_reflection, space_rotation

__all__ = [
    "Affine",
    "Figure",
    "Isometry",
    "Line",
    "Point",
    "Similarity",
    "SpaceMove",
    "cos",
    "glide_reflection",
    "homothety",
    "reflection",
    "regular_polygon",
    "rotation",
    "similarity",
    "sin",
    "space_reflection",
    "space_rotation",
    "sqrt",
    "tan",
    "translation",
]
