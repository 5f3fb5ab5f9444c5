"""The command speaks the language of the machine, in the letters that its console has."""

import codecs
import io
import re
import sys
import unicodedata

from mathgames.language.catalogue import Phrase, Text
from mathgames.language.locale import default_language

_ALIKE = str.maketrans(
    {"−": "-", "′": "'", "″": "''", "‴": "'''", "’": "'", "“": '"', "”": '"', "…": "..."}
    | {"×": "x", "→": "->", "↦": "->", "œ": "oe"}
)
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def said(key: str, **values: Text) -> str:
    return Phrase(key, **values).say(default_language())


def without_controls(text: str) -> str:
    """A name or a cell could give orders to the terminal."""
    return _CONTROLS.sub(" ", text)


def fit_console() -> None:
    """Redirected on Windows, the output is cp1252, which lacks even the minus sign."""
    codecs.register_error("mathgames.alike", _alike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="mathgames.alike")


def _alike(error: UnicodeError) -> tuple[bytes, int]:
    """Ş as S, but ≠ never as =."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    sign = error.object[error.start]
    plain = unicodedata.normalize("NFKD", sign)[0] if sign.isalpha() or sign.isspace() else sign
    return plain.translate(_ALIKE).encode("ascii", "replace"), error.start + 1
