"""What every reader does first: check the length, and bring each sign to one spelling."""

# ruff: noqa: RUF001  (look-alike signs are the subject of this file)

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Protocol, TypeVar

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote, speaking
from mathgames.language.locale import default_language

LONGEST = 500
MOST_WRAPPINGS = 4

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
    # Unicode's plain form of 3² is 32, so powers are marked; only a unit may have one.
    | dict.fromkeys("⁰¹⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉", "^")
    | {"²": "^2", "³": "^3"}
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\u20d7$", "")
    | {"\r": "\n"}
)
_VULGAR = "¼-¾⅐-⅞"
_ANGLED = re.compile(r"<([-+0-9.,;/ ]+)>")  # a vector, as American books write it


class NotUnderstoodError(Exception):
    """A part of a text is not what was expected; the reader words the error for the whole."""

    def __init__(self, fault: Phrase | None = None) -> None:
        self.fault = fault  # what is wrong with the word at fault, if that is known


class Reader(Protocol[Value_co]):
    def __call__(self, text: str, lang: str | None = None) -> Value_co: ...


def reader(complaint: str) -> Callable[[Callable[[str, str | None], Value]], Reader[Value]]:
    """Make a parser of tidy text into a reader of anything, whose errors speak its language."""

    def decorate(parse: Callable[[str, str | None], Value]) -> Reader[Value]:
        @wraps(parse)
        def read(text: str, lang: str | None = None) -> Value:
            refusal = Phrase(complaint, text=quote(text))
            with speaking(lang or default_language()), complaining(refusal):
                return parse(in_signs(tidy(text)), lang)

        return read

    return decorate


@contextmanager
def complaining(complaint: Phrase) -> Iterator[None]:
    """Refuse what is not understood inside: first the word at fault, then what to write."""
    try:
        yield
    except NotUnderstoodError as error:
        fault = error.fault and Phrase("notation.at_fault", fault=error.fault, rest=complaint)
        raise UnreadableError(fault or complaint) from None


def tidy(text: object) -> str:
    """The same text in plain signs, with single spaces and no final full stop."""
    if not isinstance(text, str):
        raise NotUnderstoodError
    if len(text) > LONGEST:
        raise UnreadableError(Phrase("notation.too_long", longest=LONGEST))
    if not text.strip():
        raise UnreadableError(Phrase("notation.empty"))
    return plain(text)


def plain(text: str) -> str:
    """As `tidy`, for a text of any length."""
    signs = (_without_latex(text) if "\\" in text or "{,}" in text else text).translate(_SIGNS)
    spaced = re.sub(f"(?<=[0-9])(?=[{_VULGAR}])", " ", signs)
    usual = _ANGLED.sub(r"(\1)", unicodedata.normalize("NFKC", spaced).translate(_SIGNS))
    lines = (" ".join(line.split()) for line in usual.split("\n"))
    return "\n".join(filter(None, lines)).removesuffix(".").strip()


def folded(text: str) -> str:
    """The text in small letters, on one line and with no accents, to look for words in it."""
    letters = unicodedata.normalize("NFD", text.lower().replace("↦", "->").replace("≠", "#"))
    return re.sub("[\u0300-\u036f]", "", letters).replace("\n", " ")


def unwrapped(text: str) -> str:
    """The text without the brackets that enclose all of it."""
    for _ in range(MOST_WRAPPINGS):
        text = text.strip()
        if not text.startswith(("(", "[")) or _closing(text) != len(text) - 1:
            break
        text = text[1:-1]
    return text.strip()


def balanced(text: str) -> str:
    """Maths cut out of a sentence, without the brackets that are the sentence's."""
    text = text.strip().lstrip(") ").rstrip("( ")
    extra = text.count("(") - text.count(")")
    return unwrapped(text.removeprefix("(" * extra).removesuffix(")" * -extra))


def nested(sign: str, depth: int = MOST_WRAPPINGS) -> str:
    """A pattern for round brackets that hold such signs, and more such brackets."""
    inside = f"{sign}|{nested(sign, depth - 1)}" if depth > 1 else sign
    return rf"\((?:{inside})*+\)"


def _closing(text: str) -> int | None:
    """Where the bracket that opens the text is closed."""
    depth = 0
    for bracket in re.finditer(r"[][()]", text):
        depth += 1 if bracket[0] in "([" else -1
        if not depth:
            return bracket.start()
    return None


# Roots, cosines, sines and tangents, each brought to one sign, so that they pass for no word.

#: Nobody can type the last three, which a tidy text would have as (c), (s) and (t).
ROOT, COS, SIN, TAN = FUNCTIONS = "√⒞⒮⒯"

_NAMES = {"cos": COS, "sin": SIN, "tan": TAN}
_ANY = re.compile(f"[{FUNCTIONS}]")
_ROOT = re.compile(
    r"(?i)(?:√|(?<![a-wz])(?:sqrt|(?:square )?root(?: of)?|rac(?:ine)?(?: carr[ée]e)?(?: de)?))"
    r" ?(?=[0-9(])"
)
_SIZE = r"[0-9]+(?:[.,][0-9]+)?"
_RADIANS = rf"(?:{_SIZE} ?\*? ?)?(?:π|pi)(?: ?/ ?[0-9]+)?"
_OF_ANGLE = re.compile(
    rf"(?i)(?<![a-wz])(cos|sin|tan) ?(?:\( ?([-+]? ?(?:{_RADIANS}|{_SIZE}(?:°?/[0-9]+)? ?°?)) ?\)"
    rf"|({_RADIANS}|{_SIZE} ?°|[0-9]+(?:\.[0-9]+)?))"
)


def in_signs(text: str) -> str:
    """Of a tidy text: "sqrt(3) + cos(π/5)" is "√(3) + ⒞((180)/5)", with angles in degrees."""
    return _OF_ANGLE.sub(_in_degrees, _ROOT.sub(ROOT, text))


def _in_degrees(found: re.Match[str]) -> str:
    angle = re.sub("[ °]", "", found[2] or found[3]).replace(",", ".")
    return f"{_NAMES[found[1].lower()]}({re.sub('(?i)π|pi', '(180)', angle)})"


def in_letters(text: str) -> str:
    """A part of such a text, to be shown back."""
    return text.translate({ord(sign): name for name, sign in _NAMES.items()})


def has_surd(text: str) -> bool:
    return not text.isascii() and bool(_ANY.search(text))


# The little LaTeX that an answer may hold.

MOST_NESTED = 3

_FRACTION = re.compile(r"\\[dtc]?frac *(?:\{([^{}]*)\}|([0-9])) *(?:\{([^{}]*)\}|([0-9]))")
_SQRT = re.compile(r"\\sqrt *(?:\{([^{}]*)\}|([0-9]))")
_STYLED = re.compile(
    r"\\(?:text(?:rm|bf|it)?|math(?:rm|bf|it)|operatorname|vec|overrightarrow|widehat|boxed)"
    r" *\{([^{}]*)\}"
)
_COLUMN = re.compile(r"\\[dt]?binom *\{([^{}]*)\} *\{([^{}]*)\}")
_COMMANDS = {
    r"\^\{?\\circ\}?|\\degree": "°",
    r"\\\\": "\n",
    "&": ";",
    r"\\(?:mapsto|to|rightarrow)(?![a-z])": "->",
    r"\\(?:times|cdot)(?![a-z])": "*",
    r"\\pi(?![a-z])": "π",
    r"\\(?=(?:cos|sin|tan)(?![a-z]))": "",
    r"\\%": "%",
    r"\\det(?![a-z])": "det",
    r"\\(?:begin|end)\{[pb]?matrix\}": " ",
    r"\\(?:left|right|quad|displaystyle)(?![a-z])|\\[,;:! ()\[\]]|~": " ",
}


def _without_latex(text: str) -> str:
    text = _STYLED.sub(r"\1", text.replace("{,}", ",").replace("−", "-"))
    for command, sign in _COMMANDS.items():
        text = re.sub(command, sign, text)
    for _ in range(MOST_NESTED):
        text = _FRACTION.sub(_fraction, _SQRT.sub(r"√(\1\2)", text))
    return _COLUMN.sub(r"(\1; \2)", text)


def _fraction(found: re.Match[str]) -> str:
    """With brackets wherever a plain slash would change the meaning."""
    top, bottom = ((found[at] or found[at + 1] or "").strip() for at in (1, 3))
    before = found.string[: found.start()].rstrip()[-1:]
    if before.isdigit() and top.isdigit() and bottom.isdigit():
        return f" {top}/{bottom}"  # two and a half
    is_simple = re.fullmatch(r"-?[0-9.,]*[πxy]?", top) and re.fullmatch("-?[0-9.,]+", bottom)
    is_alone = not re.fullmatch("[0-9)}/xy]", before)
    return f"{top}/{bottom}" if is_simple and is_alone else f"(({top})/({bottom}))"
