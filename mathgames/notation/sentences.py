"""A move given in French or English words, in any order."""

import re
from fractions import Fraction

from mathgames.geometry import moves
from mathgames.geometry.affine import Isometry
from mathgames.geometry.moves import IDENTITY
from mathgames.geometry.numbers import turning_angle
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, UnreadableError
from mathgames.notation.lines import lines_in
from mathgames.notation.numbers import number
from mathgames.notation.text import NotUnderstoodError
from mathgames.notation.words import GAP, POINT, SIGNED, Words, the_one

_TURNS = "TURN|ANGLE|DEGREES|PI|RIGHTANGLE|CLOCKWISE|ANTICLOCKWISE"
_FLIPS = "MIRROR|SYMMETRY|AXIAL"
_LINES = "LINE|XAXIS|YAXIS|RISING|FALLING|VERTICAL|HORIZONTAL|SLANTED|="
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


def sentence(text: str, lang: str | None, asked: str = "") -> Isometry:
    """`asked` is the kind of move that a question wants, so that "(3, 1)" may be enough."""
    if asked != "centre":  # where "S(1, 2)" is a point
        text = _AS_FUNCTION.sub(lambda name: _FUNCTIONS[name[1].lower()], text)
    words = Words(text, lang)
    words.drop("THEN")
    if not asked or words.has(f"STILL|GLIDE|CENTRAL|{_FLIPS}|{_SLIDES}"):
        return _move(words)
    if asked == "rotation" and (_has_point(words) or not words.has(f"{_LINES}|UP|DOWN")):
        return _turn(words, is_named=True)
    is_line = words.has("LINE") or (words.has("=") and not _has_point(words))
    if words.has(f"CENTRE|{_TURNS}"):
        return _turn(words)
    if asked == "glide" and (_has_point(words) or words.has("|".join(_HEADINGS))):
        return _glide(words)
    if is_line or words.has("|".join(_HEADINGS)):
        return _move(words)
    return {"centre": _turn, "vector": _slide}.get(asked, _mirror)(words)


def _move(words: Words) -> Isometry:
    is_slide = words.has(f"{_SLIDES}|{'|'.join(_HEADINGS)}")
    if words.drop("STILL"):
        words.drop("MOVE")
        words.finish()
        return IDENTITY
    if words.has("GLIDE") or (is_slide and words.has(_FLIPS)):
        is_glide = words.has(_FLIPS) or words.has(_LINES) or not is_slide
        return _glide(words) if is_glide else _slide(words)
    if words.has(f"{_TURNS}|CENTRAL") or (words.has("CENTRE") and not words.has("AXIAL")):
        return _turn(words)
    if is_slide or (words.has("MOVE|ACROSS") and not words.has(f"{_FLIPS}|LINE|=")):
        return _slide(words)
    if words.has(f"AXIAL|{_LINES}"):
        return _mirror(words)
    if words.has(_FLIPS):
        return _turn(words) if _has_point(words) else _mirror(words)
    raise NotUnderstoodError


def _has_point(words: Words) -> bool:
    return len(re.findall(POINT, words.text)) == 1


def _mirror(words: Words) -> Isometry:
    words.drop(f"{_FLIPS}|MOVE|UPDOWN|SIDEWAYS")  # "flipped vertically" is said of either axis
    return moves.reflection(the_one(lines_in(words), "axis"))


def _glide(words: Words) -> Isometry:
    vectors = words.points(after=rf"\b(?:{_SLIDES}|MOVE)\b{GAP}")
    words.drop(f"GLIDE|{_FLIPS}|{_SLIDES}|MOVE")
    if words.has("=|XAXIS|YAXIS|RISING|FALLING"):  # the axis needs no point
        vectors += words.points()
    axes = lines_in(words, alone=False)
    vectors += _steps(words)
    words.finish()
    return moves.glide_reflection(the_one(axes, "axis"), the_one(vectors, "vector"))


def _slide(words: Words) -> Isometry:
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


def _steps(words: Words) -> list[Point]:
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


def _turn(words: Words, *, is_named: bool = False) -> Isometry:
    """A rotation or, if nothing names it one, a symmetry in a point."""
    centres = words.points()
    if re.search(rf"ABOUT{GAP}{SIGNED} DEGREES", words.text):
        raise UnreadableError(Phrase("notation.rounded"))
    angles = _marked_angles(words)
    if not centres:
        centres = words.bare_points()
    if re.search(rf"ABOUT{GAP}{SIGNED}", words.text) and centres:
        raise words.refusal("ABOUT")
    angles += [_bare_angle(found[0], words.lang) for found in words.take(SIGNED)]
    is_named &= bool(angles) or not words.has("CENTRE")
    if words.drop("CENTRAL") or not (is_named or words.has(_TURNS)):
        angles.append(("", Fraction(180)))
        words.drop("MIRROR")
    ways = _ways(words)
    words.take("(?:ANGLE|CENTRE) =")
    words.drop("TURN|ANGLE|CENTRE|SYMMETRY|ABOUT|ACROSS|FROM|MOVE" + "|NAME" * (not centres))
    words.finish()
    centre = the_one(centres, "centre")
    return moves.rotation(centre, the_one([_directed(*one, ways) for one in angles], "angle"))


def _marked_angles(words: Words) -> list[tuple[str, Fraction]]:
    """Each angle that says its unit, in degrees, after what it was given as."""
    angles = [("share", Fraction(90)) for _ in words.take("RIGHTANGLE")]
    for found in words.take(rf"({SIGNED}|[-+])?[ *]*PI(?: ?/ ?([1-9]))?(?: RADIANS)?"):
        given = found[1] or "1"
        count = number(given + "1" * (given in "+-"), words.lang)
        angles.append((given[0], 180 * count / int(found[2] or 1)))
    for found in words.take(rf"({SIGNED}) DEGREES"):
        angles.append((found[1][0], number(found[1], words.lang)))
    for found in words.take(rf"((?:[-+] ?)?(?<![0-9.,])[1-3]/[24]|0[.,](?:25|75|5)){GAP}TURN"):
        angles.append(_bare_angle(found[1], words.lang))
    return angles


def _bare_angle(text: str, lang: str | None) -> tuple[str, Fraction]:
    size = number(text, lang)
    return ("share", 360 * size) if 0 < abs(size) < 1 else (text[0], size)


def _ways(words: Words) -> set[int]:
    """1 for anticlockwise and −1 for clockwise, as many as are said."""
    against = words.take(rf"AGAINST(?:{GAP}\b(ANTI)?CLOCKWISE)+")
    ways = {-1 if found[1] else 1 for found in against}
    for way, names in ((1, "ANTICLOCKWISE|LEFT"), (-1, "CLOCKWISE|RIGHT")):
        if words.drop(names):
            ways.add(way)
    return ways


def _directed(given_as: str, degrees: Fraction, ways: set[int]) -> Fraction:
    """An angle in degrees turns anticlockwise unless it says otherwise; a quarter turn must say."""
    if not degrees % 180:
        return degrees % 360
    if len(ways) > 1 or (given_as == "share" and not ways):
        raise AmbiguousError(Phrase("notation.which.way"))
    if ways and (degrees < 0 or (given_as == "+" and -1 in ways)):
        raise AmbiguousError(Phrase("notation.which.sign"))
    return turning_angle(degrees) * min(ways, default=1) % 360
