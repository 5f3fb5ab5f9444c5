from functools import cache
from random import Random

import pytest

from mathgames import Exercise, GaveUpError, IllegalError, UnreadableError, katamini
from mathgames.exercises.kinds.penta import rules as penta_rules
from mathgames.exercises.kinds.penta.question import PentaQuestion
from mathgames.exercises.question import Reveal
from mathgames.exercises.screen import HINT, SOLUTION
from mathgames.geometry.cells import moved
from mathgames.geometry.symmetry import symmetries
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey
from tests.support.pupil import after, note, solving
from tests.support.samples import HAND, TILING

VOICE = Voice("en", "lycee")
PAIRS = {"board": "####/####/####", "pieces": "L3 L3 I2 I2 I1 I1"}


def question(**keys):
    return PentaQuestion.from_keys(keys)


def sheet_of(**keys):
    return Exercise(kind="penta", **keys)._session.screen


@cache
def drawn():
    return list(drawn_questions(PentaQuestion, range(6)))


def test_drawn_questions_are_solvable_and_keep_the_contract():
    for number, (asked, level) in enumerate(drawn()):
        assert asked.mark(asked.key, VOICE).correct
        if number % 13 == 0:
            keeps_the_contract(asked, level)
    survives_a_monkey(question(**PAIRS, symmetry="axial", flips=False), gestures=30)


@pytest.mark.parametrize("flips", [True, False])
@pytest.mark.parametrize("symmetry", ["axial", "central", "vertical", "rising"])
@pytest.mark.parametrize("pieces", ["L4 L4 S4 S4", "L4 L4 L4 L4", "L3 L3 P5 P5", "V5 I3 I3 O4 I1"])
def test_marks_and_key_agree_with_a_list_of_all_tilings(pieces, symmetry, flips):
    asked = question(board="####/" * 3 + "####", pieces=pieces, symmetry=symmetry, flips=flips)
    wanted = {
        "axial": lambda move: move.flips,
        "central": lambda move: move.is_half_turn,
        "vertical": lambda move: move.flips and move.east.x == -1,
        "rising": lambda move: move.flips and move.east.y == 1,
    }[symmetry]
    moves, right = list(filter(wanted, symmetries(asked.puzzle.region))), 0
    for tiling in katamini.tilings(asked.puzzle, flips=flips):
        places = {one.cells for one in tiling.placements}
        has_it = any({moved(cells, move) for cells in places} == places for move in moves)
        assert asked.mark(str(tiling), VOICE).credit == (1 if has_it else 0.5)
        right += has_it
    if right:
        assert asked.mark(asked.key, VOICE).correct
    else:
        with pytest.raises(IllegalError, match="cannot fill"):
            _ = asked.key


@pytest.mark.parametrize(
    ("symmetry", "answer", "mistake"),
    [
        ("central", "AABB/ACDB/EEFF", "swapped"),
        ("axial", "AABC/DDCC/DEFF", "swapped"),
        ("horizontal", "AABB/ACDB/EEFF", "wrong-axis"),
        ("axial", "AABB/ACDB/ECFF", "no-symmetry"),
    ],
)
def test_a_missing_symmetry_is_named(symmetry, answer, mistake):
    assert Exercise(kind="penta", **PAIRS, symmetry=symmetry).answer(answer).mistake == mistake


def test_without_flips_there_is_no_button_and_a_flipped_piece_is_wrong():
    keys = {"board": "####/####", "pieces": "L4 L4", "flips": False}
    view = after(sheet_of(**keys), Tap("L4")).view()
    assert [one.id for one in view.buttons if "flip" in one.id] == []
    assert Exercise(kind="penta", **keys).answer("AAAB/ABBB").correct
    assert Exercise(kind="penta", **keys).answer("ABBB/AAAB").mistake == "flipped"


def test_cards_and_models_bring_their_pieces():
    face = katamini.twins(9)[1]
    asked = question(card=9, side=1, pieces="I5")
    assert (asked.puzzle.columns, asked.puzzle.pieces[:-1]) == (face.start + 1, face.pieces)
    keeps_the_contract(question(model="arrow"))


def test_a_half_built_tiling_comes_back():
    sheet = sheet_of(size=3, pieces=HAND)
    for gesture in list(solving(sheet.editor.table.position, TILING))[:-1]:
        sheet = after(sheet, gesture)
        laid = {tile.cells for tile in sheet.editor.table.position.laid}
        again = sheet.question.pose(sheet.editor.draft, VOICE)
        assert {tile.cells for tile in again.table.position.laid} == laid
    assert (len(laid), sheet.events) == (3, ())


@pytest.mark.parametrize(("mode", "stars"), [("practice", True), ("test", False)])
def test_a_test_does_not_celebrate(mode, stars):
    sheet = sheet_of(size=3, pieces=HAND, mode=mode)
    sheet = after(sheet, *solving(sheet.editor.table.position, TILING))
    assert (sheet.score, bool(sheet.view().scene.passing)) == (1, stars)
    assert ("Well done" in note(sheet)) == stars


def test_only_the_key_runs_the_solver(monkeypatch):
    monkeypatch.delattr(penta_rules.Rules, "solve")
    asked = question(size=3, pieces=HAND)
    assert asked.recall(question(card=1).posed).profile
    assert asked.mark(asked.read(TILING, "en"), VOICE).correct
    assert len(asked.hints(VOICE)) == 3
    assert asked.pose("", VOICE).view(Reveal(hints=1)).scene.sprites == ()


def test_an_impossible_puzzle_says_so_and_its_hints_do_not_fail():
    sheet = after(sheet_of(board="###/###", pieces="T4 I2"), *[Press(HINT)] * 3)
    assert "cannot fill" in note(after(sheet, Press(SOLUTION), Press(SOLUTION)))


@pytest.mark.parametrize("keys", [{}, {"symmetry": "central"}])
def test_a_solver_that_gives_up_says_so(monkeypatch, keys):
    monkeypatch.setattr(penta_rules, "SECONDS", 1e-9)
    with pytest.raises(GaveUpError, match="not known whether"):
        _ = question(**PAIRS, **keys).key


@pytest.mark.parametrize("keys", [{"size": 3, "pieces": HAND}, {"model": "chair"}, {"card": 8}])
def test_variants_have_about_as_many_tilings(keys):
    original = question(**keys)
    variants = [original.variant(Random(seed)) for seed in range(6)]
    assert len({str(one.posed) for one in variants}) > 2
    ease = min(300, katamini.count(original.puzzle))
    for one in variants:
        assert one.profile == original.profile
        assert ease / 2 <= min(300, katamini.count(one.puzzle)) <= ease * 2


def test_an_easier_hand_is_no_variant():
    original = question(size=3, pieces="L5 P5 U5")
    assert question(size=3, pieces="I5 I5 I5").profile != original.profile


def test_the_largest_board_takes_its_answer_and_a_small_one_refuses_a_long_one():
    large = Exercise(kind="penta", board="/".join(["#" * 30] * 18), pieces=["I5"] * 108)
    rows = ("".join(x * 5 for x in ("AB" if y % 2 else "BA") * 3) for y in range(18))
    assert large._session.screen.question.read("/".join(rows), "en").count("\n") == 17
    small = Exercise(kind="penta", size=3, pieces=HAND)
    assert "too long" in small.answer(str(TILING) + " " * 500).message


@pytest.mark.parametrize(
    ("keys", "error", "message"),
    [
        ({"model": "arow"}, UnreadableError, "Did you mean arrow"),
        ({"model": "arrow", "size": 3}, UnreadableError, "not both"),
        ({"card": 19}, IllegalError, "19"),
        ({"card": 1, "side": 2}, UnreadableError, "0 or 1"),
        ({"size": 3, "side": 1}, IllegalError, "Give card too"),
        ({"size": 3, "symmetry": "rising"}, IllegalError, "shape itself lacks"),
        ({"size": 3, "flips": "no"}, UnreadableError, "true or false"),
    ],
)
def test_a_bad_question_says_why(keys, error, message):
    with pytest.raises(error, match=message):
        question(**keys)
