"""The line above the pond during a game: what has happened, and what to do."""

from typing import TYPE_CHECKING

from mathgames.koi.cast import Cast
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Note

if TYPE_CHECKING:
    from mathgames.koi.duel import Duel


def comment(duel: "Duel") -> Note:
    match, cast = duel.match, duel.cast
    if match.game_winner:
        return _result(cast, match.game_winner)
    if not match.is_on:
        return Note(Phrase("koi.play.no_move"))
    if match.awaits_computer:
        return Note(Phrase("koi.play.looking", player=cast.name(match.to_move)))
    if duel.attempt and duel.attempt.objection:
        again = cast.about(match.to_move, "again")
        return Note(Joined((duel.attempt.objection, again)), "bad")
    if duel.played == "blocked":
        return Note(Phrase(f"koi.strict.warning_{match.game.owed}"), "bad")
    if len(duel.picked) == 2 and not match.game.owed:
        return Note(cast.about(match.to_move, "choose"))
    if duel.was_too_far:
        return Note(Phrase("koi.too_far", first=duel.picked[0]))
    return duel.hint.note if duel.hint else Note(_prompt(cast))


def _prompt(cast: Cast) -> Text:
    match, game = cast.match, cast.match.game
    task = cast.about(match.to_move, game.owed or "start")
    other = 3 - match.to_move
    if not (game.moves and match.is_computer(other)):
        return task
    _, first, second = game.moves[-1]
    told = Phrase("koi.play.replied", player=cast.name(other), first=first, second=second)
    return Joined((told, task))


def _result(cast: Cast, winner: int) -> Note:
    match = cast.match
    most, fewest = sorted(match.score, reverse=True)
    if match.winner and match.games > 1:
        parts = [cast.about(winner, "won_match", most=most, fewest=fewest)]
    else:
        parts = [cast.about(winner, "won")]
    parts.append(_reason(cast))
    if match.is_over and not match.winner:
        parts.append(Phrase("koi.play.drawn", each=most))
    return Note(Joined(tuple(parts)), "info" if match.is_computer(winner) else "good")


def _reason(cast: Cast) -> Phrase:
    match, game = cast.match, cast.match.game
    if not game.winner:
        token, first, second = game.legal_moves()[0]
        return Phrase(f"koi.strict.forfeit_{token}", first=first, second=second)
    if match.conceded:
        return Phrase(f"koi.strict.true_{game.owed}")
    return cast.about(match.to_move, f"stuck_{game.owed}")
