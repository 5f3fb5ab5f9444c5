"""`mathgames serve`, for a button. In a process of its own, it exposes nothing of its caller."""

import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any

from mathgames.exercises.texts import Translated
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError

EVERY_NETWORK, THIS_COMPUTER = "0.0.0.0", "127.0.0.1"
#: The first that is free, so that the pupils' address is mostly last week's.
PORTS = range(8866, 8876)
SECONDS_TO_STOP = 15


@dataclass(frozen=True)
class Serving:
    """A lesson that is served until `stop`, or until this process ends."""

    lesson: Path
    title: Text
    for_pupils: list[str]
    for_teacher: str = field(repr=False)  # it holds the key
    is_open: bool
    audience: Text  # who can reach it, in a sentence for the teacher
    folder: Path  # of the hand-ins
    process: subprocess.Popen[bytes] = field(repr=False)

    @property
    def is_running(self) -> bool:
        return self.process.poll() is None

    def stop(self) -> None:
        with self.process:
            try:
                self.process.communicate(timeout=SECONDS_TO_STOP)
            except subprocess.TimeoutExpired:
                self.process.kill()


class LiveClass:
    """The one lesson that a host's buttons serve. Hand-ins go under `home`."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.last: Serving | None = None
        self._one_at_a_time = Lock()  # or a double click would leave a server that nothing stops

    @property
    def serving(self) -> Serving | None:
        return self.last if self.last and self.last.is_running else None

    def start(self, lesson: Path, *, is_open: bool, lang: str) -> None:
        """Unless a lesson is being served; or an InputError."""
        with self._one_at_a_time:
            if not self.serving:
                self.last = start_serving(lesson, self._home, is_open=is_open, lang=lang)

    def stop(self) -> Serving | None:
        with self._one_at_a_time:
            if serving := self.serving:
                serving.stop()
            return serving


def start_serving(lesson: Path, home: Path, *, is_open: bool, lang: str) -> Serving:
    """Returns when pupils can come in, or raises an InputError. Hand-ins go under `home`.

    With `is_open` it listens to the network: first show the teacher "home.serve.warning".
    """
    host = EVERY_NETWORK if is_open else THIS_COMPUTER
    options = [f"--host={host}", f"--port={_free_port(host)}", "--attached"]
    with tempfile.TemporaryFile() as complaints:
        process = subprocess.Popen(
            **command("serve", options, lesson, lang),
            cwd=home,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=complaints,
            # Jupyter asks before it obeys a Ctrl+C, which must not have ended the class already.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        if not (line := process.stdout and process.stdout.readline()):
            process.communicate()
            complaints.seek(0)
            raise IllegalError(Phrase("home.serve.failed", cause=cause_in(complaints.read())))
    told = json.loads(line)
    title, audience = (Translated(tuple(told[name].items())) for name in ("title", "audience"))
    folder = Path(told["folder"])
    addresses = told["pupils"], told["teacher"]
    return Serving(lesson, title, *addresses, is_open, audience, folder, process)


def command(name: str, options: list[str], lesson: Path | None, lang: str) -> dict[str, Any]:
    """For `subprocess`. Without -P, a random.py in the teacher's folder would be imported."""
    return {
        "args": [sys.executable, "-P", "-m", "mathgames.cli", name, *options, "--", str(lesson)],
        "env": os.environ | {"LANGUAGE": lang, "PYTHONIOENCODING": "utf-8"},
    }


def cause_in(complaints: bytes) -> str:
    """Why such a command failed."""
    return complaints.decode(errors="replace").split("Error: ", 1)[-1].strip()


def _free_port(host: str) -> int:
    for port in PORTS:
        with suppress(OSError), socket.create_server((host, port)):
            return port
    return 0
