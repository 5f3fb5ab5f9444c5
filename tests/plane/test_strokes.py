"""Where strokes cross, against sympy.geometry; and how they are stored."""

from itertools import combinations_with_replacement
from random import Random

import pytest
import sympy

from mathgames.plane.strokes import Stroke, crossings, with_strokes, without_strokes

IN_SYMPY = {
    "line": sympy.Line,
    "ray": sympy.Ray,
    "segment": sympy.Segment,
    "circle": lambda centre, rim: sympy.Circle(centre, centre.distance(rim)),
}


def any_stroke(lots, sort):
    start = complex(lots.randint(-2, 2), lots.randint(-2, 2))
    return Stroke(sort, start, complex(lots.choice([-4, -3, 3, 4]), lots.randint(-3, 3)))


def in_sympy(stroke):
    ends = (stroke.start, stroke.start + stroke.arm)
    return IN_SYMPY[stroke.sort](*(sympy.Point(int(z.real), int(z.imag)) for z in ends))


def in_order(spots):
    return sorted((round(z.real, 5), round(z.imag, 5)) for z in spots)


@pytest.mark.parametrize("sorts", list(combinations_with_replacement(IN_SYMPY, 2)), ids=" ".join)
def test_strokes_cross_where_sympy_says(sorts):
    lots = Random(0)
    for _ in range(3):
        one, other = (any_stroke(lots, sort) for sort in sorts)
        found = in_sympy(one).intersection(in_sympy(other))
        points = (complex(*map(float, at)) for at in found if isinstance(at, sympy.Point))
        assert in_order(crossings(one, other)) == in_order(points)


def test_strokes_that_touch_have_one_crossing_and_like_ones_none():
    ring = Stroke("circle", 0, 2.0004)
    for other in (Stroke("line", 2, 1j), Stroke("circle", 5, 2.999), Stroke("circle", 1, 1)):
        assert crossings(ring, other) == pytest.approx([2], abs=0.01)
    assert crossings(ring, Stroke("circle", 0, 1)) == []
    assert crossings(Stroke("line", 0, 1 + 1j), Stroke("line", 1, -2 - 2j)) == []


def test_a_stored_stroke_is_true_to_a_twentieth_of_a_millimetre_across_the_paper():
    strokes = [Stroke(sort, 1 / 3 - 2j / 7, 19 - 5j / 3) for sort in ("line", "ray", "circle")]
    text, kept = without_strokes(with_strokes("A'(1; 2)", strokes))
    assert text == "A'(1; 2)"
    for stroke, back in zip(strokes, kept, strict=True):
        assert (back.sort, back.stored()) == (stroke.sort, back)
        assert back.gap(stroke.start + stroke.arm) < 0.005


@pytest.mark.parametrize("text", ["(3 | -2)", "A | L1,2", "A | P1,2 <b>", "A |" + " P1,2" * 61])
def test_any_other_text_has_no_strokes(text):
    assert without_strokes(text) == (text, ())
