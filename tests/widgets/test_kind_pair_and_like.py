"""Five kinds of question, each answered by mouse, by touch alone and by keyboard alone."""

import pytest

from mathgames import koi
from mathgames.katamini import Puzzle
from mathgames.katamini.board.position import Position
from mathgames.katamini.tiling import Tiling
from tests.support.pupil import plan
from tests.support.samples import POND

TOKEN, *SQUARES = koi.best_move(koi.Game(koi.deal(seed=7)))
#: The keys of each question, and what a pupil picks to answer it.
QUESTIONS = (
    (f"'pair', pond={POND!r}, squares='a2 b2', place=True", ["axial", "-2,0", "-2,-2"]),
    (f"'pond', pond={POND!r}, find='walls'", ["b2", "a2"]),
    ("'pond', pond=koi.deal(seed=7), find='win'", [*SQUARES, TOKEN]),
    ("'complete', figure='###/#../#..', symmetry='central'", ["-1,0", "-2,0"]),
    (
        "'symmetries', figure='(0; 0) (6; 0) (6; 3) (0; 3)', find=['axes', 'centre', 'order']",
        ["d1", "d4-back", "centre", "order-2"],
    ),
)
PENTA = "'penta', board='####/####', pieces='L4 L4', flips=False, symmetry='central'"
ALL_RIGHT = repr([1.0] * (len(QUESTIONS) + 1))


def open_all(lab, **options):
    """To be shown one at a time, since each game on a page slows the others."""
    keys = [*(one for one, _ in QUESTIONS), PENTA]
    made = f"from mathgames import koi\nsteps = [{', '.join(f'Exercise({one})' for one in keys)}]"
    return lab.open(made, **options)


def penta_plan():
    return plan(Position.start(Puzzle.parse("####/####", "L4 L4")), Tiling.parse("AAAB/ABBB"))


@pytest.mark.parametrize(
    ("press", "options"),
    [("click", {}), ("tap", {"width": 768, "height": 1024, "has_touch": True})],
)
def test_by_pointer(lab, press, options):
    notebook = open_all(lab, **options)
    for number, (_, picks) in enumerate(QUESTIONS):
        game = notebook.show_only(f"steps[{number}]")
        getattr(game, press)(*picks, "check")
        assert game.tone == "good", game.note
    game = notebook.show_only("steps[-1]")
    assert game.element("flip-sideways").count() == 0
    for piece, twists, cells in penta_plan():
        getattr(game, press)(min(game.squares(piece)), *twists, min(cells))
    assert notebook.python("[step.score() for step in steps]") == ALL_RIGHT


def reach(game, name):
    """Tab to a button or to the group of a target, then use the arrows."""

    def is_spatial(one):
        return one != "centre" and game.element(one).evaluate("(one) => one.tagName") == "path"

    if not is_spatial(name):
        game.tab_to(name.__eq__)
        return
    if not (game.focused and is_spatial(game.focused)):
        game.keys("ArrowRight")
    game.arrow_to(name)


def test_by_keyboard(lab):
    notebook = open_all(lab)
    for number, (_, picks) in enumerate(QUESTIONS):
        game = notebook.show_only(f"steps[{number}]")
        game.root.locator("[tabindex='0'], button").first.focus()
        for name in (*picks, "check"):
            reach(game, name)
            game.keys("Enter")
        assert game.tone == "good", game.note
    game = notebook.show_only("steps[-1]")
    game.root.locator("[tabindex='0'], button").first.focus()
    game.tab_to(lambda name: name.startswith("L4"))
    game.lay_by_keyboard(penta_plan())
    assert notebook.python("[step.score() for step in steps]") == ALL_RIGHT
