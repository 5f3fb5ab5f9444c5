"""Before a match: the rival, the size of the pond, and whether play is strict."""

from dataclasses import dataclass, replace

from mathgames.drawing.marks import Label, Shape, placed
from mathgames.drawing.menu import Option, menu
from mathgames.drawing.path import circle
from mathgames.drawing.players import player_badge
from mathgames.drawing.scene import Extent, Scene
from mathgames.koi import art, rewards
from mathgames.koi.faces import FACES
from mathgames.koi.match import FRIEND, OPPONENTS
from mathgames.koi.visit import Visit
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Button, Gesture, Note, Press, View

_POSTER = Extent(-2.5, -4.6, 2.5, 4.6)
_FRIENDS = (*player_badge(1, -0.45 + 0.25j, 0.55), *player_badge(2, 0.45 - 0.3j, 0.55))


@dataclass(frozen=True)
class Lobby:
    visit: Visit
    sizes: range
    side: int
    strict: bool

    @classmethod
    def of(cls, visit: Visit, sizes: range) -> "Lobby":
        return cls(visit, sizes, visit.pond.side, visit.match.strict)

    def react(self, gesture: Gesture) -> "Lobby":
        match gesture:
            case Press("strict"):
                return replace(self, strict=not self.strict)
            case Press(size):
                return replace(self, side=int(size.removeprefix("size ")))
        return self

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
        help_ = Phrase("koi.lobby.help", count=self.visit.match.needed)
        return View(scene, Note(question), (*sizes, strict), help_, focus=OPPONENTS[0])

    def _option(self, rival: str) -> Option:
        name = Phrase(f"koi.rival.{rival}")
        lines = Phrase(f"koi.lobby.{rival}.first"), Phrase(f"koi.lobby.{rival}.second")
        stars = self.visit.stars(rival)
        poster = (
            Shape(circle(2.3j, 2.25), art.WATER),
            *placed(FACES.get(rival, _FRIENDS), 2.3j, 1.7),
            Label(name, -0.7j, 0.75, bold=True, room=5),
            *(
                Label(line, (-1.6 - 0.62 * row) * 1j, 0.5, room=5.4)
                for row, line in enumerate(lines)
            ),
            *(() if rival == FRIEND else placed(rewards.stars(stars), -3.6j)),
        )
        won: tuple[Text, ...] = () if rival == FRIEND else (Phrase("koi.lobby.stars", count=stars),)
        spoken = Joined((name, Joined(lines), *won), ", ")
        return Option(rival, spoken, Scene("", _POSTER, poster), captioned=False)
