"""Closing the widgets of a cell when it is run again or deleted, which Jupyter does not do."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython


class _Shown(NamedTuple):
    cell: str | None
    close: Callable[[], None]


_shown: list[_Shown] = []


def keep_until_rerun(close: Callable[[], None]) -> None:
    """Have `close` called before the running cell runs again."""
    shell = get_ipython()
    # Voilà runs no cell twice and sends no cell id, so two cells alike would pass for one.
    if shell is None or os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
        return
    if _close_stale not in shell.events.callbacks["pre_run_cell"]:
        shell.events.register("pre_run_cell", _close_stale)
    _shown.append(_Shown(_cell(_request()), close))


def _close_stale(_info: object) -> None:
    request = _request()
    stale = {_cell(request), *request.get("metadata", {}).get("deletedCells", ())} - {None}
    for shown in [shown for shown in _shown if shown.cell in stale]:
        _shown.remove(shown)
        shown.close()


def _request() -> dict[str, Any]:
    """The message that the kernel is answering."""
    return getattr(get_ipython(), "parent_header", None) or {}


def _cell(request: dict[str, Any]) -> str | None:
    """A cell is known by its id or, where the front end sends none, by its code."""
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    return cell if isinstance(cell, str) else None
