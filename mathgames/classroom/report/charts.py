"""The report's charts, drawn by matplotlib as SVG."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from io import BytesIO

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from mathgames.classroom.marking.rows import to_hundredths
from mathgames.classroom.report.needs import Column
from mathgames.drawing import palette
from mathgames.language.catalogue import Phrase, say

BANDS = 10
MOST_TICKS = 20
#: From dark to light, so that they stay apart in grey.
_LAYERS = {
    "right": palette.GOOD,
    "mended": "#8fd0a0",
    "missed": "#f6b3ab",
    "blank": "#eeeae0",
    "waiting": "#ffd966",
}
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "mathgames",
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": palette.GREY,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), palette.INK),
}


@lru_cache(maxsize=4)
def by_question(columns: tuple[Column, ...], numbers: tuple[int, ...], lang: str) -> str:
    """First and last attempts, a bar for each question."""
    with style.context(["default", _STYLE]):
        axes, places = _axes(lang, "report.axis_question"), range(len(columns))
        parts = [
            (c.first, c.last - c.first, c.pupils - c.last - c.blank - c.waiting, c.blank, c.waiting)
            for c in columns
        ]
        for place, (layer, colour) in enumerate(_LAYERS.items()):
            heights, feet = [one[place] for one in parts], [sum(one[:place]) for one in parts]
            if not any(heights):
                continue
            label = Phrase(f"report.state_{layer}").say(lang)
            axes.bar(places, heights, 0.72, feet, color=colour, label=label)
        every = len(columns) // MOST_TICKS + 1
        axes.set_xlim(-0.6, len(columns) - 0.4)
        axes.set_xticks(places[::every], map(str, numbers[::every]))
        axes.legend(ncols=2, loc="lower left", bbox_to_anchor=(0, 1), frameon=False, fontsize=9)
        return _address(axes)


def bands(shares: Sequence[Fraction]) -> tuple[int, ...]:
    """How many pupils are in each tenth of the scale; full marks go in the last."""
    counts = Counter(min(int(share * BANDS), BANDS - 1) for share in shares)
    return tuple(counts[band] for band in range(BANDS))


@lru_cache(maxsize=4)
def by_mark(counts: tuple[int, ...], scale: Fraction, lang: str) -> str:
    with style.context(["default", _STYLE]):
        axes = _axes(lang, "report.axis_mark")
        colours = [_LAYERS["missed"] if 2 * x < BANDS else _LAYERS["mended"] for x in range(BANDS)]
        bars = axes.bar([band + 0.5 for band in range(BANDS)], counts, 0.92, color=colours)
        axes.bar_label(bars, [str(count or "") for count in counts], padding=2)
        ticks = range(0, BANDS + 1, 2)
        axes.set_xticks(ticks, [say(to_hundredths(scale * x / BANDS), lang) for x in ticks])
        return _address(axes)


def _axes(lang: str, along: str) -> Axes:
    axes = Figure(figsize=(5.6, 3)).add_axes((0.11, 0.16, 0.87, 0.66))
    axes.set(xlabel=Phrase(along).say(lang), ylabel=Phrase("report.axis_pupils").say(lang))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    return axes


def _address(axes: Axes) -> str:
    figure, content = axes.figure, BytesIO()
    assert isinstance(figure, Figure)
    figure.savefig(content, format="svg", metadata={"Date": None, "Creator": None})
    return "data:image/svg+xml;base64," + b64encode(content.getvalue()).decode()
