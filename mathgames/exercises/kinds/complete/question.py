"""Add the fewest squares that give a figure an axis or a centre. Every shortest answer is right."""

from collections.abc import Hashable, Iterator, Set
from copy import copy
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Self

from mathgames.exercises.feedback import Mark, net_credit
from mathgames.exercises.given import Given
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.complete.editor import ADDED, CompleteEditor, drawing, hint_steps
from mathgames.exercises.kinds.complete.goal import Goal, any_goal, is_fair, turned_goal
from mathgames.exercises.question import LONGEST_ANSWER, Keys, PaperForm, Question
from mathgames.exercises.squares import PLAIN, named_squares, read_signs
from mathgames.geometry import Line, Point
from mathgames.geometry.cells import Cells, bounds, shifted
from mathgames.geometry.folds import TURNS, WAYS, Fold, slant
from mathgames.katamini.grid import write_grid
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.notation import write_line, write_point
from mathgames.notation.objects import is_array, items_of, line_of, point_of, points_in
from mathgames.plane.given_names import Names, given_names, keys_with_names
from mathgames.plane.naming import too_far
from mathgames.play.randomness import any_of

HALF = Fraction(1, 2)
MOST_SQUARES = 60
LONGEST_SIDE = 20  # of the paper, all of which then fits in an answer


def _read_figure(figure: object) -> Cells:
    if cells := named_squares(figure):
        return cells
    signs = read_signs("figure", figure)
    if set(signs.values()) != {PLAIN} or len(signs) > MOST_SQUARES:
        raise UnreadableError(Phrase("complete.figure", most=MOST_SQUARES))
    return frozenset(signs)


def _on_grid(place: Line | Point) -> Fold:
    if fold := Fold.about(place):
        return fold
    raise IllegalError(Phrase(f"complete.off_grid.{type(place).__name__.lower()}"))


class CompleteQuestion(Question):
    """An answer draws the figure with "#" and the new squares with "+"."""

    KIND = "complete"
    KEYS = (
        Key("figure", "squares", _read_figure, required=True),
        Key("axis", "line", lambda axis: _on_grid(line_of(axis))),
        Key("centre", "point", lambda centre: _on_grid(point_of(centre))),
        Key.one_of("symmetry", WAYS),
    )
    THEMES = {"given-axis": "6e", "free-axis": "6e", "given-centre": "5e", "free-centre": "5e"}

    name = ""  # that the teacher gave to the axis or the centre

    def __init__(
        self,
        *,
        figure: Cells,
        axis: Fold | None = None,
        centre: Fold | None = None,
        symmetry: str = "",
    ) -> None:
        if sum(map(bool, (axis, centre, symmetry))) != 1:
            raise UnreadableError(Phrase("complete.one_goal"))
        given, self.symmetry = axis or centre, symmetry
        self.goal = Goal(figure, (given.way,) if given else WAYS[symmetry], given)
        if not self.goal.key:
            raise IllegalError(Phrase("complete.already"))
        if max(self.goal.sheet.width, self.goal.sheet.height) > LONGEST_SIDE:
            raise IllegalError(Phrase("complete.too_big", most=LONGEST_SIDE))

    @classmethod
    def from_keys(cls, keys: Keys) -> Self:
        question = super().from_keys(keys)
        names = given_names(keys, (question.goal.given.move,)) if question.goal.given else ()
        return question._named(names[0].axis or names[0].centre) if names else question

    @property
    def posed(self) -> Keys:
        figure = write_grid(dict.fromkeys(self.goal.figure, PLAIN))
        if not self.goal.given:
            return {"figure": figure, "symmetry": self.symmetry}
        place = self.goal.given.place
        written = write_line(place) if isinstance(place, Line) else write_point(place)
        return {"figure": figure, self.goal.sort: written}

    @property
    def public(self) -> Keys:
        if not (self.name and self.goal.given):
            return self.posed
        keys = keys_with_names((self.goal.given.move,), [Names(self.name, self.name)])
        return {**self.posed, self.goal.sort: keys[self.goal.sort]}

    @property
    def given(self) -> Given:
        """Each square of the figure is named by its bottom left corner."""
        figure, fold = self.goal.figure, self.goal.given
        if not fold:
            return Given(figure=figure, symmetry=self.symmetry)
        return Given(figure=figure, **{self.goal.sort: fold.place}, move=fold.move)

    def recall(self, posed: Keys) -> Self:
        return super().recall(posed)._named(self.name)

    def prompt(self, voice: Voice) -> Text:
        if self.goal.given:
            return Phrase(f"complete.question.{self.goal.sort}", place=self._called("the"))
        return Phrase("complete.question.free", symmetry=Phrase(f"penta.wanted.{self.symmetry}"))

    def pose(self, draft: str, voice: Voice) -> CompleteEditor:
        return CompleteEditor(self.goal, self.name, self._added(draft) if draft else frozenset())

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        return replace(super().on_paper(voice, solved), remark=Phrase("paper.key.others"))

    def read(self, answer: object, lang: str) -> str:
        return drawing(self.goal.figure, self._added(answer))

    def value_of(self, answer: str) -> object:
        """The new squares."""
        return self._added(answer)

    @property
    def key(self) -> str:
        return drawing(self.goal.figure, self.goal.key)

    def mark(self, answer: str, voice: Voice) -> Mark:
        goal, added = self.goal, self._added(answer)
        fewest = len(goal.key)
        if goal.reached(added):
            if len(added) == fewest:
                return Mark.right(Phrase(f"complete.right.{goal.sort}"))
            credit = min(HALF, Fraction(fewest, len(added)))
            return Mark(credit, Phrase("complete.not_fewest", count=len(added)), "not-fewest")
        credit = net_credit(added, goal.key) if goal.given else Fraction(0)
        mistake, _ = goal.diagnosis(added)
        if mistake:
            reason = Phrase(f"complete.{goal.sort}.{mistake}", purple=self._called("purple"))
            return Mark(credit, reason, mistake)
        if not goal.given:
            return Mark(credit, Phrase(f"complete.{goal.sort}.not_yet"))
        if added - goal.key:
            return Mark(credit, self._astray(added))
        return Mark(credit, Phrase("complete.missing", count=fewest - len(added)))

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        count = len(self.goal.key)
        steps = hint_steps(self.goal)
        return tuple(Phrase(f"complete.{self.goal.sort}.hint.{x}", count=count) for x in steps)

    def solution(self, voice: Voice) -> Text:
        way = Phrase(f"complete.{self.goal.sort}.solution")
        key = "complete.solution" if self.goal.given else "complete.free_solution"
        return Phrase(key, way=way, count=len(self.goal.key))

    @property
    def theme(self) -> str:
        is_directed = not self.goal.given and self.symmetry not in ("axial", "central")
        return "" if is_directed else f"{'given' if self.goal.given else 'free'}-{self.goal.sort}"

    @property
    def profile(self) -> Hashable:
        goal = self.goal
        slants = frozenset(slant(fold.way) for fold in goal.best)
        return self.theme, slants, len(goal.figure), len(goal.key)

    def variant(self, lots: Random) -> Self:
        return self._asking(turned_goal(self.goal, any_of(TURNS, lots)))._named(self.name)

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        return cls._asking(any_goal(lots, level, theme))

    def suits(self, level: str) -> bool:
        return is_fair(self.goal, level)

    @classmethod
    def _asking(cls, goal: Goal) -> Self:
        if goal.given:
            return cls(figure=goal.figure, axis=goal.given)
        return cls(figure=goal.figure, symmetry=next(x for x in WAYS if WAYS[x] == goal.ways))

    def _named(self, name: str) -> Self:
        if name == self.name:
            return self
        question = copy(self)
        question.name = name
        return question

    def _called(self, usual: str) -> Text:
        """The axis or the centre by its name, or else in the usual words."""
        return Phrase(
            f"complete.{self.goal.sort}.{'named' if self.name else usual}", name=self.name
        )

    def _astray(self, added: Cells) -> Text:
        strays, lacking = added - self.goal.key, self.goal.lacking(added)
        if lacking and len(strays) == len(self.goal.key - added) == 1:
            offset = too_far(Point(*min(strays)) - Point(*lacking))
            return Phrase("complete.off", offset=offset)
        crossed = Phrase("complete.crossed", count=len(strays))
        return Joined((crossed, Phrase("complete.follow"))) if lacking else crossed

    def _added(self, answer: object) -> Cells:
        is_listed = is_array(answer) or isinstance(answer, list | tuple | Set | Iterator)
        added = self._listed(answer) if is_listed else self._drawn(answer)
        sheet = self.goal.sheet
        corners = {(sheet.left, sheet.bottom), (sheet.right - 1, sheet.top - 1)}
        if bounds(added | corners) != sheet:
            raise IllegalError(Phrase("complete.off_paper"))
        return added

    def _listed(self, answer: object) -> Cells:
        """Squares by their bottom left corners, with or without those of the figure."""
        points = points_in(answer) if is_array(answer) else list(map(point_of, items_of(answer)))
        cells = frozenset((int(x), int(y)) for x, y in points) - self.goal.figure
        if not cells or any(part % 1 for point in points for part in point):
            raise UnreadableError(Phrase("complete.not_squares"))
        return cells

    def _drawn(self, answer: object) -> Cells:
        """The figure may be drawn anywhere: the new squares are placed by it."""
        signs, figure = read_signs("answer", answer, LONGEST_ANSWER), self.goal.figure
        old, new = (frozenset(c for c in signs if signs[c] == x) for x in (PLAIN, ADDED))
        if not old or not new or len(old) + len(new) < len(signs):
            raise UnreadableError(Phrase("complete.unreadable"))
        (x, y), (to_x, to_y) = min(old), min(figure)
        if shifted(old, to_x - x, to_y - y) != figure:
            raise UnreadableError(Phrase("complete.other_figure"))
        return shifted(new, to_x - x, to_y - y)


QUESTION = CompleteQuestion
