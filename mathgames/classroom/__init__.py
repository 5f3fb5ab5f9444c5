"""What a teacher does before and after class."""

from mathgames.classroom.roster import read_roster

__all__ = ["read_roster"]
