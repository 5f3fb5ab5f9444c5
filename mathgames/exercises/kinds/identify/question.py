"""Find the move from one figure to another. Every move that works is right."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given
from mathgames.exercises.kinds.identify import generate, words
from mathgames.exercises.kinds.identify.answer import (
    RIGHT_KIND,
    computed_move,
    mistake_in,
    proof_in,
    typed_move,
    written,
)
from mathgames.exercises.kinds.identify.editor import IdentifyEditor, parts_of
from mathgames.exercises.kinds.identify.keys import KEYS, keys_of, pairing_of
from mathgames.exercises.kinds.identify.pairing import Pairing, kind_of
from mathgames.exercises.kinds.identify.turns import Turns
from mathgames.exercises.question import Keys, PaperForm, Question
from mathgames.geometry.matrices import to_sympy
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import UnreadableError
from mathgames.language.voice import Voice
from mathgames.notation.functions import Trial
from mathgames.plane.moves import move_of
from mathgames.plane.naming import named_moves, names_in, shown_matrix
from mathgames.play.screen import Field, Form


class _Identify(Question):
    """The keys and the themes, which both ways of answering share."""

    KIND = "identify"
    KEYS = KEYS
    THEMES = generate.THEMES
    LATE_THEMES = generate.LATE_THEMES

    @classmethod
    def from_values(cls, values: Keys) -> Self:
        if "angles" not in values:
            if "about" in values:
                raise UnreadableError(Phrase("identify.key.about"))
            return cast(Self, IdentifyQuestion(**values))
        centre = values.get("about") or values.get("centre")
        turns = TurnsQuestion(pairing_of(values), values["angles"], centre and centre.value)
        return cast(Self, turns)

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        if theme == "angles":
            return cast(Self, TurnsQuestion(*generate.drawn_turns(lots, level)))
        return cast(Self, IdentifyQuestion.of(generate.drawn(lots, level, theme)))


class TurnsQuestion(Turns, _Identify):
    pass


class IdentifyQuestion(_Identify):
    """An answer is a move in its short form, such as "axis x = 1"; or a function's trial."""

    def __init__(self, **values: Any) -> None:
        self.pairing = pairing_of(values)

    @classmethod
    def of(cls, pairing: Pairing) -> Self:
        question = cls.__new__(cls)
        question.pairing = pairing
        return question

    @cached_property
    def posed(self) -> Keys:
        return keys_of(self.pairing)

    @property
    def given(self) -> Given:
        if self.pairing.matrix:
            return Given(matrix=to_sympy(self.pairing.rows))
        return Given(**self.pairing.shapes, find=self.pairing.find)

    def prompt(self, voice: Voice) -> Text:
        pairing = self.pairing
        if pairing.matrix:
            return Phrase("identify.matrix.ask", matrix=shown_matrix(pairing.rows))
        asked = "sequence" if pairing.sequence else pairing.find or "any"
        return Phrase(f"identify.ask.{asked}", **words.figures(pairing))

    def pose(self, draft: str, voice: Voice) -> IdentifyEditor:
        return IdentifyEditor.holding(self.pairing, voice, draft)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """On screen the field stands instead of the drawing; on paper it completes it."""
        pairing, paper = self.pairing, super().on_paper(voice, solved)
        text = say(self.shown(self.key), voice.lang) if solved else ""
        options = () if pairing.matrix else paper.options
        is_short = options and not pairing.has_any_angle
        label = Phrase("identify.paper.element" if is_short else "paper.sheet.answer")
        line = Form(label, ((Field("move", label, text, lines=1 if is_short else 3),),), "")
        forms = (line,) if paper.forms or pairing.has_any_angle else ()
        how = "in_full" if pairing.has_any_angle else "tick" if options else "draw"
        instruction = Phrase(f"identify.paper.{how}")
        return replace(paper, options=options, forms=forms, instruction=instruction)

    def read(self, answer: object, lang: str) -> str:
        if parts := parts_of(answer):
            pick, typed = parts
            if pick.sizes and pick.points and not (typed or pick.is_finished):
                raise UnreadableError(Phrase(f"identify.next.size.{pick.tool}"))
            if not (typed or pick.is_finished):
                raise UnreadableError(Phrase("identify.unfinished"))
            answer = typed or pick.move(lang)
        elif (trial := Trial.read(answer)) and proof_in(trial):
            return str(trial)
        is_typed = isinstance(answer, str)
        move = (
            typed_move(str(answer), lang, self.pairing)
            if is_typed
            else computed_move(answer, self.pairing)
        )
        return str(move) if isinstance(move, Trial) else written(move, self.pairing)

    def shown(self, answer: str) -> Text:
        return Trial.read(answer) or words.shown(self.pairing, move_of(answer))

    def value_of(self, answer: str) -> object:
        """A move; for a function that is none, its images by point."""
        trial = Trial.read(answer)
        return trial.images if trial else move_of(answer)

    @cached_property
    def key(self) -> str:
        return written(self.pairing.key, self.pairing)

    def mark(self, answer: str, voice: Voice) -> Mark:
        if (trial := Trial.read(answer)) and (proof := proof_in(trial)):
            (a, to_a), (b, to_b) = proof
            stretch = Phrase("function.stretches", a=a, b=b, to_a=to_a, to_b=to_b)
            return Mark.wrong(stretch, "not-isometry")
        pairing, move = self.pairing, move_of(answer)
        names = names_in(pairing.figure, move)
        told = named_moves((move,), (names,), by_name=True, in_words=True)
        echo = voice.worded(Phrase("identify.echo", move=told))
        said: tuple[Text, ...] = (echo,) if pairing.wants_numbers(voice) or any(names) else ()
        if pairing.accepts(move):
            has_rivals = len(pairing.moves) > 1 and not pairing.find
            verdict = Phrase("identify.right_among" if has_rivals else "identify.right")
            return Mark.right(Joined((*said, verdict)))
        mistake = mistake_in(pairing, move)
        credit = Fraction(mistake in RIGHT_KIND and not pairing.find, 2)
        reason = Phrase(f"identify.why.{mistake}" if mistake else "identify.wrong")
        return Mark(credit, Joined((*said, voice.worded(reason))), mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        kind, is_point = kind_of(self.pairing.key), len(self.pairing.target) == 1
        first = "point" if is_point else "match" if self.pairing.find else "look"
        second = "join" if self.pairing.keeps_lengths else "resized"
        if self.pairing.matrix:
            first, second = "columns", "image"
        return (
            Phrase(f"identify.hint.{first}"),
            Phrase(f"identify.hint.{second}"),
            Phrase(f"identify.method.{kind}"),
        )

    def solution(self, voice: Voice) -> Text:
        pairing, key = self.pairing, self.pairing.key
        start = Phrase("identify.hint.columns" if pairing.matrix else "identify.solved")
        method = (start, Phrase(f"identify.method.{kind_of(key)}"))
        answer = Phrase("identify.answer", move=words.shown(pairing, key))
        is_told = pairing.paper(voice).numbered or any(names_in(pairing.figure, key))
        return Joined((*method, answer) if is_told else method)

    @property
    def theme(self) -> str:
        return generate.theme_of(self.pairing)

    @cached_property
    def profile(self) -> Hashable:
        return generate.profile_of(self.pairing)

    def variant(self, lots: Random) -> Self:
        return self.of(generate.variant(lots, self.pairing))

    def suits(self, level: str) -> bool:
        return generate.is_fair(self.pairing, level)


QUESTION = IdentifyQuestion
