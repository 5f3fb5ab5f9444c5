"""The stage beside a plain ipycanvas board, in real JupyterLab: python -m benchmarks.stage

Delays are medians over 3 drags of 120 moves at 60 Hz, and the first picture over 7 new kernels.
"""

import asyncio
import compileall
import shutil
import tempfile
import time
from itertools import chain
from pathlib import Path
from statistics import median

from playwright.async_api import CDPSession

from tests.support.lab import Lab, chromium, serving

OURS = "from mathgames import PentaBoard\nPentaBoard(5)"
PLAIN = "import sympy\nfrom plain_board import plain_board\nplain_board()"
IMPORTS = "import ipycanvas, sympy\nprint('imported')"
ALIVE = "len(__import__('ipywidgets').widgets.widget._instances)"
MOVES, PIXELS_A_MOVE, DRAGS, STARTS = 120, 4, 3, 7
# At exactly 60 Hz, every move of a drag would wait the same arbitrary time for the next frame.
RATE = 60.5

PAINTED = """() => {
    const canvas = document.querySelector(".jp-OutputArea canvas");
    if (!canvas?.checkVisibility({ visibilityProperty: true })) return false;
    return canvas.getContext("2d").getImageData(40, 180, 1, 1).data[3] > 0;
}"""
PRINTED = "() => document.querySelector('.jp-OutputArea-output')?.textContent.includes('imported')"

# The left edge of the dragged piece, in the pixels of the window.
OUR_EDGE = "() => document.querySelector('.mg-held')?.getBoundingClientRect().x"
PLAIN_EDGE = """() => {
    const canvas = document.querySelector(".jp-OutputArea canvas");
    const row = canvas.getContext("2d").getImageData(0, 180, canvas.width, 1).data;
    for (let x = 0; x < canvas.width; x++) if (row[4 * x] > 250 && row[4 * x + 2] < 5) return x;
}"""

# Each pointer move is timed until the first frame in which the piece has gone as far.
WATCH = """([edge, startX]) => {
    const read = eval(edge), start = read(), waiting = [];
    window.delays = [];
    window.onpointermove = (event) => waiting.push([event.clientX - startX, event.timeStamp]);
    const look = () => {
        const gone = window.reached = read() - start + 1.5, now = performance.now();
        while (waiting.length && waiting[0][0] <= gone) delays.push(now - waiting.shift()[1]);
        if (window.onpointermove) requestAnimationFrame(look);
    };
    look();
}"""

SLOW_LINE = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 100) };
}"""


def first_picture(lab, cell, is_shown):
    """Seconds from running a cell in a new kernel to seeing its output."""
    notebook = lab.visit(lab.write(cell))
    notebook.page.wait_for_timeout(1500)
    started = time.perf_counter()
    notebook.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    notebook.page.wait_for_function(is_shown)
    seconds = time.perf_counter() - started
    lab.close_notebooks()
    return seconds


def sweep(page, x, y):
    """Move the held mouse at 60 Hz. Playwright's own call would wait for a slow page."""
    session = page.context.new_cdp_session(page)
    send = CDPSession(session._impl_obj).send  # the same session, in its asynchronous form

    async def moves():
        started, sent = time.perf_counter(), []
        for step in range(1, MOVES + 1):
            move = {"type": "mouseMoved", "x": x + step * PIXELS_A_MOVE, "y": y, "button": "left"}
            sent.append(asyncio.create_task(send("Input.dispatchMouseEvent", move)))
            await asyncio.sleep(started + step / RATE - time.perf_counter())
        await asyncio.gather(*sent)

    session._sync(moves())


def drag(lab, cell, slow):
    """The delay of each pointer move, in ms, and the messages that one drag sends."""
    prepare = (lambda page: page.add_init_script(SLOW_LINE)) if slow else None
    notebook = lab.visit(lab.write(cell), prepare=prepare).run_all()
    page = notebook.page
    page.wait_for_function(PAINTED)
    page.wait_for_timeout(1500)
    box = page.locator(".jp-OutputArea canvas").bounding_box()
    x, y = notebook.game().at("O4") if cell == OURS else (box["x"] + 40, box["y"] + 180)
    page.mouse.move(x, y)
    page.wait_for_timeout(300)
    notebook.sent.clear()
    page.mouse.down()
    page.mouse.move(x := x + 10, y)
    page.wait_for_timeout(600)
    page.evaluate(WATCH, [OUR_EDGE if cell == OURS else PLAIN_EDGE, x])
    sweep(page, x, y)
    page.wait_for_function(f"reached >= {MOVES * PIXELS_A_MOVE}")
    delays = page.evaluate("(window.onpointermove = null, delays)")
    page.mouse.up()
    page.wait_for_timeout(600)
    lab.close_notebooks()
    return delays, len(notebook.sent)


def widgets_alive(lab, cell):
    notebook = lab.visit(lab.write(cell))
    counts = []
    for runs in (1, 99):
        for _ in range(runs):
            notebook.run_cell(0)
        counts.append(notebook.python(ALIVE))
    lab.close_notebooks()
    return counts


def report(lab):
    boards = {"mathgames": OURS, "plain ipycanvas": PLAIN}
    for slow in (False, True):
        for name, cell in boards.items():
            delays, messages = zip(*(drag(lab, cell, slow) for _ in range(DRAGS)), strict=True)
            print(
                f"drag, {name}{', 100 ms added' * slow}: {median(chain(*delays)):.1f} ms,",
                f"{max(messages)} messages",
            )
    starts = {
        "mathgames": (OURS, PAINTED),
        "plain ipycanvas": (PLAIN, PAINTED),
        "imports alone": (IMPORTS, PRINTED),
    }
    rounds = [[first_picture(lab, *start) for start in starts.values()] for _ in range(STARTS)]
    for name, seconds in zip(starts, zip(*rounds, strict=True), strict=True):
        print(f"first picture, {name}: {median(seconds):.2f} s")
    for name, cell in boards.items():
        print(f"widgets alive after 1 and 100 runs, {name}:", *widgets_alive(lab, cell))


if __name__ == "__main__":
    compileall.compile_dir("mathgames", quiet=1)  # as pip has done for the peer
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "work")
        with serving(folder) as address, chromium(is_timed=True) as browser:
            shutil.copy(Path(__file__).with_name("plain_board.py"), folder)
            report(Lab(browser, address, folder))
