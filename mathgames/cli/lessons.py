"""The commands for writing a lesson: `new`, `check`, `notes` and `french`."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

import click
from rich.markup import escape

from mathgames.cli.terminal import FILE, LANGUAGE, progress_bars, said, tell
from mathgames.exercises import lesson_file
from mathgames.exercises.faults import Fault, Faults, placed_at
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.proofreading import misprints
from mathgames.exercises.screen import rounded
from mathgames.exercises.spelling import Spelt, spelt_lesson
from mathgames.exercises.step import Step, UngradedStep
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError, speaking
from mathgames.language.french import glossary
from mathgames.language.locale import default_language
from mathgames.language.voice import Voice
from mathgames.play.files import file_errors
from mathgames.workbook.games import try_step


@click.command("new", help=said("cli.new.help"))
@click.argument("file", default="lesson.toml", type=FILE)
@click.option("--lang", type=LANGUAGE, help=said("cli.lang"))
def new(file: Path, lang: str | None) -> None:
    path = file if file.suffix == ".toml" else file.with_name(f"{file.name}.toml")
    # Next week's lesson may have the same file name, and must not be taken for this one.
    unique = "-".join([*re.findall(r"\w+", path.stem[:30]), secrets.token_hex(3)])
    with file_errors(path):
        if path.is_file():
            raise click.ClickException(said("cli.exists", name=str(path)))
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as made:
            made.write(Phrase("starter.lesson", id=unique).say(lang or default_language()))
    click.echo(said("cli.new.written", name=str(path)))


@click.command("check", help=said("cli.check.help"))
@click.argument("lessons", metavar="LESSON...", nargs=-1, required=True)
@click.option("--lang", type=LANGUAGE, help=said("cli.lang"))
def check(lessons: tuple[str, ...], lang: str | None) -> None:
    verdicts = [_is_sound(name, lang or _language(name)) for name in dict.fromkeys(lessons)]
    if not all(verdicts):
        raise SystemExit(1)


def checked(name: str, lang: str | None = None) -> Lesson:
    """For the other commands, which only warn of a misprint: it is shown as it was typed."""
    lang = lang or _language(name)
    with speaking(lang):
        lesson, warnings = _examined(name, lang, is_strict=False)
    tell(*dict.fromkeys(one.say(lang) for one in warnings), err=True)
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
    path, faults = lesson_file.find(name), Faults()
    with placed_at(path.name):
        tables = lesson_file.tables(lesson_file.read_bytes(path))
    with progress_bars() as bar:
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


@click.command("notes", help=said("cli.notes.help"))
@click.argument("lesson")
@click.option("--lang", type=LANGUAGE, help=said("cli.lang"))
def notes(lesson: str, lang: str | None) -> None:
    read = Lesson.open(lesson)
    lang = read.voice(lang).lang
    click.secho(say(read.title, lang), bold=True)
    for key, text in read.notes.items():
        click.secho("\n" + Phrase(f"lesson.note.{key}").say(lang), bold=True)
        click.echo(click.wrap_text(text.say(lang), preserve_paragraphs=True))
    if not read.notes:
        click.echo(Phrase("cli.notes.none").say(lang))


@click.command("french", help=said("cli.french.help"))
def french() -> None:
    width = max(map(len, glossary()))
    for word, names in sorted(glossary().items()):
        click.echo(f"{word:{width}}  {', '.join(names)}")
