"""The kinds and their keys, as `Exercise?` shows them."""

import inspect
import textwrap
from collections.abc import Iterable

from mathgames.exercises.keys import Key
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.exercises.step import STEP_KEYS

_WIDTH = 88


class WithKinds:
    """A class's docstring that is finished when it is read, since that loads every kind."""

    def __init__(self, start: str | None) -> None:
        self._start = inspect.cleandoc(start or "")

    def __get__(self, instance: object, owner: type | None = None) -> str:
        shared = _listed("", map(_key, (key for key in STEP_KEYS if key.name != "id")))
        kinds = "\n".join(map(_kind, KINDS))
        return f"{self._start}\n\nKinds (* is required):\n\n{kinds}\n\nKeys of any kind:\n{shared}"


def _kind(name: str) -> str:
    kind = kind_named(name)
    summary = (inspect.getdoc(inspect.getmodule(kind)) or "").partition("\n")[0]
    lines = [textwrap.fill(f"{name}: {summary}", _WIDTH, subsequent_indent="  ")]
    lines.append(_listed("keys: ", map(_key, kind.KEYS)))
    if kind.THEMES:
        lines.append(_listed("themes: ", kind.THEMES))
    return "\n".join(lines)


def _key(key: Key) -> str:
    takes = "|".join(map(str, key.allowed)) or key.sort
    return key.name + "*" * key.required + ("" if takes == key.name else f"=<{takes}>")


def _listed(label: str, items: Iterable[str]) -> str:
    return textwrap.fill(
        ", ".join(items),
        _WIDTH,
        initial_indent=f"    {label}",
        subsequent_indent=" " * (4 + len(label)),
        break_long_words=False,
        break_on_hyphens=False,
    )
