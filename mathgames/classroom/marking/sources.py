"""Where hand-ins come from: a folder, a zip, one file, or uploads."""

import os
import stat
from collections.abc import Collection, Iterable, Iterator, Mapping
from io import BytesIO
from itertools import chain, count
from pathlib import Path
from typing import IO, Protocol, TypeAlias

from mathgames.classroom.marking import limits
from mathgames.classroom.marking.archive import Progress, Unpacker, is_zip
from mathgames.classroom.marking.arrival import Arrival, Refused, read_arrival
from mathgames.classroom.marking.ignored import is_ignored
from mathgames.classroom.written import Written
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError
from mathgames.play.files import real_path
from mathgames.workbook.handin_format import MOST_BYTES

#: Whatever a manifest among the hand-ins may say, it hides no file of another sort.
_OUTPUTS = (".html", ".csv", ".xlsx", ".pdf", ".ipynb", ".toml")

Stamp: TypeAlias = tuple[int, ...]  # changes when a file does


class Source(Protocol):
    def arrivals(self, progress: Progress) -> list[Arrival]: ...

    def has_changed(self) -> bool: ...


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
            self._known = self._read(progress)
        return self._known

    def _read(self, progress: Progress) -> list[Arrival]:
        found: list[Arrival] = []
        names = sorted(name for name in self.files if not is_ignored(name))
        if len(names) == 1:
            return _alone(names[0], BytesIO(self.files[names[0]]), progress)
        for done, name in enumerate(names, 1):
            found += _among_others(name, BytesIO(self.files[name]))
            progress(done, len(names))
        return found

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
            if len(found) > limits.FILES:
                raise IllegalError(Phrase("grade.too_many", name=self.name, most=limits.FILES))
        return sorted(found)

    def _paths(self) -> Iterator[str]:
        """A folder that cannot be listed is given as a file, and so gets its row."""
        closed: list[OSError] = []
        for folder, inner, files in os.walk(self.path, onerror=closed.append):
            inner[:] = [name for name in inner if not is_ignored(name)]
            own = {name for name in Written(Path(folder)).names() if name.endswith(_OUTPUTS)}
            links = [name for name in inner if Path(folder, name).is_symlink()]
            names = (name for name in files + links if not is_ignored(name) and name not in own)
            paths = (f"{folder}{os.sep}{name}" for name in names)
            yield from (path for path in paths if path not in self._ignored)
        yield from (str(error.filename) for error in closed)

    def _lone_file(self, progress: Progress) -> list[Arrival]:
        try:
            with self.path.open("rb") as file:
                return _alone(_printable(self.path.name), file, progress)
        except OSError as error:
            trouble = Phrase("file.trouble", name=self.name, cause=error.strerror or "")
            raise IllegalError(trouble) from error

    def _read(self, found: str, progress: Progress) -> list[Arrival]:
        path = Path(found)
        if path == self.path:
            return self._lone_file(progress)
        name = _printable(found[len(str(self.path)) :].replace(os.sep, "/").lstrip("/"))
        try:
            if not stat.S_ISREG(path.stat().st_mode):  # a pipe would be read for ever
                return [Refused(name, Phrase("grade.file.special"))]
            with path.open("rb") as file:
                return _among_others(name, file)
        except OSError as error:
            return [Refused(name, Phrase("handin.disk", cause=error.strerror or ""))]


def _stamp(path: str) -> Stamp:
    try:
        facts = os.stat(path)  # noqa: PTH116 - a Path for each file would double the time
    except OSError:
        return ()
    return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino


def _alone(name: str, file: IO[bytes], progress: Progress) -> list[Arrival]:
    """When the only zip is refused, there is nothing to report on."""
    start = file.read(MOST_BYTES + 1)
    if not is_zip(start):
        return [read_arrival(name, start)]
    try:
        return list(Unpacker().arrivals(file, progress=progress))
    except InputError as error:
        raise type(error)(Phrase("grade.refused", name=name, cause=error.phrase)) from error


def _among_others(name: str, file: IO[bytes]) -> list[Arrival]:
    start = file.read(MOST_BYTES + 1)
    if not is_zip(start):
        return [read_arrival(name, start)]
    try:
        return list(Unpacker().arrivals(file, f"{name}/"))
    except InputError as error:
        return [Refused(name, error.phrase)]


def _printable(name: str) -> str:
    """A file's name may hold bytes that are no text."""
    return name.encode(errors="replace").decode()
