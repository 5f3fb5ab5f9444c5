"""The kinds pair, pond, penta, complete and symmetries, each after a mistake."""

from docs.pictures import save
from mathgames.katamini import Puzzle
from mathgames.katamini.board.position import Position
from mathgames.katamini.tiling import Tiling
from tests.support.pupil import plan
from tests.support.samples import POND

HAND = "L3 L3 I2 I2 I1 I1"


def take(lab):
    notebook = lab.open(
        f"Exercise(kind='pair', pond={POND!r}, squares='b1 c1', place=True, level='4e')",
        f"Exercise(kind='pond', pond={POND!r}, find='lilies', level='5e')",
        f"Exercise(kind='penta', board='####/####/####', pieces={HAND!r}, symmetry='central', "
        "level='5e')",
        "Exercise(kind='complete', figure='###/#../##.', axis='x = 3', level='6e')",
        "Exercise(kind='symmetries', figure='(0; 0) (6; 0) (6; 3) (0; 3)', level='5e')",
    )
    game = notebook.game(0)
    game.click("central", "0,-2", "check")
    save(game, "kind-pair")
    game = notebook.game(1)
    game.click("b1", "c1", "b3", "c3", "check")
    save(game, "kind-pond")
    game = notebook.game(2)
    start = Position.start(Puzzle.parse("####/####/####", HAND))
    game.lay(plan(start, Tiling.parse("AABB/ACDB/EEFF")))
    save(game, "kind-penta")
    game = notebook.game(3)
    game.click((3, 0), (4, 0), (3, 1), (3, 2), (4, 2), (5, 2), "check")
    save(game, "kind-complete")
    game = notebook.game(4)
    game.click("d1", "d3", "centre", "check")
    save(game, "kind-symmetries")
