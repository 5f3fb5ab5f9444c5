"""Closing a widget once nothing shows it, which Jupyter does not do.

A widget is held by each cell that showed it or put it in a box, and by each `Output` in which a
handler showed it, as `interact` does. It is closed when the last of those lets go.
"""

import os
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Output, Widget
from ipywidgets.widgets.widget import _instances

_holders: dict[Widget, set[object]] = {}


def hold(widget: Widget) -> None:
    """For the cell that is running, if one is."""
    shell = get_ipython()
    # Voilà runs no cell twice and sends no cell id, so two cells alike would pass for one.
    if shell is None or os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
        return
    if _let_go not in shell.events.callbacks["pre_run_cell"]:
        shell.events.register("pre_run_cell", _let_go)
        shell.events.register("post_run_cell", _close_unheld)
    if cell := _cell(_request()):
        _holders.setdefault(widget, set()).add(cell)


def hold_in_output(widget: Widget, showing: str) -> None:
    """Until the page says that the `Output` has dropped what is marked with `showing`."""
    taking = [one for one in _instances.values() if isinstance(one, Output) and one.msg_id]
    if not taking or _cell(_request()):
        return
    output = taking[-1]
    _holders.setdefault(widget, set()).add(showing)

    def follow(change: dict[str, Any]) -> None:
        if showing in str(change["old"]) and showing not in str(change["new"]):
            output.unobserve(follow, "outputs")
            _holders.get(widget, set()).discard(showing)
            _close_unheld()

    output.observe(follow, "outputs")


def _let_go(_info: object) -> None:
    request = _request()
    stale = {_cell(request), *request.get("metadata", {}).get("deletedCells", ())}
    for holders in _holders.values():
        holders -= stale


def _close_unheld(_result: object = None) -> None:
    """After a cell has run, since it may show the same widget again."""
    for widget in [widget for widget, holders in _holders.items() if not holders]:
        widget.close()
        del _holders[widget]


def _request() -> dict[str, Any]:
    """The message that the kernel is answering."""
    return getattr(get_ipython(), "parent_header", None) or {}


def _cell(request: dict[str, Any]) -> str | None:
    """A cell is known by its id or, where the front end sends none, by its code."""
    notes = request.get("metadata", {})
    cell = notes.get("cellId") or notes.get("colab", {}).get("cell_id")
    cell = cell or request.get("content", {}).get("code")
    return cell if isinstance(cell, str) else None
