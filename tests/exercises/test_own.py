"""Questions that a teacher's function marks, and lessons that are built in Python."""

import inspect
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from mathgames import Drill, Exercise, Lesson, Marking, SymmetryLab, Workbook, classroom, geometry
from mathgames.classroom.grading import Grading
from mathgames.exercises import lesson_file
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.exercises.proof import prove
from mathgames.language.catalogue import say
from mathgames.language.errors import IllegalError, InputError, UnreadableError
from mathgames.play.screen import Press, Type
from mathgames.workbook.edition import Edition
from mathgames.workbook.pupils_copy import pupils_copy
from tests.support.books import play, said
from tests.support.paper import text_of

pytestmark = pytest.mark.usefixtures("here")

QUARTER = "[0 -1; 1 0]"
IMAGE = {"id": "a", "kind": "image", "of": "(3, 2)", "axis": "x = 1"}


def has_order_four(matrix):
    if matrix**2 == sympy.eye(2):
        return {"en": "Its square is the identity.", "fr": "Son carré est l’identité."}
    return matrix**4 == sympy.eye(2)


def own(check=has_order_four, reads="matrix", **keys):
    return {"kind": "own", "text": "Which one?", "reads": reads, "check": check, **keys}


def quiz(check=has_order_four, **keys):
    return Lesson("quiz", [IMAGE, own(check, id="b", points=2)], title="Quiz", **keys)


def sit(lesson, **answers):
    for pupil, answer in answers.items():
        book = Workbook(lesson, pupil, "in")
        book["a"].answer("(-1, 2)")
        book["b"].answer(answer)


def scores(marks):
    return {row.name: row.score for row in marks.rows}


READS = [
    ("number", "1,5", sympy.Rational(3, 2), sympy.Rational(3, 2)),
    ("point", "(1,5 ; −2)", (1.5, -2), sympy.Point(sympy.Rational(3, 2), -2)),
    ("points", "(1 ; 2) (3 ; 4)", [(1, 2), (3, 4)], [sympy.Point(1, 2), sympy.Point(3, 4)]),
    ("line", "y = 2x + 1", [(0, 1), (2, 5)], sympy.Line((0, 1), (1, 3))),
    (
        "matrix",
        "[1 2 3 ; 4 5 6]",
        np.array([[1, 2, 3], [4, 5, 6]]),
        sympy.Matrix(2, 3, range(1, 7)),
    ),
    ("move", "demi-tour autour de (0 ; 1)", *[geometry.rotation((0, 1), 180)] * 2),
]


@pytest.mark.parametrize(("reads", "typed", "value", "got"), READS, ids=[one[0] for one in READS])
def test_a_check_gets_the_same_value_from_the_screen_and_from_python(reads, typed, value, got):
    keys = own(lambda one: one == got and isinstance(one, type(got)), reads, answer=value)
    exercise = Exercise(**keys, lang="fr")
    assert play(exercise, Type("answer", typed), Press("check")).note.tone == "good"
    assert exercise.answer(value)
    for nonsense in ("banane", None, [], object(), [[1], [2, 3]], "__import__('os')"):
        assert not exercise.answer(nonsense).readable
    assert exercise.score() == 1
    lesson = Lesson("one", [keys])
    prove(lesson.graded[0], lesson.voice())  # what is shown reads back, in both languages


def test_an_answer_may_be_unsimplified_noisy_or_a_function():
    x, y = sympy.symbols("x y")
    for reads, answer, got in (
        ("matrix", np.eye(5) + np.cos(np.pi / 2), sympy.eye(5)),
        ("matrix", sympy.rot_axis3(sympy.pi / 4) ** 8, sympy.eye(3)),
        ("line", sympy.Eq(y, x), sympy.Line((0, 0), (1, 1))),
        ("move", lambda x, y: (-x, -y), geometry.rotation((0, 0), 180)),
    ):
        assert Exercise(**own(got.__eq__, reads)).answer(answer)


@given(st.lists(st.fractions(-99, 99, max_denominator=20), min_size=4, max_size=4))
def test_a_matrix_comes_through_its_stored_text_exactly(entries):
    matrix = sympy.Matrix(2, 2, entries)
    assert Exercise(**own(lambda got: got == matrix)).answer(matrix)


def test_a_matrix_of_a_given_size_is_typed_in_a_grid_and_no_other_is_checked():
    exercise = Exercise(**own(size=2))
    assert said(play(exercise, Type("entry:0", "0"), Press("check")).note.text).count("Fill") == 1
    typed = (Type(f"entry:{at}", text) for at, text in enumerate(("0", "−1", "1", "0")))
    assert play(exercise, *typed, Press("check")).note.tone == "good"
    assert not exercise.answer("[1 2 3]").readable


@pytest.mark.parametrize(
    ("result", "score", "words"),
    [
        *((yes, 3, "Yes") for yes in (True, 1, np.True_, sympy.true, sum([0.1] * 10))),
        *((no, 0, "No") for no in (False, 0, np.False_, sympy.false)),
        *((x, 1, "partly") for x in (1 / 3, Fraction(1, 3), sympy.Rational(1, 3))),
        ("Too big.", 0, "Too big."),
        ((0.5, "Nearly."), 1.5, "Nearly."),
        ((True, "Neat."), 3, "Neat."),
    ],
)
def test_a_check_gives_a_verdict_a_share_or_a_sentence(result, score, words):
    exercise = Exercise(**own(lambda _: result, points=3))
    feedback = exercise.answer(QUARTER)
    assert (exercise.score(), feedback.correct) == (score, score == 3)
    assert words in feedback.message


NONSENSE = [None, "", 2, -0.5, float("nan"), 10**400, 1j, [], {}, (2, "a"), np.ones(2), sympy.nan]
X = sympy.Symbol("x")


@pytest.mark.parametrize(
    "check",
    [
        lambda _: 1 / 0,
        sys.exit,
        *(lambda _, one=one: one for one in (*NONSENSE, X > 1, X, sympy.eye(2), sympy.oo)),
    ],
)
def test_a_broken_check_is_never_a_wrong_answer(check):
    exercise = Exercise(**own(check))
    feedback, view = exercise.answer(QUARTER), exercise._session.view
    assert (feedback.readable, feedback.correct, view.note.tone) == (True, None, "info")
    assert "is kept" in feedback.message
    assert said(view.badge) == "1 point"
    for mark in (exercise.score, exercise.assert_correct):
        with pytest.raises(IllegalError, match=r"teacher’s function\. The check (raised|returned)"):
            mark()


@pytest.mark.parametrize(
    ("keys", "cure"),
    [
        ({"check": "lambda m: True"}, "must be a Python function"),
        ({"check": lambda: True}, "one argument"),
        ({"reads": "matrx"}, "Did you mean matrix"),
        ({"reads": "point", "size": 2}, "only goes with"),
        ({"answer": "[1 0; 0 1]"}, "does not earn full marks.*Its square"),
        ({"vary": True}, "own"),
    ],
)
def test_faulty_keys_are_told_to_the_teacher_at_once(keys, cure):
    with pytest.raises(InputError, match=cure):
        Exercise(**own() | keys)


def test_a_solution_is_offered_only_where_there_is_one():
    assert not Exercise(**own())._session.view.offers(Press("sheet:solution"))
    for keys, words in (
        ({"answer": QUARTER}, "One right answer"),
        ({"solution": "Turn."}, "Turn."),
    ):
        view = play(Exercise(**own(**keys)), Press("sheet:solution"), Press("sheet:solution"))
        assert words in said(view.note.text)


def test_an_own_question_is_handed_in_marked_and_reported_like_any_other():
    sit(quiz(), Zoé=QUARTER, Ali="[1 0; 0 1]", Léa="[-1 0; 0 -1]")
    marks = classroom.grade(quiz(), "in", lang="fr")
    assert scores(marks) == scores(Marking(quiz(), "in").marks) == {"Ali": 1, "Léa": 1, "Zoé": 3}
    assert "Son carré est l’identité." in marks.report()
    assert not any("has_order" in path.read_text("utf-8") for path in Path("in").glob("*.json"))


@pytest.mark.parametrize("keys", [{}, {"mode": "test"}, {"attempt": "first"}])
def test_a_broken_check_leaves_the_mark_pending_until_it_is_mended_or_overridden(keys):
    broken = quiz(lambda matrix: 1 / int(matrix[0]) > 0, **keys)
    sit(broken, Zoé=QUARTER, Ali="[-1 0; 0 1]")
    marks = classroom.grade(broken, "in")
    assert [(row.status, row.score) for row in marks.rows] == [("marked", 1), ("pending", None)]
    assert "The check raised ZeroDivisionError" in marks.report()
    with pytest.raises(IllegalError, match="no mark yet"):
        Workbook(broken, "Zoé", "in").score()
    assert scores(classroom.grade(quiz(**keys), "in")) == {"Ali": 1, "Zoé": 3}
    grading = Grading.open(broken, "in")
    grading.override(grading.results(), "Zoé", "b", "1.5")
    marks = classroom.grade(broken, "in")
    assert scores(marks)["Zoé"] == 2.5
    assert "ZeroDivisionError" not in marks.report()


def test_an_own_question_is_printed_with_its_key():
    lesson = Lesson("quiz", [own(), own(size=2, answer=QUARTER), own(bool, "number", answer=7)])
    sheet, key = (text_of(*PdfReader(one).pages) for one in classroom.worksheets(lesson))
    assert sheet.count("Which one?") == 3
    assert "Any answer" in key
    assert "7" in key
    assert "7" not in sheet


@pytest.mark.parametrize("head", ["", 'mode = "test"\npupils_copy = true\n'])
def test_a_lesson_file_runs_no_code_and_says_how_to_get_a_check(head):
    Path("quiz.toml").write_text(f"{head}[[step]]\nkind = \"own\"\ncheck = \"open('x', 'w')\"")
    with pytest.raises(UnreadableError, match=r"quiz.toml, step 1.*no code.*mathgames\.Lesson"):
        Workbook("quiz.toml")
    assert not Path("x").exists()


def test_what_cannot_take_a_function_says_so():
    for host in (lambda one: one.save("quiz.toml"), pupils_copy):
        for mode in ("practice", "test"):
            with pytest.raises(IllegalError, match=r"step 2, check.*Python function"):
                host(quiz(mode=mode))
    with pytest.raises(IllegalError, match=r"lesson\.save"):
        lesson_file.find(quiz())
    assert not Path("quiz.toml").exists()


def test_a_lesson_of_sympy_and_geometry_values_is_the_same_lesson_as_its_file():
    half = sympy.Rational(1, 2)
    steps = [
        {"kind": "image", "of": geometry.Point(3, 2), "axis": geometry.Line.vertical(half)},
        {"kind": "matrix", "move": geometry.rotation((0, 0), 90), "points": half, "vary": True},
        {"kind": "number", "text": "Half?", "answer": half, "why": {half / 2: "A quarter."}},
        {"kind": "pair", "count": 2},
        {"text": "Look.", "picture": {"kind": "image", "of": (1, 2), "centre": (half, 0)}},
    ]
    lesson = Lesson("quiz", steps, title={"fr": "Un", "en": "One"}, level="lycee")
    for _ in range(2):
        lesson.save("saved.toml")
    assert Edition.of(Lesson.open("saved.toml")) == Edition.of(lesson)
    Path("mine.toml").write_text("# mine")
    with pytest.raises(IllegalError, match=r"mine\.toml already holds"):
        lesson.save("mine.toml")
    assert Path("mine.toml").read_text() == "# mine"


def test_a_homothety_is_saved_as_a_move_and_themes_may_come_in_a_tuple():
    doubling = geometry.homothety((1, 0), 2)
    steps = [{"game": "lab", "moves": doubling}, {"kind": "pair", "theme": ("axial", "neither")}]
    Lesson("quiz", steps).save("saved.toml")
    lab, pair = Lesson.open("saved.toml").steps
    assert SymmetryLab(**lab.options).moves == (doubling,)
    assert pair.draw.themes == ("axial", "neither")


@pytest.mark.parametrize(
    ("steps", "keys", "cure"),
    [
        *((steps, {}, "list with a dictionary") for steps in ([], IMAGE, "abc", None)),
        ([IMAGE | {"mirror": 1}], {}, "step 1.*Did you mean axis"),
        ([IMAGE], {"titel": "A"}, "Did you mean title"),
    ],
)
def test_a_faulty_lesson_names_the_place_and_the_cure(steps, keys, cure):
    with pytest.raises(UnreadableError, match=cure):
        Lesson("quiz", steps, **keys)


def test_an_edition_is_the_same_in_another_kernel_and_no_kind_loads_unasked():
    program = """
import sys, mathgames
from mathgames.workbook.edition import Edition
mathgames.Exercise("number", text="One?", answer=1)
assert not {"sympy", "mathgames.exercises.kinds.pair"} & set(sys.modules)
steps = [dict(kind="own", text="A?", reads="point", check=lambda point: True),
         dict(game="koi", rival=lambda game: None), dict(game="board", pieces={*"ABCDEF"})]
lesson = mathgames.Lesson("quiz", steps)
"""
    shown = subprocess.check_output(
        [sys.executable, "-c", program + "print(Edition.of(lesson).text)"], text=True
    )
    names = {}
    exec(program.replace("assert not", "_ ="), names)
    assert shown.strip() == Edition.of(names["lesson"]).text


def test_the_help_shows_every_kind_and_key():
    manual = inspect.getdoc(Exercise)
    for name in KINDS:
        entry = manual.partition(f"\n{name}: ")[2]
        assert all(key in entry for key in kind_named(name).key_names())
    assert "reads*=<number|point|points|line|matrix|move>" in manual


def test_a_score_is_scaled_to_the_points_of_a_cell():
    sit(quiz(), Zoé="[1 0; 0 1]")
    book = Workbook(quiz(), "Zoé", "in")
    assert (book.score(), book.score(6), book["a"].score(0.3), book["b"].score(9)) == (1, 2, 0.3, 0)
    book["b"].answer(QUARTER)
    assert book.score(0.7) == 0.7
    drill = Drill("image", seed=1)
    assert drill.score(4) == 0
    drill.answer(say(drill._exercise().question.key, "en"))
    assert drill.score(4) == 4
    with pytest.raises(UnreadableError):
        book.score(-1)


@pytest.mark.parametrize("right", [(1, 2), [1, 2], geometry.Point(1, 2), sympy.Point(1, 2)])
def test_a_check_may_compare_a_point_with_any_form_of_it(right):
    for check in (lambda point: point == right, lambda point: right == point):
        exercise = Exercise("own", text="?", reads="point", check=check)
        assert (exercise.answer((1, 2)).correct, exercise.answer((2, 1)).correct) == (True, False)


def test_a_rounded_surd_is_no_attempt_and_is_shown_briefly_where_it_is_taken():
    exact = Exercise("own", text="?", reads="number", check=lambda number: number**2 == 2)
    assert not exact.answer(np.sqrt(2)).readable
    near = Exercise("number", text="?", answer=1.414, within=0.01)
    assert "1.4142…" in near.answer(sympy.sqrt(2)).message
