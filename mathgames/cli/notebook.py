"""`mathgames notebook`: the notebook that pupils open."""

import os
from pathlib import Path

import click

from mathgames.cli._files import write_new
from mathgames.cli._words import said
from mathgames.cli.check import checked
from mathgames.exercises import lesson_file
from mathgames.exercises.notebook import notebook
from mathgames.language.locale import LANGUAGES


@click.command("notebook", help=said("cli.notebook.help"))
@click.argument("lesson")
@click.option(
    "--out", type=click.Path(path_type=Path, dir_okay=False), help=said("cli.notebook.out")
)
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("cli.lang"))
@click.option("--steps", is_flag=True, help=said("cli.notebook.steps"))
def command(lesson: str, out: Path | None, lang: str | None, steps: bool) -> None:
    source, read = lesson_file.find(lesson), checked(lesson)
    is_shipped = Path(lesson).name == lesson and source.resolve().parent != Path.cwd().resolve()
    path = out or (Path(source.name) if is_shipped else source).with_suffix(".ipynb")
    address = lesson if is_shipped else _seen_from(path.parent, source)
    text = notebook(read, address, lang, one_step_a_cell=steps)
    if not (path.is_file() and path.read_bytes() == text.encode()):
        write_new(path, text)
    key = "cli.notebook.shipped" if is_shipped else "cli.notebook.written"
    click.echo(said(key, name=str(path), lesson=str(source)))


def _seen_from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # on another drive
        return file.resolve().as_posix()
