"""Numbers, alone or in a row, where a comma may be a decimal sign or a separator."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import TypeVar

from mathgames.geometry.numbers import Exact, height
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, UnreadableError, quote
from mathgames.notation.text import NotUnderstoodError, reader, unwrapped

Sized = TypeVar("Sized", bound=Exact)

MOST_DIGITS = 30
MOST_COMMAS = 24  # in one row that could be read several ways

DECIMAL = r"(?:[0-9]+(?:[.,][0-9]+|\.)?|\.[0-9]+)"
_NUMBER = re.compile(
    rf"(?P<sign>[+-])? ?(?:(?P<whole>[0-9]+) (?=[0-9]+/))?(?P<top>{DECIMAL})"
    rf"(?:[eE](?P<power>[+-]?[0-9]+)| ?/ ?(?P<bottom>-?{DECIMAL}))?"
)
_GROUPED = "[+-]?[1-9][0-9]{{0,2}}(?:{0}[0-9]{{3}})+(?:[{1}][0-9]+)?"
_SPACED_THOUSANDS = re.compile(_GROUPED.format(" ", ".,"))
_COMMA_THOUSANDS = re.compile(_GROUPED.format(",", "."))
_TIGHT_COMMA = re.compile("(?<=[0-9]),(?=[0-9])")
_WHOLE = re.compile(rf" ?-?[0-9]{{1,{MOST_DIGITS}}}")
_DOTTED_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")
_PAIR = re.compile(r"[(\[][-+0-9 ]+,[0-9]+ ?[)\]]")


@reader("notation.not_a.number")
def read_number(text: str, lang: str | None) -> Fraction:
    """A whole number, a decimal or a fraction, such as −2, 1,5 or ½; never a calculation."""
    return lone_number(re.sub(r"^[^\W\d]? ?= ?", "", text), lang)


def write_number(value: Exact | int) -> str:
    return str(value)


def lone_number(text: str, lang: str | None) -> Fraction:
    """With no other number to go by, "(11,9)" may be a point, and a French "2.339" thousands."""
    if _PAIR.fullmatch(text):
        raise AmbiguousError(Phrase("notation.pair", text=quote(text)))
    if lang == "fr" and _DOTTED_THOUSANDS.fullmatch(text):
        whole, decimals = text.replace(".", ""), text.replace(".", ",")
        raise AmbiguousError(Phrase("notation.dot", text=quote(text), whole=whole, part=decimals))
    return number(text, lang)


def number(text: str, lang: str | None) -> Fraction:
    if _WHOLE.fullmatch(text):
        return Fraction(int(text))
    text = unwrapped(text)
    if re.match(r"[+-] ?\(", text):
        sign, text = -1 if text[0] == "-" else 1, unwrapped(text[1:])
        return sign * _plain_number(text, lang)
    return _plain_number(text, lang)


def _plain_number(text: str, lang: str | None) -> Fraction:
    found = _NUMBER.fullmatch(_ungrouped(text, lang))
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


def modest(value: Sized) -> Sized:
    """Check that a number is small enough to be written and read again."""
    if height(value) >= 10**MOST_DIGITS:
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
    if text.count(",") > MOST_COMMAS:
        raise NotUnderstoodError
    # A space in the row, after a comma or not, is what sets its numbers apart.
    if " " in text.strip():
        with suppress(NotUnderstoodError):
            spaced = _plain_row(_TIGHT_COMMA.sub(".", text))
            if count in (None, len(spaced)):
                return spaced
    readings = _readings(text.split(","), count)
    if len(readings) > 1:
        raise AmbiguousError(Phrase("notation.commas", text=quote(text)))
    if not readings:
        raise NotUnderstoodError
    return tuple(number(part, None) for part in readings[0])


def _readings(pieces: list[str], count: int | None) -> list[tuple[str, ...]]:
    """Ways to make numbers of what commas set apart: all of them, or else two at least."""
    if count is not None and not count <= len(pieces) <= 2 * count:
        return []
    if count == len(pieces):
        return [tuple(pieces)]
    # For the first so many pieces: up to two ways to make each count of numbers.
    ways: list[dict[int, list[tuple[str, ...]]]] = [{0: [()]}]
    for end in range(1, len(pieces) + 1):
        ways.append({})
        for start in range(max(0, end - 2), end):
            last = ",".join(pieces[start:end])
            is_tight = end - start == 1 or _TIGHT_COMMA.search(last)
            last = last.replace(",", ".")
            for size, heads in ways[start].items() if is_tight and _is_number(last) else ():
                found = ways[end].setdefault(size + 1, [])
                found += [(*head, last) for head in heads[: 2 - len(found)]]
    return [way for size, found in ways[-1].items() if count in (None, size) for way in found]


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(unwrapped(text)))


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
