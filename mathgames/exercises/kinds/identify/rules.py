"""Why a move does not take one figure onto the other."""

from mathgames.exercises.kinds.identify.pairing import Pairing, kind_of
from mathgames.geometry import Isometry, Line
from mathgames.plane.moves import linear_part

#: By the kind that was given, and the kind that works.
_CONFUSIONS = {
    ("axis", "centre"): "axial-for-central",
    ("centre", "axis"): "central-for-axial",
    ("axis", "glide"): "glide-for-axial",
    ("centre", "rotation"): "quarter-for-half",
}
#: The kind of move is right, and that is one part of two.
RIGHT_KIND = ("backwards", "wrong-way", *(f"wrong-{kind}" for kind in ("axis", "centre", "vector")))


def mistake_in(pairing: Pairing, move: Isometry) -> str | None:
    kind = kind_of(move)
    if pairing.fits(move):
        return "not-asked"
    if kind in map(kind_of, pairing.moves):
        return _of_right_kind(pairing, move)
    return _of_wrong_kind(pairing, move) or ("wrong-kind" if pairing.find else None)


def nearest_right(pairing: Pairing, move: Isometry) -> Isometry:
    """Of the moves that are accepted, the one to show beside a wrong one."""
    return max(
        pairing.moves,
        key=lambda right: (kind_of(right) == kind_of(move), right.east == move.east),
    )


def _of_right_kind(pairing: Pairing, move: Isometry) -> str:
    kind = kind_of(move)
    if kind == "rotation":
        return "wrong-way" if _is_wrong_angle(pairing, move) else "wrong-centre"
    if pairing.fits(move, backwards=True):
        return "backwards"
    if kind == "glide":
        is_on_axis = any(right.axis == move.axis for right in pairing.moves)
        return "wrong-vector" if is_on_axis else "wrong-axis"
    return f"wrong-{kind}"


def _is_wrong_angle(pairing: Pairing, turn: Isometry) -> bool:
    """Whether another angle works about that centre, or else no centre works with that angle."""
    if len(pairing.target) == 1:
        bisector = Line.bisector(pairing.source.points[0], pairing.target[0])
        return turn.centre is not None and turn.centre in bisector
    is_right_centre = any(right.centre == turn.centre for right in pairing.moves)
    return is_right_centre or linear_part(turn) not in map(linear_part, pairing.moves)


def _of_wrong_kind(pairing: Pairing, move: Isometry) -> str | None:
    """Only what holds for every move that fits: a symmetric figure is both flipped and not."""
    if len(pairing.target) == 1:
        return None  # a point faces no way
    kind, kinds = kind_of(move), set(map(kind_of, pairing.fitting))
    codes = {_CONFUSIONS.get((kind, right)) or _by_flip(move, right) for right in kinds}
    return codes.pop() if len(codes) == 1 else None


def _by_flip(move: Isometry, right: str) -> str | None:
    is_flipped = right in ("axis", "glide")
    if move.flips != is_flipped:
        return "flip-missed" if is_flipped else "flip-added"
    if right == "vector":
        return "turn-added" if move.centre else None
    return "turn-missed" if move.kind == "translation" else None
