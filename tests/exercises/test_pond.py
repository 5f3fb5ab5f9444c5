from functools import cache
from random import Random

import pytest

from mathgames import Exercise, IllegalError, UnreadableError, koi
from mathgames.exercises.kinds.pond.question import PondQuestion
from mathgames.koi.pair import Pair
from mathgames.koi.pond import neighbours
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey
from tests.support.pupil import after, note
from tests.support.samples import POND

VOICE = Voice("en", "lycee")


@cache
def drawn():
    return list(drawn_questions(PondQuestion, range(6)))


def of_theme(theme):
    return [question for question, _ in drawn() if question.theme == theme]


def mover_wins(game):
    return any(not mover_wins(game.play(move)) for move in game.legal_moves())


def test_drawn_questions_and_their_variants_keep_the_contract():
    for number, (question, level) in enumerate(drawn()):
        variant = question.variant(Random(number))
        assert (variant.profile, variant.suits(level)) == (question.profile, True)
        if number % 7 == 0:
            keeps_the_contract(variant, level)
    for theme in PondQuestion.THEMES:
        survives_a_monkey(of_theme(theme)[0], gestures=25)


def test_the_pairs_to_find_are_those_whose_carps_meet():
    for question in of_theme("walls") + of_theme("lilies"):
        pond = question.game.pond
        pairs = [Pair(pond, *squares) for squares in neighbours(pond.side)]
        if question.theme == "walls":
            found = [x for x in pairs if not x.is_diagonal and x.relation == x.trial("axial")]
        else:
            found = [x for x in pairs if x.relation == x.trial("central")]
        assert question.key == ", ".join(" ".join(pair.squares) for pair in found)


def test_every_winning_move_is_right_and_no_other():
    for question in of_theme("win"):
        moves = question.game.legal_moves()
        marks = [question.mark(str(move), VOICE) for move in moves]
        wins = [not mover_wins(question.game.play(move)) for move in moves]
        assert [mark.mistake for mark in marks] == [None if x else "losing-move" for x in wins]
        assert [mark.correct for mark in marks] == wins
        assert 0 < 2 * sum(wins) < len(moves)


def test_variants_have_different_answers():
    question = of_theme("walls")[-1]
    assert len({question.variant(Random(seed)).key for seed in range(30)}) == 8


@pytest.mark.parametrize(
    ("find", "answer", "mistake"),
    [
        ("walls", "a2 b2, b1 c1", "swapped"),
        ("walls", "a4 b4", "also-slides"),
        ("walls", "a1 b1", "same-pose"),
        ("walls", "a4 b4, a1 b1", None),
        ("lilies", "b3 c3", "quarter-turn"),
        ("lilies", "a2 b2", "swapped"),
    ],
)
def test_the_rule_behind_most_wrong_pairs_is_named(find, answer, mistake):
    feedback = Exercise(kind="pond", pond=POND, find=find).answer(answer)
    assert (feedback.readable, feedback.correct, feedback.mistake) == (True, False, mistake)


def test_missing_the_diagonals_is_named_and_earns_the_rest():
    for question in of_theme("lilies"):
        straight = question.goal.right - question.goal.diagonal
        mark = question.mark(question.read(straight, "en"), VOICE)
        assert mark.mistake == "diagonals-missed"
        assert mark.credit * len(question.goal.right) == len(straight)


def test_a_wall_on_a_diagonal_is_named():
    exercise = Exercise(kind="pond", pond="r0p m0p/m3p m3p", find="walls")
    assert exercise.answer("a2 b1").mistake == "diagonal-wall"


def test_the_token_owed_may_be_left_out_and_the_other_is_named():
    question = of_theme("win")[0]
    token, *squares = question.key.split()
    assert question.read(" et ".join(squares[::-1]).upper(), "fr") == question.key
    other = f"{'wall' if token == 'lily' else 'lily'} {' '.join(squares)}"
    assert question.mark(other, VOICE).mistake == "wrong-token"


@pytest.mark.parametrize(
    "answer", ["", "a2", "a1 c1", "e9 a1", "lily a2 b2", "not a2 b2", 3, [[1]]]
)
def test_what_names_no_pairs_is_unreadable(answer):
    assert not Exercise(kind="pond", pond=POND, find="walls").answer(answer).readable


def test_two_taps_lay_a_token_and_two_more_take_it_away():
    sheet = Exercise(kind="pond", pond=POND, find="walls")._session.screen
    sheet = after(sheet, *map(Tap, ("a1", "b1", "b2", "a2", "b1", "a1")))
    assert "1 placed: a2 b2" in note(sheet)
    assert after(sheet, Press("check")).score == 1


def test_an_opening_move_needs_its_token():
    pond = koi.deal(seed=7)
    token, *squares = koi.best_move(koi.Game(pond))
    exercise = Exercise(kind="pond", pond=pond, find="win")
    assert not exercise.answer(squares).readable
    sheet = after(exercise._session.screen, *map(Tap, squares))
    assert not sheet.view().offers(Press("check"))
    assert after(sheet, Press(token), Press("check")).score == 1


@pytest.mark.parametrize(
    ("keys", "error", "message"),
    [
        ({"find": "lily"}, UnreadableError, "walls, lilies, win"),
        ({"find": "walls", "moves": "wall a2 b2"}, IllegalError, "Remove it"),
        ({"find": "win", "moves": ["wall a1 b1"]}, IllegalError, "No wall here"),
        ({"find": "win", "moves": ["wall a2 b2"] * 9999}, UnreadableError, "too long"),
        ({"find": "walls", "pond": "r0p r0p/r0p r0p"}, IllegalError, "No wall can go"),
        ({"find": "win", "pond": "r0p r0p/r0p r0p"}, IllegalError, "no winning move"),
    ],
)
def test_a_bad_question_says_why(keys, error, message):
    with pytest.raises(error, match=message):
        Exercise(kind="pond", **{"pond": POND, **keys})
