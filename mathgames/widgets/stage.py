"""The stage: a canvas that paints the scene, under an overlay that takes the input."""

import logging
from collections.abc import Callable
from typing import Any

from ipywidgets import Box, GridBox, HTMLMath

from mathgames.drawing.marks import Picture
from mathgames.exercises import prose
from mathgames.geometry.isometry import IDENTITY
from mathgames.language.catalogue import Phrase, say
from mathgames.play.screen import Arrive
from mathgames.play.session import Session
from mathgames.widgets import protocol
from mathgames.widgets.canvas import Painter
from mathgames.widgets.overlay import Overlay
from mathgames.widgets.panel import panel_html, words

logger = logging.getLogger("mathgames")


class Stage:
    """Shows one session, and plays the gestures that its page sends."""

    def __init__(self, session: Session[Any], on_rest: Callable[[], None], hides: str) -> None:
        self.session = session
        self._on_rest = on_rest  # called when the screen has changed and no finger is down
        self._painter = Painter()
        self._overlay = Overlay(hides=hides)
        self._panel = HTMLMath(self._panel_html())
        self._prose = HTMLMath(self._prose_html())
        parts = {
            "mg-prose": self._prose,
            "mg-canvas": self._painter.canvas,
            "mg-overlay": self._overlay,
            "mg-panel": self._panel,
        }
        self._grid = GridBox([part.add_class(name) for name, part in parts.items()])
        self.root = Box([self._grid.add_class("mg-game")]).add_class("mg-root")

        self._lifted: frozenset[str] = frozenset()
        self._painted: tuple[Picture, str] | None = None
        self._shown = session.screen
        self._answering = False
        self._overlay.on_msg(self._receive)
        session.watchers.append(self._follow)

    def close(self) -> None:
        self.session.watchers.remove(self._follow)
        self._panel.style.close()
        self._prose.style.close()
        for widget in (self.root, self._grid, *self._grid.children):
            widget.layout.close()
            widget.close()
        self._painter.close()

    def _follow(self) -> None:
        """Keep up with a change that came from Python or from another stage."""
        if not self._answering:
            self._draw()

    def _receive(self, _overlay: object, message: protocol.Json, _buffers: object) -> None:
        if isinstance(message, dict):
            with self.session.lock:
                self._answer(message)

    def _answer(self, message: protocol.Json) -> None:
        """Answer every message, since the page sends the next only then."""
        self._answering = True
        try:
            self._play(message)
            self._draw(answers=message.get("id"))
            if message.get("kind") == "hello" and "matrix" in self.session.readings:
                _ = IDENTITY.matrix  # imports sympy now, while the pupil looks at the board
        except Exception:  # Jupyter would swallow it, and leave a game that seems frozen
            logger.exception("A message from the page could not be handled: %.200r", message)
            failure = Phrase("stage.failed").say(self.session.voice.lang)
            self._overlay.send(
                {"answers": message.get("id"), "frame": self.session.frame, "failure": failure}
            )
        finally:
            self._answering = False

    def _play(self, message: protocol.Json) -> None:
        if message.get("kind") == "hello":
            self._painted = None
        self.session.handle(Arrive(str(message.get("page", ""))[:100]), self.session.frame)
        held = frozenset(message.get("held", ()))
        self._lifted &= held
        gesture = protocol.read_gesture(message)
        if gesture and self.session.handle(gesture, message.get("frame", -1)):
            self._lifted = held

    def _draw(self, answers: object = None) -> None:
        session, view, voice = self.session, self.session.view, self.session.voice
        backdrop = view.scene.backdrop(self._lifted)
        if (backdrop, voice.lang) != self._painted:
            self._painter.paint(backdrop, view.scene.extent, voice.lang)
            self._painted = backdrop, voice.lang
        is_new, self._shown = session.screen is not self._shown, session.screen
        spoken = words(view.panel[0], voice) if view.panel else ""
        page = protocol.write_view(view, voice.lang) | {"animate": is_new, "spoken": spoken}
        self._overlay.send({"answers": answers, "frame": session.frame, "view": page})
        self._panel.value, self._prose.value = self._panel_html(), self._prose_html()
        if is_new and not self._lifted:
            self._on_rest()

    def _prose_html(self) -> str:
        return prose.to_html(say(self.session.view.prose, self.session.voice.lang))

    def _panel_html(self) -> str:
        return panel_html(self.session.view, self.session.voice, self.session.readings)
