"""The polygons that have a name, for the lab and the questions alike."""

import re

from mathgames.geometry import Figure, regular_polygon
from mathgames.notation.text import folded

REGULAR_RADIUS = 4

#: Small enough for the lab's paper to hold their images too.
SHAPES = {
    "triangle": ((0, 0), (4, 1), (1, 3)),
    "isosceles": ((0, 0), (4, 0), (2, 3)),
    "rectangle": ((0, 0), (4, 0), (4, 2), (0, 2)),
    "square": ((0, 0), (4, 0), (4, 4), (0, 4)),
    "rhombus": ((0, 0), (3, 1), (4, 4), (1, 3)),
    "parallelogram": ((0, 0), (3, 0), (4, 2), (1, 2)),
    "kite": ((0, 0), (1, 3), (0, 4), (-1, 3)),
    "trapezium": ((0, 0), (4, 0), (3, 2), (1, 2)),
    "hexagon": ((0, 0), (2, 0), (3, 2), (2, 4), (0, 4), (-1, 2)),
    "windmill": ((1, 0), (1, 2), (0, 1), (-2, 1), (-1, 0), (-1, -2), (0, -1), (2, -1)),
    "flag": ((0, 0), (1, 0), (1, 2), (4, 2), (0, 4)),
    "isosceles-trapezium": ((0, 0), (6, 0), (4, 3), (2, 3)),
    "isosceles-triangle": ((0, 0), (4, 0), (2, 5)),
    "right-triangle": ((0, 0), (6, 0), (0, 4)),
}
#: A question draws four of them larger. Hand-ins hold the corners, so none of these may change.
QUESTION_SHAPES = SHAPES | {
    "rectangle": ((0, 0), (6, 0), (6, 4), (0, 4)),
    "rhombus": ((0, 2), (3, 0), (6, 2), (3, 4)),
    "parallelogram": ((0, 0), (5, 0), (7, 3), (2, 3)),
    "kite": ((2, 0), (4, 4), (2, 6), (0, 4)),
}


def regular_shape(name: object) -> Figure | None:
    """The polygon of a name such as "regular-7" or "régulier-7", with a corner above the origin."""
    sides = regular_sides(name)
    return None if sides is None else regular_polygon(sides, corner=(0, REGULAR_RADIUS))


def regular_sides(name: object) -> int | None:
    text = folded(name).strip() if isinstance(name, str) else ""
    found = re.fullmatch(r"(?:regular|regulier)[-_ ]?([0-9]{1,9})", text)
    return int(found[1]) if found else None
