"""Friezes and rosettes at random: those of a level, and others like a teacher's."""

from dataclasses import replace
from random import Random

from mathgames.exercises.generating import PIECES
from mathgames.exercises.kinds.pattern.ornament import (
    CARP,
    LETTERS,
    MOST_ROUND,
    SEVEN,
    WIDEST_BLOCK,
    Motif,
    Ornament,
    Symmetry,
    read_motif,
    shortest,
)
from mathgames.language.voice import Voice
from mathgames.play.randomness import any_of

#: Those whose angle is whole, in two bands of about the same difficulty.
SMALL_ORDERS, LARGE_ORDERS = (3, 4, 5, 6), (8, 9, 10, 12)
_SIDEWAYS, _OVER, _HALF_TURN = Symmetry(0, True), Symmetry(0, False, True), Symmetry(0, True, True)


def any_motif(lots: Random) -> Motif:
    return CARP if lots.random() < 0.7 else read_motif(any_of(PIECES, lots))


def any_frieze(lots: Random, motif: Motif) -> Ornament:
    """Each of the seven is as likely, and its basic motif may have several copies."""
    name = any_of(tuple(SEVEN), lots)
    while True:
        seed = ("".join(any_of(LETTERS, lots) for _ in range(any_of((1, 1, 2, 3), lots))),)
        block = _grown(seed, name) if lots.random() < 0.8 else SEVEN[name]
        if len(block[0]) <= WIDEST_BLOCK and Ornament(block).sorts == Ornament(SEVEN[name]).sorts:
            return reposed(lots, Ornament(shortest(block), 0, motif))


def any_rosette(lots: Random, motif: Motif, orders: tuple[int, ...]) -> Ornament:
    order, block = any_of(orders, lots), any_of(("b", "d", "bd", "db"), lots)
    return Ornament((block,), order, motif)


def orders_like(rosette: Ornament) -> tuple[int, ...]:
    return SMALL_ORDERS if rosette.repeats <= SMALL_ORDERS[-1] else LARGE_ORDERS


def reposed(lots: Random, ornament: Ornament) -> Ornament:
    """Flipped, and begun at another column; a rosette also has another order."""
    is_round = bool(ornament.repeats)
    move = Symmetry(0, lots.random() < 0.5, lots.random() < 0.5 and not is_round)
    start = any_of(range(ornament.width), lots)
    block = tuple(row[start:] + row[:start] for row in _moved(ornament.block, move))
    orders = [x for x in orders_like(ornament) if is_round and x * ornament.width <= MOST_ROUND]
    return replace(ornament, block=block, repeats=any_of(orders or [ornament.repeats], lots))


def is_taught(ornament: Ornament, voice: Voice) -> bool:
    """Whether the level knows the moves that it takes to make it."""
    if ornament.repeats:
        return voice.knows("rotation")
    if ornament.sorts == {"glide"}:
        return voice.knows("glide")
    return voice.knows("centre") or "centre" not in ornament.sorts or "horizontal" in ornament.sorts


def _moved(block: tuple[str, ...], move: Symmetry) -> tuple[str, ...]:
    rows = ("".join(map(move.letter, row[::-1] if move.sideways else row)) for row in block)
    return tuple(rows)[:: -1 if move.upside_down else 1]


def _grown(block: tuple[str, ...], name: str) -> tuple[str, ...]:
    """A block and its images, side by side and then one under the other."""
    beside = {
        "p1m1": [_SIDEWAYS],
        "p2": [_HALF_TURN],
        "p11g": [_OVER],
        "p2mg": [_SIDEWAYS, _HALF_TURN],
        "p2mm": [_SIDEWAYS],
    }
    for move in beside.get(name, ()):
        block = tuple(map(str.__add__, block, _moved(block, move)))
    return block + _moved(block, _OVER) if name in ("p11m", "p2mm") else block
