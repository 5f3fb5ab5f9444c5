"""Errors for bad input, worded from the catalogues."""

import reprlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from fractions import Fraction
from numbers import Real
from typing import cast

from mathgames.language.catalogue import Phrase, Text
from mathgames.language.locale import default_language

LONGEST_QUOTE = 40


class InputError(ValueError):
    """Input that the kit cannot take; the message says what it can."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase
        self.lang = default_language()

    def __str__(self) -> str:
        return self.phrase.say(self.lang)

    def __repr__(self) -> str:
        # Not the repr of the sentence, which would spell out each no-break space of French.
        return f'{type(self).__name__}("{self}")'

    def _render_traceback_(self) -> list[str]:
        """Have a notebook show the sentence alone, with no traceback."""
        return [str(self)]


class UnreadableError(InputError):
    """Input that means nothing to the kit."""


class AmbiguousError(InputError):
    """Input that can be read in more than one way."""


class IllegalError(InputError):
    """Input that is understood, but against the rules or past a limit."""


class GaveUpError(InputError):
    """The solver reached a limit of time or memory, so the answer is not known."""


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Word in one language the input errors that are raised inside."""
    try:
        yield
    except InputError as error:
        error.lang = lang
        raise


class _AsWritten(reprlib.Repr):
    """Python's values, with numbers as people write them, even inside a list."""

    def repr1(self, x: object, level: int) -> str:
        if isinstance(x, int | Fraction) and not _is_short(x):
            return "…"
        return str(x) if isinstance(x, Real) else super().repr1(x, level)


def _is_short(number: int | Fraction) -> bool:
    return max(abs(number.numerator), number.denominator).bit_length() < 3 * LONGEST_QUOTE


def quote(value: object) -> Phrase:
    """What the user gave, cut short, to be shown back in a message."""
    is_number = isinstance(value, Fraction) and _is_short(value)
    if is_number or (hasattr(value, "say") and not isinstance(value, type)):
        return Phrase("common.quoted", text=cast(Text, value))
    text = value if isinstance(value, str) else _AsWritten().repr(value)
    cut = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return Phrase("common.quoted", text=cut)


def one_of(name: str, value: object, allowed: Collection[str]) -> str:
    """Check that the argument `name` has one of the allowed values."""
    if isinstance(value, str) and value in allowed:
        return value
    choices = ", ".join(allowed)
    raise UnreadableError(Phrase("error.one_of", name=name, value=quote(value), allowed=choices))


def short_text(name: str, value: object, longest: int) -> str:
    """Check that the argument `name` is text of a length worth reading."""
    if not isinstance(value, str):
        raise UnreadableError(Phrase("error.not_text", name=name, value=quote(value)))
    if len(value) > longest:
        raise UnreadableError(Phrase("error.too_long", name=name, longest=longest))
    return value
