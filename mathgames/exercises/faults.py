"""Gathering all that is wrong with a teacher's keys, so that it can be mended in one go."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote

MOST_LISTED = 100
#: What teachers try, in either language, and no likeness of spelling would lead from.
_MEANT = {
    "answer": "réponse reponse correct",
    "axis": "axe line mirror droite",
    "choices": "options",
    "figure": "of shape",
    "hints": "indices aides",
    "kind": "type",
    "kite": "cerf-volant",
    "level": "niveau classe",
    "of": "figure point de",
    "rhombus": "losange",
    "size": "taille n",
    "square": "carré carre",
    "step": "étape etape question exercice exercise",
    "text": "question énoncé enonce consigne",
}


class Fault(NamedTuple):
    place: tuple[Text, ...]  # from the widest: the file, the step, the key
    error: InputError

    def say(self, lang: str) -> str:
        cause = self.error.phrase
        located = Phrase("fault.at", place=Joined(self.place, ", "), cause=cause)
        return (located if self.place else cause).say(lang)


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
            self.found += [Fault((*place, *one.place), one.error) for one in error.faults]
        except InputError as error:
            self.found.append(Fault(place, error))

    def refuse_unknown(self, keys: Iterable[str], known: Collection[str], kind: str = "") -> None:
        for key in keys:
            if key not in known:
                cure = nearest(key, known)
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


def nearest(word: object, known: Collection[str]) -> Text:
    """The likeliest slip of the pen, if there is one, and all that would do."""
    allowed = Phrase("fault.allowed", allowed=", ".join(islice(known, MOST_LISTED)))
    tried = str(word)[:40].lower()
    meant = [one for one, others in _MEANT.items() if one in known and tried in others.split()]
    close = meant or get_close_matches(tried, known, n=1)
    return Joined((Phrase("fault.meant", word=close[0]), allowed)) if close else allowed


def among(known: Collection[str], value: object) -> str:
    if isinstance(value, str) and value in known:
        return value
    raise UnreadableError(Phrase("fault.value", value=quote(value), cure=nearest(value, known)))


def switch(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise UnreadableError(Phrase("fault.switch", value=quote(value)))
