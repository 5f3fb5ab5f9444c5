"""The picture of a duel: one board, with a player's scoreboard and tray at each end."""

import math
from collections.abc import Iterator
from fractions import Fraction

from mathgames.drawing import palette
from mathgames.drawing.confetti import star
from mathgames.drawing.marks import Label, Mark, Picture, Shape
from mathgames.drawing.path import box, circle, polygon
from mathgames.drawing.players import PLAYER_COLOURS, player_badge
from mathgames.drawing.scene import Extent
from mathgames.geometry.cells import Cells
from mathgames.katamini import art, scene
from mathgames.katamini.card_art import card
from mathgames.katamini.duel.rules import BOARD, LAST_PENTA, PLAYERS, WIDTH, Duel
from mathgames.language.catalogue import Phrase

SHALLOWEST = -7
_SCOREBOARDS = {1: -3.3, 2: 15}


def name(duel: Duel, player: int) -> Phrase:
    if duel.is_you(player):
        return Phrase("duel.you.name")
    return Phrase("duel.computer") if duel.is_computer(player) else Phrase("player", player=player)


def extent(duel: Duel) -> Extent:
    lowest = min(y for position in duel.positions for tile in position.tiles for _, y in tile.home)
    return Extent(-6.3, min(lowest, SHALLOWEST) - 0.6, 18.3, 6.6)


def ground(duel: Duel, hollows: frozenset[Cells]) -> Picture:
    first, second = (position.puzzle.region for position in duel.positions)
    columns = duel.match.columns
    sliders = (
        art.slider(columns, columns, side=0)
        if columns == LAST_PENTA
        else (*art.slider(columns, columns), *art.slider(WIDTH - columns, columns, side=-1))
    )
    return (
        scene.graph_paper(extent(duel)),
        *map(art.hollow, sorted(hollows, key=min)),
        *art.board(BOARD, first | second),
        *scene.axes(extent(duel)._replace(bottom=-0.5)),
        *sliders,
        *(mark for player in PLAYERS for mark in _scoreboard(duel, player)),
    )


def _scoreboard(duel: Duel, player: int) -> Iterator[Mark]:
    """The player's name, card, points in this set and sets won."""
    x, match = _SCOREBOARDS[player], duel.match
    yield Shape(box(x + 3.7j, 4.3, 5.3, 0.3), palette.WHITE, PLAYER_COLOURS[player], 0.09)
    yield from player_badge(player, x - 1.5 + 5.7j, 0.4)
    yield Label(name(duel, player), x + 0.5 + 5.7j, 0.52, bold=True)
    yield from card(match.faces[player - 1]).fitted(x - 0.8 + 3.35j, 2.3, 3.3)
    yield Label(match.races.count(player), x + 1.25 + 4.2j, 1.3, bold=True)
    yield Label(Phrase("duel.points", count=match.races.count(player)), x + 1.25 + 3.3j, 0.42)
    for number, at in enumerate((x + 0.85 + 2.3j, x + 1.65 + 2.3j)):
        won = number < match.sets.count(player)
        yield star(at, 0.42) if won else Shape(circle(at, 0.16), palette.HOLLOW)
    for time in (time for one, time in zip(duel.order, duel.times, strict=False) if one == player):
        gave_up = time == math.inf
        text = (
            Phrase("duel.gave_up") if gave_up else Phrase("duel.time", time=Fraction(int(time), 10))
        )
        yield Label(text, x + 1.38j, 0.44, bold=True)


def shout(player: int) -> Picture:
    """A speech bubble under the winner's scoreboard."""
    at = _SCOREBOARDS[player] + 0.3 - 2.2j
    bubble = box(at, 4.2, 2.2, 0.6) + polygon(at - 0.5 + 1j, at + 0.3 + 1j, at - 0.4 + 3.1j)
    return (
        Shape(bubble, palette.GOLD),
        Label(Phrase("duel.shout.top"), at + 0.42j, 0.66, bold=True),
        Label(Phrase("duel.shout.bottom"), at - 0.42j, 0.66, bold=True),
    )


def big_number(number: int) -> Picture:
    at = WIDTH / 2 - 3.5j
    return Shape(circle(at, 2.2), palette.INK), Label(number, at, 3, palette.WHITE, bold=True)
