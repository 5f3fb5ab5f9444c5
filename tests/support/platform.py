"""A platform made of scorm-again, with Moodle's limits, which shows a package in a frame."""

import json
import threading
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import parse_qsl, urlsplit
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from tests.support.game import Game
from tests.support.lab import HOST
from tests.support.site import PYODIDE, wait_for

RUNTIME = PYODIDE.parent / "scorm-again" / "dist" / "scorm12.min.js"
#: Moodle knows neither .mjs nor .wasm.
TYPES = {".html": "text/html", ".js": "application/x-javascript", ".css": "text/css"}
PLAYER = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<body style="margin: 0"><script src="/scorm-again.js"></script>
<script>
  const [stored, learner] = %s;
  // Moodle sends what has changed since its last try, whether or not that one arrived.
  const tried = { ...stored };
  const changes = (all) => {
    const fresh = Object.entries(all).filter(([name, value]) => value !== (tried[name] ?? ""));
    Object.assign(tried, all);
    return Object.fromEntries(fresh);
  };
  window.API = new Scorm12API({
    lmsCommitUrl: `/commit${location.search}`,
    dataCommitFormat: "flattened",
    requestHandler: changes,
    autoCompleteLessonStatus: true,
    logLevel: 5,
  });
  API.loadFromFlattenedJSON({ ...stored, ...learner });
  // scorm-again takes 64,000 characters, as Moodle does outside its standards mode.
  window.setLong = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) =>
    value.length > (name === "cmi.suspend_data" ? 4096 : 255) ? "false" : setLong(name, value);
</script>
<!-- At the corner, so that a point of the frame is that of the window. -->
<iframe src="%s" style="display: block; width: 100%%; height: calc(100vh - 60px); border: 0"
  allowfullscreen></iframe>
"""


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        path, platform = urlsplit(self.path).path, self.server
        if path == "/player":
            page = PLAYER % (json.dumps([self._stored, self._learner()]), self._query["page"])
            return self._answer(page.encode(), "text/html")
        content = platform.files.get(path)
        if content is None or any(part in path for part in platform.lost):
            return self.send_error(404)
        return self._answer(content, TYPES.get(PurePosixPath(path).suffix, "document/unknown"))

    def do_POST(self):
        changes = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.is_refusing:
            return self.send_error(503)
        self._stored.update(changes)
        return self._answer(b'{"result": "true", "errorCode": 0}', "application/json")

    @property
    def _query(self):
        return dict(parse_qsl(urlsplit(self.path).query))

    @property
    def _stored(self):
        return self.server.stored[self._query["name"]]

    def _learner(self):
        """Moodle opens a completed attempt for review."""
        is_review = self._stored.get("cmi.core.lesson_status") == "completed"
        return {
            "cmi.core.student_name": self._query["name"],
            "cmi.core.lesson_mode": "review" if is_review else "normal",
            "cmi.core.credit": "no-credit" if is_review else "credit",
        }

    def _answer(self, content, type_):
        self.send_response(200)
        self.send_header("Content-Type", type_)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


class Platform(ThreadingHTTPServer):
    """`stored` has each learner's values. It withholds the files that are in `lost`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {"/scorm-again.js": RUNTIME.read_bytes()}
        self.stored, self.lost, self.is_refusing = defaultdict(dict), [], False
        self.origin = f"http://{HOST}:{self.server_port}"

    def upload(self, path):
        """It serves only the files that the manifest lists. Gives the path of the first page."""
        folder = f"/pluginfile.php/{len(self.files)}/mod_scorm/content/1/"
        with ZipFile(path) as package:
            resource = fromstring(package.read("imsmanifest.xml")).find(".//{*}resource")
            self.files |= {
                folder + one.get("href"): package.read(one.get("href")) for one in resource
            }
        return folder + resource.get("href")

    def open(self, device, first_page, name):
        page = device.new_page()
        page.goto(f"{self.origin}/player?page={first_page}&name={name}")
        return page


@contextmanager
def running():
    with Platform() as platform:
        threading.Thread(target=platform.serve_forever, daemon=True).start()
        try:
            yield platform
        finally:
            platform.shutdown()


def game(page):
    """The lesson in the platform's frame."""
    frame = page.frame_locator("iframe")
    wait_for(frame)
    return Game(page, frame.locator(".mg-root")).show()
