"""The 3×3 matrix of a reflection or a turn in space, or of several in a row."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from math import hypot
from random import Random
from typing import Self, TypeAlias

from mathgames.drawing import palette
from mathgames.drawing.marks import Mark, Picture
from mathgames.drawing.path import circle, polar, spot
from mathgames.drawing.scene import Scene, Target
from mathgames.exercises.feedback import Slip, likeliest
from mathgames.exercises.given import Given
from mathgames.exercises.kinds.matrix.entries import Entries, EntriesQuestion, columns_of, number_in
from mathgames.exercises.question import CHECK, LONGEST_ANSWER, Keys, Reveal, check_button
from mathgames.geometry import Point, SpaceMove, space_reflection, space_rotation
from mathgames.geometry.cells import Bounds
from mathgames.geometry.numbers import Exact, exact
from mathgames.geometry.point import ORIGIN
from mathgames.geometry.space import AXES, UNITS, Vector
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, short_text
from mathgames.language.voice import Voice
from mathgames.notation import Matrix, read_space_move, write_matrix
from mathgames.notation.moves import MOST_MOVES, steps_in
from mathgames.notation.objects import matrix_of
from mathgames.plane.controls import erase_button, with_text, write_fields
from mathgames.plane.diagram import PRIME
from mathgames.plane.moves import is_move
from mathgames.plane.naming import named_in_space
from mathgames.plane.paper import PLAIN, Paper
from mathgames.plane.pencil import DRAWN, GIVEN, Pencil
from mathgames.play.randomness import any_of, shuffled
from mathgames.play.screen import Entry, Gesture, Note, Tap, Type, View

Steps: TypeAlias = tuple[SpaceMove, ...]
Rough: TypeAlias = tuple[float, ...]

_PAPER = Paper(Bounds(-3, -2, 3, 2), ruling=PLAIN)
_LETTERS = "IJK"
#: The points that can be tapped, by their targets.
_TIPS = {
    f"{sign}{axis}": tuple(Fraction(way * x) for x in unit)
    for axis, unit in AXES.items()
    for sign, way in (("+", 1), ("-", -1))
}
_NORMALS = (*UNITS, (1, 1, 0), (1, -1, 0), (1, 0, 1), (1, 0, -1), (0, 1, 1), (0, 1, -1))


def read_steps(value: object) -> Steps:
    if isinstance(value, str):
        return tuple(map(read_space_move, steps_in(short_text("space", value, 4 * LONGEST_ANSWER))))
    if isinstance(value, SpaceMove):
        return (value,)
    if not isinstance(value, list | tuple) or not value or is_move(value):
        return (SpaceMove.from_matrix(matrix_of(value)),)
    steps = tuple(step for one in value[: MOST_MOVES + 1] for step in read_steps(one))
    if len(steps) > MOST_MOVES:
        raise IllegalError(Phrase("notation.too_many_moves", most=MOST_MOVES))
    return steps


def any_step(lots: Random) -> SpaceMove:
    if lots.random() < 0.5:
        return space_reflection(any_of(_NORMALS, lots))
    return space_rotation(any_of(UNITS, lots), any_of((90, -90, 180), lots))


class InSpace(EntriesQuestion):
    def __init__(self, space: Steps, decimals: int | None = None) -> None:
        self.steps, self.move, self.decimals = space, _composed(space), decimals
        self.entries.check()

    @cached_property
    def entries(self) -> Entries:
        return Entries(_rows(self.move), self.decimals)

    @property
    def posed(self) -> Keys:
        return {"space": " then ".join(write_matrix(x.rows) for x in self.steps), **self._rounding}

    @property
    def given(self) -> Given:
        return Given(move=self.move, moves=self.steps, size=3)

    def prompt(self, voice: Voice) -> Text:
        ask = Phrase("matrix.space.ask", move=named_in_space(self.steps))
        turns = any(step.axis and step.degrees != 180 for step in self.steps)
        return self._with_precision(ask, *[Phrase("matrix.space.seen")] * turns)

    def pose(self, draft: str, voice: Voice) -> "SpaceEditor":
        texts = self.entries.texts_in(draft, voice.lang)
        return SpaceEditor(self.steps, self.entries, voice.lang, texts)

    def read(self, answer: object, lang: str) -> str:
        return super().read(answer.rows if isinstance(answer, SpaceMove) else answer, lang)

    def mistake_in(self, rows: Matrix) -> str | None:
        slip = likeliest(slip for slip, wrong in self._slips() if wrong == rows)
        return slip.code if slip else None

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        hints = (Phrase("matrix.space.columns"), Phrase("matrix.space.follow", **self._images))
        return (*hints, Phrase("matrix.hint.order")) if self.steps[1:] else hints

    def solution(self, voice: Voice) -> Text:
        return Phrase("matrix.space.solved", key=self.shown(self.key), **self._images)

    @property
    def theme(self) -> str:
        return "space"

    @property
    def profile(self) -> Hashable:
        sizes = (sorted(abs(x) for row in step.rows for x in row) for step in self.steps)
        return tuple(step.kind for step in self.steps), *map(tuple, sizes), self.decimals

    def variant(self, lots: Random) -> Self:
        """The same moves, with the axes renamed or reversed."""
        signed = ([x * any_of((1, -1), lots) for x in unit] for unit in shuffled(UNITS, lots))
        whole = SpaceMove.from_matrix(signed)
        steps = tuple(whole @ step @ whole.inverse() for step in self.steps)
        return type(self)(steps, self.decimals)

    def suits(self, level: str) -> bool:
        is_plain = all(entry in (-1, 0, 1) for row in self.entries.rows for entry in row)
        return is_plain and len(self.steps) == 1 and self.move.kind in ("rotation", "reflection")

    def _slips(self) -> Iterator[tuple[Slip, Matrix]]:
        rows = self.entries.rows
        if self.steps[1:]:
            yield Slip("order-swapped", 0), _rows(_composed(self.steps[::-1]))
            yield from ((Slip("one-move", 0), _rows(step)) for step in self.steps)
        yield Slip("transposed", 1), columns_of(rows)
        if not self.steps[1:] and (self.move.normal or self.move.degrees == 180):
            yield Slip("plane-for-axis", 1), tuple(tuple(-x for x in row) for row in rows)

    @property
    def _images(self) -> dict[str, Text]:
        return dict(zip("ijk", map(_triple, columns_of(self.entries.asked)), strict=True))


@dataclass(frozen=True)
class SpaceEditor:
    """The texts are the answer, and a tap fills the first column with a gap, or else the last."""

    steps: Steps
    entries: Entries
    lang: str
    texts: tuple[str, ...]  # row by row

    @property
    def draft(self) -> str:
        return write_fields(self.texts)

    def react(self, gesture: Gesture) -> "SpaceEditor":
        match gesture:
            case Type(target=field, text=text):
                return replace(self, texts=with_text(self.texts, field, text))
            case Tap(target=tip) if _TIPS[tip] in self._columns:  # a double tap
                return self
            case Tap(target=tip):
                texts = self.entries.with_column(self.texts, self._current, _TIPS[tip], self.lang)
                return replace(self, texts=texts)
        return replace(self, texts=("",) * 9)

    def view(self, reveal: Reveal) -> View:
        rights = columns_of(self.entries.rows)
        is_solved = reveal.is_told and self.entries.are(self._numbers)
        marks = [*_PAPER.ground, *_axes(), *(x for step in self.steps for x in _element(step))]
        for letter, unit in zip(_LETTERS, UNITS, strict=True):
            marks += _arrow(GIVEN, unit, letter, 1 + 1j)
        for at, (letter, mine) in enumerate(zip(_LETTERS, self._columns, strict=True)):
            if len(mine) == 3:
                marks += _arrow(palette.GOOD if is_solved else DRAWN, mine, letter + PRIME, 1 - 1j)
            if not is_solved and (reveal.marked or (reveal.hints > 1 and not at)):
                marks += _arrow(palette.GOOD, rights[at], letter + PRIME, -1 + 1j)
        tips = tuple(map(_tip, _TIPS)) if set(rights) <= set(_TIPS.values()) else ()
        tap = Phrase("matrix.space.place", name=_LETTERS[self._current] + PRIME)
        return View(
            Scene(Phrase("matrix.space.scene"), _PAPER.extent, tuple(marks), tips),
            Note(self.entries.next_step(self.texts, tap, bool(tips))),
            (check_button(any(self.texts)), erase_button(any(self.texts))),
            Phrase("matrix.space.help"),
            (Entry(Phrase("plane.right"), _composed(self.steps)),) if is_solved else (),
            focus=CHECK if all(self.texts) else None,
            forms=(self.entries.form(self.texts),),
        )

    @cached_property
    def _numbers(self) -> list[Exact | None]:
        return [number_in(text, self.lang) for text in self.texts]

    @property
    def _columns(self) -> list[Vector]:
        """Less the entries that cannot be read."""
        return [tuple(x for x in self._numbers[at::3] if x is not None) for at in range(3)]

    @property
    def _current(self) -> int:
        return next((at for at, column in enumerate(self._columns) if len(column) < 3), 2)


def _triple(vector: Vector) -> Text:
    return Phrase("space.triple", **dict(zip(AXES, vector, strict=True)))


def _composed(steps: Steps) -> SpaceMove:
    return reduce(lambda done, step: step @ done, steps)


def _rows(move: SpaceMove) -> Matrix:
    return tuple(tuple(map(exact, row)) for row in move.rows)


# The picture, in oblique projection


def _seen(vector: Vector | Rough, length: float = 1) -> Point:
    x, y, z = (1.25 * length * float(part) for part in vector)
    return Point(round(x + 0.56 * y, 3), round(z + 0.32 * y, 3))


def _unit(vector: Vector | Rough) -> Rough:
    return tuple(float(part) / hypot(*vector) for part in vector)


def _arrow(colour: str, vector: Vector, name: str, side: complex) -> Picture:
    pencil, tip = Pencil(_PAPER, colour), _seen(vector)
    return (*pencil.arrow(ORIGIN, tip), *pencil.dot(tip, name, side)) if _PAPER.holds(tip) else ()


def _tip(name: str) -> Target:
    at = _seen(_TIPS[name])
    ring, preview = Pencil(_PAPER, palette.SOFT_INK).ring(at), Pencil(_PAPER, DRAWN).dot(at)
    return Target(name, _triple(_TIPS[name]), circle(spot(at), 0.33), "tips", ring, preview=preview)


def _axes() -> Iterator[Mark]:
    pencil = Pencil(_PAPER, palette.SOFT_INK)
    for (letter, unit), reach in zip(AXES.items(), (2, 2.8, 1.4), strict=True):
        yield from pencil.arrow(_seen(unit, -reach), _seen(unit, reach), 0.03)
        yield from pencil.label(letter, spot(_seen(unit, reach + 0.12)))


def _element(step: SpaceMove) -> Picture:
    """The axis of a turn, or a disc of the plane of a reflection."""
    pencil = Pencil(_PAPER, palette.GUIDE)
    if step.axis:
        return pencil.figure([_seen(_unit(step.axis), end) for end in (-1.5, 1.5)], dash=0.2)
    if not step.normal:
        return ()
    a, b, c = _unit(step.normal)
    x, y, z = one = _unit((-b, a, 0.0) if a or b else (1.0, 0.0, 0.0))
    other = (b * z - c * y, c * x - a * z, a * y - b * x)
    ways = (polar(1.35, degrees) for degrees in range(0, 360, 10))
    rim = (
        tuple(u * way.real + v * way.imag for u, v in zip(one, other, strict=True)) for way in ways
    )
    return pencil.figure(list(map(_seen, rim)), dash=0.2)
