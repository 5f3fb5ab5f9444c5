"""The whole of Koi on one screen: its modes, its history, and the next pond."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import reduce
from typing import TypeAlias

from mathgames.drawing import icons
from mathgames.koi.classify import Classify
from mathgames.koi.game import SYMMETRY_OF, Game, Move, openings
from mathgames.koi.lobby import STRONGER, Lobby, with_new_star
from mathgames.koi.match import OPPONENTS, PROGRAM
from mathgames.koi.match_screen import MatchScreen
from mathgames.koi.options import Options, one_line
from mathgames.koi.pair import Pair
from mathgames.koi.players import Players
from mathgames.koi.pond import Pond
from mathgames.koi.program import Program
from mathgames.koi.replay import Replay
from mathgames.koi.state import CLASSIFY, LOBBY, MODES, PLAY, KoiState
from mathgames.koi.verdict import Verdict
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, one_of, speaking
from mathgames.language.voice import Voice
from mathgames.play.controls import (
    BACK,
    HISTORY_BUTTONS,
    asking,
    history_buttons,
    menu_buttons,
    travel,
)
from mathgames.play.history import RESTART, History
from mathgames.play.saves import Deal, FilePath, SavedGame, SavedSession, with_seed
from mathgames.play.screen import Button, Gesture, Press, Tap, View

ModeScreen: TypeAlias = Classify | MatchScreen | Lobby | Replay

_AIDS = ("hint", "retry", "stronger")
_FRESH_STARTS = ("new", "confirm", "onwards", "stronger")
_NEW = Button("new", Phrase("button.new_pond"), icons.NEW, group="history")
_WAY_ON = replace(_NEW, tone="main")


@dataclass(frozen=True)
class KoiScreen:
    options: Options
    history: History[KoiState]
    page: ModeScreen
    program: Program | None = None
    question: Phrase | None = None  # asked before a new pond

    @classmethod
    def around(cls, pond: Pond, options: Options) -> "KoiScreen":
        state = options.start(pond)
        return cls(options, History.start(state), _page(state, options))

    def resumed(self, history: History[KoiState]) -> "KoiScreen":
        page = _page(history.state, self.options, self.program)
        return replace(self, history=history, page=page, question=None)

    def played(self, move: str) -> "KoiScreen":
        after, (verb, _, squares) = self._played(move), move.partition(" ")
        match self.page:
            case MatchScreen() as page if verb in SYMMETRY_OF:
                return self._with(page.placed(Move.read(self.state.pond, move)))
            case Classify() if verb == "found":
                pair = Pair.read(self.state.pond, squares)
                verdict = Verdict(pair, pair.symmetry)
                named = Classify(pair.pond, after.state.found, pair.squares, verdict)
                return replace(after, page=named)
        return after

    def replied(self) -> "KoiScreen":
        """With the computer's token, if one is due: Python does not wait for the page's timer."""
        if isinstance(self.page, MatchScreen) and self.state.match.awaits_computer:
            return self._with(self.page.replied())
        return self

    def against(self, rival: str | Program, strict: bool) -> "KoiScreen":
        """A new match on the same pond."""
        program = rival if callable(rival) else None
        name = PROGRAM if program else one_of("rival", rival, OPPONENTS)
        screen = replace(self, program=program or self.program)  # undo may come back to it
        return screen._played(_new_match(name, self.state.pond, strict=strict))

    @property
    def trouble(self) -> Phrase | None:
        return self.page.trouble if isinstance(self.page, MatchScreen) else None

    @property
    def state(self) -> KoiState:
        return self.history.state

    def react(self, gesture: Gesture) -> "KoiScreen":
        """A move made after an undo ends the chance to redo, but the stars won there stay won."""
        after, history = self._react(gesture), self.history
        stars = after.state.moves_to_keep_stars(history.states[-1])
        if not stars or after.history.moves == history.moves:
            return after
        moves = (*stars, *after.history.moves[history.played :])
        return replace(after, history=reduce(History.play, moves, history))

    def _react(self, gesture: Gesture) -> "KoiScreen":
        match gesture, self.page:
            case Press("back"), Lobby():
                return self._played(f"mode {self._mode_before_lobby}")
            case Press(button), _ if button in (self.state.mode, "back", "cancel"):
                return self.resumed(self.history)
            case Press("play"), Classify() if not self._has_rival:
                return self._played(f"mode {LOBBY}")
            case Press(mode), _ if mode in MODES:
                return self._played(f"mode {mode}")
            case Press("replay"), _:
                return replace(self, page=Replay.of(Players(self.state.match, self.options.names)))
            case Press("retry"), Replay(number=number):
                return self._played(f"back {number - 1}")
            case Press(button), _ if button in (*HISTORY_BUTTONS, *_FRESH_STARTS):
                return self._leave_game(button)
            case Tap(rival), Lobby() as lobby:
                goes_on = lobby.goes_on_with(rival)
                return self._played(f"mode {PLAY}") if goes_on else self._challenge(rival, lobby)
        return self._with(self.page.react(gesture))

    def _leave_game(self, button: str) -> "KoiScreen":
        """For another moment of it, another pond or another match."""
        match, pond = self.state.match, self.state.pond
        if button == RESTART and self.state.mode == PLAY and match.is_over:
            return self._played(_new_match(match.rival, pond, strict=match.strict))
        if button in HISTORY_BUTTONS:
            return self.resumed(travel(self.history, button, passes=_is_no_stop))
        if button == "stronger":
            return self._challenge(STRONGER[match.rival], Lobby.of(self.state, self.options.sizes))
        if button == "new" and (question := self._work_out_of_sight()):
            return replace(self, question=question)
        pond = self._next_pond(match.rival, anew=button != "onwards")
        return self._played(f"pond {one_line(pond)}")

    def _with(self, page: ModeScreen) -> "KoiScreen":
        move = page.played if isinstance(page, Classify | MatchScreen) else None
        history = self.history.play(move) if move else self.history
        return replace(self, history=history, page=page, question=None)

    def _played(self, move: str) -> "KoiScreen":
        return self.resumed(self.history.play(move))

    @property
    def _has_rival(self) -> bool:
        """Until somebody has said who plays, a child alone must not be given a game for two."""
        so_far = self.history.states[: self.history.played + 1]
        return self.options.is_a_match or any(state.mode == PLAY for state in so_far)

    @property
    def _mode_before_lobby(self) -> str | None:
        earlier = reversed(self.history.states[: self.history.played])
        return next((state.mode for state in earlier if state.mode != LOBBY), None)

    def _work_out_of_sight(self) -> Phrase | None:
        """The modes share the pond, so a new one also ends what the other mode has begun."""
        state, match = self.state, self.state.match
        if state.mode == CLASSIFY:
            return Phrase("koi.ask.game") if match.game.moves and match.is_on else None
        is_begun = state.found and Classify(state.pond, state.found).left
        return Phrase("koi.ask.pairs") if is_begun else None

    def _challenge(self, rival: str, lobby: Lobby) -> "KoiScreen":
        state = self.state
        is_unseen = not (state.match.game.moves or state.found) and state.pond.side == lobby.side
        stays = is_unseen and self.options.suits(state.pond, rival)
        pond = state.pond if stays else self._next_pond(rival, side=lobby.side)
        return self._played(_new_match(rival, pond, strict=lobby.strict))

    def _next_pond(self, rival: str, *, side: int | None = None, anew: bool = False) -> Pond:
        """A teacher's own pond serves game after game, until a new one is asked for."""
        pond = self.state.pond
        if one_line(pond) == self.options.pond and not anew:
            return pond
        return self.options.later_pond(self.state.dealt + 1, side or pond.side, rival)

    def view(self) -> View:
        view = self.page.view()
        if self.question:
            return replace(asking(view, self.question, _NEW), timer=None)
        if isinstance(self.page, MatchScreen) and self.page.played and self.state.has_new_star:
            view = with_new_star(view, self.state)
        if self.options.aids:
            return replace(view, buttons=(*self._modes(), *view.buttons, *self._ways_back()))
        kept = (one for one in view.buttons if one.id not in _AIDS)
        return replace(view, buttons=(*kept, *[_WAY_ON] * self._is_pond_spent))

    def _modes(self) -> Iterator[Button]:
        for mode in MODES:
            label = Phrase(f"button.{mode}")
            yield Button(mode, label, pressed=mode == self.state.mode, group="mode")

    def _ways_back(self) -> Iterator[Button]:
        if isinstance(self.page, Lobby):
            yield from menu_buttons(self.history, BACK if self._mode_before_lobby else None)
        elif isinstance(self.page, Classify | MatchScreen):
            yield from history_buttons(self.history)
            if self.state.mode == CLASSIFY or not self.state.match.game_winner:
                yield _WAY_ON if self._is_pond_spent else _NEW

    @property
    def _is_pond_spent(self) -> bool:
        if isinstance(self.page, Classify):
            return not self.page.left
        return not openings(self.state.pond)


def _new_match(rival: str, pond: Pond, *, strict: bool) -> str:
    return f"match {rival} {'strict' if strict else 'plain'} {one_line(pond)}"


def _page(state: KoiState, options: Options, program: Program | None = None) -> ModeScreen:
    if state.mode == CLASSIFY:
        return Classify(state.pond, state.found)
    if state.mode == LOBBY:
        return Lobby.of(state, options.sizes)
    return MatchScreen(state.match, options.names, (options.seed or 0) + state.dealt, program)


def _is_no_stop(history: History[KoiState]) -> bool:
    """Undo and redo stop neither at the computer's turn nor just before a hint or after a star."""
    state, coming = history.state, history.moves[history.played : history.played + 1]
    is_aside = coming == ("hint",) or history.last.startswith("star")
    return is_aside or (state.mode == PLAY and state.match.awaits_computer)


# How Koi's options make its first screen.


def open_koi(
    voice: Voice,
    pond: Pond | Game | str | None = None,
    *,
    mode: str | None = None,
    rival: str | Program | None = None,
    strict: bool = False,
    games: int | None = None,
    players: str | Sequence[str] | None = None,
    aids: bool = True,
    size: int | None = None,
    tiles: str | Sequence[str] | None = None,
    fair: bool = True,
    seed: int | None = None,
    save: FilePath | None = None,
) -> SavedSession[KoiScreen]:
    game, program = pond if isinstance(pond, Game) else None, rival if callable(rival) else None
    ponds = {"pond": game.pond if game else pond, "size": size, "tiles": tiles, "fair": fair}
    match = {"rival": None if program else rival, "strict": strict, "games": games}
    is_under_way = bool(game or program)
    with speaking(voice.lang):
        if program and save is not None:
            raise IllegalError(Phrase("koi.program.no_save"))
        others = {"seed": seed, "players": players, "aids": aids}
        others["mode"] = PLAY if is_under_way else mode
        session = KOI.dealt(asdict(Options.read(ponds | match | others)), voice, save)
        screen = session.screen
        if program:
            first = screen.against(program, strict)
            screen = first.resumed(History.start(first.state))
        if game and not screen.history.moves:
            screen = screen.resumed(reduce(History.play, map(str, game.moves), screen.history))
        if is_under_way and mode not in (None, screen.state.mode):
            screen = screen.played(f"mode {one_of('mode', mode, MODES)}")
        session.show(screen)
    return session


def _first_screen(deal: Deal) -> KoiScreen:
    return KoiScreen.around(Pond.parse(deal.get("first", "")), Options.read(deal))


def _drawn(deal: Deal) -> Deal:
    deal = with_seed(deal)
    return deal | {"first": one_line(Options(**deal).first_pond())}


KOI = SavedGame("koi", _first_screen, _drawn)
