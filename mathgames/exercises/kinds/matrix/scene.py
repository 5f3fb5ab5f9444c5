"""The picture of a matrix question: a letter F, and what the pupil's matrix makes of it."""

from itertools import islice

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds.matrix.problem import FRAME, Problem
from mathgames.exercises.question import Reveal
from mathgames.geometry import Isometry, Point
from mathgames.geometry.isometry import IDENTITY
from mathgames.language.catalogue import Phrase
from mathgames.plane.pencil import DRAWN, GIVEN, Pencil

_LETTER = tuple(
    Point(x, y) / 20
    for x, y in zip(
        (4, 8, 8, 13, 13, 8, 8, 16, 16, 4), (3, 3, 8, 8, 11, 11, 14, 14, 18, 18), strict=True
    )
)


def scene(
    problem: Problem,
    drawn: Isometry | None,
    reveal: Reveal,
    targets: tuple[Target, ...],
    *,
    is_solved: bool,
) -> Scene:
    """`drawn` has the pupil's columns, which need not keep lengths."""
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
        astray = (point for point in FRAME if drawn and drawn(point) != problem.move(point))
        ground += [green.journeys(steps, point) for point in islice(astray, 1)]
    elif reveal.hints > 1 and not is_solved:
        ground.append(green.journeys(steps, FRAME[0 if problem.size == 3 else 1]))
    ghost = Pencil(paper, GIVEN).figure([problem.move(corner) for corner in _LETTER])
    sprites = (Sprite(ghost, problem.move, duration=1, fades_after=0.3),) if is_solved else ()
    marks = tuple(mark for picture in ground for mark in picture)
    return Scene(Phrase("matrix.scene"), paper.extent, marks, targets, sprites)


def _frame(pencil: Pencil, move: Isometry, dash: float = 0) -> Picture:
    origin, east, north = map(move, FRAME)
    letter = pencil.figure([move(corner) for corner in _LETTER], dash)
    return (*letter, *pencil.arrow(origin, east), *pencil.arrow(origin, north))
