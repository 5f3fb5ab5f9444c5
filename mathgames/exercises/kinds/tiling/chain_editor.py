"""The screen on which moves are followed: each tile reached is tapped, or its number typed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.scene import Scene
from mathgames.exercises.kinds.tiling.drawing import TilingDrawing
from mathgames.exercises.kinds.tiling.fields import forms_of, without_last
from mathgames.exercises.kinds.tiling.problem import Chain
from mathgames.exercises.kinds.tiling.reading import read_number
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import InputError
from mathgames.plane.controls import erase_button, with_text, write_fields
from mathgames.plane.pencil import DRAWN, GIVEN
from mathgames.play.screen import Gesture, Note, Tap, Type, View

_TILE = "tile:"


@dataclass(frozen=True)
class ChainEditor:
    """The fields are the answer, and a tap writes in the first empty one, or else the last."""

    chain: Chain
    texts: tuple[str, ...]
    tapped: str | None = None

    @property
    def draft(self) -> str:
        return write_fields(self.texts)

    def react(self, gesture: Gesture) -> "ChainEditor":
        match gesture:
            case Type(target=field, text=text):
                return replace(self, texts=with_text(self.texts, field, text), tapped=None)
            case Tap(target=self.tapped):  # a tile is wide enough for a double tap to stray
                return self
            case Tap(target=target):
                texts = with_text(self.texts, self._current, target.removeprefix(_TILE))
                return replace(self, texts=texts, tapped=target)
        return replace(self, texts=without_last(self.texts), tapped=None)

    def view(self, reveal: Reveal) -> View:
        is_done, count = all(self.texts), len(self.texts)
        labels: Sequence[Text] = [Phrase("tiling.field.tile")]
        if count > 1:
            labels = [Phrase("tiling.field.step", rank=rank + 1) for rank in range(count)]
        return View(
            self._scene(reveal),
            Note(self._next_step()),
            (check_button(is_done), erase_button(any(self.texts))),
            "",
            focus=CHECK if is_done and self.tapped else self.tapped,
            forms=forms_of(labels, self.texts),
        )

    @property
    def _current(self) -> int:
        return self.texts.index("") if "" in self.texts else len(self.texts) - 1

    @cached_property
    def _picked(self) -> list[int]:
        """0 for a field that names no tile."""
        numbers = [0] * len(self.texts)
        for rank, text in enumerate(self.texts):
            with suppress(InputError):
                numbers[rank] = self.chain.patch.checked(read_number(text))
        return numbers

    def _next_step(self) -> Text:
        if all(self.texts):
            return Phrase("tiling.next.check")
        if not self.texts[1:]:
            return Phrase("tiling.next.tile")
        move = self.chain.steps[self._current].said
        return Phrase("tiling.next.step", rank=self._current + 1, move=move)

    def _scene(self, reveal: Reveal) -> Scene:
        chain, drawing = self.chain, TilingDrawing(self.chain.patch, self.chain.figure)
        # Once a leg is wrong, the rest is left for the pupil to find again.
        shown = len(self.texts) if reveal.solution else self._legs_tried if reveal.marked else 0
        legs = list(zip(chain.moves, chain.stops, strict=False))[:shown]
        strokes = [drawing.element(step, palette.GUIDE) for step in chain.steps]
        strokes += self._mistake(drawing) if reveal.marked else ()
        strokes += (drawing.way(*leg, palette.GOOD) for leg in legs)
        if reveal.hints > 1 and not shown:
            strokes.append(drawing.first_half(chain.moves[0], chain.start))
        targets = (
            drawing.tile_target(f"{_TILE}{number}", number, chosen=number in self._picked)
            for number in sorted(chain.patch.tiles, key=lambda number: number != chain.start)
        )
        ghosts = (drawing.ghost(*leg, GIVEN, rank) for rank, leg in enumerate(legs))
        return drawing.scene(self._colours(shown), strokes, tuple(targets), ghosts)

    @property
    def _rights(self) -> list[bool]:
        return [one == other for one, other in zip(self._picked, self.chain.stops[1:], strict=True)]

    @property
    def _legs_tried(self) -> int:
        """Up to the first wrong one."""
        return len(self.texts) if all(self._rights) else self._rights.index(False) + 1

    def _colours(self, shown: int) -> Iterator[tuple[int, str]]:
        yield self.chain.start, GIVEN
        for leg, (number, is_right) in enumerate(zip(self._picked, self._rights, strict=True)):
            if number:
                yield number, DRAWN if leg >= shown else palette.GOOD if is_right else palette.BAD

    def _mistake(self, drawing: TilingDrawing) -> list[Picture]:
        leg, tiles = self._legs_tried - 1, self.chain.patch.tiles
        if self._rights[leg] or not self._picked[leg]:
            return []
        start, end = tiles[self.chain.stops[leg]], tiles[self._picked[leg]]
        return [drawing.pencil(palette.BAD).trail(start.middle, end.middle)]
