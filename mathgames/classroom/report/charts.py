"""The report's charts, as scenes, which a browser's Python can draw too."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, count

from mathgames.classroom.report.findings import Column
from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Mark, Shape
from mathgames.drawing.path import polygon, polyline
from mathgames.drawing.scene import Extent, Scene
from mathgames.exercises.screen import rounded
from mathgames.language.catalogue import Phrase, Text

BANDS = 10
MOST_ACROSS, MOST_UP = 20, 5  # numbers along each axis
#: From dark to light, so that they stay apart in grey.
_COLOURS = {
    "right": palette.GOOD,
    "mended": "#8fd0a0",
    "missed": "#f6b3ab",
    "blank": "#e4dfd2",
    "waiting": "#ffd966",
}
#: Of the area that the bars stand in, in lines of text.
_WIDTH, _HEIGHT = 28, 12


def legend(columns: Sequence[Column]) -> dict[str, str]:
    """The colour of each state that some pupil is in."""
    shown = {state for column in columns for state, pupils in _states(column).items() if pupils}
    return {state: colour for state, colour in _COLOURS.items() if state in shown}


def by_question(columns: Sequence[Column], numbers: Sequence[int]) -> Scene:
    """First and last attempts, a bar for each question."""
    bars, every = list(map(_states, columns)), len(columns) // MOST_ACROSS + 1
    ticks = {place + 0.5: numbers[place] for place in range(0, len(columns), every)}
    marks = _plot(bars, 0.72, ticks, Phrase("report.axis_question"))
    return _scene(Phrase("report.chart_attempts"), marks)


def bands(shares: Sequence[Fraction]) -> tuple[int, ...]:
    """How many pupils are in each tenth of the scale; full marks go in the last."""
    counts = Counter(min(int(share * BANDS), BANDS - 1) for share in shares)
    return tuple(counts[band] for band in range(BANDS))


def by_mark(counts: Sequence[int], scale: Fraction) -> Scene:
    bars = [{"missed" if 2 * x < BANDS else "mended": pupils} for x, pupils in enumerate(counts)]
    ticks = {float(x): rounded(scale * x / BANDS) for x in range(0, BANDS + 1, 2)}
    marks = _plot(bars, 0.92, ticks, Phrase("report.axis_mark"), are_counted=True)
    return _scene(Phrase("report.chart_marks"), marks)


def _states(column: Column) -> dict[str, int]:
    pupils, first, last, blank, waiting = column
    counts = (first, last - first, pupils - last - blank - waiting, blank, waiting)
    return dict(zip(_COLOURS, counts, strict=True))


def _scene(name: Phrase, marks: Iterator[Mark]) -> Scene:
    return Scene(name, Extent(-3.5, -3.6, _WIDTH + 2, _HEIGHT + 3), tuple(marks))


def _plot(
    bars: Sequence[Mapping[str, int]],
    thickness: float,
    ticks: Mapping[float, Text],
    along: Phrase,
    are_counted: bool = False,
) -> Iterator[Mark]:
    """Each bar piles up the pupils in each state. A tick's place is counted in bars."""
    most = max(1, *(sum(bar.values()) for bar in bars))
    across, up = _WIDTH / len(bars), _HEIGHT / most * 1j
    for place, bar in enumerate(bars):
        middle, half = (place + 0.5) * across, thickness * across / 2
        for (state, pupils), top in zip(bar.items(), accumulate(bar.values()), strict=True):
            low, high = middle + (top - pupils) * up, middle + top * up
            if pupils:
                corners = low - half, low + half, high + half, high - half
                yield Shape(polygon(*corners), _COLOURS[state])
            if pupils and are_counted:
                yield Label(pupils, high + 0.7j, 1)
    yield Shape(polyline(_HEIGHT * 1j, 0, _WIDTH), stroke=palette.GREY, width=0.08)
    for pupils in range(0, most + 1, _round_step(most)):
        yield Shape(polyline(pupils * up - 0.3, pupils * up), stroke=palette.GREY, width=0.08)
        yield Label(pupils, pupils * up - 1.4, 1, room=2)
    yield from (Label(text, x * across - 1.1j, 1) for x, text in ticks.items())
    yield Label(along, _WIDTH / 2 - 2.7j, 1)
    yield Label(Phrase("report.axis_pupils"), (_HEIGHT + 2) * 1j - 1.4, 1)


def _round_step(most: int) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * MOST_UP >= most)
