"""Find all the axes of a figure, its centre, and the order of its rotation."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from random import Random
from typing import Self

from mathgames.exercises.faults import several_among
from mathgames.exercises.feedback import Mark, net_credit
from mathgames.exercises.given import Given, in_sympy, shape_of_parts
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.symmetries import generate
from mathgames.exercises.kinds.symmetries.answer import PARTS, Claim, diagnosis, limited, truth
from mathgames.exercises.kinds.symmetries.editor import Spokes, SymmetriesEditor
from mathgames.exercises.kinds.symmetries.figure import (
    Direction,
    LineDrawing,
    Mosaic,
    StudiedFigure,
    read_figure,
)
from mathgames.exercises.question import Keys, PaperForm, Question
from mathgames.geometry import Figure, Line, Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError
from mathgames.language.voice import Voice
from mathgames.notation import read_points
from mathgames.play.randomness import any_of

_PARTS_AT = {"6e": PARTS[:1], "5e": PARTS[:2], "4e": PARTS[:2], "3e": PARTS, "lycee": PARTS}
_SIDES_AT = {"6e": (4, 5), "5e": (4, 5), "4e": (5, 6), "3e": (5, 6), "lycee": (5, 6)}


class SymmetriesQuestion(Question):
    KIND = "symmetries"
    KEYS = (
        Key("figure", "figure", read_figure, required=True),
        Key("find", "word", partial(several_among, PARTS), many=True, allowed=PARTS),
    )
    THEMES = {"squares": "6e", "markings": "6e", "polygon": "6e", "regular": "3e", "rosette": "3e"}
    LATE_THEMES = {"regular": ("3e",), "rosette": ("3e",)}

    def __init__(self, *, figure: StudiedFigure, find: tuple[str, ...] = PARTS[:2]) -> None:
        self.subject, self.parts = figure, find

    @property
    def posed(self) -> Keys:
        return {"figure": self.subject.text, "find": list(self.parts)}

    @property
    def given(self) -> Given:
        """A polygon, the parts of a drawing, or each square's sign by its bottom left corner."""
        subject = self.subject
        if isinstance(subject, LineDrawing):
            figure = shape_of_parts(subject.diagram.parts or subject.diagram.whole)
        elif isinstance(subject, Mosaic):
            figure = dict(subject.signs)
        else:
            figure = Figure(*read_points(subject.text))
        return Given(figure=figure, lines=tuple(map(self._line, subject.lines)), find=self.parts)

    def prompt(self, voice: Voice) -> Text:
        sought = self._drawn_parts
        parts = [Phrase(f"symmetries.question.{sought}")] if sought else []
        parts += [Phrase("symmetries.question.order")] * ("order" in self.parts)
        parts += [Phrase("symmetries.markings_count")] * (self.theme == "markings")
        return Joined(tuple(parts))

    def pose(self, draft: str, voice: Voice) -> SymmetriesEditor:
        return SymmetriesEditor(
            Spokes(self.subject), self.parts, self._claim(draft) if draft else Claim()
        )

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        how = Phrase(f"symmetries.paper.{self._drawn_parts}") if self._drawn_parts else ""
        return replace(
            super().on_paper(voice, solved), instruction=how, remark=self.shown(self.key)
        )

    def read(self, answer: object, lang: str) -> str:
        return limited(self._claim(answer), self.parts).written(self.subject)

    def shown(self, answer: str) -> Text:
        return self._claim(answer).shown(self.subject)

    def value_of(self, answer: str) -> object:
        """The axes as lines, then any centre as a point, then any order."""
        claim = self._claim(answer)
        centre = [self.subject.middle] * claim.centre
        order = [in_sympy(Fraction(claim.order))] * bool(claim.order)
        return (*map(self._line, sorted(claim.lines)), *centre, *order)

    @property
    def key(self) -> str:
        return self._truth.written(self.subject)

    def mark(self, answer: str, voice: Voice) -> Mark:
        """The parts weigh the same; among the axes, a wrong line cancels a right one."""
        claim, right = limited(self._claim(answer), self.parts), self._truth
        if claim == right:
            return Mark.right(Phrase("symmetries.right", found=self._summary))
        shares: dict[str, Fraction | bool] = {
            "axes": net_credit(claim.lines, right.lines),
            "centre": claim.centre == right.centre,
            "order": claim.order == right.order,
        }
        credit = Fraction(sum(shares[part] for part in self.parts), len(self.parts))
        mistake = diagnosis(claim, self.subject, self.parts)
        reason = Phrase(f"symmetries.wrong.{mistake}") if mistake else self._fault(claim)
        return Mark(credit, reason, mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        ways = (Phrase(f"symmetries.hint.{part}") for part in self.parts)
        axes = self._truth.lines
        count = Phrase("symmetries.hint.count", axes=self._axes)
        watch = Phrase("symmetries.hint.fold" if axes else "symmetries.hint.turn")
        return *ways, count if "axes" in self.parts else Phrase("symmetries.hint.corner"), watch

    def solution(self, voice: Voice) -> Text:
        ways = (Phrase(f"symmetries.solution.{part}") for part in self.parts)
        return Joined((*ways, Phrase("symmetries.so", found=self._summary)))

    @property
    def theme(self) -> str:
        return self.subject.family

    @property
    def profile(self) -> tuple[str, bool, int, tuple[str, ...]]:
        subject = self.subject
        return self.theme, generate.is_slanted(subject), generate.size(subject), self.parts

    def variant(self, lots: Random) -> Self:
        """Another figure, since the same one turned would often have the same answer."""
        if not self.theme:
            return self
        return type(self)(figure=generate.drawn(lots, *self.profile), find=self.parts)

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        slanted, parts = level != "6e" and lots.random() < 0.5, _PARTS_AT[level]
        side = any_of(_SIDES_AT[level], lots)
        return cls(figure=generate.drawn(lots, theme, slanted, side, parts), find=parts)

    def suits(self, level: str) -> bool:
        _, slanted, size, parts = self.profile
        is_taught = parts == _PARTS_AT[level] and not (slanted and level == "6e")
        return is_taught and size in (0, *_SIDES_AT[level])

    @property
    def _drawn_parts(self) -> str:
        return "-".join(part for part in self.parts if part != "order")

    @cached_property
    def _truth(self) -> Claim:
        return truth(self.subject, self.parts)

    def _line(self, way: Direction) -> Line:
        return Line(self.subject.middle, self.subject.middle + Point(*way))

    def _claim(self, answer: object) -> Claim:
        claim = Claim.read(answer, self.subject, self.parts)
        if claim[:3] != limited(claim, self.parts)[:3]:
            raise UnreadableError(Phrase("symmetries.not_asked"))
        return claim

    @property
    def _axes(self) -> Phrase:
        count = len(self._truth.lines)
        return Phrase("symmetries.has.axes" if count else "symmetries.has.no_axis", count=count)

    @property
    def _summary(self) -> Text:
        centre = "symmetries.has.centre" if self._truth.centre else "symmetries.has.no_centre"
        order = Phrase("symmetries.has.order", order=self._truth.order)
        has = {"axes": self._axes, "centre": Phrase(centre), "order": order}
        *others, last = (has[part] for part in self.parts)
        first = Joined(tuple(others), ", ")
        return Phrase("symmetries.and", first=first, last=last) if others else last

    def _fault(self, claim: Claim) -> Phrase:
        """The first thing that is wrong, in the order that the picture tries them."""
        right = self._truth
        if wrong := claim.lines - right.lines:
            return Phrase("symmetries.false_axis", count=len(wrong))
        if claim.centre and not right.centre:
            return Phrase("symmetries.false_centre")
        if right.lines - claim.lines:
            return Phrase("symmetries.axis_missed")
        return Phrase(
            "symmetries.no_order" if claim.centre == right.centre else "symmetries.centre_missed"
        )


QUESTION = SymmetriesQuestion
