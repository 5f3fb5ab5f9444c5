"""Moves that need surds or change lengths: keys state them, and each kind poses them."""

from random import Random

import pytest
import sympy

from mathgames import Exercise
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.question import Reveal
from mathgames.geometry import (
    Affine,
    Line,
    Point,
    homothety,
    reflection,
    rotation,
    similarity,
    sqrt,
)
from mathgames.language.catalogue import say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.notation import read_line, write_line
from mathgames.plane.moves import MOVE_READERS, stated_moves

TRIANGLE = "(1, 1) (4, 1) (2, 3)"
STATED = [
    ({"centre": "(1, 2)", "angle": 72}, rotation((1, 2), 72)),
    ({"angle": 360 / 7}, rotation((0, 0), 2 * sympy.pi / 7)),
    ({"axis": "y = √3x"}, reflection(Line.at_angle((0, 0), 60))),
    ({"centre": "(1, 1)", "ratio": -2}, homothety((1, 1), -2)),
    ({"ratio": "1/2"}, homothety((0, 0), 0.5)),
    ({"centre": (1, 1), "ratio": sympy.sqrt(2), "angle": "45°"}, similarity((1, 1), sqrt(2), 45)),
    ({"move": "[1 2; 0 1]"}, Affine.from_matrix([[1, 2], [0, 1]])),
    ({"move": [[1, 0], [0, 0]]}, Affine.from_matrix([[1, 0], [0, 0]])),
]


@pytest.mark.parametrize(("keys", "move"), STATED)
def test_keys_state_them(keys, move):
    assert stated_moves({key: MOVE_READERS[key](value) for key, value in keys.items()}) == (move,)


@pytest.mark.parametrize("key", ["ratio", "rapport"])
def test_a_ratio_of_zero(key):
    with pytest.raises(InputError, match="ratio cannot be 0"):
        Exercise(kind="image", of="(3, 2)", centre="(1, 1)", **{key: 0})


@pytest.mark.parametrize(("keys", "move"), STATED)
def test_a_matrix_is_asked_for_of_each(keys, move):
    assert Exercise(kind="matrix", **keys).answer(move).correct


@pytest.mark.parametrize(("keys", "move"), STATED)
def test_each_is_identified_from_its_figures_or_its_matrix(keys, move):
    given = {"of": TRIANGLE, **keys} if move.keeps_angles else {"matrix": move}
    assert Exercise(kind="identify", **given).answer(move).correct
    assert Exercise(kind="identify", of=TRIANGLE, angle=90).answer(move).correct is False


@pytest.mark.parametrize(("keys", "move"), STATED)
def test_an_image_is_asked_for_under_each(keys, move):
    assert Exercise(kind="image", of=TRIANGLE, **keys).answer(move).correct


def test_a_check_of_ones_own_is_given_surds():
    def is_root(number):
        return number == sympy.sqrt(3) / 2

    exercise = Exercise(kind="own", text="cos 30°?", reads="number", check=is_root)
    answers = ("racine(3)/2", sympy.cos(sympy.pi / 6), "0.866")
    assert [exercise.answer(one).correct for one in answers] == [True, True, False]


def test_a_root_is_not_taken_for_the_number_under_it():
    exercise = Exercise(kind="number", text="How long?", answer=3)
    assert not any(exercise.answer(one).correct for one in ("√3", "sqrt(3)", "cos(3°)", sqrt(3)))


@pytest.mark.parametrize(("centre", "name"), [("K(2, 2)", "K"), ("(2, 2)", "O")])
def test_a_centre_has_no_coordinates_on_paper_that_has_none(centre, name):
    exercise = Exercise("image", of="(5, 3)", centre=centre, ratio=3, coordinates=False, lang="en")
    assert f"with centre {name} and" in say(exercise._session.view.heading, "en")


HEXAGON = {"figure": "O(0, 0) A(3, 0), regular ABCDEF centre O", "paper": "plain", "of": "A"}
LONG_TURNS = [
    ("matrix", {"angle": 210}, "210° anticlockwise"),
    ("image", {"of": "(4, 1)", "centre": "K(1, 1)", "angle": -200}, "200° clockwise"),
    ("image", {"of": "(4, 1)", "move": "rotation 240° clockwise about O"}, "240° clockwise"),
    ("image", {**HEXAGON, "centre": "O", "angle": 210}, "210° anticlockwise"),
    ("matrix", {"angle": -150, "ratio": 2}, "150° clockwise"),
    ("matrix", {"move": "similarity 210° about O ratio 2"}, "210° anticlockwise"),
    ("image", {"of": "(2, 1)", "centre": "K(1, 1)", "ratio": 2, "angle": -210}, "210° clockwise"),
    ("image", {**HEXAGON, "centre": "O", "ratio": 2, "angle": 240}, "240° anticlockwise"),
    ("image", {**HEXAGON, "move": "rotation 300° about O", "name": True}, "300° anticlockwise"),
    ("measure", {"of": "[AB]", "value": 3, "centre": "O", "angle": 210}, "210° anticlockwise"),
    (
        "tiling",
        {"tiles": "triangle", "figure": "A = 13 23 21", "of": 13, "centre": "A", "angle": 240},
        "240° anticlockwise",
    ),
]


@pytest.mark.parametrize(("kind", "keys", "told"), LONG_TURNS)
def test_an_angle_past_a_half_turn_is_told_as_it_was_written(kind, keys, told):
    question, voice = kind_named(kind).from_keys(keys), Voice("en", "lycee")
    for one in (question, question.from_keys(question.posed), question.from_keys(question.public)):
        assert told in say(one.prompt(voice), "en")
        assert one.mark(question.key, voice).credit == 1
    variant = question.variant(Random(1))
    for one in (variant, question.recall(variant.posed)):
        assert told[:4] in say(one.prompt(voice), "en")


@pytest.mark.parametrize("move", ["rotation 20° about O", "rotation 20° about O then x-axis"])
@pytest.mark.parametrize("find", ["image", "pre-image"])
def test_a_rounded_turn_is_explained_with_cosines_only_at_the_lycee(move, find):
    question = kind_named("image").from_keys(
        {"of": "(4, 1)", "move": move, "round": 1, "find": find}
    )
    for level in ("3e", "lycee"):
        voice = Voice("fr", level)
        texts = (question.solution(voice), *question.hints(voice))
        assert any("cos(" in say(text, "fr") for text in texts) == (level == "lycee")
        panel = question.pose(question.key, voice).view(Reveal(solution=True)).panel
        assert all(entry.has_rule == (level == "lycee") for entry in panel)


def test_the_short_way_round_is_told_with_it_and_three_quarters_stay_a_quarter():
    turn = Exercise("image", of="(2, 0)", angle=210, lang="en")
    same = "Turning 210° anticlockwise is the same as turning 150° clockwise."
    assert same in turn.answer(rotation((0, 0), 150)((2, 0))).message
    assert turn.answer(rotation((0, 0), -150)((2, 0))).correct
    quarter = kind_named("image").from_keys({"of": "(2, 0)", "angle": 270})
    assert quarter.posed["move"] == "rotation -90 (0; 0)"


def test_half_a_degree_is_written_in_degrees_and_read_back():
    axis = Line(Point(0, 0), Point.towards(143) + Point(1, 0))
    assert "tan(71,5°)" in axis.say("fr")
    assert read_line(axis.say("fr"), "fr") == read_line(write_line(axis)) == axis


AREA = {"of": "ABC", "value": 5, "unit": "cm", "centre": "O", "ratio": -4}
ROUTE = {"tiles": "square", "figure": "A = 1 2 8 9, B = 8 9 15 16", "of": 1, "to": 2}


@pytest.mark.parametrize(
    ("kind", "keys", "typed"),
    [
        ("measure", AREA, "5*4²=80cm2"),
        ("measure", AREA, "5 cm² x (-4)² = 80 cm²"),
        ("measure", {"of": "[AB]", "value": 2, "to": 6}, "x3"),
        ("image", {**HEXAGON, "centre": "O", "angle": 60, "name": True}, "le point b"),
        ("tiling", ROUTE, "symetrie d'axe (ab)"),
        ("tiling", ROUTE, "rotation de centre a de 90° sens horaire"),
    ],
)
def test_answers_are_read_as_pupils_type_them(kind, keys, typed):
    assert Exercise(kind, lang="fr", **keys).answer(typed).correct


def test_a_fault_in_a_figure_is_not_blamed_on_the_keys_that_cite_it():
    with pytest.raises(InputError) as refusal:
        Exercise("image", figure="A(0, 0) B(0, 0) C(1, 1)", of="C", axis="(AB)")
    assert len(refusal.value.faults) == 1
