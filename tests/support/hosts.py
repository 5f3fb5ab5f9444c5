"""Notebook 7 and Voilà, each started as its own manual says, and showing one notebook."""

import json
import os
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import nbformat

from tests.support.game import Game
from tests.support.lab import Notebook, free_port

_fetch = build_opener(ProxyHandler({})).open


class _Notebook7(Notebook):
    def game(self, index=0):
        """That of the cell after the imports. Only the cells in view are on the page."""
        cell = self.page.locator(f'.jp-Cell[data-windowed-list-index="{index + 1}"]')
        self.page.wait_for_function(
            "jupyterapp.shell.currentWidget.content.widgets.at(-1).model.executionCount",
            timeout=90_000,
        )
        self.page.evaluate(f"jupyterapp.shell.currentWidget.content.scrollToItem({index + 1})")
        return Game(self.page, cell.locator(".mg-root")).show()


@contextmanager
def in_notebook_7(browser, folder, cells):
    options = ["--allow-root", "--JupyterNotebookApp.expose_app_in_browser=True"]
    token = uuid.uuid4().hex
    with _serving(
        ["notebook", *options, f"--IdentityProvider.token={token}"], folder, cells
    ) as url:
        notebook = _visit(_Notebook7, browser, f"{url}/notebooks/games.ipynb?token={token}")
        notebook.wait_for_kernel()
        yield notebook.run_all()
        notebook.close()


@contextmanager
def in_voila(browser, folder, cells):
    with _serving(["voila", "games.ipynb", "--Voila.ip=127.0.0.1"], folder, cells) as url:
        notebook = _visit(Notebook, browser, url)
        yield notebook
        notebook.page.context.close()


def _visit(kind, browser, address):
    page = browser.new_context(viewport={"width": 1366, "height": 768}, has_touch=True).new_page()
    notebook = kind(page)
    page.goto(address, timeout=120_000)
    return notebook


@contextmanager
def _serving(command, folder, cells):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    (folder / "games.ipynb").write_text(json.dumps(notebook))
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = os.environ | dict.fromkeys(places, str(folder / "home")) | {"LANGUAGE": "en"}
    port, log = free_port(), folder / "log.txt"
    command = [sys.executable, "-m", *command, "--no-browser", f"--port={port}"]
    with log.open("w") as out:
        server = subprocess.Popen(command, env=environment, cwd=folder, stdout=out, stderr=out)
    try:
        _wait_for(f"http://127.0.0.1:{port}", server, log)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait(30)


def _wait_for(origin, server, log):
    deadline = time.monotonic() + 90
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return _fetch(f"{origin}/api").close()
        except URLError as error:
            if hasattr(error, "code"):  # any answer will do
                return None
            time.sleep(0.2)
    raise RuntimeError(f"The server did not start:\n{log.read_text()}")
