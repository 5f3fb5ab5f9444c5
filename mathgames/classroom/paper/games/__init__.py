"""Both games to cut out."""

from collections.abc import Callable, Iterator

from mathgames.classroom.paper.document import Booklet
from mathgames.classroom.paper.games import katamini, koi, models

#: The parts of each game, in the order of printing. Cards start on an odd page, for their backs.
GAMES: dict[str, dict[str, Callable[[str], Iterator[Booklet]]]] = {
    "katamini": {
        "rules": katamini.rules,
        "board": katamini.board,
        "pieces": katamini.pieces,
        "cards": katamini.cards,
        "models": models.model_sheets,
        "solutions": models.solutions,
    },
    "koi": {"rules": koi.rules, "pieces": koi.tiles},
}
