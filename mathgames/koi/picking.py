"""Picking two neighbours with two taps."""

from typing import TypeAlias

from mathgames.koi.pond import Square, distance

Picked: TypeAlias = tuple[Square, ...]


def pick(picked: Picked, square: Square) -> Picked:
    """A tap lets go of a lone tile, pairs it with a neighbour, or else starts a new pair."""
    if picked == (square,):
        return ()
    return (*picked, square) if len(picked) == 1 and not too_far(picked, square) else (square,)


def too_far(picked: Picked, square: Square) -> bool:
    return len(picked) == 1 and max(distance(picked[0], square)) > 1
