"""Find a length, an angle or an area under a move; or a ratio, or which ratios enlarge."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from mathgames.exercises import generating
from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given, about_moves, in_sympy
from mathgames.exercises.kinds.measure import generate, words
from mathgames.exercises.kinds.measure.keys import ENLARGEMENT, KEYS, REDUCTION, keys_of, problem_of
from mathgames.exercises.kinds.measure.problem import RATIO, Problem
from mathgames.exercises.kinds.measure.ratios import Ratios
from mathgames.exercises.kinds.measure.scene import MeasureScene
from mathgames.exercises.kinds.number.answer import read_answer
from mathgames.exercises.question import CHECK, Keys, PaperForm, Question, Reveal, check_button
from mathgames.exercises.rounding import as_asked
from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import InputError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.notation import read_number
from mathgames.notation.objects import number_of, restored, sole
from mathgames.play.screen import Field, Form, Gesture, Note, Type, View


class _Measure(Question):
    """The keys and the themes, which both ways of answering share."""

    KIND = "measure"
    KEYS = KEYS
    THEMES = generate.THEMES

    @classmethod
    def from_values(cls, values: Keys) -> Self:
        if "ratios" not in values:
            return cast(Self, MeasureQuestion(**values))
        find = values.get("find", ENLARGEMENT)
        if values.keys() - {"ratios", "find"} or find not in (ENLARGEMENT, REDUCTION):
            raise UnreadableError(Phrase("measure.key.ratios"))
        return cast(Self, RatiosQuestion(values["ratios"], find))

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        return generating.until_fit(
            lambda: cls.from_keys(generate.any_keys(lots, level, theme)),
            lambda question: question.suits(level),
        )


class RatiosQuestion(Ratios, _Measure):
    pass


class MeasureQuestion(_Measure):
    """An answer is a number, with no unit."""

    def __init__(self, **values: Any) -> None:
        self.problem = problem_of(values)

    @cached_property
    def posed(self) -> Keys:
        return keys_of(self.problem)

    @property
    def given(self) -> Given:
        problem, value = self.problem, in_sympy(self.problem.value)
        if problem.find == RATIO:
            return Given(value=value, to=in_sympy(problem.other), negative=problem.ratio < 0)
        return Given(value=value, find=problem.find, **about_moves(problem.steps))

    def prompt(self, voice: Voice) -> Text:
        return voice.worded(words.prompt(self.problem))

    def pose(self, draft: str, voice: Voice) -> "MeasureEditor":
        return MeasureEditor(MeasureScene(self.problem), voice.lang, draft)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """The key as a pupil would write it, such as 4.2 for 21/5."""
        paper = super().on_paper(voice, solved)
        typed = say(read_number(self.key), voice.lang) if solved else ""
        return replace(paper, forms=self.pose(typed, voice).view(Reveal()).forms)

    def read(self, answer: object, lang: str) -> str:
        if isinstance(answer, str):
            return str(_number_in(answer, lang, self.problem))
        return str(restored(number_of(sole(answer)), [self.problem.right]))

    def shown(self, answer: str) -> Text:
        return words.answer(self.problem, read_number(answer))

    def value_of(self, answer: str) -> object:
        return in_sympy(read_number(answer))

    @property
    def key(self) -> str:
        return str(as_asked(self.problem.right, self.problem.decimals))

    def mark(self, answer: str, voice: Voice) -> Mark:
        problem, number, shown = self.problem, read_number(answer), self.shown(answer)
        if problem.accepts(number):
            return Mark.right(Joined((Phrase("number.right", answer=shown), words.idea(problem))))
        mistake = problem.mistake_in(number)
        reason = Joined((Phrase("measure.wrong", answer=shown), words.fault(problem, mistake)))
        return Mark.wrong(reason, mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return words.idea(self.problem), words.rule(self.problem)

    def solution(self, voice: Voice) -> Text:
        return Joined((*self.hints(voice), Phrase("identify.answer", move=self.shown(self.key))))

    @property
    def theme(self) -> str:
        return generate.theme_of(self.problem)

    @property
    def profile(self) -> Hashable:
        return generate.profile_of(self.problem)

    def variant(self, lots: Random) -> Self:
        return self.from_keys(keys_of(generate.variant(lots, self.problem)))

    def suits(self, level: str) -> bool:
        return generate.is_fair(self.problem, level)


def _number_in(text: str, lang: str, problem: Problem) -> Exact:
    """A surd on its own or with its unit; or a fraction among any words."""
    unit = "" if problem.find == RATIO else words.symbol(problem)
    with suppress(InputError):
        return read_number(text.strip().removesuffix(unit), lang)
    request = Phrase("measure.ask.ratio") if problem.find == RATIO else words.request(problem)
    return read_answer(text, lang, say(request, lang))


@dataclass(frozen=True)
class MeasureEditor:
    picture: MeasureScene
    lang: str
    draft: str
    submits = False

    def react(self, gesture: Gesture) -> "MeasureEditor":
        return replace(self, draft=gesture.text) if isinstance(gesture, Type) else self

    def view(self, reveal: Reveal) -> View:
        problem, given = self.picture.problem, None
        with suppress(InputError):
            given = _number_in(self.draft, self.lang, problem) if any(reveal) else None
        unit = "" if problem.find == RATIO else words.symbol(problem)
        label = Phrase("measure.label", unit=unit) if unit else Phrase("paper.sheet.answer")
        return View(
            self.picture.scene(given, reveal),
            Note(Phrase("measure.start")),
            (check_button(),),
            help="",
            forms=(Form(label, ((Field("answer", label, self.draft),),), CHECK),),
        )


QUESTION = MeasureQuestion
