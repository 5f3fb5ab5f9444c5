"""Naming the symmetry of two carps, and then placing its axis or its centre on dots."""

from dataclasses import dataclass, replace
from itertools import product

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import box, circle, joined, spot
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds import _carps
from mathgames.exercises.kinds.pair.answer import Claim
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Line, Point, reflection
from mathgames.koi import art, scene
from mathgames.koi.pair import AXIAL, NEITHER, Pair
from mathgames.koi.verdict import Verdict, answer_buttons, relation_entry
from mathgames.language.catalogue import Joined, Phrase
from mathgames.notation import write_point
from mathgames.play.screen import Button, Entry, Gesture, Note, Press, View


@dataclass(frozen=True)
class PairTask:
    pair: Pair
    asks_place: bool
    claim: Claim | None = None
    start: Point | None = None  # the first of the two dots of an axis
    submits: bool = False

    @property
    def draft(self) -> str:
        if self.claim is None:
            return ""
        return str(self.claim) if self.start is None else f"{AXIAL} {write_point(self.start)}"

    @property
    def dots(self) -> dict[str, Point]:
        """The corners, the midpoints of the sides and the centres of the tiles around the pair."""
        xs, ys = zip(*map(self.pair.pond.centre, self.pair.squares), strict=True)
        columns, rows = (range(int(min(one)) - 1, int(max(one)) + 2) for one in (xs, ys))
        return {f"{x},{y}": Point(x, y) for x, y in product(columns, rows)}

    def react(self, gesture: Gesture) -> "PairTask":
        if isinstance(gesture, Press):
            is_whole = gesture.button == NEITHER or not self.asks_place
            return replace(self, claim=Claim(gesture.button), start=None, submits=is_whole)
        dot, task = self.dots[gesture.target], replace(self, start=None, submits=False)
        if self.claim and self.claim.symmetry != AXIAL:
            return replace(task, claim=self.claim._replace(place=dot))
        if self.start is None:
            return replace(task, claim=Claim(AXIAL), start=dot)
        return replace(
            task, claim=Claim(AXIAL, Line(self.start, dot) if dot != self.start else None)
        )

    def view(self, reveal: Reveal) -> View:
        pond, squares = self.pair.pond, self.pair.squares
        claim = self.claim if reveal.marked or reveal.solution else None
        ground = (*pond.picture, scene.veil(pond, squares), *scene.frames(pond, squares))
        ground += self._placing() + self._hinted(0 if claim else reveal.hints)
        name = Joined(tuple(scene.tile_name(pond, square) for square in squares), ". ")
        sprites = self._trial(claim, reveal) if claim else ()
        return View(
            Scene(name, pond.extent, ground, self._targets(), sprites),
            self._note(),
            self._buttons(),
            Phrase("pair.help"),
            self._panel(claim) if claim else (),
            self._focus(),
        )

    @property
    def _is_placing(self) -> bool:
        return self.asks_place and self.claim is not None and self.claim.symmetry != NEITHER

    def _placing(self) -> Picture:
        if not (self.claim and self._is_placing):
            return ()
        dots = joined(circle(spot(dot), 0.08) for dot in self.dots.values())
        marks: Picture = (Shape(dots, palette.WHITE, palette.INK, 0.035),)
        if self.start is not None:
            marks += (Shape(circle(spot(self.start), 0.16), palette.GUIDE, palette.WHITE),)
        move = self.claim.move
        return marks + (guides.guide(move, self.pair.spot, 6, 0.16) if move else ())

    def _hinted(self, hints: int) -> Picture:
        links = _carps.links(self.pair) if hints >= 2 else ()
        return links + (_carps.midpoints(self.pair) if hints >= 3 else ())

    def _targets(self) -> tuple[Target, ...]:
        if not (self.claim and self._is_placing):
            return ()
        left, bottom = min(self.dots.values())
        return tuple(
            Target(
                name,
                Phrase("pair.dot", column=dot.x - left + 1, row=dot.y - bottom + 1),
                box(spot(dot), 1, 1, 0.3),
                "dots",
                chosen=dot in (self.start, self.claim.place),
                preview=self._preview(dot),
            )
            for name, dot in self.dots.items()
        )

    def _preview(self, dot: Point) -> Picture:
        if self.start is not None and self.start != dot:
            return guides.guide(reflection(Line(self.start, dot)), self.pair.spot, 6, 0.16)
        return (Shape(circle(spot(dot), 0.16), palette.GUIDE),)

    def _is_unplaced(self, claim: Claim) -> bool:
        """Whether the name is right and the place is missing, which no trial must give away."""
        return self._is_placing and claim == Claim(self.pair.symmetry)

    def _is_misplaced(self, claim: Claim) -> bool:
        return claim.symmetry == self.pair.symmetry and claim.move != self.pair.relation

    def _trial(self, claim: Claim, reveal: Reveal) -> tuple[Sprite, ...]:
        if self._is_unplaced(claim):
            return ()
        if claim.move and self._is_misplaced(claim):
            landing = art.posed(art.GHOST, claim.move @ self.pair.pond.carp(self.pair.first))
            ghost = (Sprite(landing, claim.move, 0.25, 1.1),)
            return *ghost, _carps.afterwards(ghost, _carps.true_way(self.pair))
        sprites = _carps.explained(Verdict(self.pair, claim.symmetry))
        if reveal.solution:
            return *sprites, _carps.afterwards(sprites, _carps.true_way(self.pair))
        return sprites

    def _panel(self, claim: Claim) -> tuple[Entry, ...]:
        """The true relation once it is found; until then, the move that was tried."""
        if self._is_unplaced(claim):
            return ()
        if claim.move and self._is_misplaced(claim):
            return (Entry(Phrase("pair.tried"), claim.move),)
        verdict = Verdict(self.pair, claim.symmetry)
        if verdict.correct:
            return (relation_entry(self.pair),)
        return (Entry(Phrase("pair.tried"), self.pair.trial(verdict.tried[-1])),)

    def _note(self) -> Note:
        if not (self.claim and self._is_placing):
            return Note(Phrase("pair.start"))
        if self.claim.place is not None:
            return Note(Phrase("pair.placed"))
        return Note(Phrase("pair.second_dot" if self.start else f"pair.put.{self.claim.symmetry}"))

    def _buttons(self) -> tuple[Button, ...]:
        named = self.claim.symmetry if self.claim else None
        answers = (replace(one, pressed=one.id == named) for one in answer_buttons())
        return (
            *answers,
            *([check_button(named is not None)] if self.asks_place else []),
        )

    def _focus(self) -> str | None:
        if not (self.claim and self._is_placing) or self.start:
            return None
        return next(iter(self.dots)) if self.claim.place is None else CHECK
