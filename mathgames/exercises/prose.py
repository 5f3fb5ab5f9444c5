"""A lesson's prose as HTML: Markdown with maths, in which raw HTML and pictures stay text."""

from functools import lru_cache
from typing import TYPE_CHECKING

from mathgames.drawing import formula

if TYPE_CHECKING:
    from markdown_it.token import Token


def tokens(text: str) -> "list[Token]":
    from mathgames.exercises.markdown import parse  # a page of games has no markdown-it

    return parse(text)


@lru_cache(maxsize=2048)
def to_html(text: str, lang: str) -> str:
    """Each formula is drawn, and named in this language."""
    if not text:
        return ""
    from mathgames.exercises.markdown import MARKDOWN

    blocks = tokens(text)
    for block in blocks:
        if block.type == "list_item_open" and block.info:
            block.attrSet("value", block.info)  # or the browser would count for itself
        for token in block.children or ():
            if token.type == "link_open":
                token.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
            elif token.type.startswith("math_"):
                drawn = formula.to_svg(token.content, lang, display=token.type == "math_display")
                token.type, token.content = "html_inline", drawn
    return str(MARKDOWN.renderer.render(blocks, MARKDOWN.options, {}))
