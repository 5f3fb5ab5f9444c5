"""Making a frieze or a rosette of one's own, in which every copy follows the carp in hand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from mathgames.drawing import icons, palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.followers import Follower, Frame, Live, carried
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.path import Spot, circle, joined, polar, polyline, spot
from mathgames.drawing.scene import Drag, Extent, Lattice, Scene, Target
from mathgames.exercises.feedback import Mark
from mathgames.exercises.kinds.pattern.layout import OrnamentLayout, pond, stream
from mathgames.exercises.kinds.pattern.moves import Findings, switch
from mathgames.exercises.kinds.pattern.ornament import ORDERS, SEVEN, SORTS, BandMove, Ornament
from mathgames.exercises.kinds.pattern.task import Task
from mathgames.exercises.question import LONGEST_ANSWER, PaperForm, Reveal, check_button
from mathgames.geometry import Point
from mathgames.koi import art
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.play.screen import Button, Drop, Gesture, Note, Press, View

MOST_CARPS = 3
SIZES = (0.8, 1.15, 1.55)
TURN = 30
#: How far a carp may go from the middle, across and up, in quarters.
REACH = {"frieze": (8, 8), "rosette": (14, 14)}
MIRROR = "axes"

_CARP = re.compile(r"\bcarp (-?[0-9]{1,2}) (-?[0-9]{1,2}) ([0-9]{1,3}) ([1-3])\b")
_FRIEZES = sorted(map(Ornament, SEVEN.values()), key=lambda one: len(one.sorts))
_COATS: tuple[dict[str, str], ...] = (
    {},
    {art.SCALES: palette.GOLD, art.FINS: "#fff1c2"},
    {art.SCALES: art.PETAL, art.FINS: "#fdd7e7"},
)
_MIDDLES = {"frieze": Point(8, 0), "rosette": Point(0, 0)}
_EXTENTS = {"frieze": Extent(0, -3.7, 16, 3.7), "rosette": Extent(-6.3, -6.3, 6.3, 6.3)}
_WATERS = {"frieze": stream(0, 16, 3.5), "rosette": pond(6.2)}
_QUARTER = Fraction(1, 4)


class PlacedCarp(NamedTuple):
    x: int  # in quarters, from the middle
    y: int
    heading: int  # in degrees
    size: int  # from 1


#: Where each new carp appears.
FRESH = {
    "frieze": (PlacedCarp(3, 6, 300, 2), PlacedCarp(-2, 2, 30, 1), PlacedCarp(-6, 8, 90, 1)),
    "rosette": (PlacedCarp(7, 14, 300, 3), PlacedCarp(3, 7, 180, 1), PlacedCarp(-1, 11, 0, 1)),
}


@dataclass(frozen=True)
class Design:
    """A few carps, and the moves that repeat them.

    A carp has no symmetry, and each has its own colour. So a symmetry of the whole takes a carp to
    one of its own copies, and the whole has the moves that made it and no other.
    """

    order: int  # 0 for a frieze
    chosen: frozenset[str]  # of SORTS for a frieze; for a rosette, MIRROR or nothing
    carps: tuple[PlacedCarp, ...]

    @classmethod
    def read(cls, answer: object, sort: str) -> "Design":
        text = short_text("answer", answer, LONGEST_ANSWER)
        carps = (
            tuple(PlacedCarp(*map(int, found)) for found in _CARP.findall(text)) or FRESH[sort][:1]
        )
        numbers, sorts = (("order",), (MIRROR,)) if sort == "rosette" else ((), tuple(SORTS))
        found, (across, up) = Findings.read(_CARP.sub("", text), "en", numbers, sorts), REACH[sort]
        order = found.numbers.get("order", 0)
        are_inside = all(abs(one.x) <= across and abs(one.y) <= up for one in carps)
        if (numbers and order not in ORDERS) or carps[MOST_CARPS:] or not are_inside:
            limits = {"least": ORDERS[0], "most": ORDERS[-1], "carps": MOST_CARPS}
            raise IllegalError(Phrase("pattern.make.unreadable", value=quote(answer), **limits))
        return cls(int(order), found.sorts or frozenset(), carps)

    def __str__(self) -> str:
        moves = [f"order {self.order}"] * bool(self.order) + (sorted(self.chosen) or ["none"])
        return ", ".join((*moves, *("carp {} {} {} {}".format(*one) for one in self.carps)))

    @property
    def sort(self) -> str:
        return "rosette" if self.order else "frieze"

    @property
    def ornament(self) -> Ornament:
        """One with the same moves: of the seven friezes, the least that has all those chosen."""
        if self.order:
            return Ornament(("bd" if self.chosen else "b",), self.order)
        return next(one for one in _FRIEZES if self.chosen <= one.sorts)

    def with_carp(self, rank: int, carp: PlacedCarp | None) -> "Design":
        middle = (carp,) if carp else ()
        return replace(self, carps=(*self.carps[:rank], *middle, *self.carps[rank + 1 :]))


class Making(Task):
    """With no goal, any design is right."""

    name = "make"

    def __init__(self, sort: str, goal: Ornament | None) -> None:
        self.sort, self.goal = sort, goal
        if goal and goal.repeats and goal.order not in ORDERS:
            raise IllegalError(Phrase("pattern.fault.goal", most=ORDERS[-1]))

    @property
    def asked(self) -> list[str]:
        """What a goal speaks of. A glide is named only where nothing else would bring one."""
        if self.sort == "rosette":
            return [MIRROR]
        return [x for x in SORTS if x != "glide" or (self.goal and self.goal.sorts == {"glide"})]

    def prompt(self) -> Text:
        if not self.goal:
            return Phrase(f"pattern.ask.make.{self.sort}")
        return Phrase(f"pattern.ask.goal.{self.sort}", has=self._told(self.goal))

    def pose(self, draft: str, voice: Voice) -> "MakingEditor":
        if draft:
            return MakingEditor(self, voice, Design.read(draft, self.sort))
        order = 0 if self.sort == "frieze" else 4 if self.goal and self.goal.order == 6 else 6
        design = Design(order, frozenset(), FRESH[self.sort][:1])
        return MakingEditor(self, voice, design, is_begun=False)

    def on_paper(self, screen: PaperForm) -> PaperForm:
        """The sheet has only the water."""
        scene = screen.scene
        if not scene.sprites:
            scene = replace(scene, ground=_WATERS[self.sort], followers=())
        return replace(super().on_paper(PaperForm(scene)), remark=Phrase("pattern.paper.others"))

    def read(self, answer: object, lang: str) -> str:
        return str(Design.read(answer, self.sort))

    @property
    def key(self) -> str:
        goal = self.goal or Ornament(("bd",), 6 if self.sort == "rosette" else 0)
        return str(Design(goal.order if goal.repeats else 0, _had(goal), FRESH[self.sort][:2]))

    def mark(self, answer: str) -> Mark:
        made, goal = Design.read(answer, self.sort).ornament, self.goal
        if goal and goal.repeats and made.order != goal.order:
            reason = Phrase("pattern.why.other-order", order=made.order, angle=made.angle)
            return Mark.wrong(reason, "wrong-order")
        for sort in self.asked:
            if goal and (sort in _had(made)) != (sort in _had(goal)):
                mistake = "unwanted" if sort in _had(made) else "lacking"
                what = Phrase(f"pattern.has.{sort}")
                return Mark.wrong(Phrase(f"pattern.why.{mistake}", what=what), mistake)
        return Mark.right(Phrase(f"pattern.make.right.{self.sort}", has=self._told(made)))

    def hints(self) -> tuple[Text, ...]:
        return super().hints() if self.goal else ()

    def _told(self, ornament: Ornament) -> Text:
        order = [Phrase("pattern.has.order", order=ornament.order)] * bool(ornament.repeats)
        *others, last = (
            *order,
            *(
                Phrase(f"pattern.has.{sort}" if sort in _had(ornament) else f"pattern.lacks.{sort}")
                for sort in self.asked
            ),
        )
        return Phrase("pattern.make.all", first=Joined(tuple(others), ", "), last=last)


def _had(ornament: Ornament) -> frozenset[str]:
    return frozenset([MIRROR] * bool(ornament.axes)) if ornament.repeats else ornament.sorts


@dataclass(frozen=True)
class MakingEditor:
    task: Making
    voice: Voice
    design: Design
    picked: int = 0
    is_begun: bool = True

    @property
    def draft(self) -> str:
        return str(self.design) if self.is_begun else ""

    def react(self, gesture: Gesture) -> "MakingEditor":
        if isinstance(gesture, Press):
            design, picked = self._pressed(gesture.button)
            return replace(self, design=design, picked=picked, is_begun=True)
        rank = int(gesture.target.removeprefix("carp:")) - 1
        if not isinstance(gesture, Drop):
            return replace(self, picked=rank)
        x, y = (self._lattice.nearest(gesture.at) - _MIDDLES[self.design.sort]) / _QUARTER
        carp = self.design.carps[rank]._replace(x=int(x), y=int(y))
        return replace(self, design=self.design.with_carp(rank, carp), picked=rank, is_begun=True)

    def view(self, reveal: Reveal) -> View:
        design, sort = self.design, self.design.sort
        is_told, extent = reveal.is_told, _EXTENTS[sort]
        is_right = is_told and self.task.mark(str(design)).correct
        scene = Scene(
            Phrase(f"pattern.name.{sort}"),
            extent,
            (*_WATERS[sort], *self._guides(palette.GUIDE if is_told else palette.WHITE)),
            tuple(self._targets()),
            confetti(extent.middle, extent.height / 2) if is_right else (),
            followers=(*self._copies(), *(() if is_told else self._handles())),
        )
        note = Phrase(f"pattern.make.start.{sort}", angle=Fraction(360, design.order or 1))
        return View(scene, Note(note), tuple(self._buttons()), Phrase("pattern.make.help"))

    def _pressed(self, button: str) -> tuple[Design, int]:
        design, rank = self.design, self.picked
        carp, count = design.carps[rank], len(design.carps)
        if button in ("more", "fewer"):
            return replace(design, order=design.order + (1 if button == "more" else -1)), rank
        if button == "add":
            return design.with_carp(count, FRESH[design.sort][count]), count
        if button == "remove":
            return design.with_carp(rank, None), count - 2
        if button == "turn":
            return design.with_carp(rank, carp._replace(heading=(carp.heading - TURN) % 360)), rank
        if button == "size":
            return design.with_carp(rank, carp._replace(size=carp.size % len(SIZES) + 1)), rank
        return replace(design, chosen=design.chosen ^ {button}), rank

    @property
    def _lattice(self) -> Lattice:
        middle, (across, up) = _MIDDLES[self.design.sort], REACH[self.design.sort]
        low, high = (spot(middle) + way * complex(across, up) / 4 for way in (-1, 1))
        return Lattice(Extent(low.real, low.imag, high.real, high.imag), middle, _QUARTER)

    def _spot(self, carp: PlacedCarp) -> Spot:
        return spot(_MIDDLES[self.design.sort]) + complex(carp.x, carp.y) / 4

    def _held(self) -> Iterator[tuple[PlacedCarp, Live]]:
        for rank, carp in enumerate(self.design.carps):
            yield carp, Live(self._spot(carp), f"carp:{rank + 1}")

    def _moves(self) -> list[BandMove]:
        """Those that can bring a carp into view."""
        ornament = self.design.ornament
        if ornament.repeats:
            moves = (BandMove(*one) for one in product(range(ornament.columns), (False, True)))
        else:
            ways = product(range(-5, 6), (False, True), (False, True))
            moves = (
                BandMove(shift + 7 * sideways, sideways, over) for shift, sideways, over in ways
            )
        return list(filter(ornament.keeps, moves))

    def _copies(self) -> Iterator[Follower]:
        """All the fins, then all the bodies: so carps that overlap are still symmetric."""
        moves = list(map(OrnamentLayout(self.design.ornament).isometry, self._moves()))
        for (carp, held), coat in zip(self._held(), _COATS, strict=False):
            flipped = held.conjugate()
            frames = [
                Frame(Live(east), Live(north), (flipped if move.flips else held) * east + origin)
                for move in moves
                for east, north, origin in [map(spot, move.columns)]
            ]
            for shape in art.CARP:
                painted = replace(shape, fill=coat.get(shape.fill or "", shape.fill))
                posed = painted.placed(0, polar(SIZES[carp.size - 1], carp.heading))
                yield from (Follower(posed, frame) for frame in frames)

    def _handles(self) -> Iterator[Follower]:
        for rank, (_, held) in enumerate(self._held()):
            ring, dash = circle(0, 0.75), 0 if rank == self.picked else 0.16
            marks = (
                Shape(ring, None, palette.WHITE, 0.16),
                Shape(ring, None, palette.GUIDE, 0.08, dash),
            )
            yield from carried(marks, Frame.at(held))

    def _guides(self, colour: str) -> Picture:
        """Its axes and centres, under the carps."""
        ornament, axes, dots = self.design.ornament, [], []
        for move in self._moves():
            if ornament.repeats and move.sideways:
                end = polar(6.2, 90 - 180 * (move.shift + 1) * float(ornament.step))
                axes.append(polyline(-end, end))
            elif move.sideways and move.upside_down:
                dots.append(circle(move.shift + 1, 0.12))
            elif move.sideways:
                axes.append(polyline(move.shift + 1 - 3.5j, move.shift + 1 + 3.5j))
            elif move.upside_down and not move.shift:
                axes.append(polyline(0, 16))
        return Shape(joined(axes), stroke=colour), Shape(joined(dots), colour)

    def _targets(self) -> Iterator[Target]:
        for rank, carp in enumerate(self.design.carps):
            at, name = self._spot(carp), Phrase("pattern.make.carp", number=rank + 1)
            drag, is_picked = Drag(at, (), self._lattice), rank == self.picked
            area, group = circle(at, 0.9), f"carp {rank}"
            yield Target(f"carp:{rank + 1}", name, area, group, chosen=is_picked, drag=drag)

    def _buttons(self) -> Iterator[Button]:
        design, count = self.design, len(self.design.carps)
        if design.order:
            yield _tool("fewer", _sign("−"), "-", enabled=design.order > ORDERS[0])
            yield _tool("more", _sign("+"), "+", enabled=design.order < ORDERS[-1])
            label = Phrase("pattern.button.mirror")
            yield Button(MIRROR, label, icons.FLIP_SIDEWAYS, "m", pressed=bool(design.chosen))
        for sort in () if design.order else SORTS:
            if sort in (*self.task.asked, *design.chosen) or self.voice.knows(sort):
                yield switch(sort, self.voice, pressed=sort in design.chosen)
        yield _tool("turn", icons.TURN_RIGHT, "t")
        yield _tool("size", art.LENS, "s")
        yield _tool("add", placed(art.CARP, 0, 1.2), "a", enabled=count < MOST_CARPS)
        yield _tool("remove", icons.PUT_AWAY, "Delete", enabled=count > 1)
        yield check_button(self.is_begun)


def _tool(name: str, icon: Picture, key: str, *, enabled: bool = True) -> Button:
    return Button(name, Phrase(f"pattern.button.{name}"), icon, key, enabled, repeats=True)


def _sign(text: str) -> Picture:
    return (Label(text, 0.1j, 2.2, "currentColor", bold=True),)
