"""The scoreboard beside the pond: the pairs left to find, or whose turn it is and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Mark, Picture, Shape, placed
from mathgames.drawing.path import Spot, arrow, box, circle
from mathgames.drawing.players import PLAYER_COLOURS, player_badge
from mathgames.drawing.scene import Extent, Target
from mathgames.koi import art
from mathgames.koi.game import LILY, WALL, Game
from mathgames.koi.pond import Pond
from mathgames.language.catalogue import Phrase, Text

WIDTH = 3.6
#: The targets of the two tokens, while the choice is free.
TOKENS = {f"token {token}": token for token in (WALL, LILY)}
_TOKEN_HEIGHTS = {WALL: -0.15, LILY: -2.3}


def extent(pond: Pond) -> Extent:
    """The pond and its scoreboard."""
    alone = pond.extent
    return alone._replace(right=alone.right + (WIDTH + 0.4) * pond.side / 4)


@dataclass(frozen=True)
class Scoreboard:
    """Draws on a scoreboard whose middle is the origin and whose height is 8, whatever the pond."""

    pond: Pond

    @property
    def scale(self) -> float:
        return self.pond.side / 4

    def at(self, place: Spot) -> Spot:
        return self.pond.extent.right + (WIDTH / 2 + 0.15 + place) * self.scale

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
    board = Scoreboard(pond)
    yield board.plate(1.55, 5)
    yield board.text(axial + central, 3.05j, 1.4, bold=True)
    yield board.text(Phrase("koi.card.pairs", count=axial + central), 2.05j, bold=True)
    for y, token, count, key in ((0.9, WALL, axial, "axial"), (-0.2, LILY, central, "central")):
        yield from board.icon(art.TOKEN_ICONS[token], complex(-1.15, y), 0.4)
        yield board.text(Phrase(f"koi.card.{key}", count=count), complex(0.45, y), 0.36)


class Plate(NamedTuple):
    """One player, on the scoreboard."""

    seat: int
    name: Text
    state: Text  # only of the player to move, or of the winner
    has_won: bool = False
    face: Picture = ()
    games: tuple[bool, ...] = ()  # whether each game that the match needs has been won


def caption(pond: Pond, text: Text) -> Label:
    return Scoreboard(pond).text(text, 3.92j, 0.3, bold=True)


def turn(game: Game, plates: Sequence[Plate] = ()) -> Iterator[Mark]:
    board, plates = Scoreboard(game.pond), plates or tuple(_plain_plates(game))
    for plate, y in zip(plates, (3.08, 1.85), strict=True):
        yield from _plate(board, plate, y)
    yield board.plate(-1.44, 5.22)
    is_out = bool(game.winner) and any(plate.has_won for plate in plates)
    yield from _token_owed(board, game, is_out=is_out) if game.owed else _free_choice(board)


def _plain_plates(game: Game) -> Iterator[Plate]:
    state = Phrase("koi.named.plate" if game.winner else "koi.card.to_play")
    for seat in (1, 2):
        is_active = seat == (game.winner or game.player)
        name = Phrase("common.player", player=seat)
        yield Plate(seat, name, state if is_active else "", seat == game.winner)


def _plate(board: Scoreboard, plate: Plate, y: float) -> Iterator[Mark]:
    colour, is_active = PLAYER_COLOURS[plate.seat], bool(plate.state)
    frame = board.plate(y, 1.08, colour, 0.1) if is_active else board.plate(y, 1.08)
    yield replace(frame, fill="#fff3cc") if plate.has_won else frame
    yield from board.icon(plate.face or player_badge(plate.seat, 0, 0.75), complex(-1.27, y), 0.43)
    name = board.text(plate.name, complex(0.25, y + 0.18 * is_active), 0.36, bold=is_active)
    yield replace(name, room=2.15 * board.scale)
    yield board.text(plate.state, complex(0.25, y - 0.23), 0.28)
    gap = 0.8 / max(2, len(plate.games))
    for number, is_won in enumerate(plate.games):
        at = complex(1.5, y + gap * (number - (len(plate.games) - 1) / 2))
        pip = Shape(circle(0, 1), colour if is_won else palette.WHITE, colour, 0.25)
        yield from board.icon((pip,), at, gap * 0.33)


def _token_owed(board: Scoreboard, game: Game, *, is_out: bool) -> Iterator[Mark]:
    last, owed = game.moves[-1], game.owed or WALL
    for x, square in ((-0.95, last.first), (0.95, last.second)):
        yield from board.icon((Shape(box(0, 2.6, 2.6, 0.4), art.WATER),), complex(x, 0.45), 0.42)
        yield from board.icon(art.FLOWERS[game.pond[square].flower], complex(x, 0.45), 0.42)
        yield board.text(square, complex(x, -0.33), 0.28)
    yield board.text("=" if owed == WALL else "≠", 0.45j, 0.6, bold=True)
    yield board.text(Phrase(f"koi.card.flowers_{owed}"), -0.82j, 0.31)
    yield from board.icon((Shape(arrow(0.25j, -0.25j, 0.2), stroke=palette.INK),), -1.4j, 1)
    yield from board.icon(art.TOKEN_ICONS[owed], -2.35j, 0.6)
    name = Phrase(f"koi.card.no_{owed}" if is_out else f"button.{owed}")
    yield board.text(name, -3.27j, 0.31 if is_out else 0.38, bold=True)
    yield board.text(Phrase(f"koi.card.{owed}"), -3.7j, 0.29)


def _free_choice(board: Scoreboard) -> Iterator[Mark]:
    yield board.text(Phrase("koi.card.choose"), 0.75j, bold=True)
    for token, y in _TOKEN_HEIGHTS.items():
        yield from board.icon(art.TOKEN_ICONS[token], y * 1j, 0.48)
        yield board.text(Phrase(f"button.{token}"), (y - 0.85) * 1j, 0.36, bold=True)
        yield board.text(Phrase(f"koi.card.{token}"), (y - 1.28) * 1j, 0.29)


def token_targets(pond: Pond) -> Iterator[Target]:
    """Their pictures are larger than their buttons, so that is where a child taps."""
    board = Scoreboard(pond)
    for id_, token in TOKENS.items():
        middle = board.at((_TOKEN_HEIGHTS[token] - 0.48) * 1j)
        outline = box(middle, (WIDTH - 0.3) * board.scale, 2.02 * board.scale, 0.2 * board.scale)
        frame = Shape(outline, stroke=palette.GUIDE, width=0.06 * board.scale)
        yield Target(id_, Phrase(f"button.{token}"), outline, "tokens", (frame,))
