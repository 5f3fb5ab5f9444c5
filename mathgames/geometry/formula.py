"""Expressions such as 4 − x, as a classroom writes them."""

from dataclasses import dataclass
from fractions import Fraction

from mathgames.language.numbers import is_short_decimal, spell_number


@dataclass(frozen=True)
class LinearExpression:
    """The expression ax + by + c."""

    a: Fraction
    b: Fraction
    c: Fraction

    def say(self, lang: str) -> str:
        terms = [term for term in ((self.a, "x"), (self.b, "y"), (self.c, "")) if term[0]]
        if len(terms) == 2 and terms[0][0] < 0 < terms[1][0]:
            terms.reverse()  # 4 − x, rather than −x + 4
        text = "".join(
            (" − " if factor < 0 else " + ") + _term(abs(factor), letter, lang)
            for factor, letter in terms
        )
        return ("−" if text.startswith(" −") else "") + text[3:] or "0"


def _term(factor: Fraction, letter: str, lang: str) -> str:
    if letter and not is_short_decimal(factor):
        return f"{_term(Fraction(factor.numerator), letter, lang)}/{factor.denominator}"
    return letter if letter and factor == 1 else spell_number(factor, lang) + letter
