"""What a game offers the stage: a view to show, and the next screen for each gesture."""

from dataclasses import dataclass
from typing import Literal, Protocol, Self, TypeAlias

from mathgames.drawing.marks import Picture
from mathgames.drawing.path import Spot
from mathgames.drawing.scene import Scene
from mathgames.geometry import Isometry
from mathgames.geometry.space import Turn
from mathgames.language.catalogue import Text


@dataclass(frozen=True, kw_only=True)
class _Timed:
    time: float = 0  # what the view's clock read in the page, which no busy kernel can slow


@dataclass(frozen=True)
class Tap(_Timed):
    target: str


@dataclass(frozen=True)
class Grab(_Timed):
    target: str


@dataclass(frozen=True)
class Drop(_Timed):
    target: str
    at: Spot  # where the target's handle was let go


@dataclass(frozen=True)
class Press(_Timed):
    button: str


Gesture: TypeAlias = Tap | Grab | Drop | Press


@dataclass(frozen=True)
class Button:
    id: str
    label: Text
    icon: Picture = ()
    key: str = ""  # such as "r", "Delete" or "Control+z"
    enabled: bool = True
    pressed: bool | None = None  # None unless the button is a switch
    group: Literal["mode", "move", "history", "reading"] = "move"
    owner: int = 0  # the player whose button it is, where each has their own


@dataclass(frozen=True)
class Timer:
    """Has the page press a button of this id, which nobody sees, after a while."""

    id: str
    seconds: float


@dataclass(frozen=True)
class Clock:
    """A stopwatch in the page, which runs on from `seconds` for as long as its id stays."""

    id: str
    seconds: float


@dataclass(frozen=True)
class Note:
    """The line above the board: what to do now, or how that went."""

    text: Text
    tone: Literal["info", "good", "bad"] = "info"


@dataclass(frozen=True)
class Entry:
    """One move in the panel."""

    title: Text
    move: Isometry | Turn
    untaught: Text | None = None  # said instead, at a level that has no name for the move


@dataclass(frozen=True)
class View:
    scene: Scene
    note: Note
    buttons: tuple[Button, ...]
    help: Text  # fills the panel while it has no entry
    panel: tuple[Entry, ...] = ()
    focus: str | None = None  # the target or button that the keyboard needs next
    heading: Text = ""
    badge: Text = ""
    timer: Timer | None = None
    clock: Clock | None = None
    shared: bool = False  # two play at once, so the pointer leaves the keyboard's focus alone

    def offers(self, gesture: Gesture) -> bool:
        """Whether a pupil who sees this view could make that gesture."""
        if isinstance(gesture, Press):
            rings = self.timer is not None and self.timer.id == gesture.button
            return rings or any(one.id == gesture.button and one.enabled for one in self.buttons)
        return any(
            one.id == gesture.target and (one.drag or isinstance(gesture, Tap))
            for one in self.scene.targets
        )


class Screen(Protocol):
    """A game's state with what is picked and being shown; frozen, like the state."""

    def view(self) -> View: ...

    def react(self, gesture: Gesture) -> Self:
        """The screen after a gesture that its view offers."""
        ...
