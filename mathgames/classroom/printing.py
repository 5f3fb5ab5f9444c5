"""Printing a lesson or a game to PDF files."""

import os
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from rich.console import Console
from rich.markup import escape
from rich.progress import track

from mathgames.classroom.grading import read_pupils
from mathgames.classroom.lists.table import Pupil
from mathgames.classroom.outputs import Manifest, Purpose, file_stem, first_free, names_from
from mathgames.classroom.paper import pdf
from mathgames.classroom.paper.document import SIZES, Document
from mathgames.classroom.paper.games import GAMES
from mathgames.classroom.paper.lessons import documents, key_name, require_printable
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import one_of, speaking
from mathgames.language.voice import Voice
from mathgames.play.saves import FilePath


def worksheets(
    lesson: FilePath | Lesson,
    out: FilePath | None = None,
    roster: FilePath | Iterable[Pupil] | None = None,
    *,
    paper: str = "a4",
    duplex: bool = False,
    lang: str | None = None,
) -> list[Path]:
    """Write the worksheets and their key, as `mathgames print` does, and give the two PDFs.

    Only this can print a lesson that has checks of its own.
    """
    with speaking(Voice.choose(lang).lang):
        read, size = Lesson.open(lesson), one_of("paper", paper, SIZES)
        names = [pupil.name for pupil in read_pupils(roster)]
        paths = places(None if out is None else os.fspath(out), file_stem(read.id))
        plan = lesson_plan(read, names, paths, read.voice(lang))
        made = plan.write(size, duplex=duplex)
        for warning in pdf.warnings_of(made.values()):
            warnings.warn(warning.say(Voice.choose(lang).lang), stacklevel=2)
        return list(made)


class Plan(NamedTuple):
    """Which files to print, and what goes in each."""

    files: dict[Path, Document]
    purpose: Purpose
    moved: Phrase | None  # why they are not in their usual place

    def write(self, size: str, *, duplex: bool) -> dict[Path, pdf.Pdf]:
        pdfs = pdf.typeset_all(self.files.values(), size, duplex=duplex)
        made = dict(zip(self.files, pdfs, strict=True))
        contents = {path.name: one.content for path, one in made.items()}
        Manifest(next(iter(made)).parent).write(contents, self.purpose)
        return made


def places(out: str | None, name: str, roster: os.PathLike[str] | None = None) -> Iterable[Path]:
    """The one that was asked for, or else as many as it takes to find one free."""
    if out:
        return [_path(out, name)]
    return (Path(f"{one}.pdf") for one in names_from(name, Path(roster).stem if roster else ""))


def game_plan(name: str, parts: Sequence[str], paths: Iterable[Path], lang: str) -> Plan:
    makers, purpose = GAMES[name], Purpose(f"game {name}")
    chosen = [makers[one_of("--part", part, makers)] for part in dict.fromkeys(parts or makers)]
    path, moved = first_free(paths, purpose)
    booklets = [booklet for make in chosen for booklet in make(lang)]
    return Plan({path: Document(name.capitalize(), lang, booklets)}, purpose, moved)


def lesson_plan(lesson: Lesson, pupils: Sequence[str], paths: Iterable[Path], voice: Voice) -> Plan:
    require_printable(lesson, pupils)
    purpose = Purpose.of("named sheets" if pupils else "blank sheets", lesson, pupils)
    path, moved = first_free(paths, purpose, lambda path: [path, _key_path(path, voice.lang)])
    sheets, key = documents(lesson, _with_progress(pupils, path), voice)
    return Plan({path: sheets, _key_path(path, voice.lang): key}, purpose, moved)


def _key_path(path: Path, lang: str) -> Path:
    return path.with_name(f"{key_name(path.stem, lang)}.pdf")


def _path(out: str, name: str) -> Path:
    place = Path(os.path.expanduser(out))  # noqa: PTH111 - Path's raises for an unknown user
    if os.path.isdir(place) or out.endswith(("/", os.sep)):  # noqa: PTH112 - and so here
        return place / f"{name}.pdf"
    return place if place.suffix.lower() == ".pdf" else place.with_name(f"{place.name}.pdf")


def _with_progress(pupils: Sequence[str], path: Path) -> Iterable[str]:
    if (console := Console(stderr=True)).is_terminal:
        return track(pupils, escape(path.name), console=console, transient=True)
    return pupils
