"""Find the move from one figure to another. Every move that works is right."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, Self

from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given, shape_of
from mathgames.exercises.keys import MOVE_KEYS, Key
from mathgames.exercises.kinds.identify import generate
from mathgames.exercises.kinds.identify.answer import (
    RIGHT_KIND,
    computed_move,
    mistake_in,
    proof_in,
    typed_move,
)
from mathgames.exercises.kinds.identify.editor import IdentifyEditor, parts_of
from mathgames.exercises.kinds.identify.pairing import KINDS, Pairing, kind_of
from mathgames.exercises.question import Keys, PaperForm, Question
from mathgames.exercises.squares import read_subject
from mathgames.geometry import Isometry, Point
from mathgames.geometry.moves import composed
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import UnreadableError
from mathgames.language.voice import Voice
from mathgames.notation import write_move, write_points
from mathgames.notation.functions import Trial
from mathgames.notation.objects import (
    point_of,
)
from mathgames.plane.moves import FAMILIES, check_rational, family, rational_isometry
from mathgames.plane.naming import named_moves, shown_move
from mathgames.plane.pencil import PRIME
from mathgames.plane.subject import Subject
from mathgames.plane.values import move_of, stated_moves


class IdentifyQuestion(Question):
    """An answer is a move in its short form, such as "axis x = 1"; or a function's trial."""

    KIND = "identify"
    KEYS = (
        Key("of", "figure", read_subject, required=True),
        Key("at", "point", point_of),
        Key("to", "figure", read_subject),
        *(key._replace(secret=True) for key in MOVE_KEYS),
        Key.one_of("find", KINDS),
        Key.switch("coordinates"),
    )
    THEMES = FAMILIES

    def __init__(
        self,
        *,
        of: Subject,
        at: Point | None = None,
        to: Subject | None = None,
        find: str | None = None,
        coordinates: bool | None = None,
        **elements: Any,
    ) -> None:
        source = of.placed(at).outlined()
        if (to is None) != bool(elements) or (to and to.is_piece):
            raise UnreadableError(Phrase("identify.to_or_move"))
        target = to or source.moved(composed(map(rational_isometry, stated_moves(elements))))
        check_rational((*source.points, *target.points))
        self.pairing = Pairing.of(source, target.in_order_of(source), find, coordinates)

    @classmethod
    def _of(cls, pairing: Pairing) -> Self:
        question = cls.__new__(cls)
        question.pairing = pairing
        return question

    @cached_property
    def posed(self) -> Keys:
        pairing = self.pairing
        chosen = {"find": pairing.find, "coordinates": pairing.coordinates}
        figures = {"of": pairing.source.written(), "to": write_points(pairing.target)}
        return figures | {key: value for key, value in chosen.items() if value is not None}

    @property
    def given(self) -> Given:
        source = self.pairing.source
        target = replace(source, points=self.pairing.target)
        return Given(of=shape_of(source), to=shape_of(target), find=self.pairing.find)

    def prompt(self, voice: Voice) -> Text:
        names = self.pairing.source.names
        first, second = ("".join(name + mark for name in names) for mark in ("", PRIME))
        return Phrase(
            f"identify.ask.{self.pairing.find or 'any'}",
            first=first or Phrase("identify.figure", number=1),
            second=second or Phrase("identify.figure", number=2),
        )

    def pose(self, draft: str, voice: Voice) -> IdentifyEditor:
        return IdentifyEditor.holding(self.pairing, voice, draft)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """On screen the field stands instead of the drawing; on paper it completes it."""
        paper = super().on_paper(voice, solved)
        text = say(self.shown(self.key), voice.lang) if solved else ""
        label = Phrase("identify.paper.element" if paper.options else "paper.sheet.answer")
        forms = tuple(
            replace(form, label=label, rows=((replace(form.rows[0][0], text=text),),))
            for form in paper.forms
        )
        how = Phrase("identify.paper.tick" if paper.options else "identify.paper.draw")
        return replace(paper, forms=forms, instruction=how)

    def read(self, answer: object, lang: str) -> str:
        if parts := parts_of(answer):
            pick, typed = parts
            if not (answer := typed or pick.move):
                raise UnreadableError(Phrase("identify.unfinished"))
        elif (trial := Trial.read(answer)) and proof_in(trial):
            return str(trial)
        is_typed = isinstance(answer, str)
        move = (
            typed_move(str(answer), lang, self.pairing)
            if is_typed
            else computed_move(answer, self.pairing)
        )
        if isinstance(move, Trial):
            return str(move)
        text = write_move(rational_isometry(move))
        move_of(text)  # which refuses numbers that have grown too long to read back
        return text

    def shown(self, answer: str) -> Text:
        return Trial.read(answer) or shown_move(_move_in(answer))

    def value_of(self, answer: str) -> object:
        """An Isometry; for a function that is none, its images by point."""
        trial = Trial.read(answer)
        return trial.images if trial else move_of(answer)

    @cached_property
    def key(self) -> str:
        return write_move(self.pairing.key)

    def mark(self, answer: str, voice: Voice) -> Mark:
        if (trial := Trial.read(answer)) and (proof := proof_in(trial)):
            (a, to_a), (b, to_b) = proof
            stretch = Phrase("function.stretches", a=a, b=b, to_a=to_a, to_b=to_b)
            return Mark.wrong(stretch, "not-isometry")
        pairing, move = self.pairing, _move_in(answer)
        echo = voice.worded(Phrase("identify.echo", move=named_moves((move,))))
        said: tuple[Text, ...] = (echo,) if pairing.wants_numbers(voice) else ()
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
        return (
            Phrase(f"identify.hint.{first}"),
            Phrase("identify.hint.join"),
            Phrase(f"identify.method.{kind}"),
        )

    def solution(self, voice: Voice) -> Text:
        key = self.pairing.key
        method = (Phrase("identify.solved"), Phrase(f"identify.method.{kind_of(key)}"))
        answer = Phrase("identify.key", move=shown_move(key))
        return Joined((*method, answer) if self.pairing.paper(voice).numbered else method)

    @property
    def theme(self) -> str:
        return family(self.pairing.key)

    @cached_property
    def profile(self) -> Hashable:
        return generate.profile_of(self.pairing)

    def variant(self, lots: Random) -> Self:
        return self._of(generate.variant(lots, self.pairing))

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        return cls._of(generate.drawn(lots, level, theme))

    def suits(self, level: str) -> bool:
        return generate.is_fair(self.pairing, level)


def _move_in(answer: str) -> Isometry:
    return rational_isometry(move_of(answer))


QUESTION = IdentifyQuestion
