"""The points or the squares that answer an image question, as they are given, kept and shown."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.geometry import Affine, Figure, Point
from mathgames.geometry.cells import middle
from mathgames.geometry.figure import outline
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.geometry.symbolic import is_sympy
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import (
    AmbiguousError,
    IllegalError,
    InputError,
    UnreadableError,
    quote,
)
from mathgames.notation import read_line, read_point, write_point, write_points
from mathgames.notation.functions import images_under, is_function
from mathgames.notation.objects import is_line, items_of, line_of, point_of, restored
from mathgames.plane.controls import read_fields
from mathgames.plane.diagram import Named
from mathgames.plane.diagram_text import points_on
from mathgames.plane.subject import MOST_SQUARES, TO_MIDDLE, named_points

MOST_COLOURED = MOST_SQUARES + 12  # so that an answer stays short enough to be read


def read_places(construction: Construction, answer: Any, lang: str | None) -> Places:
    subject = construction.subject
    if isinstance(answer, Affine):
        return _landed(construction, list(map(answer, subject.points)))
    if [part.sort for part in construction.asked] == ["line"]:
        with suppress(InputError):
            if is_line(answer) or (isinstance(answer, str) and "=" in answer):
                return points_on(line_of(answer) if is_line(answer) else read_line(answer, lang))
    if is_function(answer):
        known = [number for point in construction.image for number in point]
        images = images_under(answer, subject.points)
        return _landed(construction, [Point(*(restored(x, known) for x in at)) for at in images])
    if subject.is_piece and isinstance(answer, list | tuple | set | frozenset | Iterator):
        answer = list(map(_corner_of, items_of(answer)))
    named = named_points(answer, lang, len(subject.points))
    return _squares(named) if subject.is_piece else _corners(construction, named)


def drafted_places(construction: Construction, draft: object, lang: str) -> Places:
    """From the fields of an editor, or from an answer in any form."""
    if (fields := read_fields(draft, len(construction.subject.names))) is None:
        return read_places(construction, draft, lang)
    return tuple(read_point(text, lang) if text.strip() else None for text in fields)


def write_places(construction: Construction, places: Places) -> str:
    """With points that have no names, none may be missing."""
    if construction.subject.is_piece:
        return write_points(sorted(place - TO_MIDDLE for place in places if place))
    if construction.free:
        if None in places:
            raise UnreadableError(Phrase("image.all_points", count=len(places)))
        return write_points(filter(None, places))
    named = zip(_kept_names(construction), places, strict=True)
    return " ".join(f"{name}'{write_point(place)}" for name, place in named if place)


def shown_places(construction: Construction, places: Places) -> Text:
    if construction.subject.is_piece:
        return Joined(tuple(place - TO_MIDDLE for place in places if place), ", ")
    named = zip([""] * len(places) if construction.free else construction.ends, places, strict=True)
    return Joined(tuple(Joined((name, at), "") for name, at in named if at), ", ")


def _kept_names(construction: Construction) -> tuple[str, ...]:
    """Where no figure holds them, the letters that are shown may be others than a hand-in's."""
    return construction.stems if construction.figure else construction.subject.names


def _landed(construction: Construction, images: list[Point]) -> Places:
    """Where a move takes the subject: each corner keeps its name."""
    if not construction.subject.is_piece:
        return tuple(images)
    return _squares(tuple(("", image - TO_MIDDLE) for image in images))


def _squares(named: Named) -> Places:
    if not all(point.is_whole for _, point in named):
        raise UnreadableError(Phrase("image.not_squares"))
    cells = sorted({(int(x), int(y)) for _, (x, y) in named})
    if len(cells) > MOST_COLOURED:
        raise IllegalError(Phrase("image.too_many_squares"))
    return tuple(map(middle, cells))


def _corners(construction: Construction, named: Named) -> Places:
    names, points = _kept_names(construction), tuple(point for _, point in named)
    if len(names) == len(named) == 1:
        return points
    if construction.free or not any(name for name, _ in named):
        if len(points) != len(names):
            raise AmbiguousError(Phrase("image.how_many", count=len(names)))
        look = set if construction.parts[1:] else outline
        is_whole = not construction.free and look(points) == look(construction.key)
        return construction.key if is_whole else points
    kept = dict(zip(construction.stems, names, strict=True))
    given = {kept.get(name, name): point for name, point in named}
    if len(given) < len(named) or "" in given:
        raise AmbiguousError(Phrase("image.name_each"))
    if strange := given.keys() - set(names):
        raise UnreadableError(Phrase("image.no_such_point", name=quote(min(strange))))
    return tuple(map(given.get, names))


def _corner_of(square: object) -> object:
    """A square that is given as a polygon is named by its bottom left corner."""
    if not (isinstance(square, Figure) or is_sympy(square, "Polygon")):
        return square
    corners = sorted(map(point_of, items_of(square)))
    if [at - corners[0] for at in corners] != [ORIGIN, NORTH, EAST, EAST + NORTH]:
        raise UnreadableError(Phrase("image.not_squares"))
    return corners[0]
