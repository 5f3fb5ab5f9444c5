"""Where hand-ins come from: a folder, a zip, one file, or uploads.

The limits on one hand-in are in workbook/handin_format.py.
"""

import hashlib
import json
import os
import re
import stat
import struct
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from io import SEEK_END, BytesIO
from itertools import chain, count, filterfalse
from pathlib import Path
from typing import IO, TypeAlias

from mathgames.classroom.outputs import Manifest
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError
from mathgames.play.files import OWN_PREFIX, file_errors, real_path
from mathgames.workbook import handin_format
from mathgames.workbook.handin import HandIn
from mathgames.workbook.handin_format import MOST_BYTES, TOO_BIG

MOST_FILES = 20_000  # in a folder, or entries in a zip
MOST_ZIP_MEGABYTES = 200  # both as it is, and for what is unpacked of it
MOST_ZIP_BYTES = MOST_ZIP_MEGABYTES * 10**6
DEEPEST_ZIP = 2  # a pupil's zip, inside that of the class
MOST_VERSIONS = 50  # of one question, in one hand-in
CORRECTIONS_SUFFIX = ".corrections.toml"

#: Told how many files have been read, and out of how many.
Progress: TypeAlias = Callable[[int, int], object]

#: The names of the kit's own files and folders, and of a system's.
_IGNORED = re.compile(
    rf"{re.escape(OWN_PREFIX)}.*|.*{re.escape(CORRECTIONS_SUFFIX)}"
    r"|\.DS_Store|\._.*|__MACOSX|\.localized|Icon\r|\.Spotlight-V100|\.fseventsd|\.Trash.*"
    r"|Thumbs\.db|desktop\.ini|~\$.*|\$RECYCLE\.BIN|System Volume Information|.*:Zone\.Identifier"
    r"|\.directory|\.~.*|\.nfs[0-9a-f]+|\.git|\.gitkeep|\.ipynb_checkpoints|__pycache__",
    flags=re.IGNORECASE,
)


def no_progress(_done: int, _total: int) -> None:
    pass


# One file, known by its content.

_PUPIL = re.compile(rb'"pupil":\s*("[^"\\]{1,400}")')
_MOODLE = re.compile(r"([^/]+)_\d+_assignsubmission_")
#: Causes that would as well fit a film, a folder or a platform's marker file.
_VAGUE = ("handin.too_big", "handin.empty", "grade.file.special", "grade.zip.empty")


@dataclass(frozen=True, eq=False)
class Received:
    file: str
    handin: HandIn


@dataclass(frozen=True)
class Refused:
    file: str
    cause: Phrase
    pupil: str = ""  # the name that can still be read in it
    lesson: str = ""  # if it is a sound hand-in, but of another lesson or another sitting
    digest: str = ""  # of its content

    @property
    def is_damaged(self) -> bool:
        """Whether it may be a hand-in of this lesson, and not a receipt or the like."""
        if self.lesson or self.cause == handin_format.FOREIGN:
            return False
        return bool(self.pupil) or self.cause.key not in _VAGUE or self.file.endswith(".json")


Arrival = Received | Refused


def _read_arrival(file: str, content: bytes) -> Arrival:
    try:
        handin = handin_format.read(content)
    except InputError as error:
        digest = hashlib.sha256(content).hexdigest()
        return Refused(file, error.phrase, _name_left_in(content), digest=digest)
    versions = Counter(record.step for record in handin.records)
    if max(versions.values(), default=0) > MOST_VERSIONS:
        return Refused(file, Phrase("grade.file.versions", most=MOST_VERSIONS), handin.pupil)
    return Received(file, handin)


def moodle_name(file: str) -> str:
    """Whom Moodle says that a file came from, unless marking is anonymous."""
    found = _MOODLE.search(file)
    return found[1] if found and found[1] != "Participant" else ""


def _name_left_in(content: bytes) -> str:
    found = _PUPIL.search(content, 0, 2000)
    return json.loads(found[1].decode(errors="replace"), strict=False) if found else ""


# Zips, read in memory.

_ZIP_TOO_BIG = Phrase("grade.zip.too_big", megabytes=MOST_ZIP_MEGABYTES)
_TOO_MANY = Phrase("grade.zip.too_many", most=MOST_FILES)
_DAMAGED = Phrase("grade.zip.damaged")
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # a .docx or an .odt is a zip too
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others without limit
_LOCKED, _UTF_8 = 0x1, 0x800
_LONGEST_TRAILER = 66_000


def _is_zip(start: bytes) -> bool:
    return start.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class _Unpacker:
    """One zip and those inside it, which share its limits."""

    def __init__(self) -> None:
        self._entries_left, self._bytes_left = MOST_FILES, MOST_ZIP_BYTES

    def arrivals(
        self, file: IO[bytes], prefix: str = "", progress: Progress = no_progress, depth: int = 1
    ) -> Iterator[Arrival]:
        """An InputError, before anything is unpacked, if the zip as a whole is refused."""
        with self._opened(file) as archive:
            entries = self._admitted(archive.infolist())
            for done, (name, entry) in enumerate(entries, 1):
                try:
                    content = _content(archive, entry)
                    if _is_zip(content) and depth < DEEPEST_ZIP:
                        inside = f"{prefix}{name}/"
                        yield from self.arrivals(BytesIO(content), inside, depth=depth + 1)
                    else:
                        yield _read_arrival(prefix + name, content)
                except InputError as error:
                    yield Refused(prefix + name, error.phrase)
                progress(done, len(entries))

    def _opened(self, file: IO[bytes]) -> zipfile.ZipFile:
        if file.seek(0, SEEK_END) > MOST_ZIP_BYTES:
            raise IllegalError(_ZIP_TOO_BIG)
        if _entries_declared(file) > self._entries_left:
            raise IllegalError(_TOO_MANY)
        try:
            return zipfile.ZipFile(file)
        except _FAULTS as error:
            raise UnreadableError(_DAMAGED) from error

    def _admitted(self, entries: list[zipfile.ZipInfo]) -> list[tuple[str, zipfile.ZipInfo]]:
        if any(entry.filename in _DOCUMENT_PARTS for entry in entries):
            raise UnreadableError(Phrase("handin.foreign"))
        # An entry that is too big is never unpacked, and so takes nothing from the others.
        size = sum(entry.file_size for entry in entries if entry.file_size <= MOST_BYTES)
        if len(entries) > self._entries_left:
            raise IllegalError(_TOO_MANY)
        if size > self._bytes_left:
            raise IllegalError(_ZIP_TOO_BIG)
        self._entries_left -= len(entries)
        self._bytes_left -= size
        named = sorted(((_name(entry), entry) for entry in entries), key=lambda pair: pair[0])
        files = [(name, entry) for name, entry in named if not name.endswith("/")]
        if not files:
            raise UnreadableError(Phrase("grade.zip.empty"))
        return [one for one in files if not any(map(_IGNORED.fullmatch, one[0].split("/")))]


def _entries_declared(file: IO[bytes]) -> int:
    """From the zip's last lines, since zipfile would first list a million entries."""
    file.seek(max(0, file.seek(0, SEEK_END) - _LONGEST_TRAILER))
    trailer = file.read()
    with suppress(ValueError, struct.error):
        end = trailer.rindex(b"PK\x05\x06")
        (count,) = struct.unpack_from("<H", trailer, end + 10)
        if count == 0xFFFF:
            (count,) = struct.unpack_from("<Q", trailer, trailer.rindex(b"PK\x06\x06") + 32)
        return int(count)
    return 0


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF_8:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _content(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.file_size > MOST_BYTES:
        raise IllegalError(TOO_BIG)
    if entry.flag_bits & _LOCKED or entry.compress_type not in _BOUNDED:
        raise UnreadableError(Phrase("grade.zip.locked"))
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except _FAULTS as error:
        raise UnreadableError(_DAMAGED) from error


# Uploads and folders.

#: Whatever a manifest among the hand-ins may say, it hides no file of another sort.
_OUTPUTS = (".html", ".csv", ".xlsx", ".pdf", ".ipynb", ".toml")

Stamp: TypeAlias = tuple[int, ...]  # changes when a file does


class Uploads:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self._known: list[Arrival] | None = None

    def with_more(self, more: Iterable[tuple[str, bytes]]) -> "Uploads":
        """Another file of the same name is kept too, since it may be another pupil's."""
        files = dict(self.files)
        for name, content in more:
            names = chain([name], (f"{name} ({number})" for number in count(2)))
            files[next(one for one in names if files.get(one, content) == content)] = content
        return Uploads(files)

    def arrivals(self, progress: Progress) -> list[Arrival]:
        if self._known is None:
            names, found = sorted(filterfalse(_IGNORED.fullmatch, self.files)), []
            alone = None if names[1:] else progress
            for done, name in enumerate(names, 1):
                found += _arrivals_in(name, BytesIO(self.files[name]), alone)
                progress(done, len(names))
            self._known = found
        return self._known

    def has_changed(self) -> bool:
        return False


class Disk:
    """Reads again only the files that have changed, so that it can follow a class at work."""

    def __init__(self, path: object, ignored: Collection[Path] = ()) -> None:
        self.path, self.name, self._ignored = real_path(path), str(path), set(map(str, ignored))
        self._known: dict[tuple[str, Stamp], list[Arrival]] = {}

    def arrivals(self, progress: Progress) -> list[Arrival]:
        files, known = self._listing(), {}
        for done, file in enumerate(files, 1):
            known[file] = self._known.get(file) or self._read(file[0], progress)
            progress(done, len(files))
        self._known = known
        return [arrival for arrivals in known.values() for arrival in arrivals]

    def has_changed(self) -> bool:
        return self._listing() != list(self._known)

    def _listing(self) -> list[tuple[str, Stamp]]:
        if os.path.isfile(self.path):  # noqa: PTH113 - Path's own raises for too long a name
            return [(str(self.path), _stamp(str(self.path)))]
        if not os.path.isdir(self.path):  # noqa: PTH112 - as above
            raise UnreadableError(Phrase("grade.missing", name=self.name[:200]))
        found = []
        for path in self._paths():
            found.append((path, _stamp(path)))
            if len(found) > MOST_FILES:
                raise IllegalError(Phrase("grade.too_many", name=self.name, most=MOST_FILES))
        return sorted(found)

    def _paths(self) -> Iterator[str]:
        """A folder that cannot be listed is given as a file, and so gets its row."""
        closed: list[OSError] = []
        for folder, inner, files in os.walk(self.path, onerror=closed.append):
            inner[:] = filterfalse(_IGNORED.fullmatch, inner)
            own = {name for name in Manifest(Path(folder)).names() if name.endswith(_OUTPUTS)}
            links = [name for name in inner if Path(folder, name).is_symlink()]
            names = filterfalse(_IGNORED.fullmatch, files + links)
            paths = (f"{folder}{os.sep}{name}" for name in names if name not in own)
            yield from (path for path in paths if path not in self._ignored)
        yield from (str(error.filename) for error in closed)

    def _read(self, found: str, progress: Progress) -> list[Arrival]:
        path = Path(found)
        if path == self.path:
            with file_errors(self.name), path.open("rb") as file:
                return _arrivals_in(_printable(path.name), file, alone=progress)
        name = _printable(found[len(str(self.path)) :].replace(os.sep, "/").lstrip("/"))
        try:
            if not stat.S_ISREG(path.stat().st_mode):  # a pipe would be read for ever
                return [Refused(name, Phrase("grade.file.special"))]
            with path.open("rb") as file:
                return _arrivals_in(name, file)
        except OSError as error:
            return [Refused(name, Phrase("handin.disk", cause=error.strerror or ""))]


def _stamp(path: str) -> Stamp:
    try:
        facts = os.stat(path)  # noqa: PTH116 - a Path for each file would double the time
    except OSError:
        return ()
    return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino


def _arrivals_in(name: str, file: IO[bytes], alone: Progress | None = None) -> list[Arrival]:
    """A file that comes `alone` tells its progress. If it is refused, there is nothing to mark."""
    start = file.read(MOST_BYTES + 1)
    if not _is_zip(start):
        return [_read_arrival(name, start)]
    try:
        return list(_Unpacker().arrivals(file, "" if alone else f"{name}/", alone or no_progress))
    except InputError as error:
        if not alone:
            return [Refused(name, error.phrase)]
        raise type(error)(Phrase("grade.refused", name=name, cause=error.phrase)) from error


def _printable(name: str) -> str:
    """A file's name may hold bytes that are no text."""
    return name.encode(errors="replace").decode()
