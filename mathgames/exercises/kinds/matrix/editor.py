"""The screen of a matrix question: entries to type or points to place, and what becomes of an F."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, placed
from mathgames.drawing.path import spot
from mathgames.drawing.scene import Scene, Sprite
from mathgames.exercises.kinds.matrix.entries import number_in
from mathgames.exercises.kinds.matrix.problem import FRAME, Problem
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Affine, Isometry, Point
from mathgames.geometry.matrices import LAST_ROW
from mathgames.geometry.moves import IDENTITY
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.voice import Voice
from mathgames.notation.functions import Trial, fitted
from mathgames.plane.controls import entries, erase_button, with_text, write_fields
from mathgames.plane.diagram import PRIME
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, GIVEN, GOAL, Pencil, stray
from mathgames.plane.pins import Pins
from mathgames.play.screen import Gesture, Note, Press, Type, View

_COLUMNS = {"O": 2, "I": 0, "J": 1}  # that the image of each point fills

#: The letter F, which shows what a matrix does.
_LETTER = tuple(
    Point(x, y) / 20
    for x, y in zip(
        (4, 8, 8, 13, 13, 8, 8, 16, 16, 4), (3, 3, 8, 8, 11, 11, 14, 14, 18, 18), strict=True
    )
)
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
            texts = with_text(self.texts, gesture.target, gesture.text)
            return replace(self, texts=texts, is_lifted=False)
        pins = self._pins.react(gesture, self.problem.paper)
        is_moved = pins.picked is not None and pins.places != self._pins.places
        editor = self._placing(pins) if is_moved else self
        return replace(editor, picked=pins.picked, is_lifted=pins.is_lifted)

    def view(self, reveal: Reveal) -> View:
        problem, pins, names = self.problem, self._pins, [name + PRIME for name in self._letters]
        is_solved = reveal.is_told and problem.entries.are(self._numbers)
        is_ready = all(self.texts) and not pins.is_lifted
        tap = Phrase("matrix.next.place", name=names[pins.current])
        note = problem.entries.next_step(self.texts, tap, problem.is_drawable_on(problem.paper))
        scene = Scene(
            _name(problem),
            problem.paper.extent,
            tuple(chain(*self._ground(reveal, is_solved=is_solved))),
            pins.targets(problem.paper, names, ORIGIN, may_meet=not problem.move.determinant),
            _sprites(problem) if is_solved else (),
        )
        return View(
            scene,
            Note(tap if pins.is_lifted else note),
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
        index = pins.picked or 0
        letter, place = self._letters[index], pins.places[index]
        column, start = _COLUMNS[letter], ORIGIN if letter == "O" else self._column(2) or ORIGIN
        numbers: tuple[Exact, ...] = (*(place - start), LAST_ROW[column]) if place else ()
        texts = self.problem.entries.with_column(self.texts, column, numbers, self.voice.lang)
        return replace(self, texts=texts)

    # The scene

    @cached_property
    def _drawn(self) -> Affine | None:
        """The pupil's columns, which need not keep lengths."""
        if self.trial and tuple(self.trial.images)[:3] == FRAME:
            return fitted(self.trial.samples)[0]
        east, north, origin = map(self._column, range(3))
        return Affine(east, north, origin) if east and north and origin else None

    def _ground(self, reveal: Reveal, *, is_solved: bool) -> Iterator[Picture]:
        problem, paper, drawn = self.problem, self.problem.paper, self._drawn
        guide, green = Pencil(paper, palette.GUIDE), Pencil(paper, palette.GOOD)
        steps = () if problem.source else problem.steps
        yield from (paper.ground, _fine_lines(paper), guide.elements(steps))
        yield from (guide.line(step.axis) for step in steps if step.axis and not step.keeps_angles)
        yield _given(problem)
        if drawn and all(paper.holds(drawn(point)) for point in FRAME):
            pencil = green if is_solved else Pencil(paper, DRAWN)
            yield _arrows(pencil, drawn) if problem.source else _lettered(pencil, drawn)
        if reveal.marked and not is_solved:
            yield from self._mistake(green)
        elif reveal.hints > 1 and not is_solved:
            yield green.journeys(problem.steps, FRAME[0 if problem.size == 3 else 1])

    def _mistake(self, green: Pencil) -> Iterator[Picture]:
        problem, paper, move, drawn = self.problem, green.paper, self.problem.move, self._drawn
        if problem.source:
            landed = [drawn(point) for point in problem.source.points] if drawn else []
            is_seen = all(map(paper.holds, landed))
            yield Pencil(paper, palette.BAD).figure(landed, 0.12) if is_seen else ()
            yield _arrows(green, move)
            return
        yield _lettered(green, move, dash=0.12)
        astray = self.trial and self.trial.astray(move)
        missed = (at for at in FRAME if drawn and abs(spot(drawn(at)) - spot(move(at))) > 1e-5)
        starts = filter(paper.holds, astray[:1]) if astray else islice(missed, 1)
        yield from (green.journeys(problem.steps, point) for point in starts)
        yield stray(paper, *astray) if astray else ()


def _sprites(problem: Problem) -> tuple[Sprite, ...]:
    if problem.source or not isinstance(move := problem.move, Isometry):
        return ()
    ghost = Pencil(problem.paper, GIVEN).figure([move(corner) for corner in _LETTER])
    return (Sprite(ghost, move, duration=1, fades_after=0.3),)


def _fine_lines(paper: Paper) -> Picture:
    """Through the nodes that lie between the squares' corners."""
    step = float(paper.step)
    lines = guides.grid((round(edge / step) for edge in paper.bounds), palette.INK, 0.012 / step)
    return placed((replace(lines, opacity=0.12),), 0, step) if step < 1 else ()


def _given(problem: Problem) -> Picture:
    blue, source = Pencil(problem.paper, GIVEN), problem.source
    if not source:
        return (*_lettered(blue, IDENTITY), *blue.dots(FRAME, "OIJ"))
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


def _arrows(pencil: Pencil, move: Affine) -> Picture:
    origin, east, north = map(move, FRAME)
    return (*pencil.arrow(origin, east), *pencil.arrow(origin, north))


def _lettered(pencil: Pencil, move: Affine, dash: float = 0) -> Picture:
    return (*pencil.figure([move(corner) for corner in _LETTER], dash), *_arrows(pencil, move))
