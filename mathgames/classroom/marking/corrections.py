"""What the teacher has decided: whose a copy is, which marks are overridden, and the rest."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from fractions import Fraction
from functools import partial
from itertools import takewhile
from numbers import Real
from operator import eq
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from mathgames.exercises import lesson_file
from mathgames.exercises.faults import Faults, among, nearest, placed_at
from mathgames.exercises.step import MOST_POINTS
from mathgames.geometry.numbers import rational
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text
from mathgames.notation import read_number
from mathgames.play.files import decoded, file_errors, read_start, replace_whole

FORMAT = 2
APART, IGNORE, ASK = OTHERWISE = ("apart", "ignore", "ask")
AUTO = "auto"
LONGEST_TEXT = 1000
MOST_MEGABYTES = 1
_MOST_BYTES = MOST_MEGABYTES * 10**6


@dataclass(frozen=True)
class Choice:
    """Whose work a copy is: a pupil's, or else one of OTHERWISE."""

    typed: str
    copy: str = ""
    attempt: str = ""  # any that the copy holds; with neither, every copy under that name is meant
    pupil: str = ""
    choice: str = ""
    roster: str = ""  # the fingerprint of the class list in which the copy had no place


@dataclass(frozen=True)
class Override:
    pupil: str
    points: Fraction | None  # None gives the mark back to the kit
    out_of: Fraction | None = None
    step: str = ""  # with none, the whole lesson
    comment: str = ""
    # What it was made for.
    copy: str = ""
    attempt: str = ""
    sitting: str = ""  # for a pupil with no copy, that of a classmate
    question: str = ""  # the fingerprint of what the pupil was asked
    answer: str = ""  # that of what the pupil wrote, if the question is a written one
    made: datetime | None = field(default=None, repr=False)

    @property
    def is_by_name(self) -> bool:
        """Whether nothing but a name says whom it is for."""
        return not (self.copy or self.attempt or self.sitting)


@dataclass(frozen=True)
class Decision:
    """The answer to any other query."""

    query: str
    choice: str
    comment: str = ""


Entry: TypeAlias = Choice | Override | Decision
_TABLES = {Choice: "name", Override: "mark", Decision: "decision"}
EntryT = TypeVar("EntryT", Choice, Override, Decision)


@dataclass(frozen=True)
class Corrections:
    """In file order: of two entries about one thing, the later holds."""

    choices: tuple[Choice, ...] = ()
    overrides: tuple[Override, ...] = ()
    decisions: tuple[Decision, ...] = ()


class CorrectionsFile:
    """Only ever added to, so that what a teacher wrote there by hand stays as it is."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> Corrections:
        content, saved = self._content()
        read = self._parsed(content)
        dated = (one if one.made else replace(one, made=saved) for one in read.overrides)
        return replace(read, overrides=tuple(dated))

    def add(self, *entries: Entry) -> None:
        """All of them, or none."""
        import tomlkit

        old, saved = self._content()
        is_dated = all(one.made for one in self._parsed(old).overrides)
        text = re.sub(r"\r\n?", "\n", decoded(old) or "").rstrip() or f"format = {FORMAT}"
        if not (is_dated and text.startswith(f"format = {FORMAT}")):  # tomlkit reads slowly
            document = tomlkit.parse(f"{text}\n")
            document["format"] = FORMAT
            for table in document.get("mark", ()):
                table.setdefault("made", saved)  # the file's own date is about to change
            text = tomlkit.dumps(document).rstrip()
        added = "\n".join(tomlkit.dumps({_TABLES[type(one)]: [_written(one)]}) for one in entries)
        content = f"{text}\n\n{added}".encode()
        self._parsed(content)
        with file_errors(self.path):
            replace_whole(self.path, content)

    def take_in(self, name: str, content: bytes) -> None:
        """Add a copy that was downloaded earlier. What was decided here since then still holds."""
        if not name.startswith(self.path.stem):
            raise IllegalError(
                Phrase("grade.corrections.not_these", name=quote(name), file=self.path.name)
            )
        brought, own, entries = self._parsed(content), self.read(), list[Entry]()
        for theirs, ours in zip(vars(brought).values(), vars(own).values(), strict=True):
            shared = len(list(takewhile(bool, map(eq, theirs, ours))))
            entries += theirs[shared:] + ours[shared:] if theirs[shared:] else ()
        self.add(*entries)

    def _content(self) -> tuple[bytes, datetime | None]:
        """With the time at which it was saved."""
        with file_errors(self.path):
            if content := read_start(self.path, _MOST_BYTES + 1):
                return content, datetime.fromtimestamp(int(self.path.stat().st_mtime), UTC)
        return b"", None

    def _parsed(self, content: bytes) -> Corrections:
        with placed_at(self.path.name):
            if len(content) > _MOST_BYTES:
                raise IllegalError(Phrase("handin.too_big", megabytes=MOST_MEGABYTES))
            return _read(lesson_file.tables(content) if content else {})


def read_points(value: object, lang: str | None = None) -> Fraction | None:
    if value == AUTO:
        return None
    if isinstance(value, str) or (isinstance(value, Real) and not isinstance(value, bool)):
        points = rational(read_number(str(value), lang if isinstance(value, str) else "en"))
        if 0 <= points <= MOST_POINTS:
            return points
    raise UnreadableError(Phrase("error.points", value=quote(value)))


def _read(keys: Mapping[str, Any]) -> Corrections:
    """Format 2 only adds keys to format 1."""
    if str(keys.get("format", FORMAT)) not in ("1", "2"):
        raise UnreadableError(Phrase("save.newer", format=quote(keys["format"])))
    faults = Faults()
    faults.refuse_unknown(keys, ("format", *_TABLES.values()), suggest=nearest)
    corrections = Corrections(
        _entries(keys, "name", _read_choice, faults),
        _entries(keys, "mark", _read_override, faults),
        _entries(keys, "decision", _read_decision, faults),
    )
    faults.raise_any()
    return corrections


def _entries(
    keys: Mapping[str, Any], name: str, read: Callable[[dict[str, Any]], EntryT], faults: Faults
) -> tuple[EntryT, ...]:
    tables, entries = keys.get(name, []), []
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise UnreadableError(Phrase("grade.corrections.brackets", name=name))
    for number, table in enumerate(tables, 1):
        with faults.at(Phrase("grade.corrections.entry", name=name, number=number)):
            entries.append(read(table))
    return tuple(entries)


def _read_choice(keys: dict[str, Any]) -> Choice:
    values = _values(keys, Choice, choice=partial(among, OTHERWISE))
    if not values.get("typed") or bool(values.get("pupil")) == ("choice" in values):
        raise UnreadableError(Phrase("grade.corrections.choice"))
    return Choice(**values)


def _read_override(keys: dict[str, Any]) -> Override:
    values = _values(keys, Override, points=read_points, out_of=read_points, made=_time)
    if not values.get("pupil") or "points" not in values:
        raise UnreadableError(Phrase("grade.corrections.override"))
    return Override(**values)


def _read_decision(keys: dict[str, Any]) -> Decision:
    values = _values(keys, Decision)
    if not (values.get("query") and values.get("choice")):
        raise UnreadableError(Phrase("grade.corrections.decision"))
    return Decision(**values)


def _values(
    keys: dict[str, Any], kind: type[Entry], **readers: Callable[[Any], object]
) -> dict[str, Any]:
    """A key with no reader of its own is text."""
    faults, values, names = Faults(), {}, [one.name for one in fields(kind)]
    faults.refuse_unknown(keys, names, suggest=nearest)
    for key in filter(keys.__contains__, names):
        with faults.at(key):
            values[key] = readers.get(key, _text)(keys[key])
    faults.raise_any()
    return values


def _text(value: object) -> str:
    return short_text("text", str(value) if type(value) is int else value, LONGEST_TEXT)


def _time(value: object) -> datetime:
    try:
        time = datetime.fromisoformat(str(value))
    except ValueError as error:
        raise UnreadableError(Phrase("grade.corrections.made", value=quote(str(value)))) from error
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _written(entry: Entry) -> dict[str, object]:
    values = vars(entry)
    if isinstance(entry, Override) and entry.points is None:
        values = values | {"points": AUTO}
    return {
        key: _number(value) if isinstance(value, Fraction) else value
        for key, value in values.items()
        if value not in ("", None)
    }


def _number(points: Fraction) -> object:
    """As a plain number wherever that is exact."""
    if points.denominator == 1:
        return int(points)
    text = say(points, "en")
    return float(text) if re.fullmatch(r"\d+\.\d{1,4}", text) else str(points)
