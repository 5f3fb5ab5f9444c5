"""Colouring squares around a figure."""

from dataclasses import dataclass, replace
from itertools import product

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import around, box, circle, joined, polyline, spot
from mathgames.drawing.scene import Extent, Scene, Sprite, Target
from mathgames.exercises.kinds.complete.goal import Goal
from mathgames.exercises.question import Reveal, check_button
from mathgames.exercises.squares import PLAIN
from mathgames.geometry import Point
from mathgames.geometry.cells import Cell, Cells, bounds
from mathgames.geometry.folds import Fold, nearest_folds
from mathgames.katamini import art
from mathgames.katamini.board.targets import read_square, square_id
from mathgames.katamini.grid import write_grid
from mathgames.language.catalogue import Phrase
from mathgames.plane.controls import erase_button
from mathgames.plane.paper import Paper, bare_paper
from mathgames.plane.pencil import Pencil
from mathgames.play.screen import Gesture, Note, Press, View

ADDED = "+"
LEAST_HEIGHT = 9  # or a small figure would fill the screen


def drawing(figure: Cells, added: Cells) -> str:
    left, bottom, _, _ = bounds(figure | added)
    signs = dict.fromkeys(figure, PLAIN) | dict.fromkeys(added, ADDED)
    return write_grid({(x - left, y - bottom): sign for (x, y), sign in signs.items()})


def hint_steps(goal: Goal) -> tuple[str, ...]:
    return ("partner", "lonely", "one") if goal.given else ("try", "count", "place", "one")


@dataclass(frozen=True)
class CompleteEditor:
    goal: Goal
    name: str = ""  # of the given axis or centre
    added: Cells = frozenset()

    @property
    def draft(self) -> str:
        return drawing(self.goal.figure, self.added) if self.added else ""

    def react(self, gesture: Gesture) -> "CompleteEditor":
        if isinstance(gesture, Press):
            return CompleteEditor(self.goal, self.name)
        return replace(self, added=self.added ^ {read_square(gesture.target)} - self.goal.figure)

    def view(self, reveal: Reveal) -> View:
        goal, is_told = self.goal, reveal.is_told
        ground = (*bare_paper(goal.sheet), _tiles(goal.figure, palette.TEAL), *self._added())
        if goal.given:
            ground += (*self._guide(goal.given, palette.GUIDE), *self._label(goal.given))
        ground += () if is_told else self._hinted(hint_steps(goal)[: reveal.hints])
        sprites = self._marks(reveal) if is_told else ()
        note = Phrase("complete.added", count=len(self.added))
        return View(
            Scene(Phrase("complete.name"), self._extent, ground, self._targets(), sprites),
            Note(note if self.added else Phrase("complete.start")),
            (check_button(bool(self.added)), erase_button(bool(self.added))),
            Phrase(f"complete.help.{goal.sort}"),
        )

    @property
    def _extent(self) -> Extent:
        left, bottom, right, top = self.goal.sheet
        spare = max(0.3, (LEAST_HEIGHT - top + bottom) / 2)
        return Extent(left - 0.3, bottom - spare, right + 0.3, top + spare)

    def _added(self) -> Picture:
        """With a sign as well as a colour."""
        signs = (Label(ADDED, art.middle(cell) + 0.04j, 0.6) for cell in sorted(self.added))
        return _tiles(self.added, palette.ORANGE), *signs

    def _targets(self) -> tuple[Target, ...]:
        left, bottom, right, top = self.goal.sheet
        return tuple(map(self._target, product(range(left, right), range(bottom, top))))

    def _target(self, cell: Cell) -> Target:
        sheet, outline = self.goal.sheet, box(art.middle(cell), 1, 1)
        state = "given" if cell in self.goal.figure else "yours" if cell in self.added else "empty"
        place = {"column": cell[0] - sheet.left + 1, "row": cell[1] - sheet.bottom + 1}
        name = Phrase("penta.square", **place, state=Phrase(f"complete.state.{state}"))
        preview = (Shape(outline, palette.ORANGE, opacity=0.5),) if state == "empty" else ()
        chosen = cell in self.added
        return Target(square_id(cell), name, outline, "squares", chosen=chosen, preview=preview)

    def _guide(self, fold: Fold, colour: str) -> Picture:
        place, sheet = fold.place, self.goal.sheet
        if isinstance(place, Point):
            return (Shape(circle(spot(place), 0.18), colour, palette.WHITE, 0.08),)
        foot = spot(place.foot(sheet.middle))
        half = spot(place.direction) * (sheet.width + sheet.height)
        return guides.haloed(polyline(foot - half, foot + half), colour, 0.08)

    def _label(self, fold: Fold) -> Picture:
        """Beside the centre, or beside the axis where it leaves the paper."""
        pencil, place = Pencil(Paper(self.goal.sheet), palette.GUIDE), fold.place
        if isinstance(place, Point):
            return pencil.label(self.name, spot(place) + 0.45 + 0.45j)
        return pencil.line_label(place, self.name)

    def _hinted(self, steps: tuple[str, ...]) -> Picture:
        fold, key = self.goal.best[0], self.goal.key
        marks = _rings(fold.image(key)) if "lonely" in steps else ()
        marks += self._guide(fold, palette.GUIDE) if "place" in steps else ()
        return marks + (_construction(fold, frozenset({min(key)})) if "one" in steps else ())

    def _marks(self, reveal: Reveal) -> tuple[Sprite, ...]:
        """The whole is folded or turned, and lands or misses."""
        goal, whole = self.goal, self.goal.figure | self.added
        reached = goal.reached(self.added)
        mistake, made = (None, None) if reached else goal.diagnosis(self.added)
        known = goal.best[0] if mistake or goal.given else None
        fold = reached or known or nearest_folds(whole, goal.ways)[0]
        over = self._guide(made, palette.BAD) if made else ()
        if mistake or reveal.solution:
            over += _construction(fold, goal.needed(fold))
        elif not reached:
            over += _rings(whole - fold.image(whole) - (self.added if goal.given else frozenset()))
            lacking = goal.lacking(self.added)
            over += _construction(fold, frozenset({lacking})) if lacking else ()
        over += art.crosses(self.added - goal.key) if goal.given else ()
        over += self._guide(fold, palette.GUIDE)
        outline = around(fold.image(whole), 0.05, 0)
        ghost = Shape(outline, palette.GUIDE, opacity=0.3), Shape(outline, stroke=palette.GUIDE)
        return Sprite(ghost, fold.move, 0.25, 1.1, fades_after=1), Sprite(over, duration=0)


def _tiles(cells: Cells, colour: str) -> Shape:
    return Shape(art.squares(cells, 1), colour, palette.darker(colour), 0.04)


def _rings(cells: Cells) -> Picture:
    rings = joined(circle(art.middle(cell), 0.3) for cell in sorted(cells))
    return guides.haloed(rings, palette.INK, 0.06)


def _construction(fold: Fold, cells: Cells) -> Picture:
    """Each square that is needed, joined to its partner."""
    ends = [(art.middle(fold(cell)), art.middle(cell)) for cell in sorted(cells)]
    links = joined(polyline(*pair) + circle(pair[0], 0.06) + circle(pair[1], 0.06) for pair in ends)
    places = guides.haloed(art.squares(cells, 0.86), palette.GOOD, 0.06, 0.15)
    return *places, *guides.haloed(links, palette.GOOD, 0.04)
