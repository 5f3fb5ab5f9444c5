"""Numbers: one alone, a calculation of the first degree, or several in a row."""

import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import TypeAlias, TypeVar

from mathgames.geometry.numbers import Exact, cos, height, rounded, sin, sqrt, tan
from mathgames.geometry.wording import LinearExpression
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, UnreadableError, quote
from mathgames.notation.text import (
    COS,
    FUNCTIONS,
    ROOT,
    SIN,
    TAN,
    NotUnderstoodError,
    has_surd,
    in_letters,
    reader,
    unwrapped,
)

# One whole number, decimal or fraction, and the limit on the length of any number.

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


# Calculations of the first degree, such as 4 − x, 3x/5 + 2(y − 1) or (1 + √3)/2.

DEEPEST = 10  # brackets within brackets
MOST_TOKENS = 40  # unless there are surds, which take many to write one number

#: The factor of each letter, with the number alone under "".
Multiples: TypeAlias = dict[str, Exact]

_OPERAND = rf"(?<!{ROOT})[0-9]+ [0-9]+/[0-9]+|{DECIMAL}"
_ZERO, _ONE = Fraction(0), Fraction(1)
_FUNCTIONS: dict[str, Callable[[Exact], Exact]] = {ROOT: sqrt, COS: cos, SIN: sin, TAN: tan}


def formula(text: str) -> LinearExpression:
    return LinearExpression(*_factors(_read(text), "xy"))


def equation(text: str, letters: str) -> tuple[Exact, ...]:
    """With all brought to the left: the factor of each letter, then the number alone."""
    left, right = map(_read, text.split("="))
    return _factors(_plus(left, _scaled(right, -_ONE)), letters)


def worked_out(text: str) -> Exact:
    """The value of a calculation with no letters."""
    return _constant(_read(text))


def _read(text: str) -> Multiples:
    tokens = deque(re.findall(rf"{_OPERAND}|\S", text))
    if len(tokens) > MOST_TOKENS and not has_surd(text):
        raise NotUnderstoodError
    value = _sum(tokens, depth=0)
    if tokens:
        raise NotUnderstoodError
    return value


def _sum(tokens: deque[str], depth: int) -> Multiples:
    total = _product(tokens, depth)
    while tokens and tokens[0] in "+-":
        total = _plus(total, _product(tokens, depth))
    return total


def _product(tokens: deque[str], depth: int) -> Multiples:
    value = _factor(tokens, depth)
    while tokens and tokens[0] in "*/(xyz" + FUNCTIONS:
        sign = tokens.popleft() if tokens[0] in "*/" else "*"
        other = _factor(tokens, depth)
        if sign == "/":
            value = _scaled(value, 1 / nonzero(_constant(other)))
        elif any(other[letter] for letter in other if letter):
            value = _scaled(other, _constant(value))
        else:
            value = _scaled(value, _constant(other))
    return value


def _factor(tokens: deque[str], depth: int) -> Multiples:
    if not tokens or depth > DEEPEST:
        raise NotUnderstoodError
    token = tokens.popleft()
    if token in "+-":
        return _scaled(_factor(tokens, depth + 1), -_ONE if token == "-" else _ONE)
    if token in ("x", "y", "z"):
        return {token: _ONE}
    if token in _FUNCTIONS:
        return {"": _FUNCTIONS[token](_constant(_factor(tokens, depth + 1)))}
    if re.fullmatch(_OPERAND, token):
        return {"": fraction(token, "fr")}  # here a comma is always decimal
    if token == "(":
        inside = _sum(tokens, depth + 1)
        if tokens and tokens.popleft() == ")":
            return inside
    raise NotUnderstoodError


def _factors(value: Multiples, letters: str) -> tuple[Exact, ...]:
    if any(factor and letter not in letters for letter, factor in value.items()):
        raise NotUnderstoodError
    return tuple(value.get(letter, _ZERO) for letter in (*letters, ""))


def _constant(value: Multiples) -> Exact:
    return _factors(value, "")[0]


def _plus(first: Multiples, second: Multiples) -> Multiples:
    return first | {key: modest(first.get(key, _ZERO) + factor) for key, factor in second.items()}


def _scaled(value: Multiples, factor: Exact) -> Multiples:
    return {letter: modest(term * factor) for letter, term in value.items()}


# Numbers alone or in a row, where a comma may be a decimal sign or a separator.

MOST_COMMAS = 24  # in one row that could be read several ways

_TIGHT_COMMA = re.compile("(?<=[0-9]),(?=[0-9])")
_DOTTED_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")
_PAIR = re.compile(r"[(\[][-+0-9 ]+,[0-9]+ ?[)\]]")


@reader("notation.not_a.number")
def read_number(text: str, lang: str | None) -> Exact:
    """Such as −2, 1,5, ½ or (1 + √3)/2. Only a root or a cosine may make it a calculation."""
    return lone_number(re.sub(r"^[^\W\d]? ?= ?", "", text), lang)


def write_number(value: Exact | int) -> str:
    return str(value)


def is_rounding(text: str, value: Exact, places: int, lang: str | None = None) -> bool:
    """Whether a typed decimal, such as ≈ 1,73, is a value rounded to so many places."""
    return read_number(text.strip().removeprefix("≈"), lang) == rounded(value, places)


def lone_number(text: str, lang: str | None) -> Exact:
    """With no other number to go by, "(11,9)" may be a point, and a French "2.339" thousands."""
    if _PAIR.fullmatch(text):
        raise AmbiguousError(Phrase("notation.pair", text=quote(text)))
    if lang == "fr" and _DOTTED_THOUSANDS.fullmatch(text):
        whole, decimals = text.replace(".", ""), text.replace(".", ",")
        raise AmbiguousError(Phrase("notation.dot", text=quote(text), whole=whole, part=decimals))
    return number(text, lang)


def number(text: str, lang: str | None) -> Exact:
    return worked_out(unwrapped(text)) if has_surd(text) else fraction(text, lang)


def row(text: str, lang: str | None, count: int | None = None) -> tuple[Exact, ...]:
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


def _plain_row(text: str) -> tuple[Exact, ...]:
    """Numbers set apart by commas, or else by spaces."""
    if "," in text:
        return tuple(number(part, None) for part in text.split(","))
    joined = re.sub(r"^([+-]) | ?(/) ?", r"\1\2", text.strip())
    if has_surd(text):  # "1 - √3" is one number, and "1 -√3" is two
        joined = re.sub(r" ?([-+*]) |(\() | (\))", r"\1\2\3", joined)
    return tuple(number(part, None) for part in joined.split())


def _french_row(text: str, count: int | None) -> tuple[Exact, ...]:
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
        raise AmbiguousError(Phrase("notation.commas", text=quote(in_letters(text))))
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
    return has_surd(text) or bool(NUMBER.fullmatch(unwrapped(text)))
