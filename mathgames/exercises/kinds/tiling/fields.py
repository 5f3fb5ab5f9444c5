"""The fields of both screens: one for each leg, from a tile to the next."""

from collections.abc import Sequence

from mathgames.exercises.question import CHECK
from mathgames.language.catalogue import Text
from mathgames.plane.controls import with_text
from mathgames.play.screen import Field, Form

_FIELD = "field:"


def forms_of(labels: Sequence[Text], texts: Sequence[str], example: Text = "") -> tuple[Form, ...]:
    """Enter goes on to the next, and checks from the last."""
    ids = [*(f"{_FIELD}{rank}" for rank in range(len(texts))), CHECK]
    return tuple(
        Form(label, ((Field(ids[rank], label, text, example),),), ids[rank + 1])
        for rank, (label, text) in enumerate(zip(labels, texts, strict=True))
    )


def without_last(texts: Sequence[str]) -> tuple[str, ...]:
    return with_text(texts, max((rank for rank, text in enumerate(texts) if text), default=0), "")
