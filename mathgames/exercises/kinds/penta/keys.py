"""The puzzle that a teacher's keys state: a Penta, a card, a model or a drawn region."""

from mathgames.geometry.cells import Cells
from mathgames.katamini.alone.models import models
from mathgames.katamini.cards import Face
from mathgames.katamini.pieces import BOX, ROWS, Hand, area, read_hand
from mathgames.katamini.puzzle import Puzzle
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote


def _read_side(side: object) -> int:
    if type(side) is int and side in (0, 1):
        return side
    raise UnreadableError(Phrase("penta.side", value=quote(side)))


def stated(regions: list[Cells], model: str, face: Face | None, pieces: Hand | None) -> Puzzle:
    """A model brings its own pieces, unless others are named; those named add to a card's."""
    if model:
        own = models()[model].puzzle
        regions, pieces = [*regions, own.region], own.pieces if pieces is None else pieces
    if face:
        pieces = (*face.pieces, *(pieces or ()))
        regions = regions or [Puzzle.penta(area(pieces) // ROWS).region]
    if len(regions) != 1:
        raise UnreadableError(Phrase("penta.one_region", cause=Phrase("error.size_or_board")))
    puzzle = Puzzle(regions[0], BOX if pieces is None else read_hand(pieces))
    puzzle.require_playable()
    return puzzle


def face_of(card: tuple[Face, Face] | None, side: int | None) -> Face | None:
    if card is None and side is not None:
        raise IllegalError(Phrase("penta.side_alone"))
    return card[side or 0] if card else None
