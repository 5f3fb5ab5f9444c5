"""The whole of Koi on one screen: its modes, its history, and the next pond."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from mathgames.drawing import icons
from mathgames.koi.cast import Cast
from mathgames.koi.classify import Classify
from mathgames.koi.duel import Duel
from mathgames.koi.game import openings
from mathgames.koi.lobby import Lobby
from mathgames.koi.options import Options, one_line
from mathgames.koi.pond import Pond
from mathgames.koi.replay import Replay
from mathgames.koi.rewards import STRONGER, with_new_star
from mathgames.koi.visit import CLASSIFY, LOBBY, MODES, PLAY, Visit
from mathgames.language.catalogue import Phrase
from mathgames.play.controls import HISTORY_BUTTONS, history_buttons, travel
from mathgames.play.history import History
from mathgames.play.screen import Button, Gesture, Press, Tap, View

Page: TypeAlias = Classify | Duel | Lobby | Replay

_AIDS = ("hint", "retry", "stronger")
_NEW = Button("new", Phrase("button.new_pond"), icons.NEW, group="history")


@dataclass(frozen=True)
class Garden:
    options: Options
    history: History[Visit]
    page: Page

    @classmethod
    def around(cls, pond: Pond, options: Options) -> "Garden":
        visit = options.start(pond)
        return cls(options, History.start(visit), _page(visit, options))

    def resumed(self, history: History[Visit]) -> "Garden":
        return Garden(self.options, history, _page(history.state, self.options))

    @property
    def visit(self) -> Visit:
        return self.history.state

    def react(self, gesture: Gesture) -> "Garden":
        match gesture, self.page:
            case Press(button), _ if button in (self.visit.mode, "back"):
                return self.resumed(self.history)
            case Press(mode), _ if mode in MODES:
                return self._played(f"mode {mode}")
            case Press(button), _ if button in HISTORY_BUTTONS:
                return self.resumed(travel(self.history, button, passes=_is_no_stop))
            case Press("new" | "onwards" as button), _:
                pond = self._next_pond(self.visit.match.rival, anew=button == "new")
                return self._played(f"pond {one_line(pond)}")
            case Press("replay"), _:
                return replace(self, page=Replay.of(Cast(self.visit.match, self.options.names)))
            case Press("retry"), Replay(number=number):
                return self._back_to(number - 1)
            case Press("stronger"), _:
                rival = STRONGER[self.visit.match.rival]
                return self._challenge(rival, Lobby.of(self.visit, self.options.sizes))
            case Tap(rival), Lobby() as lobby:
                return self._challenge(rival, lobby)
        return self._with(self.page.react(gesture))

    def _with(self, page: Page) -> "Garden":
        move = page.played if isinstance(page, Classify | Duel) else None
        return Garden(self.options, self.history.play(move) if move else self.history, page)

    def _played(self, move: str) -> "Garden":
        return self.resumed(self.history.play(move))

    def _back_to(self, tokens: int) -> "Garden":
        history = self.history
        while len(history.state.match.game.moves) > tokens:
            history = history.undo()
        return self.resumed(history)

    def _challenge(self, rival: str, lobby: Lobby) -> "Garden":
        visit = self.visit
        is_unseen = not (visit.match.game.moves or visit.found) and visit.pond.side == lobby.side
        stays = is_unseen and self.options.suits(visit.pond, rival)
        pond = visit.pond if stays else self._next_pond(rival, side=lobby.side)
        manner = "strict" if lobby.strict else "plain"
        return self._played(f"match {rival} {manner} {one_line(pond)}")

    def _next_pond(self, rival: str, *, side: int | None = None, anew: bool = False) -> Pond:
        """A teacher's own pond serves game after game, until a new one is asked for."""
        pond = self.visit.pond
        if one_line(pond) == self.options.pond and not anew:
            return pond
        return self.options.later_pond(self.visit.dealt + 1, side or pond.side, rival)

    def view(self) -> View:
        view = self.page.view()
        if isinstance(self.page, Duel) and self.page.played and self.visit.has_new_star:
            view = with_new_star(view, self.visit)
        if self.options.aids:
            return replace(view, buttons=(*self._modes(), *view.buttons, *self._ways_back()))
        kept = (one for one in view.buttons if one.id not in _AIDS)
        return replace(view, buttons=(*kept, *([] if openings(self.visit.pond) else [_NEW])))

    def _modes(self) -> Iterator[Button]:
        for mode in MODES:
            label = Phrase(f"button.{mode}")
            yield Button(mode, label, pressed=mode == self.visit.mode, group="mode")

    def _ways_back(self) -> Iterator[Button]:
        if isinstance(self.page, Classify | Duel):
            yield from history_buttons(self.history)
            if self.visit.mode == CLASSIFY or not self.visit.match.game_winner:
                yield _NEW


def _page(visit: Visit, options: Options) -> Page:
    if visit.mode == CLASSIFY:
        return Classify(visit.pond, visit.found)
    if visit.mode == LOBBY:
        return Lobby.of(visit, options.sizes)
    return Duel(visit.match, options.names, (options.seed or 0) + visit.dealt)


def _is_no_stop(history: History[Visit]) -> bool:
    """Undo and redo stop neither at the computer's turn nor just before a hint."""
    visit, coming = history.state, history.moves[history.played : history.played + 1]
    return coming == ("hint",) or (visit.mode == PLAY and visit.match.awaits_computer)
