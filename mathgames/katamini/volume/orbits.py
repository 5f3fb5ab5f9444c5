"""The views in three dimensions: the solid as it grows, and the piece in hand."""

import math

from mathgames.drawing import palette
from mathgames.drawing.orbit import Orbit, Vector, skin
from mathgames.drawing.scene import Extent, Scene
from mathgames.geometry.space import Turn, size
from mathgames.katamini import art
from mathgames.katamini.volume.build import Block, Build
from mathgames.katamini.volume.solids import Solid
from mathgames.language.catalogue import Phrase

SOLID_AT, SOLID_RADIUS = 18.2 + 11.05j, 3.4
HAND_AT, HAND_RADIUS = 18.2 + 5.3j, 2.25


def _frame(solid: Solid) -> tuple[Vector, float]:
    """The middle of a solid, and how far it reaches from there."""
    x, y, z = size(solid.cubes)
    return ((x - 1) / 2, (y - 1) / 2, (z - 1) / 2), math.hypot(x, y, z) / 2


def thumbnail(solid: Solid) -> Scene:
    faces = tuple(skin(dict.fromkeys(solid.cubes, art.WOOD)))
    return Scene(
        solid.name, Extent(-1, -0.9, 1, 0.9), Orbit("", "", 0, 1, *_frame(solid), faces).still()
    )


def of_solid(build: Build) -> Orbit:
    colours = {cube: block.piece.colour for cube, block in build.covering.items()}
    to_fill = skin(dict.fromkeys(build.solid.cubes, palette.WHITE), opacity=0.25)
    hollow = (face for face in to_fill if _behind(face.middle, face.normal) in build.empty)
    (centre, reach), (x, y, z) = _frame(build.solid), size(build.solid.cubes)
    corner = (-0.5, -0.5, -0.5)
    axes = ((corner, (x, -0.5, -0.5)), (corner, (-0.5, y, -0.5)), (corner, (-0.5, -0.5, z)))
    name = Phrase("volume.view", name=build.solid.name)
    return Orbit(
        "solid view",
        name,
        SOLID_AT,
        SOLID_RADIUS,
        centre,
        reach + 0.55,
        (*skin(colours), *hollow),
        axes,
    )


def _behind(middle: Vector, normal: Vector) -> tuple[float, ...]:
    return tuple(part - outward / 2 for part, outward in zip(middle, normal, strict=True))


def of_block(block: Block, spin: Turn | None) -> Orbit:
    """The marked cube is white, and the axes go through it."""
    colours = dict.fromkeys(block.shape, block.piece.colour) | {(0, 0, 0): palette.WHITE}
    axes = (((-2.3, 0, 0), (2.3, 0, 0)), ((0, -2.3, 0), (0, 2.3, 0)), ((0, 0, -2.3), (0, 0, 2.3)))
    name = Phrase("volume.view", name=block.piece.code)
    return Orbit(
        "piece view", name, HAND_AT, HAND_RADIUS, (0, 0, 0), 2.75, tuple(skin(colours)), axes, spin
    )
