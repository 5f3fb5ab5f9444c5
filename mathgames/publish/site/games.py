"""The games of a site, by the name of their page."""

import inspect
from collections.abc import Callable
from typing import Any

import mathgames as kit
from mathgames.widgets.front import Front

GAMES: dict[str, Callable[..., Front[Any]]] = {
    "penta": kit.PentaBoard,
    "koi": kit.KoiPond,
    "lab": kit.SymmetryLab,
    "ladder": kit.PentaLadder,
    "duel": kit.PentaDuel,
    "models": kit.PentaModels,
    "volume": kit.PentaVolume,
    "collection": kit.PentaCollection,
}


def takes(game: str, argument: str) -> bool:
    return argument in inspect.signature(GAMES[game]).parameters


def deal(game: str, **wishes: object) -> Front[Any]:
    """A game, with those of these arguments that it takes."""
    return GAMES[game](**{name: value for name, value in wishes.items() if takes(game, name)})
