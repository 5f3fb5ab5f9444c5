"""The teacher's pages, which every site has. Each shows a stage, run in the browser.

To add one, list it in PAGES and in teacher.js. What only it imports goes in library.py.
"""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, TypeAlias

from mathgames.builder import MEMORY as BUILDER_MEMORY
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.worker.inside import KeptFiles
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError
from mathgames.language.voice import configure
from mathgames.web.protocol import Json
from mathgames.workbook.edition import GIVEN_OUT

#: One end of the messages: a stage's `receive`, or the `send` that it is given.
End: TypeAlias = Callable[[Json], None]


class TeacherPage(NamedTuple):
    """Its stage works in a folder that has the site's lessons.

    The browser keeps the text files that it writes there. It must make no folder inside.
    """

    title: Phrase
    #: Takes the page's order, which has its `lang` and the `site`'s address, and `send`.
    open: Callable[[Json, End], End]
    is_private: bool  # whether what it keeps goes with the tab, for the next person's sake


def _marking(order: Json, send: End) -> End:
    from mathgames.classroom.marking_state import MarkingState
    from mathgames.web.marking.stage import MarkingStage

    state = MarkingState(order["lang"])
    with suppress(InputError):  # it is then asked for
        if order.get("chosen") in order["files"]:
            state.open_lesson(order["chosen"])
    return MarkingStage(state, send).receive


def _builder(order: Json, send: End) -> End:
    from mathgames.builder.giving import Means
    from mathgames.builder.state import BuilderState
    from mathgames.hosts.worker.scorm.package import package
    from mathgames.web.builder.stage import BuilderStage

    def packaged(lesson: Lesson, _lang: str) -> bytes:
        return package(lesson, {path: _fetched(order["site"] + path) for path in order["runtime"]})

    means = Means(packaged, site=order["site"], marking_page="marking.html")
    return BuilderStage(BuilderState(order["lang"]), means, send).receive


def _fetched(address: str) -> bytes:
    """A file of the site. A worker may wait for it."""
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", address, False)
    request.responseType = "arraybuffer"
    with suppress(import_module("pyodide.ffi").JsException):
        request.send()
    if request.status != 200:
        raise IllegalError(Phrase("builder.unfetched", address=address))
    return bytes(request.response.to_bytes())


#: By the name of their page.
PAGES = {
    "builder": TeacherPage(Phrase("builder.title"), _builder, is_private=False),
    "marking": TeacherPage(Phrase("marking.title"), _marking, is_private=True),
}


def start(
    order_json: str, post: Callable[[str], None], folder: str = "/kept"
) -> Callable[[str], None]:
    """As `inside.start` does for a pupil."""
    order = json.loads(order_json)
    kept = KeptFiles(Path(folder), order["files"], also=(GIVEN_OUT, BUILDER_MEMORY))
    os.chdir(folder)
    configure(lang=order["lang"])

    def send(reply: Json) -> None:
        post(json.dumps(reply | {"files": kept.changed()}))

    receive = PAGES[order["teacher"]].open(order, send)
    return lambda text: receive(json.loads(text))
