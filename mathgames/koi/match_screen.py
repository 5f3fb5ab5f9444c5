"""A match being played: what each gesture does, and what the players see."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mathgames.drawing import icons, palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.marks import Mark
from mathgames.drawing.players import PLAYER_COLOURS
from mathgames.drawing.scene import Scene, Sprite
from mathgames.koi import art, scene, scoreboard
from mathgames.koi.game import SYMMETRY_OF, WALL, Game, Move
from mathgames.koi.hints import TILE, Hint, hint_button, hint_for
from mathgames.koi.lobby import challenge_button
from mathgames.koi.match import COMPUTER, PROGRAM, Match
from mathgames.koi.pair import Pair, Picked, pick, too_far
from mathgames.koi.players import Players
from mathgames.koi.program import Program, program_move
from mathgames.koi.rivals import rival_move
from mathgames.koi.verdict import relation_entry, trials
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError
from mathgames.play.screen import Button, Entry, Gesture, Note, Press, Tap, Timer, View


@dataclass(frozen=True)
class Attempt:
    """The token that has just been tried, and why it was refused if it was."""

    pair: Pair
    move: Move
    objection: Phrase | None


@dataclass(frozen=True)
class MatchScreen:
    match: Match
    names: tuple[str, ...] = ()
    seed: int = 0  # of the computer's random choices
    program: Program | None = None  # which plays in the computer's place
    picked: Picked = ()
    attempt: Attempt | None = None
    hint: Hint | None = None
    was_too_far: bool = False
    played: str | None = None  # the move that the last gesture made
    trouble: Phrase | None = None  # why the program has not played
    before: Attempt | None = None  # the pupil's token, if the reply came with no pause

    @property
    def players(self) -> Players:
        return Players(self.match, self.names)

    @property
    def is_choosing(self) -> bool:
        """Two tiles are picked, and either token may join them."""
        return len(self.picked) == 2 and not self.match.game.owed

    def view(self) -> View:
        return _view(self)

    def react(self, gesture: Gesture) -> "MatchScreen":
        calm = replace(
            self, attempt=None, was_too_far=False, played=None, trouble=None, before=None
        )
        match gesture:
            case Press("hint"):
                return calm._hinted()
            case Press("blocked"):
                return calm._play("blocked")
            case Press("wall" | "lily" as token):
                return calm._try(token)
            case Tap(target) if target in scoreboard.TOKENS:
                return calm._try(scoreboard.TOKENS[target])
            case Press(_):
                return calm.replied()
        return calm if self.match.awaits_computer else calm._tapped(gesture.target)

    def _tapped(self, square: str) -> "MatchScreen":
        picked, owed = pick(self.picked, square), self.match.game.owed
        screen = replace(self, picked=picked, was_too_far=too_far(self.picked, square))
        return screen._try(owed) if len(picked) == 2 and owed else screen

    def _try(self, token: str) -> "MatchScreen":
        pair = Pair(self.match.game.pond, *self.picked)
        move = Move(token, *pair.squares)
        attempt = Attempt(pair, move, self.match.game.fault(move))
        return replace(self if attempt.objection else self._play(str(move)), attempt=attempt)

    def placed(self, move: Move) -> "MatchScreen":
        """A token from Python or from the computer; or an InputError."""
        attempt = Attempt(Pair(self.match.game.pond, move.first, move.second), move, None)
        return replace(self._play(str(move)), attempt=attempt)

    def replied(self) -> "MatchScreen":
        game, rival = self.match.game, self.match.rival
        try:
            own = self.program if rival == PROGRAM else None
            move = program_move(own, game) if own else rival_move(game, rival, self.seed)
        except InputError as error:
            return replace(self, trouble=error.phrase, played=None)
        return replace(self.placed(move), before=self.attempt) if move else self

    def _hinted(self) -> "MatchScreen":
        hint = self.hint.further() if self.hint else hint_for(self.match.game)
        counts = hint.step == TILE or self.match.strict  # where even the number is the answer
        screen = self._play("hint") if counts and not self.match.hinted else self
        return replace(screen, picked=(), hint=hint)

    def _play(self, move: str) -> "MatchScreen":
        return MatchScreen(self.match.play(move), self.names, self.seed, self.program, played=move)


# How a game looks.

#: Before the computer's token, so that the pupil sees their own land.
SECONDS_TO_REPLY = 0.8
MOST_ENTRIES = 16  # the page typesets every matrix of the panel at each move


def _view(screen: MatchScreen) -> View:
    match, game = screen.match, screen.match.game
    refused = screen.attempt if screen.attempt and screen.attempt.objection else None
    return View(
        _scene(screen),
        _comment(screen),
        tuple(_after_the_game(match) if match.game_winner else _tools(screen)),
        Joined((Phrase("koi.play.help"), *[Phrase("koi.strict.help")] * match.strict), "\n"),
        (*([relation_entry(refused.pair)] if refused else []), *token_entries(game)),
        focus="onwards" if match.game_winner else WALL if screen.is_choosing else None,
        timer=Timer(f"reply {len(game.moves)}", SECONDS_TO_REPLY)
        if match.awaits_computer and not screen.trouble
        else None,
    )


def token_entries(game: Game) -> Iterator[Entry]:
    """The latest tokens, from the newest."""
    for number, (token, first, second) in list(enumerate(game.moves, 1))[::-1][:MOST_ENTRIES]:
        name = Phrase(f"button.{token}")
        title = Phrase("koi.play.entry", number=number, token=name, first=first, second=second)
        yield Entry(title, game.pond.relation(first, second))


def _tools(screen: MatchScreen) -> Iterator[Button]:
    match = screen.match
    may_play = match.is_on and not match.awaits_computer
    if screen.trouble:
        yield Button("again", Phrase("koi.program.again"), icons.GO, tone="main")
    elif not match.game.owed:
        for token, symmetry in SYMMETRY_OF.items():
            label, icon = Phrase(f"button.{token}"), art.TOKEN_ICONS[token]
            yield Button(token, label, icon, symmetry[0], len(screen.picked) == 2)
    elif match.strict:
        yield Button("blocked", Phrase("koi.button.blocked"), icons.NEITHER, "b", may_play)
    yield hint_button(screen.hint, enabled=may_play)


def _after_the_game(match: Match) -> Iterator[Button]:
    label = Phrase("button.rematch" if match.is_over else "koi.button.next_game")
    yield Button("onwards", label, icons.GO, "n", tone="main")
    yield from challenge_button(match)
    yield Button("replay", Phrase("koi.button.replay"), art.LENS, "r")


def _scene(screen: MatchScreen) -> Scene:
    match, game, pond = screen.match, screen.match.game, screen.match.game.pond
    ground = (
        *pond.picture,
        *_pointers(screen),
        *scene.frames(pond, screen.picked),
        *screen.players.tokens(game.moves),
        scoreboard.caption(pond, _progress(match)),
        *scoreboard.turn(game, tuple(screen.players.plates())),
    )
    targets = scene.tile_targets(pond, screen.picked) if match.is_on else ()
    if screen.is_choosing:
        targets += tuple(scoreboard.token_targets(pond))
    return Scene(
        scene.NAME, scoreboard.extent(pond), ground, targets, (*_trial(screen), *_cheers(screen))
    )


def _progress(match: Match) -> Text:
    number = Phrase("koi.card.game", number=len(match.earlier) + 1, games=match.games)
    parts = [number] * (match.games > 1) + [Phrase("koi.card.strict")] * match.strict
    return Joined(tuple(parts), " · ")


def _pointers(screen: MatchScreen) -> Iterator[Mark]:
    """Rings around a hint, around a move that was missed, or around the computer's last."""
    match, game = screen.match, screen.match.game
    if screen.hint and screen.hint.shown:
        yield from screen.hint.marks(game.pond)
    elif match.conceded and not game.winner:
        yield from scene.rings(game.pond, game.legal_moves()[0][1:], palette.GOOD)
    elif game.moves and match.is_computer(3 - match.to_move) and not screen.picked:
        yield from scene.rings(game.pond, game.moves[-1][1:], PLAYER_COLOURS[COMPUTER])


def _trial(screen: MatchScreen) -> tuple[Sprite, ...]:
    """A token that is placed gets a quick ghost; one that is refused, the whole fold or turn."""
    if not screen.attempt:
        return ()
    pair, move = screen.attempt.pair, screen.attempt.move
    trial = trials(pair, SYMMETRY_OF[move.token])
    if not screen.attempt.objection:
        first = _trial(replace(screen, attempt=screen.before, before=None))
        delay = SECONDS_TO_REPLY * len(first)
        ghost = replace(trial[1], delay=delay, duration=0.6, fades_after=0.1)
        return *first, replace(ghost, waits_unseen=True) if first else ghost
    return () if any(move.spot == placed.spot for placed in screen.match.game.moves) else trial


def _cheers(screen: MatchScreen) -> tuple[Sprite, ...]:
    is_due = screen.played and _is_a_triumph(screen.match)
    return confetti(0, screen.match.game.pond.side) if is_due else ()


def _is_a_triumph(match: Match) -> bool:
    """A game that the computer wins is none, nor is one that only draws the match."""
    return bool(match.game_winner) and not (match.is_computer(match.game_winner) or match.is_drawn)


# The line above the pond during a game: what has happened, and what to do.


def _comment(screen: MatchScreen) -> Note:
    match, players = screen.match, screen.players
    if match.game_winner:
        return _result(players, match.game_winner)
    if not match.is_on:
        return Note(Phrase("koi.play.no_move"))
    if screen.trouble:
        return Note(screen.trouble, "bad")
    if match.awaits_computer:
        return Note(Phrase("koi.play.looking", player=players.name(match.to_move)))
    if screen.attempt and screen.attempt.objection:
        again = players.about(match.to_move, "again")
        return Note(Joined((screen.attempt.objection, again)), "bad")
    if screen.played == "blocked":
        return Note(Phrase(f"koi.strict.warning_{match.game.owed}"), "bad")
    if screen.is_choosing:
        return Note(players.about(match.to_move, "choose"))
    if screen.was_too_far:
        return Note(Phrase("koi.too_far", first=screen.picked[0]))
    return screen.hint.note if screen.hint else Note(_prompt(players))


def _prompt(players: Players) -> Text:
    match, game = players.match, players.match.game
    task = players.about(match.to_move, game.owed or "start")
    other = 3 - match.to_move
    if not (game.moves and match.is_computer(other)):
        return task
    _, first, second = game.moves[-1]
    told = Phrase("koi.play.replied", player=players.name(other), first=first, second=second)
    return Joined((told, task))


def _result(players: Players, winner: int) -> Note:
    match = players.match
    most, fewest = sorted(match.score, reverse=True)
    if match.winner and match.games > 1:
        parts = [players.about(winner, "won_match", most=most, fewest=fewest)]
    else:
        parts = [players.about(winner, "won")]
    parts.append(_reason(players))
    if match.is_drawn:
        parts.append(Phrase("koi.play.drawn", each=most))
    return Note(Joined(tuple(parts)), "good" if _is_a_triumph(match) else "info")


def _reason(players: Players) -> Phrase:
    match, game = players.match, players.match.game
    if not game.winner:
        token, first, second = game.legal_moves()[0]
        return Phrase(f"koi.strict.forfeit_{token}", first=first, second=second)
    if match.conceded:
        return Phrase(f"koi.strict.true_{game.owed}")
    return players.about(match.to_move, f"stuck_{game.owed}")
