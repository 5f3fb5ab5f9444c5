"""Where the tray lies, and where each piece waits in it.

The tray shows miniatures, so that the board can be large. A piece that is taken first grows to its
full size, on the squares over its miniature. These are its home, from which every move is an
isometry with a true matrix. A phone has another tray, and so other homes.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple, TypeAlias

from mathgames.drawing.path import Spot, spot
from mathgames.drawing.scene import Extent, Shrunk
from mathgames.geometry.cells import Bounds, Cells, bounds, shifted
from mathgames.katamini.pieces import ROWS, Hand, Piece, area

#: A piece and which of its copies; the copies of a pile share one slot.
Slot: TypeAlias = tuple[Piece, int]

PILE = 3  # this many equal pieces, or more, lie in one pile
SCALES = tuple(percent / 100 for percent in range(80, 9, -2))
LEAST_SCALE = 0.4  # where the view is free to grow instead
#: On a phone. With the tray beside the board, the panel is in view too.
LEAST_BELOW, LEAST_BESIDE = 0.38, 0.32
GAP = 0.25
LAST_NOTCH = 12
#: Around the board, for the graduations and the slider.
MARGIN, HEADROOM = 0.9, 1.1
#: What a laptop and a tablet both show with squares of 44 pixels, and of 32.
SMALL_VIEW, LARGE_VIEW = complex(13.6, 7), complex(18.6, 10.3)
#: What a phone shows across with squares of 44 pixels, and of 32; and its width by its height.
NARROW_WIDTHS, NARROW_ASPECT = (8.8, 12.18), 0.86


class Place(NamedTuple):
    home: Cells
    shrunk: Shrunk  # takes the home to the miniature


@dataclass(frozen=True)
class Tray:
    room: Extent
    places: tuple[Place, ...]  # one for each piece of the hand
    sides: tuple[float, float]  # of the view, left and right


def slots(hand: Hand) -> Iterator[Slot]:
    copies, seen = Counter(hand), Counter[Piece]()
    for piece in hand:
        yield piece, 0 if copies[piece] >= PILE else seen[piece]
        seen[piece] += 1


@lru_cache(maxsize=64)
def beside(hand: Hand, board: Bounds) -> Tray:
    """To the right of the board or below it, whichever lets the pieces be larger."""
    rooms = (
        (room, scale)
        for growth in count()
        for scale in SCALES
        if scale >= LEAST_SCALE
        for room in _rooms(board, 1.1**growth)
    )
    room, scale = next(one for one in rooms if _shelves(hand, *one))
    last_notch = min(area(hand) // ROWS, LAST_NOTCH)  # the slider must stay in the picture
    least = max(room.left + 3, board.right + MARGIN, last_notch + 0.6)
    while room.right - 0.5 >= least and _shelves(hand, _narrower(room), scale):
        room = _narrower(room)
    return within(hand, room)


@lru_cache(maxsize=64)
def narrow(hand: Hand, board: Bounds) -> Tray:
    """For a phone: to the right of the board if the pieces fit there, or else just below it."""
    left, right = sides = narrow_sides(board)
    boxes = [bounds(piece.cells) for piece in hand]
    room = Extent(board.right + MARGIN, 0.15, right - 0.1, max(board.top, ROWS) + HEADROOM - 0.1)
    has_homes = all(board.right + box.width <= right for box in boxes)
    if not (has_homes and _shelves(hand, room, LEAST_BESIDE)):
        depth = max(3, *(box.height for box in boxes))
        rooms = (Extent(left + 0.1, -depth - more / 4, right - 0.1, -MARGIN) for more in count())
        room = next(one for one in rooms if _shelves(hand, one, LEAST_BELOW))
    return replace(within(hand, room), sides=sides)


def narrow_sides(board: Bounds) -> tuple[float, float]:
    """The widest boards give up their margins, the graduations' first."""
    least, most = NARROW_WIDTHS
    height = board.top + HEADROOM + 4.1  # with a tray below
    width = min(max(least, board.right + 1.7, height * NARROW_ASPECT), most)
    width = max(width, board.right + 0.18)
    left = min(max(width - board.right - MARGIN, 0.09), 0.8)
    return -left, round(width - left, 2)


@lru_cache(maxsize=64)
def within(hand: Hand, room: Extent) -> Tray:
    """Pieces as large as a room allows, in evenly spread rows."""
    scale, shelves = next((one, found) for one in SCALES if (found := _shelves(hand, room, one)))
    heights = [_size(hand, shelf[0], scale).imag for shelf in shelves]
    places = {}
    for shelf, y in zip(shelves, _spread(heights, room.height), strict=True):
        widths = [_size(hand, slot, scale).real for slot in shelf]
        for slot, x in zip(shelf, _spread(widths, room.width), strict=True):
            at = complex(room.left + x - _label_room(hand, slot) / 2, room.top - y)
            home = _home(slot[0], at, room)
            places[slot] = Place(home, Shrunk(at - spot(bounds(home).middle) * scale, scale))
    return Tray(room, tuple(places[slot] for slot in slots(hand)), (-MARGIN, room.right + 0.1))


def _narrower(room: Extent) -> Extent:
    return room._replace(right=room.right - 0.5)


def _rooms(board: Bounds, growth: float) -> tuple[Extent, Extent]:
    top = max(board.top, ROWS) + HEADROOM
    view = SMALL_VIEW if board.right <= 6 and board.top <= ROWS else LARGE_VIEW
    needed = max(1, (board.right + 2 * MARGIN) / view.real, (top + MARGIN) / view.imag)
    view *= growth * needed
    right = view.real - MARGIN - 0.1
    return (
        Extent(board.right + MARGIN, 0.15, right, top - 0.1),
        Extent(0, board.top + HEADROOM - view.imag + 0.1, right, -MARGIN),
    )


def _label_room(hand: Hand, slot: Slot) -> float:
    return 0.8 * (hand.count(slot[0]) >= PILE)


def _size(hand: Hand, slot: Slot, scale: float) -> Spot:
    box = bounds(slot[0].cells)
    return complex(box.width * scale + _label_room(hand, slot), box.height * scale)


def _shelves(hand: Hand, room: Extent, scale: float) -> list[list[Slot]]:
    """The tallest first, each on the first shelf that has room; or none, if they do not fit."""
    sizes = {slot: _size(hand, slot, scale) + GAP * (1 + 1j) for slot in slots(hand)}
    shelves: list[list[Slot]] = []
    for slot in sorted(sizes, key=lambda slot: (-sizes[slot].imag, -sizes[slot].real)):
        spare = room.width - GAP - sizes[slot].real
        if spare < 0:
            return []
        shelf = next((one for one in shelves if sum(map(sizes.__getitem__, one)).real <= spare), [])
        if not shelf:
            shelves.append(shelf)
        shelf.append(slot)
    return shelves if sum(sizes[shelf[0]].imag for shelf in shelves) <= room.height - GAP else []


def _spread(lengths: Sequence[float], whole: float) -> Iterator[float]:
    """The middle of each length, with equal gaps around them."""
    gap = (whole - sum(lengths)) / (len(lengths) + 1)
    for before, length in enumerate(lengths):
        yield sum(lengths[:before]) + gap * (before + 1) + length / 2


def _home(piece: Piece, at: Spot, room: Extent) -> Cells:
    """Near a spot of the tray, off the board, and with room to turn where there is any."""
    box = bounds(piece.cells)
    reach = max(box.width, box.height) / 2
    x = min(at.real, room.right - reach - 0.3)
    y = max(min(at.imag, room.top - reach - 0.3), room.bottom + reach - 0.2)
    left, bottom = round(x - box.width / 2), round(y - box.height / 2)
    if room.top < 0:
        bottom = min(bottom, -box.height)
    left = min(max(left, round(room.left)), math.floor(room.right + 0.11) - box.width)
    return shifted(piece.cells, max(left, 0), bottom)
