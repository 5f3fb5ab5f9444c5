"""The text of a lesson file, cut into its tables. An edit rewrites only one of them."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import tomlkit

from mathgames.exercises import lesson_file
from mathgames.exercises.lesson_text import inline
from mathgames.exercises.question import Keys
from mathgames.exercises.spelling import LESSON, spelt_lesson, step_terms
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.french import english, french, unaccented

_HEADING = re.compile(r"""[ \t]*\[\[? *["']?([\w\u0300-\u036f]+)["']? *\]\]?[ \t]*(?:#.*)?\n?""")


@dataclass(frozen=True)
class TomlTable:
    """A step, or else some of the lesson's own keys."""

    body: str
    heading: str = ""  # of a step, with the comments and blank lines above it

    @property
    def text(self) -> str:
        return self.heading + self.body

    @cached_property
    def keys(self) -> Keys:
        """In English."""
        head, steps = spelt_lesson(lesson_file.tables(self.text))
        return steps[0].keys if self.heading else head.keys

    def changed(self, changes: Keys, in_french: bool = False) -> "TomlTable":
        """None takes a key out. A new key is in French if those around it are."""
        known = step_terms({**changes, **self.keys}) if self.heading else LESSON
        masks = _Masks()
        document: Any = tomlkit.parse(masks.hide(self.body))
        inner = [document[one] for one in document if _is_step(masks.show(one))]  # [step.text]
        found = {
            english(masks.show(name), known): (holder, name)
            for holder in (document, *inner)
            for name in holder
        }
        in_french |= any(
            key != masks.show(name) for key, (_, name) in found.items() if key in known
        )
        for key, value in changes.items():
            holder, name = found.get(key, (document, _spelt(key, known) if in_french else key))
            _assign(holder, name, value, masks)
        return replace(self, body=masks.show(tomlkit.dumps(document)))


@dataclass(frozen=True)
class LessonToml:
    tables: tuple[TomlTable, ...]

    @classmethod
    def read(cls, content: bytes | str) -> "LessonToml":
        """Or an InputError, for what TOML cannot read. Faults in the keys are no obstacle."""
        written = spelt_lesson(lesson_file.tables(content))[0].keys.get("step", [])
        document = cls(tuple(_cut(lesson_file.text_of(content))))
        if not isinstance(written, list) or len(written) != len(document.steps):
            raise IllegalError(Phrase("builder.no_headings"))
        return document

    @cached_property
    def text(self) -> str:
        *firsts, last = (table.text for table in self.tables)
        return "".join(map(_ended, firsts)) + last

    @cached_property
    def head(self) -> Keys:
        tables = (table for table in self.tables if not table.heading)
        return {key: value for table in tables for key, value in table.keys.items()}

    @cached_property
    def steps(self) -> tuple[TomlTable, ...]:
        return tuple(table for table in self.tables if table.heading)

    @cached_property
    def ids(self) -> tuple[str, ...]:
        return tuple(str(step.keys.get("id", at)) for at, step in enumerate(self.steps, 1))

    def with_head(self, changes: Keys) -> "LessonToml":
        tables = list(self.tables)
        for key, value in changes.items():
            owners = (at for at, one in enumerate(tables) if not one.heading and key in one.keys)
            at = next(owners, 0)
            tables[at] = tables[at].changed({key: value})
        return LessonToml(tuple(tables))

    def with_step(self, index: int, changes: Keys) -> "LessonToml":
        tables, at = list(self.tables), self._place(index)
        tables[at] = tables[at].changed(changes)
        return LessonToml(tuple(tables))

    def added(self, index: int, keys: Keys) -> "LessonToml":
        """A new step, headed as the others are."""
        name = self.steps[0].heading.splitlines()[-1].split("#")[0] if self.steps else "[[step]]"
        step = TomlTable("", f"\n{name.strip()}\n").changed(keys, in_french="step" not in name)
        return self._inserted(index, step)

    def copied(self, index: int, new_id: str) -> "LessonToml":
        return self._inserted(index + 1, _set_apart(self.steps[index]).changed({"id": new_id}))

    def removed(self, index: int) -> "LessonToml":
        tables = list(self._with_ids(index + 1).tables)
        del tables[self._place(index)]
        return LessonToml(tuple(tables))

    def moved(self, index: int, to: int) -> "LessonToml":
        named = self._with_ids(min(index, to))
        return named.removed(index)._inserted(to, _set_apart(named.steps[index]))

    def _inserted(self, index: int, step: TomlTable) -> "LessonToml":
        if len(self.steps) >= lesson_file.MOST_STEPS:
            raise IllegalError(lesson_file.TOO_MANY_STEPS)
        tables = list(self._with_ids(index).tables)
        tables.insert(self._place(index - 1) + 1 if index else 1, step)
        return LessonToml(tuple(tables))

    def _with_ids(self, start: int) -> "LessonToml":
        """A step with no id is known by its number, which it takes along before that changes."""
        document = self
        for index in range(start, len(self.steps)):
            if "id" not in self.steps[index].keys:
                document = document.with_step(index, {"id": self.ids[index]})
        return document

    def _place(self, index: int) -> int:
        return [at for at, table in enumerate(self.tables) if table.heading][index]


def _cut(text: str) -> Iterator[TomlTable]:
    """Comments go with the table beneath, unless they follow a key and precede a blank line."""
    lines, quoted = re.findall(r".*\n|.+", text), _lines_in_strings(text)
    start = body = 0
    for number, line in enumerate(lines):
        found = None if number in quoted else _HEADING.fullmatch(line)
        is_step = bool(found and _is_step(found[1]))
        if not (is_step or (found and body > start and english(found[1], ("notes",)) == "notes")):
            continue
        top = number
        while top > body and top - 1 not in quoted and lines[top - 1].strip()[:1] in ("", "#"):
            top -= 1
        top = next((at for at in range(top, number) if not lines[at].strip()), top)
        yield TomlTable("".join(lines[body:top]), "".join(lines[start:body]))
        start, body = top, number + 1 if is_step else top
    yield TomlTable("".join(lines[body:]), "".join(lines[start:body]))


def _lines_in_strings(text: str) -> set[int]:
    numbers, line, at = set[int](), 0, 0
    for token in lesson_file.TOKEN.finditer(text):
        if breaks := token[0].count("\n"):
            line, at = line + text.count("\n", at, token.start()), token.start()
            numbers.update(range(line + 1, line + breaks + 1))
    return numbers


def _is_step(name: str) -> bool:
    return english(name, ("step",)) == "step"


def _ended(text: str) -> str:
    return text if not text or text.endswith("\n") else text + "\n"


def _set_apart(step: TomlTable) -> TomlTable:
    is_apart = not step.heading.split("\n")[0].strip()
    return step if is_apart else replace(step, heading="\n" + step.heading)


def _spelt(key: str, known: Collection[str]) -> str:
    """With no accent, so that any TOML program reads it."""
    name = unaccented(french(key))
    return name if english(name, known) == key else key


class _Masks:
    """Stand-ins for the accented keys that tomlkit refuses, and the pixels that it is slow over."""

    def __init__(self) -> None:
        self._hidden: list[str] = []

    def hide(self, text: str) -> str:
        bare = lesson_file.PIXELS.sub(self._mask, text)
        return lesson_file.TOKEN.sub(self._in_ascii, _ended(bare))

    def show(self, text: str) -> str:
        return re.sub(r"--mathgames-(\d+)--", lambda mask: self._hidden[int(mask[1])], text)

    def _in_ascii(self, token: re.Match[str]) -> str:
        is_name = token["key"] or token["heading"]
        return re.sub(r"[^\0-\x7f]", self._mask, token[0]) if is_name else token[0]

    def _mask(self, found: re.Match[str]) -> str:
        if found[0] not in self._hidden:
            self._hidden.append(found[0])
        return f"--mathgames-{self._hidden.index(found[0])}--"


def _assign(holder: Any, name: str | int, value: Any, masks: _Masks) -> None:
    """Only the parts that differ are written, so a list or a table keeps its layout."""
    old = holder[name] if isinstance(name, int) else holder.get(name)
    if isinstance(old, Mapping) and isinstance(value, Mapping) and value:
        names: Any = {english(masks.show(one), value): one for one in old}
        for key in (*value, *(names.keys() - value.keys())):
            _assign(holder[name], names.get(key, key), value.get(key), masks)
    elif isinstance(old, list) and isinstance(value, list):
        _assign_items(old, value, masks)
    elif old != value or isinstance(old, bool) != isinstance(value, bool):
        if old is not None and (value is None or (isinstance(old, Mapping) and type(name) is str)):
            del holder[name]
        if value is not None:
            holder[name] = inline(value)


def _assign_items(array: Any, values: list[Any], masks: _Masks) -> None:
    while len(array) > len(values):
        del array[next((at for at, one in enumerate(values) if array[at] != one), len(values))]
    for at, value in enumerate(values):
        if at < len(array):
            _assign(array, at, value, masks)
        else:
            array.append(inline(value))
