"""Find a length, an angle or an area under a move; or a ratio, or which ratios enlarge."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from random import Random
from typing import Any, Self, cast

from mathgames.drawing.scene import Scene
from mathgames.exercises.feedback import Mark
from mathgames.exercises.generating import VARIANT_TRIES, first_fit, until_fit
from mathgames.exercises.given import Given, about_moves, in_sympy
from mathgames.exercises.kinds.measure.keys import (
    ENLARGEMENT,
    KEYS,
    REDUCTION,
    is_measure,
    keys_of,
    problem_of,
)
from mathgames.exercises.kinds.measure.problem import PRE_IMAGE, RATIO, Measurement
from mathgames.exercises.kinds.measure.scene import MeasureScene, ratios_scene
from mathgames.exercises.kinds.number.answer import read_answer
from mathgames.exercises.question import (
    Keys,
    PaperForm,
    Question,
    Reveal,
    TextEditor,
    answer_line,
    check_button,
)
from mathgames.exercises.rounding import as_asked
from mathgames.exercises.ticking import Numbers, TickQuestion
from mathgames.geometry import homothety
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError, InputError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.notation import read_number
from mathgames.notation.objects import number_of, restored, sole
from mathgames.plane.moves import family
from mathgames.play.randomness import any_of, shuffled
from mathgames.play.screen import Form, Note, View

_SIZES = ("2", "3", "4", "3/2", "5/2", "1/2", "3/4")
_RATIOS = tuple(sign * Fraction(size) for size in _SIZES for sign in (1, -1))
_PARTS = {"length": ("[AB]", "[BC]", "[AC]"), "area": ("ABC",), "angle": ("angle ABC", "angle BAC")}
_ISOMETRIES = {"axis": "axis x = 0", "centre": "centre O", "rotation": "rotation 90 O"}
#: Ratios to sort: one is drawn from each.
_SORTS = (
    ("2", "3", "4"),
    ("-2", "-3", "-5/2"),
    ("1/2", "2/5", "2/3"),
    ("-1/2", "-3/4", "-1/3"),
    ("5/4", "4/3", "6/5", "-7/6"),
    ("4/5", "9/10", "6/7", "-1"),
)


class _Measure(Question):
    """The keys and the themes, which both ways of answering share."""

    KIND = "measure"
    KEYS = KEYS
    THEMES = {"kept": "6e", **dict.fromkeys(("length", "area", "angle", RATIO, "sort"), "3e")}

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
        return until_fit(
            lambda: cls.from_keys(_any_keys(lots, level, theme)),
            lambda question: question.suits(level),
        )


class RatiosQuestion(TickQuestion, _Measure):
    """Tick the ratios that enlarge a figure, or those that reduce it."""

    def __init__(self, ratios: Numbers, find: str = ENLARGEMENT) -> None:
        self.boxes, self.find = ratios, find
        self.right = tuple(ratio for ratio in ratios if _effect_of(ratio) == find)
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
        effect = Phrase(f"measure.sort.why.{_effect_of(number)}", ratio=number, size=abs(number))
        missed = () if number in ticked else (Phrase("measure.sort.why.missed"),)
        return Joined((*missed, effect)), "sign-for-size" if number < -1 else None

    def scene(self, voice: Voice, reveal: Reveal, tried: Exact | None) -> Scene:
        return ratios_scene(self.boxes, tried)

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
        return voice.worded(self.problem.prompt)

    def pose(self, draft: str, voice: Voice) -> TextEditor:
        return TextEditor(draft, partial(self._view, MeasureScene(self.problem), voice.lang))

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """The key as a pupil would write it, such as 4.2 for 21/5."""
        paper = super().on_paper(voice, solved)
        typed = say(read_number(self.key), voice.lang) if solved else ""
        return replace(paper, forms=(self._form(typed),))

    def read(self, answer: object, lang: str) -> str:
        if isinstance(answer, str):
            return str(self._number_in(answer, lang))
        return str(restored(number_of(sole(answer)), [self.problem.right]))

    def shown(self, answer: str) -> Text:
        number = read_number(answer)
        return number if self.problem.find == RATIO else self.problem.with_unit(number)

    def value_of(self, answer: str) -> object:
        return in_sympy(read_number(answer))

    @property
    def key(self) -> str:
        return str(as_asked(self.problem.right, self.problem.decimals))

    def mark(self, answer: str, voice: Voice) -> Mark:
        problem, number, shown = self.problem, read_number(answer), self.shown(answer)
        if problem.accepts(number):
            return Mark.right(Joined((Phrase("number.right", answer=shown), problem.idea)))
        mistake = problem.mistake_in(number)
        reason = Joined((Phrase("measure.wrong", answer=shown), problem.fault(mistake)))
        return Mark.wrong(reason, mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return self.problem.idea, self.problem.rule

    def solution(self, voice: Voice) -> Text:
        return Joined((*self.hints(voice), Phrase("identify.answer", move=self.shown(self.key))))

    @property
    def theme(self) -> str:
        if self.problem.find == RATIO:
            return RATIO
        return "kept" if self.problem.size == 1 else self.problem.measure

    @property
    def profile(self) -> Hashable:
        return _profile_of(self.problem)

    def variant(self, lots: Random) -> Self:
        """Other numbers, with as many decimals; and another ratio, if that is the answer."""
        problem, profile = self.problem, self.profile

        def make() -> Measurement:
            step = Fraction(1, _denominator(problem.value) or 1)
            other = replace(problem, value=problem.value + step * any_of(range(-9, 10), lots))
            if problem.find == RATIO:
                ratio = any_of((*_RATIOS, problem.ratio), lots)
                other = replace(other, steps=(homothety(problem.move.centre or ORIGIN, ratio),))
            return other.checked()

        def fits(other: Measurement) -> bool:
            is_sound = is_measure(other.value) and (other.find != RATIO or is_measure(other.other))
            return is_sound and other.value != problem.value and _profile_of(other) == profile

        return self.from_keys(keys_of(first_fit(make, fits, VARIANT_TRIES) or problem))

    def suits(self, level: str) -> bool:
        """Whether it is as hard as the questions that are drawn, and no more."""
        problem = self.problem
        if problem.steps[1:] or problem.decimals is not None:
            return False
        if problem.size == 1:
            return family(problem.move) in _taught(level)
        are_short = all(_denominator(100 * x) == 1 for x in (problem.value, problem.other))
        return problem.ratio in _RATIOS and are_short and problem.value != problem.size

    @property
    def _unit(self) -> str:
        return "" if self.problem.find == RATIO else self.problem.symbol

    def _number_in(self, text: str, lang: str) -> Exact:
        """A surd on its own or with its unit; or a fraction among any words."""
        with suppress(InputError):
            return read_number(text.strip().removesuffix(self._unit), lang)
        is_ratio = self.problem.find == RATIO
        request = Phrase("measure.ask.ratio") if is_ratio else self.problem.request
        return read_answer(text, lang, say(request, lang))

    def _form(self, text: str) -> Form:
        unit = self._unit
        label = Phrase("measure.label", unit=unit) if unit else Phrase("paper.sheet.answer")
        return answer_line(label, text)

    def _view(self, picture: MeasureScene, lang: str, draft: str, reveal: Reveal) -> View:
        given = None
        with suppress(InputError):
            given = self._number_in(draft, lang) if any(reveal) else None
        scene, note = picture.scene(given, reveal), Note(Phrase("measure.start"))
        return View(scene, note, (check_button(),), "", forms=(self._form(draft),))


def _effect_of(ratio: Exact) -> str:
    return "same" if abs(ratio) == 1 else ENLARGEMENT if abs(ratio) > 1 else REDUCTION


def _profile_of(problem: Measurement) -> Hashable:
    numbers = (_denominator(one) for one in (problem.value, problem.other, problem.ratio))
    size = (problem.size > 1, problem.ratio < 0) if problem.find == RATIO else problem.ratio
    return problem.figure, problem.part, problem.find, problem.decimals, size, *numbers


def _any_keys(lots: Random, level: str, theme: str) -> Keys:
    """Those of a question, which may not suit the level."""
    if theme == "sort":
        return {"ratios": shuffled([any_of(one, lots) for one in _SORTS], lots)}
    measure = theme if theme in _PARTS else any_of(list(_PARTS)[: 2 + (theme == "kept")], lots)
    value = any_of(range(25, 80, 5) if measure == "angle" else range(2, 13), lots)
    keys = {"of": any_of(_PARTS[measure], lots), "value": value, "unit": "cm"}
    if theme == "kept":
        return {**keys, "move": _ISOMETRIES[any_of(_taught(level), lots)]}
    ratio = any_of(_RATIOS, lots)
    other = value * abs(ratio) ** (2 if measure == "area" else 1)
    if theme == RATIO:
        return {**keys, "to": other, "negative": ratio < 0}
    is_back = measure != "angle" and lots.random() < 0.3
    return {**keys, "ratio": ratio, **({"find": PRE_IMAGE, "value": other} if is_back else {})}


def _taught(level: str) -> list[str]:
    return list(filter(Voice("en", level).knows, _ISOMETRIES))


def _denominator(number: Exact) -> int:
    return number.denominator if isinstance(number, Fraction) else 0


QUESTION = MeasureQuestion
