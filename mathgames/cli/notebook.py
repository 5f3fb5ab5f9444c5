"""`mathgames notebook`: the notebook that pupils open, and their copy of its lesson."""

from collections.abc import Iterable
from pathlib import Path

import click

from mathgames.classroom.written import Purpose, Written, first_free, names_from, questions_of
from mathgames.cli._words import said
from mathgames.cli.check import checked
from mathgames.exercises import lesson_file
from mathgames.exercises.notebook import notebook
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.workbook.edition import note_given_out
from mathgames.workbook.pupils_copy import pupils_copy


@click.command("notebook", help=said("cli.notebook.help"))
@click.argument("lesson")
@click.option(
    "--out", type=click.Path(path_type=Path, dir_okay=False), help=said("cli.notebook.out")
)
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("cli.lang"))
@click.option("--steps", is_flag=True, help=said("cli.notebook.steps"))
def command(lesson: str, out: Path | None, lang: str | None, steps: bool) -> None:
    source, read = lesson_file.find(lesson), checked(lesson, lang)
    is_shipped = Path(lesson).name == lesson and source.resolve().parent != Path.cwd().resolve()
    home = out.parent if out else Path() if is_shipped else source.parent
    purpose = Purpose(f"notebook {read.id}", questions_of(read))

    def place(paths: Iterable[Path]) -> Path:
        path, moved = first_free(paths, lambda path: [path], purpose)
        if moved:
            click.echo(moved.say(default_language()))
        return path

    def named(ending: str) -> Iterable[Path]:
        return (home / f"{name}{ending}" for name in names_from(source.stem))

    # Each finds its own place, so a notebook that was added to still gets the corrected lesson.
    path = place([out] if out else named(".ipynb"))
    if is_shipped:  # whoever has the kit has that lesson
        files = {path.name: notebook(read, lesson, lang, steps)}
        done = said("cli.notebook.shipped", name=str(path))
    else:
        copy = place(one for one in named(".pupils.toml") if one != path)
        files = {path.name: notebook(read, copy.name, lang, steps), copy.name: pupils_copy(read)}
        done = said("cli.notebook.written", name=str(path), copy=str(copy), lesson=str(source))
    Written(home).write({name: text.encode() for name, text in files.items()}, purpose)
    note_given_out(read, source)
    click.echo(done)
