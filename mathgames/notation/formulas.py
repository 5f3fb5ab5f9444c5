"""Calculations of the first degree, such as 4 − x, 3x/5 + 2(y − 1) or (1 + √3)/2."""

import re
from collections import deque
from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from mathgames.geometry.numbers import Exact, cos, sin, sqrt, tan
from mathgames.geometry.wording import LinearExpression
from mathgames.notation.rationals import DECIMAL, fraction, modest, nonzero
from mathgames.notation.surds import COS, FUNCTIONS, ROOT, SIN, TAN, has_surd
from mathgames.notation.text import NotUnderstoodError

DEEPEST = 10  # brackets within brackets
MOST_TOKENS = 40  # unless there are surds, which take many to write one number

#: The factor of each letter, with the number alone under "".
Multiples: TypeAlias = dict[str, Exact]

_NUMBER = rf"(?<!{ROOT})[0-9]+ [0-9]+/[0-9]+|{DECIMAL}"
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
    tokens = deque(re.findall(rf"{_NUMBER}|\S", text))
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
    if re.fullmatch(_NUMBER, token):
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
