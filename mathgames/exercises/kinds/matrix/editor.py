"""The screen of a matrix question: entries to type or points to place, and what becomes of an F."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds.matrix.problem import FRAME, LAST_ROW, Problem
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Affine, Point
from mathgames.geometry.moves import IDENTITY
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.notation import read_matrix, read_number
from mathgames.notation.functions import (
    Sample,
    Trial,
    fitted,
)
from mathgames.plane.controls import entries, erase_button
from mathgames.plane.drafts import read_fields, write_fields
from mathgames.plane.pencil import DRAWN, GIVEN, PRIME, Pencil, stray
from mathgames.plane.pins import Pins
from mathgames.play.screen import Field, Form, Gesture, Note, Press, Type, View

_FIELD = "entry:"
_COLUMNS = {"O": 2, "I": 0, "J": 1}  # that the image of each point fills

_LETTER = tuple(
    Point(x, y) / 20
    for x, y in zip(
        (4, 8, 8, 13, 13, 8, 8, 16, 16, 4), (3, 3, 8, 8, 11, 11, 14, 14, 18, 18), strict=True
    )
)


@dataclass(frozen=True)
class MatrixEditor:
    """The texts are the answer; a pin stands wherever a column can be read."""

    problem: Problem
    voice: Voice
    texts: tuple[str, ...]  # row by row
    picked: int | None = None
    is_lifted: bool = False
    trial: Trial | None = None  # of a function with no matrix, until the pupil's next gesture
    submits = False

    @classmethod
    def holding(cls, problem: Problem, voice: Voice, draft: str) -> "MatrixEditor":
        if trial := Trial.read(draft):
            return cls(problem, voice, ("",) * problem.size**2, trial=trial)
        texts = read_fields(draft, problem.size**2) if draft else [""] * problem.size**2
        if texts is None:
            texts = [say(one, voice.lang) for row in read_matrix(draft, voice.lang) for one in row]
        if len(texts) != problem.size**2:
            raise UnreadableError(Phrase("matrix.size", size=problem.size))
        return cls(problem, voice, tuple(texts))

    @property
    def draft(self) -> str:
        return str(self.trial) if self.trial else write_fields(self.texts)

    def react(self, gesture: Gesture) -> "MatrixEditor":
        if self.trial:
            return replace(self, trial=None).react(gesture)
        if isinstance(gesture, Press):
            return self.holding(self.problem, self.voice, "")
        if isinstance(gesture, Type):
            index = int(gesture.target.removeprefix(_FIELD))
            return self._with({index: gesture.text})
        pins = self._pins.react(gesture, self.problem.paper)
        is_moved = pins.picked is not None and pins.places != self._pins.places
        editor = self._placing(pins) if is_moved else self
        return replace(editor, picked=pins.picked, is_lifted=pins.is_lifted)

    def view(self, reveal: Reveal) -> View:
        problem, pins, names = self.problem, self._pins, [name + PRIME for name in self._letters]
        east, north, origin = map(self._column, range(3))
        drawn = Affine(east, north, origin) if east and north and origin else None
        if self.trial and tuple(self.trial.images)[:3] == FRAME:
            drawn, _ = fitted(self.trial.samples)
        is_right = self._numbers == [entry for row in problem.rows for entry in row]
        is_solved = (reveal.marked or reveal.solution) and is_right
        is_ready = all(self.texts) and not pins.is_lifted
        note = Phrase(
            "matrix.next.check" if is_ready else "matrix.next.place", name=names[pins.current]
        )
        return View(
            scene(
                problem,
                drawn,
                reveal,
                pins.targets(problem.paper, names, ORIGIN),
                is_solved=is_solved,
                astray=self.trial.astray(problem.move) if self.trial else None,
            ),
            Note(note),
            (check_button(any(self.texts)), erase_button(any(self.texts))),
            Phrase(f"matrix.help.size{problem.size}"),
            entries(problem.paper, self.voice, right=problem.move) if is_solved else (),
            focus=CHECK if is_ready else pins.focus,
            forms=(self._form(),),
        )

    @property
    def _letters(self) -> str:
        return "OIJ"[-self.problem.size :]

    @cached_property
    def _numbers(self) -> list[Exact | None]:
        return [_number_of(text, self.voice) for text in self.texts]

    @cached_property
    def _pins(self) -> Pins:
        origin = self._column(2)
        places = {"O": origin}
        for letter in "IJ":
            column = self._column(_COLUMNS[letter])
            places[letter] = column and column + (origin or ORIGIN)
        return Pins(tuple(places[one] for one in self._letters), self.picked, self.is_lifted)

    def _column(self, column: int) -> Point | None:
        size = self.problem.size
        if column == size:
            return ORIGIN
        x, y = self._numbers[column], self._numbers[size + column]
        return None if x is None or y is None else Point(x, y)

    def _placing(self, pins: Pins) -> "MatrixEditor":
        """The picked pin's column: O' itself, or else the vector from O' to that pin."""
        index, size = pins.picked or 0, self.problem.size
        letter, place = self._letters[index], pins.places[index]
        column, start = _COLUMNS[letter], ORIGIN if letter == "O" else self._column(2) or ORIGIN
        numbers: tuple[Exact, ...] = (*(place - start), LAST_ROW[column]) if place else ()
        texts = [say(number, self.voice.lang) for number in numbers] or [""] * size
        return self._with({row * size + column: texts[row] for row in range(size)})

    def _with(self, changes: dict[int, str]) -> "MatrixEditor":
        texts = tuple(changes.get(index, text) for index, text in enumerate(self.texts))
        return replace(self, texts=texts, is_lifted=False)

    def _form(self) -> Form:
        size = self.problem.size

        def field(row: int, column: int) -> Field:
            name, index = (
                Phrase("matrix.entry", row=row + 1, column=column + 1),
                row * size + column,
            )
            return Field(f"{_FIELD}{index}", name, self.texts[index])

        rows = tuple(tuple(field(row, column) for column in range(size)) for row in range(size))
        return Form("M =", rows, CHECK, bracketed=True)


def _number_of(text: str, voice: Voice) -> Exact | None:
    with suppress(InputError):
        return read_number(text, voice.lang)
    return None


def scene(
    problem: Problem,
    drawn: Affine | None,
    reveal: Reveal,
    targets: tuple[Target, ...],
    *,
    is_solved: bool,
    astray: Sample | None = None,
) -> Scene:
    """`drawn` has the pupil's columns, which need not keep lengths; a function goes `astray`."""
    paper, steps = problem.paper, problem.steps
    guide, green = Pencil(paper, palette.GUIDE), Pencil(paper, palette.GOOD)
    ground = [
        paper.ground,
        guide.elements(steps),
        _frame(Pencil(paper, GIVEN), IDENTITY),
        Pencil(paper, GIVEN).dots(FRAME, "OIJ"),
    ]
    if drawn and all(paper.holds(drawn(point)) for point in FRAME):
        ground.append(_frame(green if is_solved else Pencil(paper, DRAWN), drawn))
    if reveal.marked and not is_solved:
        ground.append(_frame(green, problem.move, dash=0.12))
        missed = (point for point in FRAME if drawn and drawn(point) != problem.move(point))
        starts = filter(paper.holds, astray[:1]) if astray else islice(missed, 1)
        ground += [green.journeys(steps, point) for point in starts]
        ground += [stray(paper, *astray)] if astray else []
    elif reveal.hints > 1 and not is_solved:
        ground.append(green.journeys(steps, FRAME[0 if problem.size == 3 else 1]))
    ghost = Pencil(paper, GIVEN).figure([problem.move(corner) for corner in _LETTER])
    sprites = (Sprite(ghost, problem.move, duration=1, fades_after=0.3),) if is_solved else ()
    marks = tuple(mark for picture in ground for mark in picture)
    return Scene(Phrase("matrix.scene"), paper.extent, marks, targets, sprites)


def _frame(pencil: Pencil, move: Affine, dash: float = 0) -> Picture:
    origin, east, north = map(move, FRAME)
    letter = pencil.figure([move(corner) for corner in _LETTER], dash)
    return (*letter, *pencil.arrow(origin, east), *pencil.arrow(origin, north))
