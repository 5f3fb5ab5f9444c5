"""A matrix as an answer, in the plane or in space: its fields, its text and its mark."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import chain

from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import CHECK, LONGEST_ANSWER, Keys, Question
from mathgames.exercises.rounding import agrees, as_asked, how_to_round, is_close
from mathgames.geometry.matrices import LAST_ROW, to_sympy
from mathgames.geometry.numbers import Exact, Irrational
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError, InputError, UnreadableError, short_text
from mathgames.language.voice import Voice
from mathgames.notation import Matrix, read_matrix, read_number, write_matrix
from mathgames.notation.objects import matrix_of, restored
from mathgames.plane.controls import read_fields
from mathgames.plane.naming import shown_matrix
from mathgames.play.screen import Field, Form


class Entries:
    """The right ones, and how exactly they are asked for."""

    def __init__(self, rows: Matrix, decimals: int | None) -> None:
        self.rows, self.decimals, self.size = rows, decimals, len(rows)

    @cached_property
    def asked(self) -> Matrix:
        return tuple(tuple(as_asked(entry, self.decimals) for entry in row) for row in self.rows)

    @property
    def has_surds(self) -> bool:
        return has_surds(self.asked)

    def check(self) -> None:
        surds = (entry for entry in chain(*self.asked) if isinstance(entry, Irrational))
        if not all(x.is_brief for x in surds) or len(write_matrix(self.asked)) > LONGEST_ANSWER:
            raise IllegalError(Phrase("image.key.too_long"))

    def are(self, numbers: Sequence[Exact | None]) -> bool:
        pairs = zip(numbers, chain(*self.rows), strict=True)
        return all(mine is not None and agrees(mine, right, self.decimals) for mine, right in pairs)

    def meant_by(self, given: Matrix) -> Matrix:
        """With the exact number for each that is the rounding of one, wherever that belongs."""
        if self.decimals is None:
            return given

        def meant(mine: Exact, right: Exact) -> Exact:
            known = (right, *self._either_sign)
            return next((one for one in known if agrees(mine, one, self.decimals)), mine)

        return tuple(tuple(map(meant, *pair)) for pair in zip(given, self.rows, strict=True))

    def are_nearly(self, given: Matrix) -> bool:
        pairs = zip(chain(*given), chain(*self.rows), strict=True)
        is_rounded = self.decimals is not None or self.has_surds
        return is_rounded and all(x == y or is_close(x, y, self.decimals) for x, y in pairs)

    def read(self, answer: object, lang: str) -> Matrix:
        size = self.size
        if (fields := read_fields(answer, size * size)) is not None:
            if not all(map(str.strip, fields)):
                raise UnreadableError(Phrase("matrix.unfinished"))
            numbers = [read_number(text, lang) for text in fields]
            return tuple(tuple(numbers[at : at + size]) for at in range(0, size * size, size))
        rows = matrix_of(answer, lang)
        if not isinstance(answer, str):
            rows = tuple(tuple(restored(x, self._either_sign) for x in row) for row in rows)
        shape = [len(row) for row in rows]
        if size == 2 and shape == [3, 3, 3] and rows[2] == columns_of(rows)[2] == LAST_ROW:
            return tuple(row[:2] for row in rows[:2])
        if shape != [size] * size:
            raise UnreadableError(Phrase("matrix.size", size=size))
        return rows

    def texts_in(self, draft: str, lang: str) -> tuple[str, ...]:
        """Those of the fields, row by row."""
        texts = read_fields(draft, self.size**2) if draft else [""] * self.size**2
        if texts is None:
            texts = [say(entry, lang) for entry in chain(*read_matrix(draft, lang))]
        if len(texts) != self.size**2:
            raise UnreadableError(Phrase("matrix.size", size=self.size))
        return tuple(texts)

    def with_column(
        self, texts: Sequence[str], column: int, numbers: Sequence[Exact], lang: str
    ) -> tuple[str, ...]:
        """With no numbers, it is left empty."""
        changed, said = list(texts), [say(number, lang) for number in numbers[: self.size]]
        changed[column :: self.size] = said or [""] * self.size
        return tuple(changed)

    def form(self, texts: Sequence[str]) -> Form:
        size, example = self.size, Phrase("matrix.exact") if self.has_surds else ""

        def field(row: int, column: int) -> Field:
            name = Phrase("matrix.entry", row=row + 1, column=column + 1)
            return Field(f"entry:{row * size + column}", name, texts[row * size + column], example)

        rows = tuple(tuple(field(row, column) for column in range(size)) for row in range(size))
        return Form("M =", rows, CHECK, bracketed=True)

    def next_step(self, texts: Sequence[str], tap: Phrase, can_tap: bool) -> Phrase:
        typed = Phrase("matrix.next.exact" if self.has_surds else "matrix.next.type")
        return Phrase("matrix.next.check") if all(texts) else tap if can_tap else typed

    @cached_property
    def _either_sign(self) -> tuple[Exact, ...]:
        return tuple(signed for entry in chain(*self.rows) for signed in (entry, -entry))


class EntriesQuestion(Question):
    """An answer is a matrix, row by row: "[0 -1; 1 0]". Each column is one part of the mark."""

    @property
    @abstractmethod
    def entries(self) -> Entries: ...

    @abstractmethod
    def mistake_in(self, rows: Matrix) -> str | None: ...

    @property
    def has_letter(self) -> bool:
        """Whether its picture shows what becomes of an F."""
        return False

    def read(self, answer: object, lang: str) -> str:
        rows = self.entries.read(answer, lang)
        if has_surds(rows):
            self.mistake_in(rows)  # which refuses a mix of roots that cannot be worked with
        text = short_text("answer", write_matrix(rows), LONGEST_ANSWER)
        return self.key if rows == self.entries.rows else text

    def shown(self, answer: str) -> Text:
        return shown_matrix(read_matrix(answer))

    def value_of(self, answer: str) -> object:
        return to_sympy(read_matrix(answer))

    @cached_property
    def key(self) -> str:
        return write_matrix(self.entries.asked)

    def mark(self, answer: str, voice: Voice) -> Mark:
        entries = self.entries
        given = entries.asked if answer == self.key else read_matrix(answer)
        if (rows := entries.meant_by(given)) == entries.rows:
            return Mark.right(Phrase("matrix.right", matrix=shown_matrix(entries.asked)))
        pairs = enumerate(zip(columns_of(rows), columns_of(entries.rows), strict=True), 1)
        wrong = tuple(number for number, (mine, right) in pairs if mine != right)
        mistake = "rounding" if entries.are_nearly(rows) else self.mistake_in(rows)
        why = "not_exact" if mistake == "rounding" and entries.decimals is None else mistake
        key = "matrix.wrong_columns" if self.has_letter else "matrix.wrong_arrows"
        tally = Phrase(key, count=len(wrong), columns=Joined(wrong, ", "))
        reason = Phrase(f"matrix.why.{why}") if why else tally
        echoed = Phrase("matrix.echo", matrix=shown_matrix(given), reason=reason)
        return Mark(1 - Fraction(len(wrong), entries.size), echoed, mistake)

    def _with_precision(self, *parts: Text) -> Text:
        if self.entries.decimals is not None:
            return Joined((*parts, how_to_round(self.entries.decimals)))
        parts += (Phrase("image.exact"),) * self.entries.has_surds
        return Joined(parts) if parts[1:] else parts[0]

    @property
    def _rounding(self) -> Keys:
        return {} if self.entries.decimals is None else {"round": self.entries.decimals}


def columns_of(matrix: Matrix) -> Matrix:
    return tuple(zip(*matrix, strict=True))


def has_surds(matrix: Matrix) -> bool:
    return any(isinstance(entry, Irrational) for entry in chain(*matrix))


def number_in(text: str, lang: str) -> Exact | None:
    with suppress(InputError):
        return read_number(text, lang)
    return None
