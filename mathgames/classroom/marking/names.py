"""Looking a typed name up in a class list."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property

from mathgames.classroom.lists.pupil import Pupil
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.names import name_key, words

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
