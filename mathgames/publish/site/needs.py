"""The Python packages that a page loads, and where each comes from."""

from typing import NamedTuple


class Needs(NamedTuple):
    from_pyodide: tuple[str, ...]  # with all that its lock file says they depend on
    from_site: tuple[str, ...]


#: The kernel imports micropip, and ipycanvas imports numpy and Pillow.
GAME = Needs(
    ("micropip", "ipython", "numpy", "pillow", "typing-extensions"),
    ("mathgames", "chardet", "comm", "ipywidgets", "ipycanvas", "anywidget", "psygnal"),
)
LESSON = Needs(GAME.from_pyodide, (*GAME.from_site, "markdown-it-py", "mdurl"))
#: From Pyodide too, but only if play comes to import them, as a slow count imports rich.
ON_DEMAND = ("sympy", "mpmath", "rich")
