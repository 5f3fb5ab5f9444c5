"""What runs in the pupil's browser: the game or the lesson that the page asks for.

Python's files vanish with the tab. So the page hands over those that it has kept, and each reply
carries those that have changed, which the page stores before it shows the feedback.
"""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mathgames.drawing import formula
from mathgames.exercises.texts import read_text
from mathgames.hosts.worker import carried
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice, configure
from mathgames.play.files import OWN_PREFIX
from mathgames.play.session import Session
from mathgames.web.protocol import Json
from mathgames.web.stage import Stage
from mathgames.workbook import games, reviews
from mathgames.workbook.copy_screen import CopyScreen
from mathgames.workbook.handin import HandIn
from mathgames.workbook.lesson_screen import open_lesson
from mathgames.workbook.storage import HandInFolder
from mathgames.workbook.work import LEVEL_SUFFIX, LessonWork


def start(
    order_json: str, post: Callable[[str], None], folder: str = "/kept"
) -> Callable[[str], None]:
    """Gives what takes the page's messages. All that crosses to JavaScript is JSON."""
    order = json.loads(order_json)
    kept = KeptFiles(Path(folder), order["files"])
    configure(lang=order["lang"])
    formula.READY.update(order.get("formulas", {}))
    try:
        session = _session(order, kept.folder)
    except InputError as error:
        post(json.dumps({"refusal": str(error)}))
        return lambda _message: None

    def elsewhere() -> Iterator[HandIn]:
        return carried.work_elsewhere(session.screen.work, order["elsewhere"])

    def send(reply: Json) -> None:
        post(json.dumps(reply | {"files": kept.changed(), "pupil": _pupil(session.screen)}))

    def receive(text: str) -> None:
        message = json.loads(text)
        if pupil := order.pop("pupil", None):
            session.screen.sign_in.page = message["page"]
            session.screen.sign_in.carry_on(*pupil)
            session.show(session.screen)
        if message.get("kind") != "bring":
            stage.receive(message)
            return
        for handin in elsewhere():
            with suppress(InputError):  # the offer then stays
                session.screen.work.folder.file_for(handin).sync()
        session.screen.sign_in.leave()  # to be asked whose it is
        session.show(session.screen)
        post(json.dumps({"hasWorkElsewhere": any(elsewhere())}))

    if order.get("elsewhere"):
        post(json.dumps({"hasWorkElsewhere": any(elsewhere())}))
    stage = Stage(session, send)
    return receive


def game_voice(level: str | None) -> Voice:
    """With no level asked for, a game opens with no matrix to set, and so sooner."""
    return replace(Voice.choose(level=level), level=level or "4e")


def _pupil(screen: object) -> tuple[str, str] | None:
    """The name and the copy that the page takes along to the next lesson's."""
    handin = screen.work.handin if isinstance(screen, CopyScreen) else None
    return (handin.pupil, handin.copy) if handin else None


def _session(order: Json, folder: Path) -> Session[Any]:
    if game := order.get("game"):
        return games.opener(game)(game_voice(order["level"]), save=folder / "game.json")
    lesson = carried.lesson_of(order["text"], order["lesson"])
    work = LessonWork(lesson, lesson.voice(order["lang"]), HandInFolder(folder), None)
    return open_lesson(work, read_text(order["next"]["title"]) if order.get("next") else "")


class KeptFiles:
    def __init__(self, folder: Path, texts: dict[str, str], also: Collection[str] = ()) -> None:
        """Of the kit's own files, only games, reviews, levels and those in `also` are kept."""
        self.folder, self._also = folder, also
        folder.mkdir()
        for name, text in texts.items():
            (folder / name).write_bytes(text.encode())
        self._known = self._stamps()

    def changed(self) -> dict[str, str]:
        known, self._known = self._known, self._stamps()
        fresh = (path for path, stamp in self._known.items() if known.get(path) != stamp)
        return {path.name: path.read_bytes().decode() for path in fresh}

    def _stamps(self) -> dict[Path, tuple[int, ...]]:
        """A file is only ever replaced whole, which gives it another inode."""
        paths = (
            path
            for path in self.folder.iterdir()
            if path.suffix in (reviews.SUFFIX, games.SUFFIX, LEVEL_SUFFIX)
            or not path.name.startswith(OWN_PREFIX)
            or path.name in self._also
        )
        return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in paths}
