"""Putting points on the paper: by a tap, by a drag, or with the arrows and Enter."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from mathgames.drawing.marks import Shape
from mathgames.drawing.path import Spot, circle, spot
from mathgames.drawing.scene import Drag, Target
from mathgames.geometry import Point
from mathgames.language.catalogue import Phrase, Text
from mathgames.notation import read_point
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, Pencil, outwards
from mathgames.play.screen import Drop, Gesture, Tap

_PIN = "pin:"


def node_id(point: Point) -> str:
    return f"{point.x};{point.y}"


@dataclass(frozen=True)
class Pins:
    """A fixed number of points to put down, one after the other. Each can be moved again."""

    places: tuple[Point | None, ...]
    picked: int | None = None  # the pin that was last put down or tapped
    is_lifted: bool = False  # whether it was tapped, and so goes before those that are missing

    @property
    def down(self) -> tuple[Point, ...]:
        return tuple(place for place in self.places if place is not None)

    @property
    def are_all_down(self) -> bool:
        return None not in self.places

    @property
    def current(self) -> int:
        """The pin that a tap on the paper puts down."""
        if self.picked is not None and (self.is_lifted or self.are_all_down):
            return self.picked
        return len(self.places) - 1 if self.are_all_down else self.places.index(None)

    @property
    def focus(self) -> str | None:
        """The node from which the arrow keys go on."""
        place = None if self.picked is None else self.places[self.picked]
        return None if place is None else node_id(place)

    def put(self, index: int, place: Point | None) -> "Pins":
        return Pins((*self.places[:index], place, *self.places[index + 1 :]), index)

    def react(self, gesture: Gesture, paper: Paper) -> "Pins":
        match gesture:
            case Tap(target=target) if target.startswith(_PIN):
                return replace(self, picked=int(target.removeprefix(_PIN)), is_lifted=True)
            case Tap(target=target):
                return self.put(self.current, read_point(target))
            case Drop(target=target, at=at):
                return self.put(int(target.removeprefix(_PIN)), paper.node_near(at))
        return self

    def targets(
        self,
        paper: Paper,
        names: Sequence[Text],
        start: Point,
        side_of: Callable[[Point], Spot] | None = None,
        named: Iterable[Target] = (),
        *,
        may_meet: bool = False,
    ) -> tuple[Target, ...]:
        """The nodes, from the one nearest to `start`; any `named` points; and then the pins.

        If they `may_meet`, a tap on one puts the next in the same place.
        """
        side_of = side_of or partial(outwards, corners=self.down)
        pins = (
            self._pin(paper, index, place, names[index], side_of(place))
            for index, place in enumerate(self.places)
            if place is not None and paper.holds(place)
        )
        sheer = may_meet and not self.are_all_down
        return (*node_targets(paper, start), *named, *(replace(pin, sheer=sheer) for pin in pins))

    def _pin(self, paper: Paper, index: int, place: Point, name: Text, side: Spot) -> Target:
        pencil, at = Pencil(paper, DRAWN), spot(place)
        is_ringed = index == self.current and len(self.places) > 1
        ring = pencil.stroke(circle(at, 0.26 * paper.unit), 0.04) if is_ringed else ()
        return Target(
            f"{_PIN}{index}",
            Phrase("plane.pin", name=name or index + 1, place=paper.name_of(place)),
            circle(at, 0.45 * float(paper.step)),
            group="pins",
            picture=(*ring, *pencil.dot(place, name, side)),
            chosen=index == self.current,
            drag=Drag(at, _snaps(paper)) if paper.nodes else None,
        )


@lru_cache(maxsize=16)
def _snaps(paper: Paper) -> tuple[Spot, ...]:
    return tuple(map(spot, paper.nodes))


def node_targets(paper: Paper, start: Point) -> tuple[Target, ...]:
    first = paper.node_near(spot(start))
    first_id = None if first is None else node_id(first)
    return tuple(sorted(_node_targets(paper), key=lambda target: target.id != first_id))


@lru_cache(maxsize=16)
def _node_targets(paper: Paper) -> tuple[Target, ...]:
    return tuple(
        Target(
            node_id(node),
            paper.name_of(node),
            paper.area_of(node),
            group="nodes",
            preview=(Shape(circle(spot(node), 0.16 * paper.unit), fill=DRAWN),),
        )
        for node in paper.nodes
    )


def point_targets(paper: Paper, named: Iterable[tuple[str, Point]]) -> tuple[Target, ...]:
    """Named points, where they are no nodes. A pin is put on one as on a node."""
    return tuple(
        Target(
            node_id(point),
            name,
            circle(spot(point), 0.45 * paper.unit),
            group="points",
            preview=(Shape(circle(spot(point), 0.16 * paper.unit), fill=DRAWN),),
        )
        for name, point in named
        if not paper.has_node(point)
    )
