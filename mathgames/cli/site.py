"""`mathgames site`: lessons and games as a static site."""

from pathlib import Path

import click

from mathgames.cli._level import Level
from mathgames.cli._words import said
from mathgames.language.locale import LANGUAGES, default_language

_FOLDER = click.Path(path_type=Path)


@click.command("site", help=said("site.cli.help"))
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@click.option("--out", required=True, type=_FOLDER, metavar="DIR", help=said("site.cli.out"))
@click.option("--remove", multiple=True, metavar="NAME", help=said("site.cli.remove"))
@click.option("--pyodide", type=_FOLDER, metavar="DIR", help=said("site.cli.pyodide"))
@click.option("--games/--no-games", default=None, help=said("site.cli.games"))
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("site.cli.lang"))
@click.option("--level", type=Level(), help=said("site.cli.level"))
def command(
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
    from mathgames.hosts.worker.pyodide import fetched, from_folder
    from mathgames.workbook.edition import note_given_out

    is_default = not (lessons or remove)
    offer = Offer(out, default_lessons() if is_default else lessons, remove)
    offered = list(offer.lessons())
    if games or (games is None and (is_default or offer.had_games)):
        offered += activities.games(level)
    python = (
        from_folder(pyodide) if pyodide else fetched(lambda: click.echo(said("site.cli.fetching")))
    )
    offer.save_originals()
    size, left = build(offered, out, python, lang)
    for path, lesson in offer.named.items():
        note_given_out(lesson, path)
    for news in (*offer.news, *left):
        click.echo(news.say(default_language()))
    click.echo(said("site.cli.done", path=str(out), size=round(size / 1e6)))
