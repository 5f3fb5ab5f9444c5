"""Find the move from one figure to another. Every move that works is right."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Self, cast

from mathgames.exercises.feedback import Mark
from mathgames.exercises.generated import GeneratedQuestion
from mathgames.exercises.given import Given
from mathgames.exercises.kinds.identify import generate, words
from mathgames.exercises.kinds.identify.answer import (
    RIGHT_KIND,
    computed_move,
    drafted_moves,
    mistake_in,
    proof_in,
    typed_moves,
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
from mathgames.notation.moves import steps_in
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
            return cast(Self, IdentifyQuestion(pairing_of(values)))
        centre = values.get("about") or values.get("centre")
        turns = TurnsQuestion(pairing_of(values), values["angles"], centre and centre.value)
        return cast(Self, turns)

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        if theme == "angles":
            return cast(Self, TurnsQuestion(*generate.drawn_turns(lots, level)))
        return cast(Self, IdentifyQuestion(generate.drawn(lots, level, theme)))


class TurnsQuestion(Turns, _Identify):
    pass


class IdentifyQuestion(_Identify, GeneratedQuestion[Pairing]):
    """An answer is "axis x = 1", or for a sequence "… then vector (2; 0)"; or a trial."""

    GENERATOR = generate

    @cached_property
    def posed(self) -> Keys:
        return keys_of(self.problem)

    @property
    def given(self) -> Given:
        if self.problem.matrix:
            return Given(matrix=to_sympy(self.problem.rows))
        return Given(**self.problem.shapes, find=self.problem.find)

    def prompt(self, voice: Voice) -> Text:
        pairing = self.problem
        if pairing.matrix:
            return Phrase("identify.matrix.ask", matrix=shown_matrix(pairing.rows))
        asked = "sequence" if pairing.sequence else pairing.find or "any"
        return voice.worded(Phrase(f"identify.ask.{asked}", **words.figures(pairing)))

    def pose(self, draft: str, voice: Voice) -> IdentifyEditor:
        return IdentifyEditor.holding(self.problem, voice, draft)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """On screen the field stands instead of the drawing; on paper it completes it."""
        pairing, paper = self.problem, super().on_paper(voice, solved)
        text = say(voice.worded(self.shown(self.key)), voice.lang) if solved else ""
        options = () if pairing.matrix or pairing.sequence else paper.options
        is_short = options and not pairing.has_any_angle
        label = Phrase("identify.paper.element" if is_short else "paper.sheet.answer")
        line = Form(label, ((Field("move", label, text, lines=1 if is_short else 3),),), "")
        forms = (line,) if paper.forms or pairing.has_any_angle else ()
        how = "in_full" if pairing.has_any_angle else "tick" if options else "draw"
        how = "sequence" if pairing.sequence else how
        instruction = Phrase(f"identify.paper.{how}")
        return replace(paper, options=options, forms=forms, instruction=instruction)

    def read(self, answer: object, lang: str) -> str:
        pairing = self.problem
        if parts := parts_of(answer):
            return written(drafted_moves(*parts, lang, pairing), pairing)
        if (trial := Trial.read(answer)) and proof_in(trial):
            return str(trial)
        if isinstance(answer, str):
            return written(typed_moves(answer, lang, pairing), pairing)
        move = computed_move(answer, pairing)
        return str(move) if isinstance(move, Trial) else written((move,), pairing)

    def shown(self, answer: str) -> Text:
        return Trial.read(answer) or words.shown(self.problem, *map(move_of, steps_in(answer)))

    def value_of(self, answer: str) -> object:
        """A move; for a function that is none, its images by point."""
        trial = Trial.read(answer)
        return trial.images if trial else move_of(answer)

    @cached_property
    def key(self) -> str:
        return written((self.problem.key,), self.problem)

    def mark(self, answer: str, voice: Voice) -> Mark:
        if (trial := Trial.read(answer)) and (proof := proof_in(trial)):
            (a, to_a), (b, to_b) = proof
            stretch = Phrase("function.stretches", a=a, b=b, to_a=to_a, to_b=to_b)
            return Mark.wrong(stretch, "not-isometry")
        pairing, move = self.problem, move_of(answer)
        names = names_in(pairing.figure, move)
        told = named_moves((move,), (names,), by_name=True, in_words=True)
        about = "sequence" if pairing.sequence and steps_in(answer)[1:] else "single"
        echo = voice.worded(Phrase(f"identify.{about}.echo", move=told))
        said: tuple[Text, ...] = (echo,) if pairing.wants_numbers(voice) or any(names) else ()
        if pairing.accepts(move):
            has_rivals = len(pairing.moves) > 1 and not (pairing.find or pairing.sequence)
            verdict = Phrase("identify.right_among" if has_rivals else f"identify.{about}.right")
            return Mark.right(Joined((*said, verdict)))
        mistake = mistake_in(pairing, move)
        credit = Fraction(mistake in RIGHT_KIND and not pairing.find, 2)
        reason = Phrase(f"identify.why.{mistake}" if mistake else f"identify.{about}.wrong")
        return Mark(credit, Joined((*said, voice.worded(reason))), mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        kind, is_point = kind_of(self.problem.key), len(self.problem.target) == 1
        first = "point" if is_point else "match" if self.problem.find else "look"
        second = "join" if self.problem.keeps_lengths else "resized"
        if self.problem.matrix:
            first, second = "columns", "image"
        return (
            Phrase(f"identify.hint.{first}"),
            Phrase(f"identify.hint.{second}"),
            Phrase(f"identify.method.{kind}"),
        )

    def solution(self, voice: Voice) -> Text:
        pairing, key = self.problem, self.problem.key
        start = Phrase("identify.hint.columns" if pairing.matrix else "identify.solved")
        method = (start, Phrase(f"identify.method.{kind_of(key)}"))
        answer = Phrase("identify.answer", move=voice.worded(words.shown(pairing, key)))
        is_told = pairing.paper(voice).numbered or any(names_in(pairing.figure, key))
        return Joined((*method, answer) if is_told else method)


QUESTION = IdentifyQuestion
