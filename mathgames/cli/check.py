"""`mathgames check`: every fault of a lesson at once."""

import click

from mathgames.cli._words import said
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.page import Page
from mathgames.exercises.proof import prove
from mathgames.exercises.sheet import rounded
from mathgames.exercises.step import Step
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.widgets.embedding import try_game


@click.command("check", help=said("cli.check.help"))
@click.argument("lessons", metavar="LESSON...", nargs=-1, required=True)
def command(lessons: tuple[str, ...]) -> None:
    verdicts = [_is_sound(name) for name in lessons]
    if not all(verdicts):
        raise SystemExit(1)


def checked(name: str) -> Lesson:
    return Lesson.open(name, _prove)


def _prove(step: Step | Page, voice: Voice) -> None:
    prove(step, voice) if isinstance(step, Step) else try_game(step, voice)


def _is_sound(name: str) -> bool:
    try:
        lesson = checked(name)
    except InputError as error:
        click.echo(str(error))
        return False
    points = rounded(lesson.total)
    click.echo(said("cli.check.sound", name=name, count=len(lesson.graded), points=points))
    return True
