"""Markdown with maths, as lines between which a page may end."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode

from mathgames.classroom.paper.layout.boxes import Box, SetText, beside, drawn, rule, stacked
from mathgames.classroom.paper.layout.fonts import BODY, MONOSPACE, Font
from mathgames.classroom.paper.layout.maths import formula
from mathgames.classroom.paper.layout.text import Run, line, lines
from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import box
from mathgames.drawing.scene import Extent
from mathgames.exercises.prose import tokens

INDENT = 6.5
NARROWEST = 40  # lists inside lists stop moving right here


def prose(text: str, width: float, font: Font = BODY) -> list[Box]:
    return _blocks(SyntaxTreeNode(tokens(text)), width, font, gap=font.em * 0.45)


def _blocks(parent: SyntaxTreeNode, width: float, font: Font, gap: float) -> list[Box]:
    boxes: list[Box] = []
    for node in parent.children:
        if block := _block(node, width, font):
            above = gap * (2.4 if node.type == "heading" else 1) if boxes else 0
            boxes += [block[0].padded(top=above), *block[1:]]
    return boxes


def _block(node: SyntaxTreeNode, width: float, font: Font) -> list[Box]:
    indent = INDENT if width > NARROWEST else 0
    match node.type:
        case "heading":
            larger = replace(font, size=font.size * 1.15, bold=True)
            return [one.kept() for one in lines(_runs(node, larger), width)]
        case "bullet_list" | "ordered_list":
            return list(_items(node, width, indent, font))
        case "blockquote":
            return [_quoted(one, indent) for one in _blocks(node, width - indent, font, 1)]
        case "fence":
            return lines([SetText(node.content, replace(font, family=MONOSPACE))], width)
        case "table":
            return _table([row for part in node.children for row in part.children], width, font)
        case "hr":
            return [rule(width, 1)]
    return list(_paragraph(node.children[0], width, font))


def _paragraph(inline: SyntaxTreeNode, width: float, font: Font) -> Iterator[Box]:
    """A displayed formula has a line of its own."""
    for is_displayed, nodes in groupby(inline.children, lambda node: node.type == "math_display"):
        for one in lines((run for node in nodes for run in _runs(node, font)), width):
            yield one.centred(width).padded(top=1, bottom=1) if is_displayed else one


def _quoted(one: Box, indent: float) -> Box:
    bar = Shape(box(complex(1.5, one.height / 2), 0.8, one.height), palette.SOFT_INK)
    return one.padded(indent).over(drawn([bar], Extent(0, 0, indent, one.height)))


def _items(node: SyntaxTreeNode, width: float, indent: float, font: Font) -> Iterator[Box]:
    for item in node.children:
        sign = line(f"{item.info}." if item.info else "•", font).within(INDENT - 1)
        first, *rest = _blocks(item, width - indent, font, 0.5) or [Box()]
        yield beside([sign, first], indent - sign.width).padded(top=0.5) if indent else first
        yield from (one.padded(indent) for one in rest)


def _table(rows: list[SyntaxTreeNode], width: float, font: Font) -> list[Box]:
    def cell(node: SyntaxTreeNode, room: float) -> Box:
        return stacked(lines(_runs(node, replace(font, bold=node.type == "th")), room))

    columns = zip(*(row.children for row in rows), strict=True)
    wanted = [max(cell(node, width).width for node in column) + 4 for column in columns]
    rooms = _shared(wanted, width)
    table = []
    for row in rows:
        cells = [
            (cell(node, room - 3), room) for node, room in zip(row.children, rooms, strict=True)
        ]
        across = beside([one.padded(1.5, 1, room - one.width - 1.5, 1) for one, room in cells])
        table.append(stacked([across, rule(across.width)]).within(width))
    return [table[0].kept(), *table[1:]]


def _shared(wanted: list[float], width: float) -> list[float]:
    """Narrow columns get what they want, and wide ones share the rest."""
    rooms = wanted.copy()
    for done, column in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        rooms[column] = max(10, min(wanted[column], width / (len(wanted) - done)))
        width -= rooms[column]
    return rooms


def _runs(node: SyntaxTreeNode, font: Font) -> Iterator[Run]:
    match node.type:
        case "text":
            yield SetText(node.content, font)
        case "code_inline":
            yield SetText(node.content, replace(font, family=MONOSPACE))
        case "softbreak" | "hardbreak":
            yield SetText("\n", font)
        case "math_inline" | "math_display":
            yield formula(node.content, font, display=node.type == "math_display")
    bold, italic = font.bold or node.type == "strong", font.italic or node.type == "em"
    for child in node.children:
        yield from _runs(child, replace(font, bold=bold, italic=italic))
    if node.type == "link" and node.markup != "autolink":
        yield SetText(f" ({node.attrs['href']})", font)
