"""Using the instruments: one is taken, laid by taps, drags or a typed measure, and then draws."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from mathgames.drawing import icons, palette
from mathgames.drawing.followers import Follower
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Path, Spot, circle, joined, polar, polygon, polyline
from mathgames.drawing.scene import Drag, Extent, Lattice, Target
from mathgames.geometry import Point
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import InputError
from mathgames.notation import read_number
from mathgames.plane.diagram import Diagram, Part
from mathgames.plane.instruments import (
    DRAW_ICON,
    ORIGIN,
    PENCIL,
    Instrument,
    Protractor,
    SetSquare,
    grip,
    laid_out,
)
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, Pencil
from mathgames.plane.strokes import MOST_STROKES, SAME, Stroke, crossings, point_at
from mathgames.play.screen import Button, Drop, Field, Form, Gesture, Press, Tap, Type

MOST_POINTS = 300
_MOST_PAIRS = 6000  # of strokes, whose crossings are looked for
#: In the paper's units: how far a point or a stroke attracts a handle, and is hit by a tap.
_PULL, _REACH = 0.22, 0.55
DRAW, TURN_OVER, MEASURE = "draw", "turn-over", "measure"
_NUDGE = Fraction(1, 20)  # in cm, by an arrow key: about a degree, at the rim of the protractor


class NamedStroke(NamedTuple):
    name: Text  # for a screen reader
    stroke: Stroke


def point_id(at: Spot) -> str:
    return f"at:{round(at.real * 100)};{round(at.imag * 100)}"


def strokes_in(figure: Diagram) -> tuple[NamedStroke, ...]:
    """With a point for each corner and each centre, named or not."""
    corners = (
        Part("point", (point,))
        for part in figure.parts
        for rank, point in enumerate(part.points)
        if rank not in part.free
    )
    parts = (one for part in (*figure.whole, *corners) for one in part.sides or (part,))
    return tuple(
        NamedStroke(figure.told(part), *Stroke.all_of(part)) for part in dict.fromkeys(parts)
    )


@dataclass(frozen=True)
class PlainPaper:
    """With a figure and a pupil's strokes on it: the points and the lines that they offer."""

    paper: Paper
    given: tuple[NamedStroke, ...]
    drawn: tuple[Stroke, ...] = ()

    def with_strokes(self, *strokes: Stroke) -> "PlainPaper":
        """Less those that are there already, and points that are off the paper."""
        board = self
        for stroke in map(Stroke.stored, strokes):
            if stroke.sort == "point":
                is_new = all(abs(stroke.start - at) > SAME for at, _ in board.points.values())
                is_new &= self._holds(stroke.start)
            else:
                is_new = not any(one.covers(stroke) for _, one in board._strokes)
            board = replace(board, drawn=(*board.drawn, stroke)) if is_new else board
        return board

    @property
    def picture(self) -> Picture:
        """What the pupil has drawn."""
        path = joined(stroke.path(self.paper) for stroke in self.drawn)
        return Pencil(self.paper, palette.SOFT_INK).stroke(path, 0.035)

    @property
    def dots(self) -> Picture:
        """One on each point that can be tapped."""
        discs = joined(circle(at, 0.075 * self.paper.unit) for at, _ in self.points.values())
        return (Shape(discs, fill=palette.SOFT_INK),)

    # What attracts a handle

    @property
    def pull(self) -> float:
        return _PULL * self.paper.unit

    def point_near(self, at: Spot) -> Spot | None:
        near = (point for point, _ in self.points.values() if abs(point - at) <= self.pull)
        return min(near, key=lambda point: abs(point - at), default=None)

    def onto_stroke(self, at: Spot) -> Spot:
        near = (stroke.nearest(at) for _, stroke in self._strokes if stroke.gap(at) <= self.pull)
        return min(near, key=lambda point: abs(point - at), default=at)

    def into_line(self, origin: Spot, at: Spot) -> Spot:
        """A spot turned about another, onto a line through that if one is near."""
        through = (one for _, one in self.lines.values() if one.gap(origin) < SAME)
        ways = (one.arm / abs(one.arm) * sense for one in through for sense in (1, -1))
        turned = (origin + way * abs(at - origin) for way in ways)
        near = (point for point in turned if abs(point - at) <= self.pull)
        return min(near, key=lambda point: abs(point - at), default=at)

    # What can be tapped, by the id of its target

    @cached_property
    def lines(self) -> dict[str, NamedStroke]:
        straight = (one for one in self._strokes if one.stroke.is_straight)
        seen = (one for one in straight if one.stroke.ends(self.paper))
        return {f"line:{rank}": one for rank, one in enumerate(seen)}

    @cached_property
    def points(self) -> dict[str, tuple[Spot, Text]]:
        found: dict[str, tuple[Spot, Text]] = {}
        for at, name in self._candidates():
            if self._holds(at) and all(abs(at - other) > SAME for other, _ in found.values()):
                found[point_id(at)] = at, name
            if len(found) == MOST_POINTS:
                break
        return found

    @cached_property
    def line_targets(self) -> tuple[Target, ...]:
        return tuple(
            Target(
                key,
                name,
                polyline(*stroke.ends(self.paper)),
                group="lines",
                reach=_REACH * self.paper.unit * 0.7,
                preview=Pencil(self.paper, DRAWN).stroke(stroke.path(self.paper), 0.16),
            )
            for key, (name, stroke) in self.lines.items()
        )

    @cached_property
    def point_targets(self) -> tuple[Target, ...]:
        return tuple(
            Target(
                key,
                Joined((name, self.paper.name_of(point_at(at))), ", "),
                self._area_of(at),
                group="nodes",
                preview=(Shape(circle(at, 0.2 * self.paper.unit), fill=DRAWN),),
            )
            for key, (at, name) in self.points.items()
        )

    @cached_property
    def _strokes(self) -> tuple[NamedStroke, ...]:
        drawn = (
            NamedStroke(Phrase(f"diagram.sort.{stroke.sort}", name=rank), stroke)
            for rank, stroke in enumerate(self.drawn, 1)
        )
        return (*self.given, *drawn)

    def _candidates(self) -> Iterator[tuple[Spot, Text]]:
        """Crossings come last, the newest first."""
        yield from ((one.start, name) for name, one in self._strokes if one.sort == "point")
        latest = [one for one in self._strokes[::-1] if one.stroke.sort != "point"]
        pairs = ((one, other) for rank, one in enumerate(latest, 1) for other in latest[rank:])
        for one, other in islice(pairs, _MOST_PAIRS):
            for at in crossings(one.stroke, other.stroke):
                yield at, Phrase("instruments.crossing", first=other.name, second=one.name)

    def _holds(self, at: Spot) -> bool:
        left, bottom, right, top = self.paper.bounds
        return left <= at.real <= right and bottom <= at.imag <= top

    def _area_of(self, at: Spot) -> Path:
        """The spots within reach of a point that are nearer to it than to any other."""
        reach = _REACH * self.paper.unit
        corners = [polar(reach, turn) for turn in range(0, 360, 30)]
        for other, _ in self.points.values():
            if 0 < abs(other - at) < 2 * reach:
                corners = _cut(corners, (other - at) / 2)
        return polygon(*(at + corner for corner in corners))


def _cut(corners: list[Spot], limit: Spot) -> list[Spot]:
    """A convex polygon around the origin, less all that lies beyond a spot."""
    kept = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        before, after = (start / limit).real - 1, (end / limit).real - 1
        if before <= 0:
            kept.append(start)
        if before * after < 0:
            kept.append(start + (end - start) * before / (before - after))
    return kept


@dataclass(frozen=True)
class Toolbox:
    """An instrument that is put down stays as it was, so a compass keeps its opening."""

    board: PlainPaper
    lang: str
    instruments: tuple[Instrument, ...]
    taken: str = ""  # the name of the one in hand
    placed: int = 0  # how many of its handles are put down; a tap on a point puts the next
    typed: str | None = None  # as its measure
    news: Phrase | None = None  # about the last press of DRAW

    @classmethod
    def beside(cls, board: PlainPaper, lang: str) -> "Toolbox":
        return cls(board, lang, laid_out(Extent(*board.paper.bounds)))

    @cached_property
    def in_hand(self) -> Instrument | None:
        return next((one for one in self.instruments if self.taken == one.NAME), None)

    def taking(self, name: str) -> "Toolbox":
        return Toolbox(self.board, self.lang, self.instruments, name)

    def react(self, gesture: Gesture) -> "Toolbox":
        held, board = self.in_hand, self.board
        match gesture, held:
            case Press(button=button), _ if button not in (DRAW, TURN_OVER):
                return self.taking(button)
            case Press(button=button), Instrument() as instrument if button == TURN_OVER:
                return self._with(instrument.turned_over(self._room), PENCIL)
            case Press(), Instrument() as instrument:
                return self._drawn(instrument)
            case Type(text=text), Instrument() as instrument:
                measure = self._read(instrument, text)
                set_ = instrument.set_to(measure, self._room) if measure else instrument
                return replace(self._with(set_, PENCIL), typed=text)
            case Tap(target=target), SetSquare() as square if target in board.lines:
                return self._with(square.against(board.lines[target].stroke), None)
            case Tap(target=target), Instrument() as instrument if target in board.points:
                handle, at = self._next_handle(instrument), board.points[target][0]
                if handle != ORIGIN and at == instrument.origin and instrument.MEASURES:
                    return self  # a second tap on the same point
                return self._with(instrument.put(handle, at, self._room), handle)
            case Tap(target=target), Instrument() as instrument:
                return replace(self, placed=instrument.HANDLES.index(target), news=None)
            case Drop(target=target, at=at), Instrument() as instrument:
                return self._with(self._dropped(instrument, target, at), target)
        return self

    # What the view shows

    @property
    def note(self) -> Phrase | None:
        held = self.in_hand
        if self.news or not held:
            return self.news
        step = "line" if not held.strokes else (*held.HANDLES, "ready")[self.placed]
        return Phrase(f"instruments.{held.NAME}.{step}")

    @property
    def focus(self) -> str | None:
        held = self.in_hand
        if isinstance(held, SetSquare) and held.strokes and not self.placed:
            return next(iter(self.board.points), None)
        if isinstance(held, Protractor) and self._next_handle(held) == PENCIL:
            return MEASURE
        return DRAW if held and held.strokes and self.placed == len(held.HANDLES) else None

    @property
    def buttons(self) -> tuple[Button, ...]:
        held = self.in_hand
        taking = (
            Button(
                x.NAME, Phrase(f"instruments.{x.NAME}.name"), x.ICON, str(key), pressed=x is held
            )
            for key, x in enumerate(self.instruments, 1)
        )
        is_laid, has_sides = bool(held and held.strokes), bool(held and held.HAS_SIDES)
        over = Phrase("instruments.turn_over")
        return (
            *taking,
            Button(TURN_OVER, over, icons.FLIP_UPSIDE_DOWN, "f", has_sides),
            Button(DRAW, Phrase("instruments.draw"), DRAW_ICON, "t", is_laid, tone="main"),
        )

    @property
    def forms(self) -> tuple[Form, ...]:
        if not (self.in_hand and self.in_hand.MEASURES):
            return ()
        name = Phrase(f"instruments.{self.in_hand.MEASURES[0]}.field")
        text = say(self.in_hand.measure, self.lang) if self.typed is None else self.typed
        return (Form(name, ((Field(MEASURE, name, text),),), DRAW),)

    @property
    def targets(self) -> tuple[Target, ...]:
        """Points come after lines, so that they are hit first."""
        held, board = self.in_hand, self.board
        if not held:
            return board.point_targets
        lines = board.line_targets if isinstance(held, SetSquare) else ()
        handles = (self._handle(held, name) for name in held.HANDLES)
        return (*lines, *board.point_targets, *handles) if held.strokes else lines

    @property
    def followers(self) -> tuple[Follower, ...]:
        held, unit = self.in_hand, self.board.paper.unit
        if not held:
            return ()
        grips = (
            mark
            for rank, at in enumerate(held.lives().values() if held.strokes else ())
            for mark in grip(at, unit, is_next=rank == self.placed)
        )
        return (*held.followers(unit), *grips)

    def _handle(self, held: Instrument, name: str) -> Target:
        board, at = self.board, getattr(held, name)
        place = board.paper.name_of(point_at(at))
        return Target(
            name,
            Phrase(f"instruments.handle.{name}", place=place),
            circle(at, 0.6 * board.paper.unit),
            group=name,
            sheer=True,
            chosen=name == self._next_handle(held),
            drag=Drag(at, (), self._lattice),
        )

    # What gestures do

    @property
    def _room(self) -> Extent:
        """Where a handle can be reached: the paper, and some of its margin."""
        left, bottom, right, top = self.board.paper.bounds
        return Extent(left - 0.2, bottom - 0.2, right + 0.2, top + 0.2)

    @cached_property
    def _lattice(self) -> Lattice:
        magnets = tuple(point_at(at) for at, _ in self.board.points.values())
        return Lattice(Extent(*self.board.paper.bounds), Point(0, 0), _NUDGE, magnets=magnets)

    def _next_handle(self, held: Instrument) -> str:
        return held.HANDLES[self.placed % len(held.HANDLES)]

    def _with(self, moved: Instrument, handle: str | None) -> "Toolbox":
        instruments = tuple(moved if one.NAME == moved.NAME else one for one in self.instruments)
        placed = moved.HANDLES.index(handle) + 1 if handle else 0
        return Toolbox(self.board, self.lang, instruments, self.taken, placed)

    def _dropped(self, held: Instrument, handle: str, at: Spot) -> Instrument:
        """Points and strokes attract a handle, unless it is only nudged."""
        board, room, (left, bottom, right, top) = self.board, self._room, self.board.paper.bounds
        is_nudged = abs(at - getattr(held, handle)) < 1.5 * _NUDGE
        at = complex(min(max(at.real, left), right), min(max(at.imag, bottom), top))
        point = board.point_near(at)
        if point is not None and (not is_nudged or abs(point - at) < _NUDGE / 2):
            return held.put(handle, point, room)
        if is_nudged:
            return held.put(handle, at, room)
        if handle == ORIGIN or not held.MEASURES:
            return held.put(handle, board.onto_stroke(at), room)
        moved = held.put(handle, board.into_line(held.origin, at), room)
        return moved.set_to(float(moved.measure), room) if handle == PENCIL else moved

    def _read(self, held: Instrument, text: str) -> float | None:
        try:
            measure = read_number(re.sub(r"(cm|°|degr[eé]e?s?)\s*$", "", text), self.lang)
        except InputError:
            return None
        return float(measure) if held.MEASURES and 0 < measure <= held.MEASURES[1] else None

    def _drawn(self, held: Instrument) -> "Toolbox":
        if held.MEASURES and self.typed is not None and not self._read(held, self.typed):
            what, most = held.MEASURES
            return replace(self, news=Phrase(f"instruments.{what}.unreadable", most=most))
        board = self.board.with_strokes(*held.strokes)
        if len(board.drawn) > MOST_STROKES:
            return replace(self, news=Phrase("instruments.full", most=MOST_STROKES))
        news = Phrase("instruments.again" if board is self.board else "instruments.drawn")
        return replace(self.taking(self.taken), board=board, news=news)
