from docs.pictures import save


def take(lab):
    cell = 'Exercise(kind="image", of="(1, 4) (1, 7) (3, 7)", axis="y = x", level="6e")'
    game = lab.open(cell).game()
    game.click("9;4", "9;7", "7;7", "check")
    save(game, "kind-image")
