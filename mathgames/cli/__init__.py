"""The `mathgames` command. Each module beside this one holds the `command` of its name."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from mathgames.cli._words import fit_console, said
from mathgames.language.errors import InputError


class _Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        fit_console()  # here, since --help is answered before any command runs
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [one.name for one in pkgutil.iter_modules(__path__) if not one.name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, help=said("cli.help"))
@click.version_option(package_name="mathgames")
def main() -> None:
    pass
