"""Before a match: the rival, the size of the pond, and whether play is strict."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from mathgames.drawing import palette
from mathgames.drawing.confetti import star
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.menu import MenuItem, menu
from mathgames.drawing.path import box, circle
from mathgames.drawing.players import player_badge
from mathgames.drawing.scene import Extent, Scene, Sprite
from mathgames.koi import art
from mathgames.koi.art import FACES
from mathgames.koi.match import FRIEND, OPPONENTS, Match
from mathgames.koi.rivals import RIVALS
from mathgames.koi.state import KoiState
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Button, Gesture, Note, Press, View

_POSTER = Extent(-2.5, -4.6, 2.5, 4.6)
_FRIENDS = (*player_badge(1, -0.45 + 0.25j, 0.55), *player_badge(2, 0.45 - 0.3j, 0.55))


@dataclass(frozen=True)
class Lobby:
    state: KoiState
    sizes: range
    side: int
    strict: bool

    @classmethod
    def of(cls, state: KoiState, sizes: range) -> "Lobby":
        return cls(state, sizes, state.pond.side, state.match.strict)

    def react(self, gesture: Gesture) -> "Lobby":
        match gesture:
            case Press("strict"):
                return replace(self, strict=not self.strict)
            case Press(size):
                return replace(self, side=int(size.removeprefix("size ")))
        return self

    def goes_on_with(self, rival: str) -> bool:
        """Whether choosing this rival asks for the very match that is under way."""
        match = self.state.match
        asked = (rival, self.side, self.strict)
        return match.is_under_way and asked == (match.rival, self.state.pond.side, match.strict)

    def view(self) -> View:
        question = Phrase("koi.lobby.strict" if self.strict else "koi.lobby.question")
        sizes = (
            Button(f"size {side}", f"{side} × {side}", pressed=side == self.side, group="choice")
            for side in self.sizes
        )
        name = Phrase("koi.button.strict")
        ticked = Joined(("☑" if self.strict else "☐", name))
        strict = Button("strict", ticked, pressed=self.strict, group="choice", name=name)
        scene = menu(question, [self._option(rival) for rival in OPPONENTS], len(OPPONENTS))
        help_ = Phrase("koi.lobby.help", count=self.state.match.needed)
        return View(scene, Note(question), (*sizes, strict), help_, focus=OPPONENTS[0])

    def _option(self, rival: str) -> MenuItem:
        name = Phrase(f"koi.rival.{rival}")
        lines = Phrase(f"koi.lobby.{rival}.first"), Phrase(f"koi.lobby.{rival}.second")
        stars = self.state.stars(rival)
        poster = (
            Shape(circle(2.3j, 2.25), art.WATER),
            *placed(FACES.get(rival, _FRIENDS), 2.3j, 1.7),
            Label(name, -0.7j, 0.75, bold=True, room=5),
            *(
                Label(line, (-1.6 - 0.62 * row) * 1j, 0.5, room=5.4)
                for row, line in enumerate(lines)
            ),
            *(() if rival == FRIEND else placed(_star_row(stars), -3.6j)),
        )
        won: tuple[Text, ...] = () if rival == FRIEND else (Phrase("koi.lobby.stars", count=stars),)
        spoken = Joined((name, Joined(lines), *won), ", ")
        picture, goes_on = Scene("", _POSTER, poster), self.goes_on_with(rival)
        return MenuItem(rival, spoken, picture, captioned=False, in_progress=goes_on)


# What a win against the computer brings: stars, and a stronger rival.

STRONGER = dict(pairwise(RIVALS))


def _star_row(earned: int) -> Picture:
    """Three in a row around the origin, of which the first are gold."""
    row = [star(1.4 * place, 0.62) for place in (-1, 0, 1)]
    hollow = (replace(one, fill=palette.PAPER, stroke="#b9ad92") for one in row[earned:])
    return *row[:earned], *hollow


def with_new_star(view: View, state: KoiState) -> View:
    rival = state.match.rival
    banner = (
        Shape(box(0, 4.8, 3.9, 0.4), palette.WHITE, palette.GOLD, 0.14),
        *placed(FACES[rival], 0.75j, 0.9),
        *placed(_star_row(state.stars(rival)), -1j),
    )
    shown = placed(banner, 0, state.pond.side / 4)
    sprite = Sprite(shown, delay=0.7, duration=0, waits_unseen=True, fades_after=1.8)
    return replace(
        view,
        scene=replace(view.scene, sprites=(*view.scene.sprites, sprite)),
        note=replace(view.note, text=Joined((view.note.text, Phrase("koi.play.star")))),
    )


def challenge_button(match: Match) -> Iterator[Button]:
    if match.winner == 1 and (rival := STRONGER.get(match.rival)):
        label = Phrase("koi.button.stronger", rival=Phrase(f"koi.rival.{rival}"))
        yield Button("stronger", label, FACES[rival])
