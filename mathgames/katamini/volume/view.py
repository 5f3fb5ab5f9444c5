"""What a builder is shown."""

from typing import TYPE_CHECKING

from mathgames.drawing import icons
from mathgames.drawing.menu import Option, menu
from mathgames.geometry import Line, reflection
from mathgames.katamini.coach import hint_button
from mathgames.katamini.volume import orbits
from mathgames.katamini.volume.build import TWISTS, Build, product_of
from mathgames.katamini.volume.scene import build_scene
from mathgames.katamini.volume.solids import solids
from mathgames.language.catalogue import Phrase
from mathgames.play.controls import history_buttons
from mathgames.play.screen import Button, Entry, Note, View

if TYPE_CHECKING:
    from mathgames.katamini.volume.screen import VolumeScreen


def volume_view(screen: "VolumeScreen") -> View:
    if screen.browsing:
        return _gallery(screen.build)
    hinted, lay = screen.hinted, screen.coach.lay
    twists = hinted.twists_towards(lay[1]) if hinted and lay and screen.coach.shows_twists else ()
    needed = Entry(
        Phrase("hint.entry", piece=hinted.piece.code if hinted else ""), product_of(twists)
    )
    return View(
        build_scene(screen),
        screen.coach.note(twists) if screen.coach.step and not screen.refusal else _note(screen),
        _buttons(screen),
        Phrase("volume.help"),
        (needed,) if twists else _panel(screen.build),
        _focus(screen),
        heading=screen.build.solid.name,
    )


def _gallery(build: Build) -> View:
    options = [
        Option(solid.id, solid.name, orbits.thumbnail(solid), done=solid.id in build.done)
        for solid in solids().values()
    ]
    return View(
        menu(Phrase("button.solids"), options, 6),
        Note(Phrase("volume.pick")),
        (),
        Phrase("volume.help"),
    )


def _note(screen: "VolumeScreen") -> Note:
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


def _buttons(screen: "VolumeScreen") -> tuple[Button, ...]:
    block = screen.block
    looks = [(icons.turn_about(letter), letter) for letter in "xyz"] + [(icons.FLIP_SIDEWAYS, "f")]
    twists = (
        Button(name, Phrase(f"button.{name}"), icon, key, enabled=block is not None)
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


def _focus(screen: "VolumeScreen") -> str | None:
    build = screen.build
    if screen.refusal:
        return None
    if screen.block and not screen.block.at and build.empty:
        return ",".join(map(str, min(build.empty, key=lambda cube: cube[::-1])))
    return next((block.name for block in build.blocks if not block.at), None)
