"""A game that can be saved as text, kept in a file as it is played, and opened again."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar, Protocol, Self, TypeAlias, TypeVar

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, one_of, speaking
from mathgames.language.voice import Voice
from mathgames.play.files import KeptFile
from mathgames.play.history import History
from mathgames.play.lots import choose_seed
from mathgames.play.saves import MOST_BYTES, Deal, Save
from mathgames.play.screen import Screen
from mathgames.widgets.front import Front

FilePath: TypeAlias = str | os.PathLike[str]


class Resumable(Screen, Protocol):
    @property
    def history(self) -> History[Any]: ...

    def resumed(self, history: History[Any]) -> Self: ...


R = TypeVar("R", bound=Resumable)


class SavedFront(Front[R]):
    GAME: ClassVar[str]  # its name in a save

    @staticmethod
    def _drawn(deal: Deal) -> Deal:
        """The deal with its lots drawn, as a save keeps it."""
        return deal | ({"seed": choose_seed(deal["seed"])} if "seed" in deal else {})

    @staticmethod
    def _deal_out(deal: Deal) -> R:
        """The first screen of a deal, which may come from a file and hold anything."""
        raise NotImplementedError

    def __init__(self, deal: Deal, voice: Voice, save: FilePath | None) -> None:
        with speaking(voice.lang):
            self._deal = self._drawn(deal)
            super().__init__(self._deal_out(self._deal), voice)
            if save is not None:
                self._keep_in(KeptFile(save, MOST_BYTES), deal)

    def _keep_in(self, file: KeptFile, asked: Deal) -> None:
        """Go on with the game that the file holds, if it is the one asked for; else start it."""
        text = file.read()
        if text is None:
            file.write(self.saved())
        else:
            with _blaming(file.name):
                stored = Save.parse(text)
            clashes = (value not in (None, stored.deal.get(key)) for key, value in asked.items())
            if stored.game != self.GAME or any(clashes):
                raise IllegalError(Phrase("save.other_game", name=file.name))
            with _blaming(file.name):
                self._resume(stored, self._session.voice)
        self._kept = self._session.screen.history
        self._session.keep = partial(self._keep, file)

    def _resume(self, stored: Save, voice: Voice) -> None:
        screen, self._deal = self._deal_out(stored.deal), stored.deal
        Front.__init__(self, screen.resumed(stored.replay(screen.history.states[0])), voice)

    def saved(self) -> str:
        """The game as text, with its undo history, for `mathgames.load`."""
        return self._text(self._session.screen.history)

    def _text(self, history: History[Any]) -> str:
        return str(Save(self.GAME, self._deal, history.moves, history.played))

    def _keep(self, file: KeptFile, screen: R) -> Phrase | None:
        if screen.history is not self._kept:
            try:
                file.write(self._text(screen.history))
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


def load(saved: FilePath, *, lang: str | None = None, level: str | None = None) -> SavedFront[Any]:
    """Open a game from its text or from its file. The file is only read."""
    voice = Voice.choose(lang, level)
    from mathgames.widgets import koi_pond, penta_board, penta_games  # noqa: F401 - the subclasses

    games = {front.GAME: front for front in SavedFront.__subclasses__()}
    with speaking(voice.lang):
        name, text = _text_of(saved)
        with _blaming(name):
            stored = Save.parse(text)
            kind = games[one_of("game", stored.game, games)]
            front = kind.__new__(kind)
            front._resume(stored, voice)
    return front


def _text_of(saved: FilePath) -> tuple[Phrase | str, str]:
    if isinstance(saved, str) and (saved.lstrip("\ufeff \t").startswith("{") or "\n" in saved):
        return Phrase("save.this_text"), saved
    file = KeptFile(saved, MOST_BYTES)
    text = file.read()
    if text is None:
        raise UnreadableError(Phrase("file.missing", name=file.name))
    return file.name, text
