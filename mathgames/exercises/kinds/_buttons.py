"""Buttons that hold an answer."""

from dataclasses import replace

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Mark, Shape, placed
from mathgames.drawing.path import circle
from mathgames.play.screen import Button

_INK = "currentColor"


def showing_pressed(*buttons: Button) -> tuple[Button, ...]:
    """The icon of a pressed one stands on a dark disc, so that the answer stays in sight."""
    return tuple(_on_a_disc(button) if button.pressed else button for button in buttons)


def _on_a_disc(button: Button) -> Button:
    icon = placed(tuple(map(_whitened, button.icon)), 0, 0.68)
    return replace(button, icon=(Shape(circle(0, 1), palette.INK), *icon))


def _whitened(mark: Mark) -> Mark:
    if isinstance(mark, Label):
        return replace(mark, colour=palette.WHITE)
    fill, stroke = (palette.WHITE if one == _INK else one for one in (mark.fill, mark.stroke))
    return replace(mark, fill=fill, stroke=stroke)
