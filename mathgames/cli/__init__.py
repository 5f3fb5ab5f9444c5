"""The `mathgames` command. A module is loaded only for one of its own commands."""

from importlib import import_module
from typing import Any

import click

from mathgames.cli.terminal import fit_console, said
from mathgames.language.errors import InputError

_MODULES = {
    **dict.fromkeys(("check", "french", "new", "notes"), "lessons"),
    **dict.fromkeys(("link", "notebook", "print", "scorm", "site"), "giving"),
    **{name: name for name in ("grade", "serve", "start")},
}


class _Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        fit_console()  # here, since --help is answered before any command runs
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        found = vars(import_module(f"{__name__}.{_MODULES[cmd_name]}")).values()
        return next(x for x in found if isinstance(x, click.Command) and x.name == cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, help=said("cli.help"))
@click.version_option(package_name="mathgames")
def main() -> None:
    pass
