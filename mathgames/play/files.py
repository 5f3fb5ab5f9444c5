"""Files: those that people bring, those that we keep for them, and those of the kit."""

import json
import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.locale import LANGUAGES

#: Starts the name of each file that the kit keeps for itself, such as a lock.
OWN_PREFIX = ".mathgames-"
#: On a site, where files come and go only by upload and download.
IS_IN_BROWSER = sys.platform == "emscripten"
#: Windows refuses a file that is being replaced, or read by a virus scanner, for a moment.
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6) if os.name == "nt" else ()

T = TypeVar("T")


def real_path(path: object) -> Path:
    """The place that a name means now, whatever later changes folder."""
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise UnreadableError(Phrase("file.path", value=quote(path)))
    return Path(os.path.realpath(Path(path).expanduser()))


def read_start(path: Path, most_bytes: int) -> bytes | None:
    """None if there is no such file."""
    try:
        with _patiently(lambda: path.open("rb")) as file:
            return file.read(most_bytes)
    except FileNotFoundError:
        return None


def replace_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{OWN_PREFIX}{secrets.token_hex(16)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def file_errors(name: object) -> Iterator[None]:
    """Make an OSError into an input error that names the file."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or ""
        raise IllegalError(Phrase("file.trouble", name=str(name), cause=cause)) from error


def _patiently(action: Callable[[], T]) -> T:
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


class KeptFile:
    def __init__(self, path: object, most_bytes: int) -> None:
        self._path, self.name = real_path(path), str(path)
        self._most_bytes = most_bytes
        self._known: bytes | None = None

    def read(self) -> str | None:
        """JSON's text, or None if there is no such file. It stops at the limit."""
        content = self.read_bytes()
        return None if content is None else content.decode(json.detect_encoding(content), "replace")

    def read_bytes(self) -> bytes | None:
        self._known = self._bytes()
        return self._known

    def has_changed(self) -> bool:
        """Since it was last read or written. To have been deleted is no change."""
        return self._bytes() not in (self._known, None)

    def write(self, text: str) -> None:
        """Replace what was last read or written, unless somebody else has changed it since."""
        content = text.encode()
        if self.has_changed():
            raise IllegalError(Phrase("file.changed", name=self.name))
        with file_errors(self.name):
            replace_whole(self._path, content)
        self._known = content

    def _bytes(self) -> bytes | None:
        with file_errors(self.name):
            return read_start(self._path, self._most_bytes + 1)


# Bytes to text, for every file that people bring.

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
#: What editors and spreadsheets write in the West. Left free, French cp1252 passes for cp1250.
_ENCODINGS = (*_UNICODE, "cp1252", "iso8859-1", "mac-roman", "cp850")


def decoded(content: bytes) -> str | None:
    """The text with no BOM, or None for what is no text. Only the old encodings are a guess."""
    import chardet  # which a pupil's page does without

    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    encoding = found["encoding"]
    try:  # chardet takes UTF-8 with control characters for binary
        return content.decode(encoding, "replace") if encoding else content.decode()
    except UnicodeDecodeError:
        return None


# The notebooks and the lessons that come with the kit.

_PACKAGE = Path(__file__).parent.parent


def shipped_folder(folder: str) -> Path:
    """A wheel has "notebooks" and "lessons" inside the package, and a checkout beside it."""
    return (_PACKAGE if (_PACKAGE / "notebooks").exists() else _PACKAGE.parent) / folder


def shipped(folder: str) -> list[Path]:
    """Its files in order of name, with those of its folder for each language."""
    patterns = ("*", *(f"{lang}/{inner}*" for lang in LANGUAGES for inner in ("", "solutions/")))
    paths = (path for pattern in patterns for path in shipped_folder(folder).glob(pattern))
    return sorted(path for path in paths if path.suffix in {".ipynb", ".toml"})
