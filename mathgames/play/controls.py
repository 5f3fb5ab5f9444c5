"""The undo, redo and start again buttons, the same in every game."""

from collections.abc import Callable

from mathgames.drawing import icons
from mathgames.language.catalogue import Phrase
from mathgames.play.history import RESTART, History, S
from mathgames.play.screen import Button

HISTORY_BUTTONS = ("undo", "redo", RESTART)


def history_buttons(history: History[S]) -> tuple[Button, ...]:
    rows = (
        ("undo", icons.UNDO, "Control+z", history.can_undo),
        ("redo", icons.REDO, "Control+y", history.can_redo),
        (RESTART, icons.RESTART, "", history.can_restart),
    )
    return tuple(
        Button(name, Phrase(f"button.{name}"), icon, key, enabled, group="history")
        for name, icon, key, enabled in rows
    )


def travel(
    history: History[S], button: str, passes: Callable[[History[S]], bool] = lambda _: False
) -> History[S]:
    """The history after one of its buttons is pressed, which goes on while `passes` holds."""
    if button == RESTART:
        return history.play(RESTART)
    step = History.undo if button == "undo" else History.redo
    history = step(history)
    while history.can_undo and history.can_redo and passes(history):
        history = step(history)
    return history
