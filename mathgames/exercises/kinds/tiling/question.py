"""On a tiling of numbered tiles, find a tile's image or pre-image, or the moves between tiles."""

from collections.abc import Sequence, Sized
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Self, cast

from mathgames.exercises.feedback import Mark
from mathgames.exercises.generated import GeneratedQuestion
from mathgames.exercises.given import Given, about_moves
from mathgames.exercises.kinds.identify.pairing import kind_of
from mathgames.exercises.kinds.tiling import generate, mistakes
from mathgames.exercises.kinds.tiling.editors import ChainEditor, RouteEditor
from mathgames.exercises.kinds.tiling.keys import KEYS, keys_of, problem_of
from mathgames.exercises.kinds.tiling.problem import Chain, Problem, Route
from mathgames.exercises.kinds.tiling.reading import (
    NamedMove,
    move_texts,
    read_answer,
    read_numbers,
)
from mathgames.exercises.question import Editor, Keys, PaperForm
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import UnreadableError
from mathgames.language.voice import Voice
from mathgames.plane.controls import read_fields


class TilingQuestion(GeneratedQuestion[Problem]):
    """What both ways of answering share."""

    KIND = "tiling"
    KEYS = KEYS
    THEMES = generate.THEMES
    GENERATOR = generate

    @classmethod
    def from_values(cls, values: Keys) -> Self:
        return cls.of(problem_of(values))

    @classmethod
    def of(cls, problem: Problem) -> Self:
        return cast(Self, (RouteQuestion if isinstance(problem, Route) else ChainQuestion)(problem))

    @property
    def _legs(self) -> int:
        return len(self.problem.stops) - 1

    @cached_property
    def posed(self) -> Keys:
        return keys_of(self.problem)

    @property
    def given(self) -> Given:
        problem = self.problem
        if isinstance(problem, Route):
            own: dict[str, object] = {"to": problem.stops[1:], "by": problem.kinds}
        else:
            own = about_moves(tuple(step.move for step in problem.steps))
        tiles, points = dict(problem.patch.figures), dict(problem.figure.points)
        return Given(tiles=tiles, points=points, of=problem.stops[0], **own)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """The line says which move it is, so no tool is ticked."""
        return replace(super().on_paper(voice, solved), options=())

    def solution(self, voice: Voice) -> Text:
        """How the first leg is made, if it is the only one, and then each leg."""
        problem, is_backwards = self.problem, self.problem.find == "pre-image"
        legs = (two[::-1] if is_backwards else two for two in pairwise(problem.stops))
        facts = tuple(
            Phrase("tiling.solved", start=start, end=end, move=step.said)
            for step, (start, end) in zip(problem.steps, legs, strict=True)
        )
        first = problem.steps[0]
        method = Phrase(f"tiling.method.{kind_of(first.move)}", **_elements(first))
        return voice.worded(Joined(facts if facts[1:] else (*facts, method)))

    def _fields(self, draft: object) -> list[str] | None:
        is_blank = isinstance(draft, str) and not draft
        return [""] * self._legs if is_blank else read_fields(draft, self._legs)

    def _check_count(self, given: Sized, key: str) -> None:
        if len(given) != self._legs:
            raise UnreadableError(Phrase(key, count=self._legs))

    def _partly(self, earned: list[bool], reasons: Sequence[Text], mistake: str | None) -> Mark:
        """Each leg is one part of the mark, and the first wrong one is explained."""
        step = [Phrase("tiling.why.step", rank=earned.index(False) + 1)] if earned[1:] else []
        return Mark(Fraction(sum(earned), len(earned)), Joined((*step, *reasons)), mistake)


class ChainQuestion(TilingQuestion):
    """An answer is the number of each tile that is reached: "12", or "12, 5, 20"."""

    problem: Chain

    def prompt(self, voice: Voice) -> Text:
        chain, (first, *others) = self.problem, self.problem.steps
        if others:
            moves = _in_a_row(chain.steps)
            return voice.worded(Phrase("tiling.ask.chain", start=chain.start, moves=moves))
        kind = kind_of(first.move)
        is_symmetry = kind in ("axis", "centre") and not (chain.is_backwards or first.names.takes)
        said = {"start": chain.start, "move": first.said, **_elements(first)}
        return voice.worded(Phrase(f"tiling.ask.{kind if is_symmetry else chain.find}", **said))

    def pose(self, draft: str, voice: Voice) -> Editor:
        texts = self._fields(draft) or map(str, self._tiles_in(draft))
        return ChainEditor(tuple(texts), self.problem)

    def read(self, answer: object, lang: str) -> str:
        return ", ".join(map(str, self._tiles_in(answer)))

    def shown(self, answer: str) -> Text:
        return answer.replace(", ", " → ")

    def value_of(self, answer: str) -> object:
        """A number, or for a chain a tuple of them."""
        return _one_or_all(read_numbers(answer))

    @cached_property
    def key(self) -> str:
        return ", ".join(map(str, self.problem.stops[1:]))

    def mark(self, answer: str, voice: Voice) -> Mark:
        """A leg that is right from where the pupil had got to earns its share."""
        chain = self.problem
        stops = (chain.start, *read_numbers(answer))
        if stops == chain.stops:
            start, end = stops[:2][:: -1 if chain.is_backwards else 1]
            return Mark.right(Phrase("tiling.right.tile", count=self._legs, start=start, end=end))
        trips = zip(chain.moves, pairwise(stops), chain.stops[1:], strict=True)
        earned = [end in (due, chain.patch.covered(move, at)) for move, (at, end), due in trips]
        leg = earned.index(False)
        mistake = mistakes.in_tile(chain, leg, stops[leg + 1])
        why = Phrase(f"tiling.why.tile.{mistake or 'other'}", **_elements(chain.steps[leg]))
        return self._partly(earned, (why, Phrase("tiling.why.follow")), mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        first = self.problem.steps[0]
        idea = "back" if self.problem.is_backwards else kind_of(first.move)
        return Phrase(f"tiling.idea.{idea}", **_elements(first)), Phrase("tiling.hint.half")

    def _tiles_in(self, answer: object) -> tuple[int, ...]:
        """A chain may be told from its first tile."""
        fields = self._fields(answer)
        numbers = read_numbers([text for text in fields if text.strip()] if fields else answer)
        if self._legs > 1 and numbers[: -self._legs] == self.problem.stops[:1]:
            numbers = numbers[1:]
        self._check_count(numbers, "tiling.fault.tiles")
        return tuple(map(self.problem.patch.checked, numbers))


class RouteQuestion(TilingQuestion):
    """An answer is a move for each leg, by the figure's names: "axis (AB) then centre C"."""

    problem: Route

    def prompt(self, voice: Voice) -> Text:
        stops, kinds = self.problem.stops, self.problem.kinds
        if stops[2:]:
            ask = Phrase("tiling.ask.route", stops=Joined(stops, "\u00a0→\u00a0"))
        else:
            kind = self.problem.only_kind or "any"
            ask = Phrase(f"tiling.find.{kind}", start=stops[0], end=stops[1])
        names = Joined(tuple(Phrase(f"tiling.kind.{kind}") for kind in kinds), ", ")
        is_told = not kinds or len(kinds) + self._legs == 2
        return ask if is_told else Joined((ask, Phrase("tiling.ask.kinds", kinds=names)))

    def pose(self, draft: str, voice: Voice) -> Editor:
        texts = self._fields(draft) or (say(x.said, voice.lang) for x in self._moves_in(draft))
        return RouteEditor(tuple(texts), self.problem, voice)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """The key lists the other right moves, for a teacher who marks by hand."""
        legs = zip(pairwise(self.problem.stops), self.problem.answers, strict=True)
        others = tuple(
            Phrase("tiling.also", start=start, end=end, move=other.said)
            for (start, end), (_, *rest) in legs
            for other in rest
        )
        remark = Joined(others) if solved and others else ""
        form = super().on_paper(voice, solved)
        return replace(form, instruction=Phrase("tiling.paper"), remark=remark)

    def read(self, answer: object, lang: str) -> str:
        moves = (NamedMove.of(one.move, self.problem.figure) for one in self._moves_in(answer))
        text = " then ".join(one.written for one in moves)
        self._moves_in(text)  # which refuses numbers that have grown too long to read back
        return text

    def shown(self, answer: str) -> Text:
        return _in_a_row(self._moves_in(answer))

    def value_of(self, answer: str) -> object:
        """An Isometry, or for a route a tuple of them."""
        return _one_or_all([one.move for one in self._moves_in(answer)])

    @cached_property
    def key(self) -> str:
        return " then ".join(step.written for step in self.problem.steps)

    def mark(self, answer: str, voice: Voice) -> Mark:
        route, moves = self.problem, [one.move for one in self._moves_in(answer)]
        earned = [route.accepts(leg, move) for leg, move in enumerate(moves)]
        if all(earned):
            return Mark.right(Phrase("tiling.right.move", count=self._legs))
        leg = earned.index(False)
        start, (mistake, _) = route.stops[leg], mistakes.in_move(route, leg, moves[leg])
        end = route.patch.covered(moves[leg], start)
        lands = Phrase(
            "tiling.why.lands" if end else "tiling.why.astray", start=start, end=end or 0
        )
        why = Phrase(f"tiling.why.move.{mistake}" if mistake else "tiling.why.follow")
        return self._partly(earned, (lands, why), mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        look = "motif" if self.problem.patch.motif else "look"
        return Phrase(f"tiling.hint.{look}"), Phrase("tiling.hint.join")

    def _moves_in(self, answer: object) -> list[NamedMove]:
        fields = self._fields(answer)
        texts = [text for text in fields if text.strip()] if fields else move_texts(answer)
        self._check_count(texts, "tiling.fault.moves")
        return [read_answer(text, self.problem.figure, self.problem.only_kind) for text in texts]


def _in_a_row(steps: Sequence[NamedMove]) -> Text:
    first, *others = (step.said for step in steps)
    return Joined((first, *(Phrase("tiling.then", move=other) for other in others)), ", ")


def _elements(named: NamedMove) -> dict[str, Text]:
    return {"axis": named.names.axis, "centre": named.names.centre}


def _one_or_all(values: Sequence[object]) -> object:
    return tuple(values) if values[1:] else values[0]


QUESTION = TilingQuestion
