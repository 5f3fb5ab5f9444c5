"""One pond with its two modes, and a way to get another."""

from dataclasses import dataclass, replace

from mathgames.drawing import icons
from mathgames.koi.classify import Classify
from mathgames.koi.dealer import deal
from mathgames.koi.duel import Duel
from mathgames.koi.game import Game
from mathgames.koi.pond import Pond
from mathgames.language.catalogue import Phrase
from mathgames.play.history import History
from mathgames.play.screen import Button, Gesture, Press, View

MODES = ("classify", "play")


@dataclass(frozen=True)
class Garden:
    classify: Classify
    duel: Duel
    mode: str
    seed: int  # the next pond is dealt from the next seed

    @classmethod
    def around(cls, pond: Pond, mode: str, seed: int) -> "Garden":
        return cls(Classify(pond), Duel(History.start(Game(pond))), mode, seed)

    def react(self, gesture: Gesture) -> "Garden":
        match gesture:
            case Press("new"):
                return Garden.around(deal(self.seed + 1), self.mode, self.seed + 1)
            case Press(mode) if mode in MODES:
                classify = Classify(self.classify.pond, self.classify.found)
                return Garden(classify, Duel(self.duel.history), mode, self.seed)
        if self.mode == "play":
            return replace(self, duel=self.duel.react(gesture))
        return replace(self, classify=self.classify.react(gesture))

    def view(self) -> View:
        view = (self.duel if self.mode == "play" else self.classify).view()
        modes = (
            Button(mode, Phrase(f"button.{mode}"), pressed=mode == self.mode, group="mode")
            for mode in MODES
        )
        new = Button("new", Phrase("button.new_pond"), icons.NEW, group="history")
        return replace(view, buttons=(*modes, *view.buttons, new))
