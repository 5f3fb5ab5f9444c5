"""The picture of a build: layers on the left, views in space on the right, the tray below."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mathgames.drawing import palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.marks import Label, Mark, Picture, Shape
from mathgames.drawing.menu import EXTENT
from mathgames.drawing.path import box, circle
from mathgames.drawing.scene import Drag, Scene, Target
from mathgames.geometry.cells import Cells
from mathgames.geometry.space import Cube, Cubes, size
from mathgames.katamini import art
from mathgames.katamini.pieces import Piece
from mathgames.katamini.volume import orbits
from mathgames.katamini.volume.build import Block
from mathgames.katamini.volume.layers import Layers
from mathgames.language.catalogue import Phrase

if TYPE_CHECKING:
    from mathgames.katamini.volume.screen import VolumeScreen

TRAY_Y = 1.4


def build_scene(screen: "VolumeScreen") -> Scene:
    build, block, layers = screen.build, screen.block, Layers(screen.build.solid.cubes)
    ground = (
        *layers.ground(),
        *_placed_blocks(screen, layers),
        *_hint(screen, layers),
        *_plates(block),
    )
    targets = (
        *_tray(screen),
        *(_square(screen, layers, cube) for cube in sorted(build.solid.cubes)),
    )
    views = (orbits.of_solid(build), *([orbits.of_block(block, screen.spin)] if block else []))
    stars = confetti(orbits.SOLID_AT - 1 - 1j, 5) if screen.just_built else ()
    return Scene(build.solid.name, EXTENT, ground, targets, stars, views)


def _plates(block: Block | None) -> Iterator[Mark]:
    for at, radius in (
        (orbits.SOLID_AT, orbits.SOLID_RADIUS),
        (orbits.HAND_AT, orbits.HAND_RADIUS),
    ):
        yield Shape(box(at, 9.2, 2 * radius + 0.05, 0.3), "#eef3f9", palette.HOLLOW)
    if block:
        yield Label(block.piece.code, orbits.HAND_AT - 3.8 + 1.6j, 0.6, bold=True)
    else:
        yield Label(Phrase("volume.no_piece"), orbits.HAND_AT, 0.5, palette.SOFT_INK)


def _placed_blocks(screen: "VolumeScreen", layers: Layers) -> Iterator[Mark]:
    for block in screen.build.blocks:
        yield from _slices(layers, block.piece, block.cubes)
    if screen.block:
        yield from layers.draw(
            screen.block.cubes,
            lambda cells: (Shape(art.outline(cells), stroke=palette.INK, width=0.08),),
        )


def _slices(layers: Layers, piece: Piece, cubes: Cubes) -> Picture:
    return layers.draw(cubes, lambda cells: art.piece(piece, cells, min(cells)))


def _ghost(layers: Layers, piece: Piece, cubes: Cubes) -> Picture:
    def paint(cells: Cells) -> Picture:
        return Shape(art.outline(cells), piece.colour, opacity=0.6), art.trace(cells, palette.INK)

    return layers.draw(cubes, paint)


def _hint(screen: "VolumeScreen", layers: Layers) -> Iterator[Mark]:
    yield from layers.draw(screen.coach.pocket, art.hatching)
    block, lay = screen.hinted, screen.coach.lay
    if block and lay and screen.coach.step == "place":
        yield from _ghost(layers, *lay)
        to_tap = [cube for cube in sorted(lay[1]) if screen.landing(block, cube) == lay[1]]
        for cube in to_tap[:1]:
            yield Shape(
                circle(layers.middle(cube), layers.side / 5), palette.WHITE, palette.INK, 0.08
            )


def _square(screen: "VolumeScreen", layers: Layers, cube: Cube) -> Target:
    (x, y, z), cover, block = cube, screen.build.covering.get(cube), screen.block
    state = Phrase("penta.under", piece=cover.piece.code) if cover else Phrase("penta.empty")
    square = Phrase("penta.square", column=x + 1, row=y + 1, state=state)
    preview: Picture = ()
    if (
        block
        and not cover
        and (cubes := screen.landing(block, cube)) <= screen.build.room_for(block)
    ):
        preview = _ghost(layers, block.piece, cubes)
    outline = box(layers.middle(cube), layers.side, layers.side)
    return Target(
        f"{x},{y},{z}",
        Phrase("volume.square", number=z + 1, square=square),
        outline,
        "squares",
        preview=preview,
    )


def _tray(screen: "VolumeScreen") -> Iterator[Target]:
    blocks = screen.build.blocks
    width = min(3, EXTENT.width / len(blocks))
    for number, block in enumerate(blocks):
        if block.at:
            continue
        at = complex(EXTENT.middle.real + (number - (len(blocks) - 1) / 2) * width, TRAY_Y)
        outline, chosen = box(at, width - 0.08, 2.4, 0.2), block == screen.block
        flat = art.mosaic([(block.piece, block.piece.cells)])
        scale = min(0.5, (width - 0.15) / 4.4)
        picture = (
            Shape(
                outline,
                palette.WHITE,
                palette.INK if chosen else palette.HOLLOW,
                0.1 if chosen else 0.04,
            ),
            *flat.fitted(at + 0.28j, flat.extent.width * scale, flat.extent.height * scale),
            Label(block.piece.code, at - 0.85j, 0.42, bold=True),
        )
        x, y, z = size(block.shape)
        name = Phrase("volume.piece", piece=block.piece.code, x=x, y=y, z=z)
        yield Target(block.name, name, outline, "pieces", picture, chosen=chosen, drag=Drag(at, ()))
