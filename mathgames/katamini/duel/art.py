"""The picture of a duel: one board, with each player's scoreboard above it and tray below."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from mathgames.drawing import palette
from mathgames.drawing.confetti import star
from mathgames.drawing.marks import Label, Mark, Picture, Shape
from mathgames.drawing.path import box, circle, polygon
from mathgames.drawing.players import PLAYER_COLOURS, player_badge
from mathgames.drawing.scene import IS_NARROW, Extent
from mathgames.geometry.cells import bounds
from mathgames.katamini import art, layout, scene
from mathgames.katamini.card_art import card
from mathgames.katamini.duel.rules import BOARD, LAST_PENTA, PLAYERS, WIDTH, Duel
from mathgames.katamini.pieces import BOX_PENTOMINOES
from mathgames.language.catalogue import Phrase

_SCOREBOARDS = {1: 2.95 + 6.68j, 2: 9.05 + 6.68j}


def extent() -> Extent:
    left, right = layout.narrow_sides(bounds(BOARD)) if IS_NARROW.get() else (-0.9, 12.7)
    return Extent(left, -4.1, right, 7.3)


def name(duel: Duel, player: int) -> Phrase:
    if duel.is_you(player):
        return Phrase("duel.you.name")
    return (
        Phrase("duel.computer")
        if duel.is_computer(player)
        else Phrase("common.player", player=player)
    )


def gifts() -> layout.Tray:
    return layout.within(BOX_PENTOMINOES, Extent(0, -4, 12, -0.9))


def ground(duel: Duel, trays: Sequence[layout.Tray] = ()) -> Picture:
    first, second = (position.puzzle.region for position in duel.positions)
    columns = duel.match.columns
    sliders = (
        art.slider(columns, columns, side=0)
        if columns == LAST_PENTA
        else (*art.slider(columns, columns), *art.slider(WIDTH - columns, columns, side=-1))
    )
    return (
        scene.graph_paper(extent()),
        *(mark for tray in trays for mark in scene.hollowed(tray)),
        *art.board(BOARD, first | second),
        *scene.axes(extent()._replace(bottom=-0.5, top=6)),
        *sliders,
        *(mark for player in PLAYERS for mark in _scoreboard(duel, player)),
    )


def _scoreboard(duel: Duel, player: int) -> Iterator[Mark]:
    """The player's name, card, points in this set and sets won."""
    at, match = _SCOREBOARDS[player], duel.match
    points = match.races.count(player)
    yield Shape(box(at, 5.95, 1.08, 0.25), palette.WHITE, PLAYER_COLOURS[player], 0.07)
    yield from player_badge(player, at - 2.55, 0.3)
    yield from card(match.faces[player - 1]).fitted(at + 2.52, 0.7, 0.92)
    yield Label(points, at + 0.5 + 0.16j, 0.6, bold=True)
    yield Label(Phrase("duel.points", count=points), at + 0.5 - 0.3j, 0.28)
    for number, star_at in enumerate((at + 1.25, at + 1.85)):
        won = number < match.sets.count(player)
        yield star(star_at, 0.3) if won else Shape(circle(star_at, 0.12), palette.HOLLOW)
    times = [time for one, time in zip(duel.order, duel.times, strict=False) if one == player]
    yield Label(name(duel, player), at - 1.1 + 0.2j * len(times), 0.38, bold=True, room=2.2)
    for time in times:
        gave_up = time == math.inf
        text = (
            Phrase("duel.gave_up") if gave_up else Phrase("duel.time", time=Fraction(int(time), 10))
        )
        yield Label(text, at - 1.1 - 0.25j, 0.32, room=2.2)


def shout(player: int) -> Picture:
    """A speech bubble under the winner's scoreboard."""
    at = _SCOREBOARDS[player] - 1.45j
    bubble = box(at, 3.2, 1.25, 0.4) + polygon(at - 0.9 + 0.6j, at - 0.3 + 0.6j, at - 1 + 1.1j)
    return (
        Shape(bubble, palette.GOLD),
        Label(Phrase("duel.shout.top"), at + 0.26j, 0.44, bold=True),
        Label(Phrase("duel.shout.bottom"), at - 0.26j, 0.44, bold=True),
    )


def big_number(number: int) -> Picture:
    at = WIDTH / 2 - 2.4j
    return Shape(circle(at, 1.5), palette.INK), Label(number, at, 2, palette.WHITE, bold=True)
