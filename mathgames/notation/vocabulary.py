"""Words by what they mean. The catalogues list them, and both languages are read everywhere."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from mathgames.language.catalogue import Phrase, entries_under
from mathgames.language.errors import UnreadableError, quote
from mathgames.language.locale import LANGUAGES
from mathgames.notation.text import NotUnderstoodError, folded, has_surd, in_letters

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


# Numbers that are spelt out: "minus two", "quatre-vingt-dix", "three quarters".

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen",
    "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze"
    " quinze seize dix-sept dix-huit dix-neuf",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "vingt trente quarante cinquante soixante septante quatre-vingt nonante",
)
_VALUES = {
    **{word: value for row in _SMALL for value, word in enumerate(row.split())},
    **{word: 10 * tens for row in _TENS for tens, word in enumerate(row.split(), 2)},
    **{"une": 1, "fourty": 40, "huitante": 80, "quatre-vingts": 80},
    **{"hundred": 100, "cent": 100, "cents": 100, "thousand": 1000, "mille": 1000},
}
_DENOMINATORS = {
    2: "half halve demi demie",
    3: "third tier",
    4: "quarter fourth quart",
    5: "fifth cinquième cinquieme",
    6: "sixth sixième sixieme",
    8: "eighth huitième huitieme",
    10: "tenth dixième dixieme",
}
_PARTS = {
    word + plural: count
    for count, words in _DENOMINATORS.items()
    for word in words.split()
    for plural in ("", "s")
}

_WORD = re.compile(
    r"(?i)(?:per|pour) cent\b|quatre[- ]vingts?\b|dix[- ](?:sept|huit|neuf)\b|[^\W\d]{2,}"
)
_JOINT = re.compile(r"[- ](?:(?:and|et)[- ])?", re.IGNORECASE)
#: What may stand before "half": "2 and a", "three", "a", but not the end of "x = 1" or "0,1".
_SHARES = re.compile(
    r"(?i)(?:\b(?P<whole>[0-9]+|une?) (?:and|et) )?"
    r"(?:\b(?:an?|une?)[- ]|(?<![-0-9.,;/=])(?<!= )(?<![0-9][,;] )(?P<count>[1-9])[- ])?$"
)
_AND_A_HALF = re.compile(r"(?i)\b([0-9]+|une?)( [^\W\d]+)( et demie?| and a half)\b")
_MINUS = re.compile(r"(?i)(?<!\bau )(?<!\bdu )\b(?:minus|negative|moins) (?=[0-9]|[xy]\b|une?\b)")
_DECIMAL_SIGN = re.compile(r"(?i)(?<=[0-9]) (point|virgule) (?=[0-9]+(?![0-9]| ?[,;.] ?-?[0-9]))")


def in_digits(text: str) -> str:
    """The text with its numbers in digits. "Un" and "a" are left, as they may be articles."""
    if not _WORD.search(text):
        return text
    text = _MINUS.sub("-", _fractions(_AND_A_HALF.sub(r"\1\3\2", _whole_numbers(text))))
    text = re.sub(r"(?i)(?<![^ (=;,])-une?\b", "-1", text)
    text = re.sub(r"(?i)\bune?(?= virgule)|(?<=virgule )une?\b", "1", text)
    return _DECIMAL_SIGN.sub(lambda sign: "." if sign[1].lower() == "point" else ",", text)


def _whole_numbers(text: str) -> str:
    runs: list[tuple[int, int, list[int]]] = []
    for word, value in _found(_VALUES, text):
        start, end, values = runs[-1] if runs else (0, 0, [])
        if values and _JOINT.fullmatch(text, end, word.start()) and _follows(values, value):
            runs[-1] = start, word.end(), [*values, value]
        else:
            runs.append((word.start(), word.end(), [value]))
    written, done = "", 0
    for start, end, values in runs:
        if text[start:end].lower() not in ("un", "une"):
            written, done = _apart(written + text[done:start]) + str(_total(values)), end
    return written + text[done:]


def _follows(values: list[int], value: int) -> bool:
    """Whether a numeral goes on with a number, as in "twenty one", or starts another."""
    last = values[-1]
    if value >= 100:
        since = values[values.index(1000) :] if 1000 in values else values
        return last > 0 and value not in since
    room = 100 if last >= 100 else 20 if last in (60, 80) else 10 if last >= 20 else 0
    return 0 < value < room


def _total(values: list[int]) -> int:
    thousands = rest = 0
    for value in values:
        if value == 1000:
            thousands, rest = rest or 1, 0
        else:
            rest = (rest or 1) * 100 if value == 100 else rest + value
    return 1000 * thousands + rest


def _fractions(text: str) -> str:
    written, done = "", 0
    for part, denominator in _found(_PARTS, text):
        shares = _SHARES.search(text, max(done, part.start() - 20), part.start())
        assert shares  # it matches the empty text
        whole = re.sub("(?i)une?", "1", shares["whole"] or "")
        fraction = f"{whole} {shares['count'] or 1}/{denominator}".strip()
        written, done = _apart(written + text[done : shares.start()]) + fraction, part.end()
    return written + text[done:]


def _apart(text: str) -> str:
    """Keep the next digits from joining the last: "4 hundred" is not "4 100"."""
    return f"{text}: " if text[-2:-1].isdigit() and text[-1] in " -" else text


def _found(values: Mapping[str, int], text: str) -> Iterator[tuple[re.Match[str], int]]:
    for word in _WORD.finditer(text):
        if (value := values.get(word[0].lower().replace(" ", "-"))) is not None:
            yield word, value
