"""The commands that give a lesson out. Each loads only what it needs, or --help would be slow."""

import gc
from collections.abc import Iterable
from pathlib import Path

import click

from mathgames.classroom.outputs import Manifest, Purpose, first_free, names_from
from mathgames.cli.lessons import checked
from mathgames.cli.roster import Roster, with_roster
from mathgames.cli.terminal import FILE, LANGUAGE, PATH, Level, said, tell
from mathgames.exercises import lesson_file
from mathgames.exercises.notebook import notebook
from mathgames.language.catalogue import Phrase
from mathgames.language.voice import Voice
from mathgames.workbook.edition import note_given_out
from mathgames.workbook.pupils_copy import pupils_copy

_PAPERS = click.Choice(["a4", "letter"], case_sensitive=False)


@click.command("link", help=said("link.cli.help"))
@click.argument("lesson")
@click.argument("site")
def link(lesson: str, site: str) -> None:
    from mathgames.classroom import links

    read = checked(lesson)
    made = links.link(read, site)

    def write(ending: str, content: bytes) -> str:
        """As `notebook` does, since both write the pupils' copy."""
        purpose = Purpose.of("notebook", read)
        path = _free(_named(Path(), lesson, ending), purpose, err=True)
        Manifest(Path()).write({path.name: content}, purpose)
        return path.name

    if picture := made.qr_picture():
        news = said("link.cli.code", name=write("-qr.png", picture))
    else:
        name = write(".pupils.toml", made.file.encode())
        if made.address:
            news = said("link.cli.no_code", most=links.LONGEST_IN_CODE, name=name, page=made.page)
        else:
            news = said("link.cli.no_link", most=links.LONGEST, name=name, page=made.page)
    if made.address:
        click.echo(made.address)  # alone on the output, for a file or the clipboard
    click.echo(news, err=True)


@click.command("notebook", help=said("cli.notebook.help"))
@click.argument("lesson")
@click.option("--out", type=FILE, help=said("cli.notebook.out"))
@click.option("--lang", type=LANGUAGE, help=said("cli.lang"))
@click.option("--steps", is_flag=True, help=said("cli.notebook.steps"))
def notebook_(lesson: str, out: Path | None, lang: str | None, steps: bool) -> None:
    source, read = lesson_file.find(lesson), checked(lesson, lang)
    is_shipped = Path(lesson).name == lesson and source.resolve().parent != Path.cwd().resolve()
    home = out.parent if out else Path() if is_shipped else source.parent
    purpose = Purpose.of("notebook", read)
    # Each finds its own place, so a notebook that was added to still gets the corrected lesson.
    path = _free([out] if out else _named(home, lesson, ".ipynb"), purpose)
    if is_shipped:  # whoever has the kit has that lesson
        files = {path.name: notebook(read, lesson, lang, steps)}
        done = said("cli.notebook.shipped", name=str(path))
    else:
        copy = _free((one for one in _named(home, lesson, ".pupils.toml") if one != path), purpose)
        files = {path.name: notebook(read, copy.name, lang, steps), copy.name: pupils_copy(read)}
        done = said("cli.notebook.written", name=str(path), copy=str(copy), lesson=str(source))
    Manifest(home).write({name: text.encode() for name, text in files.items()}, purpose)
    note_given_out(read, source)
    click.echo(done)


@click.command("print", help=said("cli.print.help"))
@click.argument("what", metavar="LESSON|katamini|koi")
@click.option("--roster", type=PATH, help=said("cli.print.roster"))
@click.option("--part", "parts", multiple=True, help=said("cli.print.part"))
@click.option("-o", "--out", type=click.Path(), help=said("cli.print.out"))
@click.option("--paper", default="a4", type=_PAPERS, help=said("cli.print.paper"))
@click.option("--duplex", is_flag=True, help=said("cli.print.duplex"))
@click.option("--lang", type=LANGUAGE, help=said("cli.print.lang"))
@with_roster
def print_(
    what: str,
    roster: Roster | None,
    parts: tuple[str, ...],
    out: str | None,
    paper: str,
    duplex: bool,
    lang: str | None,
) -> None:
    from mathgames.classroom import printing
    from mathgames.classroom.paper import games, pdf

    gc.set_threshold(50_000)  # or the collector walks through the pages again and again
    if what.lower() in games.GAMES:
        if roster:
            raise click.UsageError(said("cli.print.roster_for_game", name=what))
        name = what.lower()
        plan = printing.game_plan(name, parts, printing.places(out, name), Voice.choose(lang).lang)
    else:
        lesson, name = checked(what, lang), lesson_file.find(what).stem
        if parts:
            raise click.UsageError(said("cli.print.part_for_lesson"))
        pupils = [pupil.name for pupil in roster or ()]
        paths = printing.places(out, name, roster)
        plan = printing.lesson_plan(lesson, pupils, paths, lesson.voice(lang))
    tell(plan.moved)
    made = plan.write(paper, duplex=duplex)
    tell(*pdf.warnings_of(made.values()), err=True)
    for path, one in made.items():
        click.echo(said("cli.print.done", name=str(path), count=one.pages))


@click.command("scorm", help=said("scorm.cli.help"))
@click.argument("lesson")
@click.option("--out", type=FILE, help=said("scorm.cli.out"))
@click.option("--pyodide", type=PATH, metavar="DIR", help=said("site.cli.pyodide"))
def scorm(lesson: str, out: Path | None, pyodide: Path | None) -> None:
    from mathgames.hosts.worker.build import runtime
    from mathgames.hosts.worker.scorm.package import package

    source, read = lesson_file.find(lesson), checked(lesson)
    purpose = Purpose.of("scorm", read)
    path = _free([out] if out else _named(Path(), lesson, ".zip"), purpose)
    content = package(read, runtime(_pyodide(pyodide)))
    Manifest(path.parent).write({path.name: content}, purpose)
    note_given_out(read, source)
    click.echo(said("scorm.cli.done", path=str(path), size=round(len(content) / 1e6)))
    if any(step.question.IS_WRITTEN for step in read.graded):
        click.echo(said("scorm.cli.written"))
    if read.is_test:
        click.echo(said("scorm.cli.test"))


@click.command("site", help=said("site.cli.help"))
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@click.option("--out", required=True, type=PATH, metavar="DIR", help=said("site.cli.out"))
@click.option("--remove", multiple=True, metavar="NAME", help=said("site.cli.remove"))
@click.option("--pyodide", type=PATH, metavar="DIR", help=said("site.cli.pyodide"))
@click.option("--games/--no-games", default=None, help=said("site.cli.games"))
@click.option("--lang", type=LANGUAGE, help=said("site.cli.lang"))
@click.option("--level", type=Level(), help=said("site.cli.level"))
def site(
    lessons: tuple[str, ...],
    out: Path,
    remove: tuple[str, ...],
    pyodide: Path | None,
    games: bool | None,
    lang: str | None,
    level: str | None,
) -> None:
    from mathgames.hosts.worker import activities
    from mathgames.hosts.worker.build import build
    from mathgames.hosts.worker.offer import Offer, default_lessons

    is_default = not (lessons or remove)
    offer = Offer(out, default_lessons() if is_default else lessons, remove)
    offered = list(offer.lessons())
    if games or (games is None and (is_default or offer.had_games)):
        offered += activities.games(level)
    python = _pyodide(pyodide)
    offer.save_originals()
    size, left = build(offered, out, python, lang)
    for path, lesson in offer.named.items():
        note_given_out(lesson, path)
    tell(*offer.news, *left)
    click.echo(said("site.cli.done", path=str(out), size=round(size / 1e6)))


def _named(folder: Path, lesson: str, ending: str) -> Iterable[Path]:
    return (folder / f"{name}{ending}" for name in names_from(lesson_file.find(lesson).stem))


def _free(paths: Iterable[Path], purpose: Purpose, err: bool = False) -> Path:
    """The first where nothing is in the way. It says why, if that is not the usual one."""
    path, moved = first_free(paths, purpose)
    tell(moved, err=err)
    return path


def _pyodide(folder: Path | None) -> dict[str, bytes]:
    from mathgames.hosts.worker.pyodide import fetched, from_folder

    return from_folder(folder) if folder else fetched(lambda: tell(Phrase("site.cli.fetching")))
