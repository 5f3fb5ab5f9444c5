"""One copy, marked by replaying its attempts against the teacher's lesson."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeAlias

from mathgames.classroom.marking.copies import carries_on
from mathgames.classroom.marking.corrections import Decision
from mathgames.classroom.marking.sources import Received
from mathgames.exercises.attempts import Answer, Attempts, Counts
from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import Question
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.voice import Voice
from mathgames.workbook.edition import Edition, fingerprint, statement
from mathgames.workbook.handin import HandIn, Record
from mathgames.workbook.step_work import Change, StepWork, WorkFinder

#: Left out of the pupil's total, or kept in it with no mark until the teacher decides.
Flag: TypeAlias = Literal["", "omitted", "waiting"]
#: "mended" is right, but not at the first attempt.
State: TypeAlias = Literal["right", "mended", "partly", "wrong", "blank", "omitted", "waiting"]
#: What a teacher can decide of a change. ACCEPT is followed by an answer to the old wording.
COUNT, OMIT, ACCEPT = "count", "omit", "accept "

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Outcome:
    question: Question | None = None
    first: Answer | None = None
    last: Answer | None = None
    counted: Answer | None = None
    tries: int = 0
    hints: int = 0
    saw_solution: bool = False
    draft: Answer | None = None  # in practice: left on the screen, and never checked
    given: str = ""  # the text that counts, in the words that the pupil had
    record: Record | None = None
    change: Change | None = None
    flag: Flag = ""
    is_unrecorded: bool = False  # blank in a hand-in of format 1, which may never have had it
    is_accepted: bool = False  # by the teacher, as the answer to an earlier wording

    @property
    def credit(self) -> Fraction:
        return self.counted.mark.credit if self.counted else Fraction(0)

    @property
    def first_credit(self) -> Fraction:
        return self.first.mark.credit if self.first else Fraction(0)

    @property
    def fault(self) -> Text | None:
        """Why the kit gave no mark to the answer that counts."""
        return self.counted.mark.fault if self.counted else None

    @property
    def written(self) -> str:
        """The answer, if it is one for the teacher to read."""
        is_written = self.question and self.question.IS_WRITTEN
        return self.counted.text if self.counted and is_written else ""

    @property
    def is_tried(self) -> bool:
        return bool(self.given or self.last or self.saw_solution)

    @property
    def is_rubbed_out(self) -> bool:
        return bool(self.tries and self.record and self.record.draft and not self.last)

    @property
    def state(self) -> State:
        if self.flag or not self.last:
            return self.flag or "blank"
        if self.last.mark.correct:
            return "right" if self.first_credit == 1 else "mended"
        return "partly" if self.last.mark.credit else "wrong"


BLANK = Outcome()


@dataclass(frozen=True)
class Replayer:
    finder: WorkFinder
    voice: Voice
    was_given_out: Callable[[Edition, str], bool]  # to all, or to this copy
    decisions: Mapping[str, Decision]

    def outcomes(self, handin: HandIn) -> list[Outcome]:
        """One for each graded step."""
        lesson = self.finder.lesson
        counts: Counts = "shown" if handin.mode == "test" else lesson.counts
        works: Mapping[str, StepWork] = {}
        try:
            works = self.finder.by_step(handin)
        except Exception:  # noqa: BLE001 - whatever one file holds, the others are marked
            _log.debug("The work of %r cannot be found", handin.pupil, exc_info=True)
        return [self._outcome(step, works, counts, handin) for step in lesson.graded]

    def _outcome(
        self, step: Step, works: Mapping[str, StepWork], counts: Counts, handin: HandIn
    ) -> Outcome:
        try:
            outcome = self._replayed(works[step.id], counts)
        except Exception:  # noqa: BLE001 - as above
            _log.debug("Step %r of %r cannot be marked", step.id, handin.pupil, exc_info=True)
            outcome = Outcome(change=Change(fingerprint(handin.copy, step.id), "changed", {}, None))
        if outcome is BLANK and not handin.editions:
            query = fingerprint(statement(self.finder.edition.questions[step.id]))
            outcome = Outcome(change=Change(query, "added", {}, None), is_unrecorded=True)
        return self._judged(outcome, outcome.change, handin.copy) if outcome.change else outcome

    def _replayed(self, work: StepWork, counts: Counts) -> Outcome:
        if not (work.question and work.record):
            return Outcome(change=work.change) if work.change else BLANK
        attempts = Attempts(work.question, work.events, self.voice, counts, work.draft)
        is_unchecked = not (attempts.counts_draft or attempts.last or attempts.saw_solution)
        # An answer that a check failed on is not a wrong one, so the report passes over it.
        first, last = (
            attempts.counted if one and one.mark.fault else one
            for one in (attempts.first, attempts.last)
        )
        return Outcome(
            work.question,
            first,
            last,
            attempts.counted,
            min(len(attempts.answers), 1) if work.question.IS_WRITTEN else len(attempts.answers),
            attempts.hints,
            attempts.saw_solution,
            attempts.drafted if is_unchecked else None,
            _given(work.record, attempts) if work.change else "",
            work.record,
            work.change,
            "waiting" if attempts.is_pending else "",
        )

    def _judged(self, outcome: Outcome, change: Change, copy: str) -> Outcome:
        """A hand-in may say anything of the lesson, so its word alone lowers no total."""
        decision = self.decisions.get(change.id)
        choice = decision.choice if decision else ""
        if choice == OMIT:
            return replace(outcome, flag="omitted")
        if outcome.given and choice == ACCEPT + outcome.given:
            return _accepted(outcome)
        if decision or outcome.credit == 1 or outcome.is_unrecorded:
            return outcome
        is_sure = (
            change.kind != "reworded"
            and change.edition
            and self.was_given_out(change.edition, copy)
        )
        return replace(outcome, flag="omitted" if is_sure else "waiting")


def _given(record: Record, attempts: Attempts) -> str:
    if attempts.counts_draft and record.draft:
        return record.draft.text
    answers = replace(attempts, events=record.events).answers
    return answers[0 if attempts.counts == "first" else -1].answer if answers else ""


def _accepted(outcome: Outcome) -> Outcome:
    text = outcome.counted.text if outcome.counted else ""
    right = Answer(text, Mark.right(Phrase("exercise.right")))
    first = right if outcome.first in (None, outcome.counted) else outcome.first
    return replace(outcome, first=first, last=right, counted=right, flag="", is_accepted=True)


# One pupil's work that went two ways. Clocks cannot be trusted to say which came last.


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
