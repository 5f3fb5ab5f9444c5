"""An ordinary question whose answer is a number. The teacher gives the key."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import in_sympy
from mathgames.exercises.keys import Key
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
from mathgames.exercises.texts import LONGEST_LIST, Translated, read_text, with_reason
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, quote
from mathgames.language.voice import Voice
from mathgames.notation import write_number
from mathgames.notation.objects import fraction_of, is_number, sole
from mathgames.play.screen import Note, View


def _number(value: object, *, may_round: bool = False) -> Fraction:
    number = sole(value)
    if not (isinstance(value, str) or is_number(number)):
        raise UnreadableError(Phrase("number.expected"))
    return fraction_of(number, may_round=may_round)


def _is_decimal(reason: object) -> bool:
    return isinstance(reason, Mapping) and all(str(key).isdigit() for key in reason)


def _reasons(why: object) -> dict[Fraction, Translated]:
    if not isinstance(why, Mapping) or len(why) > LONGEST_LIST:
        raise UnreadableError(Phrase("number.why", value=quote(why)))
    # TOML reads why.0.5 as a table 0 that holds 5.
    flat = {
        f"{answer}.{decimals}" if decimals else answer: text
        for answer, reason in why.items()
        for decimals, text in (reason.items() if _is_decimal(reason) else [("", reason)])
    }
    return {_number(answer): read_text(reason) for answer, reason in flat.items()}


class NumberQuestion(Question):
    KIND = "number"
    KEYS = (
        Key("text", "text", read_text, required=True),
        Key("answer", "number", _number, required=True, secret=True, stand_in=0),
        Key("within", "number", _number, secret=True),
        Key("why", "reasons", _reasons, secret=True),
    )

    def __init__(
        self,
        *,
        text: Translated,
        answer: Fraction,
        within: Fraction = Fraction(0),
        why: Mapping[Fraction, Translated] | None = None,
    ) -> None:
        self.text, self.right, self.within, self.why = text, answer, abs(within), why or {}

    @property
    def posed(self) -> Keys:
        return {"text": self.text.stored}

    def prompt(self, voice: Voice) -> Text:
        return self.text

    def pose(self, draft: str, voice: Voice) -> TextEditor:
        return TextEditor(draft, _view)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        (form,) = super().on_paper(voice, solved).forms
        return PaperForm(forms=(replace(form, label=Phrase("paper.sheet.answer")),))

    def read(self, answer: object, lang: str) -> str:
        if isinstance(answer, str):
            return write_number(read_answer(answer, lang, self.text.say(lang)))
        return write_number(_number(answer, may_round=True))  # √2 may lie `within`

    def shown(self, answer: str) -> Text:
        return Fraction(answer)

    def value_of(self, answer: str) -> object:
        return in_sympy(Fraction(answer))

    @property
    def key(self) -> str:
        return write_number(self.right)

    def mark(self, answer: str, voice: Voice) -> Mark:
        given = Fraction(answer)
        if abs(given - self.right) <= self.within:
            verdict = Phrase("number.right", answer=_briefly(given))
            return Mark.right(with_reason(verdict, self.why.get(self.right)))
        if given in self.why:
            return Mark.wrong(self.why[given], f"number={answer}")
        return Mark.wrong(Phrase("number.wrong", answer=_briefly(given)))

    def mistake_name(self, mistake: str) -> Text:
        return Phrase("number.gave", answer=self.shown(mistake.removeprefix("number=")))

    def solution(self, voice: Voice) -> Text:
        return with_reason(Phrase("number.solution", answer=self.right), self.why.get(self.right))


def _briefly(number: Fraction) -> Text:
    """A computed answer, such as √2, is kept with twenty digits."""
    return number if number.denominator < 10**9 else Joined((round(number, 4), "…"), "")


def _view(draft: str, _reveal: Reveal) -> View:
    form = answer_line(Phrase("number.label"), draft)
    return View(NO_SCENE, Note(Phrase("number.start")), (check_button(),), "", forms=(form,))


QUESTION = NumberQuestion
