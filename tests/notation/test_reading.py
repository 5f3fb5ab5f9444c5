# ruff: noqa: RUF001  (look-alike signs are what people type)
import json
from fractions import Fraction
from pathlib import Path

import pytest
import sympy

from mathgames import exercises, notation
from mathgames.geometry import Line, Point, glide_reflection, reflection, rotation, translation
from mathgames.geometry.moves import IDENTITY
from mathgames.language.errors import AmbiguousError, IllegalError, InputError, UnreadableError
from mathgames.notation.vocabulary import in_digits

TYPED = (Path(__file__).parents[1] / "data" / "typed.jsonl").read_text("utf-8").splitlines()
LANGS = ("en", "fr", None)
HALF = Fraction(1, 2)


@pytest.mark.parametrize("case", list(map(json.loads, TYPED)), ids=str)
def test_the_reference_cases(case):
    read = {"point": exercises.read_point, "matrix": exercises.read_matrix}[case["read"]]
    if case["value"] is None:
        with pytest.raises(InputError):
            read(case["text"], lang=case["lang"])
    elif case["read"] == "point":
        found = read(case["text"], lang=case["lang"])
        assert found == tuple(map(sympy.Rational, case["value"]))
        assert all(isinstance(number, sympy.Rational) for number in found)
    else:
        rows = [list(map(sympy.Rational, row)) for row in case["value"]]
        assert read(case["text"], lang=case["lang"]) == sympy.Matrix(rows)


NUMBERS = [
    (3 * HALF, ["1.5", "1,5", "3/2", "3 / 2", "1½", "1 ½", "1 1/2", "+1,50", "x = 1.5", "15e-1"]),
    (-HALF, ["-.5", "− 0,5", "–½", "1/-2", "(-1/2)", r"$-\frac{1}{2}$", "-0.5."]),
    (1234567, ["1 234 567", "1\u202f234\u202f567", "1,234,567", "１２３４５６７"]),
]
POINTS = [
    ((3, -2), ["3 -2", "[3, -2]", "{3; -2}", "A′ = (3 ; − 2)", "M(3/1|-2)", "y = -2 et x = 3"]),
    ((3, -2), ["(x=3; y=-2)", "((3); (-2))", "Point(3, -2)", " (3,-2). ", "a' : 3 ; -2", "3\n-2"]),
    ((3 * HALF, 4), ["(1,5;4)", "(1.5,4)", "(1½, 4)", "(1 1/2, 4)", "x = 1,5, y = 4"]),
    ((3, -2), ["(3; -2", "3, -2)", "3 et -2", "(3, -2,)", "(3, -2) ;"]),
    ((0, 0), ["O", "the origin", "l’origine"]),
]
LINES = [
    (Line.vertical(1), ["x = 1", "X=1", "1 = x", "2x - 2 = 0", "(1, 0) (1, 5)", "(d) : x = 1"]),
    (Line.vertical(1), ["the line x = 1", "la droite d’équation x = 1", "A(1;0) et B(1;2)"]),
    (Line((0, 2), (2, 0)), ["y = -x + 2", "y = 2 − x", "x + y = 2", "y=-(x-2)", "y = -1*x + 2"]),
    (Line((0, 0), (2, 1)), ["y = x/2", "y = 0,5x", "y = ½x", "y = (1/2)x", "y = 1/2 x", "2y = x"]),
    (Line.horizontal(0), ["x-axis", "the x axis", "l'axe des abscisses", "(Ox)", "axe des x"]),
    (Line.vertical(0), ["y-axis", "axe des ordonnées", "Oy"]),
    (Line((0, 0), (1, 1)), ["y = x", "la première bissectrice"]),
]
MATRICES = [
    (((0, -1), (1, 0)), ["[[0,-1],[1,0]]", "(0 ; -1) (1 ; 0)", "0,-1;1,0", "0\t-1\r\n1\t0\r\n"]),
    (((0, -1), (1, 0)), ["Matrix([[0, -1], [1, 0]])", "M = (0 -1 | 1 0)", "{{0,-1},{1,0}}"]),
    (((0, -1), (1, 0)), [r"\begin{pmatrix}0 & -1\\1 & 0\end{pmatrix}", "[[ 0 -1]\n [ 1  0]]"]),
    (((1, 0, 2), (0, 1, 3), (0, 0, 1)), ["[[1,0,2],[0,1,3],[0,0,1]]", "1 0 2; 0 1 3; 0 0 1"]),
    (((0, -1), (1, 0)), ["0 −1 / 1 0"]),
    (((1, 0, 2), (0, 1, 3)), ["[1 0 2; 0 1 3]"]),
]
MIRROR = reflection(Line.vertical(1))
MOVES = [
    (MIRROR, ["axis x = 1", "x = 1", "Symétrie d’axe x = 1", "reflect across the line x=1"]),
    (MIRROR, ["(x,y)->(2-x,y)", "(2 − x ; y)", "x' = 2 - x, y' = y", "[-1 0 2; 0 1 0; 0 0 1]"]),
    (MIRROR, ["axis (1, 0) (1, 1)", "y-axis then vector (2, 0)", "M(x ; y) → M’(2 − x ; y)"]),
    (reflection(Line.horizontal(0)), ["axis x-axis", "reflection in the x-axis", "[1 0; 0 -1]"]),
    (reflection(Line.horizontal(0)), ["symétrie par rapport à l’axe des abscisses", "axe (Ox)"]),
    (rotation((1, 2), 180), ["centre (1, 2)", "center(1,2)", "symétrie de centre I(1 ; 2)"]),
    (rotation((1, 2), 180), ["rotation 180° about (1, 2)", "half turn 1;2", "rotation π (1, 2)"]),
    (rotation((0, 0), 180), ["symétrie par rapport à l’origine", "point reflection in O"]),
    (rotation((1, 2), 180), ["symétrie par rapport à (1;2)", "reflection in the point A(1, 2)"]),
    (rotation((0, 0), -90), ["90° clockwise about the origin"]),
    (rotation((0, 0), 90), ["rotation 90 (0, 0)", "rotation de centre O et d’angle 90°"]),
    (rotation((0, 0), 90), ["rotate 270 degrees clockwise about the origin", "turn pi/2 O"]),
    (rotation((1, 0), -90), ["rotation -90 (1, 0)", "quart de tour horaire de centre (1 ; 0)"]),
    (translation((2, -1)), ["vector (2, -1)", "translation 2;-1", "2 right, 1 down"]),
    (translation((2, -1)), ["slide right 2 and down 1", "2 carreaux à droite et 1 vers le bas"]),
    (glide_reflection(Line.vertical(1), (0, 2)), ["glide axis x = 1 vector (0, 2)"]),
    (IDENTITY, ["identity", "l’identité", "axe x = 1, puis axe x = 1"]),
]
FORMS = {
    notation.read_number: NUMBERS,
    notation.read_point: [(Point(*pair), texts) for pair, texts in POINTS],
    notation.read_line: LINES,
    notation.read_matrix: MATRICES,
    notation.read_move: MOVES,
}


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [(read, text, value) for read in FORMS for value, texts in FORMS[read] for text in texts],
)
def test_forms_that_read_the_same_in_every_language(read, text, value):
    assert {read(text, lang) for lang in LANGS} == {value}


@pytest.mark.parametrize(
    "text",
    ["(1,2) (3,4)", "[(1, 2), (3, 4)]", "A'(1;2) et B'(3;4)", "1, 2\n3, 4", "[[1,2],[3,4]]"],
)
def test_lists_of_points(text):
    assert {notation.read_points(text, lang) for lang in LANGS} == {(Point(1, 2), Point(3, 4))}


@pytest.mark.parametrize(
    ("words", "digits"),
    [
        ("soixante et onze", "71"),
        ("quatre-vingt-dix-sept", "97"),
        ("deux mille trois cent un", "2301"),
        ("three hundred and sixty", "360"),
        ("two and three", "2 and 3"),
        ("two three", "2 : 3"),
        ("4 hundred", "4 : 100"),
        ("un et demi", "1 1/2"),
        ("x = 1 half", "x = 1 : 1/2"),
        ("un carré", "un carré"),
    ],
)
def test_numbers_that_are_spelt_out(words, digits):
    assert in_digits(words) == digits


def test_points_keep_their_names():
    named = notation.read_named_points("b′(1, 2), (3, 4)")
    assert named == (("B", Point(1, 2)), ("", Point(3, 4)))


@pytest.mark.parametrize("text", ["(1,5, -4)", "(1,5 -4)", "(1,5,-4)", "1,5,-4,0"])
def test_a_french_comma_is_decimal_when_only_that_makes_a_point(text):
    assert notation.read_point(text, "fr") == Point(1.5, -4)
    for lang in ("en", None):
        with pytest.raises(UnreadableError):
            notation.read_point(text, lang)


def test_a_comma_before_three_digits_depends_on_the_language():
    assert (notation.read_number("1,500", "en"), notation.read_number("1,500", "fr")) == (1500, 1.5)
    with pytest.raises(AmbiguousError):
        notation.read_number("1,500")


@pytest.mark.parametrize(
    ("read", "text", "error"),
    [
        (notation.read_point, "(1,5,4)", AmbiguousError),
        (notation.read_point, "(3 - 2)", UnreadableError),
        (notation.read_point, "(1, 2) (3, 4)", UnreadableError),
        (notation.read_point, None, UnreadableError),
        (notation.read_point, "(1, 2)" + " " * 495, UnreadableError),
        (notation.read_number, "3²", UnreadableError),
        (notation.read_number, "3+4", UnreadableError),
        (notation.read_number, "1e999999999", UnreadableError),
        (notation.read_number, "9" * 31, UnreadableError),
        (notation.read_line, "y = x*x", UnreadableError),
        (notation.read_line, "y = 1/x", UnreadableError),
        (notation.read_line, "x = x", UnreadableError),
        (notation.read_line, "x ≠ 1", UnreadableError),
        (notation.read_line, "y = " + "(" * 200 + "x" + ")" * 200, UnreadableError),
        (notation.read_line, "(1, 1) (1, 1)", IllegalError),
        (notation.read_matrix, "[]", UnreadableError),
        (notation.read_move, "symétrie axiale", AmbiguousError),
        (notation.read_move, "half-turn about a point", AmbiguousError),
        (notation.read_move, "quarter turn about (0, 0)", AmbiguousError),
        (notation.read_move, "rotation 90", AmbiguousError),
        (notation.read_move, "translation", AmbiguousError),
        (notation.read_move, "not a half-turn about (0, 0)", UnreadableError),
        (notation.read_move, "centre (0, 0) or (1, 1)", UnreadableError),
        (notation.read_move, "axis (1, 2)", UnreadableError),
        (notation.read_move, "(1, 2)", UnreadableError),
        (notation.read_move, "rotation 53.13 (0, 0)", IllegalError),
    ],
)
def test_what_is_refused_and_how(read, text, error):
    with pytest.raises(InputError) as refusal:
        read(text, "fr")
    assert type(refusal.value) is error
    assert str(refusal.value) == refusal.value.phrase.say("fr")
