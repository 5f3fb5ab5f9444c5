"""Picking the axes of a figure among lines through its middle, its centre, and its order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mathgames.drawing import icons, palette
from mathgames.drawing.marks import Label, Mark, Picture
from mathgames.drawing.path import circle
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds.symmetries.art import Dial
from mathgames.exercises.kinds.symmetries.claim import ORDERS, Claim, line_name
from mathgames.exercises.kinds.symmetries.figure import Direction
from mathgames.exercises.kinds.symmetries.rules import diagnosis, truth
from mathgames.exercises.question import Reveal, check_button
from mathgames.geometry import Isometry, Line, Point, reflection, rotation
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.screen import Button, Gesture, Note, Press, View

CENTRE, NONE = "centre", "none"


@dataclass(frozen=True)
class SymmetriesTask:
    dial: Dial
    parts: tuple[str, ...]
    claim: Claim
    submits: bool = False

    @property
    def draft(self) -> str:
        return str(self.claim)

    @property
    def lines(self) -> dict[str, Direction]:
        offered = self.dial.subject.lines if "axes" in self.parts else []
        return {f"d{number}": line for number, line in enumerate(offered, 1)}

    def react(self, gesture: Gesture) -> "SymmetriesTask":
        claim = self.claim
        if isinstance(gesture, Press) and gesture.button == NONE:
            claim = Claim(order=claim.order, is_none=not claim.is_none)
        elif isinstance(gesture, Press):
            claim = claim._replace(order=int(gesture.button.removeprefix("order-")))
        elif gesture.target == CENTRE:
            claim = claim._replace(centre=not claim.centre, is_none=False)
        else:
            lines = claim.lines.intersection(self.lines.values()) ^ {self.lines[gesture.target[:2]]}
            claim = claim._replace(lines=lines, is_none=False)
        return replace(self, claim=claim)

    def view(self, reveal: Reveal) -> View:
        is_told, subject = reveal.marked or reveal.solution, self.dial.subject
        right = truth(subject, self.parts) if is_told else None
        ground = (*self.dial.ground(), *(() if right else self._picks(None)))
        sprites = self._marks(right) if right else self._hinted(reveal.hints)
        name = Phrase("symmetries.name", figure=subject.text.replace("\n", " / "))
        return View(
            Scene(name, self.dial.extent, ground, tuple(self._targets()), sprites),
            Note(Joined(tuple(Phrase(f"symmetries.start.{part}") for part in self.parts))),
            tuple(self._buttons()),
            Joined(tuple(Phrase(f"symmetries.help.{part}") for part in self.parts), "\n"),
        )

    def _picks(self, right: Claim | None) -> Picture:
        def colour(is_picked: bool, is_right: bool) -> str | None:
            marked = palette.GOOD if is_right else palette.BAD
            return (marked if right else palette.GUIDE) if is_picked else None

        dial, claim, marks = self.dial, self.claim, tuple[Mark, ...]()
        for name, line in self.lines.items():
            is_right = right is not None and line in right.lines
            tone = colour(line in claim.lines, is_right)
            marks += dial.line(line, tone) + dial.knobs(line, name, tone)
            marks += dial.verdict(dial.knob(line, 1), is_right) if right and tone else ()
        for line in sorted(claim.lines.difference(self.lines.values())):  # only ever typed
            marks += dial.line(line, colour(True, False))
        if CENTRE in self.parts:
            is_right = right is not None and right.centre
            marks += dial.dot(colour(claim.centre, is_right))
            marks += dial.verdict(dial.middle, is_right) if right and claim.centre else ()
        return marks

    def _marks(self, right: Claim) -> tuple[Sprite, ...]:
        """One move is tried on the figure; the axes that the words speak of are drawn too."""
        dial, claim, over = self.dial, self.claim, self._picks(right)
        missed = sorted(right.lines - claim.lines)
        if diagnosis(claim, dial.subject, self.parts) is None:
            has_false = claim.lines - right.lines or claim.centre > right.centre
            missed = [] if has_false else missed[:1]
        for line in missed:
            over += dial.line(line, palette.GOOD, 0.45)
        move = next(self._trials(right, missed), None)
        fades = 0.8 if claim == right else None
        ghost = (Sprite(dial.ghost(move), move, 0.25, 1.1, fades_after=fades),) if move else ()
        return *ghost, Sprite(over, duration=0)

    def _trials(self, right: Claim, missed: list[Direction]) -> Iterator[Isometry]:
        claim, pivot = self.claim, self.dial.subject.pivot
        yield from map(self._fold, sorted(claim.lines - right.lines))
        if claim.centre and not right.centre:
            yield rotation(pivot, 180)
        yield from map(self._fold, missed)
        if right.centre and not claim.centre:
            yield rotation(pivot, 180)
        if claim.order != right.order:
            yield rotation(pivot, 90 if max(claim.order, right.order) > 2 else 180)
        if claim == right:
            yield from map(self._fold, sorted(right.lines))
            yield from [rotation(pivot, 180)] * right.centre

    def _fold(self, line: Direction) -> Isometry:
        pivot = self.dial.subject.pivot
        return reflection(Line(pivot, pivot + Point(*line)))

    def _hinted(self, hints: int) -> tuple[Sprite, ...]:
        """The last hint tries a move, and leaves the pupil to see whether it lands."""
        if hints < len(self.parts) + 2:
            return ()
        subject = self.dial.subject
        axes = sorted(subject.axes) if "axes" in self.parts else []
        move = self._fold(axes[-1]) if axes else rotation(subject.pivot, 180)
        axis = self.dial.line(axes[-1], palette.GOLD) if axes else ()
        return Sprite(self.dial.ghost(move), move, 0.25, 1.1), Sprite(axis + self._picks(None))

    def _targets(self) -> Iterator[Target]:
        dial = self.dial
        for number, (name, line) in enumerate(self.lines.items(), 1):
            said = Phrase("symmetries.line", line=line_name(line, number))
            is_picked, preview = line in self.claim.lines, dial.line(line, palette.GUIDE, 0.3)
            for end, suffix in ((1, ""), (-1, "-back")):
                spoke = dial.spoke(line, end)
                yield Target(name + suffix, said, spoke, "lines", chosen=is_picked, preview=preview)
        if CENTRE in self.parts:
            dot = circle(dial.middle, 1.2 * dial.unit)
            yield Target(CENTRE, Phrase("symmetries.dot"), dot, CENTRE, chosen=self.claim.centre)

    def _buttons(self) -> Iterator[Button]:
        claim, sought = self.claim, "-".join(part for part in self.parts if part != "order")
        if sought:
            label = Phrase(f"symmetries.none.{sought}")
            yield Button(NONE, label, icons.NEITHER, "n", pressed=claim.is_none)
        for order in ORDERS if "order" in self.parts else ():
            label = Phrase("symmetries.order", order=order)
            icon = (Label(order, 0, 1.7, "currentColor", bold=True),)
            yield Button(f"order-{order}", label, icon, str(order), pressed=order == claim.order)
        is_said = bool(claim.lines or claim.centre or claim.is_none or not sought)
        yield check_button(is_said and bool(claim.order or "order" not in self.parts))
