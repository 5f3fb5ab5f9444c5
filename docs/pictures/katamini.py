from docs.pictures import save


def take(lab):
    game = lab.open("PentaBoard(7)").game()
    for piece, square in (("V5", (0, 0)), ("O4", (1, 1)), ("L5", (0, 3)), ("P5", (3, 0))):
        game.drag(min(game.squares(piece)), square)
    game.drag(min(game.squares("L4")), (4, 3))
    game.click("flip-sideways")
    save(game, "penta")
