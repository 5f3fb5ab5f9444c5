"""`mathgames grade`: mark a class, and write its report and gradebooks."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mathgames.classroom.gradebooks import read_scale
from mathgames.classroom.grading import Grading, Marks
from mathgames.classroom.marking.rows import Results
from mathgames.cli import _marks, _roster
from mathgames.cli._words import said
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import InputError, speaking
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice

if TYPE_CHECKING:
    from mathgames.classroom.outputs import Outputs

SECONDS_TO_LOOK = 1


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
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("cli.grade.lang"))
@_roster.settled
def command(
    lesson: str,
    handins: str,
    roster: _roster.Roster | None,
    out: str | None,
    scale: str | None,
    settle: bool,
    mark: tuple[tuple[str, str, str], ...],
    corrections: str | None,
    watch: bool,
    lang: str | None,
) -> None:
    from mathgames.classroom.outputs import Outputs, places  # matplotlib would slow down --help

    with speaking(Voice.choose(lang).lang):
        grading = Grading.open(lesson, handins, roster, corrections, lang)
        lang = grading.marker.voice.lang
        out_of = read_scale(scale, lang)

        def outputs_for(results: Results) -> Outputs:
            usual = places(results.lesson.id, handins, roster)
            return Outputs(Marks(results, out_of), [Path(out).expanduser()] if out else usual)

        if out and (settle or mark):  # it is refused before any correction is written
            outputs_for(_marks.with_progress(grading))
        if settle:
            _marks.settle(grading)
        for pupil, step, points in mark:
            step_id = _marks.step_named(grading.marker.lesson, step)
            grading.override(_marks.with_progress(grading), pupil, step_id, points)
        if watch:
            with suppress(KeyboardInterrupt):
                _watch(grading, outputs_for)
        results = _marks.with_progress(grading)
        outputs = outputs_for(results)
        _marks.show(Marks(results, out_of))
        with _marks.busy(Phrase("grade.writing").say(lang)):
            written = [str(outputs.write_report()), *outputs.write_gradebooks()]
        _marks.tell(lang, "", *filter(None, [outputs.moved]), Phrase("grade.written"), *written)


def _watch(grading: Grading, outputs_for: Callable[[Results], "Outputs"]) -> None:
    """Until Ctrl+C. A fault, such as a corrections file half edited, is told and waited out."""
    lang, address = grading.marker.voice.lang, ""

    def write(results: Results) -> None:
        """The report moves if the next class's hand-ins take the place of these."""
        nonlocal address
        outputs, before = outputs_for(results), address
        address = outputs.write_report(is_live=True).resolve().as_uri()
        if address != before:
            watching = Phrase("grade.watching", address=address)
            _marks.tell(lang, *filter(None, [outputs.moved]), watching)

    write(results := _marks.with_progress(grading))
    _marks.tell(lang, results.tally)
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
            _marks.tell(lang, told := news)
