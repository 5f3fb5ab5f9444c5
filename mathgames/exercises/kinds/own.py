"""Any question that a Python function of the teacher's can mark."""

import inspect
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache, partial
from numbers import Real
from typing import Any, NamedTuple, TypeAlias

from mathgames import notation
from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.faults import placed_at
from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import in_sympy
from mathgames.exercises.keys import Key
from mathgames.exercises.question import (
    CHECK,
    LONGEST_ANSWER,
    Editor,
    Keys,
    PaperForm,
    Question,
    Reveal,
    TextEditor,
    answer_line,
    check_button,
)
from mathgames.exercises.texts import Translated, read_full_text, read_text, with_reason
from mathgames.geometry import Affine, Line, Point
from mathgames.geometry.affine import rule_of
from mathgames.geometry.matrices import to_sympy
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.notation import read_matrix, read_number
from mathgames.notation.objects import (
    coordinates_of,
    is_array,
    items_of,
    line_of,
    number_of,
    point_of,
    points_in,
)
from mathgames.plane.controls import read_fields, with_text, write_fields
from mathgames.plane.moves import as_isometry, move_of
from mathgames.plane.naming import shown_matrix
from mathgames.play.screen import Field, Form, Gesture, Note, Type, View

Check: TypeAlias = Callable[[Any], object]

_FINEST_SHARE = 10**6  # so that 1/3, or a sum of tenths, is exact
_LONGEST_ERROR = 200
#: A float that stands for no fraction, such as √3/2, would fail an exact check though it is right.
_ROUNDED = re.compile(r"[./]\d{14}")


def _read_check(check: Any) -> Check:
    if not callable(check):
        raise UnreadableError(Phrase("own.not_a_function", value=quote(check)))
    try:
        with suppress(ValueError):  # a built-in may have no signature
            inspect.signature(check).bind(None)
    except TypeError:
        raise UnreadableError(Phrase("own.one_argument")) from None
    function: Check = check
    return function


def _checked(check: Check, value: object) -> Mark:
    """Whatever goes wrong in a teacher's function costs no pupil."""
    try:
        result = check(value)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - the function may do anything
        told = ": ".join(filter(None, (type(error).__name__, str(error)[:_LONGEST_ERROR])))
        return Mark.pending(Phrase("own.raised", error=told))
    with suppress(InputError):
        if mark := _mark_of(result):
            return mark
    return Mark.pending(Phrase("own.nonsense", value=quote(result)))


def _mark_of(result: object) -> Mark | None:
    sentence: Translated | None
    match result:
        case str() | Mapping():
            share, sentence = Fraction(0), read_full_text(result)
        case (verdict, words) if (given := _share_of(verdict)) is not None:
            share, sentence = given, read_full_text(words)
        case _ if (given := _share_of(result)) is not None:
            share, sentence = given, None
        case _:
            return None
    if share == 1:
        return Mark.right(with_reason(Phrase("exercise.right"), sentence))
    if sentence:
        return Mark(share, sentence, sentence.say("en"))
    return Mark(share, Phrase("own.partly" if share else "own.wrong"))


def _share_of(verdict: Any) -> Fraction | None:
    import sympy

    if hasattr(verdict, "dtype"):
        verdict = verdict.tolist()  # numpy's own truths and numbers become Python's
    if isinstance(verdict, sympy.logic.boolalg.BooleanAtom):
        verdict = bool(verdict)
    is_sympys = isinstance(verdict, sympy.Expr) and verdict.is_comparable
    if not (is_sympys or isinstance(verdict, Real)) or not -1 < verdict < 2:
        return None
    share = Fraction(float(verdict)).limit_denominator(_FINEST_SHARE)
    return share if 0 <= share <= 1 else None


class AnswerForm(NamedTuple):
    """What an answer can be: how it is read, stored, shown, and handed to a check."""

    of_text: Callable[[str, str | None], Any]
    of_value: Callable[[Any], Any]
    write: Callable[[Any], str]
    shown: Callable[[Any], Text]
    for_check: Callable[[Any], object]


def _points_of(value: Any) -> tuple[Point, ...]:
    points = tuple(points_in(value) if is_array(value) else map(point_of, items_of(value)))
    if not points:
        raise UnreadableError(Phrase("notation.not_a.points", text=quote(value)))
    return points


def _matrix_of(value: Any) -> notation.Matrix:
    """Of any size, where the other kinds need no more than a corner."""
    given = value.rows if isinstance(value, Affine) else items_of(value)
    rows = tuple(tuple(map(number_of, coordinates_of(row))) for row in given)
    if not rows or not all(rows):
        raise UnreadableError(Phrase("notation.not_a.matrix", text=quote(value)))
    if len(set(map(len, rows))) > 1:
        raise UnreadableError(Phrase("notation.ragged"))
    return rows


def _sympy_point(point: Point) -> object:
    return _point_class()(*map(in_sympy, point))


@cache
def _point_class() -> Callable[..., object]:
    """sympy's own equals no pair, so the check `point == (1, 2)` would fail every pupil."""
    import sympy

    class Point2D(sympy.Point2D):  # type: ignore[misc]
        def __eq__(self, other: Any) -> bool:
            is_pair = isinstance(other, tuple | list | Point | sympy.Point)
            return is_pair and tuple(self) == tuple(other)

        def __hash__(self) -> int:
            return hash(self.args)

    return Point2D


def _sympy_line(line: Line) -> object:
    import sympy

    return sympy.Line(_sympy_point(line.point), _sympy_point(line.point + line.direction))


FORMS = {
    "number": AnswerForm(
        notation.read_number, number_of, notation.write_number, lambda number: number, in_sympy
    ),
    "point": AnswerForm(
        notation.read_point, point_of, notation.write_point, lambda point: point, _sympy_point
    ),
    "points": AnswerForm(
        notation.read_points,
        _points_of,
        notation.write_points,
        Joined,
        lambda points: list(map(_sympy_point, points)),
    ),
    "line": AnswerForm(
        notation.read_line, line_of, notation.write_line, lambda line: line, _sympy_line
    ),
    "matrix": AnswerForm(
        notation.read_matrix, _matrix_of, notation.write_matrix, shown_matrix, to_sympy
    ),
    "move": AnswerForm(
        lambda text, lang: as_isometry(notation.read_move(text, lang)),
        lambda value: as_isometry(move_of(value)),
        notation.write_move,
        rule_of,
        lambda move: move,
    ),
}


class OwnQuestion(Question):
    """Many answers may be right, so it has a key only if the teacher gives one as `answer`."""

    KIND = "own"
    KEYS = (
        Key("text", "text", read_text, required=True),
        Key.one_of("reads", FORMS, required=True),
        Key("check", "function", _read_check, required=True, secret=True, stand_in=lambda _: None),
        Key.whole_number("size", (2, 3, 4), "own.size"),
        Key("answer", "text", secret=True),
    )

    def __init__(
        self,
        *,
        text: Translated,
        reads: str,
        check: Check,
        size: int | None = None,
        answer: object = None,
    ) -> None:
        self.text, self.reads, self.size, self._form = text, reads, size, FORMS[reads]
        self._check, self._key = check, ""
        self._mistakes: dict[str, Text] = {}
        # A check may be slow, and the screen asks for the same mark again and again.
        self._marked = lru_cache(maxsize=2**10)(self._run_check)
        if size and reads != "matrix":
            with placed_at("size"):
                raise UnreadableError(Phrase("own.size"))
        if answer is not None:
            with placed_at("answer"):
                self._key = self._proved(self.read(answer, None))

    @property
    def posed(self) -> Keys:
        size = {"size": self.size} if self.size else {}
        return {"text": self.text.stored, "reads": self.reads, **size}

    def carried(self, answer: str, earlier: Keys) -> str:
        if earlier.get("reads") != self.reads:
            raise IllegalError(Phrase("exercise.changed"))
        return answer

    def prompt(self, voice: Voice) -> Text:
        return self.text

    def pose(self, draft: str, voice: Voice) -> Editor:
        if not self.size:
            return TextEditor(draft, partial(_view, self.reads))
        count = self.size**2
        texts = read_fields(draft, count) if draft else [""] * count
        if texts is None:
            rows = read_matrix(self.read(draft, voice.lang))
            texts = [say(entry, voice.lang) for row in rows for entry in row]
        return EntriesEditor(tuple(texts), self.size)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        if solved and not self.key:
            return PaperForm(remark=self.solution(voice))
        draft = say(self.shown(self.key), voice.lang) if solved else ""
        (form,) = self.pose(draft, voice).view(Reveal()).forms
        if self.size:
            return PaperForm(forms=(form,))
        # A long example asks for room to write.
        field = replace(form.rows[0][0], example=Phrase(f"own.start.{self.reads}"))
        rows = form.rows if self.reads in ("number", "point", "line") else ((field,),)
        return PaperForm(forms=(replace(form, label=Phrase("paper.sheet.answer"), rows=rows),))

    def read(self, answer: object, lang: str | None) -> str:
        form, size = self._form, self.size
        if size and (fields := read_fields(answer, size**2)) is not None:
            if not all(map(str.strip, fields)):
                raise UnreadableError(Phrase("matrix.unfinished"))
            numbers = [read_number(text, lang) for text in fields]
            answer = [numbers[at : at + size] for at in range(0, size**2, size)]
        value = form.of_text(answer, lang) if isinstance(answer, str) else form.of_value(answer)
        if size and [len(row) for row in value] != [size] * size:
            raise UnreadableError(Phrase("matrix.size", size=size))
        text = short_text("answer", form.write(value), LONGEST_ANSWER)
        if not isinstance(answer, str) and _ROUNDED.search(text):
            raise UnreadableError(Phrase("exact.irrational", value=quote(answer)))
        form.of_text(text, None)  # only what can be read again is kept
        return text

    def shown(self, answer: str) -> Text:
        return self._form.shown(self._form.of_text(answer, None)) if answer else ""

    def value_of(self, answer: str) -> object:
        """A stored answer, as the check gets it."""
        return self._form.for_check(self._form.of_text(answer, None))

    @property
    def key(self) -> str:
        return self._key

    def mark(self, answer: str, voice: Voice) -> Mark:
        return self._marked(answer)

    def mistake_name(self, mistake: str) -> Text:
        return self._mistakes.get(mistake, mistake)

    def solution(self, voice: Voice) -> Text:
        if self.key:
            return Phrase("own.solution", answer=self.shown(self.key))
        return Phrase("own.no_key")

    def _run_check(self, answer: str) -> Mark:
        mark = _checked(self._check, self.value_of(answer))
        if mark.mistake:
            self._mistakes[mark.mistake] = mark.reason
        return mark

    def _proved(self, key: str) -> str:
        mark = self._marked(key)
        if not mark.correct:
            reason = mark.fault or mark.reason
            raise IllegalError(
                Phrase("own.key_fails", answer=quote(self.shown(key)), reason=reason)
            )
        return key


def _view(reads: str, draft: str, _reveal: Reveal) -> View:
    form = answer_line(Phrase("number.label"), draft)
    return View(NO_SCENE, Note(Phrase(f"own.start.{reads}")), (check_button(),), "", forms=(form,))


@dataclass(frozen=True)
class EntriesEditor:
    """The entries of a square matrix, row by row."""

    texts: tuple[str, ...]
    size: int

    @property
    def draft(self) -> str:
        return write_fields(self.texts)

    def react(self, gesture: Gesture) -> "EntriesEditor":
        if not isinstance(gesture, Type):
            return self
        return replace(self, texts=with_text(self.texts, gesture.target, gesture.text))

    def view(self, reveal: Reveal) -> View:
        ranks = range(self.size)
        rows = tuple(tuple(self._field(row, column) for column in ranks) for row in ranks)
        note, form = Note(Phrase("own.start.entries")), Form("M =", rows, CHECK, bracketed=True)
        return View(NO_SCENE, note, (check_button(),), "", forms=(form,))

    def _field(self, row: int, column: int) -> Field:
        name, at = Phrase("matrix.entry", row=row + 1, column=column + 1), row * self.size + column
        return Field(f"entry:{at}", name, self.texts[at])


QUESTION = OwnQuestion
