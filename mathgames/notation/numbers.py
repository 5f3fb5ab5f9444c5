"""Numbers, alone or in a row, where a comma may be a decimal sign or a separator."""

import re
from fractions import Fraction
from itertools import combinations

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, UnreadableError, quote
from mathgames.notation.text import NotUnderstoodError, reader, unwrapped

MOST_DIGITS = 30
MOST_COMMAS = 8  # in one row that could be read several ways

DECIMAL = r"(?:[0-9]+(?:[.,][0-9]+|\.)?|\.[0-9]+)"
_NUMBER = re.compile(
    rf"(?P<sign>[+-])? ?(?:(?P<whole>[0-9]+) (?=[0-9]+/))?(?P<top>{DECIMAL})"
    rf"(?:[eE](?P<power>[+-]?[0-9]+)| ?/ ?(?P<bottom>-?{DECIMAL}))?"
)
_GROUPED = "[+-]?[1-9][0-9]{{0,2}}(?:{0}[0-9]{{3}})+(?:[{1}][0-9]+)?"
_SPACED_THOUSANDS = re.compile(_GROUPED.format(" ", ".,"))
_COMMA_THOUSANDS = re.compile(_GROUPED.format(",", "."))
_TIGHT_COMMA = re.compile("(?<=[0-9]),(?=[0-9])")


@reader("notation.not_a.number")
def read_number(text: str, lang: str | None) -> Fraction:
    """A whole number, a decimal or a fraction, such as −2, 1,5 or ½; never a calculation."""
    return number(re.sub(r"^[^\W\d]? ?= ?", "", text), lang)


def write_number(value: Fraction | int) -> str:
    return str(value)


def number(text: str, lang: str | None) -> Fraction:
    found = _NUMBER.fullmatch(_ungrouped(unwrapped(text), lang))
    if not found:
        raise NotUnderstoodError
    size = decimal(found["top"])
    if found["bottom"]:
        size = decimal(found["whole"] or "0") + quotient(size, decimal(found["bottom"]))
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


def quotient(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise UnreadableError(Phrase("notation.by_zero"))
    return top / bottom


def modest(value: Fraction) -> Fraction:
    """Check that a number is small enough to be written and read again."""
    if max(abs(value.numerator), value.denominator) >= 10**MOST_DIGITS:
        raise _too_big()
    return value


def row(text: str, lang: str | None, count: int | None = None) -> tuple[Fraction, ...]:
    """Some numbers in a row; knowing how many there are tells what each French comma is."""
    if re.search("[;|]", text):
        numbers = tuple(number(part, lang) for part in re.split("[;|]", text))
    elif lang == "fr" and _TIGHT_COMMA.search(text):
        numbers = _french_row(text, count)
    else:
        numbers = _plain_row(text)
    if count not in (None, len(numbers)):
        raise NotUnderstoodError
    return numbers


def _plain_row(text: str) -> tuple[Fraction, ...]:
    """Numbers set apart by commas, or else by spaces."""
    if "," in text:
        return tuple(number(part, None) for part in text.split(","))
    joined = re.sub(r"^([+-]) | ?(/) ?", r"\1\2", text.strip())
    return tuple(number(part, None) for part in joined.split())


def _french_row(text: str, count: int | None) -> tuple[Fraction, ...]:
    commas = [comma.start() for comma in _TIGHT_COMMA.finditer(text)]
    if len(commas) > MOST_COMMAS:
        raise NotUnderstoodError
    # A space in the row, after a comma or not, is what sets its numbers apart.
    spaced = _reading(text, tuple(commas)) if " " in text.strip() else None
    if spaced and count in (None, len(spaced)):
        return spaced
    choices = (some for size in range(len(commas) + 1) for some in combinations(commas, size))
    readings = {_reading(text, decimals) for decimals in choices}
    fitting = [numbers for numbers in readings if numbers and count in (None, len(numbers))]
    if len(fitting) > 1:
        raise AmbiguousError(Phrase("notation.commas", text=quote(text)))
    if not fitting:
        raise NotUnderstoodError
    return fitting[0]


def _reading(text: str, decimals: tuple[int, ...]) -> tuple[Fraction, ...] | None:
    """The row if the commas at these places are decimal signs, and the others separators."""
    signs = ("." if place in decimals else sign for place, sign in enumerate(text))
    try:
        return _plain_row("".join(signs))
    except NotUnderstoodError:
        return None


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
