"""From a lesson's keys back to the text of a file."""

import re
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Any

import tomlkit

from mathgames import notation
from mathgames.exercises.faults import Faults
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.question import Keys
from mathgames.geometry import Affine, Line, Point
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, quote
from mathgames.notation.objects import number_of

_WRITERS: dict[type, Any] = {
    Point: notation.write_point,
    Line: notation.write_line,
    Affine: notation.write_move,
}


def lesson_text(head: Keys, steps: Iterable[Keys]) -> str:
    """Or an InputError that names each value which only Python can hold."""
    faults, tables = Faults(), [_lines(head)]
    for number, keys in enumerate(steps, 1):
        with faults.at(Phrase("lesson.step", number=number)):
            tables.append(_lines(_as_posed(keys)))
    faults.raise_any()
    return "\n[[step]]\n".join(tables)


def _lines(keys: Keys) -> str:
    """A table under its own heading would have to move last, and an edition keeps the order."""
    faults, values = Faults(), {}
    for key, value in keys.items():
        with faults.at(key):
            is_question = key == "picture" and isinstance(value, Mapping)
            values[key] = inline(_as_posed(value) if is_question else value, key == "points")
    faults.raise_any()
    return tomlkit.dumps(values)


def _as_posed(keys: Keys) -> Keys:
    """A question that was given in sympy or in geometry knows its own spelling."""
    if "kind" not in keys or (kind := kind_named(keys["kind"])).is_worded():
        return keys
    own = {key: value for key, value in keys.items() if key in kind.key_names()}
    if _is_plain(list(own.values())):
        return keys
    return {key: keys[key] for key in keys if key not in own} | {**kind.from_keys(own).posed}


def _is_plain(value: object) -> bool:
    if isinstance(value, list | tuple | dict):
        return all(map(_is_plain, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str | int | float)


def inline(value: Any, is_decimal: bool = False) -> object:
    if isinstance(value, str) and re.fullmatch(r"data:[\w/;,+=]++", value):
        return tomlkit.string(value, literal=True)  # which a site reads at one stroke
    if isinstance(value, str | int | float):
        return value
    for kind, write in _WRITERS.items():
        if isinstance(value, kind):
            return write(value)
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({str(key): inline(one) for key, one in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(inline, value))
        return array
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real) or getattr(value, "is_number", False):
        return float(value) if is_decimal else notation.write_number(number_of(value))
    if callable(value):
        raise IllegalError(Phrase("own.has_function"))
    raise IllegalError(Phrase("own.not_in_file", value=quote(value)))
