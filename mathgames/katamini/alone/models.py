"""Figures to reproduce, and their symmetries to find.

Besides the board's moves:

model fish       start on a figure
try vertical     once it is built; also horizontal, rising, falling and centre
"""

import tomllib
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.menu import MenuItem, menu
from mathgames.drawing.path import around
from mathgames.drawing.scene import Extent, Scene, Sprite
from mathgames.geometry import Isometry, Line, Point, reflection, rotation
from mathgames.geometry.cells import bounds
from mathgames.geometry.symmetry import symmetries
from mathgames.katamini import art, scene
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tiling import Tiling
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import IllegalError, one_of
from mathgames.play.controls import BACK, history_buttons, menu_buttons, next_to_do, with_way_on
from mathgames.play.history import History
from mathgames.play.screen import Button, Entry, Gesture, Note, Press, Tap, View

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
class ModelGame:
    model: Model
    position: Position
    found: frozenset[str] = frozenset()  # the symmetries of this model
    done: frozenset[str] = frozenset()  # the models that are built and searched

    @classmethod
    def start(cls, name: str, done: frozenset[str] = frozenset()) -> "ModelGame":
        model = models()[one_of("model", name, models())]
        return cls(model, Position.start(model.puzzle), done=done)

    @property
    def left(self) -> frozenset[str]:
        return self.model.symmetries - self.found

    @property
    def is_finished(self) -> bool:
        return self.position.solved and not self.left

    def play(self, move: str) -> "ModelGame":
        match move.split():
            case ["model", name]:
                return ModelGame.start(name, self.done)
            case ["try", name] if self.position.solved:
                found = self.model.symmetries & {one_of("try", name, TRIALS)}
                after = replace(self, found=self.found | found)
            case ["try" | "slider", *_]:
                raise IllegalError(Phrase("error.not_now"))
            case _:
                after = replace(self, position=self.position.play(move))
        return replace(after, done=after.done | {self.model.id}) if after.is_finished else after

    def restarted(self) -> "ModelGame":
        return ModelGame(self.model, self.position.restarted(), done=self.done)


# The gallery of models, building one, and looking for its symmetries.

_INKS = tuple(
    palette.darker(colour, 0.8)
    for colour in (palette.BLUE, palette.ORANGE, palette.GREEN, palette.VIOLET, palette.RED)
)
_ICONS = (
    icons.FLIP_SIDEWAYS,
    icons.FLIP_UPSIDE_DOWN,
    icons.FLIP_RISING,
    icons.FLIP_FALLING,
    icons.HALF_TURN,
)


@dataclass(frozen=True)
class ModelsScreen:
    table: Table[ModelGame]
    colours: bool
    browsing: bool
    opens_on_menu: bool = False
    tried: str | None = None

    @property
    def history(self) -> History[ModelGame]:
        return self.table.history

    @property
    def model(self) -> Model:
        return self.history.state.model

    def resumed(self, history: History[ModelGame]) -> "ModelsScreen":
        return self._at(self.table.resumed(history))

    def _at(self, table: Table[ModelGame]) -> "ModelsScreen":
        screen = replace(self, table=table, tried=None)
        return replace(screen, browsing=not screen._has_game)

    @property
    def _has_game(self) -> bool:
        return self.history.can_undo or not self.opens_on_menu

    def _is_in_progress(self, name: str) -> bool:
        return self._has_game and name == self.model.id and not self.history.state.is_finished

    def react(self, gesture: Gesture) -> "ModelsScreen":
        match gesture:
            case Press("models"):
                return replace(self, browsing=True)
            case Press("back"):
                return self.resumed(self.history)
            case Press("undo") if self.history.last.startswith("model"):
                return replace(self.resumed(self.history.undo()), browsing=True)
            case Press("onwards"):
                name = next_to_do(models(), self.model.id, self.history.state.done)
                return self.played(f"model {name}")
            case Press("colours"):
                return replace(self.resumed(self.history), colours=not self.colours)
            case Press(trial) if trial in TRIALS:
                return self.played(f"try {trial}")
            case Tap(name) if self.browsing:
                goes_on, move = self._is_in_progress(name), f"model {name}"
                return self.resumed(self.history if goes_on else self.history.choose(move))
        return self._at(self._with_plan().react(gesture))

    def played(self, move: str) -> "ModelsScreen":
        verb, _, name = move.partition(" ")
        if verb in ("model", "try"):
            screen = self.resumed(self.history.play(move))
            return replace(screen, tried=name) if verb == "try" else screen
        return self._at(self.table.played(move))

    def _with_plan(self) -> Table[ModelGame]:
        """Hints lead to the colours on show, for as long as the pupil keeps to them."""
        plan = frozenset((one.piece, one.cells) for one in self.model.tiling.placements)
        keeps_to_it = all((tile.piece, tile.cells) in plan for tile in self.table.position.laid)
        hint = replace(self.table.hint, plan=plan) if keeps_to_it else self.table.hint
        return replace(self.table, hint=hint)

    def view(self) -> View:
        if self.browsing:
            ways = menu_buttons(self.history, BACK if self._has_game else None)
            return View(self._gallery(), Note(Phrase("models.pick")), ways, Phrase("models.help"))
        if self.history.state.is_finished:
            return with_way_on(self._building(), Phrase("button.next_model"))
        return self._building()

    def _building(self) -> View:
        colours = Button("colours", Phrase("button.colours"), pressed=self.colours, group="mode")
        gallery = Button("models", Phrase("button.models"), group="mode")
        view = self.table.view()
        if self.table.position.solved and self.model.symmetries:
            return self._search(view, gallery)
        picture = replace(
            view.scene, name=self.model.name, ground=(*view.scene.ground, *self._tints())
        )
        modes = (gallery,) if self.table.position.solved else (colours, gallery)
        return replace(
            view, scene=picture, buttons=(*view.buttons, *modes), heading=self.model.name
        )

    def _tints(self) -> Picture:
        placements = self.model.tiling.placements if self.colours else ()
        return tuple(
            Shape(
                art.outline(one.cells),
                one.piece.colour,
                palette.darker(one.piece.colour),
                opacity=0.35,
            )
            for one in placements
        )

    def _gallery(self) -> Scene:
        options = [
            MenuItem(
                model.id,
                model.name,
                art.silhouette(model.puzzle.region, _INKS[number % len(_INKS)]),
                done=model.id in self.history.state.done,
                in_progress=self._is_in_progress(model.id),
            )
            for number, model in enumerate(models().values())
        ]
        return menu(Phrase("button.models"), options, 7)

    def _search(self, built: View, gallery: Button) -> View:
        trials = (
            Button(name, Phrase(f"button.{name}"), icon)
            for name, icon in zip(TRIALS, _ICONS, strict=True)
        )
        entries = (Entry(Phrase("pair.tried"), self.model.trial(self.tried)),) if self.tried else ()
        return View(
            replace(self._figure(), sprites=(*self._ghost(), *built.scene.passing)),
            self._search_note(),
            (gallery, *trials, *history_buttons(self.history)),
            Phrase("models.search_help"),
            entries,
            focus=TRIALS[0],
            heading=self.model.name,
        )

    def _figure(self) -> Scene:
        """In one colour, since the symmetries are those of the outline."""
        region = self.model.puzzle.region
        box = bounds(region)
        reach = max(box.width, box.height) / 2 + 1.4
        x, y = map(float, box.middle)
        extent = Extent(x - 1.4 * reach, y - reach, x + 1.4 * reach, y + reach)
        found = (mark for name in sorted(self.history.state.found) for mark in self._guide(name))
        body = Shape(around(region, 0.12, 0), palette.TEAL, palette.darker(palette.TEAL), 0.06)
        return Scene(
            self.model.name, extent, (scene.graph_paper(extent), *scene.axes(extent), body, *found)
        )

    def _guide(self, name: str) -> Picture:
        box = bounds(self.model.puzzle.region)
        return guides.guide(
            self.model.trial(name), box.middle, max(box.width, box.height) + 2, 0.14
        )

    def _ghost(self) -> tuple[Sprite, ...]:
        if not self.tried:
            return ()
        move = self.model.trial(self.tried)
        outline = around(self.model.puzzle.region, 0.12, 0).moved(move)
        ghost = (
            Shape(outline, palette.GUIDE, opacity=0.22),
            Shape(outline, stroke=palette.GUIDE, width=0.08),
        )
        return Sprite(ghost, move, delay=0.25, duration=1.1), Sprite(self._guide(self.tried))

    def _search_note(self) -> Note:
        left = self.history.state.left
        then = Phrase("models.left", count=len(left)) if left else Phrase("models.all_found")
        if not self.tried:
            return Note(Joined((Phrase("models.built" if left else "penta.filled"), then)), "good")
        lands = self.tried in self.model.symmetries
        kind = "centre" if self.tried == "centre" else "axis"
        outcome = "lands" if lands else "misses"
        return Note(Joined((Phrase(f"models.{outcome}.{kind}"), then)), "good" if lands else "bad")
