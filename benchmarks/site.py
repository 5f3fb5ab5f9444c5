"""From a link to a question that can be answered, beside Pyodide starting empty in a worker.

python -m benchmarks.site [ROUNDS]. Each visit is in a Chromium just started: cold with an empty
profile, then warm with the same one. The pupil's name is given as fast as the page takes it.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support import site

EMPTY_PAGE = """<script>
new Worker("empty.js", { type: "module" }).onmessage = () => (document.title = "started");
</script>"""
EMPTY_WORKER = """
import {{ loadPyodide }} from "./{0}/pyodide.js";
import createPyodideModule from "./{0}/pyodide.asm.js";
await loadPyodide({{ indexURL: "./{0}/", createPyodideModule }});
postMessage("");
"""
#: Its first step is a question, with a formula, and a matrix once it is answered.
QUIZ = r"""
[[step]]
kind = "matrix"
intro = 'A matrix such as $\begin{pmatrix} 0 & 1 \\ 1 & 0 \end{pmatrix}$ is a move.'
axis = "y = -x"
"""
PLAIN = 'level = "6e"\n[[step]]\nkind = "image"\nof = "(3, 2)"\naxis = "x = 1"\n'


def until(page, condition):
    page.wait_for_function(condition, polling=20)


def press(page, name):
    element = f"document.querySelector('[data-id=\"{name}\"]')"
    until(page, f"{element}?.checkVisibility()")
    page.evaluate(f"{element}.click()")


def empty(page, origin, _is_warm):
    page.goto(f"{origin}/empty.html")
    until(page, "document.title === 'started'")


def lesson(name):
    def visit(page, origin, is_warm):
        page.goto(f"{origin}/lessons/{name}.html")
        if not is_warm:
            until(page, "document.body.dataset.state === 'playing'")
            page.fill('[data-id="book:name"]', "Zoé Martin")
        press(page, "book:mine:0" if is_warm else "book:start")
        until(page, "document.querySelector('[data-id=check]')")

    return visit


def game(page, origin, _is_warm):
    page.goto(f"{origin}/games/lab.html")
    until(page, "document.querySelector('.mg-matrix .maths')")


WAYS = {
    "Pyodide alone": empty,
    "a question": lesson("plain"),
    "a question with a formula": lesson("quiz"),
    "the lab, with its matrix": game,
}


def visit(chromium, profile, server, way, is_warm):
    """Megabytes and seconds."""
    with chromium.launch_persistent_context(profile, **site.launching()) as browser:
        browser.set_default_timeout(120_000)
        page = browser.new_page()
        page.wait_for_timeout(1000)
        server.sent.clear()
        started = time.perf_counter()
        way(page, f"http://127.0.0.1:{server.server_port}", is_warm)
        seconds = time.perf_counter() - started
        if way is not empty and not is_warm:
            until(page, "document.documentElement.dataset.compiled")  # as a pupil stays
        page.wait_for_timeout(1000)
    return sum(size for _, size in server.sent) / 1e6, seconds


def cold_and_warm(chromium, server, way):
    with tempfile.TemporaryDirectory() as profile:
        return [
            x for is_warm in (False, True) for x in visit(chromium, profile, server, way, is_warm)
        ]


def report(chromium, server, count):
    rounds = [[cold_and_warm(chromium, server, way) for way in WAYS.values()] for _ in range(count)]
    rows = [list(map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
    _, peer_cold, _, peer_warm = rows[0]
    print("| up to | fetched | cold | warm |\n| --- | --- | --- | --- |")
    for name, (megabytes, cold, _, warm) in zip(WAYS, rows, strict=True):
        times = f"{cold:.1f} s, {cold / peer_cold:.2f}× | {warm:.1f} s, {warm / peer_warm:.2f}×"
        print(f"| {name} | {megabytes:.1f} MB | {times} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        www, lessons = Path(scratch, "www"), [Path(scratch, f"{x}.toml") for x in ("quiz", "plain")]
        for path, text in zip(lessons, (QUIZ, PLAIN), strict=True):
            path.write_text(text)
        options = ("--games", "--level=lycee", "--out", www, "--pyodide", site.PYODIDE)
        site.mathgames("site", *lessons, *options)
        (pyodide,) = (www / "pyodide").iterdir()
        (www / "empty.html").write_text(EMPTY_PAGE)
        (www / "empty.js").write_text(EMPTY_WORKER.format(f"pyodide/{pyodide.name}"))
        with site.hosting(www) as server, sync_playwright() as playwright:
            report(playwright.chromium, server, int(sys.argv[1]) if sys.argv[1:] else 3)
