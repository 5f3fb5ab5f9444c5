"""The rules of the board. The text of a move never depends on how the tray is laid out.

put L5 3 0      slide L5 so that its leftmost side is on x = 3 and its lowest on y = 0
turn-left L5    also turn-right, half-turn, flip-sideways and flip-upside-down
remove L5       back to the tray
slider 6        close the board after column 6
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import product

from mathgames.drawing import svg
from mathgames.geometry import Isometry
from mathgames.geometry.cells import Cell, Cells, bounds, cornered, rectangle, shifted
from mathgames.katamini import scene
from mathgames.katamini.layout import Tray, narrow
from mathgames.katamini.pieces import ROWS, area, names
from mathgames.katamini.puzzle import PENTAS, Puzzle
from mathgames.katamini.tiling import Placement, Tiling
from mathgames.katamini.tray import TWISTS, Tile
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, one_of, quote
from mathgames.play.history import History, is_whole


@dataclass(frozen=True)
class PieceMove:
    """The last move, as geometry."""

    before: Tile
    move: Isometry

    @property
    def tile(self) -> str:
        return self.before.name


@dataclass(frozen=True)
class Misfit:
    """Why a piece cannot lie somewhere, and the squares at fault."""

    reason: Phrase
    cells: Cells


@dataclass(frozen=True)
class Position:
    puzzle: Puzzle
    board: Cells  # the region; in a duel, all that the two players share
    tray: Tray
    tiles: tuple[Tile, ...]
    #: A piece that was turned where it does not fit hovers there, until any other one moves.
    loose: str | None = None
    last: PieceMove | None = field(default=None, compare=False)

    @classmethod
    def start(cls, puzzle: Puzzle) -> "Position":
        return cls.arrange(puzzle, puzzle.region, puzzle.tray)

    @classmethod
    def arrange(cls, puzzle: Puzzle, board: Cells, tray: Tray) -> "Position":
        tiles = map(Tile, names(puzzle.pieces), puzzle.pieces, tray.places)
        return cls(puzzle, board, tray, tuple(tiles))

    @property
    def position(self) -> "Position":
        """The board alone is the simplest of the games that have one."""
        return self

    @cached_property
    def narrowed(self) -> "Position":
        """As a phone shows it: the same moves, made from the homes of its own tray."""
        if self.board != self.puzzle.region:  # a duel's trays are below the board already
            return self
        tray = narrow(self.puzzle.pieces, bounds(self.board))
        tiles = tuple(map(Tile.rehoused, self.tiles, tray.places))
        position = replace(self, tray=tray, tiles=tiles)
        if not self.last:
            return position
        after = position.named[self.last.tile]
        before = self.last.before.rehoused(after.place)
        return replace(position, last=PieceMove(before, after.pose @ before.pose.inverse()))

    def restarted(self) -> "Position":
        return Position.arrange(self.puzzle, self.board, self.tray)

    @cached_property
    def named(self) -> dict[str, Tile]:
        return {tile.name: tile for tile in self.tiles}

    @cached_property
    def laid(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if not tile.is_home and tile.name != self.loose)

    @property
    def waiting(self) -> list[Tile]:
        return [tile for tile in self.tiles if tile.is_home or tile.name == self.loose]

    @cached_property
    def covering(self) -> dict[Cell, Tile]:
        return {cell: tile for tile in self.laid for cell in tile.cells}

    @cached_property
    def empty(self) -> Cells:
        return self.puzzle.region.difference(self.covering)

    @property
    def solved(self) -> bool:
        return not self.empty

    @property
    def tiling(self) -> Tiling:
        return Tiling(tuple(Placement(tile.piece, tile.cells) for tile in self.laid))

    @property
    def notches(self) -> range:
        """The Pentas that the hand has enough squares for."""
        return PENTAS[: max(0, area(self.puzzle.pieces) // ROWS - PENTAS[0] + 1)]

    def room_for(self, tile: Tile) -> Cells:
        return self.empty | tile.cells if self.covering.get(tile.anchor) is tile else self.empty

    def hovers(self, tile: Tile) -> bool:
        """Whether a piece is loose above the board, rather than above the tray."""
        (x, y), board = bounds(tile.cells).middle, bounds(self.board)
        return tile.name == self.loose and 0 <= x <= board.right and 0 <= y <= board.top

    def slides(self, tile: Tile) -> tuple[Cell, ...]:
        """Each (dx, dy) that lays the piece on the board as it is turned now."""
        return _slides(tile.cells, self.room_for(tile))

    def misfit(self, tile: Tile, cells: Cells) -> Misfit | None:
        """What stops a piece from lying on these squares, if anything."""
        wrong = cells - self.room_for(tile)
        if not wrong:
            return None
        if others := sorted(self.covering[cell].piece for cell in wrong if cell in self.covering):
            reason = Phrase("penta.overlaps", piece=tile.piece.code, other=others[0].code)
        else:
            plank = rectangle(PENTAS[-1], ROWS) if self.puzzle.columns else self.board
            key = "penta.past_slider" if wrong <= plank else "penta.sticks_out"
            reason = Phrase(key, piece=tile.piece.code)
        return Misfit(reason, wrong)

    def play(self, move: str) -> "Position":
        match move.split():
            case ["slider", columns] if is_whole(columns):
                return self._slide_slider(int(columns))
            case ["remove", name]:
                return self._with(self._tile(name).sent_home())
            case [twist, name] if twist in TWISTS:
                tile = self._tile(name)
                return self._moved(tile, tile.twist(twist))
            case ["put", name, x, y] if is_whole(x) and is_whole(y):
                return self._put(self._tile(name), int(x), int(y))
        raise UnreadableError(Phrase("error.penta_move", value=quote(move)))

    def _tile(self, name: str) -> Tile:
        return self.named[one_of("piece", name, self.named)]

    def _put(self, tile: Tile, left: int, bottom: int) -> "Position":
        slide = tile.slide_to(left, bottom)
        if misfit := self.misfit(tile, tile.after(slide).cells):
            raise IllegalError(misfit.reason)
        return self._moved(tile, slide, is_put=True)

    def _moved(self, tile: Tile, move: Isometry, is_put: bool = False) -> "Position":
        after = replace(tile.after(move), was_put=tile.was_put or is_put)
        loose = tile.name if not after.is_home and self.misfit(tile, after.cells) else None
        return replace(self._with(after), loose=loose, last=PieceMove(tile, move))

    def _with(self, changed: Tile) -> "Position":
        named = self._settled() | {changed.name: changed}
        return Position(self.puzzle, self.board, self.tray, tuple(named.values()))

    def _settled(self) -> dict[str, Tile]:
        return self.named | ({self.loose: self.named[self.loose].sent_home()} if self.loose else {})

    def _slide_slider(self, columns: int) -> "Position":
        if not self.puzzle.columns:
            raise IllegalError(Phrase("error.no_slider"))
        puzzle = Puzzle.penta(columns, self.puzzle.pieces)
        puzzle.require_playable()
        for tile in self.laid:
            if not tile.cells <= puzzle.region:
                raise IllegalError(Phrase("penta.slider_blocked", piece=tile.piece.code))
        tiles = map(Tile.rehoused, self._settled().values(), puzzle.tray.places)
        return Position(puzzle, puzzle.region, puzzle.tray, tuple(tiles))

    def _repr_svg_(self) -> str:
        puzzle = self.puzzle
        return svg.document(scene.still(puzzle.region, puzzle.columns, self.tray, self.tiles))


# The moves that bring pieces to given squares.


def twists_towards(tile: Tile, cells: Cells) -> tuple[str, ...]:
    """The fewest turns and flips that give a piece the look of these squares."""
    recipes = (recipe for length in range(3) for recipe in product(TWISTS, repeat=length))
    return next(one for one in recipes if cornered(tile.twisted(one).cells) == cornered(cells))


def moves_towards(tile: Tile, cells: Cells) -> list[str]:
    box = bounds(cells)
    twists = (f"{twist} {tile.name}" for twist in twists_towards(tile, cells))
    return [*twists, f"put {tile.name} {box.left} {box.bottom}"]


def moves_to_lay(position: Position, tiling: Tiling) -> Iterator[str]:
    """Each piece comes from the tray; or an InputError, if it is not there or does not fit."""
    for piece, cells in ((one.piece, frozenset(one.cells)) for one in tiling.placements):
        tile = next((tile for tile in position.waiting if tile.piece == piece), None)
        if not tile or cornered(cells) not in piece.shapes:
            raise IllegalError(Phrase("penta.not_in_tray", piece=piece.code))
        for move in moves_towards(tile, cells):
            position = position.play(move)
            yield move


def moves_to_resize(position: Position, columns: int) -> list[str]:
    """The pieces in the slider's way go back to the tray first."""
    in_the_way = (tile for tile in position.laid if bounds(tile.cells).right > columns)
    return [*(f"remove {tile.name}" for tile in in_the_way), f"slider {columns}"]


def arranged(history: History[Position], tiling: Tiling) -> History[Position]:
    """Lay as much of a tiling as the tray and the board allow."""
    for placement in tiling.placements:
        position = history.state
        tile = next((t for t in position.tiles if t.is_home and t.piece == placement.piece), None)
        if tile and placement.cells <= position.empty:
            for move in moves_towards(tile, placement.cells):
                history = history.play(move)
    return history


@lru_cache(maxsize=256)
def _slides(cells: Cells, room: Cells) -> tuple[Cell, ...]:
    """Those that take each of the cells into the room, in order."""
    return tuple(sorted(frozenset.intersection(*(shifted(room, -x, -y) for x, y in cells))))
