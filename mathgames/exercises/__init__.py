"""Questions that mark themselves."""

from mathgames.exercises.feedback import Feedback
from mathgames.exercises.typed import read_matrix, read_point

__all__ = ["Feedback", "read_matrix", "read_point"]
