"""One number among a pupil's words, such as "AA' = 2 × 3,5 = 7 cm", in the unit that was asked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import dropwhile, pairwise, takewhile
from math import gcd
from typing import NamedTuple

from mathgames.geometry.numbers import Exact, rational
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import UnreadableError, quote
from mathgames.notation.numbers import lone_number, worked_out
from mathgames.notation.text import NotUnderstoodError, balanced, complaining, folded, plain, tidy
from mathgames.notation.vocabulary import (
    LINK,
    NUMBER,
    SIGN,
    SPOILERS,
    UNKNOWN,
    Vocabulary,
    Word,
    brief,
    in_digits,
    refuse_spoilers,
    stems,
)

#: What each unit measures. A length that is squared or cubed measures an area or a volume.
_MEASURES = {
    **dict.fromkeys(("mm", "cm", "dm", "m", "km", "inch", "foot", "unit"), "length"),
    **dict.fromkeys(("degree", "radian"), "angle"),
    **dict.fromkeys(("ml", "cl", "dl", "l"), "volume"),
    **dict.fromkeys(("g", "kg"), "mass"),
    **dict.fromkeys(("s", "min", "h"), "time"),
    **dict.fromkeys(("euro", "pound"), "money"),
    "percent": "share",
}
_POWERS = {"square": 2, "squared": 2, "cube": 3, "cubed": 3}
_POWERED = re.compile(r"(?<![a-z])([mcdk]?m|u|[a-zéè]{4,})(?: ?\^\(?([23])\)?|(?<=m)([23])\b)")
#: The nouns that tell what sort of number is asked for.
SORTS = {"length": "length", "side": "length", "area": "area", "volume": "volume"}
SORTS |= {"angle": "angle", "plain": "plain"}

_VOCABULARY = Vocabulary(
    "number.words.{meaning}", "number.things.{meaning}", "number.units.{meaning}"
)

MOST_STEPS = 4  # of working

_FIGURES = re.compile(r"(?:[-+(\[] ?){0,4}\.?[0-9](?:[-+*/(). ,]*+[0-9]|[eE][-+]?[0-9])*+[)\]]*")
_OVER = re.compile(r"(?<=[0-9]) (?:over|out of|sur) (?=[0-9])")
_WORKING = re.compile(r"[-+(. ]*[0-9]")
_TIMES = re.compile(r"^[xX] ?(?=[0-9][0-9.,/]*$)")  # as in "x3", for a ratio
_SQUARED = re.compile(r"([0-9]++(?:[.,][0-9]++)?|\([^()]*\))\^2(?![0-9])")
_PUNCTUATION = set("|=:,;.!()[]'\"«»“”")
_COMPARING = ("more", "fewer")
_ARTICLES = ("un", "une")


class Unit(NamedTuple):
    name: str
    power: int = 1

    @property
    def sort(self) -> str:
        return {2: "area", 3: "volume"}.get(self.power) or _MEASURES[self.name]

    def say(self, lang: str) -> str:
        symbol = Phrase(f"number.units.{self.name}").say(lang).partition(",")[0]
        return symbol + {2: "²", 3: "³"}.get(self.power, "")


def words_of(text: str) -> tuple[str, list[Word]]:
    """A tidy text with its numbers in digits and its powers in words, and those words."""
    spelt = _POWERED.sub(lambda x: f"{x[1]} {'cubed' if '3' in x[0] else 'squared'}", text)
    spelt = in_digits(spelt)
    return spelt, _VOCABULARY.scan(spelt)


def units_in(words: list[Word]) -> Iterator[tuple[range, Unit]]:
    """Each unit, after the places of its words: "square cm" has two."""
    meanings = ["", *(word.meaning for word in words), ""]
    for at, word in enumerate(words):
        before, after = meanings[at], meanings[at + 2]
        if word.meaning == "area-unit":
            yield range(at, at + 1), Unit("unit", 2)
        elif word.meaning not in _MEASURES or _is_mere_letter(words, at):
            continue
        elif _MEASURES[word.meaning] == "length" and after in _POWERS:
            yield range(at, at + 2), Unit(word.meaning, _POWERS[after])
        elif _MEASURES[word.meaning] == "length" and before in _POWERS:
            yield range(at - 1, at + 1), Unit(word.meaning, _POWERS[before])
        else:
            yield range(at, at + 1), Unit(word.meaning)


def squeezed(text: str) -> str:
    return folded(text).replace(" ", "")


def senses(word: Word) -> set[str]:
    """What two words share if they name the same thing."""
    return set(stems(word.key)) if word.meaning == UNKNOWN else {word.meaning}


@dataclass(frozen=True)
class Asked:
    """What the text of a question tells of its answer. The key has no part in it."""

    text: str  # in small letters, with no spaces
    said: frozenset[str]  # the senses of all its words
    offers_choice: bool  # "2/4 or 1/3"
    unit: Unit | None  # "in cm", "how many degrees"
    counted: frozenset[str]  # "how many dark squares"
    sort: str  # "what is the area"
    given: frozenset[Unit]  # those that follow its own numbers

    @staticmethod
    @lru_cache(maxsize=256)
    def by(question: str) -> "Asked":
        text, words = words_of(plain(question.replace("*", "")))
        start = _start_of_request(text)
        request = [word for word in words if word.start >= start]
        counted = _counted(request)
        given, wanted = set(), list[Unit]()
        for places, unit in units_in(words):
            before = words[places.start - 1] if places.start else None
            if words[places.start] in counted[:1]:
                wanted.insert(0, unit)
            elif before and (before.meaning == NUMBER or before.key in ("a", "un", "une")):
                given.add(unit)
            elif words[places.start].start >= start:
                wanted.append(unit)
            else:
                given.add(unit)
        if not given and (NUMBER, "square") in pairwise(word.meaning for word in words):
            given.add(Unit("unit"))  # it measures in squares of the grid
        return Asked(
            squeezed(text),
            frozenset().union(*map(senses, words)),
            any(word.key in ("or", "ou") for word in request),
            next(iter(wanted), None),
            frozenset().union(*map(senses, counted)),
            _sort(request),
            frozenset(given),
        )

    @property
    def only_unit(self) -> Unit | None:
        """The unit that it names or, from those of its own numbers, leaves no doubt about."""
        if self.unit or self.counted:
            return self.unit
        power = {"length": 1, "area": 2, "volume": 3}.get(self.sort)
        lengths = {unit.name for unit in self.given if _MEASURES[unit.name] == "length"}
        if power and len(lengths) == 1:
            return Unit(min(lengths), power)
        return None

    def takes(self, unit: Unit) -> bool:
        if self.only_unit:
            return unit == self.only_unit
        if self.counted:
            return unit == Unit("unit", 2) and "square" in self.counted
        if self.sort and unit.sort != self.sort:
            return False
        family = {one for one in self.given if _MEASURES[one.name] == _MEASURES[unit.name]}
        if family or (self.given and not self.sort):
            return family == {unit}
        is_foreign = "square" in self.said and self.sort == "area" and unit.name != "unit"
        return unit.name not in ("percent", "radian") and not is_foreign

    def counts(self, noun: Word) -> bool:
        """Whether the answer may be so many of these."""
        if self.only_unit:
            return noun.meaning == "square" and self.only_unit.name == "unit"
        if self.counted:
            return noun.meaning == "way" or not self.counted.isdisjoint(senses(noun))
        return not self.sort or (noun.meaning == "square" and self.sort in ("length", "area"))

    @property
    def advice(self) -> Text:
        unit = self.only_unit
        if unit and unit.name != "unit":
            return Phrase("number.in_unit", unit=unit)
        return Phrase("number.alone")


def _is_mere_letter(words: list[Word], at: int) -> bool:
    """The m of "3 m" and "in m" is a unit; a point M is not, nor the l of "l'aire"."""
    word, before = words[at], words[at - 1] if at else None
    if len(word.key) > 1 or not word.key.isalpha():
        return False
    is_led = before and (
        before.meaning in (NUMBER, "how-many", *_POWERS) or before.key in ("in", "en", "to", "de")
    )
    return not is_led or word.text not in (word.key, "L")


def _start_of_request(text: str) -> int:
    """Where the last sentence with a question mark starts, or else the last of all."""
    end = text.rfind("?") if "?" in text else len(text.rstrip(".!"))
    return max((stop.end() for stop in re.finditer(r"[.!?]\s", text[:end])), default=0)


def _counted(request: list[Word]) -> list[Word]:
    """The words after "how many", or after the first "de" that follows "combien"."""
    words = list(dropwhile(lambda word: word.meaning != "how-many", request))
    if words and words[0].key == "combien":
        words = list(dropwhile(lambda word: word.key not in ("de", "d"), words))
    after = dropwhile(lambda word: word.key in ("of", "these", "the", "ces"), words[1:])
    return list(takewhile(lambda word: word.meaning not in (LINK, SIGN, *SPOILERS), after))


def _sort(request: list[Word]) -> str:
    """That of the first telling noun after "what", or else of a name such as AB′."""
    asked = list(dropwhile(lambda word: word.meaning not in ("asks", "find"), request)) or request
    sorts = [SORTS[word.meaning] for word in asked if word.meaning in SORTS]
    names = " ".join(word.text for word in asked).replace("' ", "'")
    return (
        sorts[0]
        if sorts
        else "length" * bool(re.search(r"(?<![\w'])(?:[A-Z]'*){2}(?![A-Z])", names))
    )


def read_answer(text: str, lang: str, question: str) -> Fraction:
    asked = Asked.by(question)
    with complaining(Phrase("notation.not_a.number", text=quote(text))):
        working, result = _without_working(brief(_TIMES.sub("", tidy(text).strip("*"))))
        value = _among_words(result, lang, asked, may_be_copied=not working)
        for step in working:
            if squeezed(step) not in asked.text and _value_of(step) != value:
                raise UnreadableError(Phrase("number.unequal", text=quote(step)))
        return value


def _without_working(text: str) -> tuple[list[str], str]:
    """The calculations that lead to the last number, and the text without them."""
    *members, result = text.split("=")
    if not re.search("[0-9]", result):
        return [], text
    working = [member.strip() for member in members if _WORKING.match(member)]
    if len(working) > MOST_STEPS:
        raise NotUnderstoodError
    return working, "=".join((*(one for one in members if not _WORKING.match(one)), result))


def _value_of(step: str) -> Exact:
    """Of "2 x 3,5 cm", or of "5 cm² × 4²"."""
    figures = re.sub(r"°|(?<![a-z])[mcdk]?m(?:\^?[23])?\b", "", step)
    figures = _SQUARED.sub(r"(\1*\1)", figures)
    return worked_out(re.sub("[xX]", "*", figures).replace(":", "/"))


def _among_words(text: str, lang: str, asked: Asked, *, may_be_copied: bool) -> Fraction:
    text, words = words_of(text)
    figures = list(_FIGURES.finditer(_OVER.sub(lambda over: "/".center(len(over[0])), text)))
    if not figures:
        return _without_figures(words, asked)
    start, end = figures[0].span()
    before = [word for word in words if word.end <= start]
    after = [word for word in words if word.start >= end]
    refuse_spoilers(before + after)
    if figures[1:]:
        raise UnreadableError(Phrase("number.several", word=quote(figures[1][0])))
    number = " ".join(figures[0][0].split())
    is_whole = number.count("(") == number.count(")")  # which "(7" of "(7 cm)" is not
    value = rational(lone_number(number if is_whole else balanced(number), lang))
    if may_be_copied and _is_copied(squeezed(text[:end]), before, squeezed(number), asked):
        raise UnreadableError(Phrase("number.copied"))
    if after and _is_suffix(after, is_glued=after[0].start == end, is_led=bool(before)):
        raise NotUnderstoodError(after[0].fault)
    _check(before, words[len(before)], after, asked)
    return value


def _is_suffix(after: list[Word], *, is_glued: bool, is_led: bool) -> bool:
    """Whether a harmless word changes the number here: "7a" is algebra, "7 in" and 7" inches."""
    is_mark = after[0].key in ("'", '"') and not is_led
    return (is_glued and (is_mark or after[0].meaning == LINK)) or after[-1].key == "in"


def _without_figures(words: list[Word], asked: Asked) -> Fraction:
    """One for "un axe", and zero for "none" or "pas d'axe"."""
    for at, word in enumerate(words):
        before, after = words[:at], words[at + 1 :]
        is_none = word.meaning == "none" or (
            word.meaning == "no" and any(one.meaning not in (LINK, SIGN) for one in after[:1])
        )
        if is_none:
            before = [one for one in before if one.key not in ("n", "ne", "n a")]
        is_one = word.key in _ARTICLES and not any(one.key in _ARTICLES for one in after)
        if is_none or is_one:
            refuse_spoilers(before + after)
            _check(before, word._replace(meaning=NUMBER), after, asked)
            return Fraction(0 if is_none else 1)
    refuse_spoilers(words)
    raise NotUnderstoodError(next((x.fault for x in words if x.meaning == UNKNOWN), None))


def _check(before: list[Word], number: Word, after: list[Word], asked: Asked) -> None:
    """Check that the words around a number take nothing from it."""
    words, in_units = [*before, number._replace(meaning=NUMBER), *after], {len(before)}
    for places, unit in units_in(words):
        in_units.update(places)
        if not asked.takes(unit):
            raise _wrong_unit(unit if unit.power > 1 else words[places.start].text, asked)
    noun = next((at for at in range(len(before) + 1, len(words)) if words[at].meaning != SIGN), 0)
    for at, word in enumerate(words):
        if at in in_units or (at < len(before) and _is_name(words, at)):
            continue
        if not _is_harmless(words, at, len(before), asked):
            spoilt = word._replace(meaning="not") if word.meaning in ("no", "none") else word
            raise NotUnderstoodError(spoilt.fault)
        if (
            noun
            and at == noun
            and word.meaning not in (LINK, *_COMPARING)
            and not asked.counts(word)
        ):
            raise _wrong_unit(word.text, asked)


def _is_harmless(words: list[Word], at: int, number_at: int, asked: Asked) -> bool:
    word = words[at]
    is_said = not asked.said.isdisjoint(senses(word))
    if word.meaning == SIGN:
        return word.key in _PUNCTUATION and (word.key != "|" or words[number_at - 1].key == "=")
    if word.meaning in _COMPARING:  # "2 more" answers "how many more"; "2 and more" does not
        return is_said and at > number_at and words[at - 1].key not in ("and", "et")
    if word.meaning == UNKNOWN or (len(word.key) == 1 and word.meaning != LINK):
        return word.text.endswith("'") or (is_said and len(word.key) > 1)
    if word.meaning in SORTS and asked.sort and at < number_at:
        return is_said or SORTS[word.meaning] == asked.sort
    if word.meaning == "how-many":
        return word.key.startswith(("number", "nombre"))
    return word.meaning not in ("operation", "squared", "cubed", "no", "none")


def _is_name(words: list[Word], at: int) -> bool:
    """Such as AA' or x, before "=" or a verb."""
    word, following = words[at], words[at + 1]
    is_short = word.meaning == UNKNOWN or (len(word.key) == 1 and word.key.isalpha())
    is_short &= len(word.key) <= (4 if word.text.isupper() else 2)
    return is_short and following.meaning != NUMBER


def _wrong_unit(unit: object, asked: Asked) -> UnreadableError:
    return UnreadableError(Phrase("number.wrong_unit", word=quote(unit), advice=asked.advice))


def _is_copied(so_far: str, before: list[Word], number: str, asked: Asked) -> bool:
    """Whether it only repeats the question's "AB = 5", or the 6/8 that it asks to simplify."""
    fraction = re.fullmatch("([0-9]+)/([0-9]+)", number)
    if fraction and gcd(int(fraction[1]), int(fraction[2])) > 1 and not asked.offers_choice:
        so_far = number
    elif len(before) < (2 if before and before[-1].key == "=" else 4):
        return False
    return bool(re.search(rf"(?<![0-9]){re.escape(so_far)}(?![.,/]?[0-9])", asked.text))
