"""A pupil's move: reading it as typed, and why it does not take one figure onto the other."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import chain

from mathgames.exercises.kinds.identify.pairing import Pairing, has_name, kind_of
from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.geometry import Affine, Isometry, Line, reflection, rotation, translation
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, InputError, UnreadableError, quote
from mathgames.notation import read_one_move, write_move, write_point
from mathgames.notation.functions import (
    Sample,
    Trial,
    columns_under,
    fitted,
    is_function,
    stretched,
    tried,
)
from mathgames.notation.moves import is_in_words, read_moves
from mathgames.notation.objects import (
    coordinates_of,
    is_line,
    is_noise,
    is_number,
    line_of,
    point_of,
    vector_of,
)
from mathgames.notation.sentences import write_affinity
from mathgames.plane.moves import Moves, is_move, linear_part, move_of
from mathgames.plane.terms import read_in_terms
from mathgames.plane.tools import Pick

_PRIMES = "'’′"
#: Capitals on their own: not the name in "A(1, 2)", nor the article of "A rotation".
_NAME = re.compile(
    rf"(?<![\w{_PRIMES}])(?!^A [a-z0-9])((?:[A-Z][{_PRIMES}]?)+)(?![\w{_PRIMES}]| ?=? ?\([-−+0-9])"
)
#: The name of the vector in "AA' = (3, 1)".
_LABEL = re.compile(rf"\b[A-Z]{{2}}[{_PRIMES}](?= ?=? ?\([-−+0-9])")
_read = lru_cache(maxsize=512)(read_one_move)  # a class shares few moves

#: By the kind that was given, and the kind that works.
_CONFUSIONS = {
    ("axis", "centre"): "axial-for-central",
    ("centre", "axis"): "central-for-axial",
    ("axis", "glide"): "glide-for-axial",
    ("centre", "rotation"): "quarter-for-half",
}
#: The kind of move is right, and that is one part of two.
RIGHT_KIND = (
    *("backwards", "wrong-way", "wrong-axis", "wrong-centre", "wrong-vector"),
    *("sign-lost", "ratio-inverted", "wrong-ratio", "off-centre", "right-kind"),
)


def drafted_moves(pick: Pick, typed: str, lang: str, pairing: Pairing) -> Moves:
    """Those that are typed, and then the one that is picked. Only a sequence has both."""
    if not (pick.is_finished or (typed and not pick.points)):
        lacks_size = pick.sizes and pick.points
        key = f"identify.next.size.{pick.tool}" if lacks_size else "identify.unfinished"
        raise UnreadableError(Phrase(key))
    before = typed_moves(typed, lang, pairing) if typed else ()
    return (*before, pick.move(lang)) if pick.is_finished else before


def typed_moves(text: str, lang: str, pairing: Pairing) -> Moves:
    if pairing.matrix and not is_in_words(text):
        raise UnreadableError(Phrase("identify.in_words"))
    if pairing.figure:
        return _in_terms(text, lang, pairing)
    if len(text) <= LONGEST_ANSWER and pairing.source.names:
        text = _LABEL.sub("u", text)
        text = _NAME.sub(lambda name: _spelt_out(name[0], pairing), text)
    return _in_numbers(text, lang, pairing)


def _in_numbers(text: str, lang: str, pairing: Pairing) -> Moves:
    return read_moves(text, lang) if pairing.sequence else (_read(text, lang, pairing.find or ""),)


def written(steps: Moves, pairing: Pairing) -> str:
    """The one text of an answer."""
    if pairing.matrix and not all(map(has_name, steps)):
        raise UnreadableError(Phrase("identify.in_words"))
    text = " then ".join(write_affinity(step) or write_move(step) for step in steps)
    move_of(text)  # which refuses numbers that have grown too long to read back
    return text


def _in_terms(text: str, lang: str, pairing: Pairing) -> Moves:
    try:
        steps, names, _ = read_in_terms("move", text, pairing.figure)
    except InputError:
        with suppress(InputError):
            return _in_numbers(text, lang, pairing)
        raise
    if steps[1:] and names and not pairing.sequence:
        raise UnreadableError(Phrase("notation.one_move", word=quote(text)))
    return tuple(steps) if names else _in_numbers(text, lang, pairing)


def computed_move(value: object, pairing: Pairing) -> Affine | Trial:
    """A move in any form; a line for its reflection; or a point, where the kind is given."""
    if pairing.matrix and not isinstance(value, Affine):
        raise UnreadableError(Phrase("identify.in_words"))
    if is_function(value):
        return _tried(value, pairing)
    if is_line(value):
        return reflection(line_of(value))
    if is_move(value) or not any(map(is_number, coordinates_of(value))):
        return move_of(value)
    if pairing.find == "vector":
        return translation(vector_of(value))
    if pairing.find == "centre":
        return rotation(point_of(value), 180)
    raise AmbiguousError(Phrase("identify.point_alone", value=quote(value)))


def proof_in(trial: Trial) -> tuple[Sample, Sample] | None:
    """Its first two samples, if they do show that it is no isometry."""
    return stretched(trial.samples[:2], Fraction(0))


def _tried(function: object, pairing: Pairing) -> Affine | Trial:
    """The proof that it is no isometry is taken on the figure if it can be, to be seen there."""
    corners = pairing.source.points
    samples = tried(function, corners)
    _, missed = fitted(samples)
    if not missed:
        columns = _meant(columns_under(function), pairing)
        if isinstance(columns, Isometry) or not pairing.keeps_lengths:
            return columns
    elif not pairing.keeps_lengths:
        raise UnreadableError(Phrase("function.no_matrix", point=missed[0], image=missed[1]))
    own = [(corner, dict(samples)[corner]) for corner in corners]
    telling = [*samples[:3], missed] if missed else samples[:3]
    if proof := stretched(own) or stretched(own + telling):
        return Trial.keeping(proof, own)
    raise UnreadableError(Phrase("function.inexact"))  # such as a wrong turn of 45°, in floats


def _meant(columns: Affine, pairing: Pairing) -> Affine:
    """A float can hold no irrational, so a move that is within the noise of a right one is that."""
    numbers = list(chain(*columns.columns))
    surds = (move for move in pairing.moves if not move.is_rational)
    return next((x for x in surds if all(map(is_noise, chain(*x.columns), numbers))), columns)


def _spelt_out(name: str, pairing: Pairing) -> str:
    """A corner by its coordinates. An image has none: "takes A to A′" only repeats the question."""
    corners = dict(zip(pairing.source.names, map(write_point, pairing.source.points), strict=True))
    if name in corners:
        return corners[name]
    if len(name) == 2 and set(name) <= corners.keys():
        return f"from {corners[name[0]]} to {corners[name[1]]}"
    is_figure = len(corners) > 2 and re.sub(f"[{_PRIMES}]", "", name) == "".join(corners)
    return "figure" if is_figure else name


def mistake_in(pairing: Pairing, move: Affine) -> str | None:
    kind = kind_of(move)
    if pairing.fits(move):
        return "not-asked"
    if any(_are_both_homotheties(move, right) for right in pairing.moves):
        return _of_homothety(pairing, move)
    if kind in map(kind_of, pairing.moves):
        return _of_right_kind(pairing, move)
    return _of_wrong_kind(pairing, move) or ("wrong-kind" if pairing.find else None)


def nearest_right(pairing: Pairing, move: Affine) -> Affine:
    """Of the moves that are accepted, the one to show beside a wrong one."""
    return max(
        pairing.moves,
        key=lambda right: (kind_of(right) == kind_of(move), right.east == move.east),
    )


def _of_right_kind(pairing: Pairing, move: Affine) -> str:
    kind = kind_of(move)
    if not isinstance(move, Isometry):
        return "backwards" if pairing.fits(move, backwards=True) else "right-kind"
    if kind == "rotation":
        return "wrong-way" if _is_wrong_angle(pairing, move) else "wrong-centre"
    if pairing.fits(move, backwards=True):
        return "backwards"
    if kind == "glide":
        is_on_axis = any(right.axis == move.axis for right in pairing.moves)
        return "wrong-vector" if is_on_axis else "wrong-axis"
    return f"wrong-{kind}"


def _are_both_homotheties(move: Affine, right: Affine) -> bool:
    """A half-turn is one, of ratio −1."""
    return right.kind == "homothety" and (move.kind == "homothety" or move.is_half_turn)


def _of_homothety(pairing: Pairing, move: Affine) -> str:
    homotheties = [one for one in pairing.moves if one.kind == "homothety"]
    if not (ratios := [one.east.x for one in homotheties if one.centre == move.centre]):
        return "right-kind" if len(pairing.target) == 1 else "off-centre"
    if move.east.x == -ratios[0] > 0:
        return "sign-lost"
    return "ratio-inverted" if move.east.x * ratios[0] == 1 else "wrong-ratio"


def _is_wrong_angle(pairing: Pairing, turn: Affine) -> bool:
    """Whether another angle works about that centre, or else no centre works with that angle."""
    if len(pairing.target) == 1:
        bisector = Line.bisector(pairing.source.points[0], pairing.target[0])
        return turn.centre is not None and turn.centre in bisector
    is_right_centre = any(right.centre == turn.centre for right in pairing.moves)
    return is_right_centre or linear_part(turn) not in map(linear_part, pairing.moves)


def _of_wrong_kind(pairing: Pairing, move: Affine) -> str | None:
    """Only what holds for every move that fits: a symmetric figure is both flipped and not."""
    if len(pairing.target) == 1:
        return None  # a point faces no way
    if isinstance(move, Isometry) != pairing.keeps_lengths:
        return "size-added" if pairing.keeps_lengths else "size-missed"
    if not pairing.keeps_lengths:
        return None
    kind, kinds = kind_of(move), set(map(kind_of, pairing.fitting))
    codes = {_CONFUSIONS.get((kind, right)) or _by_flip(move, right) for right in kinds}
    return codes.pop() if len(codes) == 1 else None


def _by_flip(move: Affine, right: str) -> str | None:
    is_flipped = right in ("axis", "glide")
    if move.flips != is_flipped:
        return "flip-missed" if is_flipped else "flip-added"
    if right == "vector":
        return "turn-added" if move.centre else None
    return "turn-missed" if move.kind == "translation" else None
