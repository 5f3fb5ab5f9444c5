"""Checking the numbers and switches that a game is given, in a cell, a lesson or a save."""

from numbers import Integral

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote


def whole(name: str, value: object, allowed: range) -> int:
    wrong = Phrase("option.whole", name=name, value=quote(value), min=allowed[0], max=allowed[-1])
    if not isinstance(value, Integral) or isinstance(value, bool):
        raise UnreadableError(wrong)
    if int(value) not in allowed:
        raise IllegalError(wrong)
    return int(value)


def switch(name: str, value: object) -> bool:
    """Only true or false will do, since the text "false" would count as true."""
    if value not in (True, False):
        raise UnreadableError(Phrase("option.switch", name=name, value=quote(value)))
    return bool(value)
