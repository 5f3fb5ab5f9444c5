from itertools import islice

from docs.pictures import save
from mathgames.katamini.duel.rules import Duel
from tests.support.pupil import plan


def penta(lab):
    game = lab.open("PentaBoard(7)").game()
    for piece, square in (("V5", (0, 0)), ("O4", (1, 1)), ("L5", (0, 3)), ("P5", (3, 0))):
        game.drag(min(game.squares(piece)), square)
    game.drag(min(game.squares("L4")), (4, 3))
    game.click("flip-sideways")
    save(game, "penta")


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


def take(lab):
    for picture in (penta, cards, duel, volume):
        picture(lab)
        lab.close_notebooks()
