"""A site built by the real command, on a plain web server, and a tablet that visits it."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.game import Game
from tests.support.lab import CHROMIUM, NO_OTHER_HOST

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
PATIENCE = 120_000
#: The very package that a build fetches.
PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"


def mathgames(*arguments, **options):
    command = [sys.executable, "-c", "from mathgames.cli import main; main()", *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def guess_type(self, path):
        is_unknown = self.server.is_old and path.endswith((".mjs", ".wasm"))
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def send_head(self):
        if self.server.is_down:
            self.close_connection = True
            return None
        if any(part in self.path for part in self.server.lost):
            return self.send_error(404)
        return super().send_head()

    def copyfile(self, source, output):
        content = source.read()
        self.server.sent.append((urlsplit(self.path).path, len(content)))
        output.write(content)


@contextmanager
def hosting(folder, is_old=False):
    """A server with `sent`, the (path, bytes) of its answers; it withholds what is in `lost`.

    An old one knows the type of neither .mjs nor .wasm.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.sent, server.lost, server.is_old, server.is_down = [], [], is_old, False
        server.socket.listen(128)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def launching():
    """Options for a Chromium that finds HOST on loopback, and no other host at all."""
    return {"executable_path": CHROMIUM, "args": NO_OTHER_HOST}


def wait_for(page, state="playing"):
    waiting = '[data-state="loading"], [data-state="slow"]'
    page.locator(f"body[data-state]:not({waiting})").wait_for(timeout=PATIENCE)
    assert page.locator("body").get_attribute("data-state") == state


def game(page):
    wait_for(page)
    return Game(page, page.locator(".mg-root")).show()
