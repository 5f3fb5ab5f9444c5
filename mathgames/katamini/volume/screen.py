"""What each gesture does in volume."""

from dataclasses import dataclass, replace

from mathgames.geometry.space import Cube, Turn, carried, lowest_corner
from mathgames.katamini.coach import NO_HINT, Coach
from mathgames.katamini.landing import slide_onto
from mathgames.katamini.volume.build import TWISTS, Block, Build
from mathgames.katamini.volume.layers import Layers
from mathgames.katamini.volume.view import volume_view
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.play.controls import HISTORY_BUTTONS, travel
from mathgames.play.history import History
from mathgames.play.screen import Drop, Gesture, Press, View


@dataclass(frozen=True)
class VolumeScreen:
    history: History[Build]
    browsing: bool
    chosen: str | None = None
    coach: Coach = NO_HINT
    spin: Turn | None = None  # what has just turned the chosen piece
    refusal: Phrase | None = None
    just_built: bool = False

    @property
    def build(self) -> Build:
        return self.history.state

    @property
    def block(self) -> Block | None:
        return self.build.named.get(self.chosen or "")

    @property
    def hinted(self) -> Block | None:
        """The piece that the hint names."""
        if not self.coach.lay:
            return None
        piece, cubes = self.coach.lay
        twins = (block for block in self.build.blocks if block.piece == piece and not block.at)
        return self.build.covering.get(min(cubes)) or min(twins, key=lambda one: one != self.block)

    def landing(self, block: Block, cube: Cube) -> frozenset[Cube]:
        """Where a tap on a cube would put a piece."""
        return carried(
            block.shape, slide_onto(block.shape, (0, 0, 0), cube, self.build.room_for(block))
        )

    def resumed(self, history: History[Build]) -> "VolumeScreen":
        return VolumeScreen(history, self.browsing and not history.moves)

    def view(self) -> View:
        return volume_view(self)

    def react(self, gesture: Gesture) -> "VolumeScreen":
        after = replace(self, spin=None, refusal=None)._react(gesture)
        coach = (
            after.coach if after.build.covering == self.build.covering else after.coach.silenced()
        )
        return replace(
            after, coach=coach, just_built=bool(self.build.empty) and not after.build.empty
        )

    def _react(self, gesture: Gesture) -> "VolumeScreen":
        if isinstance(gesture, Press):
            return self._press(gesture.button)
        if self.browsing:
            goes_on = gesture.target == self.build.solid.id and self.history.moves
            return self.resumed(
                self.history if goes_on else self.history.play(f"solid {gesture.target}")
            )
        if gesture.target not in self.build.named:
            x, y, z = map(int, gesture.target.split(","))
            cover = self.build.covering.get((x, y, z))
            return (
                replace(self, chosen=cover.name)
                if cover and cover != self.block
                else self._put((x, y, z))
            )
        screen = replace(self, chosen=gesture.target)
        cube = (
            Layers(self.build.solid.cubes).cube_at(gesture.at)
            if isinstance(gesture, Drop)
            else None
        )
        return screen._put(cube) if cube else screen

    def _press(self, button: str) -> "VolumeScreen":
        if button == "solids":
            return replace(self, browsing=True)
        if button in HISTORY_BUTTONS:
            return self.resumed(travel(self.history, button))
        if button == "hint":
            screen = replace(self, coach=self.coach.asked(self.build.situation))
            return replace(screen, chosen=screen.hinted.name) if screen.hinted else screen
        return replace(
            self, history=self.history.play(f"{button} {self.chosen}"), spin=TWISTS.get(button)
        )

    def _put(self, cube: Cube) -> "VolumeScreen":
        if not self.block or (cubes := self.landing(self.block, cube)) == self.block.cubes:
            return self
        x, y, z = lowest_corner(cubes)
        try:
            return replace(self, history=self.history.play(f"put {self.chosen} {x} {y} {z}"))
        except IllegalError as error:
            return replace(self, refusal=error.phrase)
