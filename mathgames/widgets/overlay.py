"""The widget that takes all input and does all motion; its code is in page/."""

import re
from importlib.resources import files

from anywidget import AnyWidget
from traitlets import Unicode

_PAGE = files("mathgames.widgets") / "page"
#: Each script comes after those that it imports.
_SCRIPTS = (
    "dom",
    "echo",
    "link",
    "sprites",
    "orbits",
    "clocks",
    "targets",
    "followers",
    "pointer",
    "keyboard",
    "controls",
    "forms",
    "files",
    "overlay",
)
_STYLES = ("stage", "workbook", "lab")


def _bundle() -> str:
    """The scripts as the one module that anywidget takes, with no build step."""
    source = "\n".join((_PAGE / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)
    return re.sub(r"^import .*\n|^export (?!default)", "", source, flags=re.MULTILINE)


class Overlay(AnyWidget):
    _esm = _bundle()
    _css = "".join((_PAGE / f"{name}.css").read_text(encoding="utf-8") for name in _STYLES)

    #: The CSS class of the still picture, which is hidden for as long as the stage is live.
    hides = Unicode().tag(sync=True)
