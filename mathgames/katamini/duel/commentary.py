"""What is said between the races of a duel: who has won what, why, and what comes next."""

from collections.abc import Iterator

from mathgames.katamini.duel import art
from mathgames.katamini.duel.rules import COMPUTER, Duel, other
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Note


def to_players(duel: Duel, key: str, **values: Text) -> Phrase:
    """A sentence that has a form for two players, and a form for one."""
    players = "alone" if duel.is_computer(COMPUTER) else "two"
    return Phrase(f"duel.{players}.{key}", **values)


def between_races(duel: Duel) -> Note:
    match = duel.match
    if match.phase == "race":
        return Note(Joined((*[Phrase("duel.dead_heat")] * (len(duel.times) == 2), _ready(duel))))
    if match.phase != "gift":
        text = Joined(tuple(_set_result(duel)))
    elif match.giver == match.victor:
        return Note(_gift(duel))
    else:
        text = Joined((_about(duel, match.victor, "race"), _gift(duel)))
    return Note(text, "info" if duel.is_computer(match.victor) else "good")


def _about(duel: Duel, player: int, key: str, **values: Text) -> Phrase:
    who = "you" if duel.is_you(player) else "machine" if duel.is_computer(player) else "named"
    return Phrase(f"duel.{who}.{key}", name=art.name(duel, player), **values)


def _ready(duel: Duel) -> Phrase:
    if duel.rival == "turns":
        return Phrase("duel.ready_turn", name=art.name(duel, duel.racers[0]))
    return to_players(duel, "ready", n=duel.match.columns)


def _gift(duel: Duel) -> Phrase:
    return _about(duel, duel.match.giver, "give", taker=other(duel.match.giver))


def _set_result(duel: Duel) -> Iterator[Phrase]:
    match, victor = duel.match, duel.match.victor
    most, fewest = match.races.count(victor), match.races.count(other(victor))
    if match.races[-1] != victor:
        yield _about(duel, other(victor), "last_race")
    yield _about(duel, victor, "tie" if most == fewest else "set", most=most, fewest=fewest)
    if match.winner:
        sets = match.sets.count
        yield _about(duel, victor, "match", most=sets(victor), fewest=sets(other(victor)))
    else:
        yield to_players(duel, match.phase)
