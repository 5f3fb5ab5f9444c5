"""The ways to play Katamini: how the options of each make its first screen."""

from dataclasses import replace
from functools import reduce

from mathgames.geometry.cells import bounds, shifted
from mathgames.katamini.alone.collection import Collection, CollectionScreen
from mathgames.katamini.alone.ladder import Ladder, LadderScreen
from mathgames.katamini.alone.models import ModelGame, ModelsScreen, models
from mathgames.katamini.board.position import Position, moves_to_lay
from mathgames.katamini.board.table import Table
from mathgames.katamini.cards import twins
from mathgames.katamini.duel.rules import Duel
from mathgames.katamini.duel.screen import DuelScreen
from mathgames.katamini.pieces import HandLike, read_hand
from mathgames.katamini.puzzle import PENTAS, Puzzle
from mathgames.katamini.tiling import Tiling
from mathgames.katamini.volume.build import Build
from mathgames.katamini.volume.screen import VolumeScreen
from mathgames.katamini.volume.solids import solids
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.history import History
from mathgames.play.randomness import choose_seed
from mathgames.play.saves import Deal, FilePath, SavedGame, SavedSession


def open_board(
    voice: Voice,
    n: int | Puzzle | Tiling = 5,
    pieces: HandLike | None = None,
    save: FilePath | None = None,
) -> SavedSession[Table[Position]]:
    if isinstance(n, Tiling):
        return _showing(voice, n, pieces, save)
    with speaking(voice.lang):
        puzzle = n if isinstance(n, Puzzle) else Puzzle.penta(n)
        puzzle = puzzle if pieces is None else replace(puzzle, pieces=read_hand(pieces))
    board = {"board": str(puzzle)} if isinstance(n, Puzzle) else {"n": puzzle.columns}
    return BOARD.dealt({**board, "pieces": " ".join(map(str, puzzle.pieces))}, voice, save)


def _showing(
    voice: Voice, tiling: Tiling, pieces: HandLike | None, save: FilePath | None
) -> SavedSession[Table[Position]]:
    """The board that a tiling covers, with its pieces laid as moves that can be undone."""
    region = frozenset(cell for one in tiling.placements for cell in one.cells)
    left, bottom = bounds(region)[:2] if region else (0, 0)
    laid = [replace(one, cells=shifted(one.cells, -left, -bottom)) for one in tiling.placements]
    with speaking(voice.lang):
        puzzle = Puzzle(shifted(region, -left, -bottom), tuple(one.piece for one in laid))
        hand = puzzle.pieces if pieces is None else pieces
        session = open_board(voice, puzzle.columns or puzzle, hand, save)
        if not (table := session.screen).history.moves:
            moves = moves_to_lay(table.position, Tiling(tuple(laid)))
            session.show(table.resumed(reduce(History.play, moves, table.history)))
    return session


def _board(deal: Deal) -> Table[Position]:
    pieces = deal.get("pieces") or ""  # a lost hand is not the box
    if "board" in deal:
        return Table.set(Puzzle.parse(deal["board"], pieces))
    return Table.set(Puzzle.penta(deal.get("n", 0), pieces), slider_moves=True)


def open_ladder(
    voice: Voice, card: int | None = None, save: FilePath | None = None
) -> SavedSession[LadderScreen]:
    return LADDER.dealt({"card": card}, voice, save)


def _ladder(deal: Deal) -> LadderScreen:
    card = deal.get("card")
    ladder = Ladder.start(twins(1 if card is None else card)[0])
    return LadderScreen(
        Table(History.start(ladder)), "easy" if card is None else None, card is None
    )


def open_collection(voice: Voice, save: FilePath | None = None) -> SavedSession[CollectionScreen]:
    return COLLECTION.dealt({}, voice, save)


def _collection(_deal: Deal) -> CollectionScreen:
    collection = Collection(Position.start(Puzzle.penta(PENTAS[0])))
    return CollectionScreen(Table(History.start(collection), slider_moves=True))


def open_duel(
    voice: Voice, seed: int | None = None, save: FilePath | None = None
) -> SavedSession[DuelScreen]:
    return DUEL.dealt({"seed": seed}, voice, save)


def _duel(deal: Deal) -> DuelScreen:
    return DuelScreen(History.start(Duel()), choose_seed(deal.get("seed")))


def open_models(
    voice: Voice, model: str | None = None, colours: bool = True, save: FilePath | None = None
) -> SavedSession[ModelsScreen]:
    session = MODELS.dealt({"model": model}, voice, save)
    session.show(replace(session.screen, colours=bool(colours)))
    return session


def _models(deal: Deal) -> ModelsScreen:
    model = deal.get("model")
    game = ModelGame.start(next(iter(models())) if model is None else model)
    return ModelsScreen(
        Table(History.start(game)),
        colours=True,
        browsing=model is None,
        opens_on_menu=model is None,
    )


def open_volume(
    voice: Voice, solid: str | None = None, save: FilePath | None = None
) -> SavedSession[VolumeScreen]:
    return VOLUME.dealt({"solid": solid}, voice, save)


def _volume(deal: Deal) -> VolumeScreen:
    solid = deal.get("solid")
    build = Build.start(next(iter(solids())) if solid is None else solid)
    return VolumeScreen(History.start(build), browsing=solid is None, opens_on_menu=solid is None)


BOARD = SavedGame("board", _board)
LADDER = SavedGame("ladder", _ladder)
COLLECTION = SavedGame("collection", _collection)
DUEL = SavedGame("duel", _duel)
MODELS = SavedGame("models", _models)
VOLUME = SavedGame("volume", _volume)
