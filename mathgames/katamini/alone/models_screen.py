"""The gallery of models, building one, and looking for its symmetries."""

from dataclasses import dataclass, replace

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.menu import Option, menu
from mathgames.drawing.path import around
from mathgames.drawing.scene import Extent, Scene, Sprite
from mathgames.geometry.cells import bounds
from mathgames.katamini import art
from mathgames.katamini.alone.models import TRIALS, Model, Workshop, models
from mathgames.katamini.board import scene
from mathgames.katamini.board.table import Table
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.controls import history_buttons
from mathgames.play.history import History
from mathgames.play.screen import Button, Entry, Gesture, Note, Press, Tap, View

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
    table: Table[Workshop]
    colours: bool
    browsing: bool
    tried: str | None = None

    @property
    def history(self) -> History[Workshop]:
        return self.table.history

    @property
    def model(self) -> Model:
        return self.history.state.model

    def resumed(self, history: History[Workshop]) -> "ModelsScreen":
        return ModelsScreen(
            self.table.resumed(history), self.colours, self.browsing and not history.moves
        )

    def react(self, gesture: Gesture) -> "ModelsScreen":
        match gesture:
            case Press("models"):
                return replace(self, browsing=True)
            case Press("colours"):
                return replace(self.resumed(self.history), colours=not self.colours)
            case Press(trial) if trial in TRIALS:
                return replace(self.resumed(self.history.play(f"try {trial}")), tried=trial)
            case Tap(name) if self.browsing:
                goes_on = name == self.model.id and self.history.moves
                return self.resumed(self.history if goes_on else self.history.play(f"model {name}"))
        return ModelsScreen(self._coached().react(gesture), self.colours, False)

    def _coached(self) -> Table[Workshop]:
        """Hints lead to the colours on show, for as long as the pupil keeps to them."""
        plan = frozenset((one.piece, one.cells) for one in self.model.tiling.placements)
        keeps_to_it = all((tile.piece, tile.cells) in plan for tile in self.table.position.laid)
        coach = replace(self.table.coach, plan=plan) if keeps_to_it else self.table.coach
        return replace(self.table, coach=coach)

    def view(self) -> View:
        colours = Button("colours", Phrase("button.colours"), pressed=self.colours, group="mode")
        if self.browsing:
            return View(self._gallery(), Note(Phrase("models.pick")), (), Phrase("models.help"))
        gallery = Button("models", Phrase("button.models"), group="mode")
        view = self.table.view()
        if self.table.position.solved and self.model.symmetries:
            return self._search(view, gallery)
        picture = replace(
            view.scene, name=self.model.name, ground=(*view.scene.ground, *self._tints())
        )
        return replace(
            view, scene=picture, buttons=(*view.buttons, colours, gallery), heading=self.model.name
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
            Option(
                model.id,
                model.name,
                art.silhouette(model.puzzle.region, _INKS[number % len(_INKS)]),
                done=model.id in self.history.state.done,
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
