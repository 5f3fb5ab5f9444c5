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
from mathgames.classroom.paper.lessons.frame import Frame
from mathgames.classroom.paper.lessons.key import key
from mathgames.classroom.paper.lessons.worksheet import worksheet
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError, one_of
from mathgames.language.voice import Voice

MOST_PUPILS = 500

T = TypeVar("T")


class Job(NamedTuple):
    path: Path
    title: str
    lang: str
    booklets: Iterable[Booklet]  # made as they are printed


def game_jobs(name: str, parts: Sequence[str], out: str | None, lang: str) -> list[Job]:
    makers = GAMES[name]
    chosen = [makers[one_of("--part", part, makers)] for part in dict.fromkeys(parts or makers)]
    path, booklets = _path(out, name), [booklet for make in chosen for booklet in make(lang)]
    return [Job(path, name.capitalize(), lang, _with_progress(booklets, path))]


def lesson_jobs(
    lesson: Lesson, name: str, pupils: Sequence[str], out: str | None, voice: Voice, size: str
) -> list[Job]:
    """The key is a file of its own, so that it is not handed out by mistake."""
    if len(pupils) > MOST_PUPILS:
        raise IllegalError(Phrase("paper.too_many", count=len(pupils), most=MOST_PUPILS))
    lang, frame, path = voice.lang, Frame(size, voice.lang), _path(out, name)
    key_path = path.with_name(Phrase("paper.key.file", stem=path.stem).say(lang))
    sheets = (worksheet(lesson, one, voice, frame) for one in _with_progress(pupils or [""], path))
    answers = key(lesson, _with_progress(pupils, key_path) if pupils else None, voice, frame)
    return [
        Job(path, say(lesson.title, lang), lang, sheets),
        Job(key_path, Phrase("paper.key.title", title=lesson.title).say(lang), lang, [answers]),
    ]


def _path(out: str | None, name: str) -> Path:
    place = Path(os.path.expanduser(out or "."))  # noqa: PTH111 - Path's raises for an unknown user
    if os.path.isdir(place) or (out or "").endswith(("/", os.sep)):  # noqa: PTH112 - and so here
        return place / f"{name}.pdf"
    return place if place.suffix.lower() == ".pdf" else place.with_name(f"{place.name}.pdf")


def _with_progress(items: Sequence[T], path: Path) -> Iterator[T]:
    console = Console(stderr=True)
    if console.is_terminal:
        yield from track(items, escape(path.name), console=console, transient=True)
    else:
        yield from items
