"""The 8 symmetries of the square, and the table of what any two of them make."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, TypeAlias

from mathgames.drawing import guides, menu, palette
from mathgames.drawing.marks import Label, Mark, Picture, Shape, placed
from mathgames.drawing.path import Path, Spot, box, polyline, spot
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.geometry import Isometry, Point
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.geometry.moves import IDENTITY, about, composed
from mathgames.koi import art as koi_art
from mathgames.lab import controls
from mathgames.lab.activity import Context
from mathgames.lab.chain import entries
from mathgames.lab.figure import CARP, LabFigure
from mathgames.lab.figure_art import TRAVEL
from mathgames.lab.tool import Tool
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.paper import SQUARED
from mathgames.play.screen import Note, View

TableCell: TypeAlias = tuple[int, int]  # the first move's row, and the second move's column

_KEYS = ("still", "left", "half", "right", "vertical", "falling", "horizontal", "rising")
NAMES = tuple(Phrase(f"lab.square.name.{key}") for key in _KEYS)
CELLS = tuple((first, second) for first in range(len(NAMES)) for second in range(len(NAMES)))
_RANKS = {str(rank): rank for rank in range(len(NAMES))}

_SIDE = 1.6  # of a cell
_CORNER = 9.35 + 13.65j  # the middle of the cell where the headings meet
_BEFORE, _AFTER = Point(4.2, 10.8), Point(4.2, 3.5)
_HALF_SIDE = 2.2
_TURN_TINT, _FLIP_TINT = "#d9efff", "#ffe9c7"
_DEEPER = {_TURN_TINT: palette.LIGHT_BLUE, _FLIP_TINT: "#fdc878"}
_CORNERS = {
    "A": (Point(-1, 1), palette.RED),
    "B": (Point(1, 1), palette.YELLOW),
    "C": (Point(1, -1), palette.GREEN),
    "D": (Point(-1, -1), palette.BLUE),
}


def result(first: int, second: int) -> int:
    return SQUARE_SYMMETRIES.index(SQUARE_SYMMETRIES[second] @ SQUARE_SYMMETRIES[first])


@dataclass(frozen=True)
class SquareTable:
    picked: tuple[int, ...] = ()  # one symmetry, or two in the order that they are made
    filled: frozenset[TableCell] = frozenset()
    tools: ClassVar[tuple[Tool, ...]] = ()

    @property
    def move(self) -> Isometry:
        return composed(self.steps)

    @property
    def steps(self) -> tuple[Isometry, ...]:
        return tuple(SQUARE_SYMMETRIES[one] for one in self.picked)

    def play(self, words: Sequence[str], subject: LabFigure) -> "SquareTable":
        match words:
            case ["reveal"]:
                return replace(self, filled=frozenset(CELLS))
            case ["swap"]:
                return self._tried(*self.picked[::-1])
            case ["cell", first, second]:
                return self._tried(_RANKS[first], _RANKS[second])
        return replace(self, picked=(_RANKS[words[1]],))

    def _tried(self, first: int, second: int) -> "SquareTable":
        return SquareTable((first, second), self.filled | {(first, second)})

    def view(self, context: Context) -> View:
        results = {cell: result(*cell) for cell in self.filled}
        is_new = context.last in ("row", "column", "cell", "swap", "watch")
        scene = Scene(
            Phrase("lab.square.scene"),
            menu.EXTENT,
            _ground(results, self.picked),
            _targets(results, self.picked),
            _motion(self.steps, is_new=is_new),
        )
        return View(
            scene,
            self._note(context),
            (
                controls.action("watch", "w", enabled=bool(self.picked)),
                controls.action("swap", "s", enabled=len(self.picked) == 2),
                controls.action("reveal", enabled=len(self.filled) < len(CELLS)),
            ),
            Phrase("lab.square.help"),
            entries(self.steps, replace(context, subject=LabFigure.named(CARP), ruling=SQUARED)),
        )

    def _note(self, context: Context) -> Note:
        if context.last == "reveal":
            return Note(Phrase("lab.square.full"))
        if not self.picked:
            return Note(Phrase("lab.square.start"))
        if len(self.picked) == 1:
            return Note(Phrase("lab.square.single", move=NAMES[self.picked[0]]))
        first, second = self.picked
        made = result(first, second)
        told = Phrase("lab.square.two", first=NAMES[first], second=NAMES[second], move=NAMES[made])
        if first == second or (second, first) not in self.filled:
            return Note(told)
        order = "same" if result(second, first) == made else "differs"
        return Note(Joined((told, Phrase(f"lab.square.{order}"))))


def _middle(row: int, column: int) -> Spot:
    """The headings are row and column −1."""
    return _CORNER + complex(column + 1, -row - 1) * _SIDE


def _plate(row: int, column: int) -> Path:
    return box(_middle(row, column), _SIDE - 0.1, _SIDE - 0.1, 0.2)


def _sign(symmetry: int, row: int, column: int, *, heading: bool = False) -> Iterator[Mark]:
    """A turn is its angle, and a reflection a square with its axis."""
    axis, at = SQUARE_SYMMETRIES[symmetry].axis, _middle(row, column)
    tint = _FLIP_TINT if axis else _TURN_TINT
    edge, width = (palette.INK, 0.09) if heading else ("#b9ad92", 0.04)
    yield Shape(_plate(row, column), _DEEPER[tint] if heading else tint, edge, width)
    if axis:
        way = spot(axis.direction) * (0.46 if axis.direction.x * axis.direction.y else 0.56)
        yield Shape(box(at, 0.7, 0.7), palette.WHITE, palette.SOFT_INK, 0.05)
        yield Shape(polyline(at - way, at + way), stroke=palette.GUIDE, width=0.12)
    else:
        yield Label(f"{90 * symmetry}°", at, 0.5, bold=True)


def _ground(results: Mapping[TableCell, int], picked: Sequence[int]) -> Picture:
    marks: list[Mark] = [
        Label(Phrase("lab.square.rows"), _CORNER - 0.32j, 0.42, bold=True, room=_SIDE),
        Label(Phrase("lab.square.columns"), _CORNER + 0.32j, 0.42, bold=True, room=_SIDE),
        *_square(IDENTITY, _BEFORE),
        Shape(box(spot(_AFTER), 2 * _HALF_SIDE, 2 * _HALF_SIDE), palette.HOLLOW),
    ]
    for at, key in ((_BEFORE, "before"), (_AFTER, "after")):
        marks.append(Label(Phrase(f"lab.square.{key}"), spot(at) + 3.15j, 0.55, bold=True))
    for one in range(len(NAMES)):
        marks += (*_sign(one, one, -1, heading=True), *_sign(one, -1, one, heading=True))
    for cell in CELLS:
        blank = [Shape(_plate(*cell), palette.WHITE, "#d8cfb9", 0.04)]
        marks += _sign(results[cell], *cell) if cell in results else blank
    lit = [(picked[0], -1)] if picked else []
    lit += [(-1, picked[1]), (picked[0], picked[1])] if len(picked) == 2 else []
    return *marks, *(Shape(_plate(*cell), stroke=palette.GUIDE, width=0.15) for cell in lit)


def _targets(results: Mapping[TableCell, int], picked: Sequence[int]) -> tuple[Target, ...]:
    found = []
    for one, name in enumerate(NAMES):
        found.append(Target(f"row.{one}", name, _plate(one, -1), "table", reach=0.05))
        found.append(Target(f"column.{one}", name, _plate(-1, one), "table", reach=0.05))
    for cell in CELLS:
        made: Text = NAMES[results[cell]] if cell in results else "?"
        name = Phrase("lab.square.cell", first=NAMES[cell[0]], second=NAMES[cell[1]], move=made)
        target = Target("cell.{}.{}".format(*cell), name, _plate(*cell), "table", reach=0.05)
        found.append(replace(target, chosen=cell == tuple(picked)))
    return tuple(found)


def _motion(moves: Sequence[Isometry], *, is_new: bool) -> tuple[Sprite, ...]:
    """The lower square makes each move in turn, and then shows what the single move is about."""
    sprites, done = [], IDENTITY
    for rank, move in enumerate(moves):
        done, delay = move @ done, rank * (TRAVEL + 0.4)
        picture = _square(done, _AFTER)
        sprites.append(
            Sprite(picture, about(_AFTER, move), delay, TRAVEL, rank > 0, fades_after=0.3)
        )
    guide = guides.guide(about(_AFTER, done), _AFTER, 2.15 * _HALF_SIDE, 0.2)
    resting = Sprite((*_square(done, _AFTER), *guide), duration=0)
    if not (is_new and sprites):
        return (resting,)
    return *sprites, replace(resting, delay=sprites[-1].delay + TRAVEL, waits_unseen=True)


def _square(move: Isometry, at: Point) -> Picture:
    marks: list[Mark] = [
        Shape(box(0, 2, 2), koi_art.WATER, koi_art.DEEP_WATER, 0.04),
        *placed(koi_art.posed(koi_art.CARP, move), 0, 0.95),
    ]
    for letter, (corner, colour) in _CORNERS.items():
        place = spot(move(corner)) * 0.97
        marks.append(Shape(box(place, 0.42, 0.42, 0.21), colour, palette.darker(colour), 0.025))
        marks.append(Label(letter, place, 0.27, bold=True))
    return placed(tuple(marks), spot(at), _HALF_SIDE)
