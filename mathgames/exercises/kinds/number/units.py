"""The units and the things that a text speaks of, and which of them a question asks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from mathgames.language.catalogue import Phrase, Text
from mathgames.notation.numerals import in_digits
from mathgames.notation.text import folded, plain
from mathgames.notation.vocabulary import (
    LINK,
    NUMBER,
    SIGN,
    SPOILERS,
    UNKNOWN,
    Vocabulary,
    Word,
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
