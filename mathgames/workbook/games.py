"""The games that a lesson or a site can hold, by name. Each is loaded when it is first opened."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from mathgames.exercises.faults import Faults
from mathgames.exercises.step import Step, UngradedStep
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.play.files import replace_whole
from mathgames.play.saves import SavedSession
from mathgames.play.screen import Gesture
from mathgames.play.session import Session

SUFFIX = ".game"
_HOMES = {"koi": "koi.screen", "lab": "lab.screen", "drill": "exercises.drill"}


def opener(game: str) -> Callable[..., Session[Any]]:
    """It takes a voice, then the game's options."""
    home = _HOMES.get(game, "katamini.games")
    function: Callable[..., Session[Any]] = resolve_name(f"mathgames.{home}:open_{game}")
    return function


def options_of(game: str) -> list[str]:
    return list(inspect.signature(opener(game)).parameters)[1:]


def deal(page: UngradedStep, voice: Voice, **save: Path) -> Session[Any]:
    game, faults = page.game or "", Faults()
    known = [name for name in options_of(game) if name != "save"]  # a lesson names no file
    faults.refuse_unknown(page.options, (*known, "level", "id", "title", "text", "challenge"))
    faults.raise_any()
    try:
        return opener(game)(Voice(voice.lang, page.level or voice.level), **page.options, **save)
    except InputError:
        raise
    except (TypeError, ValueError) as error:  # a game is written for Python's values, not TOML's
        raise UnreadableError(Phrase("lesson.options", keys=", ".join(page.options))) from error


class LessonGame:
    """The game of a step. It earns no mark, so trouble with its file only means a fresh game."""

    def __init__(self, page: UngradedStep, voice: Voice, path: Path | None) -> None:
        self._path, self._session = path, deal(page, voice)
        if path and isinstance(self._session, SavedSession):
            with suppress(InputError, OSError):
                self._session = deal(page, voice, save=path) if path.exists() else self._session
        self.screen: Any = self._session.screen

    def play(self, gesture: Gesture) -> None:
        before, self.screen = self.screen, self.screen.react(gesture)
        session = self._session
        if not (self._path and isinstance(session, SavedSession)):
            return
        if self.screen.history is not before.history:
            with suppress(OSError):
                replace_whole(self._path, session.text_of(self.screen.history).encode())


def try_step(step: Step | UngradedStep, voice: Voice) -> None:
    """All that `check` asks of a step that has been read."""
    from mathgames.exercises.proof import prove  # which no pupil's page needs

    prove(step, voice) if isinstance(step, Step) else try_game(step, voice)


def try_game(step: Step | UngradedStep, voice: Voice) -> None:
    if isinstance(step, UngradedStep) and step.game:
        deal(step, voice)
