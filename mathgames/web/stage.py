"""The message loop: a stage plays the gestures that a page sends, and answers with views."""

import logging
from collections.abc import Callable
from typing import Any

from mathgames.drawing import svg
from mathgames.drawing.marks import Picture
from mathgames.drawing.scene import Target
from mathgames.exercises import prose
from mathgames.geometry.matrices import to_tex
from mathgames.language.catalogue import Phrase, say
from mathgames.play.screen import Arrive, View
from mathgames.play.session import Session
from mathgames.web import panel, protocol
from mathgames.web.protocol import Json

logger = logging.getLogger("mathgames")


class Stage:
    """Shows one session. A host calls `receive` with each message, and carries those of `send`."""

    #: How the panel writes a matrix in TeX.
    matrix_tex = staticmethod(to_tex)

    def __init__(self, session: Session[Any], send: Callable[[Json], None]) -> None:
        self.session, self._send = session, send
        self._lifted: frozenset[str] = frozenset()
        self._painted: tuple[Picture, str] | None = None
        self._sent: dict[str, str] = {}
        self._targets: dict[str, tuple[Target, ...]] = {}  # the last sent, by their language
        self._shown = session.screen
        self._answering = False
        session.watchers.append(self._follow)

    @property
    def view(self) -> View:
        return self.session.view

    def close(self) -> None:
        self.session.watchers.remove(self._follow)

    def receive(self, message: object) -> None:
        """Answer every message, since the page sends the next only then."""
        if not isinstance(message, dict):
            return
        with self.session.lock:
            self._answering = True
            try:
                self._play(message)
                self._draw(answers=message.get("id"))
            except Exception:  # a host would swallow it, and leave a game that seems frozen
                logger.exception("A message from the page could not be handled: %.200r", message)
                failure = Phrase("stage.failed").say(self.session.voice.lang)
                frame = self.session.frame
                self._send({"answers": message.get("id"), "frame": frame, "failure": failure})
            finally:
                self._answering = False

    def paint(self, backdrop: Picture, lang: str) -> str:
        """What lies still, as SVG for the page; or nothing, if the host paints it itself."""
        return svg.fragment(backdrop, lang)

    def rest(self) -> None:
        """Called when the screen has changed and no finger is down."""

    def _follow(self) -> None:
        """Keep up with a change that came from Python or from another stage."""
        if not self._answering:
            self._draw()

    def _play(self, message: Json) -> None:
        if message.get("kind") == "hello":
            self._painted, self._sent, self._targets = None, {}, {}
            self.session.follow(message)
        self.session.handle(Arrive(str(message.get("page", ""))[:100]), self.session.frame)
        held = protocol.read_held(message)
        self._lifted &= held
        gesture = protocol.read_gesture(message)
        if gesture and self.session.handle(gesture, message.get("frame", -1)):
            self._lifted = held

    def _draw(self, answers: object = None) -> None:
        session, view, voice = self.session, self.view, self.session.voice
        parts = {
            "prose": prose.to_html(say(view.prose, voice.lang), voice.lang),
            "panel": panel.to_html(view, voice, session.readings, self.matrix_tex),
        }
        backdrop = view.scene.backdrop(self._lifted)
        if (backdrop, voice.lang) != self._painted:
            parts["backdrop"] = self.paint(backdrop, voice.lang)
            self._painted = backdrop, voice.lang
        # These are long and seldom change, so the page keeps the last that it was sent.
        changed = {name: part for name, part in parts.items() if self._sent.get(name) != part}
        is_new, self._shown = session.screen is not self._shown, session.screen
        spoken = panel.words(view.panel[0], voice) if view.panel else ""
        page = protocol.write_view(view, voice.lang, self._targets.get(voice.lang, ()))
        page |= {"animate": is_new, "spoken": spoken}
        self._send({"answers": answers, "frame": session.frame, "view": page, "parts": changed})
        self._sent |= changed
        self._targets = {voice.lang: view.scene.targets}
        if is_new and not self._lifted:
            self.rest()
