from hypothesis import given
from hypothesis import strategies as st

from mathgames.geometry.cells import outlines, parts, rectangle

regions = st.frozensets(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1)


@given(regions)
def test_the_outlines_enclose_exactly_the_area(cells):
    sides = [zip(loop, loop[1:] + loop[:1], strict=True) for loop in outlines(cells)]
    assert sum(x * v - y * u for loop in sides for (x, y), (u, v) in loop) == 2 * len(cells)


def test_a_ring_has_two_outlines_and_one_part():
    ring = rectangle(3, 3) - {(1, 1)}
    assert [len(loop) for loop in outlines(ring)] == [4, 4]
    assert list(parts(ring)) == [ring]


def test_squares_that_meet_at_a_corner_are_apart():
    assert len(list(parts(frozenset({(0, 0), (1, 1)})))) == 2
