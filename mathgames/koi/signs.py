"""The card beside the pond: the pairs left to find, or whose turn it is and why."""

from collections.abc import Iterator
from dataclasses import dataclass

from mathgames.drawing import palette
from mathgames.drawing.confetti import star
from mathgames.drawing.marks import Label, Mark, Picture, Shape, placed
from mathgames.drawing.path import Spot, arrow, box
from mathgames.drawing.players import PLAYER_COLOURS, player_badge
from mathgames.drawing.scene import Extent
from mathgames.koi import art, scene
from mathgames.koi.game import LILY, WALL, Game
from mathgames.koi.pond import Pond
from mathgames.language.catalogue import Phrase, Text

WIDTH = 3.6


def extent(pond: Pond) -> Extent:
    """The pond and its card."""
    alone = scene.extent(pond)
    return alone._replace(right=alone.right + (WIDTH + 0.4) * pond.side / 4)


@dataclass(frozen=True)
class Card:
    """Draws on a card whose middle is the origin and whose height is 8, whatever the pond."""

    pond: Pond

    @property
    def scale(self) -> float:
        return self.pond.side / 4

    def at(self, place: Spot) -> Spot:
        return scene.extent(self.pond).right + (WIDTH / 2 + 0.15 + place) * self.scale

    def plate(
        self, y: float, height: float, edge: str = palette.HOLLOW, width: float = 0.04
    ) -> Shape:
        plate = Shape(box(0, WIDTH, height, 0.22), palette.WHITE, edge, width)
        return plate.placed(self.at(y * 1j), self.scale)

    def text(self, text: Text, place: Spot, size: float = 0.33, *, bold: bool = False) -> Label:
        return Label(text, self.at(place), size * self.scale, bold=bold, room=WIDTH * self.scale)

    def icon(self, shapes: Picture, place: Spot, size: float) -> Picture:
        return placed(shapes, self.at(place), size * self.scale)


def pairs_left(pond: Pond, axial: int, central: int) -> Iterator[Mark]:
    card = Card(pond)
    yield card.plate(1.55, 5)
    yield card.text(axial + central, 3.05j, 1.4, bold=True)
    yield card.text(Phrase("koi.card.pairs", count=axial + central), 2.05j, bold=True)
    for y, token, count, key in ((0.9, WALL, axial, "axial"), (-0.2, LILY, central, "central")):
        yield from card.icon(art.TOKEN_ICONS[token], complex(-1.15, y), 0.4)
        yield card.text(Phrase(f"koi.card.{key}", count=count), complex(0.45, y), 0.36)


def turn(game: Game) -> Iterator[Mark]:
    card = Card(game.pond)
    for player, y in ((1, 3.5), (2, 2.25)):
        active = player == (game.winner or game.player)
        yield card.plate(y, 1.05, PLAYER_COLOURS[player], 0.1) if active else card.plate(y, 1.05)
        yield from player_badge(player, card.at(complex(-1.25, y)), 0.32 * card.scale)
        name = Phrase("player", player=player)
        yield card.text(name, complex(0.15, y + 0.18 * active), 0.36, bold=active)
        if active:
            state = Phrase("koi.card.won" if game.winner else "koi.card.to_play")
            yield card.text(state, complex(0.15, y - 0.23), 0.28)
        if player == game.winner:
            yield star(card.at(complex(1.35, y)), 0.3 * card.scale)
    yield card.plate(-1.3, 5.5)
    yield from _token_owed(card, game) if game.owed else _free_choice(card)


def _token_owed(card: Card, game: Game) -> Iterator[Mark]:
    last, owed = game.moves[-1], game.owed or WALL
    for x, square in ((-0.95, last.first), (0.95, last.second)):
        yield from card.icon((Shape(box(0, 2.6, 2.6, 0.4), art.WATER),), complex(x, 0.6), 0.42)
        yield from card.icon(art.FLOWERS[game.pond[square].flower], complex(x, 0.6), 0.42)
        yield card.text(square, complex(x, -0.2), 0.28)
    yield card.text("=" if owed == WALL else "≠", 0.6j, 0.6, bold=True)
    yield card.text(Phrase(f"koi.card.flowers_{owed}"), -0.72j, 0.31)
    yield from card.icon((Shape(arrow(0.25j, -0.25j, 0.2), stroke=palette.INK),), -1.35j, 1)
    yield from card.icon(art.TOKEN_ICONS[owed], -2.35j, 0.6)
    name = Phrase(f"koi.card.no_{owed}" if game.winner else f"button.{owed}")
    yield card.text(name, -3.27j, 0.31 if game.winner else 0.38, bold=True)
    yield card.text(Phrase(f"koi.card.{owed}"), -3.7j, 0.29)


def _free_choice(card: Card) -> Iterator[Mark]:
    yield card.text(Phrase("koi.card.choose"), 0.95j, bold=True)
    for y, token in ((0, WALL), (-2.2, LILY)):
        yield from card.icon(art.TOKEN_ICONS[token], y * 1j, 0.48)
        yield card.text(Phrase(f"button.{token}"), (y - 0.85) * 1j, 0.36, bold=True)
        yield card.text(Phrase(f"koi.card.{token}"), (y - 1.28) * 1j, 0.29)
