"""`mathgames check`: every fault of a lesson at once."""

from contextlib import suppress

import click
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from mathgames.cli._words import said
from mathgames.exercises import lesson_file
from mathgames.exercises.faults import Fault, Faults
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.proofreading import misprints
from mathgames.exercises.screen import rounded
from mathgames.exercises.spelling import Spelt, spelt_lesson
from mathgames.exercises.step import Step, UngradedStep
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, speaking
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.language.voice import Voice
from mathgames.workbook.games import try_step


@click.command("check", help=said("cli.check.help"))
@click.argument("lessons", metavar="LESSON...", nargs=-1, required=True)
@click.option("--lang", type=click.Choice(LANGUAGES), help=said("cli.lang"))
def command(lessons: tuple[str, ...], lang: str | None) -> None:
    verdicts = [_is_sound(name, lang or _language(name)) for name in dict.fromkeys(lessons)]
    if not all(verdicts):
        raise SystemExit(1)


def checked(name: str, lang: str | None = None) -> Lesson:
    """For the other commands, which only warn of a misprint: it is shown as it was typed."""
    lang = lang or _language(name)
    with speaking(lang):
        lesson, warnings = _examined(name, lang, is_strict=False)
    for warning in dict.fromkeys(one.say(lang) for one in warnings):
        click.echo(warning, err=True)
    return lesson


def _is_sound(name: str, lang: str) -> bool:
    try:
        lesson, _ = _examined(name, lang, is_strict=True)
    except InputError as error:
        click.echo(error.phrase.say(lang))
        return False
    count, points = len(lesson.graded), rounded(lesson.total)
    click.echo(Phrase("cli.check.sound", name=name, count=count, points=points).say(lang))
    return True


def _language(name: str) -> str:
    with suppress(InputError):
        if lang := lesson_file.language(lesson_file.read_bytes(lesson_file.find(name))):
            return lang
    return default_language()


def _examined(name: str, lang: str, *, is_strict: bool) -> tuple[Lesson, list[Fault]]:
    path, faults, console = lesson_file.find(name), Faults(), Console(stderr=True)
    with faults.at(path.name):
        tables = lesson_file.tables(lesson_file.read_bytes(path))
    faults.raise_any()
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        doing = escape(Phrase("cli.check.doing", name=path.name).say(lang))
        task = bar.add_task(doing, total=_size(spelt_lesson(tables)[1]))

        def proof(step: Step | UngradedStep, voice: Voice) -> None:
            try_step(step, voice)
            bar.advance(task)

        with faults.at():
            lesson = Lesson.open(path, proof)
        found = misprints(tables, path.name)
    faults.found += found if is_strict else []
    faults.raise_any()
    return lesson, found


def _size(steps: list[Spelt]) -> int | None:
    """How many steps the tables stand for, unless they are too faulty to tell."""
    with suppress(TypeError):
        return sum(step.keys.get("count", 1) for step in steps)
    return None
