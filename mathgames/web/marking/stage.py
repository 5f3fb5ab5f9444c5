"""The marking screen's end of the messages: a request comes, and the whole screen goes back."""

import logging
import time
import uuid
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mathgames.classroom.grading import Marks
from mathgames.classroom.marking.ignored import CORRECTIONS_SUFFIX
from mathgames.classroom.marking.queries import queries
from mathgames.classroom.marking.sources import Disk
from mathgames.classroom.marking_state import MarkingState, lessons_at_hand
from mathgames.classroom.report.page import marking_written, settling, wording
from mathgames.classroom.templates import templates
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.errors import InputError
from mathgames.language.locale import LANGUAGES
from mathgames.play.files import IS_IN_BROWSER
from mathgames.web.marking import roster
from mathgames.web.marking.requests import Requests
from mathgames.web.protocol import Json
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.storage import FOLDER

#: Where a workbook keeps hand-ins, and where the first page does.
_FOLDERS = (FOLDER, f"lessons/{FOLDER}")
SECONDS_TO_TELL = 0.25

_log = logging.getLogger(__name__)


class MarkingStage:
    """As for any stage, a host calls `receive` with each message, and carries those of `send`."""

    def __init__(
        self, state: MarkingState, send: Callable[[Json], None], follows_browser: bool = False
    ) -> None:
        self._state, self._send, self._follows_browser = state, send, follows_browser
        self._requests = Requests(state, self._tell_progress)
        self._marks: Marks | None = None
        self._report = self._written = self._edition = ""
        self._lessons = lessons_at_hand()
        self._told = 0.0

    def receive(self, message: Json) -> None:
        reply, is_chunk = {"answers": message["id"]}, message["kind"] == "chunk"
        if self._follows_browser and message.get("lang") in LANGUAGES:
            self._follows_browser = False  # from now on, the teacher has a button
            self._state.speak(message["lang"])
        try:
            if is_chunk:
                self._requests.incoming.take_chunk(b64decode(message["text"]))
            elif file := self._requests.serve(message["request"]):
                reply["download"] = {"name": file.name, "base64": b64encode(file.content).decode()}
        except Exception as error:  # noqa: BLE001 - a host would swallow it
            reply["failure"] = self._worded(error)
        self._send(reply if is_chunk else reply | {"screen": self._view(message)})

    def _view(self, message: Json) -> dict[str, object]:
        state, fault = self._state, ""
        try:
            marks = state.marks(self._tell_progress)
            if marks is not self._marks:
                self._report = marks.report() if marks else ""
                self._written = marking_written(marks.results, {"do": "written"}) if marks else ""
                self._marks, self._edition = marks, uuid.uuid4().hex
        except Exception as error:  # noqa: BLE001 - as above
            marks, fault = None, self._worded(error)
        # Both may hold photographs, and a page that follows a folder asks again and again.
        digest = fingerprint(html := self._html(marks, fault))
        report = {} if message.get("edition") == self._edition else {"report": self._report}
        return {
            **({} if message.get("digest") == digest else {"html": html}),
            "digest": digest,
            "lang": state.lang,
            "follows": isinstance(state.source, Disk),
            "edition": self._edition,
            "title": Phrase("report.title").say(state.lang),
            "busy": Phrase("marking.busy").say(state.lang),
            **report,
        }

    def _html(self, marks: Marks | None, fault: str) -> str:
        state = self._state
        return (
            templates("mathgames.web", "marking")
            .get_template("page.html")
            .render(
                state=state,
                results=marks and marks.results,
                fault=fault,
                lessons=self._lessons,
                folder=state.source.name if isinstance(state.source, Disk) else "",
                usual_folder=next((one for one in _FOLDERS if Path(one).is_dir()), FOLDER),
                roster_html=partial(roster.html, state),
                queries=marks and settling(queries(marks.results), state.lang, {"do": "settle"}),
                written=self._written,
                is_on_site=IS_IN_BROWSER,
                has_corrections=IS_IN_BROWSER and any(Path().glob(f"*{CORRECTIONS_SUFFIX}")),
                **wording(state.lang, lambda key, **values: Phrase(f"marking.{key}", **values)),
            )
        )

    def _tell_progress(self, done: int, total: int) -> None:
        if time.monotonic() > self._told + SECONDS_TO_TELL:
            self._told = time.monotonic()
            self._send({"progress": done / total})

    def _worded(self, error: Exception) -> str:
        cause: Text = error.phrase if isinstance(error, InputError) else Phrase("marking.failed")
        if not isinstance(error, InputError):
            _log.error("Marking failed", exc_info=error)
        return say(cause, self._state.lang)
