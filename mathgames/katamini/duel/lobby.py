"""The pictures to choose from before a duel."""

from collections.abc import Iterator

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.menu import MenuItem
from mathgames.drawing.path import arrow, box, circle, joined, polar, polyline
from mathgames.drawing.players import PLAYER_COLOURS, player_badge
from mathgames.drawing.scene import Extent, Scene
from mathgames.katamini import card_art
from mathgames.katamini.cards import LEVELS, twins
from mathgames.katamini.duel.rules import PACES, Duel
from mathgames.language.catalogue import Phrase

_ICON = Extent(-2.4, -1.3, 2.4, 1.3)


def resumption(duel: Duel | None) -> Iterator[MenuItem]:
    if duel:
        card = card_art.card(duel.match.faces[0])
        yield MenuItem("resume", Phrase("duel.resume"), card, in_progress=True)


def rivals() -> list[MenuItem]:
    two = (*player_badge(1, -1.5, 0.7), *player_badge(2, 1.5, 0.7))
    clash = Shape(arrow(-0.65, -0.1, 0.3) + arrow(0.65, 0.1, 0.3), stroke=palette.INK, width=0.1)
    hands = polyline(polar(0.35, 90), 0, polar(0.26, -20))
    watch = Shape(
        circle(0, 0.52) + hands + polyline(-0.15 + 0.7j, 0.15 + 0.7j),
        stroke=palette.INK,
        width=0.09,
    )
    pictures = {pace: _computer(speed) for speed, pace in enumerate(PACES, 1)}
    return [
        MenuItem(f"rival {name}", Phrase(f"duel.rival.{name}"), Scene("", _ICON, picture))
        for name, picture in (pictures | {"race": (*two, clash), "turns": (*two, watch)}).items()
    ]


def _computer(speed: int) -> Picture:
    colour = PLAYER_COLOURS[2]
    streaks = (polyline(complex(-1.9, y), complex(-1.1, y)) for y in (-0.1, 0.25, -0.45)[:speed])
    return (
        Shape(joined(streaks) + polyline(0.5j, 0.9j), stroke=colour, width=0.13),
        Shape(box(-0.1j, 1.7, 1.4, 0.35) + circle(0.95j, 0.16), colour),
        Shape(circle(-0.38, 0.2) + circle(0.38, 0.2) + box(-0.48j, 0.8, 0.12, 0.06), palette.WHITE),
    )


def level_card(level: str) -> MenuItem:
    first = Label(Phrase("penta.name", n=twins(LEVELS[level][0])[0].start), -0.5j, 1.2, bold=True)
    picture = Scene("", card_art.EXTENT, (*card_art.blank(level), first))
    return MenuItem(level, Phrase(f"button.{level}"), picture)


def deck(level: str) -> MenuItem:
    pile = (
        mark for tilt in (14, 7, 0) for mark in placed(card_art.blank(level), 0, polar(0.8, tilt))
    )
    picture = Scene("", card_art.EXTENT, (*pile, Label("?", -0.4j, 4, bold=True)))
    return MenuItem("draw", Phrase("duel.draw"), picture)


def side(number: int, twin: int) -> MenuItem:
    card = card_art.card(twins(number)[twin - 1])
    return MenuItem(f"cards {number} {twin}", card.name, card, captioned=False)
