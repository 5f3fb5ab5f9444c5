"""Find the move from one figure to another, or tick every turn that makes it."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from random import Random
from typing import Self, cast

from mathgames.drawing.scene import Scene
from mathgames.exercises.feedback import Mark
from mathgames.exercises.generated import GeneratedQuestion
from mathgames.exercises.generating import first_fit
from mathgames.exercises.given import Given, in_sympy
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
from mathgames.exercises.kinds.identify.scene import turns_scene
from mathgames.exercises.question import Keys, PaperForm, Question, Reveal
from mathgames.exercises.ticking import Numbers, TickQuestion
from mathgames.geometry import Point, rotation
from mathgames.geometry.matrices import to_sympy
from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.notation import write_point
from mathgames.notation.functions import Trial
from mathgames.notation.moves import steps_in
from mathgames.notation.words import read_angle
from mathgames.plane.moves import move_of
from mathgames.plane.naming import named_moves, names_in, shown_matrix
from mathgames.play.randomness import shuffled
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


class TurnsQuestion(_Identify, TickQuestion):
    def __init__(self, pairing: Pairing, angles: Numbers, centre: Point | None = None) -> None:
        self.pairing, self.boxes = pairing, angles
        self.centre = centre or pairing.key.centre or pairing.target[0]
        self.right = tuple(filter(self._fits, angles))
        if not self.right:
            raise IllegalError(Phrase("identify.turns.none", centre=self.centre))
        self._name = pairing.names.get(self.centre) or pairing.spare_letter

    @property
    def posed(self) -> Keys:
        angles = [int(one) if not one % 1 else f"{one}°" for one in self.boxes]
        return {**keys_of(self.pairing), "angles": angles, "about": write_point(self.centre)}

    @property
    def given(self) -> Given:
        angles = tuple(map(in_sympy, self.boxes))
        return Given(**self.pairing.shapes, angles=angles, about=self.centre)

    def prompt(self, voice: Voice) -> Text:
        return Phrase("identify.turns.ask", centre=self._name, **words.figures(self.pairing))

    def label(self, number: Exact) -> Text:
        way = "anticlockwise" if number > 0 else "clockwise"
        return Phrase(f"identify.turns.{way}", degrees=abs(number))

    def number_in(self, text: str, lang: str) -> Exact:
        return read_angle(text, lang)

    def fault(self, number: Exact, ticked: Numbers) -> tuple[Text, str | None]:
        if number in ticked:
            mistake = "wrong-way" if self._fits(-number) else None
        else:
            mistake = "long-way" if any(not (one - number) % 360 for one in ticked) else None
        why = mistake or ("misses" if number in ticked else "missed")
        return Phrase(f"identify.turns.why.{why}", turn=self.label(number)), mistake

    def scene(self, voice: Voice, reveal: Reveal, tried: Exact | None) -> Scene:
        if tried is None and reveal.hints > 1:
            tried = min(self.right, key=abs)
        return turns_scene(self.pairing, voice, (self._name, self.centre), tried)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return tuple(Phrase(f"identify.turns.hint.{one}") for one in ("follow", "other_way"))

    def solution(self, voice: Voice) -> Text:
        answer = Phrase("identify.answer", move=self.shown(self.key))
        return Joined((Phrase("identify.turns.hint.other_way"), answer))

    @property
    def theme(self) -> str:
        return "angles"

    @property
    def profile(self) -> Hashable:
        return generate.profile_of(self.pairing), *sorted(map(abs, self.boxes))

    def variant(self, lots: Random) -> Self:
        placed = partial(self._placed, lots)
        return first_fit(placed, lambda x: x.profile == self.profile, generate.TRIES) or self

    def _placed(self, lots: Random) -> Self:
        whole = generate.any_placing(lots, self.pairing)
        angles = (-one if whole.flips else one for one in shuffled(self.boxes, lots))
        return type(self)(self.pairing.moved_by(whole), tuple(angles), whole(self.centre))

    def suits(self, level: str) -> bool:
        is_drawn = len(self.boxes) == 6 and len(self.right) == 2
        return is_drawn and generate.is_fair(self.pairing, level)

    def _fits(self, degrees: Exact) -> bool:
        return self.pairing.fits(rotation(self.centre, degrees))


QUESTION = IdentifyQuestion
