"""Which files to print, and what goes in each."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rich.console import Console
from rich.markup import escape
from rich.progress import track

from mathgames.classroom.paper import pdf
from mathgames.classroom.paper.document import Document
from mathgames.classroom.paper.games import GAMES
from mathgames.classroom.paper.lessons.documents import documents, key_name, require_printable
from mathgames.classroom.written import (
    Purpose,
    Written,
    first_free,
    names_from,
    pupils_of,
    questions_of,
)
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import one_of
from mathgames.language.voice import Voice


class Plan(NamedTuple):
    files: dict[Path, Document]
    purpose: Purpose
    moved: Phrase | None  # why they are not in their usual place

    def write(self, size: str, *, duplex: bool) -> dict[Path, pdf.Pdf]:
        pdfs = pdf.typeset_all(self.files.values(), size, duplex=duplex)
        made = dict(zip(self.files, pdfs, strict=True))
        contents = {path.name: one.content for path, one in made.items()}
        Written(next(iter(made)).parent).write(contents, self.purpose)
        return made


def places(out: str | None, name: str, roster: os.PathLike[str] | None = None) -> Iterable[Path]:
    """The one that was asked for, or else as many as it takes to find one free."""
    if out:
        return [_path(out, name)]
    return (Path(f"{one}.pdf") for one in names_from(name, Path(roster).stem if roster else ""))


def game_jobs(name: str, parts: Sequence[str], paths: Iterable[Path], lang: str) -> Plan:
    makers, purpose = GAMES[name], Purpose(f"game {name}")
    chosen = [makers[one_of("--part", part, makers)] for part in dict.fromkeys(parts or makers)]
    path, moved = first_free(paths, lambda path: [path], purpose)
    booklets = [booklet for make in chosen for booklet in make(lang)]
    return Plan({path: Document(name.capitalize(), lang, booklets)}, purpose, moved)


def lesson_jobs(lesson: Lesson, pupils: Sequence[str], paths: Iterable[Path], voice: Voice) -> Plan:
    require_printable(lesson, pupils)
    subject = f"{'named' if pupils else 'blank'} sheets {lesson.id}"
    purpose = Purpose(subject, questions_of(lesson), pupils_of(pupils))
    path, moved = first_free(paths, lambda path: [path, _key_path(path, voice.lang)], purpose)
    sheets, key = documents(lesson, _with_progress(pupils, path), voice)
    return Plan({path: sheets, _key_path(path, voice.lang): key}, purpose, moved)


def _key_path(path: Path, lang: str) -> Path:
    return path.with_name(f"{key_name(path.stem, lang)}.pdf")


def _path(out: str, name: str) -> Path:
    place = Path(os.path.expanduser(out))  # noqa: PTH111 - Path's raises for an unknown user
    if os.path.isdir(place) or out.endswith(("/", os.sep)):  # noqa: PTH112 - and so here
        return place / f"{name}.pdf"
    return place if place.suffix.lower() == ".pdf" else place.with_name(f"{place.name}.pdf")


def _with_progress(items: Sequence[str], path: Path) -> Iterator[str]:
    console = Console(stderr=True)
    if console.is_terminal:
        yield from track(items, escape(path.name), console=console, transient=True)
    else:
        yield from items
