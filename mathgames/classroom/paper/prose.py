"""Markdown with maths, as nodes of a document. Their kinds are HTML's tags."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode

from mathgames.classroom.paper.document import Content, node
from mathgames.classroom.paper.pictures import formula
from mathgames.exercises.prose import tokens

DEEPEST = 10  # lists inside lists stop moving right here, and typst's stack holds
_NESTING, _FLAT = ("blockquote", "strong", "em"), ("table", "tr", "th", "td", "hr")


@lru_cache(maxsize=512)
def prose(text: str) -> tuple[Content, ...]:
    return tuple(_inside(SyntaxTreeNode(tokens(text)), 0))


def _inside(parent: SyntaxTreeNode, depth: int) -> Iterator[Content]:
    for child in parent.children:
        yield from _converted(child, depth + 1)


def _converted(part: SyntaxTreeNode, depth: int) -> Iterator[Content]:
    inside = _inside(part, depth)
    match part.type:
        case "text":
            yield part.content
        case "softbreak" | "hardbreak":
            yield "\n"
        case "math_inline" | "math_display":
            yield formula(part.content, display=part.type == "math_display")
        case "paragraph":
            yield from _paragraphs(part.children[0], depth)
        case "fence" | "code_inline":
            code = node("code", part.content.rstrip("\n"))
            yield node("p", code) if part.block else code
        case "link" if part.markup != "autolink":
            yield from (*inside, f" ({part.attrs['href']})")
        case "heading":
            yield node("h3", *inside)
        case "list_item" if depth < DEEPEST:
            yield node("item", f"{part.info}." if part.info else "•", node("div", *inside))
        case kind if kind in _FLAT or (kind in _NESTING and depth < DEEPEST):
            yield node(part.tag, *inside)
        case _:
            yield from inside


def _paragraphs(inline: SyntaxTreeNode, depth: int) -> Iterator[Content]:
    """A displayed formula has a line of its own."""
    for is_displayed, parts in groupby(inline.children, lambda one: one.type == "math_display"):
        runs = [run for part in parts for run in _converted(part, depth)]
        while runs and runs[0] in ("\n", ""):
            del runs[0]
        while runs and runs[-1] in ("\n", ""):
            del runs[-1]
        if runs:
            yield node("centred" if is_displayed else "p", *runs)
