"""What the teacher's pages share: a request comes, and the whole screen goes back."""

import logging
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import ClassVar, Generic, Protocol, TypeVar

from mathgames.classroom.marking.sources import MOST_FILES, MOST_ZIP_BYTES, MOST_ZIP_MEGABYTES
from mathgames.classroom.outputs import OutputFile
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError
from mathgames.language.locale import LANGUAGES
from mathgames.web.protocol import Json

_log = logging.getLogger(__name__)


class Incoming:
    """Files from the page. They come in parts, since Jupyter cuts the line at 10 MB."""

    def __init__(self) -> None:
        self._coming: list[tuple[str, int]] = []  # their names and sizes
        self._received = BytesIO()

    def expect(self, files: list[tuple[str, int]]) -> None:
        if len(files) > MOST_FILES or sum(size for _, size in files) > MOST_ZIP_BYTES:
            raise IllegalError(
                Phrase("marking.too_big", megabytes=MOST_ZIP_MEGABYTES, most=MOST_FILES)
            )
        self._coming, self._received = files, BytesIO()

    def take_chunk(self, chunk: bytes) -> None:
        self._received.write(chunk)

    def files(self) -> Iterator[tuple[str, bytes]]:
        received, self._received = self._received, BytesIO()
        if received.tell() != sum(size for _, size in self._coming):
            raise IllegalError(Phrase("marking.cut"))
        received.seek(0)
        return ((name, received.read(size)) for name, size in self._coming)


class _Speaking(Protocol):
    lang: str

    def speak(self, lang: str) -> None: ...


StateT = TypeVar("StateT", bound=_Speaking)


class TeacherStage(Generic[StateT]):
    """As for any stage, a host calls `receive` with each message, and carries those of `send`."""

    FAILED: ClassVar[Phrase]  # for a fault of the kit's own

    def __init__(self, state: StateT, send: Callable[[Json], None], follows_browser: bool) -> None:
        self._state, self._send, self._follows_browser = state, send, follows_browser
        self._incoming = Incoming()

    def receive(self, message: Json) -> None:
        reply, failure, is_chunk = {"answers": message["id"]}, "", message["kind"] == "chunk"
        if self._follows_browser and message.get("lang") in LANGUAGES:
            self._follows_browser = False  # from now on, the teacher has a button
            self._state.speak(message["lang"])
        try:
            if is_chunk:
                self._incoming.take_chunk(b64decode(message["text"]))
            elif message["request"]["do"] == "announce":
                self._incoming.expect(message["request"]["files"])
            elif file := self._serve(message["request"], reply):
                reply["download"] = {"name": file.name, "base64": b64encode(file.content).decode()}
        except Exception as error:  # noqa: BLE001 - a host would swallow it
            failure = reply["failure"] = self._worded(error)
        self._send(reply if is_chunk else reply | {"screen": self._screen(message, failure)})

    def _serve(self, request: Json, reply: Json) -> OutputFile | None:
        """It may add to the reply."""
        raise NotImplementedError

    def _screen(self, message: Json, failure: str) -> Json:
        """With only what the page that sent this message lacks."""
        raise NotImplementedError

    def _worded(self, error: Exception) -> str:
        if isinstance(error, InputError):
            return error.phrase.say(self._state.lang)
        _log.error("A teacher's page failed", exc_info=error)
        return self.FAILED.say(self._state.lang)
