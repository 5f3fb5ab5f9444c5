"""The boxes and solids to build, each with its hand."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import product

from mathgames.geometry.cubes import TURNS, Cubes, in_corner
from mathgames.katamini.grid import read_region
from mathgames.katamini.pieces import BOX, Hand, Piece, read_hand
from mathgames.language.catalogue import Phrase


@dataclass(frozen=True)
class Solid:
    id: str
    name: Phrase
    cubes: Cubes
    pieces: Hand


def _box(width: int, depth: int, height: int) -> Cubes:
    return frozenset(product(range(width), range(depth), range(height)))


@cache
def solids() -> dict[str, Solid]:
    """The youngest players' box, which has no small red piece to swallow, comes first."""
    first = Solid("first-box", Phrase("volume.first_box"), _box(3, 2, 2), read_hand("I2 I3 L3 O4"))
    boxes = (
        Solid(f"{x}x{y}x{z}", Phrase("volume.box", x=x, y=y, z=z), _box(x, y, z), BOX)
        for x, y, z in ((3, 3, 2), (3, 3, 3), (4, 3, 3), (4, 4, 3), (5, 4, 3))
    )
    source = files("mathgames.katamini").joinpath("data/solids.toml").read_text(encoding="utf-8")
    figures = (
        Solid(name, Phrase(f"solid.{name}"), _stack(entry["layers"]), read_hand(entry["pieces"]))
        for name, entry in tomllib.loads(source).items()
    )
    return {solid.id: solid for solid in (first, *boxes, *figures)}


def _stack(layers: list[str]) -> Cubes:
    return frozenset((x, y, z) for z, layer in enumerate(layers) for x, y in read_region(layer))


def lying_flat(piece: Piece) -> Cubes:
    """The cubes of a piece around its marked one."""
    anchor_x, anchor_y = piece.anchor
    return frozenset((x - anchor_x, y - anchor_y, 0) for x, y in piece.cells)


@cache
def shapes(piece: Piece) -> tuple[Cubes, ...]:
    """Its different looks, in all three planes."""
    return tuple(
        dict.fromkeys(in_corner(frozenset(map(turn, lying_flat(piece)))) for turn in TURNS)
    )
