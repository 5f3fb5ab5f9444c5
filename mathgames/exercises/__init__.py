"""Questions that mark themselves."""

from mathgames.exercises.feedback import Feedback

__all__ = ["Feedback"]
