from docs.pictures import save


def take(lab):
    game = lab.open("SymmetryLab(moves='y = 3x', construction=True, level='6e')").game()
    save(game, "lab-move")
