"""Pupils' names, compared across accents, case, hyphens and order."""

import unicodedata
from functools import lru_cache

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, short_text

LONGEST_NAME = 200

#: The letters that Unicode does not split into a plain one and an accent.
_PLAIN = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "\u02bc": " "}
)


def read_name(name: object) -> str:
    typed = unicodedata.normalize("NFC", short_text("pupil", name, LONGEST_NAME))
    signs = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in typed)
    if tidy := " ".join("".join(signs).split()):
        return tidy[:LONGEST_NAME]
    raise UnreadableError(Phrase("book.no_name"))


@lru_cache(maxsize=2**14)
def words(name: str) -> tuple[str, ...]:
    signs = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN)
    kinds = (
        (sign, unicodedata.category(sign)) for sign in signs if not "\u0300" <= sign < "\u0370"
    )
    kept = "".join(sign if kind[0] in "LMN" else " " for sign, kind in kinds if kind != "Cf")
    return tuple(kept.split()) or (name,)


def name_key(name: str) -> str:
    return " ".join(sorted(words(name)))
