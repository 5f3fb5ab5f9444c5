"""Sets of cubes, and the 24 turns of space that keep their grid."""

from functools import lru_cache
from typing import Any, TypeAlias

from mathgames.geometry.space import SpaceMove

Cube: TypeAlias = tuple[int, int, int]
Cubes: TypeAlias = frozenset[Cube]


class Turn(SpaceMove):
    """One of the 24. The game turns many cubes, so it trusts them to be whole numbers."""

    rows: tuple[Cube, Cube, Cube]

    def __call__(self, vector: Any) -> Cube:
        ((a, b, c), (d, e, f), (g, h, i)), (x, y, z) = self.rows, vector
        return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z


NO_TURN = Turn()
ABOUT_X = Turn(((1, 0, 0), (0, 0, -1), (0, 1, 0)))
ABOUT_Y = Turn(((0, 0, 1), (0, 1, 0), (-1, 0, 0)))
ABOUT_Z = Turn(((0, -1, 0), (1, 0, 0), (0, 0, 1)))


def _all_turns() -> tuple[Turn, ...]:
    turns = [NO_TURN]
    for turn in turns:
        turns += [next_ for next_ in (ABOUT_X @ turn, ABOUT_Y @ turn) if next_ not in turns]
    return tuple(turns)


TURNS = _all_turns()


def carried(cubes: Cubes, vector: Cube) -> Cubes:
    dx, dy, dz = vector
    return frozenset((x + dx, y + dy, z + dz) for x, y, z in cubes)


def lowest_corner(cubes: Cubes) -> Cube:
    x, y, z = map(min, zip(*cubes, strict=True))
    return x, y, z


def in_corner(cubes: Cubes) -> Cubes:
    """The same shape, pushed against the three planes."""
    x, y, z = lowest_corner(cubes)
    return carried(cubes, (-x, -y, -z))


@lru_cache(maxsize=256)
def size(cubes: Cubes) -> Cube:
    x, y, z = (max(parts) - min(parts) + 1 for parts in zip(*cubes, strict=True))
    return x, y, z
