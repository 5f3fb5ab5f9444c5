from docs.pictures import save

PICTURES = {
    "image": (
        'kind="image", of="(1, 4) (1, 7) (3, 7)", axis="y = x", level="6e"',
        ("9;4", "9;7", "7;7"),
    ),
    "identify": (
        'kind="identify", of="L5", centre="(0, 0)", level="4e"',
        ("axis", "0;-3", "0;4"),
    ),
    "matrix": ('kind="matrix", move="x-axis then axis y = x"', ("0;-1", "1;0")),
}


def take(lab):
    for kind, (keys, taps) in PICTURES.items():
        game = lab.open(f"Exercise({keys})").game()
        game.click(*taps, "check")
        save(game, f"kind-{kind}")
        lab.close_notebooks()
