"""The board of the game, which leaves marking to the exercise, and the same puzzle on paper."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Mark, Picture, Shape
from mathgames.drawing.path import around
from mathgames.drawing.scene import Extent, Scene, Sprite
from mathgames.exercises.kinds.penta.rules import Rules, in_reading_order, unmatched
from mathgames.exercises.question import Reveal
from mathgames.geometry.cells import bounds
from mathgames.katamini import art, tray
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tiling import Placement, Tiling
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Gesture, Note, View

NARROWEST_SHELF = 17


@dataclass(frozen=True)
class PentaEditor:
    table: Table[Position]
    rules: Rules
    answer: Callable[[], Tiling | None] = field(compare=False)  # called only for a hint

    @property
    def draft(self) -> str:
        tiling = self.table.position.tiling
        return str(in_reading_order(tiling)) if tiling.placements else ""

    @property
    def submits(self) -> bool:
        return self.table.just_solved

    def react(self, gesture: Gesture) -> "PentaEditor":
        return replace(self, table=self.table.react(gesture))

    def view(self, reveal: Reveal) -> View:
        is_full, is_told = self.table.position.solved, reveal.is_told
        faulty = self._faulty() if is_full and is_told else []
        celebrates = self.table.just_solved and is_told and not faulty
        chosen = None if faulty else self.table.chosen  # or its dotted trace would mislead
        view = replace(self.table, just_solved=celebrates, chosen=chosen).view()
        if is_full and not self.table.refusal:
            view = replace(view, note=Note(Phrase("penta.full")))
        over = self._marks(faulty) if is_full and is_told else self._hinted(reveal.hints)
        sprites = (*view.scene.sprites, Sprite(over)) if over else view.scene.sprites
        return replace(view, scene=replace(view.scene, sprites=sprites), help=Phrase("book.tiling"))

    def _faulty(self) -> list[Placement]:
        rules, tiling = self.rules, self.table.position.tiling
        lonely = unmatched(tiling, rules.nearest_fold(tiling)) if rules.symmetry else []
        return rules.flipped(tiling) or lonely

    def _marks(self, faulty: list[Placement]) -> Picture:
        """The flipped pieces; else the axis or centre, and where a piece needs its image."""
        tiling, box = self.table.position.tiling, bounds(self.rules.puzzle.region)
        if not self.rules.symmetry or self.rules.flipped(tiling):
            return art.crosses(frozenset(min(one.cells) for one in faulty))
        fold = self.rules.nearest_fold(tiling)
        guide = guides.guide(fold.move, box.middle, max(box.width, box.height) * 1.45, 0.18)
        if not faulty:
            return guide
        cells = max((one.cells for one in faulty), key=len)
        piece = guides.haloed(art.outline(cells), palette.GUIDE, 0.09)
        image = guides.haloed(art.outline(fold.image(cells)), palette.GUIDE, 0.09, 0.2)
        return *piece, *image, *guide

    def _hinted(self, hints: int) -> Picture:
        """The place of the biggest piece, and then those of half the pieces."""
        tiling = self.answer() if hints >= 2 else None
        if tiling is None:
            return ()
        biggest = sorted(tiling.placements, key=lambda one: -one.piece.area)
        laid = {tile.cells for tile in self.table.position.laid}
        shown = biggest[: 1 if hints == 2 else max(2, len(biggest) // 2)]
        return tuple(mark for one in shown if one.cells not in laid for mark in _dotted(one))


def _dotted(one: Placement) -> Picture:
    tint = Shape(art.outline(one.cells), one.piece.colour, opacity=0.45)
    return tint, art.trace(one.cells, palette.INK)


def to_tile(puzzle: Puzzle) -> Scene:
    """For a pencil: the empty squares with no wooden board, and the pieces at the same scale."""
    region = puzzle.region
    marks: list[Mark] = [
        Shape(art.squares(region, 1), stroke=palette.GREY, width=0.03),
        Shape(around(region, 0, 0), stroke=palette.INK, width=0.09),
    ]
    shelves = tray.shelved(puzzle.pieces, 0, max(bounds(region).right, NARROWEST_SHELF))
    piles = Counter(zip(puzzle.pieces, shelves, strict=True))
    for (piece, home), count in piles.items():
        marks += art.piece(piece, home, min(home))
        if count > 1:
            corner = complex(bounds(home).right + 0.5, bounds(home).top - 0.3)
            marks.append(Label(f"×{count}", corner, 0.5, bold=True, room=1))
    left, bottom, right, top = bounds(region.union(*shelves))
    extent = Extent(left - 0.2, bottom - 0.2, right + 1, top + 0.2)
    return Scene(Phrase("penta.region"), extent, tuple(marks))
