"""What every reader does first: check the length, and bring each sign to one spelling."""

# ruff: noqa: RUF001  (look-alike signs are the subject of this file)

import re
import unicodedata
from collections.abc import Callable
from functools import wraps
from typing import Protocol, TypeVar

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote, speaking
from mathgames.language.locale import default_language

LONGEST = 500

Value = TypeVar("Value")
Value_co = TypeVar("Value_co", covariant=True)

_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("’‘′´`ʼ", "'")
    | dict.fromkeys("×·⋅", "*")
    | dict.fromkeys("⁄∕÷", "/")
    | dict.fromkeys("{⟨", "(")
    | dict.fromkeys("}⟩", ")")
    | dict.fromkeys("º˚", "°")
    # Unicode's plain form of 3² is 32, so powers are marked, and then no reader takes them.
    | dict.fromkeys("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉", "^")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff$", "")
    | {"\r": "\n"}
)
_VULGAR = "¼-¾⅐-⅞"


class NotUnderstoodError(Exception):
    """A part of a text is not what was expected; the reader words the error for the whole."""


class Reader(Protocol[Value_co]):
    def __call__(self, text: str, lang: str | None = None) -> Value_co: ...


def reader(complaint: str) -> Callable[[Callable[[str, str | None], Value]], Reader[Value]]:
    """Make a parser of tidy text into a reader of anything, whose errors speak its language."""

    def decorate(parse: Callable[[str, str | None], Value]) -> Reader[Value]:
        @wraps(parse)
        def read(text: str, lang: str | None = None) -> Value:
            with speaking(lang or default_language()):
                try:
                    return parse(tidy(text), lang)
                except NotUnderstoodError:
                    raise UnreadableError(Phrase(complaint, text=quote(text))) from None

        return read

    return decorate


def tidy(text: object) -> str:
    """The same text in plain signs, with single spaces and no final full stop."""
    if not isinstance(text, str):
        raise NotUnderstoodError
    if len(text) > LONGEST:
        raise UnreadableError(Phrase("notation.too_long", longest=LONGEST))
    if not text.strip():
        raise UnreadableError(Phrase("notation.empty"))
    signs = (_without_latex(text) if "\\" in text else text).translate(_SIGNS)
    spaced = re.sub(f"(?<=[0-9])(?=[{_VULGAR}])", " ", signs)
    plain = unicodedata.normalize("NFKC", spaced).translate(_SIGNS)
    lines = (" ".join(line.split()) for line in plain.split("\n"))
    return "\n".join(filter(None, lines)).removesuffix(".").strip()


def folded(text: str) -> str:
    """The text in small letters, on one line and with no accents, to look for words in it."""
    letters = unicodedata.normalize("NFD", text.lower().replace("↦", "->").replace("≠", "#"))
    return re.sub("[\u0300-\u036f]", "", letters).replace("\n", " ")


def unwrapped(text: str) -> str:
    """The text without the brackets that enclose all of it."""
    while (text := text.strip()) and text[0] in "([" and _closing(text) == len(text) - 1:
        text = text[1:-1]
    return text


def _closing(text: str) -> int | None:
    """Where the bracket that opens the text is closed."""
    depth = 0
    for bracket in re.finditer(r"[][()]", text):
        depth += 1 if bracket[0] in "([" else -1
        if not depth:
            return bracket.start()
    return None


def _without_latex(text: str) -> str:
    text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", text.replace("{,}", ","))
    text = text.replace("\\\\", "\n").replace("&", ";").replace("\\mapsto", "->")
    return re.sub(r"\\(?:begin|end)\{[pb]?matrix\}|\\left|\\right|\\[,; ]", " ", text)
