"""The teacher's pages, which every site has. Each shows a stage, run in the browser.

To add one, list it in PAGES and in teacher.js. What only it imports goes in library.py.
"""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from mathgames.hosts.worker.inside import KeptFiles
from mathgames.language.catalogue import Phrase
from mathgames.language.voice import configure
from mathgames.web.protocol import Json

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

    return MarkingStage(MarkingState(order["lang"]), send).receive


#: By the name of their page.
PAGES = {"marking": TeacherPage(Phrase("marking.title"), _marking, is_private=True)}


def start(
    order_json: str, post: Callable[[str], None], folder: str = "/kept"
) -> Callable[[str], None]:
    """As `inside.start` does for a pupil."""
    order = json.loads(order_json)
    kept = KeptFiles(Path(folder), order["files"])
    os.chdir(folder)
    configure(lang=order["lang"])

    def send(reply: Json) -> None:
        post(json.dumps(reply | {"files": kept.changed()}))

    receive = PAGES[order["teacher"]].open(order, send)
    return lambda text: receive(json.loads(text))
