"""A lesson's prose as HTML: Markdown with maths, in which raw HTML and pictures stay text."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from html import escape
from typing import TYPE_CHECKING

from mathgames.drawing import formula
from mathgames.drawing.formula.mathml import standard

if TYPE_CHECKING:
    from markdown_it.token import Token

#: What MathJax would turn into links, styles or programs.
_UNSAFE = re.compile(
    r"\\(?:href|style|class|cssId|bbox|unicode|mmlToken|data|require|[gex]?def|let"
    r"|(?:re)?new(?:command|environment)|DeclareMathOperator)(?![a-zA-Z])"
)


def tokens(text: str) -> "list[Token]":
    from mathgames.exercises.markdown import parse  # a page of games has no markdown-it

    return parse(text)


@lru_cache(maxsize=64)
def to_html(text: str) -> str:
    """The maths is left as TeX, for the page to typeset."""
    return _html(text, _as_tex) if text else ""


def to_typeset_html(text: str, lang: str) -> str:
    """Each formula is drawn, and named in this language."""
    return _html(text, partial(formula.to_svg, lang=lang)) if text else ""


def _html(text: str, maths: Callable[..., str]) -> str:
    from mathgames.exercises.markdown import MARKDOWN

    blocks = tokens(text)
    for block in blocks:
        if block.type == "list_item_open" and block.info:
            block.attrSet("value", block.info)  # or the browser would count for itself
        for token in block.children or ():
            if token.type == "link_open":
                token.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
            elif token.type == "text":
                token.type, token.content = "html_inline", _as_words(token.content)
            elif token.type.startswith("math_"):
                drawn = maths(token.content, display=token.type == "math_display")
                token.type, token.content = "html_inline", drawn
    return str(MARKDOWN.renderer.render(blocks, MARKDOWN.options, {}))


def _as_words(text: str) -> str:
    """MathJax would take two prices for a formula, but does not look across elements."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", escape(text))


def _as_tex(tex: str, *, display: bool) -> str:
    if _UNSAFE.search(tex):
        return f"<code>{escape(tex)}</code>"
    return (r"\[{}\]" if display else r"\({}\)").format(escape(standard(tex)))
