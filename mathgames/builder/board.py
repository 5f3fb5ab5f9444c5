"""The paper on which a teacher draws. It has tools for each sort of key, and knows no kind."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from mathgames.builder.drawings import (
    Arrow,
    Axis,
    Centre,
    Corners,
    DrawnValue,
    OwnFigure,
    Squares,
    colour_of,
)
from mathgames.builder.form import key_label
from mathgames.drawing import icons, palette
from mathgames.drawing.followers import Follower, Frame, Live, carried
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Path, box, circle, polygon, polyline, spot
from mathgames.drawing.scene import Drag, Extent, Lattice, Scene, Target
from mathgames.exercises.keys import FIGURE_KEY, Key
from mathgames.exercises.question import Keys, Question
from mathgames.exercises.step import is_drawn
from mathgames.geometry import Point
from mathgames.geometry.cells import Bounds
from mathgames.geometry.point import NORTH, ORIGIN
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import InputError
from mathgames.notation import write_point
from mathgames.notation.objects import point_of
from mathgames.plane.moves import MOVE_READERS, stated_moves
from mathgames.plane.paper import HALF, SQUARED, TRIANGULAR, WHOLE, Paper, from_steps
from mathgames.plane.pencil import GOAL, Pencil
from mathgames.plane.pins import node_id, node_targets
from mathgames.plane.subject import TO_MIDDLE
from mathgames.plane.tools import TOOLS
from mathgames.play.screen import Button, Drop, Gesture, Note, Press, Tap, View

_BY_SORT: Mapping[str, tuple[type[DrawnValue], ...]] = {
    "figure": (Corners, Squares),
    "squares": (Squares,),
    "line": (Axis,),
    "point": (Centre,),
    "vector": (Arrow,),
    "diagram": (OwnFigure,),
}
#: It places the squares of the figure, and has no tool of its own.
AT = "at"
#: Other keys, on which the picture depends.
_BEARING = ("paper", "angle", "ratio", "move", "find")
ERASE = "erase"
_PICTURE = FIGURE_KEY._replace(name="picture")
_USUAL = Bounds(-7, -5, 7, 5)


def _icon(path: Path, fill: str | None = None) -> Picture:
    return (Shape(path, fill, "currentColor", 0.16),)


_DOT = _icon(circle(0, 0.2), "currentColor")
_TRIANGLE = _icon(polygon(-0.8 - 0.7j, 0.8 - 0.7j, -0.3 + 0.8j))
_PARTS = {
    "point": _DOT,
    "segment": _icon(polyline(-0.7, 0.7) + circle(-0.7, 0.12) + circle(0.7, 0.12)),
    "ray": _icon(polyline(-0.7, 1) + circle(-0.7, 0.12)),
    "line": _icon(polyline(-1, 1)),
    "circle": _icon(circle(0, 0.75)),
    "polygon": _TRIANGLE,
}
_ICONS: Mapping[type[DrawnValue], Picture] = {
    Corners: _TRIANGLE,
    Squares: _icon(
        box(-0.4 - 0.4j, 0.8, 0.8) + box(0.4 - 0.4j, 0.8, 0.8) + box(-0.4 + 0.4j, 0.8, 0.8)
    ),
    Axis: icons.FLIP_SIDEWAYS,
    Centre: icons.HALF_TURN,
    Arrow: TOOLS["vector"][1],
    OwnFigure: _icon(circle(0.35 + 0.3j, 0.55) + polygon(-0.9 - 0.8j, 0.6 - 0.8j, -0.9 + 0.5j)),
}


class BoardTool(NamedTuple):
    key: str
    draws: type[DrawnValue]

    @property
    def word(self) -> str:
        return self.draws.__name__.lower()

    @property
    def id(self) -> str:
        return f"{self.key}:{self.word}"


def tools_for(declared: Sequence[Key]) -> tuple[BoardTool, ...]:
    """Of a sort's keys the first is drawn; and so is a second figure, by its corners."""
    tools: list[BoardTool] = []
    for key in filter(_takes_coordinates, declared):
        taken = {tool.draws for tool in tools} - {Corners}
        tools += (
            BoardTool(key.name, one) for one in _BY_SORT.get(key.sort, ()) if one not in taken
        )
    return tuple(tools)


def drawn_keys(kind: type[Question] | None, keys: Keys) -> tuple[Key, ...]:
    """Those of a step's board, if it has one. A step in the teacher's words may have a figure."""
    if kind and not kind.is_worded():
        return kind.KEYS if tools_for(kind.KEYS) and not is_drawn(kind, keys) else ()
    with suppress(InputError):  # it has a picture of another sort
        if "game" not in keys and ("picture" not in keys or _PICTURE.read(keys["picture"])):
            return (_PICTURE,)
    return ()


def _takes_coordinates(key: Key) -> bool:
    """A key with no reader of its own is stated in the terms of its kind, such as tiles."""
    return key.name != AT and not key.many and key.read is not Key(key.name, key.sort).read


def unfolded(keys: Keys, declared: Sequence[Key]) -> dict[str, Any]:
    """With one plain `move` stated by the keys that can be dragged."""
    move = str(keys.get("move"))
    plain = re.fullmatch(r"(axis|centre|vector) ([-+\d xy=/.,;()]+)", move)
    turn = re.fullmatch(r"rotation (-?\d+) (\([-\d /.,;]+\))", move)
    parts = (
        {plain[1]: plain[2]}
        if plain
        else {"angle": int(turn[1]), "centre": turn[2]}
        if turn
        else {}
    )
    if not parts or parts.keys() & keys.keys() or parts.keys() - {key.name for key in declared}:
        return dict(keys)
    return {key: value for key, value in keys.items() if key != "move"} | parts


@dataclass(frozen=True)
class PaperBoard:
    """`commit` takes the keys that a gesture changes, and gives those that the step then has."""

    kind: str
    declared: tuple[Key, ...]
    tool: BoardTool
    commit: Callable[[Keys], Keys] = field(compare=False)
    values: Keys = field(default_factory=dict)  # those that it shows
    drawings: Mapping[str, DrawnValue] = field(default_factory=dict)
    paper: Paper = field(default_factory=lambda: Paper(_USUAL))
    #: Where the keys' (0, 0) lies. With no `at`, that is the corner of the squares, which moves.
    origin: Point = ORIGIN
    focus: str | None = None
    #: What it showed, and could not show, when the step was opened. The form keeps that layout.
    is_needed: bool = True
    cited: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, kind: str, declared: tuple[Key, ...], keys: Keys, commit: Callable[[Keys], Keys]
    ) -> "PaperBoard":
        tools = tools_for(declared)
        board = cls(kind, declared, tools[0], commit).holding(keys)
        if board._landmarks and not board.paper.numbered:
            board = board._on(Paper.unnumbered(board._landmarks, WHOLE, board.paper.ruling))
        tool = next(filter(board._is_drawn, board._tools), board.tool)
        return replace(board, tool=tool, is_needed=bool(board.drawings), cited=board._undrawn)

    def holding(self, keys: Keys) -> "PaperBoard":
        """A value that has not changed keeps its handles where they are."""
        names, keys = {*self.key_names, *_BEARING}, unfolded(keys, self.declared)
        values = {key: value for key, value in keys.items() if key in names}
        if values == self.values and values:
            return self
        ruling = TRIANGULAR if values.get("paper") == TRIANGULAR else SQUARED
        is_numbered = ruling == SQUARED and any(
            x.name == AT or x.sort == "diagram" for x in self.declared
        )
        paper = replace(self.paper, ruling=ruling, numbered=is_numbered)
        is_settled = all(values.get(key) == self.values.get(key) for key in (AT, "paper"))
        kept = {x: one for x, one in self.drawings.items() if values.get(x) == self.values.get(x)}
        board = replace(self, values=values, paper=paper)._read(kept if is_settled else {})
        if not all(map(paper.holds, board._landmarks)):
            with suppress(InputError):
                board = board._on(Paper.around(board._landmarks))
        return board if board.tool in board._tools else replace(board, tool=board._tools[0])

    @property
    def key_names(self) -> list[str]:
        """Those that it writes."""
        return list(dict.fromkeys((*(tool.key for tool in self._all), *[AT] * self._has_at)))

    @property
    def _undrawn(self) -> tuple[str, ...]:
        """Those that it cannot show, such as an axis that cites two points."""
        keys = dict.fromkeys(tool.key for tool in self._all)
        return tuple(key for key in keys if key in self.values and key not in self.drawings)

    def react(self, gesture: Gesture) -> "PaperBoard":
        with suppress(InputError):  # such as a point dropped on another
            match gesture:
                case Press(button=button):
                    return self._pressed(button)
                case Tap(target=target):
                    board = replace(self, focus=target)
                    return board._put(self.tool.key, self._in_hand.tapped(self._places[target]))
                case Drop(target=target, at=at):
                    key, index = target.split("#")
                    point = self._lattice(self.drawings[key], int(index)).nearest(at)
                    return self._put(key, self.drawings[key].dragged(int(index), point))
        return self

    def view(self) -> View:
        ground, followers, handles = self.paper.ground, self._image(), list[Target]()
        for key, drawing in self.drawings.items():
            is_second = isinstance(drawing, Corners) and BoardTool(key, Squares) not in self._all
            pencil = Pencil(self.paper, GOAL if is_second else colour_of(drawing))
            lives = self._lives(key)
            ground += drawing.still(pencil)
            followers += drawing.followers(pencil, lives)
            grip = Shape(circle(0, 0.2 * self.paper.unit), palette.WHITE, pencil.colour, 0.1)
            followers += (mark for one in lives for mark in carried((grip,), Frame.at(one)))
            handles += self._handles(key, drawing)
        is_by_squares = self.tool.draws is Squares
        places = _square_targets(self.paper) if is_by_squares else node_targets(self.paper, ORIGIN)
        name, targets = Phrase("builder.board"), (*places, *handles)
        scene = Scene(name, self.paper.extent, ground, targets, followers=tuple(followers))
        hand = self._in_hand
        word = f"own-{hand.part}" if isinstance(hand, OwnFigure) else self.tool.word
        word = word if word in ("own-point", "own-polygon") else word.partition("-")[0]
        note = Note(Phrase(f"builder.how.{word}"))
        return View(scene, note, tuple(self._buttons()), "", focus=self.focus, settings=())

    def _lives(self, key: str) -> list[Live]:
        points = self.drawings[key].points
        return [Live(spot(at), f"{key}#{index}") for index, at in enumerate(points)]

    def _image(self) -> list[Follower]:
        """Of the one figure by the one move, which follows their handles."""
        values = self.values
        if self._undrawn or "move" in values or values.get("find") == "pre-image":
            return []
        with suppress(ValueError):  # there are more or fewer, or the angle is faulty
            given = {x: MOVE_READERS[x](values[x]) for x in ("angle", "ratio") if x in values}
            turn = spot(stated_moves({"centre": ORIGIN, **given})[0].east)
            moves = (one.move(self._lives(key), turn) for key, one in self.drawings.items())
            (move,), pencil = filter(None, moves), Pencil(self.paper, palette.GOOD)
            images = (one.image(pencil, self._lives(x), move) for x, one in self.drawings.items())
            (image,) = filter(None, images)
            return image
        return []

    # Reading and writing

    def _read(self, kept: Mapping[str, DrawnValue]) -> "PaperBoard":
        drawings: dict[str, DrawnValue] = {}
        for key, draws in (tool for tool in self._tools if tool.key in self.values):
            if key in kept:
                drawings[key] = kept[key]
            elif key not in drawings:
                with suppress(InputError, ValueError):  # it is faulty, or cites a figure
                    drawings[key] = self._drawing(key, draws)
        return replace(self, drawings=drawings)

    def _drawing(self, key: str, draws: type[DrawnValue]) -> DrawnValue:
        if draws is Squares and re.search(r"[(\[]|[a-z]{3} [A-Z]", str(self.values[key])):
            raise ValueError(key)  # it has corners, or words such as "angle ABC"
        if draws is Centre and str(self.values[key]).strip().isalpha() and self._has_own_figure:
            raise ValueError(key)  # its O need not be the origin
        drawing = draws.read(self.values[key], self.paper, self.origin)
        if isinstance(drawing, Squares) and self._has_at:
            return drawing.shifted(point_of(self.values.get(AT, (1, 1))) - drawing.corner)
        return drawing

    def _on(self, paper: Paper) -> "PaperBoard":
        return replace(self, paper=replace(self.paper, bounds=paper.bounds))._read({})

    def _put(self, key: str, drawing: DrawnValue | None) -> "PaperBoard":
        drawings = {name: one for name, one in {**self.drawings, key: drawing}.items() if one}
        origin, is_squares = self.origin, isinstance(drawing, Squares) and drawing.signs
        if isinstance(drawing, Squares) and is_squares and not self._has_at:
            origin = drawing.corner
        changes: dict[str, Any] = {key: drawing.written(origin) if drawing else None}
        if origin != self.origin:
            changes |= {name: one.written(origin) for name, one in drawings.items()}
        if self._has_at and BoardTool(key, Squares) in self._all:
            is_placed = isinstance(drawing, Squares) and is_squares
            changes[AT] = write_point(drawing.corner) if is_placed else None  # type: ignore[union-attr]
        changes = {name: one for name, one in changes.items() if one != self.values.get(name)}
        values = {name: one for name, one in {**self.values, **changes}.items() if one is not None}
        board = replace(self, drawings=drawings, origin=origin, values=values)
        return board.holding(self.commit(changes)) if changes else board

    # Tools

    def _pressed(self, button: str) -> "PaperBoard":
        hand = self._in_hand
        if button == ERASE:
            return self._put(self.tool.key, None)
        if isinstance(hand, OwnFigure) and button in _PARTS:
            return self._put(self.tool.key, replace(hand, part=button, begun=()))
        board = replace(self, tool=next(tool for tool in self._tools if tool.id == button))
        is_placed_at_once = board._in_hand.points and board.tool.key not in self.values
        return board._put(board.tool.key, board._in_hand) if is_placed_at_once else board

    def _buttons(self) -> Iterator[Button]:
        hand = self._in_hand
        for tool in self._tools:
            is_shared = sum(one.key == tool.key for one in self._all) > 1
            is_named = is_shared or tool.draws is Squares
            label: Text = Phrase(f"builder.tool.{tool.word}") if is_named else self._label(tool.key)
            yield Button(tool.id, label, _ICONS[tool.draws], pressed=tool == self.tool)
        yield Button(
            ERASE, Phrase("builder.erase"), icons.NEITHER, enabled=self.tool.key in self.values
        )
        for part, icon in _PARTS.items() if isinstance(hand, OwnFigure) else ():
            is_chosen = isinstance(hand, OwnFigure) and hand.part == part
            label = Phrase(f"builder.part.{part}")
            yield Button(part, label, icon, pressed=is_chosen, group="choice")

    def _label(self, key: str) -> Text:
        return key_label(self.kind, key)

    @cached_property
    def _all(self) -> tuple[BoardTool, ...]:
        return tools_for(self.declared)

    @property
    def _tools(self) -> tuple[BoardTool, ...]:
        """On triangular paper, all is stated in the terms of a figure."""
        own = tuple(tool for tool in self._all if tool.draws is OwnFigure)
        return self._all if self._is_squared or not own else own

    def _is_drawn(self, tool: BoardTool) -> bool:
        return isinstance(self.drawings.get(tool.key), tool.draws)

    @property
    def _in_hand(self) -> DrawnValue:
        tool = self.tool
        drawing = self.drawings[tool.key] if self._is_drawn(tool) else tool.draws.first(self.paper)
        if isinstance(drawing, OwnFigure) and self.values.keys() & {
            x.key for x in self._all if x.draws is Corners
        }:
            return replace(drawing, letters="")  # the first letters are those of the corners
        return drawing

    # Places

    @property
    def _has_at(self) -> bool:
        return any(key.name == AT for key in self.declared)

    @property
    def _has_own_figure(self) -> bool:
        return any(tool.draws is OwnFigure and tool.key in self.values for tool in self._all)

    @property
    def _is_squared(self) -> bool:
        return self.paper.ruling == SQUARED

    @property
    def _landmarks(self) -> list[Point]:
        shown = (one for one in self.drawings.values() if not isinstance(one, Arrow | Axis))
        return [point for one in shown for point in one.landmarks]

    @property
    def _places(self) -> dict[str, Point]:
        handles = {
            f"{key}#{index}": point
            for key, drawing in self.drawings.items()
            for index, point in enumerate(drawing.points)
        }
        return {node_id(node): node for node in self.paper.nodes} | handles

    def _lattice(self, drawing: DrawnValue, index: int) -> Lattice:
        """Among squares, an axis or a centre may lie in the middle of some."""
        has_squares = any(isinstance(one, Squares) for one in self.drawings.values())
        step = HALF if has_squares and isinstance(drawing, Axis | Centre) else WHOLE
        slides = isinstance(drawing, Axis) and index == 2 and drawing.points[2].is_rational
        through = drawing.points[index] if slides else ORIGIN
        rise = from_steps(NORTH, self.paper.ruling)
        return Lattice(Extent(*self.paper.bounds), through, step, rise)

    def _handles(self, key: str, drawing: DrawnValue) -> Iterator[Target]:
        for index, point in enumerate(drawing.points):
            yield Target(
                f"{key}#{index}",
                Phrase("plane.pin", name=self._label(key), place=self.paper.name_of(point)),
                circle(spot(point), 0.42 * self.paper.unit),
                group=f"{key}#{index}",  # for Tab, since the arrows drag it
                sheer=True,
                drag=Drag(spot(point), (), self._lattice(drawing, index)),
            )


@lru_cache(maxsize=8)
def _square_targets(paper: Paper) -> tuple[Target, ...]:
    return tuple(
        Target(node_id(node), paper.name_of(node), box(spot(node + TO_MIDDLE), 1, 1), "squares")
        for node in paper.nodes
        if paper.holds(node + TO_MIDDLE)
    )
