"""Which files to print, and what goes in each."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from mathgames.classroom.paper.games import GAMES
from mathgames.classroom.paper.layout.pages import Booklet
from mathgames.language.errors import one_of


class Job(NamedTuple):
    path: Path
    title: str
    booklets: Iterable[Booklet]


def game(name: str, parts: Sequence[str], output: Path | None, lang: str) -> Job:
    makers = GAMES[one_of("game", name, GAMES)]
    chosen = [makers[one_of("--part", part, makers)] for part in parts or makers]
    booklets = [booklet for make in chosen for booklet in make(lang)]
    return Job(output or Path(f"{name}.pdf"), name.capitalize(), booklets)
