"""Picking a figure's axes among the spokes around it, its centre, and its order."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.marks import Label, Mark, Picture, Shape
from mathgames.drawing.path import Path, Spot, around, box, circle, joined, polygon, polyline, spot
from mathgames.drawing.scene import Extent, Scene, Sprite, Target
from mathgames.exercises.kinds.symmetries.answer import Claim, diagnosis, line_name, truth
from mathgames.exercises.kinds.symmetries.figure import (
    Direction,
    LineDrawing,
    Mosaic,
    Polygon,
    StudiedFigure,
    heading,
)
from mathgames.exercises.question import Reveal, check_button
from mathgames.exercises.squares import PLAIN
from mathgames.geometry import Isometry, Line, Point, reflection, rotation
from mathgames.geometry.cells import Bounds
from mathgames.katamini import art
from mathgames.language.catalogue import Joined, Phrase
from mathgames.plane.diagram import Part
from mathgames.plane.paper import bare_paper
from mathgames.play.screen import Button, Gesture, Note, Press, View

#: A colour and a sign, which has every symmetry of its square and reads in grey.
_MARKINGS = (
    (palette.YELLOW, circle(0, 0.2)),
    (palette.PINK, box(0, 0.36, 0.36)),
    (palette.BLUE, polygon(0.28, 0.28j, -0.28, -0.28j)),
    (palette.ORANGE, box(0, 0.56, 0.14) + box(0, 0.14, 0.56)),
)

CENTRE, NONE = "centre", "none"


@dataclass(frozen=True)
class Spokes:
    """The picture of a figure, and of the lines through its middle."""

    subject: StudiedFigure

    @cached_property
    def middle(self) -> Spot:
        return spot(self.subject.pivot)

    @cached_property
    def outline(self) -> Path:
        if isinstance(self.subject, LineDrawing):
            return joined(map(self._path, self.subject.parts))
        if isinstance(self.subject, Polygon):
            return polygon(*map(spot, self.subject.corners))
        return around(frozenset(self._signs), 0, 0)

    @cached_property
    def unit(self) -> float:
        """The radius of a knob, which a finger can hit whatever the figure's size."""
        far = max(abs(place - self.middle) for _, spots in self.outline.steps for place in spots)
        return max(far, 2) / 6.6

    @property
    def extent(self) -> Extent:
        reach, x, y = 9.3 * self.unit, self.middle.real, self.middle.imag
        return Extent(x - reach, y - reach, x + reach, y + reach)

    def ground(self) -> Picture:
        left, bottom, right, top = self.extent
        bounds = Bounds(math.floor(left), math.floor(bottom), math.ceil(right), math.ceil(top))
        edge, signs = palette.darker(palette.TEAL, 0.5), self._signs
        colours = {PLAIN: palette.TEAL} | {sign: style[0] for sign, style in self._styles.items()}
        cells = {sign: frozenset(at for at in signs if signs[at] == sign) for sign in colours}
        tiles = (Shape(art.squares(cells[sign], 1), colours[sign], edge, 0.02) for sign in colours)
        sheet, *grid = bare_paper(bounds)
        opacity = 0.5 if self._areas[1:] else 0.75
        return (
            sheet,
            *(() if isinstance(self.subject, LineDrawing) else grid),
            *(Shape(area, palette.TEAL, opacity=opacity) for area in self._areas),
            *tiles,
            Shape(self._markings, palette.INK),
            Shape(self.outline, stroke=edge, width=0.12 * self.unit),
        )

    def ghost(self, move: Isometry) -> Picture:
        outline, width = self.outline.moved(move), 0.1 * self.unit
        marks = Shape(self._markings.moved(move), palette.WHITE, palette.GUIDE, width, opacity=0.85)
        edge = Shape(outline, stroke=palette.GUIDE, width=width)
        return Shape(joined(self._areas).moved(move), palette.GUIDE, opacity=0.25), edge, marks

    def knob(self, line: Direction, end: int) -> Spot:
        return self.middle + end * 8.1 * self.unit * heading(line)

    def spoke(self, line: Direction, end: int) -> Path:
        """What can be tapped at one end of a line: its knob, and the line almost to the middle."""
        way = (self.knob(line, end) - self.middle) / 8.1
        strip = box(4.3, 5.4, 0.6) + circle(8.1, 1.1)
        return strip.mapped(way, way * 1j, self.middle)

    def line(self, line: Direction, colour: str | None, dash: float = 0) -> Picture:
        """Faint, until it has a colour."""
        (start, end), unit = (self.knob(line, end) for end in (1, -1)), self.unit
        path = polyline(*(self.middle + (knob - self.middle) * 0.88 for knob in (start, end)))
        if colour:
            return guides.haloed(path, colour, 0.17 * unit, dash * unit)
        return (Shape(path, stroke=palette.SOFT_INK, width=0.06 * unit, dash=0.3 * unit),)

    def knobs(self, line: Direction, name: str, colour: str | None) -> Picture:
        ends, unit = [self.knob(line, end) for end in (1, -1)], self.unit
        discs = joined(circle(end, 0.92 * unit) for end in ends)
        label = Label(name, 0, 0.8 * unit, palette.WHITE if colour else palette.INK, bold=True)
        disc = Shape(discs, colour or palette.WHITE, colour or palette.SOFT_INK, 0.08 * unit)
        return disc, *(replace(label, at=end) for end in ends)

    def dot(self, colour: str | None) -> Picture:
        dot = circle(self.middle, (0.5 if colour else 0.4) * self.unit)
        fill, edge = (colour, palette.WHITE) if colour else (palette.WHITE, palette.INK)
        return (Shape(dot, fill, edge, 0.1 * self.unit),)

    def verdict(self, at: Spot, is_right: bool) -> Picture:
        at, size = at + self.unit * (0.72 + 0.72j), 0.22 * self.unit
        sign = guides.tick(at, size) if is_right else guides.cross(at, size)
        return Shape(circle(at, 2 * size), palette.WHITE, palette.SOFT_INK, size / 5), *sign

    @cached_property
    def _areas(self) -> list[Path]:
        """Each is filled apart, so that an overlap shows."""
        if not isinstance(self.subject, LineDrawing):
            return [self.outline]
        return [self._path(part) for part in self.subject.parts if part.sort == "polygon"]

    @staticmethod
    def _path(part: Part) -> Path:
        first, *others = map(spot, part.points)
        if part.sort in ("point", "circle"):
            return circle(first, abs(others[0] - first) if others else 0.08)
        return polygon(first, *others) if others[1:] else polyline(first, *others)

    @property
    def _signs(self) -> dict[tuple[int, int], str]:
        return self.subject.signs if isinstance(self.subject, Mosaic) else {}

    @cached_property
    def _styles(self) -> dict[str, tuple[str, Path]]:
        return dict(zip(sorted(set(self._signs.values()) - {PLAIN}), _MARKINGS, strict=False))

    @cached_property
    def _markings(self) -> Path:
        marked = ((cell, sign) for cell, sign in sorted(self._signs.items()) if sign != PLAIN)
        return joined(self._styles[sign][1].mapped(1, 1j, art.middle(at)) for at, sign in marked)


@dataclass(frozen=True)
class SymmetriesEditor:
    spokes: Spokes
    parts: tuple[str, ...]
    claim: Claim

    @property
    def draft(self) -> str:
        return self.claim.written(self.spokes.subject)

    @property
    def lines(self) -> dict[str, Direction]:
        offered = self.spokes.subject.lines if "axes" in self.parts else []
        return {f"d{number}": line for number, line in enumerate(offered, 1)}

    def react(self, gesture: Gesture) -> "SymmetriesEditor":
        claim = self.claim
        if isinstance(gesture, Press) and gesture.button == NONE:
            claim = Claim(order=claim.order, is_none=not claim.is_none)
        elif isinstance(gesture, Press):
            claim = claim._replace(order=int(gesture.button.removeprefix("order-")))
        elif gesture.target == CENTRE:
            claim = claim._replace(centre=not claim.centre, is_none=False)
        else:
            name = gesture.target.removesuffix("-back")
            lines = claim.lines.intersection(self.lines.values()) ^ {self.lines[name]}
            claim = claim._replace(lines=lines, is_none=False)
        return replace(self, claim=claim)

    def view(self, reveal: Reveal) -> View:
        is_told, subject = reveal.is_told, self.spokes.subject
        right = truth(subject, self.parts) if is_told else None
        ground = (*self.spokes.ground(), *(() if right else self._picks(None)))
        sprites = self._marks(right) if right else self._hinted(reveal.hints)
        name = Phrase("symmetries.name", figure=subject.description)
        return View(
            Scene(name, self.spokes.extent, ground, tuple(self._targets()), sprites),
            Note(Joined(tuple(Phrase(f"symmetries.start.{part}") for part in self.parts))),
            tuple(self._buttons()),
            Joined(tuple(Phrase(f"symmetries.help.{part}") for part in self.parts), "\n"),
        )

    def _picks(self, right: Claim | None) -> Picture:
        def colour(is_picked: bool, is_right: bool) -> str | None:
            marked = palette.GOOD if is_right else palette.BAD
            return (marked if right else palette.GUIDE) if is_picked else None

        spokes, claim, marks = self.spokes, self.claim, tuple[Mark, ...]()
        for name, line in self.lines.items():
            is_right = right is not None and line in right.lines
            tone = colour(line in claim.lines, is_right)
            marks += spokes.line(line, tone) + spokes.knobs(line, name, tone)
            marks += spokes.verdict(spokes.knob(line, 1), is_right) if right and tone else ()
        for line in sorted(claim.lines.difference(self.lines.values())):  # only ever typed
            marks += spokes.line(line, colour(True, False))
        if CENTRE in self.parts:
            is_right = right is not None and right.centre
            marks += spokes.dot(colour(claim.centre, is_right))
            marks += spokes.verdict(spokes.middle, is_right) if right and claim.centre else ()
        return marks

    def _marks(self, right: Claim) -> tuple[Sprite, ...]:
        """One move is tried on the figure; the axes that the words speak of are drawn too."""
        spokes, claim, over = self.spokes, self.claim, self._picks(right)
        missed = sorted(right.lines - claim.lines)
        if diagnosis(claim, spokes.subject, self.parts) is None:
            has_false = claim.lines - right.lines or claim.centre > right.centre
            missed = [] if has_false else missed[:1]
        for line in missed:
            over += spokes.line(line, palette.GOOD, 0.45)
        move = next(self._trials(right, missed), None)
        fades = 0.8 if claim == right else None
        ghost = (Sprite(spokes.ghost(move), move, 0.25, 1.1, fades_after=fades),) if move else ()
        return *ghost, Sprite(over, duration=0)

    def _trials(self, right: Claim, missed: list[Direction]) -> Iterator[Isometry]:
        claim, pivot = self.claim, self.spokes.subject.pivot
        yield from map(self._fold, sorted(claim.lines - right.lines))
        if claim.centre and not right.centre:
            yield rotation(pivot, 180)
        yield from map(self._fold, missed)
        if right.centre and not claim.centre:
            yield rotation(pivot, 180)
        if claim.order != right.order:
            is_false = claim.order and right.order % claim.order
            yield rotation(pivot, Fraction(360, claim.order if is_false else max(right.order, 2)))
        if claim == right:
            yield from map(self._fold, sorted(right.lines))
            yield from [rotation(pivot, 180)] * right.centre

    def _fold(self, line: Direction) -> Isometry:
        pivot = self.spokes.subject.pivot
        return reflection(Line(pivot, pivot + Point(*line)))

    def _hinted(self, hints: int) -> tuple[Sprite, ...]:
        """The last hint tries a move, and leaves the pupil to see whether it lands."""
        if hints < len(self.parts) + 2:
            return ()
        subject = self.spokes.subject
        axes = sorted(subject.axes) if "axes" in self.parts else []
        move = self._fold(axes[-1]) if axes else rotation(subject.pivot, 180)
        axis = self.spokes.line(axes[-1], palette.GOLD) if axes else ()
        return Sprite(self.spokes.ghost(move), move, 0.25, 1.1), Sprite(axis + self._picks(None))

    def _targets(self) -> Iterator[Target]:
        spokes = self.spokes
        for number, (name, line) in enumerate(self.lines.items(), 1):
            said = Phrase("symmetries.line", line=line_name(line, number))
            is_picked, preview = line in self.claim.lines, spokes.line(line, palette.GUIDE, 0.3)
            for end, suffix in ((1, ""), (-1, "-back")):
                spoke = spokes.spoke(line, end)
                yield Target(name + suffix, said, spoke, "lines", chosen=is_picked, preview=preview)
        if CENTRE in self.parts:
            dot = circle(spokes.middle, 1.2 * spokes.unit)
            yield Target(CENTRE, Phrase("symmetries.dot"), dot, CENTRE, chosen=self.claim.centre)

    def _buttons(self) -> Iterator[Button]:
        claim, sought = self.claim, "-".join(part for part in self.parts if part != "order")
        if sought:
            label = Phrase(f"symmetries.none.{sought}")
            yield Button(NONE, label, icons.NEITHER, "n", pressed=claim.is_none)
        for order in self.spokes.subject.orders if "order" in self.parts else ():
            label = Phrase("symmetries.order", order=order)
            icon = (Label(order, 0, 1.7, "currentColor", bold=True),)
            key = str(order) if order < 10 else ""
            yield Button(f"order-{order}", label, icon, key, pressed=order == claim.order)
        is_said = bool(claim.lines or claim.centre or claim.is_none or not sought)
        yield check_button(is_said and bool(claim.order or "order" not in self.parts))
