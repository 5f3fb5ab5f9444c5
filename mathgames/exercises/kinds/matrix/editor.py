"""The screen of a matrix question: entries to type or points to place, and what becomes of an F."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import spot
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds.matrix.entries import FIELD, number_in
from mathgames.exercises.kinds.matrix.problem import Problem
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Affine, Isometry, Point
from mathgames.geometry.matrices import LAST_ROW
from mathgames.geometry.moves import IDENTITY
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Joined, Phrase, say
from mathgames.language.voice import Voice
from mathgames.notation.functions import Sample, Trial, fitted
from mathgames.plane.controls import entries, erase_button, write_fields
from mathgames.plane.diagram import PRIME
from mathgames.plane.frame import FRAME, LETTER, arrows, lettered
from mathgames.plane.pencil import DRAWN, GIVEN, GOAL, Pencil, stray
from mathgames.plane.pins import Pins
from mathgames.play.screen import Gesture, Note, Press, Type, View

_COLUMNS = {"O": 2, "I": 0, "J": 1}  # that the image of each point fills

_DRAWN_DECIMALS = 6  # a pupil's roots may be past what can be added exactly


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
        return cls(problem, voice, problem.entries.texts_in(draft, voice.lang))

    @property
    def draft(self) -> str:
        return str(self.trial) if self.trial else write_fields(self.texts)

    def react(self, gesture: Gesture) -> "MatrixEditor":
        if self.trial:
            return replace(self, trial=None).react(gesture)
        if isinstance(gesture, Press):
            return self.holding(self.problem, self.voice, "")
        if isinstance(gesture, Type):
            index = int(gesture.target.removeprefix(FIELD))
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
        is_right = problem.entries.are(self._numbers)
        is_solved = (reveal.marked or reveal.solution) and is_right
        is_ready = all(self.texts) and not pins.is_lifted
        note = Phrase(
            "matrix.next.check" if is_ready else "matrix.next.place", name=names[pins.current]
        )
        if problem.entries.has_surds and not is_ready:
            note = Phrase("matrix.next.type")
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
            Phrase("matrix.help.figure" if problem.source else f"matrix.help.size{problem.size}"),
            entries(problem.paper, self.voice, right=problem.move) if is_solved else (),
            focus=CHECK if is_ready else pins.focus,
            forms=(problem.entries.form(self.texts),),
        )

    @property
    def _letters(self) -> str:
        return "OIJ"[-self.problem.size :]

    @cached_property
    def _numbers(self) -> list[Exact | None]:
        return [number_in(text, self.voice.lang) for text in self.texts]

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
        if x is None or y is None:
            return None
        point = Point(x, y)
        return point if point.is_rational else Point(*(round(n, _DRAWN_DECIMALS) for n in point))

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
    paper, move, steps = problem.paper, problem.move, () if problem.source else problem.steps
    guide, green = Pencil(paper, palette.GUIDE), Pencil(paper, palette.GOOD)
    axes = (step.axis for step in steps if not step.keeps_angles)
    ground = [paper.ground, guide.elements(steps), *map(guide.line, filter(None, axes))]
    ground.append(_given(problem))
    if drawn and all(paper.holds(drawn(point)) for point in FRAME):
        pencil = green if is_solved else Pencil(paper, DRAWN)
        ground.append(arrows(pencil, drawn) if problem.source else lettered(pencil, drawn))
    if reveal.marked and not is_solved and problem.source:
        landed = [drawn(point) for point in problem.source.points] if drawn else []
        red = Pencil(paper, palette.BAD)
        ground += [red.figure(landed, 0.12)] if all(map(paper.holds, landed)) else []
        ground.append(arrows(green, move))
    elif reveal.marked and not is_solved:
        ground.append(lettered(green, move, dash=0.12))
        missed = (at for at in FRAME if drawn and abs(spot(drawn(at)) - spot(move(at))) > 1e-5)
        starts = filter(paper.holds, astray[:1]) if astray else islice(missed, 1)
        ground += [green.journeys(steps, point) for point in starts]
        ground += [stray(paper, *astray)] if astray else []
    elif reveal.hints > 1 and not is_solved:
        ground.append(green.journeys(problem.steps, FRAME[0 if problem.size == 3 else 1]))
    sprites: tuple[Sprite, ...] = ()
    if is_solved and steps and isinstance(move, Isometry):
        ghost = Pencil(paper, GIVEN).figure([move(corner) for corner in LETTER])
        sprites = (Sprite(ghost, move, duration=1, fades_after=0.3),)
    marks = tuple(mark for picture in ground for mark in picture)
    return Scene(_name(problem), paper.extent, marks, targets, sprites)


def _given(problem: Problem) -> Picture:
    blue, source = Pencil(problem.paper, GIVEN), problem.source
    if not source:
        return (*lettered(blue, IDENTITY), *blue.dots(FRAME, "OIJ"))
    pink = Pencil(problem.paper, GOAL)
    moved = {
        at: name + PRIME
        for name, start, at in zip(source.names, source.points, problem.images, strict=True)
        if at != start
    }
    image = (*pink.figure(problem.images), *pink.dots(list(moved), moved.values()))
    return (*image, *source.drawn(blue))


def _name(problem: Problem) -> Phrase:
    if not problem.source:
        return Phrase("matrix.scene")
    first, second = (Joined(points, "; ") for points in (problem.source.points, problem.images))
    return Phrase("identify.scene", first=first, second=second)
