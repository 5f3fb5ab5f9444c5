"""The teacher's marks. Each holds for the work, the question and the points it was made for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import cached_property

from mathgames.classroom.marking.corrections import Override
from mathgames.classroom.marking.replay import BLANK
from mathgames.classroom.marking.rows import Cell, Row
from mathgames.exercises.attempts import Answer
from mathgames.exercises.feedback import Mark
from mathgames.workbook.edition import fingerprint, statement
from mathgames.workbook.names import name_key
from mathgames.workbook.step_work import WorkFinder

#: Work that began this long after a mark was given is not what it was given for.
ANOTHER_DAY = timedelta(hours=12)


@dataclass(frozen=True)
class Overriding:
    rows: Sequence[Row]
    finder: WorkFinder

    def made(self, row: Row, step: str, points: Fraction | None, comment: str = "") -> Override:
        """With no step, the points are those of the whole lesson."""
        return Override(
            row.label,
            points,
            self.most[step],
            step,
            comment,
            copy=row.copy.id if row.copy else "",
            sitting="" if row.copy else self._witness,
            question=self._asked(row)[step],
            answer=_answer(row, step),
            made=datetime.now(UTC).replace(microsecond=0),
        )

    def applied(
        self, overrides: Sequence[Override]
    ) -> tuple[list[Row], list[Override], list[Override]]:
        """The new rows, the overrides that hold, and those that fit no pupil or no step."""
        rows, holding, unused = list(self.rows), list[Override](), []
        latest: dict[int, dict[str, Override]] = defaultdict(dict)
        for override in overrides:
            place = self._place(override)
            step = None if place is None else self._step(override, rows[place])
            if place is None or step is None:
                unused.append(override)
            else:
                latest[place][step] = replace(override, step=step)
        for place, by_step in latest.items():
            given = [one for one in by_step.values() if one.points is not None]
            former = [one for one in given if _is_for_another_answer(one, rows[place])]
            given = [one for one in given if one not in former]
            outdated = tuple(one for one in given if self._is_outdated(one, rows[place]))
            holding += (sound := [one for one in given if one not in outdated])
            row = _rewritten(self._with(rows[place], sound), former)
            rows[place] = replace(row, outdated=outdated)
        return rows, holding, unused

    def named(self, name: str) -> int | None:
        return self._only(self._by_name.get(name_key(name), []), name)

    @cached_property
    def most(self) -> dict[str, Fraction]:
        lesson = self.finder.lesson
        return {"": lesson.total} | {step.id: step.points for step in lesson.graded}

    def _place(self, override: Override) -> int | None:
        """A copy and an attempt outlast the settling of a name."""
        if tie := override.copy or override.attempt:
            return self._only(self._by_tie.get(tie, []), override.pupil)
        is_here = not override.sitting or override.sitting in self._by_tie
        return self.named(override.pupil) if is_here else None

    def _step(self, override: Override, row: Row) -> str | None:
        """It follows its question, whose number may have changed."""
        asked = self._asked(row)
        same = [step for step in asked if asked[step] == override.question]
        if override.attempt and not override.question:  # the first release knew only the id
            records = ((cell.step.id, cell.outcome.record) for cell in row.cells)
            same = [
                step
                for step, one in records
                if one and not one.edition and one.step == override.step
            ]
        if same and override.step not in same:
            return same[0]
        return override.step if override.step in asked else None

    def _is_outdated(self, override: Override, row: Row) -> bool:
        most = self.most[override.step]
        if override.out_of is None and override.points and override.points > most:
            return True
        if override.out_of not in (None, most):
            return True
        if override.question not in ("", self._asked(row)[override.step]):
            return True
        if override.copy or override.attempt:
            return False
        # It was given for want of a copy, or of any that could tell the sitting.
        if override.question and (row.copy or (self._began and not override.sitting)):
            return True
        began = row.copy.started if row.copy else self._began
        is_later = began and override.made and began - override.made > ANOTHER_DAY
        return bool(is_later) and not override.sitting

    def _asked(self, row: Row) -> dict[str, str]:
        """The fingerprint of each step as this pupil had it, and of the whole."""
        cells = (cell for cell in row.cells if not cell.outcome.is_unrecorded)
        changes = ((cell.step.id, cell.outcome.change) for cell in cells)
        asked = self._today | {name: statement(one.earlier) for name, one in changes if one}
        return asked | {"": fingerprint(sorted(asked.values()))}

    def _with(self, row: Row, overrides: Sequence[Override]) -> Row:
        """A pupil with no hand-in, who worked on paper, is marked from then on."""
        if not overrides:
            return row
        by_step, cells = {one.step: one for one in overrides}, []
        for cell in row.cells or [Cell(step, BLANK) for step in self.finder.lesson.graded]:
            own = by_step.get(cell.step.id)
            cells.append(_overridden(cell, own) if own else cell)
        row, whole = replace(row, cells=tuple(cells)), by_step.get("")
        return replace(row, override=whole.points, comment=whole.comment) if whole else row

    def _only(self, places: list[int], name: str) -> int | None:
        if len(places) > 1:
            places = [place for place in places if self.rows[place].label == name]
        return places[0] if len(places) == 1 else None

    @cached_property
    def _today(self) -> dict[str, str]:
        return {name: statement(step) for name, step in self.finder.edition.questions.items()}

    @cached_property
    def _witness(self) -> str:
        """A copy that tells this sitting from another class's, or next week's."""
        copies = [row.copy for row in self.rows if row.copy]
        return max(copies, key=lambda copy: len(copy.attempts)).id if copies else ""

    @cached_property
    def _began(self) -> datetime | None:
        return min((row.copy.started for row in self.rows if row.copy), default=None)

    @cached_property
    def _by_name(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for place, row in enumerate(self.rows):
            if not row.is_file:
                found[name_key(row.label)].append(place)
        return found

    @cached_property
    def _by_tie(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for place, row in enumerate(self.rows):
            for tie in row.copy.ids | row.copy.attempts if row.copy else ():
                found[tie].append(place)
        return found


def _answer(row: Row, step: str) -> str:
    """The fingerprint of what a copy says to a written question, be it nothing."""
    cells = (one for one in row.cells if one.step.id == step and one.step.question.IS_WRITTEN)
    return next((fingerprint(cell.written) for cell in cells if row.copy), "")


def _is_for_another_answer(override: Override, row: Row) -> bool:
    return bool(override.answer) and _answer(row, override.step) not in ("", override.answer)


def _overridden(cell: Cell, own: Override) -> Cell:
    """A written answer is from now on right or wrong, as any other is."""
    cell = replace(cell, override=own.points, comment=own.comment)
    if not cell.written:
        return cell
    answer = Answer(cell.written, Mark(cell.credit if cell.step.points else Fraction(1), ""))
    outcome = replace(cell.outcome, first=answer, last=answer, counted=answer, flag="")
    return replace(cell, outcome=outcome)


def _rewritten(row: Row, former: Sequence[Override]) -> Row:
    """An answer that changed after it was marked waits again, even if it was rubbed out."""
    by_step, cells = {one.step: one for one in former}, []
    for cell in row.cells:
        if cell.step.id in by_step:
            outcome = replace(cell.outcome, flag=cell.outcome.flag or "waiting")
            cells.append(replace(cell, outcome=outcome, former=by_step[cell.step.id]))
        else:
            cells.append(cell)
    return replace(row, cells=tuple(cells))
