"""The pieces in play, and how each has moved since it was taken from the tray."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from mathgames.geometry import Isometry, Line, Point, reflection, rotation, translation
from mathgames.geometry.cells import Cell, Cells, bounds, middle, moved, shifted
from mathgames.geometry.moves import IDENTITY
from mathgames.katamini.layout import Place, Slot, slots
from mathgames.katamini.pieces import Hand, Piece

TWISTS = ("turn-left", "turn-right", "half-turn", "flip-sideways", "flip-upside-down")


@dataclass(frozen=True)
class Tile:
    name: str
    piece: Piece
    place: Place  # in the tray
    pose: Isometry = IDENTITY  # the product of its moves since it left home
    was_put: bool = False  # on the board, since then

    @property
    def home(self) -> Cells:
        return self.place.home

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
        return replace(self, pose=IDENTITY, was_put=False)

    def rehoused(self, place: Place) -> "Tile":
        """With another place in the tray. A piece that was put on the board stays where it is."""
        old, new = bounds(self.home), bounds(place.home)
        back = translation((old.left - new.left, old.bottom - new.bottom))
        if self.is_home:
            return replace(self, place=place)
        pose = self.pose @ back
        return replace(self, place=place, pose=pose if self.was_put else back.inverse() @ pose)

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


GAP = 1


def shelved(hand: Hand, left: int, right: int) -> tuple[Cells, ...]:
    """The squares of each piece at full size, hung in rows between two lines below the x axis."""
    layout = {}
    x, top, bottom = left, -GAP, -GAP
    for slot in sorted(dict.fromkeys(slots(hand)), key=_tidiness):
        box = bounds(slot[0].cells)
        if x > left and x + box.width > right:
            x, top = left, bottom - GAP
        layout[slot] = shifted(slot[0].cells, x, top - box.height)
        x, bottom = x + box.width + GAP, min(bottom, top - box.height)
    return tuple(layout[slot] for slot in slots(hand))


def _tidiness(slot: Slot) -> tuple[int, int, int]:
    box = bounds(slot[0].cells)
    return box.height, slot[0].area, box.width
