"""What a question gives, for a pupil who works out the answer in Python."""

from types import SimpleNamespace
from typing import Any, NoReturn

from mathgames.geometry import Figure, Point
from mathgames.geometry.moves import composed
from mathgames.geometry.numbers import Exact, to_sympy
from mathgames.geometry.point import EAST, NORTH
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import quote
from mathgames.language.locale import default_language
from mathgames.plane.moves import Moves
from mathgames.plane.subject import Subject


class Given(SimpleNamespace):
    """The data of a question, by name. It cannot be changed, and never holds the key."""

    def __getattr__(self, name: str) -> Any:
        phrase = Phrase("given.missing", name=quote(name), names=", ".join(vars(self)) or "∅")
        raise AttributeError(phrase.say(default_language()))

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(Phrase("given.fixed").say(default_language()))

    def __delattr__(self, name: str) -> NoReturn:
        self.__setattr__(name)


def in_sympy(value: object) -> Any:
    """A fraction or a surd as sympy's; anything else as it is."""
    return to_sympy(value) if isinstance(value, Exact) else value


def shape_of(subject: Subject) -> Point | Figure | tuple[Point | Figure, ...]:
    """A point, the ends of a segment, a polygon, or each square of a piece."""
    if subject.is_piece:
        corners = (Point(*cell) for cell in sorted(subject.cells))
        return tuple(Figure(at, at + EAST, at + EAST + NORTH, at + NORTH) for at in corners)
    points = subject.points
    return Figure(*points) if points[2:] else points if points[1:] else points[0]


def about_moves(steps: Moves) -> dict[str, object]:
    """The whole move and its steps; for a single one, also what defines it."""
    move = composed(steps)
    names = () if steps[1:] else ("axis", "centre", "angle", "vector")
    elements = {name: value for name in names if (value := getattr(move, name)) is not None}
    return {**elements, "move": move, "moves": steps}
