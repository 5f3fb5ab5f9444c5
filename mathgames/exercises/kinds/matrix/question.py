"""Write the matrix of a move, or of several moves in a row."""

from collections.abc import Hashable
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, Self

from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given, about_moves
from mathgames.exercises.keys import MOVE_KEYS, Key
from mathgames.exercises.kinds.matrix import generate
from mathgames.exercises.kinds.matrix.editor import MatrixEditor
from mathgames.exercises.kinds.matrix.problem import LAST_ROW, Problem, columns_of, rows_of
from mathgames.exercises.question import LONGEST_ANSWER, Keys, Question
from mathgames.geometry import Affine
from mathgames.geometry.matrices import to_sympy
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.notation import Matrix, read_matrix, read_number, write_matrix
from mathgames.notation.functions import Trial, fitted, is_function, tried
from mathgames.notation.objects import (
    matrix_of,
)
from mathgames.plane.drafts import read_fields
from mathgames.plane.moves import check_rational, rational_isometry
from mathgames.plane.naming import named_moves
from mathgames.plane.values import stated_moves, write_moves


def _read_size(size: object) -> int:
    if str(size) not in ("2", "3"):
        raise UnreadableError(Phrase("matrix.two_or_three", value=quote(size)))
    return int(str(size))


class MatrixQuestion(Question):
    """An answer is a matrix, row by row: "[0 -1; 1 0]"; or the trial of a function with none."""

    KIND = "matrix"
    KEYS = (*MOVE_KEYS, Key("size", "number", _read_size, allowed=(2, 3)))
    THEMES = generate.THEMES

    def __init__(self, *, size: int | None = None, **elements: Any) -> None:
        steps = tuple(map(rational_isometry, stated_moves(elements)))
        self.problem = Problem.of(steps, size)

    @classmethod
    def _of(cls, problem: Problem) -> Self:
        return cls(move=problem.steps, size=problem.size)

    @cached_property
    def posed(self) -> Keys:
        return {"move": write_moves(self.problem.steps), "size": self.problem.size}

    @property
    def given(self) -> Given:
        return Given(**about_moves(self.problem.steps), size=self.problem.size)

    def prompt(self, voice: Voice) -> Text:
        return Phrase("matrix.ask", size=self.problem.size, move=named_moves(self.problem.steps))

    def pose(self, draft: str, voice: Voice) -> MatrixEditor:
        return MatrixEditor.holding(self.problem, voice, draft)

    def read(self, answer: object, lang: str) -> str:
        if is_function(answer):
            answer = self._tried(answer)
        trial = answer if isinstance(answer, Trial) else Trial.read(answer)
        if trial and trial.astray(self.problem.move):
            return short_text("answer", str(trial), LONGEST_ANSWER)
        rows, size = self._rows(answer, lang), self.problem.size
        check_rational(rows)
        shape = [len(row) for row in rows]
        if size == 2 and shape == [3, 3, 3] and rows[2] == columns_of(rows)[2] == LAST_ROW:
            rows = tuple(row[:2] for row in rows[:2])
        elif shape != [size] * size:
            raise UnreadableError(Phrase("matrix.size", size=size))
        return short_text("answer", write_matrix(rows), LONGEST_ANSWER)

    def shown(self, answer: str) -> Text:
        return Trial.read(answer) or _shown(read_matrix(answer))

    def value_of(self, answer: str) -> object:
        """A sympy matrix; for a function that has none, its images by point."""
        trial = Trial.read(answer)
        return trial.images if trial else to_sympy(read_matrix(answer))

    @cached_property
    def key(self) -> str:
        return write_matrix(self.problem.rows)

    def mark(self, answer: str, voice: Voice) -> Mark:
        """Each column is one part."""
        problem = self.problem
        if answer == self.key:
            return Mark.right(Phrase("matrix.right", matrix=_shown(problem.rows)))
        if (trial := Trial.read(answer)) and (astray := trial.astray(problem.move)):
            at, to = astray
            reason = Phrase(
                "function.astray", point=at, image=to, right=problem.move(at), size=problem.size
            )
            return Mark.wrong(reason, "no-matrix")
        rows = read_matrix(answer)
        pairs = enumerate(zip(columns_of(rows), columns_of(problem.rows), strict=True), 1)
        wrong = tuple(number for number, (given, right) in pairs if given != right)
        mistake = problem.mistake_in(rows)
        tally = Phrase("matrix.wrong_columns", count=len(wrong), columns=Joined(wrong, ", "))
        reason = Phrase(f"matrix.why.{mistake}") if mistake else tally
        echoed = Phrase("matrix.echo", matrix=_shown(rows), reason=reason)
        return Mark(1 - Fraction(len(wrong), problem.size), echoed, mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        problem = self.problem
        hints = (
            Phrase(f"matrix.hint.columns{problem.size}"),
            Phrase(f"matrix.hint.follow{problem.size}", **self._images),
        )
        return (*hints, Phrase("matrix.hint.order")) if problem.steps[1:] else hints

    def solution(self, voice: Voice) -> Text:
        problem = self.problem
        key = _shown(problem.rows)
        if len(problem.steps) == 1:
            return Phrase(f"matrix.solved.size{problem.size}", key=key, **self._images)
        factors = tuple(_shown(rows_of(step, problem.size)) for step in problem.steps[::-1])
        return Phrase("matrix.solved.product", product=Joined(factors, " × "), key=key)

    @property
    def theme(self) -> str:
        return generate.theme_of(self.problem)

    @cached_property
    def profile(self) -> Hashable:
        return generate.profile_of(self.problem)

    def variant(self, lots: Random) -> Self:
        return self._of(generate.variant(lots, self.problem))

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        return cls._of(generate.drawn(lots, theme))

    def suits(self, level: str) -> bool:
        return generate.is_fair(self.problem)

    @property
    def _images(self) -> dict[str, Text]:
        move = self.problem.move
        return {"o": move.origin, "i": move(EAST), "j": move(NORTH)}

    def _tried(self, function: object) -> Affine | Trial:
        """Its columns or, if no matrix of this size does what it does, the samples that show it."""
        samples = tried(function)
        columns, missed = fitted(samples)
        if missed or (self.problem.size == 2 and columns.origin != ORIGIN):
            return Trial.keeping([*samples[:3], missed] if missed else samples[:3])
        return columns

    def _rows(self, answer: Any, lang: str) -> Matrix:
        size = self.problem.size
        if (fields := read_fields(answer, size * size)) is not None:
            if not all(map(str.strip, fields)):
                raise UnreadableError(Phrase("matrix.unfinished"))
            numbers = [read_number(text, lang) for text in fields]
            return tuple(tuple(numbers[at : at + size]) for at in range(0, size * size, size))
        return matrix_of(answer, lang)


def _shown(rows: Matrix) -> Text:
    return Phrase(
        "matrix.bracketed", rows=Joined(tuple(Joined(row, "\u00a0") for row in rows), " ; ")
    )


QUESTION = MatrixQuestion
