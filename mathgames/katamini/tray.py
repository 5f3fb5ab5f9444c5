"""The pieces in play, and their homes in the tray."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from typing import TypeAlias

from mathgames.geometry import Isometry, Line, Point, reflection, rotation, translation
from mathgames.geometry.cells import Bounds, Cell, Cells, bounds, middle, moved, shifted
from mathgames.geometry.isometry import IDENTITY
from mathgames.katamini.pieces import LONGEST_PIECE, Hand, Piece

TWISTS = ("turn-left", "turn-right", "half-turn", "flip-sideways", "flip-upside-down")


@dataclass(frozen=True)
class Tile:
    name: str
    piece: Piece
    home: Cells  # its squares in the tray
    pose: Isometry = IDENTITY  # the product of its moves since it left the tray

    @cached_property
    def cells(self) -> Cells:
        return moved(self.home, self.pose)

    @cached_property
    def anchor(self) -> Cell:
        home, (x, y) = bounds(self.home), self.piece.anchor
        [cell] = moved(frozenset({(home.left + x, home.bottom + y)}), self.pose)
        return cell

    @cached_property
    def is_home(self) -> bool:
        return self.pose == IDENTITY

    def after(self, move: Isometry) -> "Tile":
        return replace(self, pose=move @ self.pose)

    def sent_home(self) -> "Tile":
        return replace(self, pose=IDENTITY)

    def slide_to(self, left: int, bottom: int) -> Isometry:
        box = bounds(self.cells)
        return translation((left - box.left, bottom - box.bottom))

    def twist(self, name: str) -> Isometry:
        """The turn or flip of that name which leaves the piece where it is, on the grid."""
        centre = bounds(self.cells).middle
        match name:
            case "turn-left" | "turn-right":
                return rotation(self._pivot, 90 if name == "turn-left" else -90)
            case "half-turn":
                return rotation(centre, 180)
            case "flip-sideways":
                return reflection(Line.vertical(centre.x))
            case _:
                return reflection(Line.horizontal(centre.y))

    def twisted(self, names: Iterable[str]) -> "Tile":
        return reduce(lambda tile, name: tile.after(tile.twist(name)), names, self)

    @property
    def _pivot(self) -> Point:
        """Only the corner or the middle of a square takes the grid to itself in a quarter turn."""
        box = bounds(self.cells)
        return box.middle if (box.width - box.height) % 2 == 0 else middle(self.anchor)


# Where the pieces wait: on shelves beside and below the board, in the board's own plane.
#
# They lie there at full size, so even the move out of the tray is an isometry with a true matrix.

#: A piece and which of its copies; the copies of a pile share one slot.
Slot: TypeAlias = tuple[Piece, int]

PILE = 3  # this many equal pieces, or more, lie in one pile
SCREEN_SHAPE = 1.6  # the width over the height of the room that a board has
GAP = 1


@lru_cache(maxsize=64)
def homes(hand: Hand, board: Bounds) -> tuple[Cells, ...]:
    """The squares of each piece in the tray whose layout lets the picture be largest."""
    slots = list(_slots(hand))
    in_order = sorted(dict.fromkeys(slots), key=_tidiness)
    narrowest = max(board.right, 5, *(bounds(piece.cells).width for piece in hand))
    widths = range(narrowest, board.right + 24)
    layouts = (_shelve(in_order, board, right) for right in widths)
    best = min(layouts, key=lambda layout: _room_needed(layout, board))
    return tuple(best[slot] for slot in slots)


def shelved(hand: Hand, left: int, right: int) -> tuple[Cells, ...]:
    """The squares of each piece, on shelves between two lines below the board."""
    slots = list(_slots(hand))
    layout = _fill_below(sorted(dict.fromkeys(slots), key=_tidiness), left, right)
    return tuple(layout[slot] for slot in slots)


def _slots(hand: Hand) -> Iterator[Slot]:
    copies, seen = Counter(hand), Counter[Piece]()
    for piece in hand:
        yield piece, 0 if copies[piece] >= PILE else seen[piece]
        seen[piece] += 1


def _tidiness(slot: Slot) -> tuple[int, int, int]:
    box = bounds(slot[0].cells)
    return box.height, slot[0].area, box.width


def _room_needed(layout: dict[Slot, Cells], board: Bounds) -> tuple[float, int]:
    corners = [(0, 0), (board.right - 1, board.top - 1)]
    box = bounds([*corners, *(cell for cells in layout.values() for cell in cells)])
    return max(box.width + 2, (box.height + 2) * SCREEN_SHAPE), box.width * box.height


def _shelve(slots: Sequence[Slot], board: Bounds, right: int) -> dict[Slot, Cells]:
    """Small pieces go beside the board while there is room, and the others below it."""
    beside = _fill(slots, Bounds(board.right + 2 * GAP, 0, right, board.top + GAP))
    rest = [slot for slot in slots if slot not in beside]
    return beside | _fill_below(rest, 0, right)


def _fill_below(slots: Sequence[Slot], left: int, right: int) -> dict[Slot, Cells]:
    return _fill(slots, Bounds(left, -(LONGEST_PIECE + GAP) * len(slots) - GAP, right, -GAP))


def _fill(slots: Sequence[Slot], room: Bounds) -> dict[Slot, Cells]:
    """Hang pieces in rows from the top left of a room, leaving out those that do not fit."""
    layout = {}
    x, top, bottom = room.left, room.top, room.top
    for slot in slots:
        box = bounds(slot[0].cells)
        if box.width > room.width:
            continue
        if x + box.width > room.right:
            x, top = room.left, bottom - GAP
        if top - box.height >= room.bottom:
            layout[slot] = shifted(slot[0].cells, x, top - box.height)
            x, bottom = x + box.width + GAP, min(bottom, top - box.height)
    return layout
