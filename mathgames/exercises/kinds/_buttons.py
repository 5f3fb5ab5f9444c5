"""Buttons that hold an answer."""

from dataclasses import replace

from mathgames.language.catalogue import Joined
from mathgames.play.screen import Button


def showing_pressed(*buttons: Button) -> tuple[Button, ...]:
    """A pressed one has a dot before its label, so that the answer stays in sight."""
    return tuple(
        replace(one, label=Joined(("●", one.label)), name=one.label) if one.pressed else one
        for one in buttons
    )
