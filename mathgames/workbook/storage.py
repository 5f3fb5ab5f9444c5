"""Where hand-ins are kept. Any number of kernels may add to one at once."""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError
from mathgames.play.files import IS_IN_BROWSER, OWN_PREFIX, read_start, replace_whole
from mathgames.play.screen import Download
from mathgames.workbook import handin_format
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.handin import HandIn
from mathgames.workbook.names import name_key, words

FOLDER = "hand-ins"
SECONDS_TO_LOCK = 10
_LONGEST_SLUG = 40

#: What the disk refused, for when a cell is run again or its pupil comes back.
_unsaved: dict[Path, HandIn] = {}


def file_name(handin: HandIn) -> str:
    """Safe on any system, and of its own for each copy."""
    code = fingerprint(handin.lesson, handin.copy, handin.owner)
    return "_".join(filter(None, (_slug(handin.lesson), _slug(handin.pupil), code))) + ".json"


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.sub(r"[^A-Za-z0-9]+", "-", letters)[:_LONGEST_SLUG].strip("-")


class HandInFolder:
    """The part of a folder that one owner may open."""

    def __init__(self, path: Path, owner: str | None = None, *, is_teachers: bool = False) -> None:
        self.path, self.owner = path, owner
        self.is_teachers = is_teachers  # so nobody needs to send what it holds

    def files(self, lesson: str, pupil: str | None = None) -> list["HandInFile"]:
        """Those of a lesson, the latest first; under any name, or any spelling of one."""
        found = [
            HandInFile(path, handin, is_stored=True)
            for path, handin in self._read(lesson, pupil)
            if isinstance(handin, HandIn)
            and (handin.lesson, handin.owner) == (lesson, self.owner)
            and (pupil is None or name_key(handin.pupil) == name_key(pupil))
        ]
        return sorted(found, key=lambda file: file.handin.touched, reverse=True)

    def damage(self, lesson: str, pupil: str) -> Phrase | None:
        """Tells of a file under this name that cannot be read. It is left as it is."""
        for path, error in self._read(lesson, pupil):
            if isinstance(error, InputError) and name_key(_slug(pupil)) == _named(path, lesson):
                return Phrase("handin.set_aside", name=path.name, cause=error.phrase)
        return None

    def file_for(self, handin: HandIn) -> "HandInFile":
        """For a copy that is new, or comes from elsewhere. Nothing is written yet."""
        own = replace(handin, owner=self.owner)
        for file in self.files(own.lesson, own.pupil):
            if file.handin.copy == own.copy:
                file.handin = file.handin.merged(own)
                return file
        return HandInFile(self.path / file_name(own), own, is_stored=False)

    def _read(self, lesson: str, pupil: str | None) -> Iterator[tuple[Path, HandIn | InputError]]:
        paths = {path for path in _unsaved if path.parent == self.path}
        with suppress(OSError):
            paths.update(self.path.glob(f"{_slug(lesson)}*.json"))
        for path in sorted(paths):
            if pupil is None or _may_name(_named(path, lesson), pupil):
                try:
                    if handin := _unsaved.get(path) or self._own(_content(path), pupil):
                        yield path, handin
                except InputError as error:
                    yield path, error
                except OSError:
                    continue

    def _own(self, content: bytes, pupil: str | None) -> HandIn | None:
        """Each device of a served class looks for its own copies, and must not parse all 200."""
        token = self.owner if self.owner and self.owner.isalnum() and pupil is None else ""
        return handin_format.read(content) if token.encode() in content else None


def _named(path: Path, lesson: str) -> str:
    return name_key(path.stem.removeprefix(_slug(lesson)).rpartition("_")[0].strip("_"))


def _may_name(named: str, pupil: str) -> bool:
    """So that a class's files need not all be read. A slug may be cut, or have lost letters."""
    letters = "".join(words(pupil))
    return all(_is_spelt_from(word, iter(letters)) for word in named.split())


def _is_spelt_from(word: str, letters: Iterator[str]) -> bool:
    return all(letter in letters for letter in word)


def _content(path: Path) -> bytes:
    """A missing file is empty; one that is really empty is a line break."""
    content = read_start(path, handin_format.MOST_BYTES + 1)
    return b"" if content is None else content or b"\n"


def handin_at(path: Path) -> HandIn | None:
    """None for a file that is missing, or holds anything else."""
    with suppress(OSError, InputError):
        return handin_format.read(_content(path))
    return None


def lock(folder: Path, name: str) -> AbstractContextManager[object]:
    """The system frees it if its kernel is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    if IS_IN_BROWSER:
        return nullcontext()
    from filelock import FileLock

    return FileLock(folder / f"{OWN_PREFIX}{name}.lock", SECONDS_TO_LOCK)


class HandInFile:
    def __init__(
        self, path: Path, handin: HandIn, is_stored: bool, may_set_aside: bool = True
    ) -> None:
        self.path, self.is_stored = path, is_stored
        self._may_set_aside = may_set_aside  # whatever else is found in its place
        self.handin = handin  # all that is known, whether or not the disk took it
        self.set_aside: Phrase | None = None  # tells of a damaged file
        self._stored: HandIn | None = None
        self._content = b""

    @property
    def download(self) -> Download:
        return Download(self.path.name, handin_format.write(self.handin))

    def sync(self) -> None:
        """Take in what the disk has, and give it what it lacks; or an InputError."""
        if self.path in _unsaved:
            self.handin = _unsaved[self.path].merged(self.handin)
        try:
            self._exchange()
        except InputError:
            _unsaved[self.path] = self.handin
            raise
        _unsaved.pop(self.path, None)
        self.is_stored = True

    def _exchange(self) -> None:
        try:
            if self.handin == self._stored and _content(self.path) == self._content:
                return
            with lock(self.path.parent, self.path.stem):
                self._take_in()
                self._write()
        except OSError as error:
            # A folder that cannot be written can still give back earlier answers.
            with suppress(OSError, InputError):
                self._merge(_content(self.path))
            cause = error.strerror or type(error).__name__
            raise IllegalError(Phrase("handin.disk", cause=cause)) from error

    def _take_in(self) -> None:
        try:
            self._merge(_content(self.path))
        except InputError as error:
            if not self._may_set_aside:
                raise
            aside = self.path.with_suffix(f".damaged-{secrets.token_hex(4)}.txt")
            self.path.rename(aside)
            self.set_aside = Phrase("handin.set_aside", name=aside.name, cause=error.phrase)
            self._merge(b"")

    def _merge(self, content: bytes) -> None:
        if content == self._content:
            return
        stored, own = handin_format.read(content) if content else None, self.handin
        if stored and (stored.lesson, stored.copy) != (own.lesson, own.copy):
            raise IllegalError(Phrase("handin.not_own"))
        self._stored, self._content = stored, content
        self.handin = stored.merged(own) if stored else own

    def _write(self) -> None:
        if self.handin != self._stored:
            content = handin_format.write(self.handin).encode()
            handin_format.require_room(self.handin, content)
            replace_whole(self.path, content)
            self._stored, self._content = self.handin, content
