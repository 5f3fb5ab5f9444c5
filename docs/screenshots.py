"""Take the manual's pictures again, in real JupyterLab: python -m docs.screenshots"""

import tempfile
from itertools import islice
from pathlib import Path

from mathgames import koi
from mathgames.katamini.duel.game import Duel
from tests.support.lab import Lab, chromium, serving
from tests.support.pupil import plan

IMAGES = Path(__file__).with_name("images")


def save(game, name):
    game.page.mouse.move(0, 0)
    game.rest().page.wait_for_timeout(1500)  # for MathJax
    game.root.screenshot(path=IMAGES / f"{name}.png")


def penta(lab):
    game = lab.open("PentaBoard(7)").game()
    for piece, square in (("V5", (0, 0)), ("O4", (1, 1)), ("L5", (0, 3)), ("P5", (3, 0))):
        game.drag(min(game.squares(piece)), square)
    game.drag(min(game.squares("L4")), (4, 3))
    game.click("flip-sideways")
    save(game, "penta")


def pond(lab):
    game = lab.open("KoiPond(seed=7)").game()
    game.click("b2", "c2", "axial", "b3", "c4", "central")
    save(game, "classify")
    game.click("play")
    model = koi.Game(koi.deal(seed=7))
    for _ in range(4):
        move = koi.best_move(model)
        game.click(move.first, move.second, *([] if model.owed else [move.token]))
        model = model.play(move)
    save(game, "play")


def cards(lab):
    game = lab.open("PentaLadder()").game()
    game.click("medium")
    save(game, "cards")


def duel(lab):
    game = lab.open("PentaDuel(seed=1)").game()
    game.click("rival race", "medium", "draw")
    side = game.root.locator(".mg-target").first.get_attribute("data-id")
    game.click(side, "top")
    game.element("1:remove").wait_for()
    for player, position in enumerate(Duel("race").play(side).positions, 1):
        game.settle().lay(islice(plan(position), 1 + player), f"{player}:")
    save(game, "duel")


def volume(lab):
    game = lab.open("PentaVolume('3x3x3')").game()
    game.click("L4", "0,0,0", "V5", "turn-x", "0,2,0", "U5", "flip")
    save(game, "volume")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "work")
        with serving(folder) as address, chromium() as browser:
            lab = Lab(browser, address, folder)
            for take in (penta, pond, cards, duel, volume):
                take(lab)
                lab.close_notebooks()
