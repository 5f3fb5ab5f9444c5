"""Numbers, alone or in a row, where a comma may be a decimal sign or a separator."""

import re
from contextlib import suppress

from mathgames.geometry.numbers import Exact, rounded
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, quote
from mathgames.notation.formulas import worked_out
from mathgames.notation.rationals import NUMBER, fraction
from mathgames.notation.surds import has_surd, in_letters
from mathgames.notation.text import NotUnderstoodError, reader, unwrapped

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
