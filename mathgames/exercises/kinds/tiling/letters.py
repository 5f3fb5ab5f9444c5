"""Choosing the points that get a letter, where the teacher names none."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from random import Random

from mathgames.drawing.path import spot, unit_vector
from mathgames.exercises.kinds.tiling.patch import CORNER, Patch
from mathgames.exercises.kinds.tiling.problem import moves_asked
from mathgames.geometry import Isometry, Point
from mathgames.plane.diagram import Diagram

#: Without I and O, which would pass for numbers among the tiles'.
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_MOST_USEFUL, _LEAST_IN_ALL, _LEAST_IDLE = 12, 8, 3
_GAP = 1.1  # between two points, for a finger and for their letters
_NEAREST = 6  # of the nodes of an axis

Points = tuple[Point, ...]


def ways_to_name(patch: Patch, move: Isometry, start: int) -> Iterator[Points]:
    """Each set of nodes that tells a move of a tile, the plainest first."""
    tile, axis = patch.tiles[start], move.axis
    if move.centre:
        if move.centre in patch.nodes:
            yield (move.centre,)
    elif not axis:
        yield from ((corner, move(corner)) for corner in tile.corners)
    elif not move.vector:
        foot, way = spot(axis.foot(tile.centre)), unit_vector(spot(axis.direction))
        along = {node: (at - foot) / way for node, at in patch.spots.items()}
        near = (node for node, at in along.items() if abs(at.imag) < 0.01 and node in axis)
        nodes = sorted(near, key=lambda node: (patch.nodes[node], round(abs(along[node]), 3)))
        pairs = combinations(nodes[:_NEAREST], 2)
        yield from (two for two in pairs if abs(along[two[0]] - along[two[1]]) > 1.9)


def can_be_named(patch: Patch, move: Isometry, start: int) -> bool:
    return any(ways_to_name(patch, move, start))


def are_apart(points: Iterable[Point]) -> bool:
    return all(abs(a - b) > _GAP for a, b in combinations(map(spot, set(points)), 2))


def points_for(patch: Patch, moves: Iterable[tuple[Isometry, int]]) -> Points:
    """Enough to name each move of a tile, and apart if they can be."""
    points = Points()
    for move, start in moves:
        ways = list(ways_to_name(patch, move, start))
        points += next((way for way in ways if are_apart(points + way)), ways[0])
    return points


def for_route(patch: Patch, stops: Sequence[int], kinds: Sequence[str]) -> Diagram:
    """Points for a key, for the other right moves while there is room, and some that help none."""
    legs = [
        [(x, start) for x in moves_asked(patch, start, end, kinds) if can_be_named(patch, x, start)]
        for start, end in pairwise(stops)
    ]
    points = set(points_for(patch, (leg[0] for leg in legs if leg)))
    for move, start in (one for leg in legs for one in leg[1:]):
        ways = (way for way in ways_to_name(patch, move, start) if _has_room(points, way))
        points.update(next(ways, ()) if len(points) < _MOST_USEFUL else ())
    count = max(_LEAST_IN_ALL, len(points) + _LEAST_IDLE)
    for node in _decoys(patch, stops, {CORNER, *(patch.nodes[point] for point in points)}):
        if len(points) < count and _has_room(points, (node,)):
            points.add(node)
    return lettered(points)


def lettered(points: Iterable[Point]) -> Diagram:
    """In reading order, which tells nothing of what they are for."""
    ordered = sorted(set(points), key=lambda point: (-point.y, point.x))
    return Diagram(tuple(zip(_LETTERS, ordered, strict=False)))


def _has_room(points: set[Point], others: Points) -> bool:
    return all(are_apart((point, other)) for other in others for point in points)


def _decoys(patch: Patch, stops: Sequence[int], sorts: set[int]) -> list[Point]:
    """Nodes that look like the useful ones, roughly the nearest to the route first."""
    lots, centres = Random(str(list(stops))), [spot(patch.tiles[stop].centre) for stop in stops]
    between = [(start + end) / 2 for start, end in pairwise(centres)]

    def remoteness(node: Point) -> float:
        return min(abs(patch.spots[node] - at) for at in between) + 4 * lots.random()

    return sorted((node for node, sort in patch.nodes.items() if sort in sorts), key=remoteness)
