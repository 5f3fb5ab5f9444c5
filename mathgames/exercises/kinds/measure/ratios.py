"""Tick the ratios that enlarge a figure, or those that reduce it."""

from collections.abc import Hashable
from random import Random
from typing import Self

from mathgames.drawing import palette
from mathgames.drawing.scene import Scene
from mathgames.exercises.given import Given, in_sympy
from mathgames.exercises.kinds.measure.keys import ENLARGEMENT, REDUCTION
from mathgames.exercises.kinds.measure.scene import PAPER
from mathgames.exercises.question import Keys, Reveal
from mathgames.exercises.ticking import Numbers, TickQuestion
from mathgames.geometry import Point
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError
from mathgames.language.voice import Voice
from mathgames.notation import read_number
from mathgames.plane.pencil import GIVEN, GOAL, Pencil
from mathgames.play.randomness import shuffled

_TRIANGLE = (Point(2, 0.6), Point(6.4, 0.3), Point(4.5, 3.5))  # at its largest
_MOST_SHRUNK, _FURTHEST = 4, 20


def effect_of(ratio: Exact) -> str:
    return "same" if abs(ratio) == 1 else ENLARGEMENT if abs(ratio) > 1 else REDUCTION


class Ratios(TickQuestion):
    def __init__(self, ratios: Numbers, find: str = ENLARGEMENT) -> None:
        self.boxes, self.find = ratios, find
        self.right = tuple(ratio for ratio in ratios if effect_of(ratio) == find)
        if not self.right:
            raise IllegalError(Phrase("measure.sort.none"))

    @property
    def posed(self) -> Keys:
        return {"ratios": list(map(str, self.boxes)), "find": self.find}

    @property
    def given(self) -> Given:
        return Given(ratios=tuple(map(in_sympy, self.boxes)), find=self.find)

    def prompt(self, voice: Voice) -> Text:
        return Phrase(f"measure.sort.ask.{self.find}")

    def label(self, number: Exact) -> Text:
        return number

    def number_in(self, text: str, lang: str) -> Exact:
        return read_number(text, lang)

    def fault(self, number: Exact, ticked: Numbers) -> tuple[Text, str | None]:
        effect = Phrase(f"measure.sort.why.{effect_of(number)}", ratio=number, size=abs(number))
        missed = () if number in ticked else (Phrase("measure.sort.why.missed"),)
        return Joined((*missed, effect)), "sign-for-size" if number < -1 else None

    def scene(self, voice: Voice, reveal: Reveal, tried: Exact | None) -> Scene:
        shrunk = max(1, min(_MOST_SHRUNK, max(map(abs, self.boxes))))
        corners = [corner / shrunk for corner in _TRIANGLE]
        marks = (*PAPER.ground, *Pencil(PAPER, GIVEN).figure(corners))
        if tried:
            pink, shown = Pencil(PAPER, GOAL), max(-_FURTHEST, min(tried, _FURTHEST))
            marks += pink.figure([corner * shown for corner in corners])
            marks += pink.label(Joined(("×", tried)), -5.5 + 3.2j)
        marks += Pencil(PAPER, palette.INK).dot(ORIGIN, "O", -1 + 1j)
        return Scene(Phrase("measure.sort.scene"), PAPER.extent, marks)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return (Phrase("measure.idea.length"), Phrase("measure.sort.rule"))

    def solution(self, voice: Voice) -> Text:
        answer = Phrase("identify.answer", move=self.shown(self.key))
        return Joined((Phrase("measure.sort.rule"), answer))

    @property
    def theme(self) -> str:
        return "sort"

    @property
    def profile(self) -> Hashable:
        return self.find, frozenset(self.boxes)

    def variant(self, lots: Random) -> Self:
        return type(self)(tuple(shuffled(self.boxes, lots)), self.find)

    def suits(self, level: str) -> bool:
        return len(self.boxes) == 6 and any(ratio < -1 for ratio in self.boxes)
