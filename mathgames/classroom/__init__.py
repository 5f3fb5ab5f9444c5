"""What a teacher does before and after class."""

from mathgames.classroom.grading import grade
from mathgames.classroom.roster import read_roster

__all__ = ["grade", "read_roster"]
