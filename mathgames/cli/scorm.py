"""`mathgames scorm`: a lesson as a package for Moodle."""

from pathlib import Path

import click

from mathgames.classroom.written import Purpose, Written, first_free, names_from, questions_of
from mathgames.cli._words import said
from mathgames.cli.check import checked
from mathgames.exercises import lesson_file
from mathgames.language.locale import default_language
from mathgames.workbook.edition import note_given_out

_FILE, _FOLDER = click.Path(path_type=Path, dir_okay=False), click.Path(path_type=Path)


@click.command("scorm", help=said("scorm.cli.help"))
@click.argument("lesson")
@click.option("--out", type=_FILE, help=said("scorm.cli.out"))
@click.option("--pyodide", type=_FOLDER, metavar="DIR", help=said("site.cli.pyodide"))
def command(lesson: str, out: Path | None, pyodide: Path | None) -> None:
    from mathgames.hosts.worker.build import runtime
    from mathgames.hosts.worker.pyodide import fetched, from_folder
    from mathgames.hosts.worker.scorm.package import package

    source, read = lesson_file.find(lesson), checked(lesson)
    purpose = Purpose(f"scorm {read.id}", questions_of(read))
    paths = [out] if out else (Path(f"{name}.zip") for name in names_from(source.stem))
    path, moved = first_free(paths, lambda path: [path], purpose)
    python = (
        from_folder(pyodide) if pyodide else fetched(lambda: click.echo(said("site.cli.fetching")))
    )
    content = package(read, runtime(python))
    Written(path.parent).write({path.name: content}, purpose)
    note_given_out(read, source)
    if moved:
        click.echo(moved.say(default_language()))
    click.echo(said("scorm.cli.done", path=str(path), size=round(len(content) / 1e6)))
    if any(step.question.IS_WRITTEN for step in read.graded):
        click.echo(said("scorm.cli.written"))
    if read.is_test:
        click.echo(said("scorm.cli.test"))
