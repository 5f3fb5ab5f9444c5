from fractions import Fraction

import pytest
import sympy
from hypothesis import assume, given
from hypothesis import strategies as st

from mathgames import SymmetryLab
from mathgames.geometry import Point, rotation
from mathgames.geometry.affine import Affine, Isometry
from mathgames.lab.matrix import remarks
from mathgames.play.screen import Type
from tests.support.experiments import drag, is_drawn, opened, panel, press
from tests.support.pupil import after, note

entries = st.sampled_from(
    [Fraction(n, d) for n, d in ((0, 1), (1, 1), (2, 1), (1, 2), (3, 5), (4, 5))]
)
signed = st.builds(lambda size, sign: size * sign, entries, st.sampled_from([1, -1]))


def texts(screen):
    return [[field.text for field in row] for row in screen.view().forms[0].rows]


@given(signed, signed, signed, signed)
def test_what_a_matrix_keeps_agrees_with_sympy_and_each_loss_has_a_true_witness(a, b, c, d):
    assume(a * d != b * c)
    move, matrix = Affine.from_matrix([[a, b], [c, d]]), sympy.Matrix([[a, b], [c, d]])
    gram = matrix.T * matrix
    assert isinstance(move, Isometry) == (gram == sympy.eye(2))
    assert move.keeps_angles == (gram == gram[0, 0] * sympy.eye(2))
    assert move.keeps_areas == (abs(matrix.det()) == 1)
    for remark in remarks(move):
        values = dict(remark.values)
        if remark.key == "lab.loses.lengths":
            vector = sympy.Matrix(list(values["vector"]))
            assert (matrix * vector).norm() != vector.norm()
        if remark.key == "lab.loses.angles":
            one, other = (sympy.Matrix(list(values[name])) for name in ("first", "second"))
            assert one.dot(other) == 0 != (matrix * one).dot(matrix * other)


def test_a_typed_shear_is_drawn_and_its_losses_are_told():
    screen = after(opened("(0, 0) (2, 0) (0, 3)", matrix=[[1, 0], [0, 1]]), Type("entry.1.2", "1"))
    assert is_drawn(screen, 0, 2, 3 + 3j)
    assert note(screen) == "Not an isometry: it keeps areas, but not lengths or angles."
    assert "the vector (0, 1) has length 1, and its image √2" in panel(screen)
    assert "becomes 45°" in panel(screen)


def test_an_enlargement_keeps_angles_and_is_brought_into_sight():
    screen = after(opened(matrix="[1 0; 0 1]"), Type("entry.1.1", "3"), Type("entry.2.2", "3"))
    assert "Angles are kept" in panel(screen)
    assert "Areas are multiplied by 9" in panel(screen)
    assert screen.view().scene.extent.top > 15


def test_a_singular_matrix_flattens_the_figure_and_says_onto_what():
    line = after(opened("(0, 0) (2, 0) (0, 3)", matrix="[1 0; 0 1]"), Type("entry.2.2", "0"))
    assert is_drawn(line, 0, 2, 0)
    assert "Orthogonal projection onto the line y = 0" in panel(line)
    flat = after(line, Type("entry.1.1", "0"))
    assert ("determinant 0" in note(flat), "Every point goes to (0, 0)" in panel(flat)) == (
        True,
        True,
    )
    assert SymmetryLab(matrix=[[1, 2], [2, 4]]).image is None
    turned = after(flat, Type("entry.1.2", "-1"), Type("entry.2.1", "1"))
    assert turned.state.matrix.move == rotation((0, 0), 90)
    assert "Quarter turn anticlockwise" in panel(turned)


def test_entries_may_be_surds():
    screen = after(opened(matrix="[1/2 -1; √3/2 1/2]"), Type("entry.1.2", "-sqrt(3)/2"))
    assert screen.state.matrix.move == rotation((0, 0), 60)
    assert "Rotation by 60° anticlockwise" in panel(screen)


@pytest.mark.parametrize("text", ["", "-", "1/0", "x", "__import__('os')", "9" * 400, "51"])
def test_an_entry_that_cannot_be_used_stays_in_its_field(text):
    start = opened(activity="matrix")
    screen = after(start, Type("entry.1.3", text), press("apply"))
    assert (screen.view().note.tone, screen.state, texts(screen)[0][2]) == (
        "bad",
        start.state,
        text,
    )


def test_dragging_a_column_rewrites_the_fields():
    start = opened(matrix="[1 0; 0 1]", lang="fr")
    screen = after(start, drag("column.origin", 2, -1), drag("column.east", 3.6, 0.1))
    assert texts(screen) == [["1,5", "0", "2"], ["1", "1", "−1"]]
    assert after(screen, Type("entry.1.1", "0,5")).state.matrix.move.east == Point(0.5, 1)
    assert "déterminant" in note(after(screen, drag("column.east", 2, -1)), "fr")
