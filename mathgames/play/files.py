"""A file that is replaced whole or not at all, and never over something unexpected."""

import codecs
import os
import uuid
from pathlib import Path

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote


class KeptFile:
    def __init__(self, path: object, most_bytes: int) -> None:
        if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
            raise UnreadableError(Phrase("file.path", value=quote(path)))
        self.name = str(path)
        self._path = Path(
            os.path.realpath(Path(path).expanduser())
        )  # whatever later changes folder
        self._most_bytes = most_bytes
        self._known: bytes | None = None

    def read(self) -> str | None:
        """The text, or None if there is no such file. Past the limit, the rest is not read."""
        try:
            self._known = self._bytes()
        except OSError as error:
            raise self._trouble(error) from error
        if self._known is None:
            return None
        is_wide = self._known.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return self._known.decode("utf-16" if is_wide else "utf-8", errors="replace")

    def write(self, text: str) -> None:
        """Replace what was last read or written, unless somebody else has changed it since."""
        content = text.encode()
        try:
            if self._bytes() not in (self._known, None):
                raise IllegalError(Phrase("file.changed", name=self.name))
            self._replace(content)
        except OSError as error:
            raise self._trouble(error) from error
        self._known = content

    def _bytes(self) -> bytes | None:
        try:
            with self._path.open("rb") as file:
                return file.read(self._most_bytes + 1)
        except FileNotFoundError:
            return None

    def _replace(self, content: bytes) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_name(f".mathgames-{uuid.uuid4().hex}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)
        finally:
            draft.unlink(missing_ok=True)

    def _trouble(self, error: OSError) -> IllegalError:
        return IllegalError(Phrase("file.trouble", name=self.name, cause=error.strerror or ""))
