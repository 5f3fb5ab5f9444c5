"""Gathering all that is wrong with a teacher's keys, so that it can be mended in one go."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import SequenceMatcher, get_close_matches
from itertools import islice
from typing import NamedTuple

from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote
from mathgames.language.french import Words, english, french, glossary, loosely

MOST_LISTED = 100
#: What teachers try, in either language, and no likeness of spelling would lead from.
_MEANT = {
    "answer": "correct",
    "axis": "line mirror droite",
    "choices": "options",
    "figure": "of de shape forme",
    "hints": "aides",
    "of": "figure point",
    "size": "n",
    "step": "question exercice exercise",
    "text": "question",
}
#: The values of a phrase that may be keys or words.
_CITING = ("key", "keys", "kind", "name", "text")


class Fault(NamedTuple):
    place: tuple[Text, ...]  # from the widest: the file, the step, the key
    error: InputError
    written: Mapping[str, str] = {}  # how the teacher spells each key and word, if in French

    def say(self, lang: str) -> str:
        cause = self._cited(self.error.phrase, lang)
        place = ", ".join(self._spelt(say(one, lang)) for one in self.place)
        return Phrase("fault.at", place=place, cause=cause).say(lang) if place else cause

    def _spelt(self, words: str) -> str:
        return ", ".join(self.written.get(word, word) for word in words.split(", "))

    def _cited(self, text: Text, lang: str) -> str:
        if not (self.written and isinstance(text, Phrase)):
            return say(text, lang)
        template = text.template(lang)
        if lang == "fr":  # in whose sentences an English word can only be a key
            template = re.sub(r"(?<![{\\\w])\w+", lambda word: self._spelt(word[0]), template)
        said = {name: self._cited(value, lang) for name, value in text.values}
        return template.format_map(said | {x: self._spelt(said[x]) for x in _CITING if x in said})


class _FaultsError(InputError):
    def __init__(self, faults: list[Fault]) -> None:
        # A key may have two readers, as `text` has: its step's and its question's.
        faults = list({fault.say("en"): fault for fault in faults}.values())
        lines: tuple[Text, ...] = tuple(faults[:MOST_LISTED])
        if len(faults) > MOST_LISTED:
            lines += (Phrase("fault.more", count=len(faults) - MOST_LISTED),)
        super().__init__(Phrase("fault.list", faults=Joined(lines, "\n")))
        self.faults = faults


class UnreadableKeysError(_FaultsError, UnreadableError):
    """Faults of which one at least means nothing to the kit."""


class IllegalKeysError(_FaultsError, IllegalError):
    """Faults that are all understood."""


@dataclass(frozen=True)
class NearestWord:
    """As `nearest`, among words that have French names, in the language that was tried."""

    word: object
    known: Collection[str]

    def say(self, lang: str) -> str:
        meant, spoken = self._meant(lang)
        words = Words(tuple(islice(self.known, MOST_LISTED))).say(spoken)
        return _cure(meant, words).say(lang)

    def _meant(self, lang: str) -> tuple[str, str]:
        """The word, if any is near, and its language: the reader's, where both are as near."""
        tried = loosely(str(self.word)[:40])
        for word, others in _MEANT.items():
            if word in self.known and tried in others.split():
                return french(word) if lang == "fr" else word, lang
        in_french = (name for word in self.known for name in glossary().get(word, (word,)))
        near = [
            (SequenceMatcher(None, close, tried).ratio(), spoken == lang, names[close], spoken)
            for spoken, words in (("en", self.known), ("fr", in_french))
            for names in [{loosely(word): word for word in words}]
            for close in get_close_matches(tried, names, n=1)
        ]
        return max(near)[2:] if near else ("", lang)


@dataclass
class Faults:
    found: list[Fault] = field(default_factory=list)

    def add(self, place: Text, cause: Phrase) -> None:
        self.found.append(Fault((place,), UnreadableError(cause)))

    @contextmanager
    def at(self, *place: Text) -> Iterator[None]:
        """Note the input error that is raised inside, and go on."""
        try:
            yield
        except _FaultsError as error:
            self.found += [one._replace(place=(*place, *one.place)) for one in error.faults]
        except InputError as error:
            self.found.append(Fault(place, error))

    def refuse_unknown(
        self,
        keys: Iterable[str],
        known: Collection[str],
        kind: str = "",
        suggest: Callable[[str, Collection[str]], Text] = NearestWord,
    ) -> None:
        for key in keys:
            if key not in known:
                cure = suggest(key, known)
                cause = (
                    Phrase("error.key", key=quote(key), kind=kind, cure=cure)
                    if kind
                    else Phrase("fault.key", key=quote(key), cure=cure)
                )
                self.found.append(Fault((), UnreadableError(cause)))

    def raise_any(self) -> None:
        if any(isinstance(fault.error, UnreadableError) for fault in self.found):
            raise UnreadableKeysError(self.found)
        if self.found:
            raise IllegalKeysError(self.found)


@contextmanager
def placed_at(*place: Text) -> Iterator[None]:
    """Have an input error that is raised inside say where it is."""
    faults = Faults()
    with faults.at(*place):
        yield
    faults.raise_any()


def nearest(word: object, known: Collection[str]) -> Text:
    """The likeliest slip of the pen, if there is one, and all that would do."""
    close = get_close_matches(str(word)[:40].lower(), known, n=1)
    return _cure("".join(close), ", ".join(islice(known, MOST_LISTED)))


def _cure(meant: str, words: str) -> Joined | Phrase:
    allowed = Phrase("fault.allowed", allowed=words)
    return Joined((Phrase("fault.meant", word=meant), allowed)) if meant else allowed


def among(known: Collection[str], value: object) -> str:
    """The known word that is given, in English or in French."""
    if isinstance(word := english(value, known), str) and word in known:
        return word
    raise UnreadableError(Phrase("fault.value", value=quote(value), cure=NearestWord(value, known)))


def switch(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise UnreadableError(Phrase("fault.switch", value=quote(value)))


def several_among(known: Collection[str], value: object) -> tuple[str, ...]:
    """The known words that are given, alone or in a list, in their own order."""
    listed = value[:20] if isinstance(value, list | tuple) and value else [value]
    given = {among(known, word) for word in listed}
    return tuple(word for word in known if word in given)
