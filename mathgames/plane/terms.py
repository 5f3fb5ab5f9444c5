"""Moves in the terms of a figure: centre = "B", axis = "(BC)", "the translation that takes A to B".

A sentence is read with plain stand-ins for the parts that it cites, which tells what it does about
them. The move is then made about the real ones.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from mathgames.geometry import Isometry, Line, Point, glide_reflection, reflection, translation
from mathgames.geometry.affine import Affine
from mathgames.geometry.moves import about, laying
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote
from mathgames.notation import write_move, write_point
from mathgames.notation.moves import MOST_MOVES, steps_in, write_as_told
from mathgames.notation.text import LONGEST, plain
from mathgames.notation.vocabulary import Vocabulary
from mathgames.plane.diagram import PART_NAME, POINT_NAME, Diagram, primed, unprimed
from mathgames.plane.given_names import Names, given_names
from mathgames.plane.moves import (
    MOVE_READERS,
    Moves,
    has_plain_centre,
    is_move,
    linear_part,
    stated_moves,
)

_TWO = rf"(?:{POINT_NAME}){{2}}"
_LINE = re.compile(
    rf"[(\[]{_TWO}[)\]]|{PART_NAME}(?! ?[:=])|(?:(?<=\bline )|(?<=\baxis )|(?<=axe )){_TWO}\b"
)
#: Not the name in "K(1, 1)", nor the article of "A rotation".
_POINTS = re.compile(
    rf"(?<![\w'])(?!^A [a-z0-9])(?:{POINT_NAME}){{1,2}}+(?![\w']| ?=? ?\([-+0-9√])"
)
_VOCABULARY = Vocabulary("notation.moves.{meaning}")
_HERE = write_point(ORIGIN)
_GAP = "\0"  # where a sentence said which point goes to which


class Cited(NamedTuple):
    """The value of a key that states a move, and the parts of a figure that it cites for each."""

    value: Any
    names: tuple[Names, ...] = ()
    written: Any = ""


def read_in_terms(key: str, value: Any, diagram: Diagram, *, is_own: bool = True) -> Cited:
    """As MOVE_READERS do. Unless the figure `is_own`, and not mere corners, O is the origin."""
    if key == "move" and isinstance(value, list | tuple) and value and not is_move(value):
        each = (read_in_terms(key, x, diagram, is_own=is_own) for x in value[: MOST_MOVES + 1])
        return _in_a_row(list(each))._replace(written=value)
    is_text = isinstance(value, str) and len(value) <= LONGEST
    if not (diagram and is_text and key in _CITING):
        return Cited(MOVE_READERS[key](value), written=value)
    with suppress(InputError):
        if is_own and (cited := _CITING[key](plain(value), diagram)):
            return cited._replace(written=value)
    try:
        return Cited(MOVE_READERS[key](value), written=value)
    except InputError:
        if cited := _CITING[key](plain(value), diagram):
            return cited._replace(written=value)
        raise


def moves_in(text: str, diagram: Diagram) -> Moves:
    return tuple(read_in_terms("move", text, diagram).value)


def stated_in_terms(
    values: Mapping[str, Cited], *, only_cited: bool = False
) -> tuple[Moves, tuple[Names, ...]]:
    """As `stated_moves`, with any names that are cited, or given as in "K(1, 1)"."""
    steps = stated_moves({key: one.value for key, one in values.items()})
    written = {key: one.written for key, one in values.items()}
    given = () if only_cited else given_names(written, steps)
    layers = filter(None, (*(one.names for one in values.values()), given))
    return steps, tuple(_merged(each) for each in zip(*layers, strict=True))


def write_in_terms(move: Affine, names: Names) -> str:
    """A move whose names are those of a figure, as `read_in_terms` takes it back."""
    axis, centre, pair = map(unprimed, (names.axis, names.centre, "".join(names.takes)))
    if centre and pair:
        kind = "rotation" if isinstance(move, Isometry) else "homothety"
        return unprimed(f"{kind} centre {centre} takes {' to '.join(names.takes)}")
    if centre and has_plain_centre(move):
        return write_as_told(linear_part(move)).replace(_HERE, centre)
    if move.kind == "reflection" and axis:
        return f"axis {axis}"
    if move.vector and pair and bool(axis) == move.flips:
        return f"glide axis {axis} " * move.flips + f"vector {pair}"
    return write_move(move)


def _merged(each: Sequence[Names]) -> Names:
    firsts: Any = (next(filter(None, names), names[0]) for names in zip(*each, strict=True))
    return Names(*firsts)


def _in_a_row(parts: Sequence[Cited]) -> Cited:
    steps = MOVE_READERS["move"]([step for part in parts for step in part.value])
    names = tuple(one for part in parts for one in part.names or [Names()] * len(part.value))
    return Cited(steps, names if any(map(any, names)) else ())


def _axis(text: str, diagram: Diagram) -> Cited | None:
    if not (found := _LINE.search(text) or re.fullmatch(_TWO, text)) or _has_more(text, found):
        return None
    if re.fullmatch(PART_NAME, found[0]):
        part = diagram.part(found[0])
        if part.sort not in ("line", "ray", "segment"):
            raise IllegalError(Phrase("diagram.no_axis", name=part.name))
        return Cited(Line(*part.points), (Names(axis=part.name),))
    letters = primed(found[0].strip("[]()"))
    return Cited(Line(*diagram.points_in(letters)), (Names(axis=f"({letters})"),))


def _centre(text: str, diagram: Diagram) -> Cited | None:
    if not (found := re.search(rf"\b{POINT_NAME}$", text)) or _has_more(text, found):
        return None
    return Cited(diagram.point(found[0]), (Names(centre=primed(found[0])),))


def _vector(text: str, diagram: Diagram) -> Cited | None:
    return _between(re.findall(POINT_NAME, text), diagram) if re.fullmatch(_TWO, text) else None


def _between(pair: list[str], diagram: Diagram) -> Cited:
    start, end = map(diagram.point, pair)
    return Cited(end - start, (Names(takes=tuple(map(primed, pair))),))


def _has_more(text: str, found: re.Match[str]) -> bool:
    """Whether there is more than such words as "the line" before a name."""
    words = _VOCABULARY.scan(text[: found.start()])
    is_bare = all(word.meaning in ("link", "line", "right") for word in words)  # "droite"
    return found.end() < len(text) or not is_bare


def _moves(text: str, diagram: Diagram) -> Cited | None:
    parts = steps_in(text)
    each = [_move(part, diagram) for part in parts]
    if not any(each):
        return None
    pairs = zip(each, parts, strict=True)
    return _in_a_row([cited or Cited(MOVE_READERS["move"](part)) for cited, part in pairs])


def _move(text: str, diagram: Diagram) -> Cited | None:
    axis = vector = centre = None
    if found := _LINE.search(text):
        axis, text = _axis(found[0], diagram), _put(text, found, "y = 0")
    if taken := _pair_in(text):
        vector, text = _between(taken[0], diagram), taken[1]
    found = _POINTS.search(text)
    if found and (found[0] != "O" or "O" in diagram.names.values()):
        centre, text = _centre(found[0], diagram), _put(text, found, _HERE)
    if not (cited := [one.names[0] for one in (axis, vector, centre) if one]):
        return None
    names = _merged(cited)
    if centre and vector:
        move: Affine | None = _taking(text, centre.value, names, diagram)
    else:
        (model,) = _read(text.replace(_GAP, "vector (1; 0)"))
        move = _made(model, *(one and one.value for one in (axis, vector, centre)))
    if move is None:
        raise UnreadableError(Phrase("diagram.unclear_move"))
    return Cited((move,), (names,))


def _pair_in(text: str) -> tuple[list[str], str] | None:
    """The names in "AB" or "takes A to B", and the text with a gap in their place."""
    words = list(_POINTS.finditer(text))
    for word in words:
        if len(pair := re.findall(POINT_NAME, word[0])) == 2:
            return pair, _put(text, word, _GAP)
    verb = next((word.start for word in _VOCABULARY.scan(text) if word.meaning == "from"), None)
    words = [word for word in words if word.start() > (verb or -1)]
    if len(words) < 2:
        return None
    before = text[: words[0].start() if verb is None else verb].removesuffix("which ")
    return [word[0] for word in words[:2]], f"{before} {_GAP} {text[words[1].end() :]}"


def _made(
    model: Affine, axis: Line | None, vector: Point | None, centre: Point | None
) -> Affine | None:
    """The move that does about these what the model does about their stand-ins."""
    match model.kind, axis, vector, centre:
        case "reflection", Line() as line, None, None:
            return reflection(line)
        case "glide reflection", Line() as line, Point() as slide, None:
            return glide_reflection(line, slide)
        case "translation", None, Point() as slide, None:
            return translation(slide)
        case _, None, None, Point() as point if model.origin == ORIGIN and not model.flips:
            return about(point, model)
    return None


def _taking(text: str, centre: Point, names: Names, diagram: Diagram) -> Affine | None:
    """The rotation or the homothety about a centre that takes one point to another."""
    start, end = (diagram.point(name) - centre for name in names.takes)
    east = ORIGIN if start == ORIGIN else laying(start, end).east
    for kind, stand_in, exists in (
        ("rotation", "90°", east.dot(east) == 1),
        ("homothety", "ratio 2", east.x and not east.y),
    ):
        with suppress(InputError):
            if _read(text.replace(_GAP, stand_in))[0].kind != kind:
                continue
            if exists:
                return about(centre, Affine(east, east.turned()))
            break
    else:
        return None
    first, second = map(quote, names.takes)
    raise IllegalError(Phrase(f"diagram.no.{kind}", centre=names.centre, start=first, end=second))


def _put(text: str, found: re.Match[str], stand_in: str) -> str:
    return f"{text[: found.start()]} {stand_in} {text[found.end() :]}"


def _read(text: str) -> Any:
    """The error would quote the stand-ins, so it is worded anew."""
    try:
        return MOVE_READERS["move"](text)
    except UnreadableError:
        raise UnreadableError(Phrase("diagram.unclear_move")) from None


_CITING: Mapping[str, Callable[[str, Diagram], Cited | None]] = {
    "axis": _axis,
    "centre": _centre,
    "vector": _vector,
    "move": _moves,
}
