"""A lesson's prose: Markdown with maths, in which raw HTML and pictures stay text."""

from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_FORMS = {
    "math_inline": r"\({}\)",
    "math_inline_double": r"\[{}\]",
    "math_block": r"<div>\[{}\]</div>",
}


def tokens(text: str) -> "list[Token]":
    return _markdown().parse(text)


@lru_cache(maxsize=64)
def to_html(text: str) -> str:
    """The maths is left as TeX, for the page to typeset."""
    return str(_markdown().render(text)) if text else ""


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    markdown = MarkdownIt("js-default").disable("image")
    markdown.use(dollarmath_plugin, allow_labels=False, allow_space=False, double_inline=True)
    for name in _FORMS:
        markdown.add_render_rule(name, _maths)
    markdown.add_render_rule("text", _text)
    markdown.add_render_rule("link_open", _link)
    return markdown


def _maths(_renderer: object, found: "Sequence[Token]", index: int, *_: object) -> str:
    return _FORMS[found[index].type].format(escape(found[index].content))


def _text(_renderer: object, found: "Sequence[Token]", index: int, *_: object) -> str:
    """MathJax would take two prices for a formula, but does not look across elements."""
    return escape(found[index].content).replace("$", "<span>$</span>")


def _link(_renderer: object, found: "Sequence[Token]", index: int, *_: object) -> str:
    address = escape(str(found[index].attrs["href"]))
    return f'<a href="{address}" target="_blank" rel="noopener noreferrer">'
