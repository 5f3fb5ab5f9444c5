"""`mathgames notes`: what a lesson tells the teacher, and pupils never see."""

import click

from mathgames.cli._words import said
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase, say
from mathgames.language.locale import LANGUAGES


@click.command("notes", help=said("cli.notes.help"))
@click.argument("lesson")
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("cli.lang"))
def command(lesson: str, lang: str | None) -> None:
    read = Lesson.open(lesson)
    lang = read.voice(lang).lang
    click.secho(say(read.title, lang), bold=True)
    for key, text in read.notes.items():
        click.secho("\n" + Phrase(f"lesson.note.{key}").say(lang), bold=True)
        click.echo(click.wrap_text(text.say(lang), preserve_paragraphs=True))
    if not read.notes:
        click.echo(Phrase("cli.notes.none").say(lang))
