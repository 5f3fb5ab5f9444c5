"""How a game looks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from mathgames.drawing import icons, palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.marks import Mark
from mathgames.drawing.players import PLAYER_COLOURS
from mathgames.drawing.scene import Scene, Sprite
from mathgames.koi import art, ghost, scene, signs
from mathgames.koi.commentary import comment
from mathgames.koi.game import SYMMETRY_OF, WALL, Game
from mathgames.koi.hints import hint_button
from mathgames.koi.match import COMPUTER, Match
from mathgames.koi.rewards import challenge_button
from mathgames.koi.verdict import relation_entry
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Button, Entry, Timer, View

if TYPE_CHECKING:
    from mathgames.koi.duel import Duel

#: Before the computer's token, so that the pupil sees their own land.
SECONDS_TO_REPLY = 0.8
MOST_ENTRIES = 16  # the page typesets every matrix of the panel at each move


def duel_view(duel: "Duel") -> View:
    match, game = duel.match, duel.match.game
    chooses = len(duel.picked) == 2 and not game.owed
    refused = duel.attempt if duel.attempt and duel.attempt.objection else None
    return View(
        _scene(duel),
        comment(duel),
        tuple(_after_the_game(match) if match.game_winner else _tools(duel)),
        Joined((Phrase("koi.play.help"), *[Phrase("koi.strict.help")] * match.strict), "\n"),
        (*([relation_entry(refused.pair)] if refused else []), *token_entries(game)),
        focus="onwards" if match.game_winner else WALL if chooses else None,
        timer=Timer(f"reply {len(game.moves)}", SECONDS_TO_REPLY)
        if match.awaits_computer
        else None,
    )


def token_entries(game: Game) -> Iterator[Entry]:
    """The latest tokens, from the newest."""
    for number, (token, first, second) in list(enumerate(game.moves, 1))[::-1][:MOST_ENTRIES]:
        name = Phrase(f"button.{token}")
        title = Phrase("koi.play.entry", number=number, token=name, first=first, second=second)
        yield Entry(title, game.pond.relation(first, second))


def _tools(duel: "Duel") -> Iterator[Button]:
    match = duel.match
    may_play = match.is_on and not match.awaits_computer
    if not match.game.owed:
        for token, symmetry in SYMMETRY_OF.items():
            label, icon = Phrase(f"button.{token}"), art.TOKEN_ICONS[token]
            yield Button(token, label, icon, symmetry[0], len(duel.picked) == 2)
    elif match.strict:
        yield Button("blocked", Phrase("koi.button.blocked"), icons.NEITHER, "b", may_play)
    yield hint_button(duel.hint, enabled=may_play)


def _after_the_game(match: Match) -> Iterator[Button]:
    label = Phrase("button.rematch" if match.is_over else "koi.button.next_game")
    yield Button("onwards", label, icons.GO, "n", tone="main")
    yield from challenge_button(match)
    yield Button("replay", Phrase("koi.button.replay"), art.LENS, "r")


def _scene(duel: "Duel") -> Scene:
    match, game, pond = duel.match, duel.match.game, duel.match.game.pond
    ground = (
        *scene.water(pond),
        *_pointers(duel),
        *scene.frames(pond, duel.picked),
        *duel.cast.tokens(game.moves),
        signs.caption(pond, _progress(match)),
        *signs.turn(game, tuple(duel.cast.plates())),
    )
    targets = scene.tile_targets(pond, duel.picked) if match.is_on else ()
    return Scene(scene.NAME, signs.extent(pond), ground, targets, (*_trial(duel), *_cheers(duel)))


def _progress(match: Match) -> Text:
    number = Phrase("koi.card.game", number=len(match.earlier) + 1, games=match.games)
    parts = [number] * (match.games > 1) + [Phrase("koi.card.strict")] * match.strict
    return Joined(tuple(parts), " · ")


def _pointers(duel: "Duel") -> Iterator[Mark]:
    """Rings around a hint, around a move that was missed, or around the computer's last."""
    match, game = duel.match, duel.match.game
    if duel.hint and duel.hint.shown:
        yield from duel.hint.marks(game.pond)
    elif match.conceded and not game.winner:
        yield from scene.rings(game.pond, game.legal_moves()[0][1:], palette.GOOD)
    elif game.moves and match.is_computer(3 - match.to_move) and not duel.picked:
        yield from scene.rings(game.pond, game.moves[-1][1:], PLAYER_COLOURS[COMPUTER])


def _trial(duel: "Duel") -> tuple[Sprite, ...]:
    """A token that is placed gets a quick ghost; one that is refused, the whole fold or turn."""
    if not duel.attempt:
        return ()
    pair, move = duel.attempt.pair, duel.attempt.move
    trial = ghost.trials(pair, SYMMETRY_OF[move.token])
    if not duel.attempt.objection:
        return (replace(trial[1], delay=0, duration=0.6, fades_after=0.1),)
    return () if any(move.spot == placed.spot for placed in duel.match.game.moves) else trial


def _cheers(duel: "Duel") -> tuple[Sprite, ...]:
    winner = duel.match.game_winner
    is_due = duel.played and winner and not duel.match.is_computer(winner)
    return confetti(0, duel.match.game.pond.side) if is_due else ()
