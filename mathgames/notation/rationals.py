"""One whole number, decimal or fraction, and the limit on the length of any number."""

import re
from fractions import Fraction
from typing import TypeVar

from mathgames.geometry.numbers import Exact, height
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, UnreadableError, quote
from mathgames.notation.text import NotUnderstoodError, unwrapped

Sized = TypeVar("Sized", bound=Exact)

MOST_DIGITS = 30

DECIMAL = r"(?:[0-9]+(?:[.,][0-9]+|\.)?|\.[0-9]+)"
NUMBER = re.compile(
    rf"(?P<sign>[+-])? ?(?:(?P<whole>[0-9]+) (?=[0-9]+/))?(?P<top>{DECIMAL})"
    rf"(?:[eE](?P<power>[+-]?[0-9]+)| ?/ ?(?P<bottom>-?{DECIMAL}))?"
)
_GROUPED = "[+-]?[1-9][0-9]{{0,2}}(?:{0}[0-9]{{3}})+(?:[{1}][0-9]+)?"
_SPACED_THOUSANDS = re.compile(_GROUPED.format(" ", ".,"))
_COMMA_THOUSANDS = re.compile(_GROUPED.format(",", "."))
_WHOLE = re.compile(rf" ?-?[0-9]{{1,{MOST_DIGITS}}}")


def fraction(text: str, lang: str | None) -> Fraction:
    if _WHOLE.fullmatch(text):
        return Fraction(int(text))
    text = unwrapped(text)
    if re.match(r"[+-] ?\(", text):
        sign, text = -1 if text[0] == "-" else 1, unwrapped(text[1:])
        return sign * _plain_number(text, lang)
    return _plain_number(text, lang)


def _plain_number(text: str, lang: str | None) -> Fraction:
    found = NUMBER.fullmatch(_ungrouped(text, lang))
    if not found:
        raise NotUnderstoodError
    size = decimal(found["top"])
    if found["bottom"]:
        size = decimal(found["whole"] or "0") + size / nonzero(decimal(found["bottom"]))
    if found["power"]:
        if abs(int(found["power"])) > MOST_DIGITS:
            raise _too_big()
        size *= Fraction(10) ** int(found["power"])
    return modest(-size if found["sign"] == "-" else size)


def decimal(digits: str) -> Fraction:
    whole, _, places = digits.replace(",", ".").partition(".")
    if len(whole.lstrip("+-") + places) > MOST_DIGITS:
        raise _too_big()
    return Fraction(int(whole + places), 10 ** len(places))


def nonzero(divisor: Sized) -> Sized:
    if not divisor:
        raise UnreadableError(Phrase("notation.by_zero"))
    return divisor


def modest(value: Sized) -> Sized:
    """Check that a number is small enough to be written and read again."""
    if height(value) >= 10**MOST_DIGITS:
        raise _too_big()
    return value


def _ungrouped(text: str, lang: str | None) -> str:
    """The number without what groups its thousands."""
    if _SPACED_THOUSANDS.fullmatch(text):
        return text.replace(" ", "")
    if not _COMMA_THOUSANDS.fullmatch(text):
        return text
    could_be_decimal = text.count(",") == 1 and "." not in text
    if could_be_decimal and lang is None:
        raise AmbiguousError(Phrase("notation.thousands", text=quote(text)))
    return text if could_be_decimal and lang == "fr" else text.replace(",", "")


def _too_big() -> UnreadableError:
    return UnreadableError(Phrase("notation.too_big", digits=MOST_DIGITS))
