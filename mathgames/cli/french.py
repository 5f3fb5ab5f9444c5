"""`mathgames french`: the French name of every key and word."""

import click

from mathgames.cli._words import said
from mathgames.language.french import glossary


@click.command("french", help=said("cli.french.help"))
def command() -> None:
    width = max(map(len, glossary()))
    for word, names in sorted(glossary().items()):
        click.echo(f"{word:{width}}  {', '.join(names)}")
