"""Where one pupil's hand-in is kept. Any number of kernels may add to it at once."""

import hashlib
import json
import re
import secrets
import sys
import unicodedata
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from mathgames.exercises import handin_format
from mathgames.exercises.handin import HandIn
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError
from mathgames.play.files import OWN_PREFIX, read_start, replace_whole

SECONDS_TO_LOCK = 10

#: What the disk refused, for when a cell is run again or its pupil comes back.
_unsaved: dict[Path, HandIn] = {}


def file_name(handin: HandIn) -> str:
    """Safe on any system; its code keeps apart the names that would be spelt alike."""
    code = fingerprint(handin.lesson, handin.pupil, handin.owner)
    return "_".join(filter(None, (_slug(handin.lesson), _slug(handin.pupil), code))) + ".json"


def as_first_spelt(folder: Path, blank: HandIn) -> str:
    """The name on a hand-in in the folder that differs from this one by its capitals alone."""
    start = file_name(blank).rpartition("_")[0].lower()
    with suppress(OSError):
        if not (folder / file_name(blank)).exists():
            for path in sorted(folder.glob("*.json")):
                if path.name.lower().startswith(f"{start}_") and (pupil := _pupil_of(path, blank)):
                    return pupil
    return blank.pupil


def _pupil_of(path: Path, like: HandIn) -> str | None:
    with suppress(InputError):
        found = handin_format.read(read_start(path, handin_format.MOST_BYTES + 1) or b"")
        if (found.pupil.casefold(), found.owner) == (like.pupil.casefold(), like.owner):
            return found.pupil
    return None


def fingerprint(*names: str | None) -> str:
    return hashlib.sha256(json.dumps(names).encode()).hexdigest()[:16]


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.sub(r"[^A-Za-z0-9]+", "-", letters)[:40].strip("-")


class Binder:
    def __init__(self, folder: Path, blank: HandIn) -> None:
        self.path = folder / file_name(blank)
        self.handin = blank  # all that is known, whether or not the disk took it
        self.set_aside: Phrase | None = None  # tells of a damaged file
        self._stored, self._content = blank, b""

    def sync(self) -> None:
        """Take in what the disk has, and give it what it lacks; or an InputError."""
        if self.path in _unsaved:
            self.handin = self.handin.merged(_unsaved[self.path].records)
        try:
            self._exchange()
        except InputError:
            _unsaved[self.path] = self.handin
            raise
        _unsaved.pop(self.path, None)

    def _exchange(self) -> None:
        try:
            if self.handin == self._stored and self._read() == self._content:
                return
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._lock():
                self._take_in()
                self._write()
        except OSError as error:
            self._take_in_unlocked()
            cause = error.strerror or type(error).__name__
            raise IllegalError(Phrase("handin.disk", cause=cause)) from error

    def _read(self) -> bytes:
        """A missing file is empty; one that is really empty is a line break."""
        content = read_start(self.path, handin_format.MOST_BYTES + 1)
        return b"" if content is None else content or b"\n"

    def _take_in(self) -> None:
        content = self._read()
        try:
            self._merge(content)
        except InputError as error:
            aside = self.path.with_suffix(f".damaged-{secrets.token_hex(4)}.txt")
            self.path.rename(aside)
            self.set_aside = Phrase("handin.set_aside", name=aside.name, cause=error.phrase)
            self._merge(b"")

    def _take_in_unlocked(self) -> None:
        """A folder that cannot be written can still give back earlier answers."""
        try:
            self._merge(self._read())
        except (OSError, InputError):
            return

    def _merge(self, content: bytes) -> None:
        if content == self._content:
            return
        own = self.handin
        stored = (
            handin_format.read(content) if content else HandIn(own.lesson, own.pupil, own.owner)
        )
        if (stored.lesson, stored.pupil, stored.owner) != (own.lesson, own.pupil, own.owner):
            raise IllegalError(Phrase("handin.not_own"))
        self._stored, self._content = stored, content
        self.handin = stored.merged(own.records)

    def _write(self) -> None:
        if self.handin != self._stored:
            content = handin_format.write(self.handin).encode()
            handin_format.require_room(self.handin, content)
            replace_whole(self.path, content)
            self._stored, self._content = self.handin, content

    def _lock(self) -> AbstractContextManager[object]:
        """The system frees it if its kernel is killed."""
        if sys.platform == "emscripten":
            return nullcontext()
        from filelock import FileLock

        return FileLock(self.path.with_name(f"{OWN_PREFIX}{self.path.stem}.lock"), SECONDS_TO_LOCK)
