"""`mathgames print`: a lesson as worksheets with their key, or a game to cut out."""

from pathlib import Path

import click

from mathgames.cli._words import said
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice


@click.command("print", help=said("cli.print.help"))
@click.argument("what", metavar="LESSON|katamini|koi")
@click.option("-o", "--output", type=click.Path(path_type=Path), help=said("cli.print.output"))
@click.option("--part", "parts", multiple=True, help=said("cli.print.part"))
@click.option(
    "--paper",
    default="a4",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help=said("cli.print.paper"),
)
@click.option("--duplex", is_flag=True, help=said("cli.print.duplex"))
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("cli.print.lang"))
def command(
    what: str,
    output: Path | None,
    parts: tuple[str, ...],
    paper: str,
    duplex: bool,
    lang: str | None,
) -> None:
    from mathgames.classroom.paper import jobs, pdf  # matplotlib would slow down --help

    voice = Voice.choose(lang)
    job = jobs.game(what, parts, output, voice.lang)
    pdf.require_replaceable(job.path)
    pages = pdf.write_pdf(
        job.path, job.booklets, title=job.title, lang=voice.lang, size=paper, duplex=duplex
    )
    click.echo(said("cli.print.done", name=str(job.path), count=pages))
