"""Write the matrix of a move, or of several moves in a row, in the plane or in space."""

from functools import cached_property
from random import Random
from typing import Any, Self, cast

from mathgames.exercises.feedback import Mark
from mathgames.exercises.generated import GeneratedQuestion
from mathgames.exercises.given import Given, about_moves, shape_of
from mathgames.exercises.keys import FIGURE_KEY, MOVE_KEYS, Key
from mathgames.exercises.kinds.matrix import generate
from mathgames.exercises.kinds.matrix.editor import MatrixEditor
from mathgames.exercises.kinds.matrix.entries import Entries, EntriesQuestion
from mathgames.exercises.kinds.matrix.problem import (
    UNIT_SQUARE,
    Problem,
    move_taking,
    read_images,
    rows_of,
)
from mathgames.exercises.kinds.matrix.space import InSpace, any_step, read_steps
from mathgames.exercises.question import LONGEST_ANSWER, Keys
from mathgames.exercises.rounding import ROUND_KEY
from mathgames.geometry import Affine, Point
from mathgames.geometry.moves import composed
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, short_text
from mathgames.language.voice import Voice
from mathgames.notation import Matrix, write_points
from mathgames.notation.functions import Trial, columns_under, fitted, is_function, tried
from mathgames.plane.diagram import NO_DIAGRAM, PRIME, Diagram
from mathgames.plane.diagram_text import write_diagram
from mathgames.plane.given_names import Names
from mathgames.plane.moves import write_moves
from mathgames.plane.naming import given_in, named_moves, shown_matrix
from mathgames.plane.subject import Subject
from mathgames.plane.terms import Cited, stated_in_terms, write_in_terms


class _Matrix(EntriesQuestion):
    """The keys and the themes, which the plane and space share."""

    KIND = "matrix"
    KEYS = (
        *MOVE_KEYS,
        Key.whole_number("size", (2, 3), "matrix.two_or_three"),
        FIGURE_KEY,
        Key("of", "figure", Subject.through),
        Key("to", "figure", read_images),
        Key("space", "move", read_steps, many=True),
        ROUND_KEY,
    )
    THEMES = generate.THEMES
    LATE_THEMES = generate.LATE_THEMES

    @classmethod
    def from_values(cls, values: Keys) -> Self:
        if "space" not in values:
            return cast(Self, MatrixQuestion.stated(**values))
        if values.keys() - {"space", "round", "size"} or values.get("size") == 2:
            raise UnreadableError(Phrase("matrix.space.alone"))
        return cast(Self, SpaceQuestion(values["space"], values.get("round")))

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        if theme == "space":
            return cast(Self, SpaceQuestion((any_step(lots),)))
        return cast(Self, MatrixQuestion(generate.drawn(lots, level, theme)))


class SpaceQuestion(InSpace, _Matrix):
    pass


class MatrixQuestion(_Matrix, GeneratedQuestion[Problem]):
    """An answer may also be the trial of a function that has no matrix."""

    GENERATOR = generate
    #: These only word the question, so no hand-in holds them.
    figure, names = NO_DIAGRAM, tuple[Names, ...]()

    @classmethod
    def stated(
        cls,
        *,
        size: int | None = None,
        figure: Diagram = NO_DIAGRAM,
        of: Subject | None = None,
        to: tuple[Point, ...] = (),
        round: int | None = None,  # noqa: A002
        **elements: Cited,
    ) -> Self:
        if to and elements:
            raise UnreadableError(Phrase("identify.to_or_move"))
        steps, names = ((), ()) if to else stated_in_terms(elements, only_cited=True)
        if of or to:  # the move is not told, so it is the one that the figures show
            of = of or UNIT_SQUARE
            images = to or of.moved(composed(steps)).points
            if size is None and not to and composed(steps).origin != ORIGIN:
                size = 3
            steps, names = (move_taking(of.points, images, size),), ()
        question = cls(Problem.of(steps, size, round, of))
        question.figure, question.names = figure, names
        return question

    @property
    def entries(self) -> Entries:
        return self.problem.entries

    @cached_property
    def posed(self) -> Keys:
        problem = self.problem
        if problem.source:
            about = {"of": problem.source.written(), "to": write_points(problem.images)}
        else:
            about = {"move": write_moves(problem.steps)}
        return {**about, "size": problem.size, **self._rounding}

    @property
    def public(self) -> Keys:
        if not self.names:
            return self.posed
        move = " then ".join(map(write_in_terms, self.problem.steps, self.names))
        return {**self.posed, "figure": write_diagram(self.figure), "move": move}

    @property
    def given(self) -> Given:
        problem = self.problem
        if problem.source:
            return Given(of=shape_of(problem.source), to=problem.images, size=problem.size)
        return Given(**about_moves(problem.steps), size=problem.size)

    @property
    def has_letter(self) -> bool:
        return self.problem.source is None

    def prompt(self, voice: Voice) -> Text:
        problem, figure = self.problem, self.figure if self.names else NO_DIAGRAM
        if source := problem.source:
            primed = [name + PRIME for name in source.names]
            move: Text = Phrase("matrix.taking", start="".join(source.names), end="".join(primed))
            points = source.points + problem.images
            if not all(at.is_whole for at in points):
                figure = Diagram(tuple(zip((*source.names, *primed), points, strict=True)))
        else:
            move = named_moves(problem.steps, self.names, by_name=True, in_words=True)
        ask = Phrase("matrix.ask", size=problem.size, move=move)
        return self._with_precision(*[given_in(figure)] * bool(figure), ask)

    def pose(self, draft: str, voice: Voice) -> MatrixEditor:
        return MatrixEditor.holding(self.problem, voice, draft)

    def read(self, answer: object, lang: str) -> str:
        if is_function(answer):
            answer = self._tried(answer)
        trial = answer if isinstance(answer, Trial) else Trial.read(answer)
        if trial and trial.astray(self.problem.move):
            return short_text("answer", str(trial), LONGEST_ANSWER)
        return super().read(answer, lang)

    def shown(self, answer: str) -> Text:
        return Trial.read(answer) or super().shown(answer)

    def value_of(self, answer: str) -> object:
        """A sympy matrix; for a function that has none, its images by point."""
        trial = Trial.read(answer)
        return trial.images if trial else super().value_of(answer)

    def mark(self, answer: str, voice: Voice) -> Mark:
        problem = self.problem
        if not ((trial := Trial.read(answer)) and (astray := trial.astray(problem.move))):
            return super().mark(answer, voice)
        at, to = astray
        reason = Phrase(
            "function.astray", point=at, image=to, right=problem.move(at), size=problem.size
        )
        return Mark.wrong(reason, "no-matrix")

    def mistake_in(self, rows: Matrix) -> str | None:
        return self.problem.mistake_in(rows)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        problem = self.problem
        hints = (
            Phrase(f"matrix.hint.columns{problem.size}"),
            Phrase(f"matrix.hint.follow{problem.size}", **self._images),
        )
        if problem.source and not {EAST, NORTH} <= set(problem.source.points):
            return (*hints, Phrase("matrix.hint.unknowns"))
        return (*hints, Phrase("matrix.hint.order")) if problem.steps[1:] else hints

    def solution(self, voice: Voice) -> Text:
        problem, key = self.problem, self.shown(self.key)
        if len(problem.steps) == 1:
            return Phrase(f"matrix.solved.size{problem.size}", key=key, **self._images)
        factors = tuple(shown_matrix(rows_of(step, problem.size)) for step in problem.steps[::-1])
        return Phrase("matrix.solved.product", product=Joined(factors, " × "), key=key)

    @property
    def _images(self) -> dict[str, Text]:
        move = self.problem.move
        return {"o": move.origin, "i": move(EAST), "j": move(NORTH)}

    def _tried(self, function: Any) -> Affine | Trial:
        """Its columns or, if no matrix of this size does what it does, the samples that show it."""
        samples = tried(function)
        columns, missed = fitted(samples)
        if missed or (self.problem.size == 2 and columns.origin != ORIGIN):
            return Trial.keeping([*samples[:3], missed] if missed else samples[:3])
        return columns_under(function)


QUESTION = MatrixQuestion
