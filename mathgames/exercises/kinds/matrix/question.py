"""Write the matrix of a move, or of several moves in a row."""

from collections.abc import Hashable
from fractions import Fraction
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, Self

from mathgames.exercises.feedback import Mark
from mathgames.exercises.keys import MOVE_KEYS, Key
from mathgames.exercises.kinds.matrix import generate
from mathgames.exercises.kinds.matrix.editor import MatrixEditor
from mathgames.exercises.kinds.matrix.problem import LAST_ROW, Problem, columns_of, rows_of
from mathgames.exercises.question import LONGEST_ANSWER, Keys, Question
from mathgames.geometry import Isometry
from mathgames.geometry.point import EAST, NORTH
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.notation import Matrix, read_matrix, read_number, write_matrix
from mathgames.plane.drafts import read_fields
from mathgames.plane.naming import named_moves
from mathgames.plane.values import number_of, stated_moves, write_moves


def _read_size(size: object) -> int:
    if str(size) not in ("2", "3"):
        raise UnreadableError(Phrase("matrix.two_or_three", value=quote(size)))
    return int(str(size))


class MatrixQuestion(Question):
    """An answer is a matrix, row by row: "[0 -1; 1 0]"."""

    KIND = "matrix"
    KEYS = (*MOVE_KEYS, Key("size", "number", _read_size, allowed=(2, 3)))
    THEMES = generate.THEMES

    def __init__(self, *, size: int | None = None, **elements: Any) -> None:
        self.problem = Problem.of(stated_moves(elements), size)

    @classmethod
    def _of(cls, problem: Problem) -> Self:
        return cls(move=problem.steps, size=problem.size)

    @cached_property
    def posed(self) -> Keys:
        return {"move": write_moves(self.problem.steps), "size": self.problem.size}

    def prompt(self, voice: Voice) -> Text:
        return Phrase("matrix.ask", size=self.problem.size, move=named_moves(self.problem.steps))

    def pose(self, draft: str, voice: Voice) -> MatrixEditor:
        return MatrixEditor.holding(self.problem, voice, draft)

    def read(self, answer: object, lang: str) -> str:
        rows, size = self._rows(answer, lang), self.problem.size
        shape = [len(row) for row in rows]
        if size == 2 and shape == [3, 3, 3] and rows[2] == columns_of(rows)[2] == LAST_ROW:
            rows = tuple(row[:2] for row in rows[:2])
        elif shape != [size] * size:
            raise UnreadableError(Phrase("matrix.size", size=size))
        return short_text("answer", write_matrix(rows), LONGEST_ANSWER)

    def shown(self, answer: str) -> Text:
        return _shown(read_matrix(answer))

    @cached_property
    def key(self) -> str:
        return write_matrix(self.problem.rows)

    def mark(self, answer: str, voice: Voice) -> Mark:
        """Each column is one part."""
        problem = self.problem
        if answer == self.key:
            return Mark.right(Phrase("matrix.right", matrix=_shown(problem.rows)))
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

    def _rows(self, answer: Any, lang: str) -> Matrix:
        size = self.problem.size
        if (fields := read_fields(answer, size * size)) is not None:
            if not all(map(str.strip, fields)):
                raise UnreadableError(Phrase("matrix.unfinished"))
            numbers = [read_number(text, lang) for text in fields]
            return tuple(tuple(numbers[at : at + size]) for at in range(0, size * size, size))
        if isinstance(answer, str):
            return read_matrix(answer, lang)
        return rows_of(answer, 3) if isinstance(answer, Isometry) else _rows_of_value(answer, lang)


def _rows_of_value(value: Any, lang: str) -> Matrix:
    """From sympy, numpy or nested lists."""
    try:
        rows = islice(value.tolist() if hasattr(value, "tolist") else value, 4)
        return tuple(tuple(number_of(entry, lang) for entry in islice(row, 4)) for row in rows)
    except TypeError:
        raise UnreadableError(Phrase("notation.not_a.matrix", text=quote(value))) from None


def _shown(rows: Matrix) -> Text:
    return Phrase(
        "matrix.bracketed", rows=Joined(tuple(Joined(row, "\u00a0") for row in rows), " ; ")
    )


QUESTION = MatrixQuestion
