"""The ladder, the collection, the models and the classics."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from mathgames import PentaCollection, PentaLadder, PentaModels, UnreadableError, katamini
from mathgames.geometry.cells import parts
from mathgames.geometry.symmetry import symmetries
from mathgames.katamini import Puzzle
from mathgames.katamini.alone.models import TRIALS, models
from mathgames.katamini.board.position import arranged
from mathgames.katamini.pieces import BOX
from mathgames.language.catalogue import say
from mathgames.play.screen import Drop, Press, Tap
from tests.support.monkey import rampage
from tests.support.pupil import after, note, solving


def solved(screen, tiling=None):
    return after(screen, *solving(screen.table.position, tiling))


@pytest.mark.parametrize(
    ("level", "card", "first"), [("easy", "card 4 2", 3), ("hard", "card 17 1", 4)]
)
def test_the_ladder_goes_on_until_no_pentomino_is_left(level, card, first):
    screen = after(PentaLadder()._session.screen, Press(level), Tap(card))
    for columns in range(first, 9):
        assert screen.table.position.puzzle.columns == columns
        screen = solved(screen)
        offered = screen.view().scene.targets
        assert len(offered) == 9 - columns
        screen = after(screen, Tap(offered[-1].id))
    assert "reached the top" in note(solved(screen))


@pytest.mark.parametrize("columns", [3, 5])
def test_a_repeat_counts_once_and_is_shown_moving_onto_the_first(columns):
    screen = after(PentaCollection()._session.screen, Drop("slider", columns))
    puzzle = Puzzle.penta(columns, "L3 L4 T4 S4 L5 P5")
    tiling = katamini.solve(puzzle)
    screen = solved(screen, tiling)
    kinds = []
    for symmetry in symmetries(puzzle.region):
        screen = solved(after(screen, Press("restart")), symmetry(tiling))
        view = screen.view()
        move = view.panel[0].move
        assert note(screen).startswith("You have this one already")
        assert (move.linear, view.scene.sprites[0].arrives_by) == (symmetry.inverse().linear, move)
        new = move.inverse()(tiling)
        assert set(new.picture().ground) <= set(view.scene.ground)
        assert not puzzle.region & {cell for one in new.placements for cell in one.cells}
        kinds.append(move.kind)
        screen = after(screen, Press("back"))
    assert Counter(kinds) == {"translation": 1, "rotation": columns - 2, "reflection": columns - 1}
    assert len(screen.history.state.found) == 1


def test_the_collection_agrees_with_the_count_up_to_symmetry():
    puzzle, history = Puzzle.penta(3, "L3 I3 L4 P5"), PentaCollection()._session.screen.history
    for tiling in katamini.tilings(puzzle):
        history = arranged_in(history, tiling)
    assert len(history.state.found) == katamini.count(puzzle, up_to_symmetry=True) == 14


def test_a_hint_for_one_card_does_not_outlive_it():
    screen = after(
        PentaLadder(1)._session.screen, Press("cards"), Tap("card 1 2"), *[Press("hint")] * 2
    )
    screen = after(screen, Press("undo"), Press("back"))
    assert screen.table.hint.step is None
    screen = after(screen, Press("hint"))
    assert sorted(piece for piece, _ in screen.table.hint.plan) == sorted(
        katamini.twins(1)[0].pieces
    )


def arranged_in(history, tiling):
    history = history.play("restart")
    for move in arranged(history.start(history.state.position), tiling).moves:
        history = history.play(move)
    return history


def test_the_album_has_pages():
    screen = PentaCollection()._session.screen
    history = screen.history
    for tiling in islice(katamini.tilings(Puzzle.penta(3)), 0, 400, 10):
        history = arranged_in(history, tiling)
    screen = after(screen.resumed(history), Press("album"), Press("next"))
    labels = [say(mark.text, "en") for mark in screen.view().scene.ground if hasattr(mark, "text")]
    assert labels == [f"No. {number}" for number in range(25, len(history.state.found) + 1)] != []


def test_there_are_34_different_models_from_easy_to_hard():
    hands = [len(model.puzzle.pieces) for model in models().values()]
    assert (len({model.puzzle.region for model in models().values()}), hands) == (34, sorted(hands))
    assert sum(bool(model.symmetries) for model in models().values()) >= 10


@pytest.mark.parametrize("model", models().values(), ids=models())
def test_a_model_is_solvable_with_one_box_and_its_symmetries_are_those_of_its_drawing(model):
    assert Counter(model.puzzle.pieces) <= Counter(BOX)
    assert len(list(parts(model.puzzle.region))) == 1
    assert katamini.solve(model.puzzle)
    assert model.name.say("fr") != model.name.say("en")
    rows = str(model.puzzle).split("\n")
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    images = {
        "vertical": [row[::-1] for row in rows],
        "horizontal": rows[::-1],
        "centre": [row[::-1] for row in rows[::-1]],
        "falling": columns,
        "rising": [column[::-1] for column in columns[::-1]],
    }
    assert model.symmetries == {name for name in TRIALS if images[name] == rows}


def test_a_built_model_asks_for_its_symmetries():
    screen = solved(after(PentaModels()._session.screen, Tap("sweet")))
    assert note(screen).endswith("3 to find.")
    screen = after(screen, Press("rising"))
    assert (screen.view().note.tone, screen.history.state.done) == ("bad", frozenset())
    screen = after(screen, Press("vertical"), Press("centre"), Press("horizontal"))
    assert (screen.view().note.tone, screen.history.state.done) == ("good", {"sweet"})
    assert "?" not in note(screen.resumed(screen.history))


def test_colours_can_be_hidden_and_hints_keep_to_them():
    screen = PentaModels("castle")._session.screen
    plain = after(screen, Press("colours"))
    assert len(screen.view().scene.ground) - len(plain.view().scene.ground) == 16
    assert plain == PentaModels("castle", colours=False)._session.screen
    hinted = after(screen, Press("hint"), Press("hint")).table.hint.lay
    assert hinted in [(one.piece, one.cells) for one in models()["castle"].tiling.placements]


def test_the_classics_are_the_published_puzzles(cases):
    published = {
        Puzzle.parse(case["board"], case["pieces"]).region for case in cases("counts.jsonl")
    }
    for name in ("3x20", "4x15", "5x12", "6×10", "Scott"):
        puzzle = katamini.classic(name)
        assert (puzzle.region in published, len(set(puzzle.pieces))) == (True, 12)


@pytest.mark.parametrize(
    ("attempt", "allowed"),
    [
        (lambda: katamini.classic("7x9"), "6x10, 5x12"),
        (lambda: PentaModels("yeti"), "arrow, hammer"),
    ],
)
def test_an_unknown_name_lists_the_known_ones(attempt, allowed):
    with pytest.raises(UnreadableError, match=allowed):
        attempt()


@pytest.mark.parametrize("front", [PentaLadder, PentaCollection, PentaModels])
def test_whatever_is_pressed_the_piece_that_hovers_is_the_one_in_hand(front):
    screen = front()._session.screen
    screen = (
        screen
        if front is PentaCollection
        else after(screen, Tap(screen.view().scene.targets[0].id))
    )
    for start in (screen, solved(screen)):
        for _, now in rampage(start, Random(3), 150):
            assert now.table.position.loose in (None, now.table.chosen)
