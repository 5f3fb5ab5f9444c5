"""One pupil's work that went two ways. Clocks cannot be trusted to say which came last."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.classroom.marking.arrival import Received
from mathgames.classroom.marking.copies import carries_on
from mathgames.classroom.marking.corrections import Decision
from mathgames.classroom.marking.replay import Outcome
from mathgames.workbook.edition import fingerprint


@dataclass(frozen=True, eq=False)
class Version:
    part: Received
    outcomes: Sequence[Outcome]

    @cached_property
    def id(self) -> str:
        handin = self.part.handin
        return fingerprint(handin.copy, handin.touched.isoformat(), sorted(handin.event_ids))


@dataclass(frozen=True)
class Conflict:
    """Versions whose answers to some questions do not earn the same."""

    versions: Sequence[Version]
    places: Sequence[int]  # among the graded steps

    @cached_property
    def id(self) -> str:
        return fingerprint(sorted(version.id for version in self.versions))


def combined(
    versions: Sequence[Version], decisions: Mapping[str, Decision]
) -> tuple[Sequence[Outcome], Conflict | None]:
    """Each question from the version that has it, or from the one that the teacher chose."""
    if len(versions) == 1:
        return versions[0].outcomes, None
    rivals = [_rivals(versions, place) for place in range(len(versions[0].outcomes))]
    conflict = Conflict(versions, [place for place, some in enumerate(rivals) if len(some) > 1])
    decision = decisions.get(conflict.id)
    outcomes = []
    for place, some in enumerate(rivals):
        chosen = [one for one in some if decision and one.id == decision.choice]
        outcome = (chosen or some)[-1].outcomes[place]
        is_open = len(some) > 1 and not decision
        outcomes.append(replace(outcome, flag="waiting", change=None) if is_open else outcome)
    return outcomes, conflict if conflict.places else None


def _rivals(versions: Sequence[Version], place: int) -> list[Version]:
    """Those that have the last word on a question; only one, if it makes no difference."""

    def is_final(version: Version) -> bool:
        """What was handed in stands, blanks included, against later work on the same copy."""
        handin = version.part.handin
        is_reopened = sum(other.part.handin.copy == handin.copy for other in versions) > 1
        return bool(handin.closed) and is_reopened

    def is_overtaken(version: Version) -> bool:
        record = version.outcomes[place].record
        later = (other.outcomes[place].record for other in versions)
        return bool(record and any(one != record and carries_on(one, record) for one in later))

    tried = [
        one
        for one in versions
        if is_final(one) or (one.outcomes[place].is_tried and not is_overtaken(one))
    ]
    outcomes = (one.outcomes[place] for one in tried)
    if len({(one.credit, one.flag, one.written) for one in outcomes}) > 1:
        return tried
    return [max(tried or versions, key=lambda one: _weight(one.outcomes[place]))]


def _weight(outcome: Outcome) -> tuple[bool, int]:
    return not outcome.change, outcome.tries
