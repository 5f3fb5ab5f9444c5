"""The isometries that take a figure to itself."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from mathgames.geometry.figure import Figure
from mathgames.geometry.isometry import Isometry, translation
from mathgames.geometry.point import Point


@lru_cache(maxsize=64)
def own_symmetries(figure: Figure) -> frozenset[Isometry]:
    """Each of them takes the outline to itself, read from some corner and in some direction."""
    corners = _bends(figure.corners)
    found = set()
    for flips, loop in ((False, corners), (True, corners[::-1])):
        for images in _readings(loop):
            move = _carrying(corners, images, flips=flips)
            if move and all(move(one) == image for one, image in zip(corners, images, strict=True)):
                found.add(move)
    return frozenset(found)


def _bends(corners: Sequence[Point]) -> list[Point]:
    return [
        corner
        for index, corner in enumerate(corners)
        if (corner - corners[index - 1]).cross(corners[(index + 1) % len(corners)] - corner)
    ]


def _readings(loop: list[Point]) -> Iterator[list[Point]]:
    return (loop[start:] + loop[:start] for start in range(len(loop)))


def _carrying(corners: list[Point], images: list[Point], *, flips: bool) -> Isometry | None:
    """The move that lays the first side of one outline on that of another, if they are as long."""
    side, image = corners[1] - corners[0], images[1] - images[0]
    if side.dot(side) != image.dot(image):
        return None
    across = -image.turned() if flips else image.turned()
    east = (image * side.x - across * side.y) / side.dot(side)
    north = (image * side.y + across * side.x) / side.dot(side)
    return translation(images[0]) @ Isometry(east, north) @ translation(-corners[0])
