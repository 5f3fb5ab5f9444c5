"""The fields of a step or of a lesson, made from its declared keys, and what they write."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

import tomlkit

from mathgames.exercises.keys import Key
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.exercises.kinds.choice.question import right_places
from mathgames.exercises.lesson_file import NOTES
from mathgames.exercises.lesson_text import inline
from mathgames.exercises.question import Keys, Question
from mathgames.exercises.screen import MODES
from mathgames.exercises.step import GAMES, STEP_KEYS, is_drawn
from mathgames.exercises.texts import LONGEST_LIST, Translated
from mathgames.language.catalogue import Phrase, Text, has_entry, say
from mathgames.language.errors import InputError
from mathgames.language.french import french
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import LEVELS
from mathgames.workbook.games import options_of

Control: TypeAlias = Literal[
    "text", "plain", "list", "table", "choices", "picture", "tick", "menu", "ticks"
]

LESSON_KEYS = (
    Key("title", "text"),
    Key.one_of("level", LEVELS),
    Key.one_of("mode", MODES),
    Key("summary", "text"),
    Key.one_of("lang", LANGUAGES),
    Key.one_of("attempt", ("last", "first")),
    Key("notes", "reasons", allowed=NOTES),
    Key("id", "word", str),
)
_PICTURE = Key("picture", "picture")
_MOST_WANTED = ("text", "picture", "alt", "hints", "solution")
_OF_A_PAGE = ("title", "text", "alt", "level", "challenge", "id")
#: Those of a question with choices, which stand in the choices' rows.
_ANSWER, _WHY = "answer", "why"


class Box(NamedTuple):
    """One place to type in."""

    key: str
    item: str  # in a list or a table
    lang: str  # if the text is in two
    text: str


class FieldRow(NamedTuple):
    item: str
    boxes: tuple[Box, ...]
    label: Text = ""
    is_new: bool = False  # to type in it adds it
    is_right: bool = False
    reasons: tuple[Box, ...] = ()
    has_picture: bool = False


class FieldOption(NamedTuple):
    value: str
    label: Text
    is_chosen: bool


class KeyField(NamedTuple):
    name: str
    label: Text
    control: Control
    example: Text
    rows: tuple[FieldRow, ...] = ()
    options: tuple[FieldOption, ...] = ()
    is_set: bool = False
    takes_lines: bool = False  # each of which is a value


def kind_of(keys: Keys) -> type[Question] | None:
    kind = keys.get("kind")
    return kind_named(kind) if isinstance(kind, str) and kind in KINDS else None


@dataclass(frozen=True)
class KeyForm:
    own: tuple[Key, ...]  # that state the question
    shared: tuple[Key, ...]  # that any step has
    keys: Keys
    kind: str
    lang: str  # the teacher's
    is_bilingual: bool

    @classmethod
    def of_step(cls, keys: Keys, lang: str, is_bilingual: bool) -> "KeyForm":
        """A key that nothing declares has a field too, or its fault could not be mended."""
        declared = {key.name: key for key in (*STEP_KEYS, _PICTURE)}
        shared = {name: declared[name] for name in (*_MOST_WANTED, *declared)}
        shared["id"] = shared.pop("id")
        if not (kind := kind_of(keys)):
            options = options_of(keys["game"]) if keys.get("game") in GAMES else []
            own = [shared["title"], shared["text"], Key.one_of("game", GAMES)]
            own += (Key(name, "function") for name in options if name != "save")
            shared = {name: shared[name] for name in ("picture", *_OF_A_PAGE)}
        elif is_drawn(kind, keys):
            own = [Key("theme", "word", many=True, allowed=tuple(kind.THEMES))]
            own.append(Key("count", "number"))
            del shared["vary"]
        else:
            own = list(kind.KEYS)
            if kind.variant is Question.variant:
                del shared["vary"]
        if "again" in keys:
            shared["again"] = Key("again", "function")
        others = [key for key in shared.values() if key.name not in {one.name for one in own}]
        named = {key.name for key in (*own, *others)} | ({"kind"} if kind else set())
        own += (Key(name, "function") for name in keys if name not in named)
        return cls(
            tuple(own), tuple(others), keys, kind.KIND if kind else "page", lang, is_bilingual
        )

    @classmethod
    def of_lesson(cls, keys: Keys, lang: str, is_bilingual: bool) -> "KeyForm":
        named = {"format", *(key.name for key in LESSON_KEYS)}
        strays = (Key(name, "function") for name in keys if name not in named)
        return cls((*LESSON_KEYS, *strays), (), keys, "lesson", lang, is_bilingual)

    @cached_property
    def _declared(self) -> dict[str, Key]:
        return {key.name: key for key in (*self.own, *self.shared)}

    @cached_property
    def _choices(self) -> str:
        return next((key.name for key in self.own if key.sort == "choice"), "")

    # Showing

    @cached_property
    def fields(self) -> dict[str, KeyField]:
        in_rows = (_ANSWER, _WHY) if self._choices else ()
        return {x: self._field(key) for x, key in self._declared.items() if x not in in_rows}

    def field_of(self, key: str) -> str:
        """The one that shows a key's faults, if any does."""
        return key if key in self.fields else self._choices if key in self._declared else ""

    def _field(self, key: Key) -> KeyField:
        name, value = key.name, self.keys.get(key.name)
        label, example = key_label(self.kind, name), key_example(self.kind, name)
        control = self._control(key)
        field = KeyField(name, label, control, example, is_set=value not in (None, False))
        if control in ("tick", "menu", "ticks"):
            return field._replace(options=self._options(key, control))
        if control in ("list", "choices"):
            return field._replace(rows=tuple(self._listed(name)))
        if control == "table":
            items = dict.fromkeys(map(str, (*key.allowed, *(value or {}))))
            rows = (
                FieldRow(one, self._boxes(name, one, (value or {}).get(one)), self._word(name, one))
                for one in items
            )
            return field._replace(rows=tuple(rows), is_set=not key.allowed)
        if control == "text":
            return field._replace(rows=(FieldRow("", self._boxes(name, "", value)),))
        has_pixels = isinstance(value, Mapping) and "digest" in value
        text = "" if has_pixels else _shown(value, key.many)
        has_comma = self.lang == "fr" and isinstance(value, float)
        box = Box(name, "", "", text.replace(".", ",") if has_comma else text)
        offered = (FieldOption(x, label, x == text) for x, label in key.offers(self.keys).items())
        row = FieldRow("", (box,), has_picture=has_pixels)
        return field._replace(rows=(row,), options=tuple(offered), takes_lines=key.many)

    def _control(self, key: Key) -> Control:
        value = self.keys.get(key.name)
        if key.sort == "reasons":
            return "table" if isinstance(value, Mapping | None) else "plain"
        if key.sort == "switch":
            return "tick" if key in self.shared else "menu"  # a kind's own may be true by default
        if key.allowed:
            return "ticks" if key.many else "menu"
        if key.sort == "text":
            return "list" if key.many else "text"
        return (
            "choices" if key.sort == "choice" else "picture" if key.sort == "picture" else "plain"
        )

    def _options(self, key: Key, control: Control) -> tuple[FieldOption, ...]:
        chosen = [_shown(one) for one in _as_list(self.keys.get(key.name))]
        words = ("true", "false") if key.sort == "switch" else map(str, key.allowed)
        options = [FieldOption(x, self._word(key.name, x), x in chosen) for x in (*words, *chosen)]
        if control == "menu":
            default = key_example(self.kind, key.name) or Phrase("builder.default")
            options.insert(0, FieldOption("", default, not chosen))
        # The default may be one of the words, and is then listed once.
        by_label: dict[str, FieldOption] = {}
        for one in options:
            if (label := say(one.label, self.lang)) not in by_label or one.is_chosen:
                by_label[label] = one
        return tuple(by_label.values())

    def _word(self, key: str, word: str) -> Text:
        return word_label(self.kind, key, word) if word[:1].isalpha() else word

    def _listed(self, name: str) -> Iterator[FieldRow]:
        items, has_reasons = _as_list(self.keys.get(name)), _WHY in self._declared
        is_choices, reasons = name == self._choices, _as_list(self.keys.get(_WHY))
        right = right_places(self.keys) if is_choices else ()
        for at, one in enumerate([*items, None][:LONGEST_LIST]):
            has_picture = isinstance(one, Mapping) and "picture" in one
            boxes = self._boxes(name, str(at), one.get("alt") if has_picture else one)  # type: ignore[union-attr]
            why = self._boxes(_WHY, str(at), next(iter(reasons[at:]), None))
            is_new = at == len(items)
            shown = why if is_choices and has_reasons and not is_new else ()
            yield FieldRow(str(at), boxes, at + 1, is_new, at in right, shown, has_picture)

    def _boxes(self, key: str, item: str, value: object) -> tuple[Box, ...]:
        if _is_translated(value):
            return tuple(Box(key, item, x, _shown(value.get(x))) for x in LANGUAGES)  # type: ignore[attr-defined]
        langs = LANGUAGES if self.is_bilingual and not isinstance(value, Mapping) else ("",)
        return tuple(Box(key, item, lang, _shown(value)) for lang in langs)

    # Writing. Each gives the keys that change, and None for one that goes.

    def typed(self, name: str, text: str, item: str = "", lang: str = "") -> Keys:
        key, old = self._declared[name], self.keys.get(name)
        control = "list" if self._choices and name == _WHY else self._control(key)
        if control == "text":
            return {name: _text(old, text, lang) or None}
        if control == "table":
            table = {**(old or {}), item: _text((old or {}).get(item), text, lang)}
            return {name: {x: one for x, one in table.items() if one or not key.allowed} or None}
        if control in ("list", "choices"):
            items = _as_list(old) + [""] * (int(item) + 1 - len(_as_list(old)))
            one = items[int(item)]
            if isinstance(one, Mapping) and "picture" in one:
                alt = _text(one.get("alt"), text, lang)
                items[int(item)] = {"picture": one["picture"]} | ({"alt": alt} if alt else {})
            else:
                items[int(item)] = _text(one, text, lang)
            return self._with_items(name, items)
        lines = [line for line in text.splitlines() if line.strip()]
        if key.many and lines[1:] and not text.lstrip().startswith("["):
            return {name: [self._value(key, line) for line in lines]}
        return {name: self._value(key, text) if lines else None}

    def ticked(self, name: str, item: str, is_on: bool) -> Keys:
        key = self._declared[name]
        if key.sort == "switch":
            return {name: is_on or None}
        if name == self._choices:
            right = right_places(self.keys)
            return {_ANSWER: _answer(right | {int(item)} if is_on else right - {int(item)})}
        words = [one for one in _as_list(self.keys.get(name)) if str(one) != item]
        words += [self._value(key, item)] * is_on
        if is_on and words[1:] and not _takes(key, words):
            words = words[-1:]
        is_only_sign = name == "theme" and "count" not in self.keys  # that the step is drawn
        return {name: words or None} | ({"count": 1} if is_only_sign and not words else {})

    def without(self, name: str, item: str) -> Keys:
        old = self.keys.get(name)
        if not item:
            return dict.fromkeys((name, "alt") if name == _PICTURE.name else (name,))
        if self._control(self._declared[name]) == "table":
            return {name: {x: one for x, one in (old or {}).items() if x != item} or None}
        gone = int(item)
        changes = {name: [one for at, one in enumerate(_as_list(old)) if at != gone] or None}
        if name != self._choices:
            return changes
        reasons = [one for at, one in enumerate(_as_list(self.keys.get(_WHY))) if at != gone]
        right = {at - (at > gone) for at in right_places(self.keys) - {gone}}
        return changes | {_WHY: reasons if any(reasons) else None, _ANSWER: _answer(right)}

    def pictured(self, name: str, item: str, picture: Keys, alt: str) -> Keys:
        if not item:
            return {name: picture, "alt": self.keys.get("alt", alt)}
        items = _as_list(self.keys.get(name))
        old = next(iter(items[int(item) :]), None)
        text = old.get("alt") if isinstance(old, Mapping) and "picture" in old else old
        items[int(item) : int(item) + 1] = [{"picture": picture, "alt": text or alt}]
        return self._with_items(name, items)

    def _with_items(self, name: str, items: list[Any]) -> Keys:
        """The right choice stays right when it is reworded, and each keeps its reason."""
        if name == _WHY and self._choices:
            count = len(_as_list(self.keys.get(self._choices)))
            return {name: (items + [""] * count)[:count] if any(items) else None}
        if items[-1] == "" and name != self._choices:
            items.pop()
        changes: dict[str, Any] = {name: items or None}
        if name == self._choices:
            if reasons := _as_list(self.keys.get(_WHY)):
                changes[_WHY] = (reasons + [""] * len(items))[: len(items)]
            right = right_places(self.keys)
            if right and right_places({**self.keys, **changes}) != right:
                changes[_ANSWER] = _answer(right)
        return changes

    def _value(self, key: Key, text: str) -> object:
        """A number or a switch as TOML has it. Any other text is left to the key's own reader."""
        plain = text.strip()
        if key.sort == "switch" or (key.sort == "function" and plain in ("true", "false")):
            return plain == "true"
        if key.sort in ("number", "function") or any(type(one) is int for one in key.allowed):
            digits = plain.replace(",", ".") if self.lang == "fr" else plain
            if re.fullmatch(r"-?[0-9]{1,15}", digits):
                return int(digits)
            is_decimal = re.fullmatch(r"-?[0-9]{1,15}\.[0-9]{1,15}", digits)
            if is_decimal and Fraction(str(float(digits))) == Fraction(digits):
                return float(digits)
        return _structure(plain) or (text.strip("\n") if "\n" in plain else plain)


def _as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, list) else [] if value is None else [value]


def _takes(key: Key, value: object) -> bool:
    with suppress(InputError):
        key.read(value)
        return True
    return False


def _is_translated(value: object) -> bool:
    return isinstance(value, Mapping) and value.keys() <= set(LANGUAGES)


def _text(old: Any, text: str, lang: str) -> object:
    if not lang:
        return (_structure(text) or text) if isinstance(old, Mapping) else text.strip()
    versions = dict(old) if _is_translated(old) else dict.fromkeys(LANGUAGES, _shown(old))
    return {x: one for x, one in (versions | {lang: text.strip()}).items() if one} or ""


def _answer(places: frozenset[int] | set[int]) -> object:
    named = [f"#{at + 1}" for at in sorted(places)]
    return named if named[1:] else next(iter(named), None)


def _shown(value: object, is_lines: bool = False) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if is_lines and isinstance(value, list) and all(type(x) in (str, int, float) for x in value):
        return "\n".join(map(str, value))
    with suppress(ValueError):  # a date, which no key takes
        return tomlkit.item(inline(value)).as_string()
    return str(value)


def _structure(text: str) -> object:
    """A list or a table in TOML's own words, as `_shown` gives it."""
    with suppress(tomllib.TOMLDecodeError, RecursionError):
        if text.startswith(("[", "{")) and re.search(r"""["'=]|\[\s*\[""", text):
            return tomllib.loads(f"value = {text}")["value"]
    return None


# What a teacher reads for a kind, a key or a word. One that has no entry goes by its own name.


def kind_label(kind: str) -> Text:
    return _first(kind, f"builder.kind.{kind}")


def key_label(kind: str, key: str) -> Text:
    return _first(key, f"builder.key.{kind}-{key}", f"builder.key.{key}")


def key_example(kind: str, key: str) -> Text:
    """Shown in grey, in a field that is empty."""
    return _first("", f"builder.example.{kind}-{key}", f"builder.example.{key}")


def word_label(kind: str, key: str, word: str) -> Text:
    themes = [f"{kind}.theme.{word}"] if key == "theme" else []
    return word if key == "unit" else _first(word, *themes, f"builder.word.{word}")


def _first(name: str, *entries: str) -> Text:
    if entry := next(filter(has_entry, entries), None):
        return Phrase(entry)
    plain = (word.replace("-", " ").replace("_", " ").capitalize() for word in (name, french(name)))
    return Translated(tuple(zip(("en", "fr"), plain, strict=True))) if name else ""
