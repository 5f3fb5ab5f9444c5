"""Roots, cosines, sines and tangents, each brought to one sign, so that they pass for no word."""

import re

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
