"""A move given in French or English words."""

import re
from fractions import Fraction

from mathgames.geometry import isometry
from mathgames.geometry.isometry import IDENTITY, Isometry
from mathgames.geometry.line import Line
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, UnreadableError
from mathgames.notation.lines import line
from mathgames.notation.numbers import DECIMAL, number
from mathgames.notation.points import BRACKETED, ORIGIN_WORDS, named_point
from mathgames.notation.text import NotUnderstoodError
from mathgames.notation.words import Words

_SIZE = rf"(?<![0-9]){DECIMAL}(?:/[0-9]+)?"
_POINT = rf"{ORIGIN_WORDS}|[a-z]? ?\([-+0-9.,;/ ]+\)"
_STILL = (
    r"identity|identite|nothing moves(?:: every point stays where it is)?"
    r"|rien ne bouge(?: ?: chaque point reste a sa place)?"
)
_GLIDE = r"glide(?:[- ]reflection)?|glissee"
_MIRROR = r"orthogonale|reflect(?:ion|ed)?|reflexion|mirror|miroir|flip|retournement"
_AXIS = r"(?<![xy][- ])axis|axe|line|droite"
_SLIDE = r"translation|translate|slide|shift|glissement|vector|vecteur"
_HALF_TURN = r"centrale?|half[- ]?turn|demi[- ]?tour|point reflection"
_QUARTER = r"quarter[- ]?turn|quart de tour"
_TURN = r"rotation|rotate|turn|angle"
_CENTRE = r"centre|center"
_BACKWARDS = r"(?:sens )?(?:clockwise|horaire|indirect|des aiguilles d'une montre)|cw"
_FORWARDS = (
    r"(?:anti|counter)[- ]?clockwise|[ac]cw|(?:sens )?(?:anti[- ]?horaire|direct|trigonometrique"
    r"|inverse des aiguilles d'une montre)"
)
_HEADINGS = {"right|droite": EAST, "left|gauche": -EAST, "up|haut": NORTH, "down|bas": -NORTH}
_STEPS = re.compile(rf"^[^=(]*\b(?:{'|'.join(_HEADINGS)})\b[^=(]*$")
_UNITS = r"squares?|units?|carreaux?|cases?|unites?"


def sentence(text: str, lang: str | None) -> Isometry:
    words = Words(text, lang)
    if words.drop(_STILL):
        words.finish()
        return IDENTITY
    if words.drop(_GLIDE):
        return _glide(words)
    if words.drop(_HALF_TURN):
        words.drop(rf"{_TURN}|180 ?°")
        return isometry.rotation(_centre(words), 180)
    if words.drop(_QUARTER):
        return _turn(words, quarter=True)
    if words.drop(_TURN) or re.search("°|degre", text):
        return _turn(words, quarter=False)
    if words.drop(_SLIDE) or (_STEPS.match(text) and re.search("[0-9]", text)):
        return isometry.translation(_vector(words))
    if words.drop(_CENTRE):
        return isometry.rotation(_centre(words), 180)
    return _mirror(words)


def _mirror(words: Words) -> Isometry:
    """A reflection in a line, or else in a point, which is a half-turn."""
    has_axis = words.drop(_AXIS) | words.drop("axiale?")
    named = words.drop(_MIRROR) or has_axis
    if not named and not re.search("=|axis|symmetry|symetrie", words.text):
        raise NotUnderstoodError
    if not has_axis and re.fullmatch(_POINT, words.rest()):
        return isometry.rotation(_centre(words), 180)
    return isometry.reflection(_axis(words))


def _glide(words: Words) -> Isometry:
    given = words.take(rf"(?:vector|vecteur) ?{BRACKETED}")
    if given is None:
        raise AmbiguousError(Phrase("notation.which.vector"))
    words.drop(f"{_AXIS}|{_MIRROR}|axiale?")
    return isometry.glide_reflection(_axis(words), _vector(Words(given, words.lang)))


def _turn(words: Words, *, quarter: bool) -> Isometry:
    if re.search(r"(?:by about|environ) [0-9]", words.text):
        raise UnreadableError(Phrase("notation.rounded"))
    words.drop(f"{_TURN}|{_CENTRE}")
    centre = words.take_point()
    forwards, backwards = words.drop(_FORWARDS), words.drop(_BACKWARDS)
    degrees = Fraction(90) if quarter else _degrees(words)
    words.finish()
    if centre is None:
        raise AmbiguousError(Phrase("notation.which.centre"))
    if forwards == backwards and (quarter or forwards):
        raise AmbiguousError(Phrase("notation.which.way"))
    return isometry.rotation(centre, -degrees if backwards else degrees)


def _degrees(words: Words) -> Fraction:
    if radians := words.take(r"(?:[+-] ?)?(?:[0-9] ?)?(?:pi|π)(?: ?/ ?[0-9])?"):
        counted = re.sub("(?<![0-9])(?=pi|π)", "1", radians.replace(" ", ""))
        return 180 * number(re.sub("pi|π", "", counted), None)
    words.text = re.sub(r"°|deg(?:ree?s?)?\b", " ", words.text)
    given = words.take(rf"(?:[+-] ?)?{_SIZE}")
    if given is None:
        words.finish()
        raise AmbiguousError(Phrase("notation.which.angle"))
    return number(given, words.lang)


def _centre(words: Words) -> Point:
    words.drop(_CENTRE)
    if not words.rest():
        raise AmbiguousError(Phrase("notation.which.centre"))
    return named_point(words.rest(), words.lang)[1]


def _axis(words: Words) -> Line:
    if re.fullmatch("(?:verticale?|horizontale?|slanted|oblique)?", words.rest()):
        raise AmbiguousError(Phrase("notation.which.axis"))
    return line(words.rest(), words.lang)


def _vector(words: Words) -> Point:
    words.drop(f"{_SLIDE}|{_UNITS}")
    if not words.rest():
        raise AmbiguousError(Phrase("notation.which.vector"))
    if not _STEPS.match(words.text):
        return named_point(words.rest(), words.lang)[1]
    number_first = words.rest()[0].isdigit()
    legs = [way * _leg(words, names, number_first) for names, way in _HEADINGS.items()]
    words.finish()
    return sum(legs, ORIGIN)


def _leg(words: Words, heading: str, number_first: bool) -> Fraction:
    """The length in "3 to the right", or in "right 3" where the sentence is worded that way."""
    gap = r" *(?:(?:to|the|vers|la|le|a|en|by|de) +)*"
    given = words.take(
        f"{_SIZE}{gap}(?:{heading})" if number_first else f"(?:{heading}){gap}{_SIZE}"
    )
    return number(re.findall(_SIZE, given)[0], words.lang) if given else Fraction(0)
