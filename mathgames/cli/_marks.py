"""Marking in a terminal: progress, the marks, and the queries to the teacher."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager
from fractions import Fraction

import click
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import Progress

from mathgames.classroom.grading import Grading, Marks
from mathgames.classroom.marking.notices import notices
from mathgames.classroom.marking.queries import Query, queries, some
from mathgames.classroom.marking.rows import Results, Row, to_hundredths
from mathgames.classroom.marking.written_answers import Pile, WrittenAnswer, piles, pupils_of
from mathgames.cli._words import without_controls
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import AmbiguousError, InputError, quote
from mathgames.language.voice import Voice

MOST_ROWS = 60
WIDEST_NAME = 40


def tell(lang: str, *lines: Text) -> None:
    """Piped on Windows, the output has an encoding that lacks the letters of many names."""
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        text = without_controls(say(line, lang))
        click.echo(text.encode(encoding, "replace").decode(encoding))


def busy(doing: str) -> AbstractContextManager[object]:
    return Console(stderr=True).status(doing)


def with_progress(grading: Grading) -> Results:
    lang, console = grading.marker.voice.lang, Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bars:
        reading = bars.add_task(Phrase("grade.reading").say(lang), total=None)
        marking = bars.add_task(Phrase("grade.marking").say(lang), total=None)
        return grading.results(
            lambda done, total: bars.update(reading, completed=done, total=total),
            lambda done, total: bars.update(marking, completed=done, total=total),
        )


def show(marks: Marks) -> None:
    results, lang = marks.results, marks.results.voice.lang
    if 0 < len(rows := results.pupils) <= MOST_ROWS:
        width = min(max(cell_len(row.label) for row in rows), WIDEST_NAME) + 2
        lines = (Joined((set_cell_size(row.label, width), _mark(row, marks)), "") for row in rows)
        tell(lang, *lines, "")
    asked = queries(results)
    found = [Joined(("?", query.text, *query.details)) for query in asked]
    found += [Joined(("!" if one.is_urgent else "-", one.text)) for one in notices(results)]
    if len(found) > MOST_ROWS:
        found[MOST_ROWS:] = [Joined((Phrase("fault.more", count=len(found) - MOST_ROWS),))]
    tell(lang, *found, *([Phrase("grade.how_to_settle")] if asked else []), results.tally)


def settle(grading: Grading) -> None:
    """One answer can clear up another query, so the class is looked at again after each."""
    asked: set[str] = set()
    while True:
        results = with_progress(grading)
        query = next((one for one in queries(results) if one.options[-1].id not in asked), None)
        if query is None:
            break
        asked.add(query.options[-1].id)
        _ask(grading, query, results.voice.lang)
    for place in range(len(piles(results))):
        _mark_written(grading, place)


def step_named(lesson: Lesson, name: str) -> str:
    """The id of a step that is given by its id, or by its number in the report."""
    ids = {f"q{lesson.number_of(step)}": step.id for step in lesson.graded}
    if name not in ids.values():
        return "" if name == "-" else ids.get(name) or ids.get(f"q{name}", name)
    if ids.get(f"q{name}", name) != name:
        other = next(number for number, step in ids.items() if step == name)
        raise AmbiguousError(
            Phrase("grade.which_step", name=quote(name), one=f"q{name}", other=other)
        )
    return name


def _ask(grading: Grading, query: Query, lang: str) -> None:
    options = [*query.options, *query.others[:MOST_ROWS]]
    tell(lang, "", query.text, *query.details)
    for when, posed in zip(("before", "now"), query.wordings or (), strict=False):
        tell(lang, Joined((Phrase(f"report.{when}"), posed.text.replace("\n", " · "))))
    tell(lang, *_numbered([option.label for option in options]))
    prompt = Phrase("grade.option.prompt").say(lang)
    if number := click.prompt(prompt, 0, type=click.IntRange(0, len(options)), show_default=False):
        grading.corrections.add(options[number - 1].entry)


def _mark_written(grading: Grading, place: int) -> None:
    """A group at a time, unless the teacher takes it apart. What is put off is not shown again."""
    voice, passed, apart = grading.marker.voice, set[str](), set[str]()
    while pile := next(iter(piles(results := grading.results())[place:]), None):
        groups = ([one for one in group if one.id not in passed] for group in pile.groups)
        if not (group := next(filter(None, groups), None)):
            return
        if not (passed or apart):
            number, question = results.lesson.number_of(pile.step), pile.step.question
            title = Phrase("report.question", number=number)
            tell(voice.lang, "", title, question.prompt(voice), question.solution(voice))
        group = group[:1] if group[0].id in apart else group
        for one in group:
            tell(voice.lang, "", one.text or Phrase("report.written_erased"), _writers(one, voice))
        ids = [one.id for one in group]
        points = _ask_points(grading, pile.step.points, is_group=len(group) > 1)
        (apart if points == "/" else passed).update(ids)
        if points not in ("", "/"):
            grading.mark_written(results, ids, points, _ask_comment(pile, voice.lang))


def _writers(answer: WrittenAnswer, voice: Voice) -> Text:
    facts = [some(pupils_of([answer]))]
    if earlier := answer.earlier_wording(voice):
        facts.append(Phrase("report.written_earlier", text=earlier))
    return Joined(("    (", Joined(tuple(facts), " · "), ")"), "")


def _ask_points(grading: Grading, most: Fraction, is_group: bool) -> str:
    lang = grading.marker.voice.lang
    asked = Phrase("grade.ask.group" if is_group else "grade.ask.points", most=most)
    while True:
        typed: str = click.prompt(asked.say(lang), "", show_default=False).strip()
        try:
            if typed and not (is_group and typed == "/"):
                grading.points(typed, most)
        except InputError as error:
            tell(lang, error.phrase)
        else:
            return typed


def _ask_comment(pile: Pile, lang: str) -> str:
    tell(lang, *_numbered([*pile.comments]))
    typed: str = click.prompt(Phrase("grade.ask.comment").say(lang), "", show_default=False).strip()
    return {str(number): one for number, one in enumerate(pile.comments, 1)}.get(typed, typed)


def _numbered(options: list[Text]) -> Iterator[Text]:
    return (Joined((f"{number:>4}.", option)) for number, option in enumerate(options, 1))


def _mark(row: Row, marks: Marks) -> Text:
    if row.status != "marked":
        return row.standing
    scale = marks.scale or row.total
    mark = Joined((row.out_of(scale) or 0, to_hundredths(scale)), " / ") if row.total else "-"
    first = row.first_out_of(scale) if marks.results.has_first_tries else None
    is_same = first in (None, row.out_of(scale))
    return mark if is_same else Phrase("grade.with_first", mark=mark, first=first or 0)
