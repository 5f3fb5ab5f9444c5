"""A still picture: squares, a figure, a tiling, a question's scene, or a file's pixels."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle
from typing import Any

from mathgames.drawing import palette
from mathgames.drawing.marks import Image, Label, Mark, Shape
from mathgames.drawing.scene import Extent, Scene
from mathgames.exercises.faults import Faults, switch
from mathgames.exercises.keys import FIGURE_KEY, Key, values_in
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.picture_files import checksum, is_file_name
from mathgames.exercises.question import Keys, Reveal
from mathgames.geometry.cells import Cell, Cells, bounds, parts, rectangle, shifted
from mathgames.katamini import art
from mathgames.katamini.grid import EMPTY, LONGEST_SIDE, split_rows
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.voice import Voice
from mathgames.plane.diagram import Diagram
from mathgames.plane.diagram_text import read_diagram
from mathgames.plane.paper import PLAIN, SQUARED, TRIANGULAR, Paper
from mathgames.plane.sketch import scene_of

_COLOURS = (
    *(palette.ORANGE, palette.BLUE, palette.GREEN, palette.PINK),
    *(palette.YELLOW, palette.VIOLET, palette.TEAL, palette.RED),
)
_SHADES = {"#": palette.TAN, "+": palette.SOFT_INK, "-": palette.WHITE}
_DATA = re.compile(r"data:image/(?:png|jpeg);base64,[A-Za-z0-9+/]*+={,2}")
_IMAGE_SIDE = 16
#: With one of these keys, a picture takes those of the kind `pattern`.
ORNAMENTS = ("frieze", "rosette")
FIGURE_KEYS = (
    FIGURE_KEY,
    Key.one_of("paper", (SQUARED, TRIANGULAR, PLAIN)),
    Key.switch("coordinates"),
)


def read_picture(picture: object, level: str) -> Scene:
    """Any picture of a step or of a choice. A file has been taken into the keys by now."""
    if is_file_name(picture):
        raise UnreadableError(Phrase("lesson.picture_file", name=quote(str(picture))))
    if not isinstance(picture, Mapping):
        is_figure = isinstance(picture, str) and "(" in picture  # it has a point's coordinates
        return _scene(read_diagram(picture)) if is_figure else _of_squares(picture)
    if "tiles" in picture and "kind" not in picture:
        from mathgames.exercises.kinds.tiling.drawing import picture_of  # few lessons need it

        return picture_of(picture)
    if "figure" in picture and "kind" not in picture:
        return _scene(**values_in(FIGURE_KEYS, picture))
    if "kind" not in picture and picture.keys() & ORNAMENTS:  # that question adds nothing to it
        return _of_question({"kind": "pattern", "find": "centre", **picture}, level)
    return _of_file(picture) if "digest" in picture else _of_question(picture, level)


def described(values: dict[str, Any]) -> dict[str, Any]:
    """The values of a step's keys, in which `alt` has become the name of its picture."""
    if "alt" not in values:
        return values
    if "picture" not in values:
        raise IllegalError(Phrase("picture.alt_alone"))
    others = {key: value for key, value in values.items() if key != "alt"}
    return others | {"picture": replace(values["picture"], name=values["alt"])}


def public_picture(picture: object) -> object:
    """The keys of a question that serves as a picture could tell what the picture hides."""
    if not isinstance(picture, Mapping) or "kind" not in picture:
        return picture
    kind = kind_named(picture["kind"])
    own = {key: value for key, value in picture.items() if key in kind.key_names()}
    if kind.is_worded():
        return picture
    return {key: picture[key] for key in picture if key not in own} | {**kind.from_keys(own).public}


def _of_file(keys: Keys) -> Scene:
    name = Phrase("picture.name")
    if "pixels" not in keys:  # as a hand-in has it
        return Scene(name, Extent(-6, -2, 6, 2), (Label(Phrase("picture.gone"), 0, 1, room=11),))
    match keys["pixels"]:
        case {"size": [int(width), int(height)], "crc": crc, "data": str(data)} if (
            min(width, height) > 0 and _DATA.fullmatch(data) and checksum(data) == crc
        ):
            across, down = (_IMAGE_SIDE * (side / max(width, height)) for side in (width, height))
            x, y = max(across / 2, 1), max(down / 2, 1)
            return Scene(name, Extent(-x, -y, x, y), (Image(data, 0, across, down),))
    raise UnreadableError(Phrase("picture.edited"))


def _scene(figure: Diagram, paper: str = SQUARED, coordinates: bool = False) -> Scene:
    if not coordinates:
        return scene_of(figure, Paper.fitting(figure.landmarks, paper))
    if paper == TRIANGULAR:
        raise IllegalError(Phrase("diagram.no_coordinates"))
    return scene_of(figure, replace(Paper.around(figure.landmarks), numbered=True, ruling=paper))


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
    if not shapes or not all(sign.isalnum() or sign in _SHADES for sign in shapes):
        raise UnreadableError(Phrase("fault.picture"))
    left, bottom, right, top = bounds(cell for cells in shapes.values() for cell in cells)
    width, height = right - left, top - bottom
    if max(width, height) > LONGEST_SIDE:
        size = {"width": width, "height": height, "most": LONGEST_SIDE}
        raise IllegalError(Phrase("error.region_size", **size))
    paper = shifted(rectangle(width + 2, height + 2), left - 1, bottom - 1)
    marks: list[Mark] = [Shape(art.squares(paper, 1), stroke=palette.HOLLOW, width=0.03)]
    for (sign, cells), bright in zip(shapes.items(), cycle(_COLOURS)):
        colour = _SHADES.get(sign, bright)
        if sign in _SHADES:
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
