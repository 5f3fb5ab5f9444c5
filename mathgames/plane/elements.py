"""The axis or the centre of a move, as a named part of a figure."""

import re
from contextlib import suppress
from dataclasses import replace

from mathgames.geometry import Affine, Isometry, Line
from mathgames.geometry.point import ORIGIN
from mathgames.language.errors import InputError
from mathgames.plane.diagram import BRACKETS, PART_NAME, PRIME, Diagram, Part
from mathgames.plane.diagram_text import points_on, read_parts
from mathgames.plane.given_names import Names
from mathgames.plane.moves import has_plain_centre

_LINE_NAMES = ("(d)", *(f"(d{rank})" for rank in range(1, 10)))


def with_elements(figure: Diagram, step: Affine, given: Names) -> tuple[Diagram, Names]:
    """The figure with the one that it lacks, and what the move is then told by."""
    centre, axis = step.centre, step.axis
    if centre and (has_plain_centre(step) or given.takes):
        (spare,) = figure.spare_letters(1, "OIΩ" if centre == ORIGIN else "IKΩ")
        name = given.centre or figure.names.get(centre, spare)
        return figure.with_point(name, centre), Names(centre=name, takes=given.takes)
    if not (axis and isinstance(step, Isometry)):
        return figure, Names(takes=given.takes)
    with suppress(InputError):
        if Line(*read_parts(given.axis, figure).parts[0].points) == axis:
            return figure, Names(axis=given.axis, takes=given.takes)
    is_label = re.fullmatch(PART_NAME.replace("'", PRIME), given.axis)
    line = Part("line", points_on(axis), given.axis if is_label else line_name(figure))
    if found := None if is_label else figure.naming(replace(line, name="")):
        return figure, Names(axis=found.name or f"({figure.letters_of(found)})", takes=given.takes)
    return figure.with_part(line), Names(axis=line.name, takes=given.takes)


def line_name(figure: Diagram) -> str:
    taken = {part.name for part in figure.parts}
    return next((name for name in _LINE_NAMES if name not in taken), _LINE_NAMES[0])


def names_in(figure: Diagram, move: Affine) -> Names:
    """What a figure calls its centre, axis or vector; nothing unless it names all that it has."""
    if not (figure and move.keeps_angles):
        return Names()
    if move.centre:
        return Names(centre=figure.names.get(move.centre, "") * has_plain_centre(move))
    axis = takes = None
    if line := move.axis:
        on_it = [name for name, point in figure.points if point in line]
        axis = next((x.name for x in figure.parts if x.name and _is_along(x, line)), "")
        axis = axis or f"({''.join(on_it[:2])})" * (len(on_it) > 1)
    if vector := move.vector:
        pairs = ((name, figure.names.get(point + vector, "")) for name, point in figure.points)
        takes = next(filter(all, pairs), ())
    return Names() if axis == "" or takes == () else Names(axis or "", takes=takes or ())


def _is_along(part: Part, line: Line) -> bool:
    return part.sort in BRACKETS and Line(*part.points) == line
