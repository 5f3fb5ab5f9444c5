from fractions import Fraction

import pytest

from mathgames.classroom.report import charts
from mathgames.classroom.report.findings import Column
from mathgames.drawing.marks import Label, Shape


def bars(scene):
    """The colour, the foot and the top of each, as read on the upright axis."""
    numbers = (one for one in scene.ground if isinstance(one, Label) and one.at.real < 0)
    unit = max(one.at.imag / one.text for one in numbers if isinstance(one.text, int) and one.text)
    for shape in (one for one in scene.ground if isinstance(one, Shape) and one.fill):
        heights = [spot.imag / unit for _, spots in shape.path.steps for spot in spots]
        yield shape.fill, pytest.approx(min(heights)), pytest.approx(max(heights))


def test_a_questions_bar_piles_up_its_pupils_in_the_colours_of_the_legend():
    columns = [Column(27, first=10, last=15, blank=2, waiting=0), Column(0, 0, 0, 0, 0)]
    legend = charts.legend(columns)
    piled = [("right", 0, 10), ("mended", 10, 15), ("missed", 15, 25), ("blank", 25, 27)]
    assert list(legend) == [state for state, *_ in piled]
    drawn = bars(charts.by_question(columns, (1, 2)))
    assert list(drawn) == [(legend[state], foot, top) for state, foot, top in piled]


def test_full_marks_are_in_the_last_band():
    counts = charts.bands([Fraction(0), Fraction(9, 10), Fraction(1)])
    assert counts == (1, *[0] * 8, 2)
    assert [top for *_, top in bars(charts.by_mark(counts, Fraction(20)))] == [1, 2]
