"""Where one pupil's hand-in is kept. Any number of kernels may add to it at once."""

import hashlib
import json
import re
import secrets
import sys
import unicodedata
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from mathgames.exercises import handin_format
from mathgames.exercises.handin import HandIn
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError
from mathgames.play.files import OWN_PREFIX, read_start, replace_whole

SECONDS_TO_LOCK = 10


def file_name(handin: HandIn) -> str:
    """Safe on any system; its code keeps apart the names that would be spelt alike."""
    code = fingerprint(handin.lesson, handin.pupil, handin.owner)
    return "_".join(filter(None, (_slug(handin.lesson), _slug(handin.pupil), code))) + ".json"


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
