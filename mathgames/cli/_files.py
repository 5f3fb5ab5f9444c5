"""A command never writes over a teacher's work."""

from pathlib import Path

import click

from mathgames.cli._words import said


def write_new(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        trouble = said("file.trouble", name=str(path), cause=error.strerror or "")
        exists = said("cli.exists", name=str(path))
        raise click.ClickException(exists if path.is_file() else trouble) from error
