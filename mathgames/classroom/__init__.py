"""What a teacher does before and after class. It is loaded on first use, so no pupil waits."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mathgames.classroom.grading import grade
    from mathgames.classroom.links import link
    from mathgames.classroom.printing import worksheets
    from mathgames.classroom.roster import read_roster

__all__ = ["grade", "link", "read_roster", "worksheets"]

_MODULES = {"grade": "grading", "link": "links", "read_roster": "roster", "worksheets": "printing"}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
