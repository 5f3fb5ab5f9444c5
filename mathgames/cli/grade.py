"""`mathgames grade`: mark a class, ask the teacher, and write the report and the gradebooks."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import click
from rich.cells import cell_len, set_cell_size
from rich.console import Console

from mathgames.classroom.gradebooks import read_scale
from mathgames.classroom.grading import Grading, Marks
from mathgames.classroom.marking.notices import notices
from mathgames.classroom.marking.queries import Query, queries, some
from mathgames.classroom.marking.rows import Results, Row
from mathgames.classroom.marking.written_answers import Pile, WrittenAnswer, piles, pupils_of
from mathgames.classroom.marks_folder import MarksFolder, places
from mathgames.cli.roster import Roster, with_roster
from mathgames.cli.terminal import LANGUAGE, Terminal, progress_bars, said
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import rounded
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import AmbiguousError, InputError, quote, speaking
from mathgames.language.voice import Voice

SECONDS_TO_LOOK = 1
MOST_ROWS, WIDEST_NAME = 60, 40


@click.command("grade", help=said("cli.grade.help"))
@click.argument("lesson")
@click.argument("handins")
@click.option("--roster", metavar="FILE", help=said("cli.grade.roster"))
@click.option("-o", "--out", metavar="DIR", help=said("cli.grade.out"))
@click.option("--scale", metavar="N", help=said("cli.grade.scale"))
@click.option("--settle", is_flag=True, help=said("cli.grade.settle"))
@click.option(
    "--mark", nargs=3, multiple=True, metavar="PUPIL STEP POINTS", help=said("cli.grade.mark")
)
@click.option("--corrections", metavar="FILE", help=said("cli.grade.corrections"))
@click.option("--watch", is_flag=True, help=said("cli.grade.watch"))
@click.option("--lang", type=LANGUAGE, help=said("cli.grade.lang"))
@with_roster
def grade(
    lesson: str,
    handins: str,
    roster: Roster | None,
    out: str | None,
    scale: str | None,
    settle: bool,
    mark: tuple[tuple[str, str, str], ...],
    corrections: str | None,
    watch: bool,
    lang: str | None,
) -> None:
    with speaking(Voice.choose(lang).lang):
        grading = Grading.open(lesson, handins, roster, corrections, lang)
        lang = grading.voice.lang
        out_of = read_scale(scale, lang)

        def outputs_for(results: Results) -> MarksFolder:
            usual = places(results.lesson.id, handins, roster)
            return MarksFolder(Marks(results, out_of), [Path(out).expanduser()] if out else usual)

        if out and (settle or mark):  # it is refused before any correction is written
            outputs_for(_results(grading))
        if settle:
            _settle(grading)
        for pupil, step, points in mark:
            step_id = _step_named(grading.marker.lesson, step)
            grading.override(_results(grading), pupil, step_id, points)
        if watch:
            with suppress(KeyboardInterrupt):
                _watch(grading, outputs_for)
        results = _results(grading)
        outputs = outputs_for(results)
        _show(Marks(results, out_of))
        with Console(stderr=True).status(Phrase("grade.writing").say(lang)):
            written = [str(outputs.write_report()), *outputs.write_gradebooks()]
        Terminal(lang).tell("", outputs.moved, Phrase("grade.written"), *written)


def _watch(grading: Grading, outputs_for: Callable[[Results], MarksFolder]) -> None:
    """Until Ctrl+C. A fault, such as a corrections file half edited, is told and waited out."""
    tell, address = Terminal(grading.voice.lang).tell, ""

    def write(results: Results) -> None:
        """The report moves if the next class's hand-ins take the place of these."""
        nonlocal address
        outputs, before = outputs_for(results), address
        address = outputs.write_report(is_live=True).resolve().as_uri()
        if address != before:
            tell(outputs.moved, Phrase("grade.watching", address=address))

    write(results := _results(grading))
    tell(results.tally)
    told: Text = results.tally
    while True:
        time.sleep(SECONDS_TO_LOOK)
        try:
            if not grading.is_stale():
                continue
            write(results := grading.results())
            news = results.tally
        except InputError as error:
            news = error.phrase
        if news != told:
            tell(told := news)


# The marks, and the queries to the teacher.


def _results(grading: Grading) -> Results:
    lang = grading.voice.lang
    with progress_bars() as bars:
        reading = bars.add_task(Phrase("grade.reading").say(lang), total=None)
        marking = bars.add_task(Phrase("grade.marking").say(lang), total=None)
        return grading.results(
            lambda done, total: bars.update(reading, completed=done, total=total),
            lambda done, total: bars.update(marking, completed=done, total=total),
        )


def _show(marks: Marks) -> None:
    results, tell = marks.results, Terminal(marks.results.voice.lang).tell
    if 0 < len(rows := results.pupils) <= MOST_ROWS:
        width = min(max(cell_len(row.label) for row in rows), WIDEST_NAME) + 2
        lines = (Joined((set_cell_size(row.label, width), _mark(row, marks)), "") for row in rows)
        tell(*lines, "")
    asked = queries(results)
    found = [Joined(("?", query.text, *query.details)) for query in asked]
    found += [Joined(("!" if one.is_urgent else "-", one.text)) for one in notices(results)]
    if len(found) > MOST_ROWS:
        found[MOST_ROWS:] = [Joined((Phrase("fault.more", count=len(found) - MOST_ROWS),))]
    tell(*found, Phrase("grade.how_to_settle") if asked else None, results.tally)


def _settle(grading: Grading) -> None:
    """One answer can clear up another query, so the class is looked at again after each."""
    asked: set[str] = set()
    while True:
        results = _results(grading)
        query = next((one for one in queries(results) if one.options[-1].id not in asked), None)
        if query is None:
            break
        asked.add(query.options[-1].id)
        _ask(grading, query)
    for place in range(len(piles(results))):
        _mark_written(grading, place)


def _step_named(lesson: Lesson, name: str) -> str:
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


def _ask(grading: Grading, query: Query) -> None:
    options, lang = [*query.options, *query.others[:MOST_ROWS]], grading.voice.lang
    tell = Terminal(lang).tell
    tell("", query.text, *query.details)
    for when, posed in zip(("before", "now"), query.wordings or (), strict=False):
        tell(Joined((Phrase(f"report.{when}"), posed.text.replace("\n", " · "))))
    tell(*_numbered([option.label for option in options]))
    prompt = Phrase("grade.option.prompt").say(lang)
    if number := click.prompt(prompt, 0, type=click.IntRange(0, len(options)), show_default=False):
        grading.corrections.add(options[number - 1].entry)


def _mark_written(grading: Grading, place: int) -> None:
    """A group at a time, unless the teacher takes it apart. What is put off is not shown again."""
    voice, passed, apart = grading.voice, set[str](), set[str]()
    terminal = Terminal(voice.lang)
    while pile := next(iter(piles(results := grading.results())[place:]), None):
        groups = ([one for one in group if one.id not in passed] for group in pile.groups)
        if not (group := next(filter(None, groups), None)):
            return
        if not (passed or apart):
            number, question = results.lesson.number_of(pile.step), pile.step.question
            title = Phrase("report.question", number=number)
            terminal.tell("", title, question.prompt(voice), question.solution(voice))
        group = group[:1] if group[0].id in apart else group
        for one in group:
            terminal.tell("", one.text or Phrase("report.written_erased"), _writers(one, voice))
        ids = [one.id for one in group]
        points = _ask_points(grading, pile.step.points, is_group=len(group) > 1)
        (apart if points == "/" else passed).update(ids)
        if points not in ("", "/"):
            grading.mark_written(results, ids, points, _ask_comment(pile, terminal))


def _writers(answer: WrittenAnswer, voice: Voice) -> Text:
    facts = [some(pupils_of([answer]))]
    if earlier := answer.earlier_wording(voice):
        facts.append(Phrase("report.written_earlier", text=earlier))
    return Joined(("    (", Joined(tuple(facts), " · "), ")"), "")


def _ask_points(grading: Grading, most: Fraction, is_group: bool) -> str:
    def sound(typed: str) -> str:
        if typed and not (is_group and typed == "/"):
            grading.points(typed, most)
        return typed

    asked = Phrase("grade.ask.group" if is_group else "grade.ask.points", most=most)
    return Terminal(grading.voice.lang).ask(asked, "", sound)


def _ask_comment(pile: Pile, terminal: Terminal) -> str:
    terminal.tell(*_numbered([*pile.comments]))
    earlier = {str(number): one for number, one in enumerate(pile.comments, 1)}
    return terminal.ask(Phrase("grade.ask.comment"), "", lambda typed: earlier.get(typed, typed))


def _numbered(options: list[Text]) -> Iterator[Text]:
    return (Joined((f"{number:>4}.", option)) for number, option in enumerate(options, 1))


def _mark(row: Row, marks: Marks) -> Text:
    if row.status != "marked":
        return row.standing
    scale = marks.scale or row.total
    mark = Joined((row.out_of(scale) or 0, rounded(scale)), " / ") if row.total else "-"
    first = row.first_out_of(scale) if marks.results.has_first_tries else None
    is_same = first in (None, row.out_of(scale))
    return mark if is_same else Phrase("grade.with_first", mark=mark, first=first or 0)
