"""A still picture for a step: squares drawn with letters, or the scene of any question."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Mark, Shape
from mathgames.drawing.scene import Extent, Scene
from mathgames.exercises.faults import Faults, switch
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.question import Keys, Reveal
from mathgames.geometry.cells import Cell, Cells, bounds, parts, rectangle, shifted
from mathgames.katamini import art
from mathgames.katamini.grid import EMPTY, LONGEST_SIDE, split_rows
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.voice import Voice

_COLOURS = (
    *(palette.ORANGE, palette.BLUE, palette.GREEN, palette.PINK),
    *(palette.YELLOW, palette.VIOLET, palette.TEAL, palette.RED),
)
_PLAIN = {"#": palette.TAN, "+": palette.SOFT_INK, "-": palette.WHITE}
_FILE = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|bmp|tiff?|heic|avif|pdf|ggb)\W*$|://", re.IGNORECASE
)


def read_picture(picture: object, level: str) -> Scene:
    if isinstance(picture, str) and _FILE.search(picture[-200:]):
        raise UnreadableError(Phrase("lesson.picture_file", name=quote(picture)))
    return _of_question(picture, level) if isinstance(picture, Mapping) else _of_squares(picture)


def _of_question(keys: Keys, level: str) -> Scene:
    faults = Faults()
    with faults.at():
        is_solved = switch(keys.get("solved", False))
        own = {key: value for key, value in keys.items() if key not in ("kind", "solved")}
        question = kind_named(keys.get("kind", "")).from_keys(own)
    faults.raise_any()
    editor = question.pose(question.key if is_solved else "", Voice.choose(level=level))
    scene = editor.view(Reveal(solution=is_solved)).scene
    return replace(scene, ground=scene.at_rest(), targets=(), sprites=(), orbits=())


def _of_squares(drawing: object) -> Scene:
    signs: dict[str, set[Cell]] = defaultdict(set)
    for y, row in enumerate(reversed(split_rows("picture", drawing))):
        for x, sign in enumerate(row):
            signs[sign].add((x, y))
    shapes = {sign: frozenset(signs[sign]) for sign in sorted(signs.keys() - {EMPTY, " "})}
    if not shapes or not all(sign.isalnum() or sign in _PLAIN for sign in shapes):
        raise UnreadableError(Phrase("fault.picture"))
    left, bottom, right, top = bounds(cell for cells in shapes.values() for cell in cells)
    width, height = right - left, top - bottom
    if max(width, height) > LONGEST_SIDE:
        size = {"width": width, "height": height, "most": LONGEST_SIDE}
        raise IllegalError(Phrase("error.region_size", **size))
    paper = shifted(rectangle(width + 2, height + 2), left - 1, bottom - 1)
    marks: list[Mark] = [Shape(art.squares(paper, 1), stroke=palette.HOLLOW, width=0.03)]
    for (sign, cells), bright in zip(shapes.items(), cycle(_COLOURS)):
        colour = _PLAIN.get(sign, bright)
        if sign in _PLAIN:
            marks.append(Shape(art.squares(cells), colour, palette.darker(colour), 0.04))
        else:
            marks += (mark for part in parts(cells) for mark in _piece(part, colour))
        if sign.isupper() or sign.isdigit():
            corner = max(cells, key=lambda cell: (cell[1], -cell[0]))
            marks.append(Label(sign, art.middle(corner), 0.6, bold=True))
    margin = max(1, (12 - width) / 2)  # or a small drawing would fill the screen
    extent = Extent(left - margin, bottom - 1, right + margin, top + 1)
    return Scene(Phrase("exercise.picture"), extent, tuple(marks))


def _piece(cells: Cells, colour: str) -> tuple[Mark, ...]:
    edge = palette.darker(colour)
    return Shape(art.outline(cells), colour, edge, 0.06), Shape(art.seams(cells), None, edge, 0.025)
