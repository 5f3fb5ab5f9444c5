from functools import reduce
from operator import matmul

from hypothesis import strategies as st

from mathgames.geometry import Line, Point, reflection, rotation, translation

numbers = st.fractions(-9, 9, max_denominator=4)
points = st.builds(Point, numbers, numbers)
lines = st.lists(points, min_size=2, max_size=2, unique=True).map(lambda ends: Line(*ends))
simple_moves = st.one_of(
    st.builds(translation, points),
    st.builds(rotation, points, st.sampled_from([90, 180, 270])),
    st.builds(reflection, lines),
)
isometries = st.lists(simple_moves, min_size=1, max_size=3).map(lambda all_: reduce(matmul, all_))
