"""The colours that every scene shares; widgets/page/stage.css repeats a few for the frame."""

INK = "#22303c"
SOFT_INK = "#566573"
PAPER = "#fbf7ee"
WHITE = "#ffffff"
GRID = "#ece5d5"
HOLLOW = "#e6ddc9"
GUIDE = "#5b2bc9"
GOLD = "#ffcb3d"
GOOD = "#19753f"
BAD = "#c2261c"

RED = "#f2645a"
TAN = "#dcbd8e"
ORANGE = "#fb9b3c"
BROWN = "#bf8a60"
PINK = "#f9a1c6"
GREEN = "#62c277"
LIGHT_BLUE = "#93d8f4"
YELLOW = "#fbd84c"
VIOLET = "#b493ea"
BLUE = "#619ff2"
TEAL = "#4cc7b8"
LIME = "#bcdb5a"
GREY = "#b3bec9"


def darker(colour: str, share: float = 0.62) -> str:
    """The same hue with only a share of its light, for outlines."""
    return "#" + "".join(f"{round(part * share):02x}" for part in bytes.fromhex(colour[1:]))
