"""Symmetries as text ("vertical, centre, order 2"), in a pupil's words or Python, and misjudged."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from mathgames.exercises.kinds.symmetries.figure import (
    MOST_LINES,
    Direction,
    StudiedFigure,
    direction,
    direction_of,
    name_of,
)
from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.geometry import Isometry, Line, Point
from mathgames.geometry.folds import AXES, DIRECTIONS
from mathgames.geometry.moves import IDENTITY
from mathgames.geometry.symbolic import is_sympy
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.notation.numbers import fraction
from mathgames.notation.objects import (
    is_array,
    is_line,
    is_number,
    items_of,
    line_of,
    number_of,
    point_of,
)
from mathgames.notation.text import NotUnderstoodError, complaining, plain
from mathgames.notation.vocabulary import LINK, NUMBER, SIGN, Vocabulary, Word, in_digits
from mathgames.plane.moves import as_isometry, is_move, move_of

PARTS = ("axes", "centre", "order")

_VOCABULARY = Vocabulary("symmetries.typed.{meaning}")
_SLOPE = re.compile(r"-?[0-9]+(?:[.,][0-9]+)?(?:/[0-9]+)?")
_PUNCTUATION = set(",;:=.!()'\"-+&")
_NE = ("n", "ne", "n a", "n est")  # the first half of a French negation tells nothing
_DENIABLE = ("axis", "centre", "rotation", "symmetry")

UPRIGHT = frozenset({(0, 1), (1, 0)})


class Claim(NamedTuple):
    lines: frozenset[Direction] = frozenset()
    centre: bool = False
    order: int = 0  # 0 until one is given
    is_none: bool = False  # says in so many words that there is no axis and no centre

    @classmethod
    def read(cls, answer: object, subject: StudiedFigure, parts: tuple[str, ...]) -> "Claim":
        """`parts` is what is asked, which gives "none" and "yes" their meaning."""
        text = short_text("answer", _in_words(answer, subject, parts), LONGEST_ANSWER)
        with complaining(Phrase("symmetries.unreadable", value=quote(answer))):
            return cls(*Listing(text, subject, parts).read())

    def shown(self, subject: StudiedFigure) -> Text:
        numbers = {line: number for number, line in enumerate(subject.lines, 1)}
        parts: list[Text] = [
            line_name(line, numbers[line]) for line in numbers if line in self.lines
        ]
        parts += map(subject.written, sorted(self.lines - numbers.keys()))
        parts += [Phrase("symmetries.said.centre")] * self.centre
        parts += [Phrase("symmetries.said.none")] * self.is_none
        parts += [Phrase("symmetries.said.order", order=self.order)] * bool(self.order)
        return Joined(tuple(parts), ", ")

    def written(self, subject: StudiedFigure) -> str:
        parts = [*map(subject.written, sorted(self.lines)), *["centre"] * self.centre]
        parts += ["none"] * self.is_none + [f"order {self.order}"] * bool(self.order)
        return ", ".join(parts)


def line_name(line: Direction, number: int) -> Text:
    way = name_of(line)
    return Phrase(f"symmetries.said.{way}", line=f"d{number}") if way else f"d{number}"


class Listing:
    """What a text says that a figure has, and has not, gathered word by word."""

    def __init__(self, text: str, subject: StudiedFigure, parts: tuple[str, ...]) -> None:
        text = in_digits(plain(text.replace("\\", " falling ")))  # a backslash draws that line
        self.text, self.subject, self.parts = text, subject, parts
        self.words = deque(word for word in _VOCABULARY.scan(text) if word.key not in _NE)
        self.lines: set[Direction] = set()
        self.orders: set[int] = set()
        self.counts: list[int] = []  # the 2 of "2 axes"
        self.said: dict[str, Word] = {}
        self.denied: set[str] = set()

    def read(self) -> tuple[frozenset[Direction], bool, int, bool]:
        """The lines, the centre, the order, and whether it says that there is neither."""
        while self.words:
            self._take(self.words.popleft())
        centre, denied = "centre" in self.said, self._denials()
        if "order" in denied:
            self.orders.add(1)
        is_none = not (self.lines or centre) and not denied.isdisjoint(("axes", "centre"))
        is_torn = (self.lines and "axes" in denied) or (centre and "centre" in denied)
        is_empty = not (self.lines or centre or self.orders or is_none)
        self._require_each_named()
        is_long = len(self.lines) > max(MOST_LINES, len(self.subject.axes))
        if is_torn or is_empty or is_long or len(self.orders) > 1:
            raise NotUnderstoodError
        return frozenset(self.lines), centre, min(self.orders, default=0), is_none

    def _denials(self) -> set[str]:
        """Which parts are denied. "No symmetry" is said of the order only if that is all."""
        turning = "order" if "order" in self.parts else "centre"
        whole = ["order"] if self.parts == ("order",) else ["axes", "centre"]
        parts = {"axis": ["axes"], "centre": ["centre"], "rotation": [turning], "symmetry": whole}
        return {part for thing in self.denied for part in parts[thing]}

    def _require_each_named(self) -> None:
        """Check that nothing is left vague, as by "two axes" or "a diagonal"."""
        is_named = {
            "slanted": any(all(line) for line in self.lines),
            "axis": bool(self.lines),
            "rotation": bool(self.orders) or "centre" in self.said,
        }
        for thing, word in self.said.items():
            if not is_named.get(thing, True):
                raise NotUnderstoodError(Phrase("symmetries.which", word=quote(word.text)))
        if self.counts and len(self.lines) not in (sum(self.counts), max(self.counts)):
            raise NotUnderstoodError(Phrase("symmetries.miscounted", count=max(self.counts)))

    def _take(self, word: Word) -> None:
        if word.meaning in (*AXES, "diagonals"):
            ways = AXES[2:] if word.meaning == "diagonals" else [word.meaning]
            self.lines.update(DIRECTIONS[way] for way in ways)
        elif word.key == "d" and self.text[word.end : word.end + 1].isdigit():
            self.lines.add(self._numbered(word))
        elif word.meaning == "slope":
            self.lines.add(self._slope(word))
        elif word.meaning == NUMBER or word.meaning == "order":
            self._count(word)
        elif word.meaning in ("no", "none"):
            self._deny(word)
        elif word.meaning == "yes" and self.parts == ("centre",):
            self.said["centre"] = word
        elif word.meaning in (*_DENIABLE, "slanted"):
            self.said[word.meaning] = word
        elif not _is_filler(word):
            raise NotUnderstoodError(word.fault)

    def _skip(self, *meanings: str) -> None:
        while self.words and (self.words[0].meaning in meanings or self.words[0].key in (":", "=")):
            self.words.popleft()

    def _numbered(self, letter: Word) -> Direction:
        name = f"d{self.words.popleft().key}"
        lines = {f"d{number}": line for number, line in enumerate(self.subject.lines, 1)}
        if name not in lines:
            raise NotUnderstoodError(letter._replace(text=name).fault)
        return lines[name]

    def _slope(self, word: Word) -> Direction:
        self._skip(LINK)
        found = _SLOPE.match(self.text, self.words[0].start) if self.words else None
        if not found:
            raise NotUnderstoodError(word.fault)
        while self.words and self.words[0].start < found.end():
            self.words.popleft()
        slope = fraction(found[0], "fr")
        return direction(slope.denominator, slope.numerator)

    def _count(self, word: Word) -> None:
        """An order of rotation, or how many axes or centres there are."""
        is_order = word.meaning == "order"
        if is_order:
            self._skip(LINK, "rotation", "symmetry")
            if not self.words or self.words[0].meaning != NUMBER:
                self.said["rotation"] = word
                return
            word = self.words.popleft()
        if not re.fullmatch("1?[0-9]", word.key):
            raise NotUnderstoodError(word.fault)
        count, thing = int(word.key), self.words[0].meaning if self.words else ""
        if is_order or thing == "order" or ("order" in self.parts and not thing and count):
            if not count:
                raise NotUnderstoodError(word.fault)
            self.orders.add(count)
        elif not count and (thing in _DENIABLE or not thing) and self.parts != ("order",):
            self._deny(word._replace(meaning="none"))
        elif thing in ("axis", "diagonals", "slanted", *AXES):
            self.counts += [count] * (thing == "axis" and count > 1)
        elif (count, thing) != (1, "centre"):
            raise NotUnderstoodError(word.fault)

    def _deny(self, word: Word) -> None:
        """A denial reaches to the next thing, and through "or" to those after it."""
        self._skip(LINK)
        thing = self.words[0].meaning if self.words else SIGN
        if thing in _DENIABLE:
            self.denied.add(self.words.popleft().meaning)
            if self.words and self.words[0].key in ("of", "de") and thing != "symmetry":
                self._skip_phrase()
            if self.words and self.words[0].meaning == "or":
                self._deny(self.words.popleft())
            elif not self._is_denial_over():
                raise NotUnderstoodError(word._replace(meaning="not").fault)
        elif thing == SIGN and (word.meaning == "none" or self.parts == ("centre",)):
            self.denied.add("symmetry")
        else:
            raise NotUnderstoodError(word._replace(meaning="not").fault)

    def _is_denial_over(self) -> bool:
        """It may not be in "no axis vertical", or in "no axis and centre"."""
        match list(islice(self.words, 2)):
            case [Word(key="and" | "et"), Word(meaning=meaning)]:
                return meaning not in _DENIABLE
            case [Word(meaning=meaning), *_]:
                return meaning in (LINK, SIGN, "no", "none", "order")
        return True

    def _skip_phrase(self) -> None:
        """The end of "no axis of symmetry"."""
        if len(self.words) > 1 and self.words[1].meaning in ("symmetry", "rotation"):
            self.words.popleft()
            self.words.popleft()


def _is_filler(word: Word) -> bool:
    return word.meaning == LINK or word.key in _PUNCTUATION or word.key in ("et de", "et d")


def truth(subject: StudiedFigure, parts: tuple[str, ...]) -> Claim:
    return limited(Claim(subject.axes, subject.has_centre, subject.order), parts)


def limited(claim: Claim, parts: tuple[str, ...]) -> Claim:
    """Only what is asked, in its one spelling."""
    lines = claim.lines if "axes" in parts else frozenset()
    centre = claim.centre and "centre" in parts
    is_none = not (lines or centre) and parts != ("order",)
    return Claim(lines, centre, claim.order if "order" in parts else 0, is_none)


def diagnosis(claim: Claim, subject: StudiedFigure, parts: tuple[str, ...]) -> str | None:
    """The most specific wrong rule: one that gives the whole answer, else just its lines."""
    right, plain = truth(subject, parts), truth(subject.outline, parts)
    if claim == plain != right:
        return "markings-ignored"
    if claim.lines != right.lines:
        rules = list(_line_rules(claim.lines, subject))
        return rules[0] if len(rules) == 1 else None
    is_only_order = claim.centre == right.centre and claim.order not in (0, right.order)
    return "wrong-order" if is_only_order else None


def _line_rules(lines: frozenset[Direction], subject: StudiedFigure) -> Iterator[str]:
    axes, outline = subject.axes, subject.outline
    if lines == outline.axes:
        yield "markings-ignored"
    elif extra := lines - axes:
        # Any line through a centre cuts the figure into two equal halves.
        if subject.has_centre or (outline.has_centre and extra - outline.axes):
            yield "equal-halves"
        if lines < outline.axes:
            yield "markings-ignored"
    else:
        if lines == axes & UPRIGHT:
            yield "diagonals-missed"
        if lines == {axis for axis in axes if not subject.is_lengthwise(axis)}:
            yield "lengthwise-missed"


def misled(subject: StudiedFigure, parts: tuple[str, ...]) -> dict[str, Claim]:
    """The answer of each wrong rule that does not happen to give the right one."""
    right = truth(subject, parts)
    long = frozenset(filter(subject.is_lengthwise, subject.axes))
    cuts = frozenset(subject.lines) if subject.has_centre else right.lines
    answers = {
        "markings-ignored": truth(subject.outline, parts),
        "equal-halves": limited(right._replace(lines=cuts), parts),
        "diagonals-missed": limited(right._replace(lines=right.lines & UPRIGHT), parts),
        "lengthwise-missed": limited(right._replace(lines=right.lines - long), parts),
    }
    return {rule: claim for rule, claim in answers.items() if claim != right}


# As Python gives them


def _in_words(answer: Any, subject: StudiedFigure, parts: tuple[str, ...]) -> object:
    """One or a list of: words, axes, the centre, the order, or the moves that keep the figure."""
    if isinstance(answer, bool) and parts == ("centre",):
        return "yes" if answer else "no"
    is_one = is_number(answer) or is_line(answer) or is_move(answer) or _is_point(answer)
    is_list = isinstance(answer, list | tuple | set | frozenset | Iterator)
    if not (is_one or is_list or is_sympy(answer, "FiniteSet", "Tuple")):
        return answer
    items = [answer] if is_one else items_of(answer)
    moves = {as_isometry(move_of(one)) for one in items if is_move(one)}
    words = [_word(one, subject) for one in items if not is_move(one)]
    return ", ".join((*words, *_of_moves(moves, subject, parts))) or "none"


def _is_point(value: Any) -> bool:
    if isinstance(value, tuple):
        return len(value) == 2 and all(map(is_number, value))
    return isinstance(value, Point) or is_sympy(value, "Point") or is_array(value)


def _word(item: Any, subject: StudiedFigure) -> str:
    if is_line(item):
        return _axis(line_of(item), subject)
    if _is_point(item):
        _require(point_of(item) == subject.middle, point_of(item))
        return "centre"
    return str(number_of(item) if is_number(item) else item)


def _axis(line: Line, subject: StudiedFigure) -> str:
    _require(subject.middle in line, line)
    way = direction_of(line.direction)
    if not line.direction.is_rational and way not in subject.lines:
        raise UnreadableError(Phrase("ticking.not_offered", value=quote(line)))
    return subject.written(way)


def _of_moves(
    moves: set[Isometry], subject: StudiedFigure, parts: tuple[str, ...]
) -> Iterator[str]:
    """Of all that they tell, only what is asked."""
    for move in moves:
        _require(move(subject.middle) == subject.middle, move.rule())
        if move.axis and "axes" in parts:
            yield _axis(move.axis, subject)
        if move.is_half_turn and "centre" in parts:
            yield "centre"
    if moves and "order" in parts:
        yield f"order {sum(not move.flips for move in moves | {IDENTITY})}"


def _require(is_central: bool, given: object) -> None:
    """As on screen, only the lines through the middle of the figure can be chosen."""
    if not is_central:
        raise UnreadableError(Phrase("symmetries.off_middle", value=quote(given)))
