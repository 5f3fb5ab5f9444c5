"""Numbers as a classroom writes them."""

from fractions import Fraction

DECIMAL_PLACES = 4


def is_short_decimal(number: Fraction | int) -> bool:
    """Whether a few decimal places write the number exactly."""
    return not 10**DECIMAL_PLACES % number.denominator


def spell_number(number: Fraction | int, lang: str) -> str:
    """Write a number exactly: −2, 1.5 (1,5 in French) or 1/3."""
    if number.numerator < 0:
        return "−" + spell_number(-number, lang)
    if number.denominator == 1:
        return str(number.numerator)
    if not is_short_decimal(number):
        return str(number)
    whole, rest = divmod(int(number * 10**DECIMAL_PLACES), 10**DECIMAL_PLACES)
    point = "," if lang == "fr" else "."
    return f"{whole}{point}{rest:0{DECIMAL_PLACES}}".rstrip("0")
