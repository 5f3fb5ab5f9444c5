"""A game as text: a format version, the deal and the moves."""

import json
from dataclasses import dataclass
from typing import Any, TypeAlias

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, UnreadableError, quote
from mathgames.play.history import History, S, advance

Deal: TypeAlias = dict[str, Any]

FORMAT = 1
MOST_BYTES = 2_000_000
MOST_MOVES = 50_000
LONGEST_MOVE = 200  # room for a pond of 36 tiles
_TOO_BIG = Phrase("save.too_big", megabytes=MOST_BYTES // 10**6, moves=MOST_MOVES)
_FIELDS = {"game": str, "deal": dict, "moves": list, "played": int}


@dataclass(frozen=True)
class Save:
    game: str
    deal: Deal
    moves: tuple[str, ...]
    played: int  # the moves after these are undone

    @classmethod
    def parse(cls, text: str) -> "Save":
        fields = _read_json(text)
        version = fields["format"]
        if type(version) is int and version > FORMAT:
            raise UnreadableError(Phrase("save.newer", format=quote(version)))
        if version != FORMAT:
            raise UnreadableError(Phrase("save.field", name="format"))
        for name, kind in _FIELDS.items():
            if type(fields.get(name)) is not kind:
                raise UnreadableError(Phrase("save.field", name=name))
        moves = tuple(fields["moves"])
        if len(moves) > MOST_MOVES:
            raise UnreadableError(_TOO_BIG)
        if not all(isinstance(move, str) and len(move) <= LONGEST_MOVE for move in moves):
            raise UnreadableError(Phrase("save.field", name="moves"))
        if not 0 <= fields["played"] <= len(moves):
            raise UnreadableError(Phrase("save.field", name="played"))
        return cls(fields["game"], fields["deal"], moves, fields["played"])

    def replay(self, start: S) -> History[S]:
        states = [start]
        for number, move in enumerate(self.moves, 1):
            try:
                states.append(advance(states[-1], move))
            except InputError as error:
                place = Phrase("save.move", number=number, move=quote(move), cause=error.phrase)
                raise UnreadableError(place) from error
        return History(tuple(states), self.moves, self.played)

    def __str__(self) -> str:
        fields = {"format": FORMAT, "game": self.game, "deal": self.deal, "played": self.played}
        return json.dumps(fields | {"moves": self.moves}, indent=1, default=int) + "\n"


def _read_json(text: str) -> dict[str, Any]:
    if len(text) > MOST_BYTES:
        raise UnreadableError(_TOO_BIG)
    try:
        fields = json.loads(text.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise UnreadableError(Phrase("save.cut", line=error.lineno, column=error.colno)) from error
    except (RecursionError, ValueError):  # brackets or digits without end
        fields = None
    if not isinstance(fields, dict) or "format" not in fields:
        raise UnreadableError(Phrase("save.field", name="format"))
    return fields
