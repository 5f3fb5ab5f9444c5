"""The symmetries of regular polygons, and of figures of one's own."""

from random import Random

import pytest
import sympy

from mathgames import Exercise
from mathgames.exercises.kinds.symmetries.question import SymmetriesQuestion
from mathgames.exercises.question import Reveal
from mathgames.geometry import rotation
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap
from tests.support.kinds import keeps_the_contract, survives_a_monkey

ALL = ["axes", "centre", "order"]
HEXAGON = "O(0, 0) A(0, 4), regular ABCDEF centre O"
VOICE = Voice("en", "3e")


def asked(figure):
    return SymmetriesQuestion.from_keys({"figure": figure, "find": ALL})


@pytest.mark.parametrize("sides", [3, 4, 5, 7, 12])
def test_a_regular_polygon_is_answered_by_taps(sides):
    question = asked(f"régulier-{sides}")
    editor = question.pose("", VOICE)
    corners = [complex(*map(float, corner)) for corner in question.given.figure.corners]

    def is_axis(way):
        way = complex(*map(float, way))
        images = (way / way.conjugate() * one.conjugate() for one in corners)
        return all(min(abs(image - one) for one in corners) < 1e-9 for image in images)

    taps = [Tap(name) for name, way in editor.lines.items() if is_axis(way)]
    assert len(taps) == sides
    for gesture in (*taps, *[Tap("centre")] * (sides % 2 == 0), Press(f"order-{sides}")):
        assert editor.view(Reveal()).offers(gesture)
        editor = editor.react(gesture)
    assert question.mark(question.read(editor.draft, "fr"), VOICE).correct


@pytest.mark.parametrize(
    ("figure", "axes", "order"),
    [
        (f"{HEXAGON}, ACE, circle O radius 1", 3, 3),
        (f"{HEXAGON}, [AD]", 2, 2),
        ("A(0, 0) B(3, 0) C(0, 4) D(3, 4), [AB] [BD] [CD]", 1, 1),
        ("A(0, 0) B(3, 0) C(0, 4) D(3, 4), [AB] [AD] [CD]", 0, 2),
        ("A(0, 0) I(1, 0) B(3, 0) C(0, 4) D(3, 4), [AI] [IB] [CD]", 2, 2),
        ("A(0, 0) B(4, 0), circle A radius 1, circle B radius 2", 1, 1),
        ("A(0, 0) B(4, 0) C(4, 4) D(0, 4) E(1, 1), ABCD", 1, 1),
        ("(0, 0) (4, 0) (2, 2√3)", 3, 3),
    ],
)
def test_what_is_seen_of_a_figure_counts(figure, axes, order):
    question = asked(figure)
    assert (len(question.subject.axes), question.subject.order) == (axes, order)
    keeps_the_contract(question)
    survives_a_monkey(question, gestures=6)


@pytest.mark.parametrize("theme", SymmetriesQuestion.LATE_THEMES)
def test_drawn_ones_keep_the_contract(theme):
    for seed in range(3):
        question = SymmetriesQuestion.drawn(Random(seed), "3e", theme)
        keeps_the_contract(question, "3e")
        assert question.variant(Random(seed)).profile == question.profile


def test_axes_and_turns_may_be_computed():
    exercise = Exercise(kind="symmetries", figure="regular-3", find=["axes", "order"])
    axes = [sympy.Line((0, 0), one) for one in exercise.given.figure.to_sympy().vertices]
    turns = [rotation((0, 0), degrees) for degrees in (120, 240)]
    assert exercise.answer([*axes, *turns]).correct


def test_a_line_through_a_pentagon_is_not_said_to_halve_it():
    assert Exercise(kind="symmetries", figure="regular-5").answer("horizontal").mistake is None


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        ("regular-13", "at most 12"),
        ("O(0, 0), circle O radius 2", "too many symmetries"),
        ("A(0, 0) B(1, 2), (AB)", "no end"),
        ("A(0, 0) B(1, 2), [AC]", "no point"),
        ("A(0, 0) B(40, 2), [AB]", "16 squares"),
    ],
)
def test_a_faulty_figure_says_what_to_mend(figure, words):
    with pytest.raises(InputError, match=words):
        asked(figure)
