"""A real JupyterHub on loopback, started from the manual's configuration."""

import json
import os
import secrets
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from tests.support.lab import SCRIPTS, free_port
from tests.support.wire import Wire

ROOT = Path(__file__).parents[2]
CONFIG = ROOT / "docs" / "jupyterhub_config.py"

# All that differs from a school: with no system accounts, a token logs in and no tray is chowned.
TRIAL = """
c.JupyterHub.authenticator_class = "null"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = str(SCHOOL / "home" / "{{username}}")
c.Spawner.pre_spawn_hook = make_tray
c.Spawner.environment["JUPYTERHUB_ALLOW_TOKEN_IN_URL"] = "1"
c.Spawner.args = [*c.Spawner.args, "--allow-root", "--LabApp.expose_app_in_browser=True"]
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
c.JupyterHub.services = [{{"name": "trial", "api_token": "{token}"}}]
scopes = ["admin:users", "admin:servers", "tokens"]
c.JupyterHub.load_roles = [{{"name": "trial", "services": ["trial"], "scopes": scopes}}]
"""


@contextmanager
def running(school, lesson):
    """Set up the school's folders as the manual says, and start its hub."""
    for name in ("lessons", "hand-ins", "home"):
        (school / name).mkdir(parents=True)
    copy = school / lesson.name
    copy.write_bytes(lesson.read_bytes())
    out = school / "lessons" / f"{lesson.stem}.ipynb"
    command = [SCRIPTS / "mathgames", "notebook", copy, "--out", out]
    subprocess.run(command, check=True, capture_output=True)
    ports, token = [free_port() for _ in range(3)], secrets.token_hex(32)
    config = school / CONFIG.name
    config.write_text(CONFIG.read_text() + TRIAL.format(*ports, token=token))
    path = os.pathsep.join(map(str, (ROOT / "node_modules" / ".bin", SCRIPTS, os.environ["PATH"])))
    environment = os.environ | {"MATHGAMES_SCHOOL": str(school), "PATH": path}
    with (school / "log.txt").open("w") as log:
        command = [SCRIPTS / "jupyterhub", "-f", config]
        process = subprocess.Popen(command, env=environment, cwd=school, stdout=log, stderr=log)
    try:
        yield Hub(f"http://127.0.0.1:{ports[0]}", token, school, process)
    finally:
        process.terminate()
        process.wait(120)


class Hub:
    def __init__(self, url, token, school, process):
        self.url, self.school, self.process = url, school, process
        self._headers = {"Authorization": f"token {token}"}
        self._wait(lambda: self._ask("GET", "users") is not None)

    def log_in(self, name):
        """Start a pupil's server."""
        self._ask("POST", f"users/{name}")
        token = self._ask("POST", f"users/{name}/tokens")["token"]
        self._ask("POST", f"users/{name}/server")
        self._wait(lambda: not self._ask("GET", f"users/{name}")["pending"])
        assert self._ask("GET", f"users/{name}")["server"], self._log()
        return Server(f"{self.url}/user/{name}", token)

    def log_out(self, name):
        self._ask("DELETE", f"users/{name}/server")
        self._wait(lambda: not self._ask("GET", f"users/{name}")["pending"])

    def _ask(self, method, path):
        reply = requests.request(method, f"{self.url}/hub/api/{path}", headers=self._headers)
        reply.raise_for_status()
        return reply.json() if reply.content else {}

    def _wait(self, is_done):
        deadline = time.monotonic() + 660
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(requests.RequestException):
                if is_done():
                    return
            time.sleep(0.5)
        raise RuntimeError(f"The hub did not get there:\n{self._log()}")

    def _log(self):
        lines = (self.school / "log.txt").read_text().splitlines()
        return "\n".join([line for line in lines if " 200 GET " not in line][-40:])


class Server:
    """One pupil's Jupyter server, reached through the hub's proxy."""

    def __init__(self, url, token):
        self.url, self.token = url, token
        self._headers = {"Authorization": f"token {token}"}

    def ask(self, method, path, /, **body):
        data = json.dumps(body) if body else None
        reply = requests.request(method, f"{self.url}/api/{path}", data=data, headers=self._headers)
        reply.raise_for_status()
        return reply.json() if reply.content else {}

    def code_of(self, notebook):
        cells = self.ask("GET", f"contents/{notebook}")["content"]["cells"]
        return "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")

    def start_kernel(self):
        return self.ask("POST", "kernels", name="python3", path="")["id"]

    def wire(self, kernel):
        return Wire(f"{self.url}/api/kernels/{kernel}", self._headers, is_plain=True, timeout=300)
