"""A lab's save, opened by the call that made it or by `load`."""

import json
import random
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from mathgames import IllegalError, SymmetryLab, UnreadableError, load
from mathgames.geometry import Figure, homothety, rotation
from mathgames.play.screen import Press
from tests.support.monkey import rampage

OWN = "O(-1, 0) A(1, 1) B(3, 1) C(1, 2), ABC, circle A 1, (d): y = -1"


@pytest.mark.parametrize(
    "options",
    [
        {"figure": OWN, "of": "ABC, (d)", "moves": "rotation 30° centre O", "paper": "triangular"},
        {"figure": "regular-5", "moves": ["rotation 72° centre O", "homothety A ratio 1/2"]},
        {"figure": OWN, "matrix": "[√2 1; 0 0]"},
    ],
)
def test_whatever_is_pressed_is_saved_and_comes_back(options, here):
    lab = SymmetryLab(**options, construction=True, save="lab.json")
    for _, screen in rampage(lab._session.screen, random.Random(1), 25):
        lab._session.show(screen)
    again = SymmetryLab(**options, save="lab.json")
    assert again._session.screen.history == lab._session.screen.history
    assert load("lab.json")._session.screen.history == lab._session.screen.history
    assert len(again.history) > 3
    with pytest.raises(IllegalError, match="another game"):
        SymmetryLab(**options | {"paper": "plain"}, save="lab.json")


def test_a_save_without_its_opening_opens_by_the_call_that_made_it(here):
    shutil.copy(Path(__file__).parents[1] / "data/labs/2/lab.json", here)
    with pytest.raises(UnreadableError, match="only the call SymmetryLab"):
        load("lab.json")
    lab = SymmetryLab("(-5, 1) (-2, 1) (-4, 4)", "rotation 90 (1, 0)", save="lab.json")
    history = lab._session.screen.history
    state = history.state
    assert state.move.move.rule("en") == "(x, y) ↦ (−0.6x − 0.8y + 3.6, −0.8x + 0.6y − 3.2)"
    assert (state.chain.move.vector, state.matrix.move.east) == ((-6, 6), (2, 1))
    assert {move.degrees for move in state.axes.found} == set(map(Fraction, (90, 180, -90)))
    assert [one.subject.name for one in history.states[16:20]] == ["Z5", "carp", "flag", "I1"]


def test_load_needs_none_of_the_objects_that_the_lab_was_given():
    figure, moves = Figure((0, 0), (2, 0), (0, 1)), (rotation((1, 0), 40), homothety((0, 0), -2))
    lab = SymmetryLab(figure, moves)
    lab.figure = [(x, x * x / 100) for x in range(-15, 15)]
    again = load(lab.saved(), lang="fr", level="6e")
    assert (type(again), again.image) == (SymmetryLab, lab.image)
    assert "lab.more" in {button.id for button in again._session.view.buttons}
    again._session.show(again._session.screen.react(Press("restart")))
    assert (again.figure, again.moves, again.lang) == (figure, moves, "fr")


@pytest.mark.parametrize(
    "moves",
    [
        *([one] for one in ("", "dance", "open x", "paper x", "figure x", "pick x", "polygon 1")),
        ["drag tool.4.end 1 1"],
        ["drag tool.0.end 1e999999999 1/0"],
        ["set tool.0.amount 2 3"],
        ["open square", "row 9"],
        ["open chain", "add mirror", "add mirror"],
        ["open axes", "pick slide"],
        ["open matrix", "drag column.x 1 1"],
        [3],
        "open axes",
    ],
)
def test_a_damaged_save_is_refused_in_a_sentence(moves):
    good = json.loads(SymmetryLab().saved())
    for damage in ({"moves": moves}, {"deal": {"opening": moves}}):
        with pytest.raises(UnreadableError, match="This text cannot be opened"):
            load(json.dumps(good | damage))
