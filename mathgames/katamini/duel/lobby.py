"""Before a match: the rival, the level, the draw, and the side of the card."""

from typing import TYPE_CHECKING

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.menu import Option, menu
from mathgames.drawing.path import arrow, box, circle, joined, polar, polyline
from mathgames.drawing.players import PLAYER_COLOURS, player_badge
from mathgames.drawing.scene import Extent, Scene
from mathgames.katamini import card_art
from mathgames.katamini.cards import LEVELS, twins
from mathgames.katamini.duel.game import PACES
from mathgames.language.catalogue import Phrase
from mathgames.play.controls import history_buttons
from mathgames.play.screen import Note, View

if TYPE_CHECKING:
    from mathgames.katamini.duel.screen import DuelScreen

_SIGN = Extent(-2.4, -1.3, 2.4, 1.3)


def lobby_view(screen: "DuelScreen") -> View:
    if not screen.duel.rival:
        step, options = "rival", _rivals()
    elif not screen.level:
        step, options = "level", [_level(level) for level in LEVELS]
    elif not screen.drawn:
        step, options = "draw", [_deck(screen.level)]
    else:
        number, twin = screen.drawn
        step, options = "side", [_side(number, twin), _side(number + 1, twin)]
    question = Phrase(f"duel.ask.{step}")
    undo, _, restart = history_buttons(screen.history)
    return View(
        menu(question, options, 3),
        Note(question),
        (undo, restart),
        Phrase("duel.help"),
        focus=options[0].id,
    )


def _rivals() -> list[Option]:
    two = (*player_badge(1, -1.5, 0.7), *player_badge(2, 1.5, 0.7))
    clash = Shape(arrow(-0.65, -0.1, 0.3) + arrow(0.65, 0.1, 0.3), stroke=palette.INK, width=0.1)
    hands = polyline(polar(0.35, 90), 0, polar(0.26, -20))
    watch = Shape(
        circle(0, 0.52) + hands + polyline(-0.15 + 0.7j, 0.15 + 0.7j),
        stroke=palette.INK,
        width=0.09,
    )
    signs = {pace: _computer(speed) for speed, pace in enumerate(PACES, 1)}
    return [
        Option(f"rival {name}", Phrase(f"duel.rival.{name}"), Scene("", _SIGN, sign))
        for name, sign in (signs | {"race": (*two, clash), "turns": (*two, watch)}).items()
    ]


def _computer(speed: int) -> Picture:
    colour = PLAYER_COLOURS[2]
    streaks = (polyline(complex(-1.9, y), complex(-1.1, y)) for y in (-0.1, 0.25, -0.45)[:speed])
    return (
        Shape(joined(streaks) + polyline(0.5j, 0.9j), stroke=colour, width=0.13),
        Shape(box(-0.1j, 1.7, 1.4, 0.35) + circle(0.95j, 0.16), colour),
        Shape(circle(-0.38, 0.2) + circle(0.38, 0.2) + box(-0.48j, 0.8, 0.12, 0.06), palette.WHITE),
    )


def _level(level: str) -> Option:
    first = Label(Phrase("penta.name", n=twins(LEVELS[level][0])[0].start), -0.5j, 1.2, bold=True)
    picture = Scene("", card_art.EXTENT, (*card_art.blank(level), first))
    return Option(level, Phrase(f"button.{level}"), picture)


def _deck(level: str) -> Option:
    pile = (
        mark for tilt in (14, 7, 0) for mark in placed(card_art.blank(level), 0, polar(0.8, tilt))
    )
    picture = Scene("", card_art.EXTENT, (*pile, Label("?", -0.4j, 4, bold=True)))
    return Option("draw", Phrase("duel.draw"), picture)


def _side(number: int, twin: int) -> Option:
    card = card_art.card(twins(number)[twin - 1])
    return Option(f"cards {number} {twin}", card.name, card, captioned=False)
