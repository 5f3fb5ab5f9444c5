"""Which files to print, and what goes in each."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from rich.console import Console
from rich.markup import escape
from rich.progress import track

from mathgames.classroom.paper.games import GAMES
from mathgames.classroom.paper.layout.pages import Booklet
from mathgames.classroom.paper.lessons.frame import PageFrame
from mathgames.classroom.paper.lessons.key import key
from mathgames.classroom.paper.lessons.worksheet import worksheet
from mathgames.classroom.written import Purpose, first_free, names_from, pupils_of, questions_of
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError, one_of
from mathgames.language.voice import Voice

MOST_PUPILS = 500

T = TypeVar("T")


class Job(NamedTuple):
    path: Path
    purpose: Purpose
    title: str
    lang: str
    booklets: Iterable[Booklet]  # made as they are printed


class Plan(NamedTuple):
    jobs: list[Job]
    moved: Phrase | None  # why they are not in their usual place


def places(out: str | None, name: str, roster: os.PathLike[str] | None = None) -> Iterable[Path]:
    """The one that was asked for, or else as many as it takes to find one free."""
    if out:
        return [_path(out, name)]
    return (Path(f"{one}.pdf") for one in names_from(name, Path(roster).stem if roster else ""))


def game_jobs(name: str, parts: Sequence[str], paths: Iterable[Path], lang: str) -> Plan:
    makers, purpose = GAMES[name], Purpose(f"game {name}")
    chosen = [makers[one_of("--part", part, makers)] for part in dict.fromkeys(parts or makers)]
    path, moved = first_free(paths, lambda path: [path], purpose)
    booklets = _with_progress([booklet for make in chosen for booklet in make(lang)], path)
    return Plan([Job(path, purpose, name.capitalize(), lang, booklets)], moved)


def lesson_jobs(
    lesson: Lesson, pupils: Sequence[str], paths: Iterable[Path], voice: Voice, size: str
) -> Plan:
    """The key is a file of its own, so that it is not handed out by mistake."""
    lesson.require_key()
    if len(pupils) > MOST_PUPILS:
        raise IllegalError(Phrase("paper.too_many", count=len(pupils), most=MOST_PUPILS))
    lang, frame = voice.lang, PageFrame(size, voice.lang)
    subject = f"{'named' if pupils else 'blank'} sheets {lesson.id}"
    purpose = Purpose(subject, questions_of(lesson), pupils_of(pupils))
    path, moved = first_free(paths, lambda path: [path, _key_path(path, lang)], purpose)
    key_path, key_title = _key_path(path, lang), Phrase("paper.key.title", title=lesson.title)
    sheets = (worksheet(lesson, one, voice, frame) for one in _with_progress(pupils or [""], path))
    answers = key(lesson, _with_progress(pupils, key_path) if pupils else None, voice, frame)
    jobs = [
        Job(path, purpose, say(lesson.title, lang), lang, sheets),
        Job(key_path, purpose, key_title.say(lang), lang, [answers]),
    ]
    return Plan(jobs, moved)


def _key_path(path: Path, lang: str) -> Path:
    return path.with_name(Phrase("paper.key.file", stem=path.stem).say(lang))


def _path(out: str, name: str) -> Path:
    place = Path(os.path.expanduser(out))  # noqa: PTH111 - Path's raises for an unknown user
    if os.path.isdir(place) or out.endswith(("/", os.sep)):  # noqa: PTH112 - and so here
        return place / f"{name}.pdf"
    return place if place.suffix.lower() == ".pdf" else place.with_name(f"{place.name}.pdf")


def _with_progress(items: Sequence[T], path: Path) -> Iterator[T]:
    console = Console(stderr=True)
    if console.is_terminal:
        yield from track(items, escape(path.name), console=console, transient=True)
    else:
        yield from items
