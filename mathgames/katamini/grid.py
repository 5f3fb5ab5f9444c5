"""Regions and shapes as text: "#" is a square, and the top row comes first."""

import textwrap

from mathgames.geometry.cells import Cell, Cells
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text

LONGEST_SIDE = 30
LONGEST_TEXT = 10_000
EMPTY = "."


def split_rows(name: str, text: object) -> list[str]:
    """The rows of a drawing, which end with a line break or a slash."""
    lines = textwrap.dedent(short_text(name, text, LONGEST_TEXT).lstrip("\ufeff")).splitlines()
    rows = "\n".join(line.rstrip() for line in lines).strip("\n")
    return rows.replace("/", "\n").split("\n")


def read_region(text: object) -> Cells:
    rows = split_rows("board", text)
    width = max(map(len, rows))
    if max(width, len(rows)) > LONGEST_SIDE:
        size = {"width": width, "height": len(rows), "most": LONGEST_SIDE}
        raise IllegalError(Phrase("error.region_size", **size))
    for number, row in enumerate(rows, 1):
        if strange := row.lstrip("#. "):
            place = {"row": number, "column": len(row) - len(strange) + 1}
            raise UnreadableError(Phrase("error.region_sign", sign=quote(strange[0]), **place))
    return marked(rows)


def marked(rows: list[str]) -> Cells:
    return frozenset(
        (x, y) for y, row in enumerate(reversed(rows)) for x, sign in enumerate(row) if sign == "#"
    )


def write_grid(signs: dict[Cell, str]) -> str:
    """The drawing, from the origin, that has these signs in these cells."""
    width, height = (max((cell[axis] + 1 for cell in signs), default=1) for axis in (0, 1))
    rows = ("".join(signs.get((x, y), EMPTY) for x in range(width)) for y in range(height))
    return "\n".join(reversed(list(rows)))
