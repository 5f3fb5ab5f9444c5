"""A copy: the files that are surely one pupil's work, merged by attempt."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from mathgames.classroom.marking.arrival import Received
from mathgames.classroom.marking.names import Register, name_key
from mathgames.exercises.attempts import Event
from mathgames.workbook.handin import HandIn


@dataclass(frozen=True, eq=False)
class Copy:
    parts: tuple[Received, ...]

    @classmethod
    def of(cls, copies: Sequence["Copy"]) -> "Copy":
        return copies[0] if len(copies) == 1 else cls(sum((one.parts for one in copies), ()))

    @property
    def name(self) -> str:
        """As the pupil typed it."""
        return self.parts[0].handin.pupil

    @property
    def files(self) -> tuple[str, ...]:
        return tuple(part.file for part in self.parts)

    @cached_property
    def handin(self) -> HandIn:
        first, *others = (part.handin for part in self.parts)
        return first.merged(one for other in others for one in other.records) if others else first

    @cached_property
    def attempts(self) -> frozenset[str]:
        return frozenset(event.id for event in self.events())

    @cached_property
    def first(self) -> Event | None:
        """Its id names the copy, whatever is added later and whatever the files are called."""
        return min(self.events(), default=None)

    def events(self) -> Iterator[Event]:
        return (event for record in self.handin.records for event in record.events)


def copies_of(received: Iterable[Received], register: Register) -> list[Copy]:
    by_name = defaultdict(list)
    for part in received:
        matches = register.matches(part.handin.pupil)
        key = matches[0] if len(matches) == 1 else name_key(part.handin.pupil)
        by_name[key, len(matches)].append(Copy((part,)))
    groups = (_joined(copies, matches > 1) for (_, matches), copies in sorted(by_name.items()))
    return [copy for group in groups for copy in group]


def _joined(copies: list[Copy], has_namesakes: bool) -> list[Copy]:
    """Files under one name are one pupil's if they share an attempt or an owner."""
    if len(copies) == 1:
        return copies
    leaders = list(range(len(copies)))
    first_with: dict[object, int] = {}
    for place, copy in enumerate(copies):
        owner = copy.handin.owner
        # Where the list has two of that name, having no owner is nothing in common.
        for tie in (*copy.attempts, *([("owner", owner)] if owner or not has_namesakes else [])):
            leaders[_leader(leaders, place)] = _leader(leaders, first_with.setdefault(tie, place))
    groups = defaultdict(list)
    for place, copy in enumerate(copies):
        groups[_leader(leaders, place)].append(copy)
    return _without_blanks([Copy.of(group) for group in groups.values()])


def _leader(leaders: list[int], place: int) -> int:
    while leaders[place] != place:
        leaders[place] = leaders[leaders[place]]
        place = leaders[place]
    return place


def _without_blanks(copies: list[Copy]) -> list[Copy]:
    """A file with no attempt in it changes no mark, and is not worth a question to the teacher."""
    worked = sorted((copy for copy in copies if copy.first), key=lambda copy: copy.first or ())
    blank = [copy for copy in copies if not copy.first]
    return [Copy.of(worked[:1] + blank), *worked[1:]]
