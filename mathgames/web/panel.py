"""The panel beside the board: each move in words, as a rule and as a matrix."""

from collections.abc import Callable, Collection
from fractions import Fraction
from html import escape
from typing import TypeAlias

from mathgames.drawing import formula
from mathgames.geometry import Isometry
from mathgames.geometry.affine import Affine
from mathgames.geometry.isometry import describe, is_taught
from mathgames.geometry.matrices import Rows
from mathgames.geometry.space import Turn
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.voice import Voice
from mathgames.play.screen import Entry, View

MatrixTex: TypeAlias = Callable[[Rows], str]

_COLUMN = r"\left(\begin{matrix}x\\y\\%s\end{matrix}\right)"


def to_html(view: View, voice: Voice, readings: Collection[str], tex: MatrixTex) -> str:
    if view.panel:
        return "".join(_entry(entry, voice, readings, tex) for entry in view.panel)
    lines = "".join(_paragraph("mg-help", line) for line in say(view.help, voice.lang).split("\n"))
    return lines + _paragraph("mg-keys", Phrase("stage.keys").say(voice.lang))


def words(entry: Entry, voice: Voice) -> str:
    if isinstance(entry.move, Turn):
        return entry.move.words(voice.lang)
    if isinstance(entry.move, Affine):
        return entry.move.losses.say(voice.lang)
    unnamed = entry.untaught if not is_taught(entry.move, voice) else None
    return say(unnamed or describe(entry.move, voice), voice.lang)


def rational_tex(rows: Rows) -> str:
    """What sympy would write, for a host that must not wait for sympy."""
    lines = r"\\".join(" & ".join(_rational(Fraction(entry)) for entry in row) for row in rows)
    return rf"\left(\begin{{matrix}}{lines}\end{{matrix}}\right)"


def _rational(number: Fraction) -> str:
    if number.denominator == 1:
        return str(number)
    return "- " * (number < 0) + rf"\frac{{{abs(number.numerator)}}}{{{number.denominator}}}"


def _entry(entry: Entry, voice: Voice, readings: Collection[str], tex: MatrixTex) -> str:
    parts = [
        _paragraph("mg-title", say(entry.title, voice.lang)),
        _paragraph("mg-words", words(entry, voice)),
    ]
    if "rule" in readings:
        parts.append(_paragraph("mg-rule", entry.move.rule(voice.lang)))
    if "matrix" in readings:
        parts.append((_product if entry.factors else _on_column)(entry, voice.lang, tex))
    parts += (_paragraph("mg-remark", say(remark, voice.lang)) for remark in entry.remarks)
    return f'<div class="mg-entry">{"".join(parts)}</div>'


def _on_column(entry: Entry, lang: str, tex: MatrixTex) -> str:
    return _matrix(
        entry.move, lang, tex, after=_COLUMN % ("z" if isinstance(entry.move, Turn) else 1)
    )


def _product(entry: Entry, lang: str, tex: MatrixTex) -> str:
    """Each matrix stands alone, so that a long product can go on to the next line."""
    count, parts = len(entry.factors), []
    for place, factor in enumerate(entry.factors):
        name = escape(Phrase("lab.entry.factor", rank=count - place).say(lang))
        matrix = _matrix(factor, lang, tex, before=r"\cdot" if place else "")
        parts.append(f'<div class="mg-factor">{matrix}{name}</div>')
    parts.append(_matrix(entry.move, lang, tex, before="="))
    return f'<div class="mg-product">{"".join(parts)}</div>'


def _matrix(
    move: Isometry | Turn | Affine, lang: str, tex: MatrixTex, before: str = "", after: str = ""
) -> str:
    rows: tuple[Text, ...] = tuple(Joined(row) for row in move.rows)
    name = escape(Phrase("stage.matrix", rows=Joined(rows, " / ")).say(lang))
    drawn = formula.to_svg(before + tex(move.rows) + after, lang)
    return f'<div class="mg-matrix" role="img" aria-label="{name}">{drawn}</div>'


def _paragraph(style: str, text: str) -> str:
    return f'<p class="{style}">{escape(text)}</p>'
