from functools import cache
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames import Exercise, IllegalError, UnreadableError
from mathgames.exercises.kinds.complete.editor import drawing
from mathgames.exercises.kinds.complete.question import CompleteQuestion
from mathgames.geometry import Line, reflection, rotation
from mathgames.geometry.cells import bounds, cornered, moved, shifted
from mathgames.geometry.folds import LINEAR, TURNS, Fold, overlaps, turned
from mathgames.katamini.pieces import PIECES
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey
from tests.support.pupil import after

VOICE = Voice("en", "lycee")
HOOK = "###/#../##."
CELLS = st.frozensets(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), min_size=1, max_size=4)


@cache
def drawn():
    return list(drawn_questions(CompleteQuestion, range(12)))


def has(cells, symmetry):
    looks = {
        "axial": [
            lambda x, y: (-x, y),
            lambda x, y: (x, -y),
            lambda x, y: (y, x),
            lambda x, y: (-y, -x),
        ],
        "central": [lambda x, y: (-x, -y)],
    }[symmetry]
    return any(cornered({look(*cell) for cell in cells}) == cornered(cells) for look in looks)


@given(CELLS, st.sampled_from(TURNS))
def test_a_fold_is_the_isometry_of_its_axis_or_centre(cells, turn):
    for fold in list(overlaps(cells, tuple(LINEAR)))[::3]:
        place = fold.place
        assert fold.move == (reflection(place) if isinstance(place, Line) else rotation(place, 180))
        assert (fold.image(cells), Fold.about(place)) == (moved(cells, fold.move), fold)
        (x, y), (u, v) = turned(min(cells), turn), turned(fold(min(cells)), turn)
        assert fold.after(turn, 2, 5)((x + 2, y + 5)) == (u + 2, v + 5)


@pytest.mark.parametrize("symmetry", ["axial", "central"])
def test_the_shortest_answers_are_those_that_brute_force_finds(symmetry):
    for code, piece in PIECES.items():
        if has(piece.cells, symmetry):
            continue
        question = CompleteQuestion.from_keys({"figure": code, "symmetry": symmetry})
        left, bottom, right, top = bounds(piece.cells)
        room = set(product(range(left - 2, right + 2), range(bottom - 2, top + 2))) - piece.cells
        tries = (map(frozenset, combinations(room, count)) for count in (1, 2, 3))
        shortest = next(
            filter(None, ([x for x in some if has(piece.cells | x, symmetry)] for some in tries))
        )
        assert set(shortest) == set(map(question.goal.needed, question.goal.best))
        for added in shortest:
            assert question.mark(drawing(piece.cells, added), VOICE).correct


def test_drawn_questions_and_their_variants_keep_the_contract_and_fit():
    for number, (question, level) in enumerate(drawn()):
        variant = question.variant(Random(number))
        assert variant.profile == question.profile
        assert max(question.goal.sheet.height, question.goal.sheet.width - 4) <= 10
        if number % 8 == 0:
            keeps_the_contract(variant, level)
    for question, _ in drawn()[-48::24]:
        survives_a_monkey(question, gestures=25)


def test_drawn_questions_tell_the_wrong_rules_from_the_right_one():
    named = set()
    for question, _ in drawn():
        goal = question.goal
        other = ("vertical",) if goal.sort == "centre" else ("central",)
        counts = overlaps(goal.figure, other)
        answers = [goal.needed(max(counts, key=counts.get))]
        if goal.given:
            lonely = goal.given.image(goal.key)
            (x, y, _, _), (u, v, _, _) = bounds(lonely), bounds(goal.key)
            answers.append(shifted(lonely, u - x, v - y))
        for added in answers:
            if added.isdisjoint(goal.figure):
                mark = question.mark(drawing(goal.figure, added), VOICE)
                assert not mark.correct
                named.add(mark.mistake)
    assert named >= {"swapped", "slid"}


@pytest.mark.parametrize(
    ("keys", "answer", "score", "mistake"),
    [
        ({"axis": "x = 3"}, "###+++/#....+/##..++", 1, None),
        ({"axis": "x = 3"}, "###+++/#...../##....", 0.5, None),
        ({"axis": "x = 3"}, "###+++/#..+../##.++.", 1 / 3, "slid"),
        ({"axis": "x = 3"}, "###.++/#....+/##.+++", 2 / 3, "swapped"),
        ({"axis": "x = 3"}, "###++/#...+/##.++", 1 / 6, "wrong-axis"),
        ({"axis": "x = 3"}, "###+++/#+..++/##..++", 0.5, "not-fewest"),
        ({"axis": "y = x - 1"}, "###++/#...+/##.++", 0, "upright"),
        ({"centre": (3, 1.5)}, "###.++/#....+/##.+++", 1, None),
        ({"centre": "(3; 1.5)"}, "###+++/#....+/##..++", 2 / 3, "swapped"),
        ({"centre": "(3; 1.5)"}, "###++/#...+/##+++", 0, "wrong-centre"),
        ({"symmetry": "horizontal"}, "###/#../##+", 1, None),
        ({"symmetry": "central"}, "###/#../##+", 0, "swapped"),
    ],
)
def test_marks_and_mistakes(keys, answer, score, mistake):
    exercise = Exercise(kind="complete", figure=HOOK, **keys)
    feedback = exercise.answer(answer)
    assert (feedback.readable, feedback.mistake) == (True, mistake)
    assert exercise.score() == pytest.approx(score)


@pytest.mark.parametrize(
    "answer", ["", HOOK, "##+", "###x/#/##", "###......+/#/##", None, [(3.5, 0)]]
)
def test_what_is_not_the_figure_with_more_squares_is_unreadable(answer):
    assert not Exercise(kind="complete", figure=HOOK, symmetry="axial").answer(answer).readable


def test_a_tap_colours_a_square_or_rubs_it_out_and_leaves_the_figure():
    sheet = Exercise(kind="complete", figure=HOOK, symmetry="horizontal")._session.screen
    sheet = after(sheet, *map(Tap, ("-1,0", "0,0", "2,0", "-1,0")))
    assert sheet.editor.draft == "###\n#..\n##+"
    assert after(sheet, Press("check")).score == 1
    assert after(sheet, Press("erase")).editor.draft == ""


@pytest.mark.parametrize(
    ("keys", "error", "message"),
    [
        ({}, UnreadableError, "only one"),
        ({"axis": "x = 1", "symmetry": "axial"}, UnreadableError, "only one"),
        ({"axis": "y = 2x"}, IllegalError, "squares onto squares"),
        ({"axis": "y = x + 1/2"}, IllegalError, "squares onto squares"),
        ({"centre": "(1/3; 0)"}, IllegalError, "halves"),
        ({"axis": "x = 9999"}, IllegalError, "nearer"),
        ({"figure": "T4", "symmetry": "axial"}, IllegalError, "already"),
        ({"figure": "#o/##", "symmetry": "axial"}, UnreadableError, "Draw the figure"),
        ({"figure": "#" * 61, "symmetry": "axial"}, UnreadableError, "60 at most"),
    ],
)
def test_a_bad_question_says_why(keys, error, message):
    with pytest.raises(error, match=message):
        Exercise(kind="complete", **{"figure": HOOK, **keys})
