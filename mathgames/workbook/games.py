"""The games that a lesson or a site can hold, by name. Each is loaded when it is first opened."""

import inspect
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from mathgames.exercises.faults import Faults
from mathgames.exercises.step import Step
from mathgames.exercises.ungraded import UngradedStep
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.play.screen import Screen
from mathgames.play.session import Session

_HOMES = {"koi": "koi.screen", "lab": "lab.screen", "drill": "exercises.drill"}


def opener(game: str) -> Callable[..., Session[Any]]:
    """It takes a voice, then the game's options."""
    home = _HOMES.get(game, "katamini.games")
    function: Callable[..., Session[Any]] = resolve_name(f"mathgames.{home}:open_{game}")
    return function


def options_of(game: str) -> list[str]:
    return list(inspect.signature(opener(game)).parameters)[1:]


def deal(page: UngradedStep, voice: Voice) -> Screen:
    game, faults = page.game or "", Faults()
    known = [name for name in options_of(game) if name != "save"]  # a lesson writes to no file
    faults.refuse_unknown(page.options, (*known, "level", "id", "title", "text", "challenge"))
    faults.raise_any()
    try:
        session = opener(game)(Voice(voice.lang, page.level or voice.level), **page.options)
    except InputError:
        raise
    except (TypeError, ValueError) as error:  # a game is written for Python's values, not TOML's
        raise UnreadableError(Phrase("lesson.options", keys=", ".join(page.options))) from error
    screen: Screen = session.screen
    return screen


def try_game(step: Step | UngradedStep, voice: Voice) -> None:
    if isinstance(step, UngradedStep) and step.game:
        deal(step, voice)
