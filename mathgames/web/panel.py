"""The panel beside the board: each move in words, as a rule and as a matrix."""

from collections.abc import Callable, Collection
from html import escape
from typing import TypeAlias

from mathgames.drawing import formula
from mathgames.geometry.affine import Affine
from mathgames.geometry.matrices import Rows
from mathgames.geometry.space import SpaceMove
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
    if isinstance(entry.move, SpaceMove):
        return entry.move.words(voice.lang)
    unnamed = entry.untaught if not entry.move.is_taught(voice) else None
    return say(entry.words or unnamed or entry.move.described(voice), voice.lang)


def _entry(entry: Entry, voice: Voice, readings: Collection[str], tex: MatrixTex) -> str:
    parts = [
        _paragraph("mg-title", say(entry.title, voice.lang)),
        _paragraph("mg-words", words(entry, voice)),
    ]
    if "rule" in readings and entry.has_rule:
        parts.append(_paragraph("mg-rule", entry.move.rule(voice.lang)))
    if "matrix" in readings:
        parts.append((_product if entry.factors else _on_column)(entry, voice.lang, tex))
    parts += (_paragraph("mg-remark", say(remark, voice.lang)) for remark in entry.remarks)
    return f'<div class="mg-entry">{"".join(parts)}</div>'


def _on_column(entry: Entry, lang: str, tex: MatrixTex) -> str:
    return _matrix(
        entry.move, lang, tex, after=_COLUMN % ("z" if isinstance(entry.move, SpaceMove) else 1)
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
    move: Affine | SpaceMove, lang: str, tex: MatrixTex, before: str = "", after: str = ""
) -> str:
    rows: tuple[Text, ...] = tuple(Joined(row) for row in move.rows)
    name = escape(Phrase("stage.matrix", rows=Joined(rows, " / ")).say(lang))
    drawn = formula.to_svg(before + tex(move.rows) + after, lang)
    return f'<div class="mg-matrix" role="img" aria-label="{name}">{drawn}</div>'


def _paragraph(style: str, text: str) -> str:
    return f'<p class="{style}">{escape(text)}</p>'
