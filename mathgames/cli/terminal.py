"""What the commands share. They speak the machine's language, in the letters of its console."""

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click
from rich.console import Console
from rich.progress import Progress

from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.errors import InputError
from mathgames.language.french import english
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.language.voice import LEVELS

T = TypeVar("T")

LANGUAGE = click.Choice(LANGUAGES)
PATH, FILE = click.Path(path_type=Path), click.Path(path_type=Path, dir_okay=False)

_ALIKE = str.maketrans(
    {"−": "-", "′": "'", "″": "''", "‴": "'''", "’": "'", "“": '"', "”": '"', "…": "..."}
    | {"×": "x", "→": "->", "↦": "->", "œ": "oe"}
)
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def said(key: str, **values: Text) -> str:
    return Phrase(key, **values).say(default_language())


class Terminal(NamedTuple):
    lang: str
    err: bool = False

    def tell(self, *lines: Text | None) -> None:
        """With no control codes, by which a name or a cell could give orders to the terminal."""
        for line in lines:
            if line is not None:
                click.echo(_CONTROLS.sub(" ", say(line, self.lang)), err=self.err)

    def ask(self, question: Phrase, default: str, read: Callable[[str], T]) -> T:
        """Until `read` takes the answer."""
        while True:
            asked = question.say(self.lang)
            answer = click.prompt(asked, default, show_default=bool(default), err=self.err)
            try:
                return read(answer.strip())
            except InputError as error:
                self.tell(error.phrase)


def tell(*lines: Text | None, err: bool = False) -> None:
    Terminal(default_language(), err).tell(*lines)


def progress_bars() -> Progress:
    """A pipe gets none."""
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def fit_console() -> None:
    """Redirected on Windows, the output is cp1252, which lacks even the minus sign."""
    codecs.register_error("mathgames.alike", _alike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="mathgames.alike")


def _alike(error: UnicodeError) -> tuple[bytes, int]:
    """Ş as S, but ≠ never as =."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    sign = error.object[error.start]
    plain = unicodedata.normalize("NFKD", sign)[0] if sign.isalpha() or sign.isspace() else sign
    return plain.translate(_ALIKE).encode("ascii", "replace"), error.start + 1


class Level(click.Choice):  # type: ignore[type-arg]  # generic only from click 8.2
    """One of the levels, also as French writes it: 3ème, lycée."""

    def __init__(self) -> None:
        super().__init__(LEVELS)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(english(value, LEVELS), param, ctx)
