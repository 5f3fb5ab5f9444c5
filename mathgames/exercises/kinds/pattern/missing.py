"""Continuing a frieze or a rosette: each missing copy is put down, then turned and flipped."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import joined
from mathgames.drawing.scene import Sprite, Target
from mathgames.exercises.feedback import Mark
from mathgames.exercises.kinds.pattern.layout import OrnamentLayout, rough_turn
from mathgames.exercises.kinds.pattern.ornament import (
    EMPTY,
    HALF,
    POSES,
    BandMove,
    Ornament,
    Place,
    Pose,
)
from mathgames.exercises.kinds.pattern.task import Task
from mathgames.exercises.question import LONGEST_ANSWER, Reveal, check_button
from mathgames.geometry import Isometry, Point, translation
from mathgames.geometry.moves import about
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.plane.controls import ERASE, erase_button
from mathgames.plane.moves import SIDEWAYS, UPSIDE_DOWN
from mathgames.play.screen import Button, Gesture, Note, Press, View

Copies: TypeAlias = Mapping[Place, Pose]

_TWISTS = {
    "frieze": (
        ("half-turn", Phrase("button.half-turn"), icons.HALF_TURN, "h"),
        ("flip-sideways", Phrase("button.flip-sideways"), icons.FLIP_SIDEWAYS, "f"),
        ("flip-upside-down", Phrase("button.flip-upside-down"), icons.FLIP_UPSIDE_DOWN, "g"),
    ),
    "rosette": (
        ("turn-left", Phrase("button.turn-left"), icons.TURN_LEFT, "r"),
        ("turn-right", Phrase("button.turn-right"), icons.TURN_RIGHT, "t"),
        ("flip-sideways", Phrase("pattern.button.flip"), icons.FLIP_SIDEWAYS, "f"),
    ),
}
_LETTERS = {pose: letter for letter, pose in POSES.items()}


class Missing(Task):
    """An answer has a letter for each gap. In a rosette, b3 is turned as place 3 is."""

    name = "missing"

    def __init__(self, ornament: Ornament) -> None:
        self.ornament, self.layout, self.sort = ornament, OrnamentLayout(ornament), ornament.sort
        count = max(ornament.width, 4 - len(ornament.block))
        if ornament.repeats:
            count = min(max(ornament.width, 4), ornament.columns // 2)
        columns = range(ornament.columns - count, ornament.columns)
        self.rows = [[Place(x, row) for x in columns] for row in range(len(ornament.block))]
        self.gaps = [place for row in self.rows for place in row]
        self.given = {at: pose for at, pose in ornament.copies.items() if at not in self.gaps}
        self.right = {at: pose for at, pose in ornament.copies.items() if at in self.gaps}

    def prompt(self) -> Text:
        return Phrase(f"pattern.ask.missing.{self.sort}", angle=self.ornament.angle)

    def pose(self, draft: str, voice: Voice) -> "MissingEditor":
        source = max(self.given)
        return MissingEditor(self, self._copies(draft) if draft else {}, source)

    def read(self, answer: object, lang: str) -> str:
        return self.written(self._copies(answer))

    def written(self, copies: Copies) -> str:
        rows = (" ".join(self._token(at, copies.get(at)) for at in row) for row in self.rows)
        return " / ".join(rows)

    @property
    def key(self) -> str:
        return self.written(self.right)

    def wrong(self, copies: Copies) -> list[Place]:
        return sorted(at for at, pose in copies.items() if not self._fits(at, pose))

    def mark(self, answer: str) -> Mark:
        """Each copy earns a share, and one where there should be none cancels it."""
        copies = self._copies(answer)
        wrong, strays = self.wrong(copies), copies.keys() - self.right.keys()
        credit = Fraction(max(0, len(copies) - len(wrong) - len(strays)), len(self.right))
        if credit == 1:
            return Mark.right(Phrase(f"pattern.missing.right.{self.sort}"))
        if not wrong:
            return Mark(
                credit, Phrase("pattern.why.unfinished", count=len(self.right) - len(copies))
            )
        rules = {self._rule(place, copies) for place in wrong}
        if len(rules) > 1:
            return Mark(credit, Phrase("pattern.why.crossed", count=len(wrong)))
        (mistake,) = rules
        return Mark(credit, Phrase(f"pattern.why.{mistake}", count=len(wrong)), mistake)

    def _fits(self, place: Place, pose: Pose) -> bool:
        return place in self.right and self.ornament.motif.looks_alike(pose, self.right[place])

    def _rule(self, place: Place, copies: Copies) -> str:
        pose, step = copies[place], self.ornament.step
        if place not in self.right:
            return "stray"
        before = {**self.given, **copies}.get(Place(place.column - 1, place.row))
        if before and self.ornament.motif.looks_alike(pose, before):
            return "unmoved"
        turns = (pose.turned(step * count) for count in range(step.denominator))
        return "wrong-turn" if any(self._fits(place, one) for one in turns) else "wrong-flip"

    def _token(self, place: Place, pose: Pose | None) -> str:
        if pose is None:
            return EMPTY
        if not self.ornament.repeats:
            return _LETTERS[pose]
        column = int(pose.turn / self.ornament.step)
        return "bd"[pose.flipped] + (str(column + 1) if column != place.column else "")

    def _copies(self, answer: object) -> Copies:
        text = re.sub(r"[\s,;/]", "", short_text("answer", answer, LONGEST_ANSWER).lower())
        tokens = re.findall(
            r"[bd](?:[1-9][0-9]?)?|\." if self.ornament.repeats else "[bdpq.]", text
        )
        numbers = [
            int(token[1:] or at.column + 1) for token, at in zip(tokens, self.gaps, strict=False)
        ]
        is_sound = "".join(tokens) == text and len(tokens) == len(self.gaps) and text.strip(EMPTY)
        if not is_sound or max(numbers) > self.ornament.columns:
            key = f"pattern.missing.unreadable.{self.sort}"
            raise UnreadableError(Phrase(key, value=quote(answer), count=len(self.gaps)))
        return {
            at: self.ornament.pose(token[0], number - 1)
            for at, token, number in zip(self.gaps, tokens, numbers, strict=True)
            if token != EMPTY
        }


@dataclass(frozen=True)
class MissingEditor:
    task: Missing
    copies: Copies
    picked: Place  # a tap on a gap repeats the copy that is here
    arrived_by: Isometry | None = None

    @property
    def draft(self) -> str:
        return self.task.written(self.copies) if self.copies else ""

    @property
    def _all(self) -> Copies:
        return {**self.task.given, **self.copies}

    def react(self, gesture: Gesture) -> "MissingEditor":
        task = self.task
        if isinstance(gesture, Press):
            if gesture.button == ERASE:
                return MissingEditor(task, {}, max(task.given))
            return self._twisted(gesture.button)
        place = task.layout.place_of(gesture.target)
        if place not in self._all:
            slide = translation(self._point(place) - self._point(self.picked))
            return MissingEditor(task, {**self.copies, place: self._all[self.picked]}, place, slide)
        if place == self.picked and place in self.copies:
            kept = {at: pose for at, pose in self.copies.items() if at != place}
            return MissingEditor(task, kept, max(kept or task.given))
        return MissingEditor(task, self.copies, place)

    def view(self, reveal: Reveal) -> View:
        task, layout = self.task, self.task.layout
        is_told, is_own = reveal.is_told, self.picked in self.copies
        moving = {self.picked: self._all[self.picked]} if self.arrived_by and not is_told else {}
        gaps = joined(layout.outline(place, 0.08) for place in task.gaps)
        ground: Picture = (
            Shape(gaps, palette.PAPER),
            Shape(gaps, stroke=palette.SOFT_INK, width=0.04, dash=0.16),
            *layout.drawn({at: pose for at, pose in self._all.items() if at not in moving}),
        )
        if (is_own or self.picked != max(task.given)) and not is_told:
            ground += layout.rings([self.picked], palette.GUIDE)
        if reveal.solution or reveal.hints:
            ground += layout.span(task.ornament.period, palette.GUIDE)
        sprites = [Sprite(layout.drawn(moving), self.arrived_by)] if moving else []
        if is_told or reveal.hints > 1:
            sprites += self._marks() if is_told else self._shown(min(task.right))
        twists = (
            Button(name, label, icon, key, is_own, repeats=True)
            for name, label, icon, key in _TWISTS[task.sort]
        )
        return View(
            layout.scene(ground, self._targets(), sprites),
            Note(Phrase("pattern.missing.placed" if is_own else "pattern.missing.start")),
            (*twists, erase_button(bool(self.copies)), check_button(bool(self.copies))),
            Phrase("pattern.missing.help"),
        )

    def _point(self, place: Place) -> Point:
        middle = self.task.layout.middle(place)
        return Point(round(middle.real, 3), round(middle.imag, 3))

    def _twisted(self, button: str) -> "MissingEditor":
        pose, step = self.copies[self.picked], self.task.ornament.step
        if button == "flip-sideways":
            lean = pose.turn + step / 2 if self.task.ornament.repeats else 0
            pose, move = pose.sideways(), rough_turn(-720 * lean) @ SIDEWAYS
        elif button == "flip-upside-down":
            pose, move = pose.sideways().turned(HALF), UPSIDE_DOWN
        else:
            by = -step if button == "turn-left" else step
            pose, move = pose.turned(by), rough_turn(-360 * by)
        copies = {**self.copies, self.picked: pose}
        return replace(self, copies=copies, arrived_by=about(self._point(self.picked), move))

    def _targets(self) -> Iterator[Target]:
        layout, copies = self.task.layout, self._all
        for place in (*self.task.gaps, *self.task.given):
            target = layout.target(place, copies.get(place), chosen=place == self.picked)
            ghost = {} if place in copies else {place: copies[self.picked]}
            yield replace(target, preview=layout.drawn(ghost, palette.GUIDE))

    def _marks(self) -> list[Sprite]:
        task, layout = self.task, self.task.layout
        wrong = task.wrong(self.copies)
        if not wrong and len(self.copies) == len(task.right):
            return [layout.trial(layout.least_move, fades=True)]
        crosses = (guides.cross(layout.middle(place) + 0.55 - 0.55j, 0.18) for place in wrong)
        mended = next((place for place in wrong if place in task.right), None)
        over = Sprite(tuple(mark for cross in crosses for mark in cross))
        return [*(self._shown(mended) if mended else ()), over]

    def _shown(self, place: Place) -> list[Sprite]:
        """The right copy comes from the block before, and veils any that is in its place."""
        layout, move = self.task.layout, BandMove(self.task.ornament.width)
        ghost = layout.drawn({place: self.task.right[place]}, palette.GOOD)
        veil = Shape(layout.outline(place, 0.12), palette.PAPER, opacity=0.75)
        return [Sprite((veil, *ghost), layout.isometry(move), 0.3, 1.2)]
