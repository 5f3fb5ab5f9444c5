"""What the teacher has decided: whose a copy is, and which marks are overridden."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from fractions import Fraction
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Any, TypeVar

from mathgames.classroom.marking import limits
from mathgames.exercises import lesson_file
from mathgames.exercises.faults import Faults, among
from mathgames.exercises.step import MOST_POINTS
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote, short_text
from mathgames.notation import read_number
from mathgames.play.decoding import decoded
from mathgames.play.files import read_start, replace_whole

FORMAT = 1
APART, IGNORE, ASK = OTHERWISE = ("apart", "ignore", "ask")
AUTO = "auto"
LONGEST_TEXT = 1000
_MOST_BYTES = limits.CORRECTIONS_MEGABYTES * 10**6


@dataclass(frozen=True)
class Choice:
    """Whose work a copy is: a pupil's, or else one of OTHERWISE."""

    typed: str
    attempt: str = ""  # any that the copy holds; with none, every copy under that name is meant
    pupil: str = ""
    choice: str = ""


@dataclass(frozen=True)
class Override:
    pupil: str
    points: Fraction | None  # None gives the mark back to the kit
    step: str = ""  # with none, the whole lesson
    attempt: str = ""
    comment: str = ""


Entry = TypeVar("Entry", Choice, Override)


@dataclass(frozen=True)
class Corrections:
    """In file order: of two entries about one thing, the later holds."""

    choices: tuple[Choice, ...] = ()
    overrides: tuple[Override, ...] = ()


class CorrectionsFile:
    """Only ever added to, so that what a teacher wrote there by hand stays as it is."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> Corrections:
        return self._parsed(self._content())

    def add(self, entry: Choice | Override) -> None:
        old = self._content()
        self._parsed(old)
        text = _decoded(old).rstrip() or f"format = {FORMAT}"
        content = f"{text}\n\n{_written(entry)}".encode()
        self._parsed(content)
        try:
            replace_whole(self.path, content)
        except OSError as error:
            raise self._trouble(error) from error

    def _content(self) -> bytes:
        try:
            return read_start(self.path, _MOST_BYTES + 1) or b""
        except OSError as error:
            raise self._trouble(error) from error

    def _parsed(self, content: bytes) -> Corrections:
        faults = Faults()
        with faults.at(self.path.name):
            if len(content) > _MOST_BYTES:
                raise IllegalError(Phrase("handin.too_big", megabytes=limits.CORRECTIONS_MEGABYTES))
            corrections = _read(lesson_file.tables(_decoded(content).encode()))
        faults.raise_any()
        return corrections

    def _trouble(self, error: OSError) -> InputError:
        return IllegalError(Phrase("file.trouble", name=str(self.path), cause=error.strerror or ""))


def read_points(value: object, lang: str | None = None) -> Fraction | None:
    if value == AUTO:
        return None
    if isinstance(value, str) or (isinstance(value, Real) and not isinstance(value, bool)):
        points = read_number(str(value), lang if isinstance(value, str) else "en")
        if 0 <= points <= MOST_POINTS:
            return points
    raise UnreadableError(Phrase("error.points", value=quote(value)))


def _decoded(content: bytes) -> str:
    text = decoded(content)  # what is no text must be refused, and not taken for an empty file
    return "\0" if text is None else re.sub(r"\r\n?", "\n", text).lstrip("\ufeff")


def _read(keys: Mapping[str, Any]) -> Corrections:
    if str(keys.get("format", FORMAT)) != str(FORMAT):
        raise UnreadableError(Phrase("save.newer", format=quote(keys["format"])))
    faults = Faults()
    faults.refuse_unknown(keys, ("format", "name", "mark"))
    choices = _entries(keys, "name", _read_choice, faults)
    overrides = _entries(keys, "mark", _read_override, faults)
    faults.raise_any()
    return Corrections(choices, overrides)


def _entries(
    keys: Mapping[str, Any], name: str, read: Callable[[dict[str, Any]], Entry], faults: Faults
) -> tuple[Entry, ...]:
    tables, entries = keys.get(name, []), []
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise UnreadableError(Phrase("grade.corrections.brackets", name=name))
    for number, table in enumerate(tables, 1):
        with faults.at(Phrase("grade.corrections.entry", name=name, number=number)):
            entries.append(read(table))
    return tuple(entries)


def _read_choice(keys: dict[str, Any]) -> Choice:
    readers = dict.fromkeys(("typed", "attempt", "pupil"), _text)
    values = _values(keys, {**readers, "choice": partial(among, OTHERWISE)})
    if not values.get("typed") or bool(values.get("pupil")) == ("choice" in values):
        raise UnreadableError(Phrase("grade.corrections.choice"))
    return Choice(**values)


def _read_override(keys: dict[str, Any]) -> Override:
    readers = dict.fromkeys(("pupil", "step", "attempt", "comment"), _text)
    values = _values(keys, {**readers, "points": read_points})
    if not values.get("pupil") or "points" not in values:
        raise UnreadableError(Phrase("grade.corrections.override"))
    return Override(**values)


def _values(keys: dict[str, Any], readers: Mapping[str, Callable[[Any], object]]) -> dict[str, Any]:
    faults, values = Faults(), {}
    faults.refuse_unknown(keys, readers)
    for key in filter(keys.__contains__, readers):
        with faults.at(key):
            values[key] = readers[key](keys[key])
    faults.raise_any()
    return values


def _text(value: object) -> str:
    return short_text("text", str(value) if type(value) is int else value, LONGEST_TEXT)


def _written(entry: Choice | Override) -> str:
    values = {key: _quoted(text) for key, text in asdict(entry).items() if text and key != "points"}
    if isinstance(entry, Override):
        number = AUTO if entry.points is None else say(entry.points, "en")
        values["points"] = number if re.fullmatch(r"[\d.]+", number) else _quoted(number)
    lines = (f"{key} = {value}\n" for key, value in values.items())
    return ("[[name]]\n" if isinstance(entry, Choice) else "[[mark]]\n") + "".join(lines)


def _quoted(text: str) -> str:
    """JSON's strings are TOML's, but for one character."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
