"""The option --level."""

from typing import Any

import click

from mathgames.language.french import english
from mathgames.language.voice import LEVELS


class Level(click.Choice):  # type: ignore[type-arg]  # generic only from click 8.2
    """One of the levels, also as French writes it: 3ème, lycée."""

    def __init__(self) -> None:
        super().__init__(LEVELS)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(english(value, LEVELS), param, ctx)
