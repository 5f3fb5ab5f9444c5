from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from mathgames import Exercise, IllegalError, UnreadableError
from mathgames.exercises.kinds.symmetries.answer import misled
from mathgames.exercises.kinds.symmetries.question import SymmetriesQuestion
from mathgames.geometry import Figure, Line, Point, reflection, rotation
from mathgames.geometry.cells import moved
from mathgames.geometry.symmetry import symmetries
from mathgames.katamini.alone.models import models
from mathgames.language.voice import Voice
from mathgames.plane.shapes import QUESTION_SHAPES
from mathgames.play.screen import Press, Tap
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey
from tests.support.pupil import after

VOICE = Voice("en", "lycee")
ALL = ["axes", "centre", "order"]
RECTANGLE, TILTED = "(0; 0) (6; 0) (6; 3) (0; 3)", "(0; 0) (2; 1) (1; 3) (-1; 2)"
WINDMILL = "#o##/###o/o###/##o#"


def question(figure, find=ALL):
    return SymmetriesQuestion.from_keys({"figure": figure, "find": find})


@cache
def drawn():
    return list(drawn_questions(SymmetriesQuestion, range(10)))


def axes_of(subject):
    return {Line(subject.pivot, subject.pivot + Point(*axis)) for axis in subject.axes}


def test_the_usual_shapes_have_the_axes_and_orders_of_the_textbooks():
    found = {name: question(name).subject for name in QUESTION_SHAPES}
    assert {name: (len(one.axes), one.order) for name, one in found.items()} == {
        "square": (4, 4),
        "rectangle": (2, 2),
        "rhombus": (2, 2),
        "parallelogram": (0, 2),
        "kite": (1, 1),
        "isosceles-trapezium": (1, 1),
        "isosceles-triangle": (1, 1),
        "right-triangle": (0, 1),
        "triangle": (0, 1),
        "isosceles": (1, 1),
        "trapezium": (1, 1),
        "hexagon": (2, 2),
        "windmill": (0, 4),
        "flag": (0, 1),
    }


def test_each_name_keeps_the_corners_that_hand_ins_hold_and_hides_no_model():
    assert question("isosceles-triangle").posed == question("(0; 0) (4; 0) (2; 5)").posed
    assert question("isosceles").posed == question("(0; 0) (4; 0) (2; 3)").posed
    assert question("rectangle").posed == question("(0; 0) (6; 0) (6; 4) (0; 4)").posed
    assert not QUESTION_SHAPES.keys() & models().keys()


def test_the_twelve_pentominoes_have_their_published_symmetries():
    found = {code: question(code + "5").subject for code in "FILNPTUVWXYZ"}
    counts = {code: (len(one.axes), one.order) for code, one in found.items()}
    assert counts == dict.fromkeys("FLNPY", (0, 1)) | dict.fromkeys("TUVW", (1, 1)) | {
        "Z": (0, 2),
        "I": (2, 2),
        "X": (4, 4),
    }


def test_squares_and_markings_have_the_symmetries_that_the_geometry_finds():
    asked = [one for one, _ in drawn() if one.theme in ("squares", "markings")][::6]
    asked += map(question, list(models())[::3])
    for subject in (one.subject for one in asked):
        marked = frozenset(cell for cell, sign in subject.signs.items() if sign != "#")
        moves = [x for x in symmetries(frozenset(subject.signs)) if moved(marked, x) == marked]
        assert axes_of(subject) == {move.axis for move in moves if move.flips}
        assert subject.order == sum(not move.flips for move in moves)


def test_a_polygon_has_the_bisectors_of_its_corners_that_fold_it_onto_itself():
    asked = [one for one, _ in drawn() if one.theme == "polygon"][::2]
    asked.append(question(TILTED))
    for subject in (one.subject for one in asked):
        figure = Figure(*subject.corners)
        bisectors = {Line.bisector(*two) for two in combinations(subject.corners, 2)}
        assert axes_of(subject) == {x for x in bisectors if reflection(x)(figure) == figure}
        turns = (rotation(subject.pivot, angle) for angle in (0, 90, 180, 270))
        assert subject.order == sum(turn(figure) == figure for turn in turns)


def test_drawn_questions_keep_the_contract_and_tell_the_wrong_rules_apart():
    named = Counter()
    for number, (asked, level) in enumerate(drawn()):
        assert asked.subject.axes <= set(asked.subject.lines)
        wrong = misled(asked.subject, asked.parts)
        assert wrong or asked.theme in asked.LATE_THEMES
        for rule, claim in wrong.items():
            assert asked.mark(claim.written(asked.subject), VOICE).mistake == rule
        named.update(wrong.keys())
        if number % 5 == 0:
            keeps_the_contract(asked, level)
    assert len(named) == 4


@pytest.mark.parametrize("find", [ALL, "axes", "centre", "order", ["order", "centre"]])
@pytest.mark.parametrize("figure", ["F5", TILTED, WINDMILL])
def test_any_parts_can_be_asked(figure, find):
    keeps_the_contract(question(figure, find))
    survives_a_monkey(question(figure, find), gestures=8)


@pytest.mark.parametrize("figure", ["I1", "T4", "V5", RECTANGLE, TILTED, WINDMILL, "#o/o#", "key"])
def test_variants_are_alike_but_for_their_answer(figure):
    original = question(figure, ["axes", "centre"])
    variants = [original.variant(Random(seed)) for seed in range(12)]
    assert {one.profile for one in variants} == {original.profile}
    assert len({one.key for one in variants}) > 1


@pytest.mark.parametrize(
    ("figure", "answer", "thirds", "mistake"),
    [
        (RECTANGLE, "vertical, horizontal, centre, order 2", 3, None),
        (RECTANGLE, "Un axe horizontal, (d1) et un centre de symétrie ; ordre : 2", 3, None),
        (RECTANGLE, ["d1", "d4", "center", "order 2"], 3, None),
        (RECTANGLE, "d1 d4 d3 slope −1/2 centre order 2", 2, "equal-halves"),
        (RECTANGLE, "vertical, centre, order 2", 2.5, "lengthwise-missed"),
        (RECTANGLE, "horizontal, centre, order 2", 2.5, None),
        (RECTANGLE, "vertical, horizontal, centre, order 4", 2, "wrong-order"),
        (RECTANGLE, "vertical, horizontal", 1, None),
        ("X5", "vertical, horizontal, centre, order 4", 2.5, "diagonals-missed"),
        ("X5", "| / \\ horizontal centre order 4", 3, None),
        ("Z5", "no axis, a centre, order 2", 3, None),
        ("F5", "pas d’axe, pas de centre, ordre 1", 3, None),
        ("T5", "vertical, centre, order 1", 2, None),
        ("T5", "vertical, horizontal, order 1", 2, None),
        (WINDMILL, "vertical, horizontal, diagonals, centre, order 4", 2, "markings-ignored"),
        (WINDMILL, "vertical, centre, order 4", 2, None),  # two rules give that line
        ("o#o/###", "vertical, centre, order 2", 1, None),
        ("o#o/###/###", "vertical, horizontal, order 1", 2, "markings-ignored"),
        ("#../##./.##", "none, order 1", 2, "diagonals-missed"),
        ("##./###/.#.", "none, order 1", 2, None),  # slanted, and lengthwise too
    ],
)
def test_marks_and_mistakes(figure, answer, thirds, mistake):
    exercise = Exercise(kind="symmetries", figure=figure, find=ALL, points=3)
    feedback = exercise.answer(answer)
    assert (feedback.readable, feedback.mistake, exercise.score()) == (True, mistake, thirds)


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "axes",
        "d9",
        "none, vertical",
        "not vertical",
        "slope 1/0",
        "order 2",
        "2 axes",
        None,
        1.5,
    ],
)
def test_what_is_not_a_list_of_what_is_asked_is_unreadable(answer):
    assert not Exercise(kind="symmetries", figure="X5").answer(answer).readable


def test_check_waits_for_every_part_and_none_clears_the_picks():
    sheet = Exercise(kind="symmetries", figure="F5", find=ALL)._session.screen
    sheet = after(sheet, Tap("d1-back"), Tap("centre"))
    assert (sheet.editor.draft, sheet.view().offers(Press("check"))) == ("vertical, centre", False)
    assert after(sheet, Press("order-1"), Press("none"), Press("check")).score == 1


@pytest.mark.parametrize(
    ("keys", "error", "message"),
    [
        ({"figure": "arow"}, UnreadableError, "Did you mean arrow"),
        ({"figure": "losenge"}, UnreadableError, "Did you mean losange"),
        ({"of": "square"}, UnreadableError, "Did you mean figure"),
        ({"figure": "#a/bc/de"}, UnreadableError, "up to 4"),
        ({"figure": "#" * 17}, IllegalError, "16 squares"),
        ({"figure": [(0, 0), (2, 2), (2, 0), (0, 2)]}, IllegalError, "sides cross"),
        ({"figure": "(0; 0) (1; 1)"}, IllegalError, "corners"),
        ({"figure": "T4", "find": ["axis"]}, UnreadableError, "Did you mean axes"),
    ],
)
def test_a_bad_question_says_why(keys, error, message):
    with pytest.raises(error, match=message):
        Exercise(kind="symmetries", **keys)
