import math
from fractions import Fraction
from itertools import product
from random import Random

import pytest
import sympy

from mathgames import Exercise
from mathgames.exercises.kinds.identify.question import IdentifyQuestion
from mathgames.exercises.question import Reveal
from mathgames.geometry import Figure, Line, reflection, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.language.catalogue import catalogue, say
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.plane.pencil import GOAL
from mathgames.plane.pins import node_id
from mathgames.plane.tools import SIZES
from mathgames.play.screen import Press, Tap, Type
from tests.support.claims import drawn_in
from tests.support.kinds import (
    drawn_questions,
    keeps_the_contract,
    survives_a_monkey,
    varies_and_is_recalled,
)

TRIANGLE = "(2, 1) (5, 1) (3, 3)"
MIRRORED = {"of": TRIANGLE, "axis": "x = 1"}
TURNED = {"of": TRIANGLE, "centre": "(1, -1)"}
SLID = {"of": TRIANGLE, "vector": "(-5, 1)"}
QUARTER = {"of": TRIANGLE, "angle": 90}
GLIDED = {"of": TRIANGLE, "axis": "y = 0", "vector": "(-4, 0)"}
SEQUENCE = {**GLIDED, "sequence": True}
BISECTOR = {"of": "(-3, 1)", "to": "(1, -3)", "find": "axis"}
ENLARGED = {"of": "(1, 1) (3, 1) (1, 2)", "centre": "(0, 1)", "ratio": -2}
SPIRAL = {"of": "(1, 0) (3, 0) (1, 1)", "ratio": 2, "angle": 90}
ANY_TURN = {"of": "A(2, 0) B(5, 0) C(5, 2)", "centre": "(1, -1)", "angle": 120, "find": "rotation"}
TICKED = {"of": "(1, 0) (4, 0) (4, 2)", "angle": 40, "angles": [40, -40, 140, "320° clockwise"]}
HEXAGON = {"figure": "O(0, 0) A(3, 0), regular ABCDEF centre O", "paper": "plain", "of": "OAB"}
STATED = [
    *(ENLARGED, SPIRAL, ANY_TURN, TICKED, {"matrix": "[1 2; 0 1]"}, {"matrix": "[0 -1; 1 0]"}),
    {**HEXAGON, "to": "OCD", "find": "rotation"},
    {**HEXAGON, "of": "[AB]", "vector": "AF"},
    {"figure": "A(0, 0) B(2, 0) C(0, 1)", "paper": "triangular", "of": "ABC", "axis": "(BC)"},
    *(MIRRORED, TURNED, SLID, QUARTER, GLIDED, SEQUENCE, BISECTOR),
    {"of": "L4", "centre": "(-1/2, 0)", "coordinates": False},
    {"of": "(1, 1) (1, 3)", "to": "(3, 1) (5, 1)"},
    {"of": "A(0, 0) B(5, 0) C(0, 5)", "to": "C'(-4, 3) B'(3, 4) A'(0, 0)"},
]
MISTAKES = [
    (MIRRORED, "axis x = 0", "wrong-axis", 0.5),
    (MIRRORED, "centre (1, 2)", "central-for-axial", 0),
    (MIRRORED, "vector (-5, 0)", "flip-missed", 0),
    (TURNED, "centre (0, 0)", "wrong-centre", 0.5),
    (TURNED, "axis y = -x", "axial-for-central", 0),
    (TURNED, "vector (-4, -4)", "turn-missed", 0),
    (TURNED, "rotation 90 (1, -1)", None, 0),
    (SLID, "vector (5, -1)", "backwards", 0.5),
    (SLID, "vector (-2, 1)", "wrong-vector", 0.5),
    (SLID, "axis x = 1", "flip-added", 0),
    (SLID, "centre (1, 2)", "turn-added", 0),
    (QUARTER, "rotation -90 (0, 0)", "wrong-way", 0.5),
    (QUARTER, "rotation 90 (1, 0)", "wrong-centre", 0.5),
    (QUARTER, "centre (0, 2)", "quarter-for-half", 0),
    (GLIDED, "x-axis", "glide-for-axial", 0),
    (GLIDED, "glide axis y = 0 vector (-3, 0)", "wrong-vector", 0.5),
    (BISECTOR, "centre (-1, -1)", "not-asked", 0),
    (BISECTOR, "centre (0, 0)", "wrong-kind", 0),
    (BISECTOR, "axis x = -1", "wrong-axis", 0),
    (MIRRORED, "enlargement centre (0, 0) scale factor 2", "size-added", 0),
    (ENLARGED, "homothétie de centre (0 ; 1) et de rapport 2", "sign-lost", 0.5),
    (ENLARGED, "homothétie (0 ; 1) rapport -0,5", "ratio-inverted", 0.5),
    (ENLARGED, "centre (0, 1)", "wrong-ratio", 0.5),
    (ENLARGED, "homothety (0, 0) ratio -2", "off-centre", 0.5),
    (ENLARGED, "vector (1, 1)", "size-missed", 0),
    (SPIRAL, "similarity -90 (0, 0) ratio 2", "right-kind", 0.5),
    (ANY_TURN, "rotation 60 (1, -1)", "wrong-way", 0),
    ({**HEXAGON, "to": "OCD"}, "rotation de centre O d'angle 60°", "wrong-way", 0.5),
    ({"matrix": "[1 0; 0 2]"}, "stretch factor 2, invariant line x = 0", "right-kind", 0.5),
    (TICKED, "40°", "long-way", 0.5),
    (TICKED, [40, -320, -40], "wrong-way", 0.5),
    (TICKED, "140", None, 0),
]


@pytest.mark.parametrize(("keys", "answer", "mistake", "score"), MISTAKES)
def test_each_mistake_is_named(keys, answer, mistake, score):
    exercise = Exercise(kind="identify", lang="fr", **keys)
    feedback = exercise.answer(answer)
    assert (feedback.readable, feedback.mistake, exercise.score()) == (True, mistake, score)


def test_every_named_mistake_has_a_case():
    """That of a function has its cases in test_function_answers.py."""
    names = {key.split(".")[2] for key in catalogue("en") if key.startswith("identify.mistake.")}
    assert names - {"not-isometry"} == {mistake for _, _, mistake, _ in MISTAKES if mistake}


@pytest.mark.parametrize(
    ("corners", "count"),
    [
        ([(1, 1), (2, 1), (2, 2), (1, 2)], 8),
        ([(1, 1), (2, 1), (3, 1), (3, 2), (1, 2)], 4),
        ([(1, 1), (3, 1), (2, 3)], 2),
        ([(1, 1), (3, 1), (1, 2)], 1),
    ],
)
def test_exactly_the_moves_that_work_are_right(corners, count):
    figure = Figure(*corners)
    goal = reflection(Line.vertical(0))(figure)
    question, right = IdentifyQuestion.from_keys({"of": figure, "to": goal}), set()
    for linear, start, end in product(SQUARE_SYMMETRIES, figure.corners, goal.corners):
        move = translation(end - linear(start)) @ linear
        works = move(figure) == goal
        assert question.mark(question.read(move, "en"), Voice("en", "4e")).correct == works
        right |= {move} if works else set()
    assert right == set(question.problem.moves)
    assert len(right) == count


def test_corners_with_names_must_match():
    exercise = Exercise(kind="identify", of="A(1, 1) B(3, 1) C(2, 3)", axis="x = 0")
    assert not exercise.answer("vector (-4, 0)").correct
    assert exercise.answer(reflection(Line.vertical(0)).matrix).correct


def test_any_move_that_takes_a_point_there_is_right():
    exercise = Exercise(kind="identify", of="(1, 1)", to="(3, -1)")
    assert exercise.answer("glide axis y = 0 vector (2, 0)").correct


@pytest.mark.parametrize("seed", range(3))
def test_a_sequence_is_marked_by_the_move_that_it_makes(seed):
    keys = {"of": "A(-5, 1) B(-2, 1) C(-5, 3)", "move": "centre (0, 0)", "sequence": True}
    exercise = Exercise(kind="identify", **keys, lang="fr")
    assert exercise.answer("axe x = 0 puis axe y = 0").correct
    assert exercise.answer("axe x = 1 puis axe y = 0").mistake == "wrong-centre"
    question = IdentifyQuestion.from_keys(keys).variant(Random(seed))
    assert question.posed["sequence"]
    keeps_the_contract(question)


def tapped(question, voice, *names):
    """Each is a button, or else a node."""
    editor = question.pose("", voice)
    for name in names:
        gesture = Tap(name) if ";" in name else Press(name)
        assert editor.view(Reveal()).offers(gesture), name
        editor = editor.react(gesture)
    return editor


def test_a_sequence_is_built_move_by_move_and_keeps_its_moves():
    question, voice = IdentifyQuestion.from_keys(SEQUENCE), Voice("fr", "4e")
    first = ("axis", "0;0", "1;0", "then")
    editor = tapped(question, voice, *first, "centre", "1;1", "then", "erase", "vector", "4;0")
    with pytest.raises(UnreadableError):
        question.read(editor.draft, "fr")
    answer = question.read(editor.react(Tap("0;0")).draft, "fr")
    assert answer == "axis y = 0 then vector (-4; 0)"
    assert question.read(question.pose(answer, voice).draft, "fr") == answer
    assert question.read(say(question.shown(answer), "fr"), "fr") == answer
    assert question.mark(answer, voice).correct
    longest = tapped(question, voice, *(first * 6)[:-1])
    assert not longest.view(Reveal()).offers(Press("then"))


def test_the_move_that_a_sequence_is_said_to_make_is_sympys():
    exercise = Exercise(kind="identify", **SEQUENCE, lang="en")
    message = exercise.answer("axis x = 1 then axis y = 2").message
    start = sympy.Point(5, 7)
    end = start.reflect(sympy.Line((1, 0), (1, 1))).reflect(sympy.Line((0, 2), (1, 2)))
    centre = "({},\u00a0{})".format(*start.midpoint(end))
    assert f"your moves make the half-turn about {centre}" in message


@pytest.mark.parametrize("keys", [GLIDED, SEQUENCE, {**GLIDED, "find": "glide"}], ids=str)
def test_a_glide_is_not_named_before_it_is_taught(keys):
    question, voice = IdentifyQuestion.from_keys(keys), Voice("fr", "3e")
    view = question.pose(question.key, voice).view(Reveal(solution=True))
    forms = (*view.forms, *question.on_paper(voice, solved=True).forms)
    texts = (
        *(question.prompt(voice), question.solution(voice), *question.hints(voice)),
        question.mark(question.key, voice).reason,
        *(button.label for button in view.buttons),
        *(form.rows[0][0].text for form in forms),
    )
    assert [text for text in texts if "gliss" in say(text, "fr")] == []


@pytest.mark.parametrize(
    ("matrix", "taps"),
    [
        ("[1 0; 0 3]", "stretch 0;0 1;0 1;1 1;3"),
        ("[1 2; 0 1]", "shear 0;0 1;0 0;1 2;1"),
        ("[1/5 2/5; 2/5 4/5]", "projection 0;0 1;2 2;-1 0;0"),
    ],
)
def test_a_move_that_keeps_a_line_is_tapped_with_its_own_tool_alone(matrix, taps):
    question, voice = IdentifyQuestion.from_keys({"matrix": matrix}), Voice("en", "lycee")
    tool, *nodes = taps.split()
    assert question.read(tapped(question, voice, tool, *nodes).draft, "en") == question.key
    assert question.pose(question.key, voice).tool == tool
    for other in {"stretch", "shear", "projection"} - {tool}:
        with pytest.raises(IllegalError, match=f"make no {other}"):
            question.read(tapped(question, voice, other, *nodes).draft, "en")


def test_a_sequence_may_cite_a_figure():
    figure = "A(0, 0) B(3, 0) C(3, 2) D(6, 0) E(6, 2), ABC, BDE"
    exercise = Exercise(kind="identify", figure=figure, of="ABC", to="BDE", sequence=True)
    assert exercise.answer("centre A then centre (1.5, 0)").correct
    assert exercise.answer("vector AC then vector CB").correct


@pytest.mark.parametrize("answer", ["", "reflection", "rotation 45", None, 7])
def test_what_is_not_one_move_is_no_attempt(answer):
    assert not Exercise(kind="identify", **MIRRORED).answer(answer).readable


@pytest.mark.parametrize(
    ("keys", "error", "words"),
    [
        ({"of": TRIANGLE}, UnreadableError, "either"),
        ({**MIRRORED, "to": TRIANGLE}, UnreadableError, "either"),
        ({"of": TRIANGLE, "to": "(0, 0) (1, 0) (0, 1)"}, IllegalError, "lengths"),
        ({"of": TRIANGLE, "to": "(0, 0)"}, IllegalError, "lengths"),
        ({"of": "(0, 0)", "to": TRIANGLE}, IllegalError, "lengths"),
        ({"of": "(1, 1) (3, 1) (2, 3)", "axis": "x = 2"}, IllegalError, "the same"),
        ({**MIRRORED, "find": "centre"}, IllegalError, "find"),
        ({"of": "###/#.#/###", "axis": "x = 0"}, IllegalError, "hole"),
        ({"of": TRIANGLE, "vector": "(90, 0)"}, IllegalError, "off the grid"),
        ({"of": TRIANGLE, "move": "[1 1; 0 1]"}, IllegalError, "key matrix"),
        ({"matrix": "[1 2; 3 4]"}, IllegalError, "no name"),
        ({"matrix": "[0 1; 1 0]", "of": TRIANGLE}, UnreadableError, "whole question"),
        ({**TICKED, "angles": [50, 60]}, IllegalError, "None of these"),
        ({**TICKED, "angles": [40]}, IllegalError, "2 to 8"),
        ({**TICKED, "angles": [40, 400]}, IllegalError, "360"),
        ({**HEXAGON, "of": "[AB)", "to": "[CD)"}, IllegalError, "one segment"),
        ({**HEXAGON, "of": "A", "to": "B", "find": "axis"}, IllegalError, "cannot state"),
        ({**MIRRORED, "paper": "plain"}, UnreadableError, "key figure"),
    ],
)
def test_a_faulty_step_says_what_to_mend(keys, error, words):
    with pytest.raises(error, match=words):
        Exercise(kind="identify", **keys)


@pytest.mark.parametrize("keys", STATED, ids=str)
def test_stated_questions_keep_the_contract(keys):
    question = IdentifyQuestion.from_keys(keys)
    keeps_the_contract(question, "6e")
    survives_a_monkey(question, gestures=15)
    varies_and_is_recalled(question)


def test_drawn_questions_fit_and_can_be_answered_by_taps_or_by_their_key():
    for question, level in drawn_questions(IdentifyQuestion, range(4)):
        if question.theme in question.LATE_THEMES:
            continue
        voice = Voice("fr", level)
        shown, editor = question.pose(question.key, voice), question.pose("", voice)
        assert (editor.paper.bounds.width, editor.paper.bounds.height, editor.paper.step) == (
            14,
            10,
            1,
        )
        taps = [Tap(f"{x};{y}") for x, y in shown.pins.down]
        for gesture in taps if editor.tool else (Press(shown.tool), *taps):
            assert editor.view(Reveal()).offers(gesture)
            editor = editor.react(gesture)
        assert question.read(editor.draft, "fr") == question.key
        for lang in ("en", "fr"):
            assert question.read(say(question.shown(question.key), lang), lang) == question.key


@pytest.mark.parametrize("theme", IdentifyQuestion.LATE_THEMES)
def test_later_themes_are_answered_on_screen_or_in_words(theme):
    for seed in range(3):
        question = IdentifyQuestion.drawn(Random(seed), "lycee", theme)
        keeps_the_contract(question)
        assert question.variant(Random(0)).profile == question.profile
        if theme not in ("angles", "matrix"):
            voice = Voice("fr", "3e")
            shown, editor = question.pose(question.key, voice), question.pose("", voice)
            sizes = map(Type, [f"size:{one}" for one in SIZES.get(shown.tool, ())], shown.sizes)
            press = [Press(shown.tool)] * (editor.tool != shown.tool)
            for gesture in (*press, Tap(node_id(shown.pins.down[0])), *sizes):
                assert editor.view(Reveal()).offers(gesture)
                editor = editor.react(gesture)
            assert question.read(editor.draft, "fr") == question.key


@pytest.mark.parametrize(("degrees", "ratio"), [(60, 1), (-135, 1), (0, -2), (0, "1/2"), (45, 2)])
def test_the_key_is_the_move_that_sympy_made(degrees, ratio):
    first, centre = sympy.Triangle((1, 1), (3, 1), (1, 2)), sympy.Point(1, -1)
    size = sympy.Rational(ratio)
    second = first.rotate(sympy.rad(degrees), centre).scale(size, size, centre)
    key = IdentifyQuestion.from_keys({"of": first, "to": second}).problem.key
    assert (key.centre, key.degrees or 0, key.ratio) == ((1, -1), degrees, Fraction(ratio))


@pytest.mark.parametrize(
    ("matrix", "words"),
    [
        ("[0 -1; -1 0]", "reflection in the line y = -x"),
        ("[-2 0; 0 -2]", "homothétie de centre O et de rapport -2"),
        ("[√3/2 1/2; -1/2 √3/2]", "rotation 30° clockwise about the origin"),
        ("[1 0; 0 3]", "stretch with scale factor 3, invariant line the x-axis"),
        ("[1 5; 0 1]", "transvection d'axe y = 0 qui envoie (0 ; 1) en (5 ; 1)"),
        ("[1/10 3/10; 3/10 9/10]", "projection onto y = 3x"),
        ("[-1 0 2; 0 -1 4; 0 0 1]", "half-turn about (1, 2)"),
    ],
)
def test_what_a_matrix_does_is_said_in_words_alone(matrix, words):
    exercise = Exercise(kind="identify", matrix=matrix)
    for copied in (matrix, f"matrix {matrix}", "(x, y) -> (-y, -x)", exercise.given.matrix):
        assert not exercise.answer(copied).readable
    assert exercise.answer(words).correct


def test_the_image_under_a_matrix_is_not_drawn_before_it_is_asked_for():
    editor = IdentifyQuestion.from_keys({"matrix": "[1 2; 0 1]"}).pose("", Voice("en", "lycee"))
    assert not drawn_in(GOAL, editor.view(Reveal()).scene)
    assert drawn_in(GOAL, editor.view(Reveal(hints=2)).scene)


def test_every_move_within_a_figure_is_right_by_its_names():
    exercise = Exercise(kind="identify", **HEXAGON, to="ODE")
    right = ("centre O", "axis (CF)", "the translation that takes A to O")
    assert [exercise.answer(one).correct for one in right] == [True, True, False]
    assert "half-turn about O" in exercise.answer("symétrie de centre O").message


@pytest.mark.parametrize("root", [math.sqrt(3), sympy.sqrt(3)])
def test_a_function_may_compute_with_a_surd(root):
    exercise = Exercise(kind="identify", of=TRIANGLE, angle=30)
    assert exercise.answer(lambda x, y: ((root * x - y) / 2, (x + root * y) / 2)).correct
    enlarged = Exercise(kind="identify", of=TRIANGLE, ratio="√3")
    assert enlarged.answer(lambda x, y: (root * x, root * y)).correct


def test_the_buttons_do_not_give_the_kind_away():
    questions = (
        IdentifyQuestion.drawn(Random(1), "4e", one) for one in ("axis", "centre", "vector")
    )
    views = [question.pose("", Voice("en", "4e")).view(Reveal()) for question in questions]
    assert len({view.buttons for view in views}) == 1


def test_typing_and_tapping_replace_each_other():
    question = IdentifyQuestion.from_keys(TURNED)
    editor = question.pose("", Voice("en", "5e")).react(Press("centre")).react(Tap("0;0"))
    typed = editor.react(Type("move", "x = 1"))
    assert (question.read(typed.draft, "en"), typed.pins.down) == ("axis x = 1", ())
    assert question.read(typed.react(Tap("1;-1")).draft, "en") == question.key
