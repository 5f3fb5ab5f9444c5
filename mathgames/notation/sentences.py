"""A move given in French or English words, in any order."""

import re
from fractions import Fraction

from mathgames.geometry import moves
from mathgames.geometry.affine import Affine, Isometry, Similarity
from mathgames.geometry.line import Line
from mathgames.geometry.moves import IDENTITY
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError
from mathgames.notation.lines import SLOPES, lines_in, write_line
from mathgames.notation.numbers import number
from mathgames.notation.points import write_point
from mathgames.notation.text import NotUnderstoodError
from mathgames.notation.words import (
    GAP,
    POINT,
    SIGNED,
    SURD,
    TURNS,
    Sentence,
    bare_angles,
    directed,
    marked_angles,
    the_one,
    ways_in,
)

_FLIPS = "MIRROR|SYMMETRY|AXIAL"
_LINES = "LINE|XAXIS|YAXIS|RISING|FALLING|VERTICAL|HORIZONTAL|SLANTED|="
_WHOLE_AXES = "=|XAXIS|YAXIS|RISING|FALLING"  # which need no point
_SLIDES = "SLIDE|VECTOR"
_HEADINGS = {"RIGHT": EAST, "LEFT": -EAST, "UP": NORTH, "DOWN": -NORTH}
#: These give no way of their own: the sign of the number does.
_ALONG = {
    **dict.fromkeys(("ACROSS", "HORIZONTAL", "SIDEWAYS", "XAXIS", "x"), EAST),
    **dict.fromkeys(("VERTICAL", "UPDOWN", "YAXIS", "y"), NORTH),
}
_WAYS = _HEADINGS | _ALONG
_AS_FUNCTION = re.compile(r"^([rRsStT])(?=[ _]?\(|_)_?")
_FUNCTIONS = {"r": "rotation ", "s": "symmetry ", "t": "vector "}


def sentence(text: str, lang: str | None, asked: str = "") -> Affine:
    """`asked` is the kind of move that a question wants, so that "(3, 1)" may be enough."""
    if asked != "centre":  # where "S(1, 2)" is a point
        text = _AS_FUNCTION.sub(lambda name: _FUNCTIONS[name[1].lower()], text)
    words = Sentence(text, lang)
    words.drop("THEN")
    if words.has("STRETCH|SHEAR|PROJECTION"):
        return _affinity(words)
    if words.has("HOMOTHETY|SIMILARITY|RATIO"):
        return _similarity(words)
    if words.has("LINE|AXIAL") and words.has(SLOPES) and not words.has("TURN|CENTRE|CENTRAL"):
        return _glide(words) if words.has(f"GLIDE|{_SLIDES}") else _mirror(words)
    if not asked or words.has(f"STILL|GLIDE|CENTRAL|{_FLIPS}|{_SLIDES}"):
        return _move(words)
    if asked == "rotation" and (_has_point(words) or not words.has(f"{_LINES}|UP|DOWN")):
        return _turn(words, is_named=True)
    is_line = words.has("LINE") or (words.has("=") and not _has_point(words))
    if words.has(f"CENTRE|{TURNS}"):
        return _turn(words)
    if asked == "glide" and (_has_point(words) or words.has("|".join(_HEADINGS))):
        return _glide(words)
    if is_line or words.has("|".join(_HEADINGS)):
        return _move(words)
    return {"centre": _turn, "vector": _slide}.get(asked, _mirror)(words)


def _move(words: Sentence) -> Isometry:
    is_slide = words.has(f"{_SLIDES}|{'|'.join(_HEADINGS)}")
    if words.drop("STILL"):
        words.drop("MOVE")
        words.finish()
        return IDENTITY
    if words.has("GLIDE") or (is_slide and words.has(_FLIPS)):
        is_glide = words.has(_FLIPS) or words.has(_LINES) or not is_slide
        return _glide(words) if is_glide else _slide(words)
    if words.has(f"{TURNS}|CENTRAL") or (words.has("CENTRE") and not words.has("AXIAL")):
        return _turn(words)
    if is_slide or (words.has("MOVE|ACROSS") and not words.has(f"{_FLIPS}|LINE|=")):
        return _slide(words)
    if words.has(f"AXIAL|{_LINES}"):
        return _mirror(words)
    if words.has(_FLIPS):
        return _turn(words) if _has_point(words) else _mirror(words)
    raise NotUnderstoodError


def _has_point(words: Sentence) -> bool:
    return len(re.findall(POINT, words.text)) == 1


def _mirror(words: Sentence) -> Isometry:
    words.drop(f"{_FLIPS}|MOVE|UPDOWN|SIDEWAYS")  # "flipped vertically" is said of either axis
    return moves.reflection(the_one(lines_in(words), "axis"))


def _glide(words: Sentence) -> Isometry:
    vectors = words.points(after=rf"\b(?:{_SLIDES}|MOVE)\b{GAP}")
    words.drop(f"GLIDE|{_FLIPS}|{_SLIDES}|MOVE")
    if words.has(_WHOLE_AXES) and not words.has(SLOPES):
        vectors += words.points()
    axes = lines_in(words, alone=False)
    vectors += _steps(words)
    words.finish()
    return moves.glide_reflection(the_one(axes, "axis"), the_one(vectors, "vector"))


def _slide(words: Sentence) -> Isometry:
    starts = words.points(after=rf"\bFROM{GAP}")
    ends = words.points(after=r">[~ ]*")
    if len(starts) != len(ends):  # "to (3, 2)" is where it ends, which is no vector
        raise AmbiguousError(Phrase("notation.which.vector"))
    vectors = [end - start for start, end in zip(starts, ends, strict=True)] + words.points()
    words.drop(f"{_SLIDES}|GLIDE|MOVE")
    vectors += _steps(words) or words.bare_points()
    for name, way in _WAYS.items():  # "horizontal" or "to the left" may describe the vector
        if all(one.dot(way) > 0 if name in _HEADINGS else not one.cross(way) for one in vectors):
            words.drop(name)
    if not vectors:
        words.drop("NAME|FROM")
    words.finish()
    return moves.translation(the_one(vectors, "vector"))


def _steps(words: Sentence) -> list[Point]:
    """The vector of "3 to the right and down 2", if the sentence has any heading."""
    words.drop("SQUARES")
    for headings, way in (("LEFT|RIGHT", EAST), ("UP|DOWN", NORTH)):
        if words.has(headings):  # "3 across to the left" says the same thing twice
            words.drop("|".join(name for name in _ALONG if _ALONG[name] == way))
    heading = rf"(?<![A-Z])(?:{'|'.join(_WAYS)})(?![A-Z])"
    if not (re.search(heading, words.text) and re.search("[0-9]", words.text)):
        return []
    if re.search(rf"ABOUT{GAP}{SIGNED}", words.text):
        raise words.refusal("ABOUT")
    said = [found[0] for found in words.take(f"{heading}|{SIGNED}")]
    words.take("(?<=~ )[ ]*[+/][ ]*(?= ~)")  # between two steps, they only mean "and"
    legs: dict[bool, Point] = {}
    for at in range(0, len(said), 2):
        *size, name = sorted(said[at : at + 2], key=_WAYS.__contains__)
        if name not in _WAYS or not size or size[0] in _WAYS or bool(_WAYS[name].x) in legs:
            raise words.refusal(name)
        length = number(size[0], words.lang)
        if length < 0 and name in ("LEFT", "DOWN"):
            raise AmbiguousError(Phrase("notation.which.step"))
        legs[bool(_WAYS[name].x)] = _WAYS[name] * length
    return [sum(legs.values(), ORIGIN)]


def _turn(words: Sentence, *, is_named: bool = False) -> Isometry:
    """A rotation or, if nothing names it one, a symmetry in a point."""
    centres = words.points()
    angles = marked_angles(words)
    if not centres:
        centres = words.bare_points()
    if re.search(rf"ABOUT{GAP}{SIGNED}", words.text) and centres:
        raise words.refusal("ABOUT")
    angles += bare_angles(words)
    is_named &= bool(angles) or not words.has("CENTRE")
    if words.drop("CENTRAL") or not (is_named or words.has(TURNS)):
        angles.append(("", Fraction(180)))
        words.drop("MIRROR")
    ways = ways_in(words)
    words.take("(?:ANGLE|CENTRE) =")
    words.drop("TURN|ANGLE|CENTRE|SYMMETRY|ABOUT|ACROSS|FROM|MOVE" + "|NAME" * (not centres))
    words.finish()
    return moves.told_rotation(the_one(centres, "centre"), _as_told(angles, ways))


def _as_told(angles: list[tuple[str, Fraction]], ways: set[int]) -> Fraction:
    the_one([directed(*one, ways) for one in angles], "angle")  # which refuses any doubt
    return angles[0][1] * min(ways, default=1)


def _similarity(words: Sentence) -> Similarity:
    """A number on its own is the ratio, unless that is named and there is a turn as well."""
    centres = words.points()
    angles, ways = marked_angles(words), ways_in(words)
    words.take("(?<=RATIO )=|(?<=ANGLE )=|(?:NAME|CENTRE) =")
    ratios = words.take(rf"RATIO{GAP}({SURD}|{SIGNED})")
    angles += bare_angles(words, after=f"ANGLE{GAP}")
    is_turned = words.has(f"SIMILARITY|{TURNS}")
    if not (ratios and is_turned):
        ratios += words.take(rf"(?=\S)({SURD}|{SIGNED})")
    angles += bare_angles(words) if is_turned else []
    words.drop("HOMOTHETY|SIMILARITY|RATIO|TURN|ANGLE|CENTRE|ABOUT|FROM|NAME")
    words.finish()
    centre = the_one(centres, "centre")
    ratio = the_one([number(found[1], words.lang) for found in ratios], "ratio")
    degrees = _as_told(angles, ways) if is_turned else Fraction()
    return moves.told_similarity(centre, ratio, degrees)


# Stretches, shears and projections: the moves that keep a line and change shapes.

AFFINITIES = ("stretch", "shear", "projection")

_DIRECTIONS = {"HORIZONTAL|SIDEWAYS": EAST, "VERTICAL|UPDOWN": NORTH}


def _affinity(words: Sentence) -> Affine:
    """With no direction, a stretch or a projection is at right angles to its axis."""
    kind, *others = (kind for kind in AFFINITIES if words.drop(kind.upper()))
    starts = words.points(after=rf"\bFROM{GAP}")
    ends = words.points(after=r">[~ ]*") if starts else []
    ways = words.points(after=rf"\bVECTOR{GAP}")
    if words.has(_WHOLE_AXES):
        ways += words.points()
    ways += [way for names, way in _DIRECTIONS.items() if words.drop(names)]
    words.take("(?<=RATIO )=")
    sizes = words.take(rf"RATIO{GAP}({SURD}|{SIGNED})")
    axes = lines_in(words, alone=False)
    ratios = [number(found[1], words.lang) for found in sizes or words.take(f"({SIGNED})")]
    is_square = words.drop("AXIAL")  # "orthogonal"
    words.drop("FIXED")
    words.finish()
    if not axes and ways in ([EAST], [NORTH]) and kind != "projection":
        axes = [Line(ORIGIN, ways[0] if kind == "shear" else ways[0].turned())]
    axis = the_one(axes, "axis")
    way = the_one(ways, "vector") if ways else None
    if others or len(starts) != len(ends) or (is_square and way and way.dot(axis.direction)):
        raise NotUnderstoodError
    if starts:
        move = moves.affinity(axis, the_one(starts, "vector"), the_one(ends, "vector"))
        if move.kind != kind or ratios or ways:
            raise NotUnderstoodError
        return move
    if kind != "shear":
        is_flat = kind == "projection"
        return moves.stretch(axis, the_one(ratios + [ORIGIN.x] * is_flat, "ratio"), way)
    # Only along an upright or a level axis does a factor say which way a shear leans.
    if all(axis.direction) or (way and way.cross(axis.direction)):
        raise NotUnderstoodError
    start = off_axis(axis)
    return moves.affinity(axis, start, start + axis.direction * the_one(ratios, "ratio"))


def write_affinity(move: Affine) -> str | None:
    """None for any other move."""
    axis, way = move.axis, move.direction
    if not (axis and way and move.kind in AFFINITIES):
        return None
    text, start = f"{move.kind} axis {write_line(axis)}", off_axis(axis)
    if move.kind == "shear":
        return f"{text} takes {write_point(start)} to {write_point(move(start))}"
    text += f" ratio {move.determinant}" if move.determinant else ""
    return f"{text} vector {write_point(way)}" if way.dot(axis.direction) else text


def off_axis(axis: Line) -> Point:
    """The point by whose image a shear is told."""
    return axis.point + (EAST if axis.direction == NORTH else NORTH)
