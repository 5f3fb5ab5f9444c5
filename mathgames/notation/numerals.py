"""Numbers that are spelt out: "minus two", "quatre-vingt-dix", "three quarters"."""

import re
from collections.abc import Iterator, Mapping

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
