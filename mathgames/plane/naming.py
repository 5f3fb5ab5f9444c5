"""Moves, worded so that they can stand within a sentence, by a figure's names if it has them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest

from mathgames.geometry import Affine, Isometry, Line, Point, SpaceMove
from mathgames.geometry.affine import rule_of
from mathgames.geometry.point import ORIGIN
from mathgames.geometry.space import Sum, Vector, axis_name
from mathgames.geometry.wording import legs_of, way_of
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError
from mathgames.notation import Matrix
from mathgames.notation.sentences import off_axis
from mathgames.plane.diagram import PART_NAME, PRIME, Diagram, Part
from mathgames.plane.diagram_text import points_on, read_parts
from mathgames.plane.given_names import Names
from mathgames.plane.moves import Moves, has_plain_centre

_LINE_NAMES = ("(d)", *(f"(d{rank})" for rank in range(1, 10)))


@dataclass(frozen=True)
class Unbroken:
    """A point, which must not be cut by the end of a line."""

    point: Point
    name: str = ""

    def say(self, lang: str) -> str:
        return self.name + self.point.say(lang).replace(" ", "\u00a0")


def named_moves(
    moves: Moves, names: Sequence[Names] = (), *, by_name: bool = False, in_words: bool = False
) -> Text:
    """Such as "the reflection in the line x = 1". `by_name`, what has a name has no coordinates.

    `in_words`, none is told by its matrix.
    """
    pairs = zip_longest(moves, names)
    return in_a_row(
        _in_words(move)
        if in_words and not move.keeps_angles
        else _named(move, given or Names(), by_name, in_words)
        for move, given in pairs
    )


def in_a_row(moves: Iterable[Text]) -> Text:
    first, *others = moves
    return Joined((first, *(Phrase("plane.then", move=other) for other in others)), ", ")


def shown_move(move: Affine) -> Text:
    """A move as a pupil would type it."""
    is_unnamed = move.centre and not has_plain_centre(move)
    return rule_of(move) if is_unnamed else named_moves((move,), in_words=True)


def shown_matrix(rows: Matrix) -> Text:
    return Phrase(
        "matrix.bracketed", rows=Joined(tuple(Joined(row, "\u00a0") for row in rows), " ; ")
    )


def named_in_space(moves: Iterable[SpaceMove]) -> Text:
    return in_a_row(map(_in_space, moves))


def _in_space(move: SpaceMove) -> Phrase:
    if move.normal:
        return Phrase("plane.space.reflection", plane=Sum(_forwards(move.normal)))
    if not (move.axis and move.degrees):
        x, y, z = map(Sum, move.rows)
        return Phrase("plane.move.map", rule=Phrase("space.rule", x=x, y=y, z=z))
    axis = _forwards(move.axis)
    if move.degrees == 180:
        return Phrase("plane.space.half_turn", axis=axis_name(axis))
    way = Phrase("geometry.anticlockwise" if axis == move.axis else "geometry.clockwise")
    return Phrase("plane.space.turn", axis=axis_name(axis), degrees=move.degrees, way=way)


def _forwards(vector: Vector) -> Vector:
    return max(vector, tuple(-part for part in vector))


def _in_words(move: Affine) -> Phrase:
    """A move that changes shapes."""
    axis, way = move.axis, move.direction
    if not (axis and way):
        return Phrase("plane.move.map", rule=rule_of(move))
    if move.kind == "shear":
        start = off_axis(axis)
        return Phrase(
            "plane.move.shear", axis=axis, start=Unbroken(start), end=Unbroken(move(start))
        )
    slant = "slanted" if way.dot(axis.direction) else "square"
    values: dict[str, Text] = {"axis": axis, "way": Unbroken(way), "ratio": move.determinant}
    return Phrase(f"plane.move.{move.kind}.{slant}", **values)


def _named(move: Affine, names: Names, by_name: bool, in_words: bool) -> Phrase:
    if move.centre and (has_plain_centre(move) or names.takes):
        is_enough = by_name and names.centre
        return _about(
            move, names.centre if is_enough else Unbroken(move.centre, names.centre), names
        )
    if not isinstance(move, Isometry):
        if in_words or move.origin != ORIGIN:
            return Phrase("plane.move.map", rule=rule_of(move))
        rows = tuple(Joined(row[:2], "\u00a0") for row in move.rows[:2])
        return Phrase("plane.move.matrix", rows=Joined(rows, "\u00a0;\u00a0"))
    vector = "".join(names.takes) or Unbroken(move.vector or ORIGIN, names.vector)
    if move.axis:
        line = (
            names.axis if by_name else Phrase("plane.named_line", name=names.axis, line=move.axis)
        )
        axis: Text = line if names.axis else move.axis
        if not move.vector:
            return Phrase("plane.move.axis", axis=axis)
        return Phrase("plane.move.glide", axis=axis, vector=vector)
    if names.takes:
        return Phrase("plane.move.takes.vector", start=names.takes[0], end=names.takes[1])
    if move.vector:
        return Phrase("plane.move.vector", vector=vector)
    if not move.centre:
        return Phrase("plane.move.identity")
    return Phrase("plane.move.rule", rule=rule_of(move))


def _about(move: Affine, centre: Text, names: Names) -> Phrase:
    if names.takes:
        kind, (start, end) = "rotation" if isinstance(move, Isometry) else "homothety", names.takes
        return Phrase(f"plane.move.takes.{kind}", centre=centre, start=start, end=end)
    if move.is_half_turn:
        return Phrase("plane.move.centre", centre=centre)
    if not (degrees := move.told_degrees):
        return Phrase("plane.move.homothety", centre=centre, ratio=move.east.x)
    turn: dict[str, Text] = {"centre": centre, "way": way_of(Point(0, degrees))}
    if move.ratio and move.ratio != 1:
        return Phrase("plane.move.similarity", degrees=abs(degrees), ratio=move.ratio, **turn)
    if move.east.x:
        return Phrase("plane.move.turn", degrees=abs(degrees), **turn)
    return Phrase("plane.move.rotation", **turn)


def short_ways(moves: Moves) -> tuple[Phrase, ...]:
    """For each that is told the long way round, since drawings and protractors go the short one."""
    return tuple(
        Phrase(
            "plane.short_way",
            told=abs(told),
            told_way=way_of(Point(0, told)),
            degrees=360 - abs(told),
            way=way_of(move.east),
        )
        for move in moves
        if (told := move.told_degrees) and abs(told) > 180
    )


def given_in(figure: Diagram) -> Phrase:
    """The coordinates of its points, and what its other names stand for."""
    points = (Unbroken(point, name) for name, point in figure.points)
    parts = (
        Phrase("plane.named_line", name=part.name, line=_meaning(figure, part))
        for part in figure.parts
        if part.name
    )
    return Phrase("diagram.givens", givens=Joined((*points, *parts), ", "))


def _meaning(figure: Diagram, part: Part) -> Text:
    return Line(*part.points) if part.sort == "line" else figure.told(replace(part, name=""))


def too_far(offset: Point) -> Text:
    """Such as "1 square too far to the left and 2 squares too high"."""
    first, *others = (Phrase(f"plane.too.{way}", count=length) for way, length in legs_of(offset))
    return Phrase("plane.and", first=first, second=others[0]) if others else first


# The axis or the centre of a move, as a named part of a figure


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
    axis, takes = move.axis and figure.name_of_line(move.axis), None
    if vector := move.vector:
        pairs = ((name, figure.names.get(point + vector, "")) for name, point in figure.points)
        takes = next(filter(all, pairs), ())
    return Names() if axis == "" or takes == () else Names(axis or "", takes=takes or ())
