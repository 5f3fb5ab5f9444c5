"""Which copy is which pupil's. What is not certain is left to the teacher."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from typing import Literal

from mathgames.classroom.lists.table import Pupil
from mathgames.classroom.marking.copies import Copy
from mathgames.classroom.marking.corrections import APART, ASK, Choice
from mathgames.classroom.marking.sources import moodle_name
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.names import name_key, words

# Looking a typed name up in a class list.

MOST_SUGGESTED = 4
_NEAR = 0.8
_CROWD = 100  # a scrap of a name that more pupils share tells nothing, and would take long


def told_apart(names: Sequence[str]) -> list[str]:
    """The same names, with a number after those that stand more than once."""
    counts, seen = Counter(names), Counter[str]()
    labels = []
    for name in names:
        seen[name] += 1
        labels.append(f"{name} ({seen[name]})" if counts[name] > 1 else name)
    return labels


class Register:
    """A class list, to look names up in. It knows each pupil by a label that no other has."""

    def __init__(self, pupils: Sequence[Pupil]) -> None:
        counts = Counter(pupil.name for pupil in pupils)
        names = [_with_id(pupil) if counts[pupil.name] > 1 else pupil.name for pupil in pupils]
        self.pupils = dict(zip(told_apart(names), pupils, strict=True))
        self._by_spelling: dict[str, list[str]] = defaultdict(list)
        for label, pupil in self.pupils.items():
            for spelling in {*_spellings(pupil), name_key(label)}:
                self._by_spelling[spelling].append(label)

    def matches(self, name: str) -> list[str]:
        """Those who have this very name, address or id."""
        spellings = (name_key(name), "".join(words(name)), f"={name.casefold()}")
        found = (label for one in spellings for label in self._by_spelling.get(one, ()))
        return list(dict.fromkeys(found))

    def near(self, name: str) -> list[str]:
        """Those whom a slip of the pen, or a part of their name, may mean; the likeliest first."""
        sharing = (self._by_scrap.get(scrap, ()) for scrap in _scraps(name))
        shared = Counter(label for labels in sharing if len(labels) <= _CROWD for label in labels)
        likeness = {
            one: _likeness(name, self.pupils[one].name) for one, _ in shared.most_common(12)
        }
        alike = (label for label in likeness if likeness[label] >= _NEAR)
        return sorted(alike, key=lambda label: -likeness[label])[:MOST_SUGGESTED]

    def named_in(self, file: str) -> list[str]:
        """Those whose whole name stands in the path of a file."""
        parts = words(file)[:40]
        spans = ((start, start + size) for size in range(6, 0, -1) for start in range(len(parts)))
        runs = (" ".join(parts[start:end]) for start, end in spans if end <= len(parts))
        spellings = (name_key(run) for run in runs)
        return next(filter(None, map(self._by_spelling.get, spellings)), [])

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(sorted(map(name_key, self.pupils)))

    @cached_property
    def _by_scrap(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for label, pupil in self.pupils.items():
            for scrap in _scraps(pupil.name):
                found[scrap].append(label)
        return found


def _with_id(pupil: Pupil) -> str:
    mark = pupil.email or pupil.username or pupil.id
    return f"{pupil.name} ({mark})" if mark else pupil.name


def _spellings(pupil: Pupil) -> Iterator[str]:
    """Run together too, from any word on: "Ndiaye Jeannoël" is Jean-Noël N'Diaye."""
    parts = words(pupil.name)
    yield name_key(pupil.name)
    yield from ("".join(parts[start:] + parts[:start]) for start in range(len(parts)))
    yield from (f"={one.casefold()}" for one in (pupil.email, pupil.username, pupil.id) if one)


def _scraps(name: str) -> list[str]:
    return sorted({scrap for word in words(name) for scrap in (word[:3], word[-3:], word)})


def _likeness(typed: str, listed: str) -> float:
    """How well the words of the shorter name are found in the longer; an initial will do."""
    few, many = sorted((words(typed), words(listed)), key=len)
    found = (max(_word_likeness(word, other) for other in many) for word in few)
    return max(sum(found) / len(few), _ratio("".join(few), "".join(many)))


def _word_likeness(word: str, other: str) -> float:
    is_short_for = word != other and (other.startswith(word) or word.startswith(other))
    return 0.9 if is_short_for and len(other) > 1 else _ratio(word, other)


def _ratio(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()


# Giving each copy to a pupil.


@dataclass(frozen=True)
class Doubt:
    copy: Copy
    #: Like a name on the list; that of two pupils; on two copies; like none.
    reason: Literal["near", "double", "twice", "unknown"]
    candidates: tuple[str, ...]


@dataclass
class Matching:
    matched: dict[str, list[Copy]] = field(default_factory=lambda: defaultdict(list))
    apart: list[Copy] = field(default_factory=list)  # of pupils who are not on the list
    doubts: list[Doubt] = field(default_factory=list)
    settled: list[tuple[Copy, Choice]] = field(default_factory=list)
    unused: list[Choice] = field(default_factory=list)


def match_copies(copies: Sequence[Copy], register: Register, choices: Sequence[Choice]) -> Matching:
    """With no class list, each name that is typed stands for a pupil."""
    matching, by_name = Matching(), defaultdict(list)
    for choice in choices:
        by_name[name_key(choice.typed)].append(choice)
    used: set[Choice] = set()
    undecided = []
    for copy in copies:
        own = [one for one in _choices_on(copy, by_name) if _is_for(one, register)]
        used.update(own)
        if not own or own[-1].choice == ASK:
            undecided.append(copy)
        else:
            _obey(own[-1], copy, register, matching)
    _match_the_sure(undecided, register, matching)
    matching.unused = [choice for choice in choices if choice not in used]
    return matching


def _choices_on(copy: Copy, by_name: dict[str, list[Choice]]) -> list[Choice]:
    return [
        choice
        for choice in by_name.get(name_key(copy.name), ())
        if choice.copy in ("", *copy.ids)
        and (not choice.attempt or choice.attempt in copy.attempts)
    ]


def _is_for(choice: Choice, register: Register) -> bool:
    """A copy that is nobody's in one class may well be somebody's in the next."""
    if choice.pupil:
        return len(_chosen(choice, register)) == 1
    return choice.roster in ("", register.fingerprint)


def _chosen(choice: Choice, register: Register) -> list[str]:
    return [choice.pupil] if choice.pupil in register.pupils else _places(choice.pupil, register)


def _obey(choice: Choice, copy: Copy, register: Register, matching: Matching) -> None:
    if choice.pupil:
        matching.matched[_chosen(choice, register)[0]].append(copy)
    elif choice.choice == APART:
        matching.apart.append(copy)
    matching.settled.append((copy, choice))


def _places(name: str, register: Register) -> list[str]:
    return register.matches(name) if register.pupils else [name_key(name)]


def _match_the_sure(copies: Sequence[Copy], register: Register, matching: Matching) -> None:
    places = {copy: _places(copy.name, register) for copy in copies}
    # Under the very name of one listed pupil, a blank copy can change no mark.
    rivals = {copy for copy in copies if not (copy.is_blank and register.pupils)}
    claims = Counter(places[copy][0] for copy in rivals if len(places[copy]) == 1)
    # A copy that was settled under another name is no rival: "Zozo" on Monday, "Zoé" on Tuesday.
    for place, settled in matching.matched.items():
        claims[place] += any(_places(copy.name, register) == [place] for copy in settled)
    for copy, found in places.items():
        if len(found) == 1 and (claims[found[0]] == 1 or copy not in rivals):
            matching.matched[found[0]].append(copy)
        else:
            matching.doubts.append(_doubt(copy, found, register))


def _doubt(copy: Copy, found: list[str], register: Register) -> Doubt:
    if len(found) > 1:
        return Doubt(copy, "double", tuple(found))
    if found:
        return Doubt(copy, "twice", tuple(found) if register.pupils else (copy.name,))
    senders = (name for file in copy.files if (name := moodle_name(file)))
    hinted = [label for name in senders for label in register.matches(name)]
    candidates = tuple(dict.fromkeys(hinted + register.near(copy.name)))
    return Doubt(copy, "near" if candidates else "unknown", candidates)
