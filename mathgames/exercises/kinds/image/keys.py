"""From the keys of an image question to its construction, and back."""

import re
from dataclasses import replace
from functools import partial
from string import ascii_uppercase
from typing import Any

from mathgames.exercises.keys import FIGURE_KEY, MOVE_KEYS, PAPER_KEY, Key, parts_offered
from mathgames.exercises.kinds.image.construction import (
    USUAL_TOLERANCE,
    Construction,
    without_elements,
)
from mathgames.exercises.kinds.image.places import write_places
from mathgames.exercises.question import LONGEST_ANSWER, Keys
from mathgames.exercises.rounding import ROUND_KEY
from mathgames.exercises.squares import read_subject, subject_keys
from mathgames.geometry import Isometry
from mathgames.geometry.numbers import Irrational
from mathgames.geometry.point import EAST
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote, short_text
from mathgames.language.voice import LEVELS, Voice
from mathgames.notation.objects import point_of
from mathgames.plane.diagram import (
    BRACKETS,
    NO_DIAGRAM,
    PART_NAME,
    POINT_NAME,
    PRIME,
    Diagram,
    Part,
    primed,
    unprimed,
)
from mathgames.plane.diagram_text import Selection, read_parts, write_diagram, write_parts
from mathgames.plane.given_names import Names
from mathgames.plane.moves import Moves, write_moves
from mathgames.plane.naming import line_name, with_elements
from mathgames.plane.paper import PLAIN, SQUARED, TRIANGULAR, from_steps
from mathgames.plane.subject import MOST_POINTS, Subject
from mathgames.plane.terms import Cited, stated_in_terms, write_in_terms

IMAGE, PRE_IMAGE = "image", "pre-image"
TOLERANCES = (1, 2, 3, 4, 5)  # in mm

#: What tells that a text is more than a list of corners.
_HAS_PARTS = re.compile(rf"\b(?:{POINT_NAME}){{2}}|{PART_NAME}|\b(?:circle|cercle)\b|\] ?,? ?\[")


def _read_of(
    value: Any,
    figure: Diagram = NO_DIAGRAM,
    paper: str = SQUARED,
    find: str = IMAGE,
    name: bool = False,
) -> Subject | Selection:
    """Mere corners or a piece, where no figure is needed; or else parts of one."""
    if not (figure or paper in (TRIANGULAR, PLAIN) or find == PRE_IMAGE or name):
        try:
            return read_subject(value)
        except UnreadableError:
            if not (isinstance(value, str) and _HAS_PARTS.search(value[:LONGEST_ANSWER])):
                raise
    return _with_letters(_selection(value, figure, paper), is_backwards=find == PRE_IMAGE)


def _with_letters(selection: Selection, *, is_backwards: bool) -> Selection:
    """A name for each point that is needed to speak of a part."""
    parts, diagram = selection
    needed = (
        point
        for part in parts
        for at, point in enumerate(part.points)
        if at not in part.free or not (part.name or part.sort == "line" or diagram.radius_of(part))
    )
    unnamed = [point for point in dict.fromkeys(needed) if point not in diagram.names]
    letters = diagram.spare_letters(len(unnamed), "" if diagram.points else ascii_uppercase)
    for letter, corner in zip(letters, unnamed, strict=False):
        diagram = diagram.with_point(letter + PRIME * is_backwards, corner)
    return Selection(parts, diagram)


def _selection(value: Any, figure: Diagram, paper: str) -> Selection:
    """Points that are given by their coordinates alone make one polygon, as without a figure."""
    try:
        parts, diagram = read_parts(value, figure, paper)
    except UnreadableError as error:
        try:
            subject = read_subject(value)
        except InputError as other:
            raise (error if isinstance(value, str) else other) from None
        if subject.is_piece:
            raise IllegalError(Phrase("image.key.piece")) from None
        return Selection(
            (Part.through(tuple(from_steps(x, paper) for x in subject.points)),), figure
        )
    if "(" in value and "=" not in value and all(part.sort == "point" for part in parts):
        parts = (Part.through(tuple(part.points[0] for part in parts)).checked(),)
    return Selection(parts, diagram)


def _read_tolerance(value: object) -> int:
    text = str(value).removesuffix("mm").strip()
    if text not in map(str, TOLERANCES):
        most = TOLERANCES[-1]
        raise UnreadableError(Phrase("instruments.key.within", value=quote(value), most=most))
    return int(text)


def _read_known(value: object) -> tuple[str, ...]:
    listed = " ".join(map(str, value)) if isinstance(value, list | tuple) else value
    text = unprimed(short_text("known", listed, LONGEST_ANSWER))
    names = tuple(dict.fromkeys(map(primed, re.findall(POINT_NAME, text))))
    if len(names) < 2 or not re.fullmatch(rf"(?:{POINT_NAME}|[ ,;\[\]]|and|et)+", text):
        raise UnreadableError(Phrase("instruments.key.known", value=quote(value)))
    return names


_offered = partial(parts_offered, sorts=("point", *BRACKETS, "circle", "polygon"))
KEYS = (
    Key("of", "figure", _read_of, needs=("figure", "paper", "find", "name"), offers=_offered),
    Key("at", "point", point_of),
    *MOVE_KEYS,
    Key.switch("coordinates"),
    FIGURE_KEY,
    PAPER_KEY,
    Key.one_of("find", (IMAGE, PRE_IMAGE)),
    Key.switch("name"),
    ROUND_KEY,
    Key("within", "number", _read_tolerance, allowed=TOLERANCES),
    Key("known", "word", _read_known),
)


def construction_of(values: Keys) -> Construction:
    """From the values of KEYS; an InputError if together they make no sound question."""
    of, figure = values.get("of"), values.get("figure", NO_DIAGRAM)
    if of is None and not figure:
        raise UnreadableError(Phrase("error.missing_key", key="of", kind=IMAGE))
    elements = {key: value for key, value in values.items() if isinstance(value, Cited)}
    steps, names = stated_in_terms(elements)
    ruling, is_naming = values.get("paper", SQUARED), values.get("name", False)
    is_bare = is_naming or ruling in (TRIANGULAR, PLAIN)
    coordinates = values.get("coordinates", False if is_bare else None)
    subject = of.placed(values.get("at")) if isinstance(of, Subject) else Subject(())
    if "at" in values and not subject.is_piece:
        raise IllegalError(Phrase("plane.at"))
    construction = replace(
        Construction.of(subject, steps, coordinates),
        names=names,
        ruling=ruling,
        is_backwards=values.get("find") == PRE_IMAGE,
        is_naming=is_naming,
        decimals=values.get("round"),
        within=values.get("within", USUAL_TOLERANCE),
    )
    if isinstance(of, Subject) and any(one.names for one in elements.values()):
        of = Selection((Part.through(of.points),), of.diagram)
    if not isinstance(of, Subject):
        construction = _on_figure(construction, of, figure)
    for key in ("within", "known"):
        if key in values and not construction.has_instruments:
            raise IllegalError(Phrase("instruments.key.plain", key=key))
    return checked(_hiding(construction, values["known"]) if "known" in values else construction)


def keys_of(construction: Construction) -> Keys:
    """The one spelling of a question, in which a key that has its default is left out."""
    figure, ruling, steps = construction.figure, construction.ruling, construction.steps
    if figure:
        about = {
            "figure": write_diagram(figure, ruling),
            "of": write_parts(construction.asked, figure, ruling),
            "move": " then ".join(map(write_in_terms, steps, construction.names)),
        }
    else:
        about = {**subject_keys(construction.subject), "move": write_moves(steps)}
    chosen = {
        "coordinates": construction.coordinates,
        "paper": None if ruling == SQUARED else ruling,
        "find": PRE_IMAGE if construction.is_backwards else None,
        "name": construction.is_naming or None,
        "round": construction.decimals,
        "within": None if construction.within == USUAL_TOLERANCE else construction.within,
        "known": unprimed(" ".join(construction.known)) or None,
    }
    return {**about, **{key: value for key, value in chosen.items() if value is not None}}


# The figure


def _on_figure(construction: Construction, of: Selection | None, figure: Diagram) -> Construction:
    """The figure gains the axes and centres that it lacks, so that it holds all that is named."""
    steps = construction.steps
    if of is None:
        whole = Selection(_movable(figure, steps, construction.names), figure)
        of = _with_letters(whole, is_backwards=construction.is_backwards)
    figure, names = of.diagram, []
    for step, given in zip(steps, construction.names or [Names()] * len(steps), strict=True):
        grown, found = with_elements(figure, step, given)
        if construction.ruling == TRIANGULAR and (grown != figure or not any(given)):
            raise IllegalError(Phrase("image.key.by_names"))
        figure = grown
        names.append(found)
    asked = []
    for part in of.parts:
        if part.sort == "line" and not figure.has_name(part):
            part = replace(part, name=line_name(figure))
        figure = figure.with_part(part) if part.name else figure
        asked.append(part)
    return replace(construction, names=tuple(names)).asking(figure, tuple(asked))


def _hiding(construction: Construction, known: tuple[str, ...]) -> Construction:
    """With the images of some points drawn, and nothing else of the move."""
    is_simple = construction.family in ("axis", "slanted", "centre", "vector", "rotation")
    if not is_simple or construction.is_backwards or any(x.free for x in construction.asked):
        raise IllegalError(Phrase("instruments.key.hidden"))
    hidden = replace(construction, known=known).asking(construction.figure, construction.asked)
    if not hidden.subject.points:
        raise IllegalError(Phrase("instruments.key.all_known"))
    return hidden


def _movable(figure: Diagram, steps: Moves, names: tuple[Names, ...]) -> tuple[Part, ...]:
    if not (parts := without_elements(figure, steps, names).whole):
        raise UnreadableError(Phrase("error.missing_key", key="of", kind=IMAGE))
    return parts


# Soundness


def checked(construction: Construction) -> Construction:
    """Itself, or an IllegalError if it cannot be drawn or answered."""
    paper = construction.sheet
    if construction.subject.is_piece:
        _check_piece(construction)
    elif construction.is_naming:
        _check_name(construction)
    else:
        _check_points(construction)
    if paper.ruling == TRIANGULAR and construction.is_numbered(Voice("en", LEVELS[0])):
        raise IllegalError(Phrase("image.key.off_nodes"))
    return construction


def _check_piece(construction: Construction) -> None:
    if construction.ruling != SQUARED or construction.decimals is not None:
        raise IllegalError(Phrase("image.key.piece"))
    move = construction.move
    if not (isinstance(move, Isometry) and move.origin.is_whole and move(EAST).is_whole):
        raise IllegalError(Phrase("image.between_squares"))


def _check_name(construction: Construction) -> None:
    figure, (part, *others) = construction.figure, construction.asked
    if others or construction.decimals is not None:
        raise IllegalError(Phrase("image.key.one_part"))
    if not figure.naming(part.moved_by(construction.move).checked()):
        raise IllegalError(Phrase("image.key.unnamed", name=figure.told(part)))


def _check_points(construction: Construction) -> None:
    if len(construction.image) > MOST_POINTS:
        raise IllegalError(Phrase("image.key.too_many", most=MOST_POINTS))
    if construction.free and construction.decimals is not None:
        raise IllegalError(Phrase("image.key.no_rounding"))
    for part in construction.free.values():
        part.moved_by(construction.move).checked()
    if numbers := [x for point in construction.key for x in point if isinstance(x, Irrational)]:
        is_long = len(write_places(construction, construction.key)) > LONGEST_ANSWER
        if is_long or not all(number.is_brief for number in numbers):
            raise IllegalError(Phrase("image.key.too_long"))
