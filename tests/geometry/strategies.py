from fractions import Fraction
from functools import reduce
from operator import matmul

from hypothesis import strategies as st

from mathgames.geometry import Line, Point, reflection, rotation, translation
from mathgames.geometry.numbers import height

# All that st.fractions(-9, 9, max_denominator=4) can give, without a new strategy for each draw.
_fractions = {Fraction(top, below) for below in range(1, 5) for top in range(-36, 37)}
numbers = st.sampled_from(sorted((one for one in sorted(_fractions) if abs(one) <= 9), key=height))
points = st.builds(Point, numbers, numbers)
lines = st.lists(points, min_size=2, max_size=2, unique=True).map(lambda ends: Line(*ends))
simple_moves = st.one_of(
    st.builds(translation, points),
    st.builds(rotation, points, st.sampled_from([90, 180, 270])),
    st.builds(reflection, lines),
)
isometries = st.lists(simple_moves, min_size=1, max_size=3).map(lambda all_: reduce(matmul, all_))
