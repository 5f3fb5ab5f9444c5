"""`mathgames site`: lessons and games as a static site."""

from importlib.util import find_spec
from pathlib import Path

import click

from mathgames.cli._words import said
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.language.voice import LEVELS

_FOLDER = click.Path(path_type=Path)


@click.command("site", help=said("site.cli.help"))
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@click.option("--out", required=True, type=_FOLDER, metavar="DIR", help=said("site.cli.out"))
@click.option("--remove", multiple=True, metavar="NAME", help=said("site.cli.remove"))
@click.option("--pyodide", type=_FOLDER, metavar="DIR", help=said("site.cli.pyodide"))
@click.option("--games/--no-games", default=None, help=said("site.cli.games"))
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("site.cli.lang"))
@click.option("--level", default="4e", type=click.Choice(LEVELS), help=said("site.cli.level"))
def command(
    lessons: tuple[str, ...],
    out: Path,
    remove: tuple[str, ...],
    pyodide: Path | None,
    games: bool | None,
    lang: str | None,
    level: str,
) -> None:
    for package in ("jupyterlite_core", "jupyterlite_pyodide_kernel"):
        if not find_spec(package):
            raise click.ClickException(said("site.extra", name=package))
    from mathgames.publish.site import activities
    from mathgames.publish.site.build import build
    from mathgames.publish.site.offer import Offer, default_lessons
    from mathgames.workbook.edition import note_given_out

    is_default = not (lessons or remove)
    offer = Offer(out, default_lessons() if is_default else lessons, remove)
    offered = list(offer.lessons())
    if games or (games is None and (is_default or offer.had_games)):
        offered += activities.games(level)
    offer.save_originals()
    size, left = build(offered, out, release=pyodide, lang=lang)
    for path, lesson in offer.named.items():
        note_given_out(lesson, path)
    for news in (*offer.news, *left):
        click.echo(news.say(default_language()))
    click.echo(said("site.cli.done", path=str(out), size=round(size / 1e6)))
    click.echo(said("site.cli.alone" if pyodide else "site.cli.public"))
