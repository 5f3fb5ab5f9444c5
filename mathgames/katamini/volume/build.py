"""The rules of building.

solid stairs     start on a box or a solid
turn-x L5        a quarter turn; also turn-y, turn-z, and flip: a half-turn about the y-axis
put L5 0 1 2     the least x, y and z of its cubes
remove L5
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import product

from mathgames.geometry.cubes import (
    ABOUT_X,
    ABOUT_Y,
    ABOUT_Z,
    NO_TURN,
    Cube,
    Cubes,
    Turn,
    carried,
    in_corner,
    lowest_corner,
)
from mathgames.katamini.advice import Situation
from mathgames.katamini.landing import offset
from mathgames.katamini.pieces import Piece, names
from mathgames.katamini.volume.solids import Solid, lying_flat, shapes, solids
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, one_of, quote
from mathgames.play.history import is_whole

TWISTS = {"turn-x": ABOUT_X, "turn-y": ABOUT_Y, "turn-z": ABOUT_Z, "flip": ABOUT_Y @ ABOUT_Y}


@dataclass(frozen=True)
class Block:
    name: str
    piece: Piece
    turn: Turn = NO_TURN  # the product of its turns
    at: Cube | None = None  # where its marked cube is, once it is placed

    @cached_property
    def shape(self) -> Cubes:
        return frozenset(map(self.turn, lying_flat(self.piece)))

    @cached_property
    def cubes(self) -> Cubes:
        return carried(self.shape, self.at) if self.at else frozenset()

    def twists_towards(self, cubes: Cubes) -> tuple[str, ...]:
        """The fewest buttons that give the piece the look of these cubes."""
        recipes = (recipe for length in range(5) for recipe in product(TWISTS, repeat=length))
        looks = ((one, frozenset(map(product_of(one), self.shape))) for one in recipes)
        return next(recipe for recipe, look in looks if in_corner(look) == in_corner(cubes))


def product_of(twists: Iterable[str]) -> Turn:
    return reduce(lambda turn, name: TWISTS[name] @ turn, twists, NO_TURN)


@dataclass(frozen=True)
class Build:
    solid: Solid
    blocks: tuple[Block, ...]
    done: frozenset[str] = frozenset()
    last: tuple[str, str] | None = field(default=None, compare=False)  # a block and its last twist

    @classmethod
    def start(cls, name: str, done: frozenset[str] = frozenset()) -> "Build":
        solid = solids()[one_of("solid", name, solids())]
        return cls(solid, tuple(map(Block, names(solid.pieces), solid.pieces)), done)

    def restarted(self) -> "Build":
        return Build.start(self.solid.id, self.done)

    @cached_property
    def named(self) -> dict[str, Block]:
        return {block.name: block for block in self.blocks}

    @cached_property
    def covering(self) -> dict[Cube, Block]:
        return {cube: block for block in self.blocks for cube in block.cubes}

    @cached_property
    def empty(self) -> Cubes:
        return self.solid.cubes.difference(self.covering)

    @property
    def situation(self) -> Situation:
        laid = tuple((block.piece, block.cubes) for block in self.blocks if block.at)
        spare = tuple(block.piece for block in self.blocks if not block.at)
        return Situation(self.empty, laid, spare, shapes)

    def room_for(self, block: Block) -> Cubes:
        return self.empty | block.cubes

    def play(self, move: str) -> "Build":
        match move.split():
            case ["solid", name]:
                return Build.start(name, self.done)
            case ["remove", name]:
                return replace(self._with(Block(name, self._block(name).piece)), last=None)
            case [twist, name] if twist in TWISTS:
                block = self._block(name)
                turned = replace(block, turn=TWISTS[twist] @ block.turn)
                stays = turned.cubes <= self.room_for(block)
                return replace(
                    self._with(turned if stays else replace(turned, at=None)), last=(name, twist)
                )
            case ["put", name, x, y, z] if all(map(is_whole, (x, y, z))):
                return self._put(self._block(name), (int(x), int(y), int(z)))
        raise UnreadableError(Phrase("error.penta_move", value=quote(move)))

    def _block(self, name: str) -> Block:
        return self.named[one_of("piece", name, self.named)]

    def _put(self, block: Block, corner: Cube) -> "Build":
        placed = replace(block, at=offset(lowest_corner(block.shape), corner))
        wrong = placed.cubes - self.room_for(block)
        if others := sorted(self.covering[cube].piece for cube in wrong if cube in self.covering):
            raise IllegalError(Phrase("volume.hits", piece=block.piece.code, other=others[0].code))
        if wrong:
            raise IllegalError(Phrase("volume.sticks_out", piece=block.piece.code))
        return self._with(placed)

    def _with(self, changed: Block) -> "Build":
        after = replace(self, blocks=tuple((self.named | {changed.name: changed}).values()))
        return after if after.empty else replace(after, done=self.done | {self.solid.id})
