"""Expressions of the first degree in x and y, such as 4 − x or 3x/5 + 2(y − 1)."""

import re
from collections import deque
from fractions import Fraction

from mathgames.geometry.formula import LinearExpression
from mathgames.geometry.numbers import Exact, rational
from mathgames.notation.numbers import DECIMAL, modest, number, quotient
from mathgames.notation.text import NotUnderstoodError

DEEPEST = 10  # brackets within brackets
MOST_TOKENS = 40

_NUMBER = rf"[0-9]+ [0-9]+/[0-9]+|{DECIMAL}"
_ZERO, _ONE = Fraction(0), Fraction(1)
_LETTERS = {"x": LinearExpression(_ONE, _ZERO, _ZERO), "y": LinearExpression(_ZERO, _ONE, _ZERO)}


def formula(text: str) -> LinearExpression:
    tokens = deque(re.findall(rf"{_NUMBER}|\S", text))
    if len(tokens) > MOST_TOKENS:
        raise NotUnderstoodError
    value = _sum(tokens, depth=0)
    if tokens:
        raise NotUnderstoodError
    return value


def worked_out(text: str) -> Fraction:
    """The value of a calculation with no letters."""
    return _constant(formula(text))


def difference(first: LinearExpression, second: LinearExpression) -> LinearExpression:
    return _plus(first, _scaled(second, -_ONE))


def _sum(tokens: deque[str], depth: int) -> LinearExpression:
    total = _product(tokens, depth)
    while tokens and tokens[0] in "+-":
        total = _plus(total, _product(tokens, depth))
    return total


def _product(tokens: deque[str], depth: int) -> LinearExpression:
    value = _factor(tokens, depth)
    while tokens and tokens[0] in "*/(xy":
        sign = tokens.popleft() if tokens[0] in "*/" else "*"
        other = _factor(tokens, depth)
        if sign == "/":
            value = _scaled(value, quotient(_ONE, _constant(other)))
        elif other.a or other.b:
            value = _scaled(other, _constant(value))
        else:
            value = _scaled(value, other.c)
    return value


def _factor(tokens: deque[str], depth: int) -> LinearExpression:
    if not tokens or depth > DEEPEST:
        raise NotUnderstoodError
    token = tokens.popleft()
    if token in "+-":
        return _scaled(_factor(tokens, depth + 1), -_ONE if token == "-" else _ONE)
    if token in _LETTERS:
        return _LETTERS[token]
    if re.fullmatch(_NUMBER, token):
        return LinearExpression(_ZERO, _ZERO, number(token, "fr"))  # here a comma is always decimal
    if token == "(":
        inside = _sum(tokens, depth + 1)
        if tokens and tokens.popleft() == ")":
            return inside
    raise NotUnderstoodError


def _constant(value: LinearExpression) -> Fraction:
    if value.a or value.b:
        raise NotUnderstoodError
    return rational(value.c)


def _plus(first: LinearExpression, second: LinearExpression) -> LinearExpression:
    return LinearExpression(
        *map(modest, (first.a + second.a, first.b + second.b, first.c + second.c))
    )


def _scaled(value: LinearExpression, factor: Exact) -> LinearExpression:
    return LinearExpression(*(modest(term * factor) for term in (value.a, value.b, value.c)))
