"""Questions that mark themselves; and typed points and matrices in sympy, for one's own checks."""

from typing import TYPE_CHECKING

from mathgames import notation
from mathgames.exercises.feedback import Feedback
from mathgames.geometry.matrices import to_sympy
from mathgames.language.voice import Voice

if TYPE_CHECKING:
    import sympy

__all__ = ["Feedback", "read_matrix", "read_point"]


def read_point(text: str, lang: str | None = None) -> "tuple[sympy.Rational, sympy.Rational]":
    """The two coordinates of a point as a pupil types it, such as "(1,5 ; −4)" in French."""
    point = notation.read_point(text, Voice.choose(lang).lang)
    x, y = to_sympy((tuple(point),))
    return x, y


def read_matrix(text: str, lang: str | None = None) -> "sympy.Matrix":
    """A matrix as a pupil types it, such as "[0 -1; 1 0]"."""
    return to_sympy(notation.read_matrix(text, Voice.choose(lang).lang))
