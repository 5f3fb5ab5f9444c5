"""A game as text, kept in a file as it is played, and opened again."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import (
    IllegalError,
    InputError,
    UnreadableError,
    one_of,
    quote,
    speaking,
)
from mathgames.language.voice import Voice
from mathgames.play.files import KeptFile
from mathgames.play.history import History, S, advance
from mathgames.play.randomness import choose_seed
from mathgames.play.screen import Screen, Voiced
from mathgames.play.session import Session

Deal: TypeAlias = dict[str, Any]

FORMAT = 2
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
        if version not in range(1, FORMAT + 1):
            raise UnreadableError(Phrase("save.field", name="format"))
        for name, kind in _FIELDS.items():
            if type(fields.get(name)) is not kind:
                raise UnreadableError(Phrase("save.field", name=name))
        moves = tuple(fields["moves"])
        if len(moves) > MOST_MOVES:
            raise UnreadableError(_TOO_BIG)
        if not all(isinstance(move, str) for move in moves):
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


# A game that can be saved as text, kept in a file as it is played, and opened again.

FilePath: TypeAlias = str | os.PathLike[str]


class Resumable(Screen, Protocol):
    @property
    def history(self) -> History[Any]: ...

    def resumed(self, history: History[Any]) -> Self: ...

    def played(self, move: str) -> Self:
        """As after the gesture that makes this move; or an InputError."""
        ...


R = TypeVar("R", bound=Resumable)


def with_seed(deal: Deal) -> Deal:
    return deal | ({"seed": choose_seed(deal["seed"])} if "seed" in deal else {})


@dataclass(frozen=True)
class SavedGame(Generic[R]):
    """A way to play that has saves."""

    name: str  # in a save
    first_screen: Callable[[Deal], R]  # of a deal that may come from a file, and hold anything
    drawn: Callable[[Deal], Deal] = (
        with_seed  # the deal with its random choices made, as a save keeps it
    )
    longest_move: int = LONGEST_MOVE

    def dealt(self, asked: Deal, voice: Voice, save: FilePath | None) -> "SavedSession[R]":
        """Go on with the game that the file holds, if it is the one asked for; else start it."""
        with speaking(voice.lang):
            deal = self.drawn(asked)
            session = SavedSession(self.name, deal, self.first_screen(deal), voice)
            if save is None:
                return session
            file = KeptFile(save, MOST_BYTES)
            if (text := file.read()) is None:
                file.write(session.saved())
                return session.kept_in(file)
            with _blaming(file.name):
                stored = Save.parse(text)
            clashes = (value not in (None, stored.deal.get(key)) for key, value in asked.items())
            if stored.game != self.name or any(clashes):
                raise IllegalError(Phrase("save.other_game", name=file.name))
            with _blaming(file.name):
                return self.resumed(stored, voice).kept_in(file)

    def resumed(self, stored: Save, voice: Voice) -> "SavedSession[R]":
        if any(len(move) > self.longest_move for move in stored.moves):
            raise UnreadableError(Phrase("save.field", name="moves"))
        first = self.first_screen(stored.deal)
        first = first.in_voice(voice) if isinstance(first, Voiced) else first
        screen = first.resumed(stored.replay(first.history.states[0]))
        return SavedSession(self.name, stored.deal, screen, voice)


class SavedSession(Session[R]):
    def __init__(self, game: str, deal: Deal, screen: R, voice: Voice) -> None:
        super().__init__(screen, voice)
        self.game, self._deal, self._kept = game, deal, screen.history
        self._file: KeptFile | None = None

    def kept_in(self, file: KeptFile) -> Self:
        self.keep, self._file = partial(self._keep, file), file
        return self

    @property
    def is_kept(self) -> bool:
        return self._file is not None

    def become(self, other: "SavedSession[R]") -> None:
        """Start another game of the same kind, on the same stages."""
        if self._file:
            raise IllegalError(Phrase("save.one_game", name=self._file.name))
        self._deal = other._deal
        self.show(other.screen)

    def saved(self) -> str:
        return self.text_of(self.screen.history)

    def text_of(self, history: History[Any]) -> str:
        return str(Save(self.game, self._deal, history.moves, history.played))

    def _keep(self, file: KeptFile, screen: R) -> Phrase | None:
        if screen.history is not self._kept:
            try:
                file.write(self.text_of(screen.history))
            except InputError as error:
                return Phrase("save.not_kept", cause=error.phrase)
            self._kept = screen.history
        return None


@contextmanager
def _blaming(name: Phrase | str) -> Iterator[None]:
    """Say which save a fault is in."""
    try:
        yield
    except InputError as error:
        raise UnreadableError(Phrase("save.damaged", name=name, cause=error.phrase)) from error


def loaded(saved: FilePath, games: Iterable[SavedGame[Any]], voice: Voice) -> SavedSession[Any]:
    """From its text or from its file, which is only read."""
    named = {game.name: game for game in games}
    with speaking(voice.lang):
        name, text = _text_of(saved)
        with _blaming(name):
            stored = Save.parse(text)
            return named[one_of("game", stored.game, named)].resumed(stored, voice)


def _text_of(saved: FilePath) -> tuple[Phrase | str, str]:
    if isinstance(saved, str) and (saved.lstrip("\ufeff \t").startswith("{") or "\n" in saved):
        return Phrase("save.this_text"), saved
    file = KeptFile(saved, MOST_BYTES)
    text = file.read()
    if text is None:
        raise UnreadableError(Phrase("file.missing", name=file.name))
    return file.name, text
