import subprocess
import sys
from fractions import Fraction
from random import Random

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from mathgames import Exercise, Workbook
from mathgames.exercises.generating import PIECES, TRIANGLES
from mathgames.exercises.kinds.image.places import write_places
from mathgames.exercises.kinds.image.question import ImageQuestion
from mathgames.exercises.question import Reveal
from mathgames.exercises.squares import read_subject
from mathgames.exercises.step import Step, posed
from mathgames.geometry import Figure, Point
from mathgames.geometry.symmetry import symmetries
from mathgames.language.catalogue import catalogue, say
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, Pencil
from mathgames.play.screen import Drop, Press, Tap, Type
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey

VOICE = Voice("en", "lycee")
TRIANGLE = "(2, 1) (5, 1) (3, 3)"
POINT_IN_LINE = {"of": "(3, 2)", "axis": "x = 1"}
POINT_IN_SLANT = {"of": "(4, 2)", "axis": "y = x + 1"}
IN_LINE = {"of": TRIANGLE, "axis": "x = 1"}
IN_SLANT = {"of": TRIANGLE, "axis": "y = x + 1"}
ABOUT = {"of": TRIANGLE, "centre": "(1, -1)"}
POINT_ABOUT = {"of": "(4, 2)", "centre": "(1, 1)"}
SLIDE = {"of": "(1, 1)", "vector": "(3, -1)"}
PIECE = {"of": "###/#..", "at": "(1, 2)", "axis": "x = 6"}
TWICE = {"of": "(3, 1)", "move": ["x-axis", "axis y = x"]}
ENLARGED = {"of": "(3, 2)", "centre": "(1, 1)", "ratio": -2}
STATED = [
    *(POINT_IN_LINE, POINT_IN_SLANT, IN_LINE, IN_SLANT, ABOUT, POINT_ABOUT, SLIDE, PIECE, TWICE),
    {"of": "M(1/2, 2) N(3, 1)", "centre": "(1/2, 0)", "coordinates": False},
    {"of": "(3, 1)", "axis": "y = 2x + 1/3"},
    {"of": "(1, 2)", "axis": "x = 1"},
    {"of": "F5", "angle": -90, "coordinates": True},
    {"of": TRIANGLE, "axis": "y = 0", "vector": "(-4, 0)"},
    {"of": "(1, 1)", "move": "identity"},
    {"of": "(5, 0)", "move": "[3/5 -4/5; 4/5 3/5]"},
]
#: Each answer was worked out from the wrong rule's description, without the kit.
MISTAKES = [
    (POINT_IN_LINE, "(3, 2)", "unmoved"),
    (POINT_IN_LINE, "(1, 2)", "touching"),
    (POINT_IN_LINE, "(-2, 2)", "wrong-distance"),
    (POINT_IN_LINE, "(7, 2)", "same-side"),
    (POINT_IN_LINE, "(-1, 3)", "drifted"),
    (POINT_IN_LINE, "(-1, -2)", "half-turn"),
    (POINT_IN_LINE, "(3, 0)", "other-axis"),
    (POINT_IN_LINE, "(5, 5)", None),
    (POINT_IN_SLANT, "(-2, 2)", "upright"),
    (POINT_IN_SLANT, "(4, 8)", "upright"),
    (POINT_IN_SLANT, "(0, 4)", "not-perpendicular"),
    ({"of": "(1, 2)", "axis": "x = 1"}, "(2, 2)", "moved-fixed-point"),
    ({"of": "(1, 0) (4, 1) (2, 3)", "axis": "x = 1"}, "(0,0) (-2,1) (0,3)", "moved-fixed-point"),
    (IN_LINE, "(-3, 1) (0, 1) (-2, 3)", "slid"),
    (IN_LINE, "(0, 3) (-3, 3) (-1, 1)", "half-turn"),
    (IN_LINE, "(-1, 1) (-4, 1) (-2, 3)", "wrong-distance"),
    (IN_LINE, "(0, 1) (-4, 1) (-1, 3)", "wrong-distance"),
    (IN_LINE, "(0, 2) (-3, 2) (-1, 4)", "drifted"),
    (IN_LINE, "(1, 1) (-2, 1) (0, 3)", "touching"),
    (IN_LINE, "(2, -1) (5, -1) (3, -3)", "other-axis"),
    (IN_LINE, "(-3, 3) (0, 3) (-2, 1)", "wrong-flip"),
    (IN_LINE, "(-1, 2) (-4, 2) (-2, 4)", "misplaced"),
    (IN_LINE, "B'(0, 1) A'(-3, 1) C'(-1, 3)", "names-mixed"),
    (IN_SLANT, "(-2, 1) (-5, 1) (-3, 3)", "upright"),
    (IN_SLANT, "(-2, 1) (-5, 1) (1, 3)", "not-perpendicular"),
    (ABOUT, "(0, 1) (-3, 1) (-1, 3)", "reflected"),
    (ABOUT, "(-3, -5) (0, -5) (-2, -3)", "slid"),
    (ABOUT, "(-1, 0) (-1, 3) (-3, 1)", "quarter-turn"),
    (ABOUT, "(-2, 0) (-5, 0) (-3, -2)", "wrong-centre"),
    (ABOUT, "(-1, -5) (-7, -5) (-3, -9)", "resized"),
    (POINT_ABOUT, "(-2, 2)", "reflected"),
    (POINT_ABOUT, "(0, 4)", "quarter-turn"),
    (POINT_ABOUT, "(-4, -2)", "wrong-centre"),
    (POINT_ABOUT, "(7, 3)", "centre-moved"),
    (POINT_ABOUT, "(-5, -1)", "wrong-distance"),
    (POINT_ABOUT, "(10, 4)", "same-side"),
    ({"of": "(3, 1)", "angle": 90}, "(1, -3)", "wrong-way"),
    (SLIDE, "(-2, 2)", "backwards"),
    (SLIDE, "(0, 4)", "swapped"),
    (SLIDE, "(4, 2)", "one-sign"),
    (SLIDE, "(6, 6)", None),
    ({"of": TRIANGLE, "vector": "(3, -1)"}, "(4, 0) (7, 0) (5, 2)", "wrong-vector"),
    ({"of": "(1, 1)", "axis": "y = 0", "vector": "(3, 0)"}, "(1, -1)", "no-slide"),
    (TWICE, "(1, -3)", "order-swapped"),
    (TWICE, "(3, -1)", "one-move"),
    (PIECE, "(8, 2) (8, 3) (9, 3) (10, 3)", "slid"),
    ({"of": "##/#.", "axis": "x = 4"}, "(5, 1) (5, 2) (6, 2)", "slid"),
    (PIECE, "(8, 2) (6, 3) (7, 3) (8, 3)", "touching"),
    (ENLARGED, "(5, 3)", "sign-lost"),
    (ENLARGED, "(0, 1/2)", "ratio-inverted"),
    (ENLARGED, "(-1, 0)", "from-the-point"),
    (ENLARGED, "(-5, -2)", "wrong-ratio"),
    (ENLARGED, "(-6, -4)", "wrong-centre"),
    ({**ENLARGED, "ratio": 2}, "(-3, -1)", "crossed-centre"),
    ({"of": TRIANGLE, "ratio": 2}, "(4, 2) (7, 2) (5, 4)", "same-size"),
    ({"of": "(2, 0)", "angle": 60}, "(-1, √3)", "wrong-angle"),
    ({"of": "(2, 0)", "angle": 60}, "(1, -√3)", "wrong-way"),
    ({"of": "(2, 0)", "angle": 60}, "(1, 1.73)", "rounding"),
    ({"of": "(3, 0)", "angle": 40, "round": 1}, "(2.2, 1.9)", "rounding"),
    ({"of": "(1, 2)", "move": "[1 2; 0 1]"}, "(1, 4)", "transposed"),
    ({**SLIDE, "find": "pre-image"}, "(4, 0)", "forwards"),
    ({**POINT_ABOUT, "paper": "plain"}, "(-2.3, 0)", "imprecise"),
    ({**POINT_ABOUT, "paper": "plain"}, "(-1.4, -1.1)", "not-aligned"),
    ({**SLIDE, "paper": "plain"}, "(2.5, 0.5)", "wrong-length"),
    ({**SLIDE, "paper": "plain"}, "(4.15, 1)", "not-parallel"),
    ({**ABOUT, "paper": "plain", "known": "A B"}, "(-1, -1)", "other-crossing"),
    ({**ABOUT, "paper": "plain", "known": "A B"}, "(-1, -6)", "length-changed"),
]


def typed_back(question):
    for lang in ("en", "fr"):
        yield question.read(say(question.shown(question.key), lang), lang)


@pytest.mark.parametrize(("keys", "answer", "mistake"), MISTAKES)
def test_each_wrong_rule_is_named_and_drawn(keys, answer, mistake):
    question = ImageQuestion.from_keys(keys)
    text = question.read(answer, "en")
    for voice in (VOICE, Voice("fr", "6e")):
        mark = question.mark(text, voice)
        assert (mark.correct, mark.mistake) == (False, mistake)
        assert say(mark.reason, voice.lang)
    editor = question.pose(text, VOICE)
    plain, marked = (editor.view(Reveal(marked=shown)).scene for shown in (False, True))
    assert len(marked.ground) > len(plain.ground)
    assert marked.sprites
    assert not plain.sprites


def test_every_named_mistake_has_a_case_and_every_theme_a_name():
    names = [key.split(".") for key in catalogue("en") if key.startswith("image.")]
    of_names = {"other-sort", "wrong-order"}  # whose cases are in test_image_in_figure
    cased = {mistake for *_, mistake in MISTAKES if mistake} | of_names
    assert {name[2] for name in names if name[1] == "mistake"} == cased
    assert {name[2] for name in names if name[1] == "theme"} == set(ImageQuestion.THEMES)


def test_a_tie_between_two_rules_is_not_guessed():
    # (-2, 2) is both a mirror image of (2, 2) and its quarter turn.
    assert Exercise(kind="image", of="(2, 2)", centre="(0, 0)").answer("(-2, 2)").mistake is None


@settings(max_examples=15)
@given(*[st.tuples(st.integers(-4, 4), st.integers(-3, 3))] * 3)
def test_the_key_is_sympys(point, start, end):
    centre = Exercise(kind="image", of=point, centre=start, angle=90)
    assert centre.answer(tuple(sympy.Point(point).rotate(sympy.pi / 2, start))).correct
    if start != end:
        mirrored = tuple(
            2 * sympy.Line(start, end).projection(sympy.Point(point)) - sympy.Point(point)
        )
        assert Exercise(kind="image", of=point, axis=[start, end]).answer(mirrored).correct


@pytest.mark.parametrize(
    "answer",
    [
        "c'(-1;3), a'(0;1), b'(-3;1)",
        "0, 1\n-3, 1\n-1, 3\n",
        [(-1, 3), (-3, 1), (0, 1)],
        [("0", "1"), ("-3", "1"), ("-1", "3")],
        Figure((0, 1), (-3, 1), (-1, 3)),
        [Point(0, 1), "(-3, 1)", sympy.Matrix([-1, 3])],
    ],
)
def test_a_figure_in_any_form(answer):
    assert Exercise(kind="image", **IN_LINE).answer(answer).correct


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "(0, 1)",
        "A(0, 1) (1, 1)",
        "Z(0, 1)",
        None,
        3,
        [],
        [[1, 2, 3]],
        [{0, 1}] * 3,
        [(10**99, 1)] * 3,
    ],
)
def test_what_cannot_be_read_is_no_attempt(answer):
    assert not Exercise(kind="image", **IN_LINE).answer(answer).readable


@pytest.mark.parametrize(
    ("keys", "answer", "credit"),
    [
        (IN_LINE, "A'(0, 1) B'(-3, 1)", "2/3"),
        (IN_LINE, "(0, 1) (7, 7) (6, 2)", "1/3"),
        (POINT_IN_LINE, "(-1, 5)", "0"),
        (PIECE, "(10, 2) (10, 3) (9, 3)", "3/4"),
        (PIECE, "(10, 2) (10, 3) (9, 3) (8, 3) (7, 3)", "3/4"),
    ],
)
def test_a_point_or_a_square_is_one_part(keys, answer, credit):
    question = ImageQuestion.from_keys(keys)
    assert question.mark(question.read(answer, "en"), VOICE).credit == Fraction(credit)


@pytest.mark.parametrize(
    ("keys", "error", "words"),
    [
        ({"of": "(1, 1)"}, UnreadableError, "State one move"),
        ({**POINT_IN_LINE, "centre": "(0, 0)"}, UnreadableError, "State one move"),
        ({"of": "(100, 1)", "axis": "x = 1"}, IllegalError, "off the grid"),
        ({"of": "(1,5,4)", "axis": "x = 1"}, UnreadableError, "of: "),
        ({"of": "(0,0) (1,1) (1,0) (0,1)", "axis": "x = 1"}, IllegalError, "cross"),
        ({"of": "L4", "axis": "x = 1/4"}, IllegalError, "squares"),
        ({**POINT_IN_LINE, "at": "(1, 1)"}, IllegalError, "places a piece"),
        ({"of": "L4", "angle": 45}, IllegalError, "squares"),
        ({"of": "(1, 1)", "angle": True}, UnreadableError, "angle: "),
        ({"of": "(1, 1)", "move": []}, UnreadableError, "move: "),
    ],
)
def test_a_faulty_step_says_what_to_mend(keys, error, words):
    with pytest.raises(error, match=words):
        Exercise(kind="image", **keys)


@pytest.mark.parametrize("keys", STATED, ids=str)
def test_stated_questions_keep_the_contract(keys):
    question = ImageQuestion.from_keys(keys)
    keeps_the_contract(question, "6e")
    survives_a_monkey(question, "5e", gestures=12)
    step = Step(question, vary=True)
    variant = step.question_for("lesson", "Zoé")
    assert step.recall(posed(variant)).key == variant.key


def test_a_class_gets_many_variants_and_none_is_swapped_for_an_easier():
    step = Step.read({"kind": "image", **POINT_IN_LINE, "vary": True}, "5e")
    assert len({step.question_for("l", f"pupil {n}").key for n in range(30)}) > 12
    for easier in ({"of": "(1, 2)", "move": "axis x = 1"}, {"of": "(3, 2)", "move": "y-axis"}):
        assert step.recall({"kind": "image", **easier}) is None


def test_no_drawn_shape_has_a_symmetry():
    assert {len(symmetries(read_subject(code).cells)) for code in PIECES} == {1}
    for text in TRIANGLES:
        assert sympy.Triangle(*map(tuple, read_subject(text).points)).is_scalene()


def test_drawn_questions_fit_and_tell_the_rules_apart():
    for question, level in drawn_questions(ImageQuestion, range(4)):
        construction, paper = question.problem, question.problem.paper(Voice("en", level))
        if question.theme in question.LATE_THEMES:
            continue
        assert (paper.bounds.width, paper.bounds.height, paper.step) == (14, 10, 1)
        assert all(map(paper.holds, (*construction.subject.points, *construction.image)))
        assert set(typed_back(question)) == {question.key}
        assert paper.numbered == (level != "6e" and not construction.subject.is_piece)
        if len(construction.image) > 1 and construction.family != "vector":
            slid = write_places(
                construction, [x + Point(7, 1) for x in construction.subject.points]
            )
            assert question.mark(slid, VOICE).mistake == "slid"


@pytest.mark.parametrize("theme", ["point-axis", "figure-axis", "piece-axis"])
def test_no_coordinate_is_spoken_at_the_first_level(theme):
    question, voice = ImageQuestion.drawn(Random(1), "6e", theme), Voice("en", "6e")
    texts = (question.prompt(voice), question.solution(voice), *question.hints(voice))
    words = " ".join(
        say(text, "en") for text in (*texts, question.mark(question.key, voice).reason)
    )
    assert not {"(", "="} & set(words.replace("(d)", ""))
    assert not question.pose("", voice).view(Reveal()).forms


def test_taps_drags_and_typing_make_one_draft():
    question = ImageQuestion.from_keys(IN_LINE)
    editor = question.pose("", Voice("fr", "5e"))
    for gesture in (Tap("0;1"), Tap("4;4"), Type("field:2", "-1;3"), Drop("pin:1", -3.2 + 0.9j)):
        editor = editor.react(gesture)
    assert question.read(editor.draft, "fr") == question.key
    moved = editor.react(Tap("pin:0")).react(Tap("2;2"))
    assert question.read(moved.draft, "fr").startswith("A'(2; 2) B'(-3; 1)")
    assert question.read(editor.react(Drop("pin:0", 99)).draft, "fr") == "B'(-3; 1) C'(-1; 3)"
    assert editor.react(Press("erase")).draft == ""


def test_marking_the_three_kinds_leaves_sympy_alone():
    code = """
import sys
from mathgames import Exercise
for kind, answer in {"image": "(9, 9)", "identify": "y = 9", "matrix": "[1 2; 3 4]"}.items():
    theme = {"image": "point-axis", "identify": "rotation", "matrix": "composition"}[kind]
    assert Exercise(kind=kind, theme=theme, seed=1).answer(answer).readable
assert Exercise(kind="image", theme="name-turn", seed=1).answer("O").readable
assert "sympy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_name_of_a_point_on_the_edge_stays_on_the_paper():
    paper = Paper.around([])
    left, bottom, right, top = paper.bounds
    for corner, side in ((Point(right, top), 1 + 1j), (Point(left, bottom), -1 - 1j)):
        _, label = Pencil(paper, DRAWN).dot(corner, "A", side)
        assert left < label.at.real < right
        assert bottom < label.at.imag < top


@pytest.mark.parametrize(("level", "is_read_back"), [("6e", False), ("5e", True)])
def test_a_test_reads_coordinates_back_only_on_numbered_paper(here, level, is_read_back):
    step = '[[step]]\nkind = "image"\nof = "(3, 2)"\naxis = "x = 1"'
    (here / "quiz.toml").write_text(f'mode = "test"\nlevel = "{level}"\n{step}')
    assert ("7" in Workbook("quiz.toml", "Zoé")["1"].answer("(7, 2)").message) is is_read_back
