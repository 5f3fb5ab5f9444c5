"""What an identify question calls its figures and its moves."""

from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.geometry import Affine, Point
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.voice import Voice
from mathgames.plane.diagram import PRIME, Diagram, Part
from mathgames.plane.moves import Moves, write_moves
from mathgames.plane.naming import in_a_row, named_moves, names_in, shown_move


def figures(pairing: Pairing) -> dict[str, Text]:
    """The "first" and the "second", by their corners or else by their numbers."""
    first, second = letters(pairing)
    return {
        "first": first or Phrase("identify.figure", number=1),
        "second": second or Phrase("identify.figure", number=2),
    }


def letters(pairing: Pairing) -> tuple[Text, ...]:
    """Those of each figure, or "" where its corners have none."""
    if not (figure := pairing.figure):
        return tuple("".join(name + mark for name in pairing.source.names) for mark in ("", PRIME))
    corners = pairing.source.points
    loops = [way[at:] + way[:at] for way in (corners, corners[::-1]) for at in range(len(way))]
    written = [loop for loop in loops if any(loop == part.points for part in figure.parts)]
    first = min(written or loops, key=lambda loop: figure.letters_of(Part.through(loop)))
    return _called(figure, first), _called(figure, tuple(map(pairing.key, first)))


def _called(figure: Diagram, corners: tuple[Point, ...]) -> Text:
    part = Part.through(corners)
    return figure.called(part) if figure.letters_of(part) else ""


def shown(pairing: Pairing, *steps: Affine) -> Text:
    """Each in the terms of the figure, if it names the axis, the centre or the vector."""
    named = ((step, names_in(pairing.figure, step)) for step in steps)
    return in_a_row(
        named_moves((step,), (names,), by_name=True) if any(names) else shown_move(step)
        for step, names in named
    )


def typed(pairing: Pairing, steps: Moves, voice: Voice) -> str:
    """For the field. Where a sentence would round a surd, they are in their short form."""
    said = say(voice.worded(shown(pairing, *steps)), voice.lang) if steps else ""
    return write_moves(steps) if "≈" in said else said
