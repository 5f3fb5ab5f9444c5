"""The files that the kit makes for a teacher. A manifest keeps them from replacing any other."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.play.files import OWN_PREFIX, read_start, real_path, replace_whole
from mathgames.workbook.edition import Edition, fingerprint, statement
from mathgames.workbook.names import name_key

MANIFEST = f"{OWN_PREFIX}outputs"
_MOST_BYTES = 5_000_000


class OutputFile(NamedTuple):
    """A file to offer, and what the teacher must know before using it."""

    name: str
    content: bytes
    warnings: tuple[Phrase, ...] = ()


class Purpose(NamedTuple):
    """What a file was made for. Beside its subject it holds fingerprints, and so names nobody."""

    subject: str
    questions: tuple[str, ...] = ()
    pupils: tuple[str, ...] = ()  # of the class list
    copies: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, subject: str, lesson: Lesson, pupils: Iterable[str] = (), copies: Iterable[str] = ()
    ) -> "Purpose":
        return cls(
            f"{subject} {lesson.id}",
            tuple(map(statement, Edition.of(lesson).questions.values())),
            tuple(fingerprint(name_key(name)) for name in pupils),
            tuple(sorted(set(map(fingerprint, copies)))),
        )

    def continues(self, earlier: "Purpose") -> bool:
        """A lesson is corrected and a pupil leaves, but names and ids are used again for others.

        So a lesson must keep half of its questions, and a class three quarters of its pupils.
        """
        return (
            self.subject == earlier.subject
            and _keeps(1 / 2, earlier.questions, self.questions)
            and _keeps(3 / 4, earlier.pupils, self.pupils or earlier.pupils)
            and _keeps(3 / 4, earlier.copies, self.copies)
        )


def _keeps(share: float, earlier: Iterable[str], now: Iterable[str]) -> bool:
    return len(set(earlier) & set(now)) >= share * len(set(earlier))


SITE = Purpose("site")
#: The bare lists of names that version 0.1 kept. Nothing tells whose marks its gradebooks hold.
_OLD_SITE_LIST = f"{OWN_PREFIX}site"
_OLD_LISTS = {f"{OWN_PREFIX}written": None, _OLD_SITE_LIST: SITE}


class _Entry(NamedTuple):
    purpose: Purpose | None
    hashes: tuple[str, ...] = ()  # two while it is being replaced, and none from a bare list


class Manifest:
    """The kit's files in one folder, by their paths from there."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._entries = folder, _read(folder)

    def names(self, purpose: Purpose | None = None) -> list[str]:
        """In the order that they were written, edited or not."""
        return [name for name, one in self._entries.items() if purpose in (None, one.purpose)]

    def obstacle(self, name: str, purpose: Purpose) -> Phrase | None:
        """Why the file of that name must stay as it is."""
        path, entry = self.folder / name, self._entries.get(name)
        if not os.path.lexists(path):
            return None
        if not (entry and entry.purpose):
            return Phrase("outputs.foreign", name=str(path))
        if not purpose.continues(entry.purpose):
            return Phrase("outputs.another", name=str(path))
        with write_errors(path):
            is_edited = entry.hashes and _hash(path.read_bytes()) not in entry.hashes
        return Phrase("outputs.edited", name=str(path)) if is_edited else None

    def write(self, files: Mapping[str, bytes], purpose: Purpose) -> None:
        """All of them, or none if one is in the way."""
        if obstacle := next(filter(None, (self.obstacle(name, purpose) for name in files)), None):
            raise _refusal(obstacle)
        new = {name: _Entry(purpose, (_hash(content),)) for name, content in files.items()}
        old = {name: self._entries.pop(name) for name in files if name in self._entries}
        # Listed first, so that a run which is cut short can be made again.
        self._list(new | {name: _either(entry, new[name]) for name, entry in old.items()})
        for name, content in files.items():
            with write_errors(path := self.folder / name):
                # A file that has not changed keeps its date, so browsers keep their copy.
                if read_start(path, len(content) + 1) != content:
                    replace_whole(path, content)
        self._list(new)

    def remove(self, names: Iterable[str], purpose: Purpose) -> list[Phrase]:
        """Gives the obstacle of each file that stays."""
        obstacles = {name: self.obstacle(name, purpose) for name in names if name in self._entries}
        for name in (name for name in obstacles if not obstacles[name]):
            with write_errors(self.folder / name):
                (self.folder / name).unlink(missing_ok=True)
            del self._entries[name]
            with suppress(OSError):  # at the first folder that is not empty
                for parent in Path(name).parents[:-1]:
                    (self.folder / parent).rmdir()
        if obstacles:
            self._list({})
        return list(filter(None, obstacles.values()))

    def _list(self, entries: Mapping[str, _Entry]) -> None:
        self._entries |= entries
        with write_errors(self.folder):
            replace_whole(self.folder / MANIFEST, json.dumps(self._entries).encode())
            (self.folder / _OLD_SITE_LIST).unlink(missing_ok=True)  # now part of the manifest


def first_free(
    places: Iterable[Path],
    purpose: Purpose,
    files_at: Callable[[Path], Iterable[Path]] = lambda place: [place],
) -> tuple[Path, Phrase | None]:
    """The first place where nothing is in the way, and what to tell if it is not the usual one."""
    obstacles: list[Phrase] = []
    for place in places:
        found = (Manifest(file.parent).obstacle(file.name, purpose) for file in files_at(place))
        if obstacle := next(filter(None, found), None):
            obstacles.append(obstacle)
        elif obstacles:
            return place, Phrase("outputs.moved", cause=obstacles[0], name=str(place))
        else:
            return place, None
    raise _refusal(obstacles[0])


def file_stem(name: str) -> str:
    return re.sub(r"[^\w-]+", "-", name)[:50].strip("-") or "_"


def names_from(name: str, telling: str = "") -> Iterator[str]:
    """quiz, then quiz-5B if something tells it from the first, then quiz-5B-2 and so on."""
    yield name
    if telling:
        yield (name := f"{name}-{telling}")
    yield from (f"{name}-{number}" for number in count(2))


def _either(old: _Entry, new: _Entry) -> _Entry:
    return _Entry(new.purpose, old.hashes and old.hashes + new.hashes)


def _read(folder: Path) -> dict[str, _Entry]:
    """What a damaged manifest listed is taken for the user's, and so is left alone."""
    entries = {
        name: _Entry(purpose)
        for file, purpose in _OLD_LISTS.items()
        for name in _text(folder / file).split("\n")
    }
    with suppress(ValueError, TypeError, AttributeError, LookupError, RecursionError):
        for name, (made, hashes) in json.loads(_text(folder / MANIFEST)).items():
            prints = (tuple(map(str, one)) for one in (made or ())[1:])
            entries[name] = _Entry(Purpose(made[0], *prints) if made else None, tuple(hashes))
    return {name: entry for name, entry in entries.items() if _is_inside(folder, name)}


def _text(file: Path) -> str:
    with suppress(OSError):
        if file.is_file():  # a pipe would be read for ever
            return (read_start(file, _MOST_BYTES) or b"").decode(errors="replace")
    return ""


def _is_inside(folder: Path, name: str) -> bool:
    is_file = os.path.isfile(folder / name)  # noqa: PTH113 - Path's own raises for a bad name
    return is_file and real_path(folder) in real_path(folder / name).parents


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _refusal(obstacle: Phrase) -> IllegalError:
    return IllegalError(Phrase("outputs.refused", cause=obstacle))


@contextmanager
def write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise IllegalError(Phrase("outputs.unwritable", name=str(path), cause=cause)) from error
