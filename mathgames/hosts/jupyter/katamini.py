"""The ways to play Katamini in a notebook."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from mathgames.hosts.jupyter.front import GameFront
from mathgames.hosts.jupyter.lazy import LayoutLike
from mathgames.hosts.jupyter.traits import Derived
from mathgames.katamini import games
from mathgames.katamini.alone.collection import CollectionScreen
from mathgames.katamini.alone.ladder import LadderScreen
from mathgames.katamini.alone.models import ModelsScreen, models
from mathgames.katamini.board.position import Position, moves_to_lay, moves_to_resize
from mathgames.katamini.board.table import Table
from mathgames.katamini.cards import twins
from mathgames.katamini.duel.screen import DuelScreen
from mathgames.katamini.pieces import Hand, HandLike
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tiling import Placement, Tiling
from mathgames.katamini.volume.screen import VolumeScreen
from mathgames.katamini.volume.solids import solids
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, one_of, quote
from mathgames.language.voice import Voice
from mathgames.play.history import RESTART
from mathgames.play.options import switch
from mathgames.play.saves import FilePath, R


class BoardFront(GameFront[R]):
    """A game on one board. `play` also takes a `Placement`, or a whole `Tiling`."""

    VALUE = "tiling"

    @Derived
    def solved(self) -> bool:
        return self._position.solved

    @Derived
    def tiling(self) -> Tiling:
        """The pieces that lie on the board now. Assigning lays others, one by one."""
        return self._position.tiling

    @tiling.setter
    def _set_tiling(self, tiling: Tiling) -> None:
        if not isinstance(tiling, Tiling):
            raise UnreadableError(Phrase("widget.tiling", value=quote(tiling)))
        self._lay(tiling)

    def _lay(self, tiling: Tiling) -> None:
        self.play(*[RESTART] * self._session.screen.history.can_restart, tiling)

    @property
    def _position(self) -> Position:
        position: Position = self._session.screen.history.state.position
        return position

    def _texts(self, screen: R, move: object) -> Iterable[object]:
        laid = Tiling((move,)) if isinstance(move, Placement) else move
        position = screen.history.state.position
        return moves_to_lay(position, laid) if isinstance(laid, Tiling) else (move,)


class PentaBoard(BoardFront[Table[Position]]):
    """A board to tile with the box, or with `pieces` such as "L3 L4 T4 S4".

    `n` is a Penta from 3 to 12, any `Puzzle`, or a `Tiling` to show. `save` is a file that keeps
    the game. `play` takes "put L4 0 0" (its left and bottom sides), "remove L4", "slider 6", and
    "turn-left L4", "turn-right", "half-turn", "flip-sideways" or "flip-upside-down".

    Traits: matrix, isometry and solved; history, tiling, n, pieces and puzzle can be assigned.
    """

    GAME = games.BOARD

    def __init__(
        self,
        n: int | Puzzle | Tiling = 5,
        pieces: HandLike | None = None,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(games.open_board(Voice.choose(lang, level), n, pieces, save), layout)

    @Derived
    def n(self) -> int | None:
        """The Penta's columns, or None on another board. Assigning moves the slider."""
        return self.puzzle.columns

    @n.setter
    def _set_n(self, n: int | Puzzle | Tiling) -> None:
        if isinstance(n, Puzzle | Tiling) or not self.n:
            self._deal(n, None if isinstance(n, Puzzle | Tiling) else self.pieces)
        elif (columns := Puzzle.penta(n).columns) != self.n:
            self.play(*moves_to_resize(self._position, columns or 0))

    @Derived
    def pieces(self) -> Hand:
        """Assigning starts a new game."""
        return self.puzzle.pieces

    @pieces.setter
    def _set_pieces(self, pieces: HandLike | None) -> None:
        self._deal(self.n or self.puzzle, pieces)

    @Derived
    def puzzle(self) -> Puzzle:
        """Assigning starts a new game."""
        return self._position.puzzle

    @puzzle.setter
    def _set_puzzle(self, puzzle: Puzzle) -> None:
        self._deal(puzzle, None)

    def _lay(self, tiling: Tiling) -> None:
        try:
            super()._lay(tiling)
        except IllegalError:  # it is of another board, or of other pieces
            self._deal(tiling, None)

    def _deal(self, n: int | Puzzle | Tiling, pieces: HandLike | None) -> None:
        self._session.become(games.open_board(self._session.voice, n, pieces))


class PentaLadder(BoardFront[LadderScreen]):
    """Alone with a `card`, numbered 1 to 18 or else chosen on screen.

    Besides a board's moves and traits, `play` takes "take L5" once a Penta is built.
    """

    GAME = games.LADDER

    def __init__(
        self,
        card: int | None = None,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(games.open_ladder(Voice.choose(lang, level), card, save), layout)

    @Derived
    def card(self) -> int | None:
        """None while one is being chosen."""
        screen = self._session.screen
        return None if screen.browsing else screen.history.state.face.number

    @card.setter
    def _set_card(self, card: int) -> None:
        self.play(f"card {twins(card)[0].number} 1")


class PentaCollection(BoardFront[CollectionScreen]):
    """Alone without cards: find as many different Pentas as possible, which `found` holds."""

    GAME = games.COLLECTION

    def __init__(
        self,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(games.open_collection(Voice.choose(lang, level), save), layout)

    @Derived
    def found(self) -> tuple[Tiling, ...]:
        return self._session.screen.history.state.found


class PentaDuel(GameFront[DuelScreen]):
    """A match: a race for two, turns against the clock, or against the computer.

    `play` takes "rival race", "cards 4 1", "start", a player's move such as "2 put L5 9 0",
    "give L5", "rematch" and "decider 4".
    """

    GAME = games.DUEL

    def __init__(
        self,
        *,
        seed: int | None = None,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(games.open_duel(Voice.choose(lang, level), seed, save), layout)

    @Derived
    def score(self) -> tuple[int, int]:
        """How many sets each player has won."""
        sets = self._session.screen.duel.match.sets
        return sets.count(1), sets.count(2)

    @Derived
    def winner(self) -> int | None:
        """Who has won the match, 1 or 2; the computer is 2."""
        return self._session.screen.duel.match.winner


class PentaModels(BoardFront[ModelsScreen]):
    """A figure to reproduce, such as "fish" or else chosen on screen, in colour or as an outline.

    Besides a board's moves and traits, `play` takes "try vertical" once it is built; also
    "horizontal", "rising", "falling" and "centre".
    """

    GAME = games.MODELS

    def __init__(
        self,
        model: str | None = None,
        *,
        colours: bool = True,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(games.open_models(Voice.choose(lang, level), model, colours, save), layout)

    @Derived
    def model(self) -> str | None:
        """None while one is being chosen."""
        screen = self._session.screen
        return None if screen.browsing else screen.model.id

    @model.setter
    def _set_model(self, model: str) -> None:
        self.play(f"model {one_of('model', model, models())}")

    @Derived
    def colours(self) -> bool:
        return self._session.screen.colours

    @colours.setter
    def _set_colours(self, colours: Any) -> None:
        self._session.show(replace(self._session.screen, colours=switch("colours", colours)))


class PentaVolume(GameFront[VolumeScreen]):
    """A box or a solid to build layer by layer, such as "stairs" or else chosen on screen.

    `play` takes "put L5 0 1 2" (the least x, y and z of its cubes), "remove L5", and "turn-x L5",
    "turn-y", "turn-z" or "flip". Its `matrix` is that of the last turn in space.
    """

    GAME = games.VOLUME

    def __init__(
        self,
        solid: str | None = None,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(games.open_volume(Voice.choose(lang, level), solid, save), layout)

    @Derived
    def solved(self) -> bool:
        return not self._session.screen.build.empty

    @Derived
    def solid(self) -> str | None:
        """None while one is being chosen."""
        screen = self._session.screen
        return None if screen.browsing else screen.build.solid.id

    @solid.setter
    def _set_solid(self, solid: str) -> None:
        self.play(f"solid {one_of('solid', solid, solids())}")
