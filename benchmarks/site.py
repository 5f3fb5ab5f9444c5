"""A site beside a bare JupyterLite notebook that imports ipycanvas and sympy, in Chromium.

python -m benchmarks.site [ROUNDS]. Both take the tests' Pyodide from the same server.
"""

import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import nbformat
import psutil
from playwright.sync_api import sync_playwright
from tests.support.pyodide_folder import pyodide_folder

from mathgames.exercises.lesson_file import course
from mathgames.hosts.worker import lite, wheels
from tests.support import site

BARE = """import numpy, PIL, piplite
await piplite.install(["ipywidgets", "ipycanvas"], deps=False)
import ipycanvas, sympy
canvas = ipycanvas.Canvas(width=200, height=200)
canvas.on_client_ready(lambda: canvas.fill_rect(0, 0, 200, 200))
canvas"""
PAINTED = """() => {
    const canvas = document.querySelector(".mg-root canvas, .jp-OutputArea canvas");
    if (!canvas?.checkVisibility({ visibilityProperty: true })) return false;
    return canvas.getContext("2d").getImageData(40, 180, 1, 1).data[3] > 0;
}"""
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


def build_bare(folder, out):
    """With the site's own wheels of the widgets, which are smaller than those on PyPI."""
    for name in ("files", "pypi"):
        (folder / name).mkdir(parents=True)
    for name, content in map(wheels.pack, ("comm", "ipywidgets", "ipycanvas")):
        (folder / "pypi" / name).write_bytes(content)
    shutil.copytree(pyodide_folder(), folder / "static" / "pyodide")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)])
    notebook.metadata.kernelspec = {"name": "python", "display_name": "Python"}
    nbformat.write(notebook, folder / "files" / "bare.ipynb")
    (folder / "jupyter-lite.json").write_text(
        '{"jupyter-config-data": {"exposeAppInBrowser": true}}'
    )
    lite.run(folder, apps=["notebooks"], no_unused_shared_packages=True).rename(out)


def until(page, condition):
    page.wait_for_function(condition, polling=100)


def bare(page, origin):
    page.goto(f"{origin}/bare/notebooks/index.html?path=bare.ipynb")
    until(page, f"Boolean({KERNEL})")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    until(page, PAINTED)


def game(page, origin):
    page.goto(f"{origin}/site/games/penta.html")
    until(page, PAINTED)


def lesson(page, origin):
    page.goto(f"{origin}/site/lessons/{next(iter(course().values())).stem}.html")
    until(page, "document.querySelector('[data-id=\"book:name\"]')?.checkVisibility()")


def matrix(page, origin):
    game(page, origin)
    board = site.game(page)
    board.click("L3", "half-turn")
    page.get_by_role("button", name="Matrix").click()
    until(page, "Boolean(document.querySelector('mjx-container'))")


def processor_seconds():
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


def visit(chromium, profile, server, way):
    """Megabytes, seconds and the browser's processor seconds, in a browser just started."""
    with chromium.launch_persistent_context(profile, **site.launching()) as browser:
        browser.set_default_timeout(600_000)
        page = browser.new_page()
        page.wait_for_timeout(2000)
        server.sent.clear()
        started, worked = time.perf_counter(), processor_seconds()
        way(page, f"http://127.0.0.1:{server.server_port}")
        seconds, work = time.perf_counter() - started, processor_seconds() - worked
        megabytes = sum(size for _, size in server.sent) / 1e6
        page.wait_for_timeout(4000)  # as a pupil stays, and the browser fills its caches
    return megabytes, seconds, work


def cold_and_warm(chromium, server, way):
    with tempfile.TemporaryDirectory() as profile:
        return [figure for _ in range(2) for figure in visit(chromium, profile, server, way)]


def report(chromium, server, count):
    ways = (bare, game, lesson, matrix)
    rounds = [[cold_and_warm(chromium, server, way) for way in ways] for _ in range(count)]
    rows = [list(map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
    names = [f"{state} {unit}" for state in ("cold", "warm") for unit in ("MB", "s", "CPU s")]
    print(" " * 8, *(f"{name:>14}" for name in names))
    for way, row in zip(ways, rows, strict=True):
        pairs = zip(row, rows[0], strict=True)
        cells = (f"{ours:.1f}" + (f" ({ours / peer:.2f}×)" if peer else "") for ours, peer in pairs)
        print(f"{way.__name__:8}", *(f"{cell:>14}" for cell in cells))
    print("load average:", *psutil.getloadavg())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        www = Path(scratch, "www")
        site.mathgames("site", "--out", www / "site", "--pyodide", pyodide_folder())
        build_bare(Path(scratch, "bare"), www / "bare")
        with site.hosting(www) as server, sync_playwright() as playwright:
            report(playwright.chromium, server, int(sys.argv[1]) if sys.argv[1:] else 3)
