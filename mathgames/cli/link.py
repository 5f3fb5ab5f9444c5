"""`mathgames link`: a lesson as a link and a QR code, or as a file if it is too long for them."""

from io import BytesIO
from pathlib import Path

import click

from mathgames.cli._words import said
from mathgames.cli.check import checked
from mathgames.exercises import lesson_file
from mathgames.language.locale import default_language


@click.command("link", help=said("link.cli.help"))
@click.argument("lesson")
@click.argument("site")
def command(lesson: str, site: str) -> None:
    from mathgames.classroom import links
    from mathgames.classroom.written import Purpose, Written, first_free, names_from, questions_of

    read = checked(lesson)
    made = links.link(read, site)

    def write(ending: str, content: bytes) -> str:
        """As `notebook` does, since both write the pupils' copy."""
        purpose = Purpose(f"notebook {read.id}", questions_of(read))
        paths = (Path(name + ending) for name in names_from(lesson_file.find(lesson).stem))
        path, moved = first_free(paths, lambda path: [path], purpose)
        if moved:
            click.echo(moved.say(default_language()), err=True)
        Written(Path()).write({path.name: content}, purpose)
        return path.name

    if code := made.qr_code:
        code.save(picture := BytesIO(), "png", scale=10)
        news = said("link.cli.code", name=write("-qr.png", picture.getvalue()))
    else:
        name = write(".pupils.toml", made.file.encode())
        if made.address:
            news = said("link.cli.no_code", most=links.LONGEST_IN_CODE, name=name, page=made.page)
        else:
            news = said("link.cli.no_link", most=links.LONGEST, name=name, page=made.page)
    if made.address:
        click.echo(made.address)  # alone on the output, for a file or the clipboard
    click.echo(news, err=True)
