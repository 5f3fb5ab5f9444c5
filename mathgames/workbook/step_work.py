"""Finding in a hand-in the work on each step of a lesson, which may have changed since."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from mathgames.exercises.attempts import Draft, Events
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import Keys, Question
from mathgames.exercises.step import Step
from mathgames.language.errors import InputError
from mathgames.language.locale import LANGUAGES
from mathgames.workbook.edition import (
    Comparison,
    Earlier,
    Edition,
    compare,
    fingerprint,
    is_number,
    is_pictured,
    statement,
    wording,
)
from mathgames.workbook.handin import HandIn, Record

#: Of one step's questions in a hand-in, only the likeliest to count are worked out again.
_MOST_RECALLED = 5


@dataclass(frozen=True)
class Change:
    """How a step differs from the one that a pupil had. Many pupils share one."""

    id: str
    kind: Literal["reworded", "changed", "added"] = field(compare=False)
    earlier: Keys = field(compare=False)  # the step as the pupil had it, if at all
    edition: Edition | None = field(compare=False)  # that shows it, if any does


@dataclass(frozen=True)
class StepWork:
    question: Question | None = None  # None if the step would not pose it again
    events: Events = ()
    draft: Draft | None = None
    change: Change | None = None
    record: Record | None = None  # as it stands, in the words that the pupil had


NO_WORK = StepWork()


class _Found(NamedTuple):
    record: Record
    earlier: Earlier


class WorkFinder:
    """Each edition and each question is worked out once, however many pupils had it."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._steps = {step.id: step for step in lesson.graded}
        self._comparisons: dict[Edition, Comparison] = {}
        self._questions: dict[tuple[str, str], Question | None] = {}

    @cached_property
    def edition(self) -> Edition:
        return Edition.of(self.lesson)

    def is_same_lesson(self, handin: HandIn) -> bool:
        """Whether it was done in this mode and on these questions, for all that it shows."""
        is_near = (self._compared(edition).is_same_lesson for edition in handin.editions)
        return handin.mode in (None, self.lesson.mode) and (not handin.editions or any(is_near))

    def kinship(self, handin: HandIn) -> Literal["near", "far", "none"]:
        """How much of the lesson it had. Format 1 does not say."""
        compared = list(map(self._compared, handin.editions))
        is_in_mode = handin.mode in (None, self.lesson.mode)
        if not compared or (is_in_mode and any(one.is_near for one in compared)):
            return "near"
        changes = (change for one in compared for _, change in one.steps.values())
        return "far" if any(change != "changed" for change in changes) else "none"

    def by_step(self, handin: HandIn) -> dict[str, StepWork]:
        found, _ = self._sorted_out(handin)
        worked_on = dict.fromkeys(record.edition for record in handin.records)
        had = list(filter(None, worked_on if worked_on else handin.editions))
        return {name: self._work(step, found[name], had) for name, step in self._steps.items()}

    def strays(self, handin: HandIn) -> list[Record]:
        """The work on steps that the lesson no longer has."""
        return self._sorted_out(handin)[1]

    def _compared(self, edition: Edition) -> Comparison:
        if edition not in self._comparisons:
            self._comparisons[edition] = compare(edition, self.lesson, self.edition)
        return self._comparisons[edition]

    def _recalled(self, step: Step, record: Record) -> Question | None:
        subject = step.id, record.subject[-1]
        if subject not in self._questions:
            self._questions[subject] = step.recall(record.question)
        return self._questions[subject]

    def _sorted_out(self, handin: HandIn) -> tuple[dict[str, list[_Found]], list[Record]]:
        found, strays = defaultdict[str, list[_Found]](list), []
        places = {
            (edition, earlier.keys["id"]): (name, earlier)
            for edition in handin.editions
            for name, earlier in self._compared(edition).steps.items()
        }
        moved = self._moved([record for record in handin.records if not record.edition])
        for record in handin.records:
            if record.edition and (place := places.get((record.edition, record.step))):
                found[place[0]].append(_Found(record, place[1]))
            elif not record.edition and (step := moved.get(record.subject)):
                found[step.id].append(_Found(record, _as_recorded(record, step)))
            else:
                strays.append(record)
        return found, strays

    def _moved(self, records: list[Record]) -> dict[tuple[Edition | None, str, str], Step]:
        """Format 1 knew a step by its id alone. If that is a number, the step may have moved."""
        steps = {one.subject: self._steps[one.step] for one in records if one.step in self._steps}
        numbered = [one for one in records if is_number(one.step)][: 2 * len(self._steps)]
        fitting = {
            one.subject: one.step
            for one in numbered
            if one.subject in steps and self._recalled(steps[one.subject], one)
        }
        free = {name: step for name, step in self._steps.items() if name not in fitting.values()}
        for record in (one for one in numbered if one.subject not in fitting):
            if step := next((one for one in free.values() if self._recalled(one, record)), None):
                steps[record.subject] = free.pop(step.id)
                fitting[record.subject] = step.id
        # What is left was reworded as well. It keeps its number if it can, or else its order.
        for record in (one for one in numbered if one.subject not in fitting):
            alike = [one.id for one in free.values() if one.kind == record.question.get("kind")]
            if record.step in alike or (alike and is_number(alike[0])):
                steps[record.subject] = free.pop(record.step if record.step in alike else alike[0])
        return steps

    def _work(self, step: Step, found: list[_Found], had: list[Edition]) -> StepWork:
        by_question = defaultdict(list)
        for one in sorted(found, key=_precedence, reverse=True):
            by_question[one.record.subject[-1]].append(one)
        likeliest = [one for some in islice(by_question.values(), _MOST_RECALLED) for one in some]
        current, reworded, unfit = list[_Found](), list[_Found](), list[_Found]()
        for one in likeliest:
            is_posed = one.earlier.change != "changed" and self._recalled(step, one.record)
            is_worded = step.is_worded and one.record.question.get("kind") == step.kind
            if is_posed and not one.earlier.change:
                current.append(one)
            elif (is_posed or is_worded) and (one.earlier.change or not one.record.edition):
                reworded.append(one)
            else:
                unfit.append(one)

        now = self._joined(step, current)
        if (
            now
            and self._is_tried(step, now)
            and not any(one.record.has("solution") for one in reworded)
        ):
            return StepWork(self._recalled(step, now), now.events, now.draft, record=now)
        if reworded:
            return self._carried(step, reworded, now)
        change = self._unfit(step, unfit[0]) if unfit else self._unseen(step, had)
        if now:
            return StepWork(self._recalled(step, now), now.events, now.draft, change, now)
        return StepWork(change=change) if change else NO_WORK

    def _joined(self, step: Step, found: list[_Found]) -> Record | None:
        """The first record, with any others of the same question."""
        if len(found) < 2:
            return found[0].record if found else None

        def posed(record: Record) -> Keys:
            question = self._recalled(step, record)
            return question.posed if question else record.question

        alike = (one.record for one in found if posed(one.record) == posed(found[0].record))
        return reduce(Record.merged, alike)

    def _is_tried(self, step: Step, record: Record) -> bool:
        is_shown = (self.lesson.is_test or step.question.IS_WRITTEN) and record.draft is not None
        return is_shown or record.has("answer") or record.has("solution")

    def _carried(self, step: Step, found: list[_Found], now: Record | None) -> StepWork:
        """The answers to an earlier wording, put to the step as it is now worded."""
        old, earlier = self._joined(step, found) or found[0].record, found[0].earlier
        question = (now and self._recalled(step, now)) or self._recalled(step, old) or step.question

        own = {key: value for key, value in old.question.items() if key != "kind"}

        def carried(text: str) -> str:
            try:
                return question.carried(text, own) if text else ""
            except InputError:
                return ""

        texts = {text: carried(text) for text in _ends(old.events)}
        events = tuple(one._replace(answer=texts.get(one.answer, "")) for one in old.events)
        draft = old.draft and old.draft._replace(text=carried(old.draft.text))
        record = replace(old, events=events, draft=draft)
        record = record.merged(now) if now else record
        change: Change | None = self._change(step, "reworded", earlier.keys, old.edition)
        if _reads_alike(earlier.keys, self.edition.questions[step.id]):
            change = None
        return StepWork(question, record.events, record.draft, change, old)

    def _unfit(self, step: Step, found: _Found) -> Change:
        record, earlier = found
        if earlier.change == "changed":
            return self._change(step, "changed", earlier.keys, record.edition)
        return self._change(step, "changed", _as_recorded(record, step).keys, None)

    def _unseen(self, step: Step, had: list[Edition]) -> Change | None:
        """For a step that is left blank: what the pupil had in its place, if not this."""
        earliers = [self._compared(edition).steps.get(step.id) for edition in had]
        if any(earlier and not earlier.change for earlier in earliers):
            return None
        for edition, earlier in zip(had, earliers, strict=True):
            if earlier is None:
                return self._change(step, "added", {}, edition)
            if earlier.change:
                return self._change(step, earlier.change, earlier.keys, edition)
        return None

    def _change(
        self,
        step: Step,
        kind: Literal["reworded", "changed", "added"],
        earlier: Keys,
        edition: Edition | None,
    ) -> Change:
        was = statement(earlier) if earlier or not edition else edition.fingerprint
        today = statement(self.edition.questions[step.id])
        return Change(fingerprint(today, was), kind, earlier, edition)


def _as_recorded(record: Record, step: Step) -> Earlier:
    """All that a record alone tells of its step, apart from what each pupil has of their own."""
    if not step.is_worded and step.varies:
        return Earlier({}, "")
    question = {key: value for key, value in record.question.items() if key != "order"}
    return Earlier({"id": record.step, "question": question}, "")


def _reads_alike(old: Keys, new: Keys) -> bool:
    """Whether nothing has changed but the order of the choices."""
    same_words = all(sorted(wording(old, one)) == sorted(wording(new, one)) for one in LANGUAGES)
    return "choices" in new["question"] and same_words and _pictures(old) == _pictures(new)


def _pictures(step: Keys) -> tuple[object, list[str]]:
    choices = step.get("question", {}).get("choices")
    pictured = filter(is_pictured, choices if isinstance(choices, list) else ())
    return step.get("picture"), sorted(map(fingerprint, pictured))


def _precedence(found: _Found) -> tuple[bool, object]:
    return found.record.has("answer"), found.record.touched


def _ends(events: Events) -> list[str]:
    """The first and the last answer before the solution, which are all that can count."""
    before = takewhile(lambda event: event.type != "solution", events)
    answers = [event.answer for event in before if event.type == "answer"]
    return answers[:1] + answers[-1:]
