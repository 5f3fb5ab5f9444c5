"""`mathgames new`: a commented lesson to start from."""

from pathlib import Path

import click

from mathgames.cli._files import write_new
from mathgames.cli._words import said
from mathgames.language.catalogue import Phrase
from mathgames.language.locale import LANGUAGES, default_language


@click.command("new", help=said("cli.new.help"))
@click.argument("file", default="lesson.toml", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("cli.lang"))
def command(file: Path, lang: str | None) -> None:
    path = file if file.suffix == ".toml" else file.with_name(f"{file.name}.toml")
    write_new(path, Phrase("starter.lesson").say(lang or default_language()))
    click.echo(said("cli.new.written", name=str(path)))
