"""A sentence that is read by taking out its parts, until only little words are left."""

import re

from mathgames.geometry.point import Point
from mathgames.notation.points import BRACKETED, ORIGIN_WORDS, named_point
from mathgames.notation.text import NotUnderstoodError

_LINKS = re.compile(
    r"(?:\b(?:an?|the|by|of|in|on|to|at|with|and|about|around|across|over|along|through|point"
    r"|une?|les?|la|de|du|par|rapport|au|autour|et|dans|selon|vers|symmetry|symetrie)\b"
    r"|\b[ld]'|[ ,:;])+"
)


class Words:
    """What is left of a sentence, in small letters and with no accents."""

    def __init__(self, text: str, lang: str | None) -> None:
        self.text = re.sub(r"(?<=[a-z]{2})(?=[(\[])", " ", text)
        self.lang = lang

    def take(self, pattern: str) -> str | None:
        """Take out the first match that is not part of a longer word."""
        found = re.search(rf"(?<![a-z])(?:{pattern})(?![a-z])", self.text)
        if not found:
            return None
        self.text = f"{self.text[: found.start()]} {self.text[found.end() :]}"
        return found[0]

    def drop(self, pattern: str) -> bool:
        """Take out every match, and say whether there was one."""
        self.text, count = re.subn(rf"(?<![a-z])(?:{pattern})(?![a-z])", " ", self.text)
        return count > 0

    def take_point(self) -> Point | None:
        given = self.take(rf"(?:[a-zω] ?)?{BRACKETED}") or self.take(ORIGIN_WORDS)
        return None if given is None else named_point(given, self.lang)[1]

    def rest(self) -> str:
        """What is left, without the little words at either end."""
        ends = (0, len(self.text))
        trimmed = _LINKS.sub(lambda run: "" if set(run.span()) & set(ends) else run[0], self.text)
        return " ".join(trimmed.split())

    def finish(self) -> None:
        """Check that no word has been overlooked."""
        if self.rest():
            raise NotUnderstoodError
