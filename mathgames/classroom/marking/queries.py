"""What the kit cannot know, and asks the teacher. Each option is an entry of the corrections."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import islice
from typing import NamedTuple

from mathgames.classroom.marking.corrections import (
    APART,
    IGNORE,
    LONGEST_TEXT,
    Choice,
    Decision,
    Entry,
    Override,
)
from mathgames.classroom.marking.marker import file_query
from mathgames.classroom.marking.matching import Doubt
from mathgames.classroom.marking.overriding import Overriding
from mathgames.classroom.marking.replay import ACCEPT, COUNT, OMIT, Conflict, Outcome
from mathgames.classroom.marking.rows import Cell, Results, Row
from mathgames.classroom.marking.sources import Received
from mathgames.drawing.montage import illustrated
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.picture import read_picture
from mathgames.exercises.picture_files import pixels_in, with_pixels
from mathgames.exercises.question import LONGEST_ANSWER, Keys, Question, Reveal
from mathgames.exercises.screen import rounded
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Joined, Moment, Phrase, Text, say
from mathgames.language.errors import quote
from mathgames.language.voice import Voice
from mathgames.workbook.edition import fingerprint, wording
from mathgames.workbook.step_work import Change

MOST_NAMED = 8
MOST_ANSWERS_OFFERED = 4
LONGEST_WORDING = 2000

_log = logging.getLogger(__name__)


class Option(NamedTuple):
    label: Text
    entry: Entry

    @property
    def id(self) -> str:
        return fingerprint(repr(self.entry))


class Wording(NamedTuple):
    """A step as pupils had it."""

    text: str
    scene: Scene | None


@dataclass(frozen=True)
class Query:
    topic: str  # "grade.topic.{topic}" counts them
    text: Text
    details: Sequence[Text]
    options: Sequence[Option]
    others: Sequence[Option] = ()  # the rest of the class
    wordings: tuple[Wording, Wording] | None = None  # the old, and the new


def queries(results: Results) -> list[Query]:
    if results.other_versions:  # nothing else is worth asking about work that may be set aside
        return list(_other_versions(results))
    finders = (_names, _files, _conflicts, _changes, _unrecorded, _outdated)
    return [query for find in finders for query in find(results)]


def some(names: Iterable[str]) -> Text:
    every = tuple(names)
    first = Joined(every[:MOST_NAMED], ", ")
    more = len(every) - MOST_NAMED
    return Phrase("grade.and_more", names=first, more=more) if more > 0 else first


# Whose work it is


def _names(results: Results) -> Iterator[Query]:
    absent_first = [row.label for row in sorted(results.listed, key=lambda row: bool(row.copy))]
    present = {row.label: row for row in results.worked if not row.doubt}
    for row in results.rows:
        if row.doubt:
            yield _name(row, row.doubt, absent_first, present, results.register.fingerprint)


def _name(row: Row, doubt: Doubt, labels: list[str], present: dict[str, Row], roster: str) -> Query:
    copy, likely = doubt.copy, doubt.candidates
    choice = partial(Choice, copy.name, copy.id)
    text = Phrase(f"grade.doubt.{doubt.reason}", name=quote(copy.name), candidates=some(likely))
    details = [_work(copy.parts, row)]
    for one in filter(None, map(present.get, likely)):
        if one.copy:
            work = _work(one.copy.parts, one)
            details.append(Phrase("grade.query.has_copy", name=one.label, work=work))
    options = [
        *(Option(Phrase("grade.option.it_is", name=one), choice(pupil=one)) for one in likely),
        Option(Phrase("grade.option.apart"), choice(choice=APART, roster=roster)),
        Option(Phrase("grade.option.ignore"), choice(choice=IGNORE, roster=roster)),
    ]
    others = [Option(label, choice(pupil=label)) for label in labels if label not in likely]
    return Query("name", text, details, options, others)


def _files(results: Results) -> Iterator[Query]:
    missing = [row.label for row in results.listed if not (row.cells or row.refused)]
    for refused in results.unclaimed:
        text = Phrase("grade.query.file", file=refused.file)
        ignore = Phrase("grade.option.ignore")
        yield Query(
            "file",
            text,
            [refused.cause],
            [_deciding(results, file_query(refused), refused.file, ignore, IGNORE)],
            [_deciding(results, file_query(refused), refused.file, one, one) for one in missing],
        )


def _conflicts(results: Results) -> Iterator[Query]:
    for row in results.worked:
        if row.conflict and row.conflict.id not in results.decided and _is_waiting(row):
            yield _conflict(results, row, row.conflict)


def _conflict(results: Results, row: Row, conflict: Conflict) -> Query:
    steps = results.lesson.graded
    numbers = tuple(results.lesson.number_of(steps[place]) for place in conflict.places)
    details, options = list[Text](), []
    for number, version in enumerate(conflict.versions, 1):
        alone = Row(row.name, cells=tuple(map(Cell, steps, version.outcomes)))
        details.append(
            Phrase("grade.query.version", number=number, work=_work([version.part], alone))
        )
        details += filter(None, (version.outcomes[place].written for place in conflict.places))
        label = Phrase(
            "grade.option.version", number=number, time=Moment(version.part.handin.touched)
        )
        options.append(_deciding(results, conflict.id, row.label, label, version.id))
    text = Phrase(
        "grade.query.conflict", name=row.label, count=len(numbers), numbers=Joined(numbers, ", ")
    )
    return Query("conflict", text, details, options)


def _work(parts: Sequence[Received], row: Row) -> Text:
    """When it was done, by its machine's clock, and what it earns."""
    is_closed = any(part.handin.closed for part in parts)
    return Phrase(
        "grade.query.handed_in" if is_closed else "grade.query.work",
        points=rounded(row.points),
        total=rounded(row.total),
        count=sum(cell.outcome.is_tried for cell in row.cells),
        start=Moment(min(part.handin.started for part in parts)),
        end=Moment(max(part.handin.touched for part in parts)),
        files=some(part.file for part in parts),
    )


def _is_waiting(row: Row) -> bool:
    return row.override is None and any(cell.flag == "waiting" for cell in row.cells)


def _deciding(results: Results, query: str, subject: Text, label: Text, choice: str) -> Option:
    comment = say(Joined((subject, label), " → "), results.voice.lang)[:LONGEST_TEXT]
    return Option(label, Decision(query, choice, comment))


# What was asked


def _other_versions(results: Results) -> Iterator[Query]:
    for query, parts in results.other_versions.items():
        names = some(dict.fromkeys(part.handin.pupil for part in parts))
        began = Moment(min(part.handin.started for part in parts))
        old, new = (
            Wording("\n".join(as_posed(one, results.voice).text for one in islice(steps, 5)), None)
            for steps in (
                parts[0].handin.editions[-1].questions.values(),
                results.finder.edition.questions.values(),
            )
        )
        choices = (("grade.option.same_sitting", COUNT), ("grade.option.other_sitting", IGNORE))
        yield Query(
            "question",
            Phrase("grade.query.other_version", count=len(parts)),
            [Phrase("grade.query.began", names=names, time=began)],
            [_deciding(results, query, began, Phrase(key), choice) for key, choice in choices],
            wordings=(old, new),
        )


def _unrecorded(results: Results) -> Iterator[Query]:
    """Format 1 did not say what was asked. A blank counts, unless the teacher says otherwise."""
    rows = [row for row in results.worked if row.copy and not row.copy.parts[0].handin.editions]
    for cells in zip(*(row.counted for row in rows), strict=True):
        change, subject = cells[0].outcome.change, cells[0].step
        is_untouched = all(cell.outcome.is_unrecorded for cell in cells)
        if change and is_untouched and change.id not in results.decided:
            number = results.lesson.number_of(subject)
            about = Phrase("report.question", number=number)
            choices = (("grade.option.omit", OMIT), ("grade.option.zero", COUNT))
            options = [
                _deciding(results, change.id, about, Phrase(key), one) for key, one in choices
            ]
            yield Query("question", Phrase("grade.query.unrecorded", number=number), [], options)


def _changes(results: Results) -> Iterator[Query]:
    waiting: dict[tuple[int, Change], dict[str, Outcome]] = defaultdict(dict)
    for row in filter(_is_waiting, results.worked):
        for place, cell in enumerate(row.cells):
            if cell.flag == "waiting" and cell.outcome.change and not cell.outcome.fault:
                waiting[place, cell.outcome.change][row.label] = cell.outcome
    for (place, change), outcomes in sorted(waiting.items(), key=lambda item: item[0][0]):
        yield _change(results, results.lesson.graded[place], change, outcomes)


def _change(results: Results, step: Step, change: Change, outcomes: dict[str, Outcome]) -> Query:
    number, voice = results.lesson.number_of(step), results.voice
    kind = change.kind if change.earlier or change.edition else "unread"
    subject = Phrase("report.question", number=number)

    def option(label: Text, choice: str) -> Option:
        return _deciding(results, change.id, subject, label, choice)

    options = [option(Phrase("grade.option.omit"), OMIT)]
    if kind == "reworded":
        answers = _answers(change.earlier, outcomes.values()) if step.is_worded else {}
        options[:0] = [
            option(Phrase("grade.option.count"), COUNT),
            *(option(label, ACCEPT + text) for text, label in answers.items()),
        ]
    else:
        options.append(option(Phrase("grade.option.zero"), COUNT))
    today = results.finder.edition.questions[step.id]
    old, new = with_pixels([change.earlier, today], pixels_in(step.keys))
    return Query(
        "question",
        Phrase(f"grade.query.{kind}", number=number),
        [Phrase("grade.query.waiting", count=len(outcomes), names=some(outcomes))],
        options,
        wordings=(as_posed(old, voice), as_posed(new, voice)) if change.earlier else None,
    )


def _answers(earlier: Keys, outcomes: Iterable[Outcome]) -> dict[str, Text]:
    """The commonest that wait, one of which may have been right at the time."""
    counts = Counter(one.given for one in outcomes if 0 < len(one.given) <= LONGEST_ANSWER)
    labels: dict[str, Text] = {}
    for text, count in counts.most_common(MOST_ANSWERS_OFFERED):
        try:
            answer: Text = _question(earlier, several=True).shown(text)
        except Exception:  # noqa: BLE001 - a hand-in may hold anything
            answer = text
        labels[text] = Phrase("grade.option.accept", answer=answer, count=count)
    return labels


def _question(step: Keys, several: bool = False) -> Question:
    keys = dict(step["question"])
    kind = kind_named(keys.pop("kind"))
    return kind.from_public(keys | ({"several": True} if several and "choices" in keys else {}))


def as_posed(step: Keys, voice: Voice) -> Wording:
    lines, scene, picture = wording(step, voice.lang), NO_SCENE, None
    try:
        picture = read_picture(step["picture"], voice.level) if "picture" in step else None
        question = _question(step)
        if not question.is_worded():
            lines.append(say(question.prompt(voice), voice.lang))
        scene = question.pose("", voice).view(Reveal()).scene
    except Exception:  # noqa: BLE001 - as above
        _log.debug("A step cannot be shown", exc_info=True)
    scene = illustrated(scene, picture)
    return Wording("\n".join(lines)[:LONGEST_WORDING], scene if scene.name else None)


# What the teacher gave


def _outdated(results: Results) -> Iterator[Query]:
    overriding = Overriding(results.rows, results.finder)
    for row in results.rows:
        for override in row.outdated:
            yield _override(results, overriding, row, override)


def _override(results: Results, overriding: Overriding, row: Row, old: Override) -> Query:
    most, points = overriding.most[old.step], old.points or Fraction(0)
    steps = [step for step in results.lesson.graded if step.id == old.step]
    where = (
        Phrase("grade.query.for_step", number=results.lesson.number_of(steps[0]))
        if steps
        else Phrase("grade.query.for_lesson")
    )
    scaled = [points * most / old.out_of] if old.out_of else []
    kept = [points] if points <= most or old.out_of is None else []
    options = [
        Option(
            Phrase("grade.option.give", points=rounded(one), most=most),
            overriding.made(row, old.step, one, old.comment),
        )
        for one in dict.fromkeys(scaled + kept)
    ]
    options.append(Option(Phrase("grade.option.drop"), overriding.made(row, old.step, None)))
    is_rescaled = points > most or old.out_of not in (None, most)
    text = Phrase(
        "grade.query.other_points" if is_rescaled else "grade.query.other_work",
        name=row.label,
        points=Joined((points, old.out_of), " / ") if old.out_of else points,
        where=where,
        most=most,
    )
    details = [Moment(old.made)] if old.made else []
    return Query("override", text, [*details, *filter(None, [old.comment])], options)
