"""A copy: the files that go back to one start. A name alone joins nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from mathgames.classroom.marking.sources import Received
from mathgames.workbook.handin import HandIn, Record
from mathgames.workbook.names import name_key


@dataclass(frozen=True, eq=False)
class Copy:
    parts: tuple[Received, ...]

    @classmethod
    def of(cls, copies: Sequence["Copy"]) -> "Copy":
        """Those that the teacher has given to one pupil."""
        return copies[0] if len(copies) == 1 else cls(sum((one.parts for one in copies), ()))

    @property
    def name(self) -> str:
        """As the pupil typed it."""
        return self.parts[0].handin.pupil

    @property
    def files(self) -> tuple[str, ...]:
        return tuple(part.file for part in self.parts)

    @property
    def id(self) -> str:
        """It stays, whatever is added later and whatever the files are called."""
        return self.parts[0].handin.copy

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(part.handin.copy for part in self.parts)

    @cached_property
    def attempts(self) -> frozenset[str]:
        return frozenset().union(*(part.handin.event_ids for part in self.parts))

    @property
    def started(self) -> datetime:
        return min(part.handin.started for part in self.parts)

    @property
    def is_blank(self) -> bool:
        return not any(part.handin.records for part in self.parts)

    @cached_property
    def versions(self) -> tuple[Received, ...]:
        """The files that no other carries on from: one, unless the work went two ways."""
        kept: list[Received] = []
        for part in sorted(self.parts, key=_fullness, reverse=True):
            if not any(_holds(other.handin, part.handin) for other in kept):
                kept.append(part)
        return tuple(sorted(kept, key=lambda part: part.handin.touched))


def copies_of(received: Iterable[Received]) -> list[Copy]:
    by_name = defaultdict(list)
    for part in received:
        by_name[name_key(part.handin.pupil)].append(part)
    return [copy for _, parts in sorted(by_name.items()) for copy in _joined(parts)]


def carries_on(later: Record | None, earlier: Record) -> bool:
    """Whether one record holds all that another does."""
    return (
        later is not None
        and later.subject == earlier.subject
        and later.touched >= earlier.touched
        and {event.id for event in later.events} >= {event.id for event in earlier.events}
    )


def _joined(parts: list[Received]) -> list[Copy]:
    """A pupil who loads one copy into another leaves the same attempts in both."""
    if len(parts) == 1:
        return [Copy((*parts,))]
    leaders = list(range(len(parts)))
    first_with: dict[str, int] = {}
    for place, part in enumerate(parts):
        for tie in (part.handin.copy, *part.handin.event_ids):
            leaders[_leader(leaders, place)] = _leader(leaders, first_with.setdefault(tie, place))
    groups = defaultdict(list)
    for place, part in enumerate(parts):
        groups[_leader(leaders, place)].append(part)
    return sorted((Copy(tuple(group)) for group in groups.values()), key=lambda one: one.started)


def _leader(leaders: list[int], place: int) -> int:
    while leaders[place] != place:
        leaders[place] = leaders[leaders[place]]
        place = leaders[place]
    return place


def _fullness(part: Received) -> tuple[int, datetime]:
    return len(part.handin.event_ids), part.handin.touched


def _holds(whole: HandIn, part: HandIn) -> bool:
    """Nothing carries on from a test that has been handed in."""
    if (
        part.closed
        and part.copy == whole.copy
        and set(map(_state, whole.records)) != set(map(_state, part.records))
    ):
        return False
    own = {record.subject: record for record in whole.records}
    return all(carries_on(own.get(record.subject), record) for record in part.records)


def _state(record: Record) -> object:
    return record.subject, record.events, record.draft
