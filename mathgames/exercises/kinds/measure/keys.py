"""From the keys of a measure question to its problem, and back."""

import math
from dataclasses import replace
from functools import cache, partial
from typing import Any

from mathgames.exercises.keys import FIGURE_KEY, MOVE_KEYS, Key, parts_offered
from mathgames.exercises.kinds.measure.problem import (
    IMAGE,
    MEASURES,
    POWERS,
    PRE_IMAGE,
    RATIO,
    Measurement,
)
from mathgames.exercises.question import Keys
from mathgames.exercises.rounding import ROUND_KEY
from mathgames.exercises.ticking import read_boxes
from mathgames.geometry import Point
from mathgames.geometry.moves import nonzero_ratio
from mathgames.geometry.numbers import Exact, sqrt
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.notation.objects import number_of
from mathgames.plane.diagram import NO_DIAGRAM, Diagram, Part, unprimed
from mathgames.plane.diagram_text import (
    Selection,
    read_diagram,
    read_parts,
    write_diagram,
    write_parts,
)
from mathgames.plane.given_names import Names
from mathgames.plane.naming import with_elements
from mathgames.plane.terms import Cited, stated_in_terms, write_in_terms

UNITS = ("mm", "cm", "dm", "m", "km")
ENLARGEMENT, REDUCTION = "enlargement", "reduction"
LARGEST = 10**6


@cache
def _usual_figure() -> Diagram:
    return read_diagram("O(0, 0) A(3, 1) B(6, 1/2) C(9/2, 7/2), ABC")


def is_measure(number: Exact) -> bool:
    return 1 <= number * LARGEST <= LARGEST**2


def _read_size(value: object) -> Exact:
    number = number_of(value.removesuffix("°") if isinstance(value, str) else value)
    if not is_measure(number):
        raise IllegalError(Phrase("measure.key.value", value=quote(value), most=LARGEST))
    return number


def _read_ratio(value: object) -> Exact:
    return nonzero_ratio(number_of(value))


def _read_of(text: Any, figure: Diagram = NO_DIAGRAM, value: Exact | None = None) -> Selection:
    selection = read_parts(text, figure or _usual_figure())
    part, *others = selection.parts or (Part("point", (ORIGIN,)),)
    if others or part.sort not in MEASURES or not selection.diagram.letters_of(part):
        raise IllegalError(Phrase("measure.key.part"))
    if part.sort == "angle" and value and not (figure or ORIGIN in part.points):
        return read_parts(text, _with_angle(selection.diagram, part, float(value)))
    return selection


def _with_angle(figure: Diagram, angle: Part, degrees: float) -> Diagram:
    """The usual triangle, with one corner moved so that an angle looks as large as it is."""
    one, corner, other = angle.points
    arm, radians = one - corner, math.radians(max(10, min(degrees, 170)))
    across = arm.turned() * (1 if arm.cross(other - corner) > 0 else -1)
    moved = corner + arm * round(math.cos(radians), 2) + across * round(math.sin(radians), 2)

    def placed(point: Point) -> Point:
        return moved if point == other else point

    parts = (replace(part, points=tuple(map(placed, part.points))) for part in figure.parts)
    return Diagram(tuple((name, placed(point)) for name, point in figure.points), tuple(parts))


_measurable = partial(parts_offered, sorts=MEASURES)
KEYS = (
    Key("of", "word", _read_of, needs=("figure", "value"), offers=_measurable),
    Key("value", "number", _read_size),
    Key.one_of("unit", UNITS),
    *MOVE_KEYS,
    FIGURE_KEY._replace(needs=()),
    Key.one_of("find", (IMAGE, PRE_IMAGE, ENLARGEMENT, REDUCTION)),
    Key("to", "number", _read_size),
    Key.switch("negative"),
    ROUND_KEY,
    Key("ratios", "number", partial(read_boxes, _read_ratio), many=True),
)


def problem_of(values: Keys) -> Measurement:
    """From the values of KEYS; an InputError if together they make no sound question."""
    for key in ("of", "value"):
        if key not in values:
            raise UnreadableError(Phrase("error.missing_key", key=key, kind="measure"))
    (part,), figure = values["of"]
    find = RATIO if "to" in values else values.get("find", IMAGE)
    if find in (ENLARGEMENT, REDUCTION):
        raise UnreadableError(Phrase("measure.key.ratios"))
    steps, given = stated_in_terms(_elements(values, part))
    if "figure" not in values:
        figure = _needed(figure, part, {name for one in given for name in one.cited})
    names = []
    for step, cited in zip(steps, given or [Names()] * len(steps), strict=True):
        figure, found = with_elements(figure, step, cited)
        names.append(found)
    unit = values.get("unit", "") if part.sort != "angle" else ""
    value, decimals = values["value"], values.get("round")
    return Measurement(figure, part, steps, tuple(names), value, find, unit, decimals).checked()


def keys_of(problem: Measurement) -> Keys:
    """The one spelling of a question, in which a key that has its default is left out."""
    keys: dict[str, object] = {
        "figure": write_diagram(problem.figure),
        "of": write_parts([problem.part], problem.figure),
        "value": str(problem.value),
        "unit": problem.unit or None,
        "round": problem.decimals,
    }
    if problem.find == RATIO:
        keys |= {"centre": unprimed(problem.names[0].centre), "to": str(problem.other)}
        keys["negative"] = problem.ratio < 0 or None
    else:
        keys["move"] = " then ".join(map(write_in_terms, problem.steps, problem.names))
        keys["find"] = PRE_IMAGE if problem.find == PRE_IMAGE else None
    return {key: value for key, value in keys.items() if value is not None}


def _needed(usual: Diagram, part: Part, cited: set[str]) -> Diagram:
    """The usual figure, less what the question does not speak of."""
    parts = tuple(one for one in usual.parts if set(part.points) <= set(one.points))
    used = {point for one in (part, *parts) for point in one.points}
    return Diagram(tuple((x, at) for x, at in usual.points if at in used or x in cited), parts)


def _elements(values: Keys, part: Part) -> dict[str, Cited]:
    """The keys that state the move; with `to`, its ratio comes from the two measures."""
    elements = {key: value for key, value in values.items() if isinstance(value, Cited)}
    if "to" not in values and "negative" not in values:
        return elements
    power = POWERS[MEASURES[part.sort]]
    if "to" not in values or not power or elements.keys() - {"centre"} or "find" in values:
        raise UnreadableError(Phrase("measure.key.to"))
    factor = values["to"] / values["value"]
    ratio = (sqrt(factor) if power == 2 else factor) * (-1 if values.get("negative") else 1)
    if ratio == 1:
        raise IllegalError(Phrase("identify.same"))
    return {**elements, "ratio": Cited(ratio)}
