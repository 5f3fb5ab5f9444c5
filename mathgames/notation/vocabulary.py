"""Words by what they mean. The catalogues list them, and both languages are read everywhere."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from mathgames.language.catalogue import Phrase, entries_under
from mathgames.language.errors import UnreadableError, quote
from mathgames.language.locale import LANGUAGES
from mathgames.notation.surds import has_surd, in_letters
from mathgames.notation.text import NotUnderstoodError, folded

MOST_WORDS = 80

LINK, NUMBER, SIGN, UNKNOWN = "link", "number", "sign", "unknown"
#: Meanings that no answer may hold: a negation, a hedge, and the words of a question.
SPOILERS = ("not", "doubt", "asks")

_LETTER = r"[^\W\d_]"
#: The hyphen of "x-axis" and "90-degree", but not the minus sign of "x-y" or "angle-pi".
_HYPHEN = rf"(?:(?<={_LETTER}{{2}})-(?={_LETTER})|(?<=\w)-(?={_LETTER}{{2}}))(?!pi\b|π)"
_FIGURES = r"[0-9]+(?:[.,][0-9]+)?(?:[eE][-+]?[0-9]+)?"
_TOKEN = re.compile(rf"{_HYPHEN}|((?:{_LETTER}[\u0300-\u036f]*)+'*|{_FIGURES}|\S)")
_ENDINGS = ("s", "x", "e", "es", "ee", "ees", "le", "les", "ed", "ing", "er", "ent", "ly")


class Word(NamedTuple):
    """A word, a set phrase, a number or a sign."""

    text: str  # as it was typed
    key: str  # in small letters, with no accent or apostrophe
    meaning: str
    start: int
    end: int

    @property
    def fault(self) -> Phrase:
        """What to say of an answer in which it has no place."""
        reason = self.meaning if self.meaning in (*SPOILERS, UNKNOWN) else "stray"
        return Phrase(f"notation.fault.{reason}", word=quote(in_letters(self.text)))


class Vocabulary:
    """The everyday words, and over them those of some tables of the catalogues."""

    def __init__(self, *tables: str) -> None:
        named = ("notation.words.{meaning}", *tables)
        self._tables = tuple(table.removesuffix("{meaning}") for table in named)
        self._meaning_of = lru_cache(maxsize=4096)(self._inflected)

    def scan(self, text: str) -> list[Word]:
        """The words of a tidy text; a set phrase wins over its parts."""
        tokens = [token for token in _TOKEN.finditer(text) if token[1]]
        keys = tuple(_key(token[1]) for token in tokens)
        words, at = [], 0
        while at < len(keys):
            size, key, meaning = 1, keys[at], self._meaning_of(keys[at])
            for length in self._lengths.get(keys[at : at + 2], ()):
                if (phrase := keys[at : at + length]) in self._forms:
                    size, key, meaning = len(phrase), " ".join(phrase), self._forms[phrase]
                    break
            start, end = tokens[at].start(), tokens[at + size - 1].end()
            words.append(Word(text[start:end], key, meaning, start, end))
            at += size
        return words

    def _inflected(self, key: str) -> str:
        for stem in stems(key):
            meaning = self._forms.get((stem,))
            if meaning and (stem == key or meaning not in SPOILERS):
                return meaning
        if len(key) > 5 and (meaning := self._misspelt.get(_undoubled(key))):
            return meaning
        return NUMBER if key[0] in "0123456789" else UNKNOWN if key[0].isalnum() else SIGN

    @cached_property
    def _forms(self) -> dict[tuple[str, ...], str]:
        forms = {
            tuple(map(_key, filter(None, _TOKEN.findall(form.replace("’", "'"))))): meaning
            for table in self._tables
            for meaning, listed in _entries(table)
            for form in listed.split(",")
        }
        phrases = (form for form in forms if form[1:] and len(form[-1]) > 3)
        return {(*form[:-1], form[-1] + "s"): forms[form] for form in phrases} | forms

    @cached_property
    def _misspelt(self) -> dict[str, str]:
        """A doubled letter makes no other word: "raport" and "symetry" leave no doubt."""
        return {_undoubled(word): self._forms[word,] for word, *more in self._forms if not more}

    @cached_property
    def _lengths(self) -> dict[tuple[str, ...], list[int]]:
        """How long the phrases are that start with two given words, the longest first."""
        lengths: dict[tuple[str, ...], set[int]] = {}
        for form in self._forms:
            lengths.setdefault(form[:2], set()).add(len(form))
        return {start: sorted(found, reverse=True) for start, found in lengths.items() if start[1:]}


EVERYDAY = Vocabulary()


def brief(text: str) -> str:
    """Check that an answer is no longer than a sentence, before time is spent on its words."""
    tokens = _TOKEN.findall(text)
    if has_surd(text):  # one number may take dozens of signs
        tokens = [token for token in tokens if token.isalpha()]
    if len(tokens) > MOST_WORDS:
        raise UnreadableError(Phrase("notation.too_many_words", most=MOST_WORDS))
    return text


def stems(key: str) -> Iterator[str]:
    """The word, and what it could be a plural, a feminine or a participle of."""
    yield key
    for ending in _ENDINGS:
        if key.endswith(ending) and len(stem := key.removesuffix(ending)) > 2:
            yield from (stem, stem + "e")


def refuse_spoilers(words: Iterable[Word]) -> None:
    for word in words:
        if word.meaning in SPOILERS:
            raise NotUnderstoodError(word.fault)


def without_links(text: str) -> str:
    """What is left of "the image is at A'(3, 2)" for a reader that takes no words."""
    words = EVERYDAY.scan(text)
    refuse_spoilers(words)
    kept, start = [], 0
    for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
        is_elided = after and after.start == word.end and after.text[0].isalpha()
        is_labelling = word.text.isupper() or (after and after.meaning == SIGN)
        is_name = len(word.key) == 1 and is_labelling and not is_elided
        is_between = before and after and before.meaning == after.meaning == NUMBER
        if word.meaning == LINK and not (is_name or is_between or word.key in ("and", "et")):
            kept.append(text[start : word.start])
            start = word.end
    return " ".join(" ".join((*kept, text[start:])).split()).lstrip(":,= ").rstrip("! ")


def first_stranger(text: str) -> Phrase | None:
    """The fault of the first word that is neither a link nor a name."""
    words = EVERYDAY.scan(text)
    return next((word.fault for word in words if word.meaning == UNKNOWN and word.key[2:]), None)


def _entries(table: str) -> Iterator[tuple[str, str]]:
    for lang in LANGUAGES:
        yield from entries_under(table, lang).items()


def _undoubled(key: str) -> str:
    return re.sub(r"(.)\1", r"\1", key)


@lru_cache(maxsize=4096)
def _key(token: str) -> str:
    return folded(token).rstrip("'") or token
