"""The lab from Python, and from the plain values of a lesson file."""

import itertools
import subprocess
import sys
import tomllib

import pytest
import sympy
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure as Sheet

from mathgames import IllegalError, SymmetryLab, UnreadableError
from mathgames.drawing import palette
from mathgames.geometry import Figure, Line, glide_reflection, reflection, rotation, translation
from mathgames.katamini.pieces import PIECES
from tests.support.experiments import offered, opened

MIRROR, TURN = reflection(Line.vertical(1)), rotation((0, 0), 90)
SLANTED = reflection(Line((0, 1), (2, 2)))


@pytest.mark.parametrize(
    "move",
    [
        MIRROR,
        SLANTED,
        SLANTED @ MIRROR,
        translation((0, 0)),
        translation((30, -2)),
        glide_reflection(Line((0, 0), (1, 3)), (1, 3)),
    ],
)
def test_an_isometry_goes_in_and_comes_out_as_itself_or_as_sympy(move):
    lab = SymmetryLab()
    for given in (move, move.matrix, move.matrix.tolist(), move.rule("en")):
        lab.isometry = TURN
        lab.isometry = given
        assert (lab.isometry, lab.matrix, lab.image) == (move, move.matrix, move(lab.figure))


@pytest.mark.parametrize(
    "moves",
    [
        [MIRROR, TURN],
        [MIRROR.matrix, TURN.matrix],
        iter([MIRROR, TURN]),
        ["x = 1", [[0, -1], [1, 0]]],
        [MIRROR.matrix.tolist(), "rotation 90 (0, 0)"],
        "axis x = 1 then rotation 90 (0, 0)",
    ],
)
def test_moves_are_made_in_the_order_given(moves):
    lab = SymmetryLab(moves=moves)
    assert (lab.moves, lab.matrix) == ((MIRROR, TURN), TURN.matrix * MIRROR.matrix)


def test_a_matrix_that_is_no_isometry_can_be_set():
    lab = SymmetryLab("L4")
    lab.matrix = sympy.Matrix([[2, 1], [0, sympy.Rational(3, 2)]])
    assert (lab.isometry, lab.moves, lab.image.area) == (None, (), 12)


def test_a_figure_is_a_name_a_piece_or_corners():
    triangle = Figure((0, 0), (2, 0), (0, 0.5))
    forms = (
        triangle,
        "(0, 0) (2, 0) (0, 1/2)",
        [[0, 0], [2, 0], [0, "1/2"]],
        ["0, 0", "2, 0", "0, 0.5"],
    )
    assert all(SymmetryLab(form).figure == triangle for form in forms)
    assert SymmetryLab(PIECES["X5"]).figure == SymmetryLab("x5").figure
    assert [move.kind for move in SymmetryLab("kite").symmetries] == ["identity", "reflection"]


def test_every_option_can_come_from_toml():
    options = tomllib.loads("""
        figure = [[0, 0], [3, 0], [1, 2.5]]
        moves = ["axis y = x", "vector (2, 0)"]
        matrix = [["3/5", "-4/5"], ["4/5", "3/5"]]
        activity = "chain"
        activities = ["chain", "matrix"]
        construction = true
        level = "4e"
    """)
    screen = opened(**options)
    assert (screen.state.opened, screen.construction, len(screen.state.chain.tools)) == (
        "chain",
        True,
        2,
    )
    assert screen.state.matrix.move.kind == "rotation"
    assert {name for name in offered(screen) if name.startswith(("open", "more"))} == {
        "open.chain",
        "open.matrix",
    }


def test_one_activity_has_no_tabs_and_a_chain_may_start_short():
    assert not any(name.startswith("open") for name in offered(opened(activities="axes")))
    assert opened(activity="chain", moves="x = 1").state.chain.steps == (MIRROR,)
    assert opened(moves=[]).state.chain.steps == ()


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"figure": "dragon"}, UnreadableError, "carp, triangle"),
        ({"figure": 3}, UnreadableError, "is not a figure"),
        ({"figure": {"x": 1}}, UnreadableError, "is not a figure"),
        ({"figure": [[0, 0], [1, 2, 3], [4, 0]]}, UnreadableError, "is not a point"),
        ({"figure": "(0, 0) (2, 2) (2, 0) (0, 3)"}, IllegalError, "sides cross"),
        ({"figure": "(0, 0) (99, 0) (0, 1)"}, IllegalError, "between −50 and 50"),
        ({"figure": zip(itertools.count(), itertools.count())}, IllegalError, "3 to 100 corners"),
        ({"moves": True}, UnreadableError, "is not a move"),
        ({"moves": [[2, 0], [0, 1]]}, IllegalError, "Give it as a matrix"),
        ({"moves": "homothety (0, 0) ratio 500"}, IllegalError, "between 1/100 and 100"),
        ({"moves": "rotation 40° centre Z"}, UnreadableError, "A, B, C"),
        ({"moves": "x = 1", "paper": "triangular"}, IllegalError, "by the figure’s names"),
        ({"paper": "lined"}, UnreadableError, "squared, triangular, plain"),
        ({"of": "ABC"}, IllegalError, "figure of your own"),
        ({"figure": "regular-25"}, IllegalError, "24"),
        ({"figure": "O(0, 0), circle O 2", "activity": "axes"}, IllegalError, "too few points"),
        ({"moves": itertools.repeat(TURN)}, IllegalError, "at most 3 moves"),
        ({"moves": "x = 400"}, IllegalError, "too far away"),
        ({"moves": translation((10**5000, 0))}, UnreadableError, "digits"),
        ({"matrix": [1, 2]}, UnreadableError, "2×2"),
        ({"activity": "spin"}, UnreadableError, "move, axes, chain"),
        ({"activities": []}, UnreadableError, "move, axes, chain"),
        ({"construction": "false"}, UnreadableError, "true or false"),
    ],
)
def test_a_bad_option_is_refused_in_a_sentence(options, error, words):
    with pytest.raises(error, match=words):
        SymmetryLab(**options)


def test_a_refused_value_leaves_the_lab_as_it_was_and_speaks_its_language():
    lab = SymmetryLab(moves=MIRROR, lang="fr")
    with pytest.raises(IllegalError, match="trop loin"):
        lab.matrix = 99 * sympy.eye(2)
    assert lab.isometry == MIRROR


def test_plot_paints_the_figure_and_its_image_on_the_given_axes():
    canvas = FigureCanvasAgg(Sheet())
    ax = canvas.figure.add_subplot()
    assert SymmetryLab("(-6, 1) (-1, 1) (-6, 6)", "centre (0, 0)").plot(ax=ax) is ax
    canvas.draw()

    def colour(x, y):
        across, up = map(int, ax.transData.transform((x, y)))
        return [
            canvas.buffer_rgba()[canvas.get_width_height()[1] - up, across, i] for i in range(3)
        ]

    (red, _, blue), (image_red, _, image_blue) = colour(-4.5, 2.5), colour(4.5, -2.5)
    assert (red > blue + 80, image_blue > image_red + 20) == (True, True)
    assert colour(4.5, 2.5) == list(bytes.fromhex(palette.WHITE[1:]))


def test_making_a_lab_loads_nothing_heavy():
    code = (
        "import sys, mathgames; mathgames.SymmetryLab('L5', 'x = 1 then y = x')._repr_svg_();"
        "mathgames.SymmetryLab('regular-5', 'rotation 40° centre A')._repr_svg_();"
        "print({'sympy', 'numpy', 'matplotlib', 'ipycanvas'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
