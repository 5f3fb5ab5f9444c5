from collections import Counter
from random import Random

import pytest
import sympy

from mathgames import PentaVolume
from mathgames.drawing import palette
from mathgames.katamini.pieces import BOX, PIECES
from mathgames.katamini.volume.pictures import Layers
from mathgames.katamini.volume.solids import shapes, solids
from mathgames.play.screen import Drop, Press, Tap
from tests.support.monkey import rampage
from tests.support.pupil import after, note

pytestmark = pytest.mark.usefixtures("_unhurried_hints")


def start(name):
    return PentaVolume(name)._session.screen


def obey(screen):
    screen = after(screen, *[Press("hint")] * 4)
    if "Put away" in note(screen):
        return after(screen, Press("remove"))
    cubes = screen.hint.lay[1]
    screen = after(screen, *map(Press, screen.block.twists_towards(cubes)))
    cube = next(cube for cube in cubes if screen.landing(screen.block, cube) == cubes)
    return after(screen, Tap(",".join(map(str, cube))))


@pytest.mark.parametrize("solid", solids().values(), ids=solids())
def test_hints_alone_build_every_solid_from_a_random_start(solid):
    assert Counter(solid.pieces) <= Counter(BOX)
    assert solid.name.say("fr")
    screen, rng = start(solid.id), Random(1)
    for block in rng.sample(screen.build.blocks, 2):
        at = Layers(solid.cubes).middle(rng.choice(sorted(solid.cubes)))
        screen = after(screen, Drop(block.name, at))
    for _ in range(len(solid.pieces) + 4):
        screen = obey(screen) if screen.build.empty else screen
    assert sorted(cube for block in screen.build.blocks for cube in block.cubes) == sorted(
        solid.cubes
    )
    assert screen.build.done == {solid.id}


def test_there_are_boxes_and_at_least_8_solids_and_the_youngest_get_no_red_piece():
    assert sum(solid.name.key.startswith("solid.") for solid in solids().values()) >= 8
    assert palette.RED not in {piece.colour for piece in solids()["first-box"].pieces}


@pytest.mark.parametrize(
    ("code", "looks"),
    [("I1", 1), ("I4", 3), ("O4", 3), ("L3", 12), ("T4", 12), ("S4", 12), ("L4", 24)],
)
def test_pieces_lie_in_all_three_planes(code, looks):
    assert len(shapes(PIECES[code])) == looks


def test_a_flip_is_a_half_turn_in_space_and_a_reflection_from_above():
    screen = after(start("3x3x3"), Tap("L4"), Press("flip"))
    turn, from_above = (entry.move for entry in screen.view().panel)
    assert (turn.degrees, turn.matrix.det(), from_above.kind) == (180, 1, "reflection")
    assert turn.matrix[:2, :2] == from_above.linear
    assert "half-turn in space" in note(screen)


def test_a_piece_that_does_not_fit_says_why():
    assert "stick out" in note(after(start("3x3x3"), Tap("I4"), Tap("0,0,0")))
    assert "run into I1" in note(
        after(start("3x3x3"), Tap("I1"), Tap("1,0,0"), Tap("I3"), Tap("0,0,0"))
    )


def test_whatever_is_pressed_nothing_overlaps_and_the_matrices_are_true():
    for before, screen in rampage(start("3x3x2"), Random(4), 250):
        cubes = [cube for block in screen.build.blocks for cube in block.cubes]
        assert len(cubes) == len(set(cubes) & screen.build.solid.cubes)
        if screen.spin and not screen.hint.step:
            matrix = screen.view().panel[0].move.matrix
            assert {
                tuple(matrix * sympy.Matrix(cube)) for cube in before.block.shape
            } == screen.block.shape
