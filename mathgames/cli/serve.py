"""`mathgames serve`: a lesson for a class, from the teacher's machine."""

import json
import os
import signal
import webbrowser
from functools import partial
from pathlib import Path
from threading import Thread

import click

from mathgames.classroom.outputs import file_stem
from mathgames.cli.lessons import checked
from mathgames.cli.roster import Roster, as_typed, with_roster
from mathgames.cli.terminal import LANGUAGE, PATH, Level, said
from mathgames.exercises import lesson_file
from mathgames.hosts.server.address import Address
from mathgames.hosts.server.room import Room
from mathgames.language.catalogue import Text, say
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.play.files import real_path
from mathgames.workbook.edition import note_given_out
from mathgames.workbook.storage import FOLDER

_option = partial(click.option, show_default=True)


@click.command("serve", help=said("serve.cli.help"))
@click.argument("lesson")
@_option("--folder", type=PATH, metavar="DIR", help=said("serve.cli.folder"))
@_option("--roster", type=PATH, metavar="FILE", help=said("serve.cli.roster"))
@_option("--host", default="127.0.0.1", metavar="IP", help=said("serve.cli.host"))
@_option("--name", help=said("serve.cli.name"))
@_option("--port", default=8866, type=click.IntRange(0, 65535), help=said("serve.cli.port"))
@_option("--pupils", default=40, type=click.IntRange(1, 200), help=said("serve.cli.pupils"))
@_option("--idle", default=30, type=click.FloatRange(0.1, 1440), help=said("serve.cli.idle"))
@_option("--lang", type=LANGUAGE, help=said("serve.cli.lang"))
@_option("--level", type=Level(), help=said("serve.cli.level"))
@_option("--browser/--no-browser", default=True, help=said("serve.cli.browser"))
@_option("--attached", is_flag=True, hidden=True)  # to classroom.serving
@with_roster
def serve(
    lesson: str,
    folder: Path | None,
    roster: Roster | None,
    host: str,
    name: str | None,
    port: int,
    pupils: int,
    idle: float,
    lang: str | None,
    level: str | None,
    browser: bool,
    attached: bool,
) -> None:
    from jupyter_client.localinterfaces import public_ips

    from mathgames.hosts.server import server

    address = Address.read(host, port, name, public_ips())
    source, read = real_path(lesson_file.find(lesson)), checked(lesson, lang)
    read.require_key()
    folder = real_path(folder or Path(FOLDER, file_stem(read.id)))
    room = Room(read, source, folder, roster, lang, level, pupils, 60 * idle)
    announce = partial(_attach, room) if attached else partial(_announce, room, browser)
    server.serve(room, address, announce)
    marking = ["mathgames", "grade", lesson, str(folder), *(roster.options if roster else [])]
    click.echo(said("serve.cli.stopped", folder=str(folder), command=as_typed(marking)))


def _announce(room: Room, browser: bool, address: Address) -> None:
    note_given_out(room.lesson, room.source)
    lang, own = default_language(), _teachers_page(room, address)
    click.echo(said("serve.cli.pupils_open", urls="\n  ".join(address.for_pupils)))
    click.secho(say(address.audience, lang), bold=not address.host.is_loopback)
    click.echo(said("serve.cli.teacher_opens", url=own))
    click.echo(said("serve.cli.running", folder=str(room.folder), count=room.most_pupils))
    if browser:
        Thread(target=webbrowser.open, args=(own,), daemon=True).start()


def _attach(room: Room, address: Address) -> None:
    """Tell the program that started this one, and stop when it closes our input, or dies."""
    note_given_out(room.lesson, room.source)
    # On Windows, a library cannot be loaded while the standard input itself is being read.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    Thread(target=_stop_at_end_of, args=(pipe,), daemon=True).start()
    told = {
        "title": _in_each_language(room.lesson.title),
        "audience": _in_each_language(address.audience),
        "pupils": address.for_pupils,
        "teacher": _teachers_page(room, address),
        "folder": str(room.folder),
    }
    click.echo(json.dumps(told))


def _stop_at_end_of(pipe: int) -> None:
    os.read(pipe, 1)
    signal.raise_signal(signal.SIGTERM)


def _teachers_page(room: Room, address: Address) -> str:
    return f"{address.for_teacher}teacher?key={room.key}"


def _in_each_language(text: Text) -> dict[str, str]:
    return {lang: say(text, lang) for lang in LANGUAGES}
