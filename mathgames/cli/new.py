"""`mathgames new`: a commented lesson to start from."""

import re
import secrets
from pathlib import Path

import click

from mathgames.cli._words import said
from mathgames.language.catalogue import Phrase
from mathgames.language.locale import LANGUAGES, default_language


@click.command("new", help=said("cli.new.help"))
@click.argument("file", default="lesson.toml", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("cli.lang"))
def command(file: Path, lang: str | None) -> None:
    path = file if file.suffix == ".toml" else file.with_name(f"{file.name}.toml")
    # Next week's lesson may have the same file name, and must not be taken for this one.
    unique = "-".join([*re.findall(r"\w+", path.stem[:30]), secrets.token_hex(3)])
    _write_new(path, Phrase("starter.lesson", id=unique).say(lang or default_language()))
    click.echo(said("cli.new.written", name=str(path)))


def _write_new(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        trouble = said("file.trouble", name=str(path), cause=error.strerror or "")
        exists = said("cli.exists", name=str(path))
        raise click.ClickException(exists if path.is_file() else trouble) from error
