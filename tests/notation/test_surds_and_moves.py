"""Surds, cosines, and the moves that need them or do not keep lengths."""

from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from mathgames import notation
from mathgames.geometry import (
    Affine,
    Line,
    Point,
    cos,
    glide_reflection,
    homothety,
    reflection,
    regular_polygon,
    rotation,
    similarity,
    sin,
    space_reflection,
    space_rotation,
    sqrt,
    tan,
)
from mathgames.language.catalogue import say
from mathgames.language.errors import AmbiguousError, IllegalError, InputError, UnreadableError

LANGS = ("en", "fr", None)
HALF, ROOT = Fraction(1, 2), sqrt(3)
SLOPE = Line.at_angle((1, 2), 30)
TURN = ((ROOT / 2, -HALF), (HALF, ROOT / 2))

FORMS = {
    notation.read_number: [
        (ROOT / 2, ["√3/2", "sqrt(3)/2", "racine(3)/2", "(racine carrée de 3) / 2", "0,5√3"]),
        (ROOT / 2, ["½√3", "√(3/4)", "√0,75", "3/(2√3)", r"\frac{\sqrt{3}}{2}", "root 3 / 2"]),
        (ROOT / 2, ["cos(30°)", "cos 30°", "Sin(60)", "cos(π/6)", "sin(2*pi/3)", r"\cos 30^\circ"]),
        (ROOT - HALF, ["-1/2+√3", "√3 − 0.5", "x = (2√3 - 1)/2"]),
        (sin(72), ["√(10 + 2√5)/4"]),
        (cos(22.5), ["cos(22,5°)", "cos(-45/2°)"]),
        (2, ["√4", "√2√2"]),
    ],
    notation.read_point: [
        (
            Point(ROOT, 1),
            ["(√3,1)", "A'(sqrt(3) ; 1)", "√3 1", "x = √3, y = 1", "it is at (√3, 1)"],
        ),
        (Point(1 - ROOT, -ROOT), ["(1 - √3, -√3)", "1 - √3 -√3", "((2-sqrt(12))/2; -tan 60°)"]),
        (Point(cos(40), sin(40)), ["(cos(40°), sin(40°))", "cos 40°; sin 40°"]),
    ],
    notation.read_line: [
        (Line((0, 1), (1, 1 + ROOT)), ["y = √3x + 1", "y = x√3+1", "y - 1 = tan(60°) x"]),
        (Line((0, 1), (1, 1 + ROOT)), ["(0, 1) (√3, 4)", "(d) : y = sqrt(3)*x + 1"]),
        (SLOPE, ["30° through (1, 2)", "the line through (1, 2) at 30° to the x-axis"]),
        (SLOPE, ["la droite passant par (1 ; 2) d’angle 30°", "(1, 2) angle 210", "π/6 (1, 2)"]),
        (Line((0, 0), (1, -1)), ["-45°", "line at 45° clockwise"]),
    ],
    notation.read_matrix: [
        (TURN, ["[√3/2 -1/2; 1/2 √3/2]", "[[sqrt(3)/2, -0.5], [0.5, sqrt(3)/2]]"]),
        (TURN, ["cos 30° -sin 30°\nsin 30° cos 30°", "the matrix is √3/2 -1/2 | 1/2 √3/2"]),
    ],
    notation.read_move: [
        (rotation((1, 2), 72), ["rotation (1, 2) 72", "turn 288° clockwise about (1, 2)"]),
        (rotation((1, 2), -72), ["rotation de centre (1 ; 2) et d’angle 72° dans le sens horaire"]),
        (rotation((0, 0), 15), ["rotation π/12 O"]),
        (rotation((ROOT, 1), 360 / 7), ["rotation 360/7 (√3, 1)", "r((√3; 1), 2π/7)"]),
        (rotation((0, 0), 30), ["[cos(30°) -1/2; 1/2 √3/2]", "(x√3/2 - y/2, x/2 + y√3/2)"]),
        (reflection(SLOPE), ["axis 30° (1, 2)", "reflection in the line at 30° through (1, 2)"]),
        (reflection(SLOPE), ["symétrie d’axe la droite d’angle 30° passant par (1 ; 2)"]),
        (homothety((1, 1), -2), ["homothety (1, 1) -2", "centre (1, 1) ratio -2"]),
        (homothety((1, 1), -2), ["homothétie de centre I(1 ; 1) et de rapport −2"]),
        (homothety((1, 1), -2), ["centre (1 ; 1) rapport -2", "dilation about (1, 1), k = -2"]),
        (homothety((0, 0), HALF), ["enlargement, scale factor ½, centre the origin"]),
        (homothety((0, 0), 1 + ROOT), ["homothety O 1 + √3", "homothétie O rapport = (1+√3)"]),
        (similarity((0, 0), sqrt(2), 45), ["similarity O ratio √2 angle 45", "[1 -1; 1 1]"]),
        (
            similarity((0, 0), 2, -90),
            ["similitude directe de centre O, de rapport 2, d’angle -π/2"],
        ),
        (similarity((0, 0), 2, 90), ["similarity O angle 90, 2", "homothety O 2 then turn 90 O"]),
        (Affine.from_matrix([[1, 2], [0, 1]]), ["[1 2; 0 1]", "(x, y) -> (x + 2y, y)"]),
        (Affine.from_matrix([[1, 0], [0, 0]]), ["[[1, 0], [0, 0]]", "x' = x, y' = 0"]),
    ],
    notation.read_space_move: [
        (space_reflection("z"), ["plane z = 0", "reflection in the xy-plane", "plan (xOy)"]),
        (space_reflection((1, -1, 0)), ["x = y", "[0 1 0; 1 0 0; 0 0 1]", "normal (2, -2, 0)"]),
        (space_reflection((1, 2, -1)), ["symétrie par rapport au plan d’équation z = x + 2y"]),
        (space_rotation("z", 90), ["rotation 90 about the z-axis", "90° autour de l’axe (Oz)"]),
        (space_rotation("x", -30), ["rotation -30 x", "rotate 30° clockwise about the x axis"]),
        (space_rotation((1, 1, 1), 120), ["rotation d’angle 2π/3 et d’axe (1 ; 1 ; 1)"]),
        (space_rotation("z", 180), ["plane x = 0 then plane y = 0", "half-turn about z"]),
    ],
}


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [(read, text, value) for read in FORMS for value, texts in FORMS[read] for text in texts],
)
def test_forms_that_read_the_same_in_every_language(read, text, value):
    assert {read(text, lang) for lang in LANGS} == {value}


def moves():
    for degrees in 1, 15, -40, 72, 150, 0.5, 360 / 7:
        line = Line.at_angle((1, -2), degrees)
        yield from (rotation((1, -2), degrees), reflection(line), similarity((0.5, 3), 2, degrees))
    yield glide_reflection(SLOPE, (ROOT, 1))
    yield from (homothety((ROOT, 0), ratio) for ratio in (-2, Fraction(1, 3), 1 - ROOT))
    yield from map(Affine.from_matrix, ([[3, -4], [4, 3]], [[0, 2], [2, 0]], [[1, ROOT], [0, 0]]))


@pytest.mark.parametrize("move", list(moves()), ids=notation.write_move)
def test_what_is_written_or_shown_reads_back(move):
    point = move((3, 1))
    for lang in LANGS:
        assert notation.read_move(notation.write_move(move), lang) == move
        assert notation.read_matrix(notation.write_matrix(move.rows), lang) == move.rows
        assert notation.read_point(notation.write_point(point), lang) == point
    for lang in LANGS[:2]:
        assert notation.read_move(move.rule(lang), lang) == move
        assert notation.read_point(say(point, lang), lang) == point
        if move.degrees or move.kind in ("homothety", "reflection", "glide reflection"):
            assert notation.read_move(move.words(lang), lang) == move


def test_a_number_with_no_brief_form_reads_back_too():
    corners = regular_polygon(7, (1, 1), (3, 2)).corners
    side = Line(*corners[1:3])
    assert notation.read_line(notation.write_line(side)) == side
    assert notation.read_points(notation.write_points(corners)) == corners
    for number in cos(1) + cos(2) + cos(4) + cos(5), sqrt(7) * cos(40), tan(20) ** 2:
        assert notation.read_number(notation.write_number(number)) == number


@pytest.mark.parametrize(
    ("text", "value", "places", "is_right"),
    [
        ("1,73", ROOT, 2, True),
        ("≈ 1,7", ROOT, 1, True),
        ("1,732", ROOT, 2, False),
        ("0,86", ROOT / 2, 2, False),
        ("-0,5", -sin(30), 2, True),
        ("-0,13", Fraction(-1, 8), 2, True),
        ("√3", ROOT, 2, False),
    ],
)
def test_a_rounding(text, value, places, is_right):
    assert notation.is_rounding(text, value, places, "fr") == is_right


@pytest.mark.parametrize(
    ("read", "text", "error", "message"),
    [
        (notation.read_number, "√", UnreadableError, "cannot be read"),
        (notation.read_number, "√3 1/2", UnreadableError, "cannot be read"),
        (notation.read_number, "sqrt(3)2", UnreadableError, "cannot be read"),
        (notation.read_number, "cos(π + 1)", UnreadableError, "cannot be read"),
        (notation.read_number, "√(-3)", IllegalError, "negative"),
        (notation.read_number, "1/(√4 - 2)", UnreadableError, "divided by zero"),
        (notation.read_number, "√1000003", IllegalError, "up to 600"),
        (notation.read_number, "tan 90°", IllegalError, "no tangent"),
        (notation.read_line, "y = √x", UnreadableError, "cannot be read"),
        (notation.read_line, "30° (0, 0) (1, 1)", UnreadableError, "cannot be read"),
        (notation.read_move, "homothety (1, 1) 0", IllegalError, "cannot be 0"),
        (notation.read_move, "homothety (1, 1)", AmbiguousError, "Which scale factor"),
        (notation.read_move, "axis 180° (0, 0)", UnreadableError, "cannot be read"),
        (notation.read_move, "homothety 2", AmbiguousError, "Which centre"),
        (notation.read_move, "homothety O 2 3", UnreadableError, "two different scale"),
        (notation.read_move, "similarity O ratio 2", AmbiguousError, "which angle"),
        (notation.read_move, "similitude indirecte O rapport 2 90°", UnreadableError, "read"),
        (notation.read_move, "rotation O cos(40°)", UnreadableError, "“cos” does not fit"),
        (notation.read_space_move, "plane x = 1", IllegalError, "through the origin"),
        (notation.read_space_move, "reflection in the x-axis", UnreadableError, "of space"),
        (notation.read_space_move, "rotation 90", UnreadableError, "of space"),
    ],
)
def test_what_is_refused_and_how(read, text, error, message):
    with pytest.raises(error, match=message):
        read(text, "en")


def test_any_text_gives_a_value_or_a_sentence():
    words = "√ √3 sqrt( cos( 40° tan90° π/0 ) ( (1,2) (√2;1) , ; / - 0 2 x z = y= O axis homothety"
    scraps, lots, read_some = [*words.split(), "ratio", "similarity", "angle", " "], Random(1), 0
    for _ in range(400):
        text = lots.choice(("", " ")).join(lots.choices(scraps, k=lots.randint(1, 6)))
        for read in FORMS:
            with suppress(InputError):
                read_some += read(text, "fr") is not None
    assert read_some > 30
