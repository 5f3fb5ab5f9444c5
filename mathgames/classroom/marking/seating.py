"""Which copy is which pupil's. What is not certain is left to the teacher."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from mathgames.classroom.marking.arrival import moodle_name
from mathgames.classroom.marking.copies import Copy
from mathgames.classroom.marking.corrections import APART, ASK, Choice
from mathgames.classroom.marking.names import Register
from mathgames.workbook.names import name_key


@dataclass(frozen=True)
class Doubt:
    copy: Copy
    #: Like a name on the list; that of two pupils; on two copies; like none.
    reason: Literal["near", "double", "twice", "unknown"]
    candidates: tuple[str, ...]


@dataclass
class Seating:
    seated: dict[str, list[Copy]] = field(default_factory=lambda: defaultdict(list))
    apart: list[Copy] = field(default_factory=list)  # of pupils who are not on the list
    doubts: list[Doubt] = field(default_factory=list)
    settled: list[tuple[Copy, Choice]] = field(default_factory=list)
    unused: list[Choice] = field(default_factory=list)


def seat(copies: Sequence[Copy], register: Register, choices: Sequence[Choice]) -> Seating:
    """With no class list, each name that is typed stands for a pupil."""
    seating, by_name = Seating(), defaultdict(list)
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
            _obey(own[-1], copy, register, seating)
    _seat_the_sure(undecided, register, seating)
    seating.unused = [choice for choice in choices if choice not in used]
    return seating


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


def _obey(choice: Choice, copy: Copy, register: Register, seating: Seating) -> None:
    if choice.pupil:
        seating.seated[_chosen(choice, register)[0]].append(copy)
    elif choice.choice == APART:
        seating.apart.append(copy)
    seating.settled.append((copy, choice))


def _places(name: str, register: Register) -> list[str]:
    return register.matches(name) if register.pupils else [name_key(name)]


def _seat_the_sure(copies: Sequence[Copy], register: Register, seating: Seating) -> None:
    places = {copy: _places(copy.name, register) for copy in copies}
    # Under the very name of one listed pupil, a blank copy can change no mark.
    rivals = {copy for copy in copies if not (copy.is_blank and register.pupils)}
    claims = Counter(places[copy][0] for copy in rivals if len(places[copy]) == 1)
    # A copy that was settled under another name is no rival: "Zozo" on Monday, "Zoé" on Tuesday.
    for place, settled in seating.seated.items():
        claims[place] += any(_places(copy.name, register) == [place] for copy in settled)
    for copy, found in places.items():
        if len(found) == 1 and (claims[found[0]] == 1 or copy not in rivals):
            seating.seated[found[0]].append(copy)
        else:
            seating.doubts.append(_doubt(copy, found, register))


def _doubt(copy: Copy, found: list[str], register: Register) -> Doubt:
    if len(found) > 1:
        return Doubt(copy, "double", tuple(found))
    if found:
        return Doubt(copy, "twice", tuple(found) if register.pupils else (copy.name,))
    senders = (name for file in copy.files if (name := moodle_name(file)))
    hinted = [label for name in senders for label in register.matches(name)]
    candidates = tuple(dict.fromkeys(hinted + register.near(copy.name)))
    return Doubt(copy, "near" if candidates else "unknown", candidates)
