"""What runs in the pupil's browser: it shows the game or the lesson that the page asks for.

Python's files vanish with the tab. So the page hands over those that it has kept, and is sent each
new one before the feedback that follows it.
"""

import json
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import comm
from comm.base_comm import BaseComm

from mathgames import Workbook, configure
from mathgames.language.errors import InputError
from mathgames.publish.site import games, on_demand
from mathgames.widgets.front import Front

KEPT = Path("/kept")


def listen() -> None:
    on_demand.install()
    _keep_nulls()
    comm.get_comm_manager().register_target("mathgames.site", _open)


def _keep_nulls() -> None:
    """The kernel turns None into `undefined`, which drops out of a message. JSON does not."""
    kind, parse = import_module("pyodide_kernel.comm").Comm, import_module("js").JSON.parse
    publish = kind.publish_msg

    def publish_json(self: BaseComm, msg_type: str, data: object = None, **rest: object) -> None:
        publish(self, msg_type, parse(json.dumps(data or {})), **rest)

    kind.publish_msg = publish_json


def _open(page: BaseComm, message: dict[str, Any]) -> None:
    order = message["content"]["data"]
    try:
        configure(lang=order["lang"])
        _keep_files(order["files"], page)
        _activity(order)._ipython_display_()  # display() would swallow a failure
    except InputError as error:
        page.send({"refusal": str(error)})
    except Exception as error:  # the kernel would swallow it, and the page would wait for ever
        page.send({"failure": repr(error)})
        raise
    else:
        page.send({"shown": True})


def _activity(order: dict[str, Any]) -> Front[Any]:
    if "game" in order:
        return games.deal(order["game"], level=order["level"], save=KEPT / "game.json")
    lesson = Path(order["lesson"]).resolve()
    lesson.write_bytes(on_demand.fetch(order["address"], fresh=True))
    return Workbook(lesson, folder=KEPT, lang=order["lang"])


def _keep_files(files: dict[str, str], page: BaseComm) -> None:
    KEPT.mkdir()
    for name, text in files.items():
        (KEPT / name).write_bytes(text.encode())

    def watch(event: str, arguments: tuple[Any, ...]) -> None:
        """The kit writes every file as a draft, which it then renames."""
        if event == "os.rename":
            draft, file = (Path(os.fsdecode(path)) for path in arguments[:2])
            if file.parent == KEPT:
                page.send({"file": file.name, "text": draft.read_bytes().decode()})

    sys.addaudithook(watch)
