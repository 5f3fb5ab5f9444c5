"""How the two players are told apart: by number, shape and colour."""

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import Spot, box, circle

PLAYER_COLOURS = {1: "#1d5fbf", 2: "#a3327f"}


def player_badge(player: int, at: Spot, radius: float) -> Picture:
    outline = circle(at, radius) if player == 1 else box(at, 1.8 * radius, 1.8 * radius, radius / 3)
    return (
        Shape(outline, PLAYER_COLOURS[player], palette.WHITE, radius / 6),
        Label(player, at, radius * 1.35, palette.WHITE, bold=True),
    )
