"""`mathgames print`: a lesson as worksheets with their key, or a game to cut out."""

import gc
from pathlib import Path

import click

from mathgames.cli import _roster
from mathgames.cli._words import said
from mathgames.cli.check import checked
from mathgames.exercises import lesson_file
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.language.voice import Voice

_PAPERS = click.Choice(["a4", "letter"], case_sensitive=False)


@click.command("print", help=said("cli.print.help"))
@click.argument("what", metavar="LESSON|katamini|koi")
@click.option("--roster", type=click.Path(path_type=Path), help=said("cli.print.roster"))
@click.option("--part", "parts", multiple=True, help=said("cli.print.part"))
@click.option("-o", "--out", type=click.Path(), help=said("cli.print.out"))
@click.option("--paper", default="a4", type=_PAPERS, help=said("cli.print.paper"))
@click.option("--duplex", is_flag=True, help=said("cli.print.duplex"))
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("cli.print.lang"))
@_roster.settled
def command(
    what: str,
    roster: _roster.Roster | None,
    parts: tuple[str, ...],
    out: str | None,
    paper: str,
    duplex: bool,
    lang: str | None,
) -> None:
    from mathgames.classroom.paper import games, jobs, pdf  # they would slow down --help

    gc.set_threshold(50_000)  # or the collector walks through the pages again and again
    if what.lower() in games.GAMES:
        if roster:
            raise click.UsageError(said("cli.print.roster_for_game", name=what))
        name = what.lower()
        plan = jobs.game_jobs(name, parts, jobs.places(out, name), Voice.choose(lang).lang)
    else:
        lesson, name = checked(what, lang), lesson_file.find(what).stem
        if parts:
            raise click.UsageError(said("cli.print.part_for_lesson"))
        pupils = [pupil.name for pupil in roster or ()]
        paths = jobs.places(out, name, roster)
        plan = jobs.lesson_jobs(lesson, pupils, paths, lesson.voice(lang))
    if plan.moved:
        click.echo(plan.moved.say(default_language()))
    made = plan.write(paper, duplex=duplex)
    for warning in pdf.warnings_of(made.values()):
        click.echo(warning.say(default_language()), err=True)
    for path, one in made.items():
        click.echo(said("cli.print.done", name=str(path), count=one.pages))
