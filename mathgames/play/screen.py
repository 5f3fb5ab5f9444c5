"""What a game offers the stage: a view to show, and the next screen for each gesture."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol, Self, TypeAlias, TypeVar, runtime_checkable

from mathgames.drawing.marks import Picture
from mathgames.drawing.path import Spot
from mathgames.drawing.scene import IS_NARROW, Scene
from mathgames.geometry.affine import Affine
from mathgames.geometry.space import SpaceMove
from mathgames.language.catalogue import Text
from mathgames.language.voice import Voice

LONGEST_FIELD = 1000

T = TypeVar("T")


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


@dataclass(frozen=True)
class Type(_Timed):
    """Sent after a pause in typing, and before any other gesture."""

    target: str  # the field
    text: str  # all that the field now holds


@dataclass(frozen=True)
class Upload(Press):
    content: bytes  # of the file that was picked


@dataclass(frozen=True)
class Arrive(Press):
    """A page that was not there before: a reload, another tab, a notebook opened again."""

    page: str
    button: str = field(default="", kw_only=True)


Gesture: TypeAlias = Tap | Grab | Drop | Press | Type


@dataclass(frozen=True)
class Button:
    id: str
    label: Text
    icon: Picture = ()
    key: str = ""  # such as "r", "Delete" or "Control+z"
    enabled: bool = True
    pressed: bool | None = None  # None unless the button is a switch
    group: Literal[
        "mode", "move", "history", "reading", "choice", "steps", "book", "settings", "voice"
    ] = "move"
    owner: int = 0  # the player whose button it is, where each has their own
    tone: Literal["", "good", "half", "bad", "seen", "main"] = ""
    name: Text = ""  # for a screen reader, where the label alone says too little
    uploads: int = 0  # if not 0, a press picks a file of up to so many bytes
    repeats: bool = False  # whether a double tap counts twice, as for a turn or an undo


@dataclass(frozen=True)
class Field:
    """One line to type in, or a box of several."""

    id: str
    name: Text  # for a screen reader
    text: str = ""
    example: Text = ""  # shown in grey while it is empty
    lines: int = 1


@dataclass(frozen=True)
class Form:
    """A label and its fields, beside the scene: one field, or a matrix of them."""

    label: Text
    rows: tuple[tuple[Field, ...], ...]
    submit: str  # the button that Enter presses, or the field that it goes on to
    bracketed: bool = False


@dataclass(frozen=True)
class Download:
    """A file for the page whose gesture led to this view."""

    name: str
    text: str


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
    is_prose: bool = False  # Markdown with maths


@dataclass(frozen=True)
class Entry:
    """One move in the panel."""

    title: Text
    move: Affine | SpaceMove
    untaught: Text | None = None  # said instead, at a level that has no name for the move
    factors: tuple[Affine, ...] = ()  # whose product it is, as written: the first move is last
    remarks: tuple[Text, ...] = ()  # a paragraph each, after the move
    words: Text | None = None  # said instead, in the terms of a figure
    has_rule: bool = True


@dataclass(frozen=True)
class View:
    scene: Scene
    note: Note
    buttons: tuple[Button, ...]
    help: Text  # fills the panel while it has no entry; with neither, there is no panel
    panel: tuple[Entry, ...] = ()
    focus: str | None = None  # the target or button that the keyboard needs next
    heading: Text = ""
    badge: Text = ""
    timer: Timer | None = None
    clock: Clock | None = None
    shared: bool = False  # two play at once, so the pointer leaves the keyboard's focus alone
    forms: tuple[Form, ...] = ()
    prose: Text = ""  # Markdown with maths, above the heading
    title: Text = ""  # of the lesson that the view is a step of
    download: Download | None = None
    voice: Voice | None = None  # where the screen chooses it, as a lesson does
    settings: tuple[str, ...] = ("lang", "level")  # what of the voice the pupil may change
    page: str | None = None  # the only one that may show it, where it matters who is there
    cover: Text = ""  # if not empty, all that a saved notebook may keep of it

    @property
    def has_panel(self) -> bool:
        return bool(self.help or self.panel)

    def offers(self, gesture: Gesture) -> bool:
        """Whether a pupil who sees this view could make that gesture."""
        if isinstance(gesture, Arrive):
            return self.page not in (None, gesture.page)
        if isinstance(gesture, Type):
            fields = (one for form in self.forms for row in form.rows for one in row)
            return any(one.id == gesture.target for one in fields)
        if isinstance(gesture, Upload):
            return any(one.id == gesture.button and one.uploads for one in self.buttons)
        if isinstance(gesture, Press):
            rings = self.timer is not None and self.timer.id == gesture.button
            return rings or any(one.id == gesture.button and one.enabled for one in self.buttons)
        return any(
            one.id == gesture.target and (one.drag or isinstance(gesture, Tap))
            for one in self.scene.targets
        )


def cached_view(make: Callable[[T], View]) -> Callable[[T], View]:
    """For a frozen screen's `view`, which is then made once for each width of page."""

    def view(screen: T) -> View:
        views: dict[bool, View] = vars(screen).setdefault("_views", {})
        return views.get(IS_NARROW.get()) or views.setdefault(IS_NARROW.get(), make(screen))

    return view


class Screen(Protocol):
    """A game's state with what is picked and being shown; frozen, like the state."""

    def view(self) -> View: ...

    def react(self, gesture: Gesture) -> Self:
        """The screen after a gesture that its view offers."""
        ...


@runtime_checkable
class Voiced(Protocol):
    """A screen that keeps a voice of its own."""

    def in_voice(self, voice: Voice) -> Self: ...
