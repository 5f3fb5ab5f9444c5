from docs.pictures import save
from mathgames import koi


def take(lab):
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
