"""The draft of a task with several fields: a line for each, so it never looks like an answer."""

from collections.abc import Sequence


def write_fields(texts: Sequence[str]) -> str:
    return "".join(text.replace("\n", " ") + "\n" for text in texts) if any(texts) else ""


def read_fields(draft: object, count: int) -> list[str] | None:
    """The text of each field, or None if this is no such draft."""
    if not isinstance(draft, str) or not draft.endswith("\n") or draft.count("\n") != count:
        return None
    return draft.split("\n")[:count]
