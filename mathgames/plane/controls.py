"""What stands around the paper in every kind: its fields, its erase button and its panel."""

from collections.abc import Sequence

from mathgames.drawing import icons
from mathgames.geometry import Affine
from mathgames.language.catalogue import Phrase
from mathgames.language.voice import Voice
from mathgames.plane.paper import Paper
from mathgames.play.screen import Button, Entry

ERASE = "erase"


def erase_button(enabled: bool) -> Button:
    return Button(ERASE, Phrase("plane.erase"), icons.RESTART, "Delete", enabled, group="history")


def entries(
    paper: Paper, voice: Voice, *, right: Affine | None = None, yours: Affine | None = None
) -> tuple[Entry, ...]:
    """The moves for the panel, unless it would speak of coordinates that the paper lacks."""
    if paper.numbered != voice.knows("coordinates"):
        return ()
    moves = (("plane.right", right), ("plane.yours", yours))
    return tuple(
        Entry(Phrase(title), move, has_rule=move.is_rational or voice.knows("matrix"))
        for title, move in moves
        if move
    )


def write_fields(texts: Sequence[str]) -> str:
    """The draft of several fields: a line for each, so it never looks like an answer."""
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
