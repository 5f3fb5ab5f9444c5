"""The draft of a task with several fields: a line for each, so it never looks like an answer."""

from collections.abc import Sequence


def write_fields(texts: Sequence[str]) -> str:
    return "".join(text.replace("\n", " ") + "\n" for text in texts) if any(texts) else ""


def with_text(texts: Sequence[str], field: int | str, text: str) -> tuple[str, ...]:
    """The field is given by its rank, or by an id that ends in it: "entry:2"."""
    rank = int(str(field).rpartition(":")[2])
    return (*texts[:rank], text.replace("\n", " "), *texts[rank + 1 :])


def read_fields(draft: object, count: int) -> list[str] | None:
    """The text of each field, or None if this is no such draft."""
    if not isinstance(draft, str) or not draft.endswith("\n") or draft.count("\n") != count:
        return None
    return draft.split("\n")[:count]
