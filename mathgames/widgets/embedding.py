"""The games that a lesson can hold, made from a step's keys."""

import inspect
from importlib import import_module

from mathgames.exercises.faults import Faults
from mathgames.exercises.page import Page
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.play.screen import Screen

_WIDGETS = {
    "board": "PentaBoard",
    "ladder": "PentaLadder",
    "collection": "PentaCollection",
    "duel": "PentaDuel",
    "models": "PentaModels",
    "volume": "PentaVolume",
    "koi": "KoiPond",
    "lab": "SymmetryLab",
    "drill": "Drill",
}
#: A lesson is data: it chooses no file to write to.
_WITHHELD = ("save", "lang")


def deal(page: Page, voice: Voice) -> Screen:
    widget = getattr(import_module("mathgames"), _WIDGETS[page.game or ""])
    faults = Faults()
    known = [name for name in inspect.signature(widget).parameters if name not in _WITHHELD]
    faults.refuse_unknown(page.options, (*known, "id", "title", "text", "challenge"))
    faults.raise_any()
    try:
        game = widget(**page.options, lang=voice.lang, level=page.level or voice.level)
    except InputError:
        raise
    except (TypeError, ValueError) as error:  # a widget is written for Python's values, not TOML's
        raise UnreadableError(Phrase("lesson.options", keys=", ".join(page.options))) from error
    screen: Screen = game._session.screen
    return screen


def try_game(step: Step | Page, voice: Voice) -> None:
    if isinstance(step, Page) and step.game:
        deal(step, voice)
