"""Marking in a terminal: progress, the marks, and questions about names."""

import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager

import click
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import Progress

from mathgames.classroom.grading import Grading, Marks
from mathgames.classroom.marking.corrections import APART, IGNORE
from mathgames.classroom.marking.notices import notices, some, worded
from mathgames.classroom.marking.rows import Results, Row, to_hundredths
from mathgames.classroom.marking.seating import Doubt
from mathgames.language.catalogue import Joined, Phrase, Text, say

MOST_ROWS = 60
WIDEST_NAME = 40
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")  # a name could give orders to the terminal


def tell(lang: str, *lines: Text) -> None:
    """Piped on Windows, the output has an encoding that lacks the letters of many names."""
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        text = _CONTROLS.sub(" ", say(line, lang))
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
    found = [Joined(("!" if one.is_urgent else "-", one.text)) for one in notices(results)]
    if len(found) > MOST_ROWS:
        found[MOST_ROWS:] = [Joined((Phrase("fault.more", count=len(found) - MOST_ROWS),))]
    tell(lang, *found, *([Phrase("grade.how_to_settle")] if results.doubts else []), results.tally)


def settle(grading: Grading) -> None:
    """One answer can clear up another doubt, so the class is looked at again after each."""
    asked: set[tuple[str, ...]] = set()
    while True:
        results = with_progress(grading)
        doubt = next((one for one in results.doubts if one.copy.files not in asked), None)
        if doubt is None:
            return
        asked.add(doubt.copy.files)
        _ask(grading, doubt, results)


def _ask(grading: Grading, doubt: Doubt, results: Results) -> None:
    lang = results.voice.lang
    missing = [row.label for row in results.listed if not row.copy]
    pupils = list(dict.fromkeys([*doubt.candidates, *missing[:MOST_ROWS]]))
    options: list[Text] = [*pupils, Phrase("grade.choice.apart"), Phrase("grade.choice.ignore")]
    tell(lang, "", worded(doubt), some(doubt.copy.files), *_numbered(options))
    prompt = Phrase("grade.choice.prompt").say(lang)
    number = click.prompt(prompt, 0, type=click.IntRange(0, len(options)), show_default=False)
    if number > len(pupils):
        grading.settle(doubt.copy, choice=(APART, IGNORE)[number - len(pupils) - 1])
    elif number:
        grading.settle(doubt.copy, pupils[number - 1])


def _numbered(options: list[Text]) -> Iterator[Text]:
    return (Joined((f"{number:>4}.", option)) for number, option in enumerate(options, 1))


def _mark(row: Row, marks: Marks) -> Text:
    if row.status != "marked":
        return Phrase(f"grade.status.{row.standing}")
    if marks.scale and (mark := row.out_of(marks.scale)) is not None:
        return Joined((mark, marks.scale), " / ")
    return Joined((to_hundredths(row.points), to_hundredths(row.total)), " / ")
