"""Keys and words that are written in French become English here, before anything reads them.

So a hand-in, an id and a variant are the same for both spellings. Only faults look back.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Any, NamedTuple, TypeAlias

from mathgames.exercises.faults import Fault, Faults
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.exercises.lesson_file import MOST_STEPS, NOTES
from mathgames.exercises.picture import FIGURE_KEYS, ORNAMENTS
from mathgames.exercises.question import Keys, Question
from mathgames.exercises.screen import MODES
from mathgames.exercises.step import GAMES, GRADED, STEP_KEYS
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote
from mathgames.language.french import english, french, meanings
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import LEVELS
from mathgames.plane.paper import RULINGS
from mathgames.plane.shapes import QUESTION_SHAPES

#: Keys of a lesson that teachers put in a step by mistake.
HEAD_ONLY = ("mode", "lang", "summary", "format", "attempt")


class OneOf(NamedTuple):
    """A value that may be a word, or a list of them."""

    words: Callable[[], Collection[str]]  # asked only for a French one, since it may load a game
    in_a_row: bool = False  # one text may hold several
    at_hand: Collection[str] = ()  # English ones, for which the French names need not be loaded


class Subtable(NamedTuple):
    """A value that may have keys of its own."""

    terms: Callable[[Keys], "Terms"]


#: Each key of a table, and what is to translate in its value.
Terms: TypeAlias = Mapping[str, OneOf | Subtable | None]


class Spelt:
    """A table as its teacher wrote it. Its `keys` are in English."""

    def __init__(self, table: Keys, terms: Terms) -> None:
        self._written: dict[str, str] = {}
        self._clashes: list[Fault] = []
        self.keys = self._table(table, terms)

    def name_of(self, key: str) -> str:
        return self._written.get(key, key)

    @contextmanager
    def cited(self) -> Iterator[None]:
        """Have the faults that are raised inside name keys and words as they were written."""
        written = {word: name for word, name in self._written.items() if word != name}
        if not (written or self._clashes):
            yield
            return
        faults = Faults()
        with faults.at():
            yield
        own = (one if _is_in_a_step(one) else one._replace(written=written) for one in faults.found)
        Faults([*self._clashes, *own]).raise_any()

    def _table(self, table: Keys, terms: Terms) -> dict[str, Any]:
        keys, names = {}, dict[str, str]()
        for name, value in table.items():
            if (key := english(name, terms)) in names:
                clash = Phrase("fault.twice", first=quote(names[key]), second=quote(name))
                self._clashes.append(Fault((), UnreadableError(clash)))
            else:
                keys[key], names[key] = self._value(value, terms.get(key)), name
        is_french = any(key != name for key, name in names.items())
        unwritten = {key: french(key) for key in terms} if is_french else {}
        self._written = unwritten | self._written | names
        return keys

    def _value(self, value: Any, term: OneOf | Subtable | None) -> Any:
        if isinstance(term, Subtable) and isinstance(value, Mapping):
            return self._table(value, term.terms(value))
        if isinstance(term, Subtable) and type(value) in (list, tuple):
            return type(value)(self._value(x, term) if isinstance(x, Mapping) else x for x in value)
        if not isinstance(term, OneOf):
            return value
        if type(value) in (list, tuple):
            return type(value)(self._word(one, term) for one in value)
        if term.in_a_row and isinstance(value, str):
            return re.sub(r"[^\s,]+", lambda word: self._word(word[0], term), value)
        return self._word(value, term)

    def _word(self, name: Any, term: OneOf) -> Any:
        if not isinstance(name, str) or name in term.at_hand or set(meanings(name)) <= {name}:
            return name
        word = english(name, term.words())
        self._written[word] = name
        return word


def _is_in_a_step(fault: Fault) -> bool:
    """Such a place is a phrase, and the step has a spelling of its own."""
    return any(isinstance(place, Phrase) for place in fault.place)


def spelt_lesson(tables: Keys) -> tuple[Spelt, list[Spelt]]:
    """The whole and each step; no step, unless all are tables."""
    lesson = Spelt(tables, LESSON)
    found = lesson.keys.get("step")
    if not isinstance(found, list) or not all(type(one) is dict for one in found):
        return lesson, []
    steps = [Spelt(one, step_terms(one)) for one in found[: MOST_STEPS + 1]]  # enough to refuse
    lesson.keys["step"] = [step.keys for step in steps]
    return lesson, steps


def step_terms(step: Keys) -> Terms:
    if _given(step, "kind") is not None:
        terms = {**_STEP, **_kind_terms(step)}
        return {**terms, "again": Subtable(lambda _: terms)}
    return {**_STEP, **(dict.fromkeys(GRADED) if _given(step, "game") is None else GAME_OPTIONS)}


def _kind_terms(table: Keys) -> Terms:
    name = english(_given(table, "kind"), KINDS)
    return terms_of(kind_named(name)) if isinstance(name, str) and name in KINDS else {}


def _picture_terms(table: Keys) -> Terms:
    if any(_given(table, key) is not None for key in ORNAMENTS):
        table = {**table, "kind": _given(table, "kind") or "pattern"}
    is_tiling = _given(table, "tiles") is not None
    keys = _loaded("exercises.kinds.tiling.patch:PATCH_KEYS") if is_tiling else FIGURE_KEYS
    own = _kind_terms(table) or {key.name: _term(key) for key in keys}
    return {"kind": _among(KINDS), "solved": None, **own}


def terms_of(kind: type[Question]) -> Terms:
    return {"theme": _among(kind.THEMES), "count": None} | {
        one.name: _term(one) for one in kind.KEYS
    }


def _given(table: Keys, key: str) -> object:
    return next((value for name, value in table.items() if english(name, (key,)) == key), None)


def _term(key: Key) -> OneOf | Subtable | None:
    if key.allowed:
        return _among([word for word in key.allowed if isinstance(word, str)])
    by_sort: Terms = {"figure": _FIGURE, "squares": _MODEL, "picture": _PICTURE, "choice": _CHOICE}
    return _MODEL if key.name == "model" else by_sort.get(key.sort)


def _among(words: Collection[str]) -> OneOf:
    return OneOf(lambda: words, at_hand=words)


def _loaded(name: str) -> Any:
    return resolve_name(f"mathgames.{name}")


_MODEL = OneOf(lambda: _loaded("katamini.alone.models:models")())
_FIGURE = OneOf(lambda: (*QUESTION_SHAPES, *_MODEL.words()))
_ACTIVITY = OneOf(lambda: _loaded("lab.state:ACTIVITIES"), in_a_row=True)
_PICTURE = Subtable(_picture_terms)
_CHOICE = Subtable(lambda _: {"picture": _PICTURE, "alt": None})

LESSON: Terms = {
    **dict.fromkeys(("id", "title", "summary", "format", "pupils_copy", "step")),
    "level": _among(LEVELS),
    "lang": _among(LANGUAGES),
    "mode": _among(MODES),
    "attempt": _among(("last", "first")),
    "notes": Subtable(lambda _: dict.fromkeys(NOTES)),
}
_STEP: Terms = {
    **dict.fromkeys(HEAD_ONLY),
    **{key.name: _term(key) for key in STEP_KEYS},
    "kind": _among(KINDS),
    "game": _among(GAMES),
    "picture": _PICTURE,
}
#: Those of every game together, so that none is loaded for its keys.
GAME_OPTIONS: Terms = {
    **dict.fromkeys(("n", "pieces", "card", "colours", "seed", "save")),
    **dict.fromkeys(("pond", "strict", "games", "players", "aids", "size", "tiles", "fair")),
    **dict.fromkeys(("moves", "matrix", "construction", "of")),
    "paper": _among(RULINGS),
    "model": _MODEL,
    "solid": OneOf(lambda: _loaded("katamini.volume.solids:solids")()),
    "mode": OneOf(lambda: _loaded("koi.state:MODES")),
    "rival": OneOf(lambda: _loaded("koi.match:OPPONENTS")),
    "figure": OneOf(lambda: _loaded("lab.figure:NAMES")),
    "activity": _ACTIVITY,
    "activities": _ACTIVITY,
    "kinds": OneOf(lambda: KINDS, in_a_row=True),
    "themes": OneOf(lambda: [x for one in KINDS for x in kind_named(one).THEMES], in_a_row=True),
}
