"""The keys that a teacher writes, declared as data: enough to read them, or to build a form.

Pydantic is not used: its errors would all need rewording, and a tablet would have to fetch and
import it before the first question.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias

from mathgames.exercises.faults import Faults, among, switch
from mathgames.exercises.given import in_sympy
from mathgames.exercises.texts import read_text
from mathgames.language.catalogue import Phrase
from mathgames.language.locale import default_language
from mathgames.plane.values import MOVE_READERS

Sort: TypeAlias = Literal[
    "text",  # for pupils to read, in one language or two
    "choice",  # a text, or a picture with its `alt`
    "reasons",  # a text for each of some answers
    "word",
    "switch",
    "number",
    "point",
    "vector",
    "line",
    "move",
    "figure",  # named, given by its corners, or drawn
    "squares",  # drawn row by row
    "picture",
    "pieces",
    "pond",
    "function",  # which only Python can give
]


class Key(NamedTuple):
    name: str
    sort: Sort
    read: Callable[[Any], object] = lambda value: value  # or raises an InputError
    required: bool = False
    many: bool = False  # it takes a list of such values too
    allowed: tuple[str | int, ...] = ()  # all of them, if they are few
    secret: bool = False  # it tells the answer, so no hand-in and no pupils' copy holds it
    stand_in: object = None  # for a secret that is required, in the pupils' copy

    @classmethod
    def one_of(cls, name: str, words: Iterable[str], required: bool = False) -> "Key":
        allowed = tuple(words)
        return cls(name, "word", partial(among, allowed), required, allowed=allowed)

    @classmethod
    def switch(cls, name: str) -> "Key":
        return cls(name, "switch", switch)

    def given(self, posed: Any) -> object:
        """The value to show a pupil's program, from the JSON that poses it."""
        if self.sort in ("number", "point", "vector", "line", "move", "pond"):
            return in_sympy(self.read(posed))
        if isinstance(posed, list):
            return tuple(map(self.given, posed))
        return read_text(posed).say(default_language()) if self.sort == "text" else posed


MOVE_KEYS = (
    Key("axis", "line", MOVE_READERS["axis"]),
    Key("centre", "point", MOVE_READERS["centre"]),
    Key("angle", "number", MOVE_READERS["angle"]),
    Key("ratio", "number", MOVE_READERS["ratio"]),
    Key("vector", "vector", MOVE_READERS["vector"]),
    Key("move", "move", MOVE_READERS["move"], many=True),
)


def read_keys(
    declared: Iterable[Key], keys: Mapping[str, Any], faults: Faults, kind: str = ""
) -> dict[str, Any]:
    """Each is read apart, so that all faults are found at once."""
    values = {}
    for key in declared:
        with faults.at(key.name):
            if key.name in keys:
                values[key.name] = key.read(keys[key.name])
            elif key.required:
                faults.add(key.name, Phrase("error.missing_key", key=key.name, kind=kind))
    return values
