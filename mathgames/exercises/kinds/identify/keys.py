"""From the keys of an identify question to its pairing, and back."""

from dataclasses import replace
from functools import partial
from typing import Any

from mathgames.exercises.keys import FIGURE_KEY, MOVE_KEYS, Key
from mathgames.exercises.kinds.identify.pairing import KINDS, RESIZINGS, Pairing
from mathgames.exercises.question import LONGEST_ANSWER, Keys
from mathgames.exercises.squares import read_subject
from mathgames.exercises.ticking import read_boxes
from mathgames.geometry import Point
from mathgames.geometry.moves import composed
from mathgames.geometry.numbers import Exact, turning_angle
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.notation import write_matrix, write_points
from mathgames.notation.objects import degrees_of, point_of
from mathgames.notation.words import read_angle
from mathgames.plane.diagram import NO_DIAGRAM, Diagram, Part
from mathgames.plane.diagram_text import Selection, read_parts, write_diagram, write_parts
from mathgames.plane.moves import affine_of
from mathgames.plane.paper import PLAIN, SQUARED, TRIANGULAR
from mathgames.plane.subject import Subject
from mathgames.plane.terms import stated_in_terms

_MOVE_NAMES = {key.name for key in MOVE_KEYS}


def _read_shape(
    value: Any, figure: Diagram = NO_DIAGRAM, paper: str = SQUARED
) -> Subject | Selection:
    if not figure:
        return read_subject(value)
    selection = read_parts(value, figure, paper)
    part, *others = selection.parts
    if others or part.free:
        raise IllegalError(Phrase("identify.key.one_part"))
    return selection


def _read_turn(value: object) -> Exact:
    degrees = read_angle(value) if isinstance(value, str) else degrees_of(value)
    if not 0 < abs(degrees) < 360:
        raise IllegalError(Phrase("identify.key.turn", value=quote(value)))
    return turning_angle(degrees)


KEYS = (
    Key("of", "figure", _read_shape, needs=("figure", "paper")),
    Key("at", "point", point_of),
    Key("to", "figure", _read_shape, needs=("figure", "paper")),
    *(key._replace(secret=True) for key in MOVE_KEYS),
    Key.one_of("find", (*KINDS, *RESIZINGS)),
    Key.switch("coordinates"),
    Key.switch("sequence"),
    FIGURE_KEY,
    Key.one_of("paper", (SQUARED, TRIANGULAR, PLAIN)),
    Key("matrix", "move", affine_of),
    Key("angles", "number", partial(read_boxes, _read_turn), many=True),
    *(key._replace(name="about") for key in MOVE_KEYS if key.name == "centre"),
)


def pairing_of(values: Keys) -> Pairing:
    """From the values of KEYS; an InputError if together they make no sound question."""
    if "matrix" in values:
        if len(values) > 1:
            raise UnreadableError(Phrase("identify.key.matrix_alone"))
        return Pairing.of_matrix(values["matrix"])
    if "of" not in values:
        raise UnreadableError(Phrase("error.missing_key", key="of", kind="identify"))
    figure, ruling = values.get("figure", NO_DIAGRAM), values.get("paper", SQUARED)
    if ruling != SQUARED and not figure:
        raise UnreadableError(Phrase("identify.key.paper"))
    source = _subject(values["of"]).placed(values.get("at")).outlined()
    find = "rotation" if "angles" in values else values.get("find")
    if (sequence := values.get("sequence", False)) and find:
        raise UnreadableError(Phrase("identify.key.sequence"))
    coordinates = values.get("coordinates", True if sequence and not figure else None)
    pairing = Pairing(source, _target(source, values), find, coordinates)
    pairing = replace(pairing, figure=figure, ruling=ruling, sequence=sequence).checked()
    if not pairing.is_rational and len(keys_of(pairing)["to"]) > LONGEST_ANSWER:
        raise IllegalError(Phrase("identify.key.too_long"))
    return pairing


def keys_of(pairing: Pairing) -> Keys:
    """The one spelling of a question, in which a key that has its default is left out."""
    figure, ruling = pairing.figure, pairing.ruling
    if pairing.matrix:
        return {"matrix": write_matrix(pairing.rows)}
    keys: dict[str, object] = {"find": pairing.find, "coordinates": pairing.coordinates}
    keys["sequence"] = pairing.sequence or None
    if figure:
        parts = map(Part.through, (pairing.source.points, pairing.target))
        of, to = (write_parts([part], figure, ruling) for part in parts)
        keys |= {"figure": write_diagram(figure, ruling), "paper": ruling}
    else:
        of, to = pairing.source.written(), write_points(pairing.target)
    return {"of": of, "to": to} | {key: value for key, value in keys.items() if value is not None}


def _subject(shape: Subject | Selection) -> Subject:
    return shape if isinstance(shape, Subject) else Subject(shape.parts[0].points)


def _target(source: Subject, values: Keys) -> tuple[Point, ...]:
    to = _subject(values["to"]) if "to" in values else None
    elements = {key: value for key, value in values.items() if key in _MOVE_NAMES}
    if (to is None) != bool(elements) or (to and to.is_piece):
        raise UnreadableError(Phrase("identify.to_or_move"))
    if to:
        return to.in_order_of(source)
    if not (move := composed(stated_in_terms(elements)[0])).keeps_angles:
        raise IllegalError(Phrase("identify.key.distorted"))
    return source.moved(move).points
