"""Using the instruments: one is taken, laid by taps, drags or a typed measure, and then draws."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from mathgames.drawing import icons
from mathgames.drawing.followers import Follower
from mathgames.drawing.path import Spot, circle
from mathgames.drawing.scene import Drag, Extent, Lattice, Target
from mathgames.geometry import Point
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError
from mathgames.notation import read_number
from mathgames.plane import instrument_art as art
from mathgames.plane.board import Board
from mathgames.plane.instruments import ORIGIN, PENCIL, Instrument, Protractor, SetSquare, laid_out
from mathgames.plane.strokes import MOST_STROKES, point_at
from mathgames.play.screen import Button, Drop, Field, Form, Gesture, Press, Tap, Type

DRAW, TURN_OVER, MEASURE = "draw", "turn-over", "measure"
_NUDGE = Fraction(1, 20)  # in cm, by an arrow key: about a degree, at the rim of the protractor


@dataclass(frozen=True)
class Toolbox:
    """An instrument that is put down stays as it was, so a compass keeps its opening."""

    board: Board
    lang: str
    instruments: tuple[Instrument, ...]
    taken: str = ""  # the name of the one in hand
    placed: int = 0  # how many of its handles are put down; a tap on a point puts the next
    typed: str | None = None  # as its measure
    news: Phrase | None = None  # about the last press of DRAW

    @classmethod
    def beside(cls, board: Board, lang: str) -> "Toolbox":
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
            Button(DRAW, Phrase("instruments.draw"), art.DRAW_ICON, "t", is_laid, tone="main"),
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
            for mark in art.grip(at, unit, is_next=rank == self.placed)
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
