"""A question whose answer is some of a few numbers, each with a box to tick."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from mathgames.drawing.scene import Scene
from mathgames.exercises.feedback import Mark, net_credit
from mathgames.exercises.given import in_sympy
from mathgames.exercises.question import LONGEST_ANSWER, PaperForm, Question, Reveal, check_button
from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.notation.objects import number_of
from mathgames.play.screen import Button, Gesture, Note, Press, View

Numbers: TypeAlias = tuple[Exact, ...]

MOST_BOXES = 8

_BETWEEN = re.compile(r"[;|\n]|, | (?:and|et) ")


def read_boxes(read: Callable[[Any], Exact], value: Any) -> Numbers:
    listed = value if isinstance(value, list | tuple) else [value]
    numbers = tuple(map(read, listed[: MOST_BOXES + 1]))
    if not 2 <= len(set(numbers)) == len(numbers) <= MOST_BOXES:
        raise IllegalError(Phrase("ticking.count", most=MOST_BOXES))
    return numbers


class TickQuestion(Question):
    """An answer lists numbers: "40; -320". A wrong one cancels a right one."""

    boxes: Numbers
    right: Numbers

    @abstractmethod
    def label(self, number: Exact) -> Text: ...

    @abstractmethod
    def number_in(self, text: str, lang: str) -> Exact: ...

    @abstractmethod
    def fault(self, number: Exact, ticked: Numbers) -> tuple[Text, str | None]:
        """Why a box should or should not be ticked, and the name of that mistake."""

    @abstractmethod
    def scene(self, voice: Voice, reveal: Reveal, tried: Exact | None) -> Scene:
        """`tried` is the number that a mark or the solution speaks of."""

    def pose(self, draft: str, voice: Voice) -> "TickEditor":
        return TickEditor(self, voice, self._ticked(draft) if draft else ())

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        return replace(super().on_paper(voice, solved), instruction=Phrase("choice.paper.several"))

    def read(self, answer: object, lang: str) -> str:
        return _written(self._ticked(answer, lang))

    def shown(self, answer: str) -> Text:
        return Joined(tuple(map(self.label, self._ticked(answer))), " ; ")

    def value_of(self, answer: str) -> object:
        return tuple(map(in_sympy, self._ticked(answer)))

    @property
    def key(self) -> str:
        return _written(self.right)

    def mark(self, answer: str, voice: Voice) -> Mark:
        ticked = self._ticked(answer)
        if (number := self.first_wrong(ticked)) is None:
            return Mark.right(Phrase("exercise.right"))
        return Mark(net_credit({*ticked}, {*self.right}), *self.fault(number, ticked))

    def first_wrong(self, ticked: Numbers) -> Exact | None:
        """One that is ticked and should not be; or else one that is missed."""
        wrong = (one for one in (*ticked, *self.right) if (one in ticked) != (one in self.right))
        return next(wrong, None)

    def _ticked(self, answer: object, lang: str = "en") -> Numbers:
        parts: Iterable[object] = [answer]
        if isinstance(answer, str):
            texts = _BETWEEN.split(short_text("answer", answer, LONGEST_ANSWER))
            parts = (text for text in texts if text.strip())
        elif isinstance(answer, list | tuple | set | frozenset):
            parts = answer
        ticked = set()
        for part in parts:
            number = self.number_in(part, lang) if isinstance(part, str) else number_of(part)
            if number not in self.boxes:
                raise UnreadableError(Phrase("ticking.not_offered", value=quote(part)))
            ticked.add(number)
        if not ticked:
            raise UnreadableError(Phrase("ticking.none"))
        return tuple(filter(ticked.__contains__, self.boxes))


@dataclass(frozen=True)
class TickEditor:
    question: TickQuestion
    voice: Voice
    ticked: Numbers

    @property
    def draft(self) -> str:
        return _written(self.ticked)

    def react(self, gesture: Gesture) -> "TickEditor":
        if not isinstance(gesture, Press):
            return self
        boxes = self.question.boxes
        ticked = set(self.ticked) ^ {boxes[int(gesture.button.removeprefix("#")) - 1]}
        return replace(self, ticked=tuple(filter(ticked.__contains__, boxes)))

    def view(self, reveal: Reveal) -> View:
        question, is_told = self.question, reveal.is_told
        tried = (question.first_wrong(self.ticked) or question.right[0]) if is_told else None
        boxes = (
            Button(f"#{rank}", question.label(one), pressed=one in self.ticked, group="choice")
            for rank, one in enumerate(question.boxes, 1)
        )
        return View(
            question.scene(self.voice, reveal, tried),
            Note(Phrase("choice.start_several")),
            (*boxes, check_button(bool(self.ticked))),
            help="",
        )


def _written(numbers: Numbers) -> str:
    return "; ".join(map(str, numbers))
