"""The other ways to play Katamini in a notebook."""

from dataclasses import replace

from mathgames.katamini.alone.collection import Collection
from mathgames.katamini.alone.collection_screen import CollectionScreen
from mathgames.katamini.alone.ladder import Ladder
from mathgames.katamini.alone.ladder_screen import LadderScreen
from mathgames.katamini.alone.models import Workshop, models
from mathgames.katamini.alone.models_screen import ModelsScreen
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.cards import twins
from mathgames.katamini.duel.game import Duel
from mathgames.katamini.duel.screen import DuelScreen
from mathgames.katamini.puzzle import PENTAS, Puzzle
from mathgames.katamini.tiling import Tiling
from mathgames.katamini.volume.build import Build
from mathgames.katamini.volume.screen import VolumeScreen
from mathgames.katamini.volume.solids import solids
from mathgames.language.voice import Voice
from mathgames.play.history import History
from mathgames.play.lots import choose_seed
from mathgames.play.saves import Deal
from mathgames.widgets.saved_front import FilePath, SavedFront


class PentaLadder(SavedFront[LadderScreen]):
    """Alone with a card, numbered 1 to 18 or else chosen on screen."""

    GAME = "ladder"

    def __init__(
        self,
        card: int | None = None,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__({"card": card}, Voice.choose(lang, level), save)

    @staticmethod
    def _deal_out(deal: Deal) -> LadderScreen:
        card = deal.get("card")
        ladder = Ladder.start(twins(1 if card is None else card)[0])
        return LadderScreen(Table(History.start(ladder)), "easy" if card is None else None)


class PentaCollection(SavedFront[CollectionScreen]):
    """Alone without cards: find as many different Pentas as possible."""

    GAME = "collection"

    def __init__(
        self, *, save: FilePath | None = None, lang: str | None = None, level: str | None = None
    ) -> None:
        super().__init__({}, Voice.choose(lang, level), save)

    @staticmethod
    def _deal_out(deal: Deal) -> CollectionScreen:
        collection = Collection(Position.start(Puzzle.penta(PENTAS[0])))
        return CollectionScreen(Table(History.start(collection), slider_moves=True))

    @property
    def found(self) -> tuple[Tiling, ...]:
        return self._session.screen.history.state.found


class PentaDuel(SavedFront[DuelScreen]):
    """A match: a race for two, turns against the clock, or against the computer."""

    GAME = "duel"

    def __init__(
        self,
        *,
        seed: int | None = None,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__({"seed": seed}, Voice.choose(lang, level), save)

    @staticmethod
    def _deal_out(deal: Deal) -> DuelScreen:
        return DuelScreen(History.start(Duel()), choose_seed(deal.get("seed")))


class PentaModels(SavedFront[ModelsScreen]):
    """A figure to reproduce, named or else chosen on screen, in colour or as an outline."""

    GAME = "models"

    def __init__(
        self,
        model: str | None = None,
        *,
        colours: bool = True,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__({"model": model}, Voice.choose(lang, level), save)
        self._session.show(replace(self._session.screen, colours=bool(colours)))

    @staticmethod
    def _deal_out(deal: Deal) -> ModelsScreen:
        model = deal.get("model")
        workshop = Workshop.start(next(iter(models())) if model is None else model)
        return ModelsScreen(Table(History.start(workshop)), colours=True, browsing=model is None)


class PentaVolume(SavedFront[VolumeScreen]):
    """A box or a solid to build layer by layer, named or else chosen on screen."""

    GAME = "volume"

    def __init__(
        self,
        solid: str | None = None,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__({"solid": solid}, Voice.choose(lang, level), save)

    @staticmethod
    def _deal_out(deal: Deal) -> VolumeScreen:
        solid = deal.get("solid")
        build = Build.start(next(iter(solids())) if solid is None else solid)
        return VolumeScreen(History.start(build), browsing=solid is None)
