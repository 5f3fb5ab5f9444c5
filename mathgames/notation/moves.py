"""Moves: in words, as a rule or as a matrix, alone or one after another."""

import re
from contextlib import suppress
from functools import partial, reduce

from mathgames.geometry.affine import Affine, Isometry
from mathgames.geometry.numbers import is_regular
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import (
    AmbiguousError,
    IllegalError,
    InputError,
    UnreadableError,
    quote,
)
from mathgames.notation.lines import write_line
from mathgames.notation.matrices import Matrix, matrix, write_matrix
from mathgames.notation.numbers import formula, modest
from mathgames.notation.points import write_point
from mathgames.notation.sentences import sentence
from mathgames.notation.text import (
    FUNCTIONS,
    NotUnderstoodError,
    folded,
    in_letters,
    reader,
    unwrapped,
)

MOST_MOVES = 6

_THEN = re.compile(
    r"(?i)\b(?:(?:and )?then\b|(?:et )?(?:puis|ensuite)\b|followed by|suivie? (?:de\b|d'))"
)
_LEAD_IN = re.compile(r"^(?:(?:the|la) )?(?:rule|formule|regle|it|c')(?: is| ?est)? ?:? ?")
IN_WORDS = re.compile(r"(?i)^(?!matri(?:x|ce)[^a-z]*$).*?(?:[^\W\d]|[←-↓°])", re.DOTALL)


@reader("notation.not_a.move")
def read_move(text: str, lang: str | None) -> Affine:
    """A move, such as "axis x = 1", "homothétie (0 ; 1) -2", (x, y) ↦ (y, x) or a matrix."""
    whole = reduce(lambda first, second: second @ first, _moves(text, lang))
    for entry in (*whole.east, *whole.north, *whole.origin):
        modest(entry)
    return whole


@reader("notation.not_a.move")
def read_moves(text: str, lang: str | None) -> tuple[Affine, ...]:
    """One move, or several joined by "then" or "puis", in the order that they are done."""
    return _moves(text, lang)


def read_one_move(text: str, lang: str | None = None, asked: str = "") -> Affine:
    """The answer to "which move?". `asked` is its kind, if the question gives that."""
    return reader("notation.not_a.move")(partial(_one_move, asked=asked))(text, lang)


def write_move(move: Affine) -> str:
    """By its name if that is exact, and else by its matrix."""
    axis, centre, vector, degrees = move.axis, move.centre, move.vector, move.degrees
    if move.kind == "identity":
        return "identity"
    if axis and vector:
        return f"glide axis {write_line(axis)} vector {write_point(vector)}"
    if axis and move.kind == "reflection":
        return f"axis {write_line(axis)}"
    if vector:
        return f"vector {write_point(vector)}"
    if centre and move.is_half_turn:
        return f"centre {write_point(centre)}"
    if centre and move.kind == "homothety":
        return f"homothety {write_point(centre)} ratio {move.ratio}"
    if centre and degrees and is_regular(degrees) and move.ratio:
        turn = f"{degrees}{'°' * (degrees.denominator > 1)} {write_point(centre)}"
        return f"rotation {turn}" if move.ratio == 1 else f"similarity {turn} ratio {move.ratio}"
    is_linear = move.origin == ORIGIN and not isinstance(move, Isometry)
    return write_matrix([row[:2] for row in move.rows[:2]] if is_linear else move.rows)


def write_as_told(move: Affine) -> str:
    """For a question, whose 210° must not come back as −150°."""
    return write_move(move).replace(f" {move.degrees}", f" {move.told_degrees}", 1)


def is_in_words(text: str) -> bool:
    """Whether a move is given by its name, and not by its rule or its matrix."""
    return bool(IN_WORDS.search(text)) and not _looks_like_rule(_LEAD_IN.sub("", folded(text)))


def steps_in(text: str) -> list[str]:
    """The text of each move, where several are joined by "then"."""
    parts = _THEN.split(text)
    if len(parts) > MOST_MOVES:
        raise IllegalError(Phrase("notation.too_many_moves", most=MOST_MOVES))
    return [part.strip().rstrip(" ,;.") for part in parts]


def _moves(text: str, lang: str | None) -> tuple[Affine, ...]:
    return tuple(_move(step, lang) for step in steps_in(text))


def _one_move(text: str, lang: str | None, asked: str) -> Affine:
    """Only a slide told in two steps, or a flip with its slide, may go on after "then"."""
    then = _THEN.search(text)
    if not then:
        return _move(text, lang, asked)
    with suppress(NotUnderstoodError, InputError):
        move = sentence(text, lang, asked)
        if move.vector and (move.flips or not re.search(r"[(\[]", text)):
            return move
    _moves(text, lang)  # which says what is wrong with any one of them
    raise UnreadableError(Phrase("notation.one_move", word=quote(then[0])))


def _move(text: str, lang: str | None, asked: str = "") -> Affine:
    if _looks_like_rule(words := _LEAD_IN.sub("", folded(text))):
        return _rule(words)
    if not IN_WORDS.search(text):
        # Where an axis is asked for, "(0, 1) (1, 0)" is two of its points.
        is_place = asked == "axis" and text.count("(") == 2
        if not is_place and (rows := _square(text, lang, is_needed=not asked)):
            return Affine.from_matrix(rows)
    return sentence(text, lang, asked)


def _square(text: str, lang: str | None, *, is_needed: bool) -> Matrix | None:
    try:
        rows = matrix(text, lang)
    except (NotUnderstoodError, InputError):
        if is_needed:
            raise
        return None
    return rows if len(rows) > 1 and len(rows[0]) > 1 else None


# A rule: (x, y) ↦ (4 − x, y), or x' = 4 − x, y' = y.

_ARROW = r"(?:\|?-+>|=>|[→⟶⟼⇒=]|becomes|devient)"
_START = re.compile(rf"^(?:[a-z] ?:? ?)?\( ?x'? ?[,;|] ?y'? ?\) ?{_ARROW} ?(?:[a-z]' ?)?")
_BY_LETTER = re.compile(r"x' ?= ?(.+?) ?(?:[,;]|and|et)? ?y' ?= ?(.+)")


def _looks_like_rule(words: str) -> bool:
    is_maths = re.fullmatch(rf"[-+*/()\[\]0-9.,;| xy{FUNCTIONS}]*", words)
    in_x_and_y = is_maths and re.search("[xy]", words)
    return bool(in_x_and_y or _START.match(words) or _BY_LETTER.fullmatch(words))


def _rule(words: str) -> Affine:
    given = _BY_LETTER.fullmatch(words)
    x, y = map(formula, given.groups() if given else _halves(unwrapped(_START.sub("", words))))
    return Affine.from_matrix([(x.a, x.b, x.c), (y.a, y.b, y.c), (0, 0, 1)])


def _halves(pair: str) -> list[str]:
    """The two formulas, set apart by the clearest separator that there is."""
    for separator in ("[;|]", "(?<![0-9]),|,(?![0-9])", ","):
        halves = re.split(separator, pair)
        if len(halves) == 2:
            return halves
    if len(halves) > 2:
        raise AmbiguousError(Phrase("notation.commas", text=quote(in_letters(pair))))
    raise NotUnderstoodError
