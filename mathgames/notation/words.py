"""A sentence about a line or a move, read by taking out its parts until none is left."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import TypeAlias, TypeVar

from mathgames.geometry.numbers import turning_angle
from mathgames.geometry.point import ORIGIN, Point
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, UnreadableError, quote
from mathgames.notation.numbers import DECIMAL, fraction, number, row
from mathgames.notation.text import FUNCTIONS, NotUnderstoodError, in_letters, nested, reader
from mathgames.notation.vocabulary import (
    LINK,
    NUMBER,
    SIGN,
    UNKNOWN,
    Vocabulary,
    Word,
    brief,
    in_digits,
    refuse_spoilers,
)

Part = TypeVar("Part")

#: What may stand between two words that go together.
GAP = r"[~> :]*"
SIZE = rf"(?<![0-9.])(?:[0-9]+ (?=[0-9]+/))?{DECIMAL}(?: ?/ ?[0-9]+|e[-+]?[0-9]+)?"
SIGNED = rf"(?:[-+] ?)?{SIZE}"

_VOCABULARY = Vocabulary("notation.moves.{meaning}")
_SYMBOLS = {LINK: "~", "to": ">", "equals": "=", "plus": "+"}
#: They tell whether "droite" is a line or a heading.
_MIRRORS = {"mirror", "axial", "symmetry", "glide"}
_STEPS_AND_TURNS = {"slide", "vector", "move", "left", "up", "down", "squares", "turn", "degrees"}
_ENTRY = rf"(?:{SIGNED}|\({SIGNED}\))"
_NAME = r"(?:\bNAME[~=: ]*|\bO[=: ]*)?"
_COORDINATES = rf"{_ENTRY}(?: ?[,;|~] ?| ){_ENTRY}"
_SIGN = rf"[-+*/.0-9 {FUNCTIONS}]"
_PART = rf"(?:{_SIGN}|{nested(_SIGN)})"
#: A number with a root or a cosine in it.
SURD = rf"(?=[-+*/.,0-9 (]*+[{FUNCTIONS}])(?:{_PART}|(?<=[0-9]),(?=[0-9]))++"
_SURD_COORDINATES = rf"(?=.*[{FUNCTIONS}]){_PART}++(?:[,;|]{_PART}++)++"
#: A point: in brackets, as "x = 1, y = 2", or the origin. The brackets of "(1,5)x" hold none.
POINT = (
    rf"{_NAME}(?<![{FUNCTIONS}])[(\[] ?(?P<pair>{_COORDINATES}|{_SURD_COORDINATES}) ?[)\]](?!\*?x)"
    rf"|\bx ?[=:] ?(?P<x>{SIGNED})[ ,;~]+y ?[=:] ?(?P<y>{SIGNED})|\b(?:ORIGIN|O)\b"
)
_AROUND = rf"(?:ABOUT{GAP})?"
_BARE_POINT = rf"(?P<pair>{_COORDINATES})"


class Sentence:
    """What is left of a sentence: meanings in capitals, ~ for a link, and the maths as typed.

    "Rotated 90° about the origin" starts as "TURN 90 DEGREES ABOUT ~ ORIGIN".
    """

    def __init__(self, text: str, lang: str | None, *, is_line: bool = False) -> None:
        words = _VOCABULARY.scan(in_digits(brief(text)))
        refuse_spoilers(words)
        self.lang, self._typed, self.text = lang, dict[str, Word](), ""
        end = 0
        for word, symbol in zip(words, _symbols(words, is_line=is_line), strict=True):
            is_apart = word.start > end or symbol.isupper() or self.text[-1:].isupper()
            self.text, end = self.text + " " * is_apart + symbol, word.end
            self._typed.setdefault(symbol, word)

    def has(self, meanings: str) -> bool:
        """Whether the whole sentence had one of these, such as "LEFT|RIGHT"."""
        return not self._typed.keys().isdisjoint(meanings.split("|"))

    def take(self, pattern: str) -> list[re.Match[str]]:
        """Take out every match."""
        if found := list(re.finditer(pattern, self.text)):
            self.text = re.sub(pattern, " ~ ", self.text)
        return found

    def drop(self, meanings: str) -> bool:
        """Take out some meanings, and say whether there was one."""
        return self.has(meanings) and bool(self.take(rf"\b(?:{meanings})\b"))

    def points(self, after: str = _AROUND) -> list[Point]:
        """Take out the points, or those that follow a pattern."""
        return [self._point(found) for found in self.take(f"{after}(?:{POINT})")]

    def bare_points(self) -> list[Point]:
        """Take out the pairs of numbers that have no brackets."""
        return [self._point(found) for found in self.take(_AROUND + _BARE_POINT)]

    def refusal(self, meaning: str) -> NotUnderstoodError:
        word = self._typed.get(meaning)
        stray = Phrase("notation.fault.stray", word=quote(in_letters(meaning)))
        return NotUnderstoodError(word.fault if word else stray)

    def finish(self) -> None:
        """Check that nothing has been overlooked."""
        if left := re.search(r"[A-Z]+|-?[0-9]+(?:[.,/][0-9]+)?|[^~> ,;:.!()\[\]\"]", self.text):
            raise self.refusal(left[0])

    def _point(self, found: re.Match[str]) -> Point:
        if pair := found["pair"]:
            return Point(*row(pair.replace("~", ";"), self.lang, count=2))
        if found["x"]:
            return Point(number(found["x"], self.lang), number(found["y"], self.lang))
        return ORIGIN


def the_one(parts: list[Part], what: str) -> Part:
    """The centre, axis, angle, ratio or vector that a sentence gives, however often it gives it."""
    if not parts:
        raise AmbiguousError(Phrase(f"notation.which.{what}"))
    if any(part != parts[0] for part in parts[1:]):
        raise NotUnderstoodError(Phrase(f"notation.two.{what}"))
    return parts[0]


def _symbols(words: list[Word], *, is_line: bool) -> Iterator[str]:
    """What each word stands for, which may hang on its neighbours."""
    meanings = [word.meaning for word in words]
    is_about_lines = not _MIRRORS.isdisjoint(meanings) or _STEPS_AND_TURNS.isdisjoint(meanings)
    for at, word in enumerate(words):
        before, after = meanings[at - 1] if at else "", meanings[at + 1 : at + 3]
        is_counted = before in (NUMBER, "squares") or after == [NUMBER]
        if word.key == "droite" and (is_line or (is_about_lines and not is_counted)):
            yield "LINE"
        elif word.key == "rapport" and _is_ratio(words, at):
            yield "RATIO"
        elif _is_one(word, after):
            yield "1"
        elif word.text == "-" and before in ("turn", "slide", "mirror") and _is_dash(words, at):
            raise NotUnderstoodError(word.fault)
        else:
            yield _symbol(word)


def _symbol(word: Word) -> str:
    if word.key in ("x", "y") or word.meaning == NUMBER:
        return word.key
    if word.meaning == SIGN and word.key != ">":
        return '"' if word.key in "'«»“”_" else word.key
    if word.meaning == UNKNOWN and len(word.key) == 1:
        return "O" if word.key == "o" else "NAME"
    if word.meaning == UNKNOWN:
        raise NotUnderstoodError(word.fault)
    return _SYMBOLS.get(word.meaning, word.meaning.upper())


def _is_one(word: Word, after: list[str]) -> bool:
    """Whether an article counts something, as in "un carreau vers le haut"."""
    counted = next((meaning for meaning in after if meaning not in (LINK, "to")), "")
    if word.key in ("un", "une"):
        return counted in ("squares", "left", "up", "down") or (
            counted == "right" and word.key == "un"
        )
    return word.key == "a" and after[:1] == ["squares"]


def _is_ratio(words: list[Word], at: int) -> bool:
    """Whether "rapport" is that of "centre O, rapport 2", and not of "par rapport au point O"."""
    meanings = {word.meaning for word in words}
    has_point = any(word.key in ("(", "[", "o") or word.meaning == "origin" for word in words)
    is_placed = (
        has_point and "centre" in meanings and meanings.isdisjoint({*_MIRRORS, "turn", "central"})
    )
    is_resized = is_placed or not meanings.isdisjoint(
        ("homothety", "similarity", "stretch", "shear")
    )
    is_measured = any(word.meaning in (NUMBER, SIGN) for word in words[at + 1 : at + 2])
    return is_resized and is_measured and not (at and words[at - 1].key == "par")


def _is_dash(words: list[Word], at: int) -> bool:
    """Whether it stands alone, as in "reflection - x = 1", where it may be no minus sign."""
    return at + 1 < len(words) and words[at + 1].start > words[at].end


# Angles, and which way they turn.

TURNS = "TURN|ANGLE|DEGREES|PI|RIGHTANGLE|CLOCKWISE|ANTICLOCKWISE"

#: What it was given as (a "share" of a turn, or else its first sign), and its degrees.
Angle: TypeAlias = tuple[str, Fraction]


@reader("notation.not_a.number")
def read_angle(text: str, lang: str | None) -> Fraction:
    """In degrees, with the sign of its way: "320° clockwise" is −320."""
    words = Sentence(text, lang)
    angles, ways = marked_angles(words) + bare_angles(words), ways_in(words)
    words.drop("TURN|ANGLE")
    words.finish()
    given_as, degrees = the_one(angles, "angle")
    directed(given_as, degrees, ways)  # which refuses one whose way is in doubt
    return degrees * min(ways, default=1)


def marked_angles(words: Sentence) -> list[Angle]:
    """Each angle that says its unit."""
    if re.search(rf"ABOUT{GAP}{SIGNED} DEGREES", words.text):
        raise UnreadableError(Phrase("notation.rounded"))
    angles = [("share", Fraction(90)) for _ in words.take("RIGHTANGLE")]
    for found in words.take(rf"({SIGNED}|[-+])?[ *]*PI(?: ?/ ?([1-9][0-9]{{0,2}}))?(?: RADIANS)?"):
        given = found[1] or "1"
        count = fraction(given + "1" * (given in "+-"), words.lang)
        angles.append((given[0], 180 * count / int(found[2] or 1)))
    for found in words.take(rf"({SIGNED}) DEGREES"):
        angles.append((found[1][0], fraction(found[1], words.lang)))
    for found in words.take(rf"((?:[-+] ?)?(?<![0-9.,])[1-3]/[24]|0[.,](?:25|75|5)){GAP}TURN"):
        angles.append(_bare_angle(found[1], words.lang))
    return angles


def bare_angles(words: Sentence, after: str = "") -> list[Angle]:
    """Each number that is left, or that follows a pattern, as an angle."""
    return [_bare_angle(found[1], words.lang) for found in words.take(f"{after}({SIGNED})")]


def _bare_angle(text: str, lang: str | None) -> Angle:
    size = fraction(text, lang)
    return ("share", 360 * size) if 0 < abs(size) < 1 else (text[0], size)


def ways_in(words: Sentence) -> set[int]:
    """1 for anticlockwise and −1 for clockwise, as many as are said."""
    against = words.take(rf"AGAINST(?:{GAP}\b(ANTI)?CLOCKWISE)+")
    ways = {-1 if found[1] else 1 for found in against}
    for way, names in ((1, "ANTICLOCKWISE|LEFT"), (-1, "CLOCKWISE|RIGHT")):
        if words.drop(names):
            ways.add(way)
    return ways


def directed(given_as: str, degrees: Fraction, ways: set[int]) -> Fraction:
    """An angle in degrees turns anticlockwise unless it says otherwise; a quarter turn must say."""
    if not degrees % 180:
        return degrees % 360
    if len(ways) > 1 or (given_as == "share" and not ways):
        raise AmbiguousError(Phrase("notation.which.way"))
    if ways and (degrees < 0 or (given_as == "+" and -1 in ways)):
        raise AmbiguousError(Phrase("notation.which.sign"))
    return turning_angle(degrees) * min(ways, default=1) % 360
