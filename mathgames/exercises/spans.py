"""Where the formulas and the code of a text are. A dollar may also be a price."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

_IN_PARAGRAPH = r"(?:\\[^\n]|\\?\n(?![ \t]*\n)|[^\\\n])"  # a sign, with any backslash before it
_SPAN = re.compile(
    rf"""
      (?P<fence>^[ \t]*```[a-z]*[ \t]*\n[\s\S]*?(?:^[ \t]*```|\Z))
    | (?<![\w`)])(?P<ticks>`++)(?P<code>[^\n]+?)(?<!`)(?P=ticks)(?!`)  # but A`B` has two primes
    | \$\$(?!\$)(?P<dollars>{_IN_PARAGRAPH}+?)\$\$
    | \\\[(?P<brackets>{_IN_PARAGRAPH}+?)\\\]
    | (?P<environment>\\begin\{{(?P<name>\w+\*?)\}}{_IN_PARAGRAPH}+?\\end\{{(?P=name)\}})
    | \\\((?P<parentheses>{_IN_PARAGRAPH}+?)\\\)
    | \$(?P<dollar>(?:(?!\$){_IN_PARAGRAPH})++)\$
    | \\[\\$`]
    """,
    re.VERBOSE | re.MULTILINE,
)
_AMOUNT = r"[\d_…?]"  # or the blank left for one
_WORD = r"(?<![\\\w])[^\W\d_A-Z]{2,}\b"

Kind = Literal["fence", "code", "inline", "display"]
_KINDS: dict[str, Kind] = {
    "fence": "fence",
    "code": "code",
    "dollars": "display",
    "brackets": "display",
    "environment": "display",
    "parentheses": "inline",
    "dollar": "inline",
}


class Span(NamedTuple):
    kind: Kind
    content: str
    start: int
    end: int


def spans(text: str) -> Iterator[Span]:
    at = 0
    while found := _SPAN.search(text, at):
        group = next((name for name in _KINDS if found[name] and found[name].strip()), None)
        if group == "dollar" and _is_money(
            found[group], text[: found.start()], text[found.end() :]
        ):
            group = None
        if group:
            yield Span(_KINDS[group], found[group], *found.span())
        # A formula may still start between two prices, or at the second.
        at = found.start() + 1 if found["dollar"] and not group else found.end()


def formulas(text: str) -> list[Span]:
    return [span for span in spans(text) if span.kind in ("inline", "display")]


def outside(text: str) -> list[str]:
    """The words before, between and after the spans."""
    edges = [0, *(edge for span in spans(text) for edge in (span.start, span.end)), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _is_money(between: str, before: str, after: str) -> bool:
    """Whether two dollars stand for money, as in "3$ + 4$", "$3 or $4" and "in $, not in $"."""
    ends_price = before[-1:].isdigit() and re.match(r"[\s),;.]", between)
    if ends_price or re.search(r"(?<!\\)\\[(\[]", between):
        return True
    if re.search(r"\\[a-zA-Z]|\^", between):
        return False
    if re.match(r"\d|__", after) or re.match(r"[),;.](?!\d|\.\.)", between + " "):
        return len(between) > 1 or between not in "),;."
    if between != between.strip():
        is_even = between[0].isspace() and between[-1].isspace()
        follows_amount = re.search(rf"{_AMOUNT}\s?\Z", before[-2:])
        is_cut = re.search(r"[-+×*=,;]\s*\Z", between) and re.match(r"\s\d", after)
        is_priced = follows_amount and re.search(rf"{_AMOUNT}\s*\Z", between)
        return bool(not is_even or is_priced or is_cut or re.search(_WORD, between))
    if re.search(rf"{_AMOUNT}\Z", between):
        is_sentence = re.fullmatch(rf"[\d.,]+(?:\s+{_WORD})+\s+[\d.,]+", between)
        return bool(is_sentence or re.search(rf"{_AMOUNT}\Z", before[-1:]))
    return False
