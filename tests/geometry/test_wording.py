import re

import pytest
import sympy
from hypothesis import given
from sympy.parsing.sympy_parser import parse_expr

from mathgames.geometry import Line, glide_reflection, reflection, rotation, translation
from tests.geometry.strategies import isometries

MIRROR = reflection(Line.vertical(2))
SLANTED = reflection(Line((0, 1), (2, 2)))
GLIDE = glide_reflection(Line.horizontal(1), (2, 0))


@pytest.mark.parametrize(
    ("move", "lang", "level", "words"),
    [
        (MIRROR, "en", "lycee", "Axial symmetry: reflection in the line x = 2."),
        (MIRROR, "fr", "6e", "Symétrie axiale par rapport à un axe vertical."),
        (SLANTED, "fr", "5e", "Symétrie axiale par rapport à la droite y = 0,5x + 1."),
        (
            rotation((1.5, -1), 180),
            "fr",
            "5e",
            "Symétrie centrale : demi-tour autour du point (1,5 ; −1).",
        ),
        (rotation((0, 0), -90), "en", "lycee", "Quarter turn clockwise about (0, 0)."),
        (rotation((0, 0), 90), "en", "6e", "Quarter turn anticlockwise about a point."),
        (translation((3, -2)), "en", "4e", "Translation by the vector (3, −2)."),
        (translation((3, -2)), "en", "5e", "A slide: 3 to the right, 2 down."),
        (GLIDE, "en", "lycee", "Glide reflection in the line y = 1, by the vector (2, 0)."),
        (GLIDE, "en", "5e", "A flip, then a slide."),
        (GLIDE, "en", "3e", "A reflection, then a translation."),
        (
            SLANTED @ reflection(Line.horizontal(1)),
            "en",
            "lycee",
            "Rotation by about 53.1° anticlockwise, around (0, 1).",
        ),
        (MIRROR @ MIRROR, "en", "6e", "Nothing moves: every point stays where it is."),
    ],
)
def test_words(move, lang, level, words):
    assert move.words(lang, level).replace("\u00a0", " ") == words


def test_rules():
    assert MIRROR.rule("en") == "(x, y) ↦ (4 − x, y)"
    assert rotation((0, 0), 90).rule("en") == "(x, y) ↦ (−y, x)"
    assert translation((-1.5, 0)).rule("fr").replace("\u00a0", " ") == "(x ; y) ↦ (x − 1,5 ; y)"
    assert (
        reflection(Line((0, 0), (3, 2))).rule("en") == "(x, y) ↦ (5x/13 + 12y/13, 12x/13 − 5y/13)"
    )


@given(isometries)
def test_the_rule_read_as_algebra_is_the_matrix(move):
    algebra = re.sub(r"(\d)([xy])", r"\1*\2", move.rule("en").split("↦")[1].replace("−", "-"))
    exact = re.sub(r"\d+\.\d+", lambda decimal: f"({sympy.Rational(decimal[0])})", algebra)
    column = sympy.Matrix(sympy.symbols("x y"))
    assert sympy.Matrix(parse_expr(exact)) == move.linear * column + move.shift


def test_a_move_shows_itself_with_no_widget():
    assert r"-1 & 0 & 4\\0 & 1 & 0\\0 & 0 & 1" in MIRROR._repr_latex_()
    assert "4 − x" in MIRROR._repr_html_()
