"""The tilings themselves, against brute force and sympy."""

from itertools import combinations
from random import Random

import pytest
import sympy

from mathgames.exercises.kinds.tiling.patch import patch_of
from mathgames.exercises.kinds.tiling.patterns import SHAPES
from mathgames.katamini.pieces import PIECES
from mathgames.workbook.edition import fingerprint
from tests.support.tilings import holds, in_floats, is_zero, mean, seen, tiling

MOTIFS = [("square", "flipped"), ("triangle", "flipped"), *((one, "turned") for one in SHAPES)]


@pytest.mark.parametrize("shape", [*SHAPES, *PIECES])
def test_tiles_neither_overlap_nor_leave_a_gap(shape):
    tiles, lots = seen(patch_of(shape, (8, 5))).tiles, Random(0)
    middle = mean([mean(tile) for tile in tiles.values()])
    for reach, least in ((2.5, 1), (9, 0)):
        for _ in range(40):
            point = middle + reach * complex(lots.uniform(-1, 1), lots.uniform(-1, 1))
            assert least <= sum(holds(tile, point) for tile in tiles.values()) <= 1
    assert list(tiles) == list(range(1, len(tiles) + 1))


@pytest.mark.parametrize(
    ("shape", "motif"), [*MOTIFS, *((one, "") for one in (*SHAPES, "L4", "T4", "X5"))]
)
def test_every_move_between_two_tiles_is_found(shape, motif):
    patch = patch_of(shape, None, motif)
    for start, end in Random(0).sample(list(combinations(patch.tiles, 2)), 12):
        found = list(map(in_floats, patch.moves_between(start, end)))
        tried = list(seen(patch).fitting(start, end))
        assert len(found) == len(tried) > 0
        for a, b, flips in tried:
            assert any(x.flips == flips and is_zero(x.a - a) and is_zero(x.b - b) for x in found)


def in_sympy(point):
    return sympy.Point(*map(sympy.sympify, point))


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        (
            {"tiles": "triangle", "figure": "A = 3 11 13, B = 23 31 33", "of": 20, "axis": "(AB)"},
            lambda point, a, b: point.reflect(sympy.Line(a, b)),
        ),
        (
            {"tiles": "rhombus", "figure": "A = 14 19 20", "of": 21, "centre": "A", "angle": 120},
            lambda point, a: point.rotate(2 * sympy.pi / 3, a),
        ),
        (
            {"tiles": "hexagon", "figure": "A = 17", "of": 9, "centre": "A", "angle": -60},
            lambda point, a: point.rotate(-sympy.pi / 3, a),
        ),
        (
            {"tiles": "hexagon", "figure": "A = 2, B = 17", "of": 9, "vector": "AB"},
            lambda point, a, b: point + b - a,
        ),
    ],
)
def test_a_key_is_the_tile_that_sympy_finds(keys, move):
    question = tiling(**keys)
    tiles, points = question.problem.patch.tiles, question.problem.figure.names
    start, end = (map(in_sympy, tiles[n].corners) for n in (keys["of"], int(question.key)))
    assert {move(corner, *map(in_sympy, points)) for corner in start} == set(end)


def test_no_tile_changes_its_number_or_its_motif():
    """Hand-ins cite tiles by their numbers."""
    patches = [patch_of(shape, None, "turned") for shape in (*SHAPES, *PIECES)]
    patches += (patch_of(shape, None, motif) for shape, motif in MOTIFS[:2])
    flags = [
        [round(100 * part) for at in flag[:3] for part in (at.real + 1e-3, at.imag + 1e-3)]
        for patch in patches
        for flag in seen(patch).flags.values()
    ]
    assert fingerprint(flags) == "f449884e045b1aa3"
