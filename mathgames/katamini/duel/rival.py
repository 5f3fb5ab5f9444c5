"""What the computer plays."""

from mathgames.katamini.board import hints
from mathgames.katamini.board.position import moves_towards
from mathgames.katamini.duel.rules import COMPUTER, PACES, Duel
from mathgames.play.screen import Timer

SECONDS_TO_GIVE = 2.5
SECONDS_TO_SOLVE = 30  # far more than any Penta 6 takes


def timer(duel: Duel) -> Timer | None:
    """When the computer acts next. The id names the act, so no move of the pupil resets it."""
    if not duel.is_computer(COMPUTER):
        return None
    if duel.running:
        return Timer(f"rival {len(duel.positions[COMPUTER - 1].laid)}", PACES[duel.rival or ""])
    gives = duel.match.phase == "gift" and duel.match.giver == COMPUTER
    return Timer("rival gift", SECONDS_TO_GIVE) if gives else None


def moves(duel: Duel) -> list[str]:
    """Lay one more piece, or make a gift."""
    if not duel.running:
        on_table = duel.match.on_table
        return [f"give {on_table[duel.match.faces[0].number % len(on_table)]}"]
    position = duel.positions[COMPUTER - 1]
    plan = hints.situation(position).finish(SECONDS_TO_SOLVE)
    if plan is None:  # only in a save that was changed by hand
        return [f"{COMPUTER} remove {position.laid[0].name}"]
    piece, cells = min(
        (lay for lay in plan if lay[1] <= position.empty), key=lambda lay: min(lay[1])
    )
    tile = next(tile for tile in position.waiting if tile.piece == piece)
    return [f"{COMPUTER} {move}" for move in moves_towards(tile, cells)]
