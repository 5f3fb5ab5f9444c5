"""The one thing that changes during play: which screen is current."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from threading import RLock
from typing import Generic, TypeVar

from mathgames.drawing.scene import IS_NARROW
from mathgames.language.catalogue import Phrase
from mathgames.language.voice import Voice
from mathgames.play.screen import Button, Gesture, Note, Press, Screen, View, Voiced
from mathgames.play.settings import CHOICES, SETTINGS, settings_buttons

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
        self._is_choosing = False  # a language or a level
        self._is_narrow = False
        self.view = self._view_of(screen)

    def handle(self, gesture: Gesture, frame: int) -> bool:
        """Play a gesture if it was made on the current view, and say whether it was."""
        if frame != self.frame or not self.view.offers(gesture):
            return False
        button = gesture.button if isinstance(gesture, Press) else ""
        if not (self.view.timer and self.view.timer.id == button):  # which nobody pressed
            self._is_choosing = button == SETTINGS and not self._is_choosing
        if button in (*READINGS, SETTINGS):
            self.readings ^= {button} & READINGS.keys()
            self.show(self.screen)
        elif button.startswith(f"{SETTINGS}:"):
            _, part, value = button.split(":")
            self.speak(self._with({part: value}))
        else:
            with self._on_page():
                screen = self.screen.react(gesture)
            self.show(screen)
        return True

    def show(self, screen: ScreenT) -> None:
        """Make a screen current; one that cannot be viewed raises, and changes nothing."""
        with self.lock:
            self.view, self.screen = self._view_of(screen), screen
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

    def follow(self, browser: Mapping[str, object]) -> None:
        """Take a browser's width, and its "lang" and "level" where nobody asked for another."""
        was_narrow, self._is_narrow = self._is_narrow, browser.get("narrow") is True
        free = self.voice.unasked.intersection(self.view.settings)
        wishes = {part: str(browser[part]) for part in free if browser.get(part) in CHOICES[part]}
        if (voice := self._with(wishes)) != self.voice:
            self.speak(voice)
        elif self._is_narrow != was_narrow:
            self.show(self.screen)

    @contextmanager
    def _on_page(self) -> Iterator[None]:
        token = IS_NARROW.set(self._is_narrow)
        try:
            yield
        finally:
            IS_NARROW.reset(token)

    def _with(self, choices: Mapping[str, str]) -> Voice:
        lang, level = choices.get("lang", self.voice.lang), choices.get("level", self.voice.level)
        return replace(self.voice, lang=lang, level=level)

    def _view_of(self, screen: ScreenT) -> View:
        """Take the view's voice, and give it the switches of its panel, and the settings."""
        with self._on_page():
            view = screen.view()
        if view.voice and view.voice.level != self.voice.level:
            self.readings = _readings_of(view.voice)
        self.voice = view.voice or self.voice
        switches = (
            Button(name, Phrase(f"button.{name}"), pressed=name in self.readings, group="reading")
            for name in READINGS
            if view.has_panel
        )
        settings = settings_buttons(self.voice, view.settings, self._is_choosing)
        return replace(view, buttons=(*view.buttons, *switches, *settings))


def _readings_of(voice: Voice) -> set[str]:
    return {name for name, notion in READINGS.items() if voice.knows(notion)}
