"""A draft is saved before it is drawn, so one that cannot be drawn would lock its pupil out."""

import json
import re
from random import Random

import pytest

from mathgames.drawing import svg
from mathgames.exercises.attempts import Draft
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.question import CHECK
from mathgames.exercises.screen import HINT, ExerciseScreen
from mathgames.exercises.step import Step
from mathgames.geometry.matrices import to_tex
from mathgames.language.voice import Voice
from mathgames.play.screen import Press
from mathgames.web import panel, protocol
from tests.support.samples import POND

NUMBERS = (
    *("0", "1", "-1", "2", "1/3", "1e-17", "-1e-17", "1e17", "1e-28", "1e28", "1e400"),
    *("1.00000000000000001", "2.99999999999999999", "9" * 29, "-" + "9" * 29, "1/" + "9" * 28),
)
MOVES = (
    *("vector (N; N)", "vector (N; 0)", "centre (N; N)", "rotation 90 (N; N)", "axis x = N"),
    *("axis y = N*x + 1", "axis (N; N) (N; N)", "glide axis y = N vector (N; 0)"),
    *("axis (0; 0) (1; N) then axis y = N", "axis (N; 1) (1; N) then vector (N; N)"),
)
PICKS = ("axis\n(W; W) (W; W)\n", "left\n(W; W)\n", "glide\n(W; W) (W; W)\n", "\n(W; W)\n")
TRIANGLE = "(1, 1) (4, 1) (2, 3)"
CROSS = "(1,0) (2,0) (2,1) (3,1) (3,2) (2,2) (2,3) (1,3) (1,2) (0,2) (0,1) (1,1)"
#: Drafts and answers, in which N is any number, and W one with no point or exponent.
QUESTIONS = [
    ("identify", {"of": TRIANGLE, "vector": "(3, 2)"}, [*MOVES, *PICKS]),
    ("identify", {"of": "(1, 1)", "angle": 90}, [f"vector\n\n{move}" for move in MOVES]),
    ("image", {"of": "(3, 2)", "axis": "y = x"}, ["(N; N)", "(N; 2)\n", "(N; 3)"]),
    ("image", {"of": "(3, 2)", "centre": "(1, 1)", "angle": 90}, ["(N; N)"]),
    ("image", {"of": "(0, 0) (1, 0)", "angle": 90}, ["(N; N) (N; N)", "(0; N) (1; N)"]),
    ("image", {"of": TRIANGLE, "centre": "(0, 0)"}, ["(N; N)\n\n(N; N)\n", "(N; 1) (N; 1) (N; 1)"]),
    ("image", {"of": CROSS, "centre": "(0, 0)"}, ["(1e28; 1e28)" * 12, "(1e-28; 1e28)\n" * 12]),
    ("image", {"of": "#", "vector": "(2, 1)"}, ["(N; N)", "(N; N) (N; N)"]),
    ("matrix", {"axis": "y = x"}, ["[N N; N N]", "N\n0\n0\nN\n", "N\n\nN\n\n"]),
    ("matrix", {"centre": "(1, 1)"}, ["[N N N; N N N; N N N]", "[1 0 N; 0 1 N; 0 0 1]"]),
    ("symmetries", {"figure": "square"}, ["slope W", "slope W, slope W, centre", "order W"]),
    (
        "pair",
        {"pond": POND, "squares": "a2 b2", "place": True},
        ["axial y = N*x + N", "axial (N; N)", "axial (N; N) (N; N)", "central (N; N)"],
    ),
    ("tiling", {"of": 9, "to": 12}, MOVES[:8]),
    ("tiling", {"tiles": "hexagon", "moves": 2}, ["W W", "N\nW\n"]),
    ("number", {"text": "How many?", "answer": 3}, ["N", "N/N"]),
    ("choice", {"text": "Which?", "choices": ["1", "2"], "answer": "A"}, ["N", "N, N"]),
    ("pond", {"pond": POND, "find": "walls"}, ["aW bW", "a1 b1, a1 b1, a1 b2", "lily a1 b1"]),
    ("complete", {"figure": "##/#.", "axis": "x = 3"}, ["##+/#.", "##/#" + "." * 400 + "+", "N"]),
    (
        "penta",
        {"size": 3, "pieces": "L3 L4 T4 S4"},
        ["AA" + "." * 25 + "BB/A" + "." * 27 + "B", "W"],
    ),
]


SURDS = ("√3", "-cos(40°)", "(1-√5)/4", "1")
NEW_MOVES = ("rotation 72 (1; 1)", "homothety (1; 1) -2", "[1 2; 0 1]", "[1 0; 0 0]", "axis 30°")


def filled(template, lots, numbers=NUMBERS):
    whole = [number for number in NUMBERS if not re.search("[e.]", number)]
    return re.sub("[NW]", lambda sign: lots.choice(numbers if sign[0] == "N" else whole), template)


def paint(sheet):
    view, lang = sheet.view(), sheet.voice.lang
    assert json.dumps(protocol.write_view(view, lang), allow_nan=False)
    assert not re.search(r"[ \"MLC-](nan|inf)\b", svg.document(view.scene, lang))
    panel.to_html(view, sheet.voice, {"words", "rule", "matrix"}, to_tex)


def comes_back(kind, keys, draft, lang="en"):
    question = kind_named(kind).from_keys(keys)
    blank = ExerciseScreen.blank(Step(question), question, Voice(lang, "lycee"))
    drafted = blank.resumed((), Draft(draft, lang))
    checked = drafted.react(Press(CHECK))
    for sheet in (drafted, checked, blank.resumed(checked.events, None)):
        paint(sheet)
    return checked


@pytest.mark.parametrize(("kind", "keys", "templates"), QUESTIONS)
def test_any_draft_is_drawn_marked_and_reopened(kind, keys, templates):
    lots = Random(0)
    for template in templates * 3:
        comes_back(kind, keys, filled(template, lots), lots.choice(["en", "fr"]))


def test_a_vector_too_short_for_floats_is_marked():
    sheet = comes_back(*QUESTIONS[0][:2], "vector\n\nvector (1e-17; 0)")
    assert sheet.attempts.last[1].mistake == "wrong-vector"
    paint(sheet.react(Press(HINT)))


@pytest.mark.parametrize(("kind", "keys", "templates"), QUESTIONS)
def test_surds_and_other_moves_come_back_too(kind, keys, templates):
    lots = Random(0)
    drafts = [filled(template, lots, SURDS) for template in templates if "N" in template]
    for draft in (*drafts, *(NEW_MOVES if kind == "identify" else ())):
        comes_back(kind, keys, draft)
