"""What the sheets of both games share. They fit A4 and Letter alike, so one drawing serves both."""

from collections.abc import Sequence

from mathgames.classroom.paper.document import Content, Node, node, row, stack
from mathgames.classroom.paper.pictures import scale_check
from mathgames.language.catalogue import Phrase

WIDTH, HEIGHT = 190, 259
FOOT = 6


def sheet(body: Node, name: str, lang: str, *, landscape: bool = False) -> Node:
    """The body in the middle of a page, above its name and a ruler to check the scale by."""
    width, height = (HEIGHT, WIDTH) if landscape else (WIDTH, HEIGHT)
    foot = node("line", node("small", name), scale_check(lang), wide=0)
    return node("sheet", body, foot, width=width, height=height)


def captioned(title: Phrase, advice: Phrase, body: Node, lang: str, width: float = WIDTH) -> Node:
    words = stack(node("heading", title.say(lang)), advice.say(lang), gap=1)
    return stack(node("box", words, width=width), body, gap=5, align="center")


def rules_page(game: str, blocks: Sequence[Content], lang: str) -> Node:
    body = node("box", stack(node("h1", game), node("div", *blocks), gap=3), width=WIDTH)
    foot = node("small", Phrase("paper.ours").say(lang))
    return node("sheet", body, foot, width=WIDTH, height=HEIGHT, align="top")


def in_rows(parts: Sequence[Node], columns: int, gap: float = 0, align: str = "top") -> Node:
    starts = range(0, len(parts), columns)
    return stack(*(row(*parts[at : at + columns], gap=gap, align=align) for at in starts), gap=gap)
