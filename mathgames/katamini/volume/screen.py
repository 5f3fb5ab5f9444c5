"""Building in volume: what each gesture does, and what the builder sees."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mathgames.drawing import icons, palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.marks import Label, Mark, Picture, Shape
from mathgames.drawing.menu import EXTENT, MenuItem, menu
from mathgames.drawing.path import box, circle
from mathgames.drawing.scene import Drag, Scene, Target
from mathgames.geometry import Line, reflection
from mathgames.geometry.cells import Cells
from mathgames.geometry.cubes import Cube, Cubes, Turn, carried, lowest_corner, size
from mathgames.katamini import art
from mathgames.katamini.advice import NO_HINT, HintSteps, hint_button
from mathgames.katamini.landing import slide_onto
from mathgames.katamini.pieces import Piece
from mathgames.katamini.volume import pictures
from mathgames.katamini.volume.build import TWISTS, Block, Build, product_of
from mathgames.katamini.volume.pictures import Layers
from mathgames.katamini.volume.solids import solids
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.play.controls import (
    BACK,
    HISTORY_BUTTONS,
    ONWARDS,
    history_buttons,
    menu_buttons,
    next_to_do,
    travel,
    with_way_on,
)
from mathgames.play.history import History
from mathgames.play.screen import Button, Drop, Entry, Gesture, Note, Press, View, cached_view


@dataclass(frozen=True)
class VolumeScreen:
    history: History[Build]
    browsing: bool
    opens_on_menu: bool = False
    chosen: str | None = None
    hint: HintSteps = NO_HINT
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
        if not self.hint.lay:
            return None
        piece, cubes = self.hint.lay
        twins = (block for block in self.build.blocks if block.piece == piece and not block.at)
        return self.build.covering.get(min(cubes)) or min(twins, key=lambda one: one != self.block)

    def landing(self, block: Block, cube: Cube) -> frozenset[Cube]:
        """Where a tap on a cube would put a piece."""
        return carried(
            block.shape, slide_onto(block.shape, (0, 0, 0), cube, self.build.room_for(block))
        )

    def resumed(self, history: History[Build]) -> "VolumeScreen":
        return VolumeScreen(
            history, self.opens_on_menu and not history.can_undo, self.opens_on_menu
        )

    @property
    def has_game(self) -> bool:
        return self.history.can_undo or not self.opens_on_menu

    def is_in_progress(self, name: str) -> bool:
        return self.has_game and name == self.build.solid.id and bool(self.build.empty)

    @cached_view
    def view(self) -> View:
        if self.browsing:
            return _gallery(self)
        view = _view(self)
        return view if self.build.empty else with_way_on(view, Phrase("button.next_solid"))

    def react(self, gesture: Gesture) -> "VolumeScreen":
        return self._followed_by(replace(self, spin=None, refusal=None)._react(gesture))

    def played(self, move: str) -> "VolumeScreen":
        history, (verb, *rest) = self.history.play(move), move.split()
        chosen = rest[0] if rest and verb != "solid" else None
        hint = self.hint if chosen else NO_HINT
        after = replace(self.resumed(history), chosen=chosen, hint=hint, spin=TWISTS.get(verb))
        return self._followed_by(after)

    def _followed_by(self, after: "VolumeScreen") -> "VolumeScreen":
        hint = after.hint if after.build.covering == self.build.covering else after.hint.silenced()
        return replace(
            after, hint=hint, just_built=bool(self.build.empty) and not after.build.empty
        )

    def _react(self, gesture: Gesture) -> "VolumeScreen":
        if isinstance(gesture, Press):
            return self._press(gesture.button)
        if self.browsing:
            goes_on, move = self.is_in_progress(gesture.target), f"solid {gesture.target}"
            return self.resumed(self.history if goes_on else self.history.choose(move))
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
        if button == BACK.id:
            return self.resumed(self.history)
        if button == ONWARDS:
            return self.played(
                f"solid {next_to_do(solids(), self.build.solid.id, self.build.done)}"
            )
        if button == "undo" and self.history.last.startswith("solid"):
            return replace(self.resumed(self.history.undo()), browsing=True)
        if button in HISTORY_BUTTONS:
            return self.resumed(travel(self.history, button))
        if button == "hint":
            screen = replace(self, hint=self.hint.asked(self.build.situation))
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


# What a builder is shown.


def _view(screen: VolumeScreen) -> View:
    hinted, lay = screen.hinted, screen.hint.lay
    twists = hinted.twists_towards(lay[1]) if hinted and lay and screen.hint.shows_twists else ()
    needed = Entry(
        Phrase("hint.entry", piece=hinted.piece.code if hinted else ""), product_of(twists)
    )
    return View(
        _scene(screen),
        screen.hint.note(twists) if screen.hint.step and not screen.refusal else _note(screen),
        _buttons(screen),
        Phrase("volume.help"),
        (needed,) if twists else _panel(screen.build),
        _focus(screen),
        heading=screen.build.solid.name,
    )


def _gallery(screen: VolumeScreen) -> View:
    options = [
        MenuItem(
            solid.id,
            solid.name,
            pictures.thumbnail(solid),
            done=solid.id in screen.build.done,
            in_progress=screen.is_in_progress(solid.id),
        )
        for solid in solids().values()
    ]
    return View(
        menu(Phrase("button.solids"), options, 6),
        Note(Phrase("volume.pick")),
        menu_buttons(screen.history, BACK if screen.has_game else None),
        Phrase("volume.help"),
    )


def _note(screen: VolumeScreen) -> Note:
    build, block = screen.build, screen.block
    if screen.refusal:
        return Note(screen.refusal, "bad")
    if not build.empty:
        return Note(Phrase("volume.built"), "good")
    if screen.spin == TWISTS["flip"]:
        return Note(Phrase("volume.flipped"))
    if block and not block.at:
        return Note(Phrase("volume.chosen", piece=block.piece.code))
    return Note(
        Phrase("volume.left", count=len(build.empty)) if build.covering else Phrase("volume.start")
    )


def _buttons(screen: VolumeScreen) -> tuple[Button, ...]:
    block = screen.block
    looks = [(icons.turn_about(letter), letter) for letter in "xyz"] + [(icons.FLIP_SIDEWAYS, "f")]
    twists = (
        Button(name, Phrase(f"button.{name}"), icon, key, block is not None, repeats=True)
        for name, (icon, key) in zip(TWISTS, looks, strict=True)
    )
    return (
        hint_button(enabled=bool(screen.build.empty)),
        Button("solids", Phrase("button.solids"), group="mode"),
        *twists,
        Button(
            "remove", Phrase("button.remove"), icons.PUT_AWAY, "Delete", bool(block and block.at)
        ),
        *history_buttons(screen.history),
    )


def _panel(build: Build) -> tuple[Entry, ...]:
    if not build.last:
        return ()
    name, twist = build.last
    block = build.named[name]
    last = Entry(Phrase("volume.last_turn", piece=block.piece.code), TWISTS[twist])
    if twist == "flip":
        return last, Entry(Phrase("volume.from_above"), reflection(Line.vertical(0)))
    return last, Entry(Phrase("volume.all_turns"), block.turn)


def _focus(screen: VolumeScreen) -> str | None:
    build = screen.build
    if screen.refusal:
        return None
    if screen.block and not screen.block.at and build.empty:
        return ",".join(map(str, min(build.empty, key=lambda cube: cube[::-1])))
    return next((block.name for block in build.blocks if not block.at), None)


# The picture of a build: layers on the left, views in space on the right, the tray below.

TRAY_Y = 1.4


def _scene(screen: VolumeScreen) -> Scene:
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
    views = (pictures.of_solid(build), *([pictures.of_block(block, screen.spin)] if block else []))
    stars = confetti(pictures.SOLID_AT - 1 - 1j, 5) if screen.just_built else ()
    return Scene(build.solid.name, EXTENT, ground, targets, stars, views)


def _plates(block: Block | None) -> Iterator[Mark]:
    for at, radius in (
        (pictures.SOLID_AT, pictures.SOLID_RADIUS),
        (pictures.HAND_AT, pictures.HAND_RADIUS),
    ):
        yield Shape(box(at, 9.2, 2 * radius + 0.05, 0.3), "#eef3f9", palette.HOLLOW)
    if block:
        yield Label(block.piece.code, pictures.HAND_AT - 3.8 + 1.6j, 0.6, bold=True)
    else:
        yield Label(Phrase("volume.no_piece"), pictures.HAND_AT, 0.5, palette.SOFT_INK)


def _placed_blocks(screen: VolumeScreen, layers: Layers) -> Iterator[Mark]:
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


def _hint(screen: VolumeScreen, layers: Layers) -> Iterator[Mark]:
    yield from layers.draw(screen.hint.pocket, art.hatching)
    block, lay = screen.hinted, screen.hint.lay
    if block and lay and screen.hint.step == "place":
        yield from _ghost(layers, *lay)
        to_tap = [cube for cube in sorted(lay[1]) if screen.landing(block, cube) == lay[1]]
        for cube in to_tap[:1]:
            yield Shape(
                circle(layers.middle(cube), layers.side / 5), palette.WHITE, palette.INK, 0.08
            )


def _square(screen: VolumeScreen, layers: Layers, cube: Cube) -> Target:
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


def _tray(screen: VolumeScreen) -> Iterator[Target]:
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
