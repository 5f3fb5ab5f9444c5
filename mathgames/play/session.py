"""The one thing that changes during play: which screen is current."""

from collections.abc import Callable
from dataclasses import replace
from threading import RLock
from typing import Generic, TypeVar

from mathgames.language.catalogue import Phrase
from mathgames.language.voice import Voice
from mathgames.play.screen import Button, Gesture, Note, Press, Screen, View, Voiced

#: Besides words, the ways to read a move, and the notion that makes the panel open on each.
READINGS = {"rule": "coordinates", "matrix": "matrix"}

ScreenT = TypeVar("ScreenT", bound=Screen)


class Session(Generic[ScreenT]):
    """A game in progress, which any number of stages can show and play."""

    def __init__(self, screen: ScreenT, voice: Voice) -> None:
        self.screen = screen
        self.voice = voice
        self.readings = _readings_of(voice)
        self.frame = 0  # counts the views, so that a gesture made on an old one is known
        # A kernel may answer the page on one thread while a cell runs on another.
        self.lock = RLock()
        self.watchers: list[Callable[[], None]] = []
        #: Stores a screen before it is shown, and says what went wrong if it could not.
        self.keep: Callable[[ScreenT], Phrase | None] = lambda _screen: None
        self.view = self._adopt(screen.view())

    def handle(self, gesture: Gesture, frame: int) -> bool:
        """Play a gesture if it was made on the current view, and say whether it was."""
        if frame != self.frame or not self.view.offers(gesture):
            return False
        if isinstance(gesture, Press) and gesture.button in READINGS:
            self.readings ^= {gesture.button}
            self.show(self.screen)
        else:
            self.show(self.screen.react(gesture))
        return True

    def show(self, screen: ScreenT) -> None:
        """Make a screen current; one that cannot be viewed raises, and changes nothing."""
        with self.lock:
            self.view, self.screen = self._adopt(screen.view()), screen
            if trouble := self.keep(screen):
                self.view = replace(self.view, note=Note(trouble, "bad"))
            self.frame += 1
            for watcher in tuple(self.watchers):
                watcher()

    def speak(self, voice: Voice) -> None:
        """Go on in another language, or at another level."""
        screen = self.screen.in_voice(voice) if isinstance(self.screen, Voiced) else self.screen
        if voice.level != self.voice.level:
            self.readings = _readings_of(voice)
        self.voice = voice
        self.show(screen)

    def _adopt(self, view: View) -> View:
        """Take the view's voice, and give it the switches of its panel."""
        if view.voice and view.voice.level != self.voice.level:
            self.readings = _readings_of(view.voice)
        self.voice = view.voice or self.voice
        switches = (
            Button(name, Phrase(f"button.{name}"), pressed=name in self.readings, group="reading")
            for name in READINGS
        )
        return replace(view, buttons=(*view.buttons, *switches)) if view.has_panel else view


def _readings_of(voice: Voice) -> set[str]:
    return {name for name, notion in READINGS.items() if voice.knows(notion)}
