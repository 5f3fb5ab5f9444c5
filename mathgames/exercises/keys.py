"""The keys that a teacher writes, declared as data: enough to read them, or to build a form.

Pydantic is not used: its errors would all need rewording, and a tablet would have to fetch and
import it before the first question.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias

from mathgames.exercises.faults import Faults, among, switch
from mathgames.exercises.given import in_sympy
from mathgames.exercises.texts import read_text
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import InputError, UnreadableError, quote
from mathgames.language.locale import default_language
from mathgames.plane.diagram import NO_DIAGRAM, Diagram, Part, UnknownNameError
from mathgames.plane.diagram_text import Selection, read_diagram, write_parts
from mathgames.plane.paper import RULINGS, SQUARED
from mathgames.plane.subject import Subject
from mathgames.plane.terms import Cited, read_in_terms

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
    "diagram",  # a figure of one's own, as plane/diagram_text.py reads it
    "squares",  # drawn row by row
    "picture",
    "pieces",
    "pond",
    "function",  # which only Python can give
]


class Key(NamedTuple):
    name: str
    sort: Sort
    read: Callable[..., object] = lambda value: value  # or raises an InputError
    required: bool = False
    many: bool = False  # it takes a list of such values too
    allowed: tuple[str | int, ...] = ()  # all of them, if they are few
    secret: bool = False  # it tells the answer, so no hand-in and no pupils' copy holds it
    stand_in: object = None  # for a secret that is required, in the pupils' copy
    needs: tuple[str, ...] = ()  # other keys, whose values `read` takes by name if they are given
    #: Some values to choose from, given the step's keys, with what a teacher reads for each.
    offers: Callable[[Mapping[str, Any]], Mapping[str, Text]] = lambda _keys: {}

    @classmethod
    def one_of(cls, name: str, words: Iterable[str], required: bool = False) -> "Key":
        allowed = tuple(words)
        return cls(name, "word", partial(among, allowed), required, allowed=allowed)

    @classmethod
    def whole_number(cls, name: str, allowed: tuple[int, ...], refusal: str) -> "Key":
        """One of a few. The phrase that refuses any other may cite its `value`, and the `most`."""

        def read(value: object) -> int:
            if str(value) not in map(str, allowed):
                raise UnreadableError(Phrase(refusal, value=quote(value), most=allowed[-1]))
            return int(str(value))

        return cls(name, "number", read, allowed=allowed)

    @classmethod
    def switch(cls, name: str) -> "Key":
        return cls(name, "switch", switch)

    def given(self, posed: Any) -> object:
        """The value to show a pupil's program, from the JSON that poses it."""
        if self.sort in ("number", "point", "vector", "line", "move", "pond"):
            value = self.read(posed)
            return in_sympy(value.value if isinstance(value, Cited) else value)
        if isinstance(posed, list):
            return tuple(map(self.given, posed))
        return read_text(posed).say(default_language()) if self.sort == "text" else posed


def _read_figure(text: object, paper: str = SQUARED) -> Diagram:
    return read_diagram(text, paper)


def parts_offered(keys: Mapping[str, Any], sorts: Collection[str]) -> dict[str, Text]:
    """Those of the key `figure`, with the sides and the angles of its polygons."""
    ruling = keys.get("paper", SQUARED)
    with suppress(InputError, KeyError):
        figure = read_diagram(keys["figure"], ruling)
        polygons = [part for part in figure.parts if part.sort == "polygon"]
        sides = [side for polygon in polygons for side in polygon.sides]
        corners = (
            Part("angle", (points[at - 2], points[at - 1], point))
            for points in (polygon.points for polygon in polygons)
            for at, point in enumerate(points)
        )
        return {
            write_parts([part], figure, ruling): figure.told(part)
            for part in (*figure.whole, *sides, *corners)
            if part.sort in sorts
        }
    return {}


def _read_in_terms(
    key: str, value: object, figure: Diagram = NO_DIAGRAM, of: Subject | Selection | None = None
) -> Cited:
    if isinstance(of, Selection):
        return read_in_terms(key, value, of.diagram)
    return read_in_terms(
        key, value, of.diagram if of and not figure else figure, is_own=bool(figure)
    )


def _move_key(name: str, sort: Sort) -> Key:
    read = partial(_read_in_terms, name)
    return Key(name, sort, read, many=sort == "move", needs=("figure", "of"))


FIGURE_KEY = Key("figure", "diagram", _read_figure, needs=("paper",))
PAPER_KEY = Key.one_of("paper", RULINGS)
#: They may cite the parts of `figure` or the corners of `of`. `stated_in_terms` takes their values.
MOVE_KEYS = (
    _move_key("axis", "line"),
    _move_key("centre", "point"),
    _move_key("angle", "number"),
    _move_key("ratio", "number"),
    _move_key("vector", "vector"),
    _move_key("move", "move"),
)


def values_in(declared: Collection[Key], keys: Mapping[str, Any], kind: str = "") -> dict[str, Any]:
    """Or an InputError with all their faults, of which a key that is not declared is one."""
    faults = Faults()
    faults.refuse_unknown(keys, [key.name for key in declared], kind)
    values = read_keys(declared, keys, faults, kind)
    faults.raise_any()
    return values


def read_keys(
    declared: Iterable[Key], keys: Mapping[str, Any], faults: Faults, kind: str = ""
) -> dict[str, Any]:
    """Each is read apart, so that all faults are found at once."""
    unread, values = {key.name: key for key in declared}, dict[str, Any]()

    def read(key: Key) -> None:
        for name in filter(unread.__contains__, key.needs):
            read(unread.pop(name))
        if not (key.name in keys or key.required):
            return
        needed = {name: values[name] for name in key.needs if name in values}
        is_blind = any(name in keys and name not in values for name in key.needs)
        # The names of a figure that has a fault are not known, and that is no further fault.
        has_no_names = is_blind and key.sort != "number" and "figure" in keys.keys() - values.keys()
        unknown = UnreadableError if has_no_names else UnknownNameError
        with faults.at(key.name), suppress(*[unknown] * is_blind):
            if key.name in keys:
                values[key.name] = key.read(keys[key.name], **needed)
            else:
                faults.add(key.name, Phrase("error.missing_key", key=key.name, kind=kind))

    while unread:
        read(unread.pop(next(iter(unread))))
    return values
