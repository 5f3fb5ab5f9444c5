"""`mathgames start`: a first page of games and lessons, with JupyterLab behind it."""

import os
import secrets
import shutil
from pathlib import Path
from typing import Any

import click

from mathgames.cli.terminal import PATH, said
from mathgames.play.files import shipped, shipped_folder


@click.command("start", help=said("cli.start.help"))
@click.argument("folder", default=".", type=PATH)
@click.option("--port", default=8888, type=click.IntRange(0, 65535), help=said("cli.start.port"))
@click.option("--browser/--no-browser", default=True, help=said("cli.start.browser"))
def start(folder: Path, port: int, browser: bool) -> None:
    try:
        copy_notebooks(folder)
    except OSError as error:
        cause = error.strerror or str(error)
        message = said("cli.start.unwritable", path=str(folder), cause=cause)
        raise click.ClickException(message) from error
    _run_jupyterlab(folder.resolve(), port, browser)


def copy_notebooks(folder: Path) -> None:
    """Add the shipped notebooks and lessons that the folder lacks."""
    for name in ("notebooks", "lessons"):
        for source in shipped(name):
            copy = folder / name / source.relative_to(shipped_folder(name))
            copy.parent.mkdir(parents=True, exist_ok=True)
            if not os.path.lexists(copy):
                shutil.copyfile(source, copy)


def _run_jupyterlab(root: Path, port: int, browser: bool) -> None:
    """Run in this process, so that the token shows in no list of processes."""
    # The kernel must be this Python, which has the kit, and not one that the user registered.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    from jupyterlab.labapp import LabApp

    from mathgames.hosts.home.handlers import HOME, add_home

    token = f"t{secrets.token_hex(24)}"
    server = LabApp.initialize_server(
        argv=[
            "--ServerApp.ip=127.0.0.1",
            f"--ServerApp.port={port}",
            f"--ServerApp.root_dir={root}",
            f"--ServerApp.open_browser={browser}",
            "--ServerApp.allow_root=True",  # as in most containers
            "--ServerApp.log_level=WARN",
            f"--IdentityProvider.token={token}",
            f"--LabApp.default_url=/{HOME}",
            "--LabApp.extension_manager=readonly",
        ]
    )
    server.web_app.settings["page_config_hook"] = _without_pop_ups
    os.chdir(root)  # where marking looks for lessons and hand-ins
    add_home(server.web_app, root)
    home, lab = (f"{server.connection_url}{page}?token={token}" for page in (HOME, "lab"))
    # Jupyter listens only once its loop runs, and until then the address would be refused.
    server.io_loop.add_callback(click.echo, said("cli.start.address", home=home, lab=lab))
    server.start()


def _without_pop_ups(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's offers of news and of a rebuild would cover the game's buttons."""
    disabled = [*page.get("disabledExtensions", ()), "@jupyterlab/apputils-extension:announcements"]
    return page | {"disabledExtensions": disabled, "buildCheck": False}
