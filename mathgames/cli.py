"""The `mathgames` command."""

import os
import secrets
import shutil
from pathlib import Path
from typing import Any

import click

from mathgames.language.catalogue import Phrase, Text
from mathgames.language.locale import default_language

FIRST_NOTEBOOK = Path("notebooks", "start.ipynb")


def _say(key: str, **values: Text) -> str:
    return Phrase(key, **values).say(default_language())


@click.group(help=_say("cli.help"))
@click.version_option(package_name="mathgames")
def main() -> None:
    pass


@main.command(help=_say("cli.start.help"))
@click.argument("folder", default=".", type=click.Path(path_type=Path))
@click.option("--port", default=8888, type=click.IntRange(0, 65535), help=_say("cli.start.port"))
@click.option("--browser/--no-browser", default=True, help=_say("cli.start.browser"))
def start(folder: Path, port: int, browser: bool) -> None:
    try:
        copy_notebooks(folder)
    except OSError as error:
        cause = error.strerror or str(error)
        message = _say("cli.start.unwritable", path=str(folder), cause=cause)
        raise click.ClickException(message) from error
    _run_jupyterlab(folder.resolve(), port, browser)


def copy_notebooks(folder: Path) -> None:
    """Add the shipped notebooks that the folder lacks."""
    package = Path(__file__).parent
    # A wheel carries them inside the package; a checkout has them beside it.
    home = package if (package / FIRST_NOTEBOOK).exists() else package.parent
    for notebook in (home / FIRST_NOTEBOOK.parent).glob("*.ipynb"):
        copy = folder / notebook.relative_to(home)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not os.path.lexists(copy):
            shutil.copyfile(notebook, copy)


def _run_jupyterlab(root: Path, port: int, browser: bool) -> None:
    """Run in this process, so that the token shows in no list of processes."""
    # The kernel must be this Python, which has the kit, and not one that the user registered.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    from jupyterlab.labapp import LabApp

    token, page = f"t{secrets.token_hex(24)}", f"lab/tree/{FIRST_NOTEBOOK.as_posix()}"
    server = LabApp.initialize_server(
        argv=[
            "--ServerApp.ip=127.0.0.1",
            f"--ServerApp.port={port}",
            f"--ServerApp.root_dir={root}",
            f"--ServerApp.open_browser={browser}",
            "--ServerApp.allow_root=True",  # as in most containers
            "--ServerApp.log_level=WARN",
            f"--IdentityProvider.token={token}",
            f"--LabApp.default_url=/{page}",
            "--LabApp.extension_manager=readonly",
        ]
    )
    server.web_app.settings["page_config_hook"] = _without_pop_ups
    click.echo(_say("cli.start.address", url=f"{server.connection_url}{page}?token={token}"))
    server.start()


def _without_pop_ups(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's offers of news and of a rebuild would cover the game's buttons."""
    disabled = [*page.get("disabledExtensions", ()), "@jupyterlab/apputils-extension:announcements"]
    return page | {"disabledExtensions": disabled, "buildCheck": False}
