"""From the keys of a tiling question to its problem, and back."""

from collections.abc import Iterable
from itertools import pairwise

from mathgames.exercises.faults import Faults, among
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.tiling import generate, letters
from mathgames.exercises.kinds.tiling.patch import PATCH_KEYS, Patch, patch_in
from mathgames.exercises.kinds.tiling.problem import (
    FINDS,
    IMAGE,
    KINDS,
    MOST_LEGS,
    MOVE,
    PRE_IMAGE,
    Chain,
    Problem,
    Route,
)
from mathgames.exercises.kinds.tiling.reading import (
    read_figure,
    read_number,
    read_numbers,
    read_stated,
)
from mathgames.exercises.question import Keys
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.plane.diagram import NO_DIAGRAM, Diagram
from mathgames.plane.diagram_text import write_diagram


def _read_kinds(value: object) -> tuple[str, ...]:
    named = {among(KINDS, one) for one in (value if isinstance(value, list | tuple) else [value])}
    return tuple(kind for kind in KINDS if kind in named)


#: They are read last, since they cite the figure and the tiles.
_MOVE_KEYS = (
    Key("axis", "line"),
    Key("centre", "point"),
    Key("angle", "number"),
    Key("vector", "vector"),
    Key("move", "move", many=True),
)
KEYS = (
    *PATCH_KEYS,
    Key("of", "number", read_number),
    *_MOVE_KEYS,
    Key("to", "number", read_numbers, many=True),
    Key.one_of("find", FINDS),
    Key("by", "word", _read_kinds, many=True, allowed=KINDS),
    Key.whole_number("moves", tuple(range(1, MOST_LEGS + 1)), "tiling.fault.count"),
)


def problem_of(values: Keys) -> Problem:
    """From the values of KEYS; an InputError if together they make no sound question."""
    patch, find = patch_in(values), values.get("find", MOVE if "to" in values else IMAGE)
    stated = {key.name: values[key.name] for key in _MOVE_KEYS if key.name in values}
    if find == PRE_IMAGE and values.get("moves", 1) > 1:
        raise IllegalError(Phrase("tiling.fault.back"))
    if "of" not in values:
        if stated or values.keys() & {"figure", "to"}:
            raise UnreadableError(Phrase("error.missing_key", key="of", kind="tiling"))
        return generate.chosen(patch, find, values.get("by", ()), values.get("moves", 1))
    if bool(stated) == bool(values.get("to")) or bool(stated) == (find == MOVE):
        raise UnreadableError(Phrase("tiling.fault.to_or_move"))
    figure = _checked_figure(values, patch, ("moves", "by") if stated else ("moves",))
    if not stated:
        return _route(patch, figure, (values["of"], *values["to"]), values.get("by", ()))
    chain = Chain(patch, figure, values["of"], read_stated(stated, patch, figure), find != IMAGE)
    if chain.stops[2:] and chain.is_backwards:
        raise IllegalError(Phrase("tiling.fault.back"))
    for start, end in pairwise(chain.stops[1:]):
        if start == end:  # its second tap would be taken for a double one
            raise IllegalError(Phrase("tiling.fault.stays", start=start))
    return chain


def keys_of(problem: Problem) -> Keys:
    """The one spelling of a question, with all that the kit chose."""
    patch, (start, *others) = problem.patch, problem.stops
    keys = {"figure": write_diagram(problem.figure, patch.pattern.ruling), "of": start}
    if isinstance(problem, Route):
        keys |= {"to": others, "by": list(problem.kinds)}
    else:
        keys["move"] = " then ".join(step.written for step in problem.steps)
        keys["find"] = PRE_IMAGE * problem.is_backwards
    return {**patch.keys, **{key: value for key, value in keys.items() if value}}


def _checked_figure(values: Keys, patch: Patch, idle: Iterable[str]) -> Diagram:
    """The figure, once all that can be checked without it has been."""
    faults, figure = Faults(), NO_DIAGRAM
    for key in filter(values.__contains__, idle):
        faults.add(key, Phrase("tiling.fault.idle"))
    for key, number in (("of", values["of"]), *(("to", one) for one in values.get("to", ()))):
        with faults.at(key):
            patch.checked(number)
    with faults.at("figure"):
        figure = read_figure(values.get("figure"), patch)
    faults.raise_any()
    return figure


def _route(patch: Patch, figure: Diagram, stops: tuple[int, ...], kinds: tuple[str, ...]) -> Route:
    if len(stops) > MOST_LEGS + 1 or any(start == end for start, end in pairwise(stops)):
        raise IllegalError(Phrase("tiling.fault.stops", most=MOST_LEGS))
    route = Route(patch, figure or letters.for_route(patch, stops, kinds), stops, kinds)
    _ = route.answers  # which refuses a leg that has no answer
    return route
