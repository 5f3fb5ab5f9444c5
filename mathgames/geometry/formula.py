"""Expressions such as 4 − x, as a classroom writes them."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from mathgames.geometry.numbers import Exact, Irrational
from mathgames.language.numbers import is_short_decimal, spell_number


@dataclass(frozen=True)
class LinearExpression:
    """The expression ax + by + c."""

    a: Exact
    b: Exact
    c: Exact

    def say(self, lang: str) -> str:
        return spell_sum(((self.a, "x"), (self.b, "y"), (self.c, "")), lang)


def spell_sum(multiples: Iterable[tuple[Exact, str]], lang: str) -> str:
    """Of some letters, each with its factor; a number alone has the letter ""."""
    terms = [_signed(factor, letter, lang) for factor, letter in multiples if factor]
    if [term[0] for term in terms] == ["−", "+"]:
        terms.reverse()  # 4 − x, rather than −x + 4
    text = "".join(f" {term[0]} {term[1:]}" for term in terms)
    return ("−" if text.startswith(" −") else "") + text[3:] or "0"


def _signed(factor: Exact, letter: str, lang: str) -> str:
    if isinstance(factor, Irrational) and factor.is_brief and not letter:
        text = factor.say(lang)  # a sum, whose first sign need not be that of the whole
        return text if text[0] == "−" else "+" + text
    return ("−" if factor < 0 else "+") + _term(abs(factor), letter, lang)


def _term(factor: Exact, letter: str, lang: str) -> str:
    if isinstance(factor, Irrational):
        text = factor.say(lang)
        is_bare = not letter or (text.endswith(")") and len(factor.terms) == 1)
        return text + letter if is_bare else f"({text}){letter}"
    if letter and not is_short_decimal(factor):
        return f"{_term(Fraction(factor.numerator), letter, lang)}/{factor.denominator}"
    return letter if letter and factor == 1 else spell_number(factor, lang) + letter
