"""The buttons that are the same in every game: those of its history, its menus and its endings."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from mathgames.drawing import icons
from mathgames.language.catalogue import Phrase, Text
from mathgames.play.history import RESTART, History, S
from mathgames.play.screen import Button, Note, View

HISTORY_BUTTONS = ("undo", "redo", RESTART)
ONWARDS, CONFIRM, CANCEL = "onwards", "confirm", "cancel"
BACK = Button("back", Phrase("button.back"), icons.BACK, "Escape", group="history")


def history_buttons(history: History[S]) -> tuple[Button, ...]:
    rows = (
        ("undo", icons.UNDO, "Control+z", history.can_undo),
        ("redo", icons.REDO, "Control+y", history.can_redo),
        (RESTART, icons.RESTART, "", history.can_restart),
    )
    return tuple(
        Button(
            name,
            Phrase(f"button.{name}"),
            icon,
            key,
            enabled,
            group="history",
            repeats=name != RESTART,
        )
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


def menu_buttons(history: History[S], back: Button | None) -> tuple[Button, ...]:
    """Undo can lead to a menu, so redo must lead out of it."""
    undo, redo, _ = history_buttons(history)
    return *([back] if back else []), *([undo, redo] if history.moves else [])


def with_way_on(view: View, label: Text) -> View:
    """At an ending, the main button takes the place of the hint, beside the note."""
    onwards = Button(ONWARDS, label, key="n", group="mode", tone="main")
    kept = (button for button in view.buttons if button.id != "hint")
    return replace(view, buttons=(onwards, *kept), focus=ONWARDS)


def next_to_do(names: Iterable[str], current: str, done: Collection[str]) -> str:
    """The first after this one that is not done, going round; or else simply the next."""
    order = list(names)
    place = order.index(current)
    return min(order[place + 1 :] + order[:place], key=done.__contains__)


def asking(view: View, question: Text, pressed: Button) -> View:
    """Nothing can be played until the question is answered, and the safe answer is the main one."""
    answers = (
        Button(CANCEL, Phrase("button.keep_playing"), icons.GO, "Escape", tone="main"),
        replace(pressed, id=CONFIRM),
    )
    still = (mark for target in view.scene.targets for mark in target.picture)
    scene = replace(view.scene, ground=(*view.scene.ground, *still), targets=(), sprites=())
    return replace(view, scene=scene, note=Note(question), buttons=answers, focus=CANCEL)
