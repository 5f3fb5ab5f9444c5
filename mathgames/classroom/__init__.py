"""What a teacher does before and after class. It is loaded on first use, so no pupil waits."""

from typing import TYPE_CHECKING

from mathgames.lazy import loaded_on_use

if TYPE_CHECKING:
    from mathgames.classroom.grading import grade
    from mathgames.classroom.links import link
    from mathgames.classroom.printing import worksheets
    from mathgames.classroom.roster import read_roster

__all__ = ["grade", "link", "read_roster", "worksheets"]

_NAMES = {
    "grading": "grade",
    "links": "link",
    "printing": "worksheets",
    "roster": "read_roster",
}
__getattr__, __dir__ = loaded_on_use(__name__, _NAMES)
