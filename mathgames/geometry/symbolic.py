"""Telling sympy's values from others without importing it, and moving them."""

import sys
from collections.abc import Iterable
from numbers import Rational
from typing import TYPE_CHECKING, Any

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote

if TYPE_CHECKING:
    import sympy


def is_sympy(value: object, *kinds: str) -> bool:
    """Whether it is of one of these classes of sympy's; none is, until someone imports sympy."""
    sympy = sys.modules.get("sympy")
    return bool(sympy) and isinstance(value, tuple(getattr(sympy, kind, ()) for kind in kinds))


def is_symbolic(number: object) -> bool:
    """Whether it is an expression that no fraction stands for, such as x or pi / 2."""
    return is_sympy(number, "Expr") and not isinstance(number, Rational)


def is_straight(shape: object) -> bool:
    return is_sympy(shape, "Line", "Ray", "Segment")


def is_shape(shape: object) -> bool:
    return is_straight(shape) or is_sympy(shape, "Point", "Polygon", "Ellipse", "Curve", "Parabola")


def pair_image(matrix: "sympy.Matrix", pair: Iterable[Any]) -> "sympy.Tuple":
    import sympy

    return sympy.Tuple(*(matrix * sympy.Matrix([*pair, 1]))[:2])


def shape_image(matrix: "sympy.Matrix", shape: Any, *, keeps_circles: bool = False) -> Any:
    """The image of a shape of sympy.geometry, as another."""
    import sympy

    if isinstance(shape, sympy.Point2D):
        return sympy.Point(pair_image(matrix, shape))
    if isinstance(shape, sympy.Line2D | sympy.Ray2D | sympy.Segment2D):
        return type(shape)(*(shape_image(matrix, point) for point in shape.points))
    if isinstance(shape, sympy.Polygon):
        return sympy.Polygon(*(shape_image(matrix, point) for point in shape.vertices))
    if isinstance(shape, sympy.Circle) and keeps_circles:
        ratio = sympy.simplify(matrix[:2, 0].norm())
        return sympy.Circle(shape_image(matrix, shape.center), shape.radius * ratio)
    raise UnreadableError(Phrase("error.movable", value=quote(shape)))
