"""A real JupyterLab, started as a user would, and a real Chromium to drive it."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import expect, sync_playwright

from tests.support.game import Game
from tests.support.kernel import resetting

SCRIPTS = Path(sys.executable).parent
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell")
SETTINGS = {"LabApp": {"expose_app_in_browser": True}}
#: Other tests install these, and a teacher would not have them.
_EXTRAS = (
    "@jupyter/nbgrader",
    "@jupyter-notebook/lab-extension",
    "@voila-dashboards/jupyterlab-preview",
    "ipylab",
    "jupyterlab-jupytext",
)
PAGE_CONFIG = {"disabledExtensions": dict.fromkeys(_EXTRAS, True)}
#: What Notebook 7 itself throws as it starts.
NOT_OURS = r"reading 'schema'\)\s+at \S+/static/notebook/"
#: Like a school's own server, and unlike localhost, this is no secure context to a browser.
HOST = "school.test"
#: Chromium finds HOST on loopback, and no other host at all.
NO_OTHER_HOST = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
#: Code that a test runs once is not worth optimising, and there is no GPU to emulate.
_THRIFT = [
    "--js-flags=--no-maglev --no-turbofan --wasm-tiering-budget=130000000 --single-threaded-gc",
    "--disable-gpu",
]

expect.set_options(timeout=20_000)


@contextmanager
def serving(folder, scripts=SCRIPTS, settings=None):
    """Run `mathgames start` away from the user's own settings, and give the address it prints."""
    home = folder.parent / f"{folder.name}-home"
    home.mkdir(parents=True)
    (home / "jupyter_lab_config.json").write_text(json.dumps(SETTINGS | (settings or {})))
    (home / "labconfig").mkdir()
    (home / "labconfig" / "page_config.json").write_text(json.dumps(PAGE_CONFIG))
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = os.environ | dict.fromkeys(places, str(home)) | {"LANGUAGE": "en"}
    command = [scripts / "mathgames", "start", folder, "--no-browser", f"--port={free_port()}"]
    log = home / "log.txt"
    with log.open("w") as output:
        server = subprocess.Popen(command, env=environment, cwd=home, stdout=output, stderr=output)
    try:
        yield _address(server, log)
    finally:
        server.terminate()
        server.wait(30)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _address(server, log):
    deadline = time.monotonic() + 90
    while server.poll() is None and time.monotonic() < deadline:
        if found := re.search(r"JupyterLab is at (\S+)", log.read_text()):
            return found[1]
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")


@contextmanager
def chromium(is_timed=False):
    with sync_playwright() as playwright:
        switches = NO_OTHER_HOST if is_timed else NO_OTHER_HOST + _THRIFT
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=switches)


class Lab:
    """Opens notebooks. Loading JupyterLab is most of a test's time, so most share a page."""

    def __init__(self, browser, address, folder):
        self.browser, self.folder = browser, folder
        self.origin, self.token = re.fullmatch(r"(http://[^/]+)/.*token=(\w+)", address).groups()
        self.notebooks = []
        self._spare = {}  # by whether it has a touch screen

    def open(self, *cells, width=1366, height=768, has_touch=False, alone=False, **context):
        """Run these cells, with the kit's names imported.

        A test that changes the kit or JupyterLab itself must be `alone`.
        """
        sources, is_shared = ("from mathgames import *", *cells), not (alone or context)
        notebook = self._spare.pop(has_touch, None) if is_shared else None
        if notebook:
            self.notebooks.append(notebook)
            notebook.resize(width, height)
            notebook.set_cells(sources)
        else:
            notebook = self.visit(
                self.write(*sources), width, height, has_touch=has_touch, **context
            )
        notebook.shared_as = has_touch if is_shared else None
        return notebook.run_all()

    def write(self, *sources):
        name = f"{uuid.uuid4().hex[:8]}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        return name

    def visit(self, path, width=1366, height=768, prepare=None, **context):
        profile = self.browser.new_context(viewport={"width": width, "height": height}, **context)
        profile.set_default_timeout(90_000)
        page = profile.new_page()
        notebook = Notebook(page, path)
        self.notebooks.append(notebook)
        if prepare:
            prepare(page)
        page.goto(f"{self.origin}/lab/workspaces/{uuid.uuid4().hex}/tree/{path}?token={self.token}")
        notebook.wait_for_kernel()
        notebook.make_room(width)
        return notebook

    def close_notebooks(self):
        """Close them or put them by, and give the errors that their scripts threw."""
        notebooks, self.notebooks = self.notebooks, []
        errors = [error for notebook in notebooks for error in notebook.errors]
        for notebook in reversed(notebooks):
            is_wanted = notebook.shared_as is not None and notebook.shared_as not in self._spare
            if notebook is not next(one for one in notebooks if one.path == notebook.path):
                notebook.page.context.close()  # a second window, on the kernel of the first
            elif errors or notebook.is_stopped or not is_wanted:
                notebook.close()
            else:
                notebook.reset(self.folder)
                self._spare[notebook.shared_as] = notebook
        return errors


_PANEL = "window.jupyterapp?.shell.currentWidget"
_KERNEL = f"{_PANEL}?.sessionContext?.session?.kernel"
_ALL_SHOWN = """() =>
    !document.querySelector(".mg-root.widget-box:not(:has(.mg-overlay[data-busy=false]))") &&
    ![...document.querySelectorAll(".jp-OutputArea-output")].some((one) => one.textContent === "Loading widget...")
"""  # noqa: E501


class Notebook:
    def __init__(self, page, path=None):
        self.page, self.path, self.errors, self.sent = page, path, [], []
        self.shared_as, self.is_stopped = None, False
        page.on("pageerror", self._note_error)
        page.on("load", lambda _page: setattr(self, "is_stopped", False))  # Jupyter starts another
        page.on("websocket", lambda socket: socket.on("framesent", self._note_message))

    def _note_error(self, error):
        if not re.search(NOT_OURS, error.stack or ""):
            self.errors.append(error.stack or error.message)

    def _note_message(self, frame):
        text = frame if isinstance(frame, str) else frame.decode(errors="ignore")
        if found := re.search(r'"method":"custom","content":(\{[^{}]*\})', text):
            self.sent.append(json.loads(found[1]))

    def wait_for_kernel(self):
        self.page.wait_for_function(f"{_KERNEL}?.connectionStatus === 'connected'", timeout=90_000)
        self.page.evaluate(f"{_KERNEL}.info")

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.make_room(width)

    def make_room(self, width):
        """A tablet has none for the file browser."""
        self.page.evaluate(f"jupyterapp.shell.{'collapse' if width < 1000 else 'expand'}Left()")

    def set_cells(self, sources):
        cells = [{"cell_type": "code", "source": source} for source in sources]
        self.page.evaluate(
            f"""(cells) => {{
                const {{ sharedModel }} = {_PANEL}.content.model, old = sharedModel.cells.length;
                sharedModel.insertCells(old, cells);
                sharedModel.deleteCellRange(0, old);
            }}""",
            cells,
        )

    def reset(self, folder):
        self.wait_for_kernel()  # the test may have reloaded the page
        self.page.emulate_media(reduced_motion="no-preference")
        self.page.mouse.up()
        self.page.mouse.move(0, 0)
        # Or a language or a level that this test chose would be the next one's.
        for part in ("lang", "level"):
            self.page.evaluate(f"localStorage.removeItem('mathgames:{part}')")
        self.set_cells([""])
        self.python(resetting(folder))
        self.sent.clear()

    def run_all(self):
        self.command("notebook:run-all-cells")
        return self

    def show_only(self, source):
        """Run this cell in the place of all others, and give its game."""
        self.set_cells([source])
        expect(self.page.locator(".mg-root")).to_have_count(0)
        return self.run_all().game()

    def lay_all_but_one(self, widget, plan):
        """By program, where the laying is not what is tested. Gives the plan for the last piece."""
        *first, last = plan
        for piece, twists, cells in first:
            left, bottom = map(min, zip(*cells, strict=True))
            moves = (*(f"{twist} {piece}" for twist in twists), f"put {piece} {left} {bottom}")
            self.python(f"{widget}.play(*{moves})")
        return [last]

    def run_cell(self, index):
        """Run a cell again; the first of those given to `Lab.open` is 1."""
        self.page.evaluate(f"({_PANEL}.content).activeCellIndex = {index}")
        self.command("notebook:run-cell")

    def cell_types(self):
        return self.page.evaluate(f"{_PANEL}.content.widgets.map((cell) => cell.model.type)")

    def game(self, index=0):
        """Until the last widget has its size, JupyterLab may scroll under the pointer."""
        self.page.wait_for_function(_ALL_SHOWN, polling=50)
        return Game(self.page, self.page.locator(".mg-root").nth(index)).show()

    def start_python(self, code):
        self.page.evaluate(f"(code) => {{ {_KERNEL}.requestExecute({{ code }}) }}", code)

    def python(self, expression):
        """The repr of an expression, worked out in the notebook's kernel."""
        result = self.page.evaluate(
            f"""async (value) => {{
                const request = {{ code: "", silent: true, user_expressions: {{ value }} }};
                const reply = await {_KERNEL}.requestExecute(request).done;
                return reply.content.user_expressions.value;
            }}""",
            expression,
        )
        assert result["status"] == "ok", result
        return result["data"]["text/plain"]

    def stop_kernel(self):
        self.is_stopped = True
        self.page.evaluate(f"{_PANEL}?.sessionContext?.shutdown()")

    def close(self):
        self.stop_kernel()
        self.page.context.close()
