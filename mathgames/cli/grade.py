"""`mathgames grade`: mark a class, and write its report and gradebooks."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from mathgames.classroom.gradebooks import read_scale
from mathgames.classroom.grading import Grading, Marks, file_stem, row_named
from mathgames.classroom.marking.rows import Results
from mathgames.cli import _marks, _roster
from mathgames.cli._words import said
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import InputError, speaking
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
from mathgames.play.files import real_path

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
    from mathgames.classroom.outputs import Outputs  # matplotlib would slow down --help

    with speaking(Voice.choose(lang).lang):
        grading = Grading.open(lesson, handins, roster, corrections, lang)
        lang = grading.marker.voice.lang
        out_of = read_scale(scale, lang)
        name = f"{file_stem(grading.marker.lesson.id)}-{file_stem(real_path(handins).stem)}"
        outputs = Outputs(Path(out).expanduser() if out else Path("marks", name))
        if settle:
            _marks.settle(grading)
        for pupil, step, points in mark:
            row = row_named(_marks.with_progress(grading), pupil)
            grading.override(row, "" if step == "-" else step, points)
        if watch:
            with suppress(KeyboardInterrupt):
                _watch(grading, lambda results: outputs.write_report(Marks(results, out_of), True))
        marks = Marks(_marks.with_progress(grading), out_of)
        _marks.show(marks)
        with _marks.busy(Phrase("grade.writing").say(lang)):
            written = [str(outputs.write_report(marks)), *outputs.write_gradebooks(marks)]
        _marks.tell(lang, "", Phrase("grade.written"), *written)


def _watch(grading: Grading, write: Callable[[Results], Path]) -> None:
    """Until Ctrl+C. A fault, such as a corrections file half edited, is told and waited out."""
    lang = grading.marker.voice.lang
    results = _marks.with_progress(grading)
    address = write(results).resolve().as_uri()
    _marks.tell(lang, Phrase("grade.watching", address=address), results.tally)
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
