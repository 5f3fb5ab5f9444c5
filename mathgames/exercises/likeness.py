"""Whether two texts say the same thing, but for slips of the pen."""

import re
import unicodedata
from itertools import takewhile
from operator import eq

_ARTICLES = frozenset(("a", "an", "the", "l", "le", "la", "les", "un", "une", "d", "de", "des"))
#: Numbers, words and signs; not punctuation, Markdown's marks, or the apostrophe within a word.
_TOKEN = re.compile(r"""-?\d+(?:[.,/]\d+)?|[^\W\d_]+|'(?!\w)|:(?=\s*\d)|[^\w\s.,;:!?"'«»“”*$]""")
_ALIKE = str.maketrans({"−": "-", "’": "'", "′": "'"})


def bare(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(_tokens(text)).casefold()


def are_alike(new: str, old: str) -> bool:
    if bare(new) == bare(old):
        return True
    news, olds = ([one for one in _tokens(text) if not _is_article(one)] for text in (new, old))
    return len(news) == len(olds) > 0 and all(map(_is_slip, news, olds))


def _tokens(text: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.replace("≠", "#")))
    return _TOKEN.findall(re.sub(r"(?<=[^\W\d])-(?=[^\W\d]{2}|t-)", " ", plain.translate(_ALIKE)))


def _is_article(word: str) -> bool:
    return word.lower() in _ARTICLES and word not in ("A", "D", "L", "d")  # points, and a line


def _is_slip(new: str, old: str) -> bool:
    """One letter wrong or two swapped, in a word: not x for y, AB for AC, or a prefix added."""
    if new.lower() == old.lower():
        return True
    if not all(word.isalpha() and word[1:].islower() for word in (new, old)):
        return False
    new, old = new.lower(), old.lower()
    same = len(list(takewhile(bool, map(eq, new, old))))
    new, old = new[same:], old[same:]
    is_swap = new[:2] == old[:2][::-1] and new[2:] == old[2:]
    return is_swap or new[1:] == old[1:] or (same > 0 and (new == old[1:] or new[1:] == old))
