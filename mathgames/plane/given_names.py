"""The names that a teacher gives to an axis, a centre or a vector, as in `centre = "K(1, 1)"`.

They change no answer, so a hand-in does not hold them: the step gives them back.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from mathgames.geometry import Affine, Isometry, Line, Point
from mathgames.language.errors import InputError
from mathgames.notation import read_point, write_line, write_point
from mathgames.notation.moves import write_as_told
from mathgames.plane.moves import Moves, has_plain_centre

_THEN = re.compile(r"(?i)\b(?:then|puis|followed by|suivie?)\b")
_AXIS = re.compile(r"\([dDδΔ]\d?′*\)|(?<!\w)[dDδΔ]\d?′*(?= ?:)")
#: A letter before a pair of numbers, but not the "à" of "par rapport à (1 ; 1)".
_POINT = re.compile(
    r"(?<!\w)(?![aà] |[xy])(?P<name>[^\W\d_](?:\d(?=[′(]))?′*) ?[=:]? ?"
    r"(?P<pair>[(\[](?:[^()\[\]]|\([^()]*\))*[)\]]|[-−\d].*)"
)


class Names(NamedTuple):
    """Those of one move; "" where there is none."""

    axis: str = ""
    centre: str = ""
    vector: str = ""
    takes: tuple[str, ...] = ()  # a point of a figure, and the one that it goes to

    @property
    def cited(self) -> tuple[str, ...]:
        """Each name of a figure that they hold: B and C, for the axis (BC)."""
        ends = re.findall(r"[^\W\d]\d?′*", self.axis)
        return tuple(filter(None, (*(ends if ends[1:] else [self.axis]), self.centre, *self.takes)))


def given_names(keys: Mapping[str, Any], steps: Moves) -> tuple[Names, ...]:
    """For each of the moves that the keys state; or nothing, if no name is given."""
    stated = (keys[key] for key in ("axis", "centre", "vector") if key in keys)
    move = keys.get("move", " | ".join(map(str, stated)))
    text = " then ".join(map(str, move)) if isinstance(move, list | tuple) else str(move)
    parts = _THEN.split(re.sub("['’]", "′", text))
    names = tuple(map(_names_in, parts, steps))
    return names if len(parts) == len(steps) and any(map(any, names)) else ()


def keys_with_names(steps: Moves, names: Sequence[Names]) -> dict[str, object]:
    """The keys that state these moves, from which `given_names` finds these names again."""
    each = list(map(_keys_of, steps, names))
    if len(each) == 1:
        return dict(each[0])
    return {"move": list(map(_sentence, each))}


def _names_in(text: str, move: Affine) -> Names:
    points: dict[Point | None, str] = {}
    for found in _POINT.finditer(text):
        with suppress(InputError):
            points[read_point(found["pair"].split(" | ")[0])] = found["name"]
    axis = _axis_name(text, move.axis, points) if move.axis else ""
    return Names(axis, points.get(move.centre, "").upper(), points.get(move.vector, ""))


def _axis_name(text: str, axis: Line, points: Mapping[Point | None, str]) -> str:
    if found := _AXIS.search(text):
        return found[0]
    letters = [name for at, name in points.items() if at and at in axis and name.isupper()]
    return f"({''.join(letters)})" if len(letters) == 2 else ""


def _keys_of(move: Affine, names: Names) -> dict[str, str]:
    if not isinstance(move, Isometry):
        centre = write_point(move.centre) if move.centre and has_plain_centre(move) else ""
        return {"move": write_as_told(move).replace(centre, centre and names.centre + centre)}
    keys = {}
    if move.axis:
        keys["axis"] = _written_axis(move.axis, names.axis)
    if move.vector:
        keys["vector"] = names.vector + write_point(move.vector)
    if move.centre and names.centre and has_plain_centre(move):
        keys |= {"centre": names.centre + write_point(move.centre), "angle": str(move.told_degrees)}
    return keys or {"move": write_as_told(move)}


def _written_axis(axis: Line, name: str) -> str:
    letters = re.findall(r"[^\W\d]\d?′*", name)
    if len(letters) == 2:
        points = (axis.point, axis.point + axis.direction)
        return " ".join(map(str.__add__, letters, map(write_point, points)))
    return f"{name}: {write_line(axis)}" if name else write_line(axis)


def _sentence(keys: Mapping[str, str]) -> str:
    glide = "glide " if keys.keys() == {"axis", "vector"} else ""
    return keys.get("move") or glide + " ".join(f"{key} {value}" for key, value in keys.items())
