from docs.pictures import save


def take(lab):
    game = lab.open("KoiPond(seed=7)").game()
    game.click("b2", "c2", "axial", "b3", "c4", "central")
    save(game, "classify")
