"""Figures to reproduce, and their symmetries to find.

Besides the board's moves:

model fish       start on a figure
try vertical     once it is built; also horizontal, rising, falling and centre
"""

import tomllib
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files

from mathgames.geometry import Isometry, Line, Point, reflection, rotation
from mathgames.geometry.cells import bounds
from mathgames.geometry.symmetry import symmetries
from mathgames.katamini.board.position import Position
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tiling import Tiling
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, one_of

_AXES = {"vertical": (0, 1), "horizontal": (1, 0), "rising": (1, 1), "falling": (1, -1)}
TRIALS = (*_AXES, "centre")


@dataclass(frozen=True)
class Model:
    id: str
    tiling: Tiling  # the solution whose colours are shown

    @property
    def name(self) -> Phrase:
        return Phrase(f"model.{self.id}")

    @cached_property
    def puzzle(self) -> Puzzle:
        placements = self.tiling.placements
        region = frozenset(cell for placement in placements for cell in placement.cells)
        return Puzzle(region, tuple(sorted(placement.piece for placement in placements)))

    def trial(self, name: str) -> Isometry:
        """An axis or a centre, through the middle of the figure's frame as any true one is."""
        centre = bounds(self.puzzle.region).middle
        if name in _AXES:
            return reflection(Line(centre, centre + Point(*_AXES[name])))
        return rotation(centre, 180)

    @cached_property
    def symmetries(self) -> frozenset[str]:
        true = symmetries(self.puzzle.region)
        return frozenset(name for name in TRIALS if self.trial(name) in true)


@cache
def models() -> dict[str, Model]:
    """Every figure, from easy to hard."""
    source = files("mathgames.katamini").joinpath("data/models.toml").read_text(encoding="utf-8")
    entries = tomllib.loads(source).items()
    return {name: Model(name, Tiling.parse(entry["tiling"])) for name, entry in entries}


@dataclass(frozen=True)
class Workshop:
    model: Model
    position: Position
    found: frozenset[str] = frozenset()  # the symmetries of this model
    done: frozenset[str] = frozenset()  # the models that are built and searched

    @classmethod
    def start(cls, name: str, done: frozenset[str] = frozenset()) -> "Workshop":
        model = models()[one_of("model", name, models())]
        return cls(model, Position.start(model.puzzle), done=done)

    @property
    def left(self) -> frozenset[str]:
        return self.model.symmetries - self.found

    def play(self, move: str) -> "Workshop":
        match move.split():
            case ["model", name]:
                return Workshop.start(name, self.done)
            case ["try", name] if self.position.solved:
                found = self.model.symmetries & {one_of("try", name, TRIALS)}
                after = replace(self, found=self.found | found)
            case ["try" | "slider", *_]:
                raise IllegalError(Phrase("error.not_now"))
            case _:
                after = replace(self, position=self.position.play(move))
        is_done = after.position.solved and not after.left
        return replace(after, done=after.done | {self.model.id}) if is_done else after

    def restarted(self) -> "Workshop":
        return Workshop(self.model, self.position.restarted(), done=self.done)
