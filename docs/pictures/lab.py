from docs.pictures import save

PICTURES = {
    "move": ("moves='y = 3x', construction=True, level='6e'", ()),
    "axes": ("'rhombus', activity='axes', level='5e'", ("lab.reveal",)),
    "chain": ("activity='chain'", ("lab.construction",)),
    "matrix": ("'flag', matrix='[1 1 3; 0 1 -6; 0 0 1]'", ("lab.apply",)),
    "square": ("activity='square'", ("cell.1.1", "cell.4.6", "cell.5.2", "cell.1.4", "lab.swap")),
}


def take(lab):
    for name, (arguments, presses) in PICTURES.items():
        game = lab.open(f"SymmetryLab({arguments})").game()
        game.click(*presses)
        save(game, f"lab-{name}")
        lab.close_notebooks()
