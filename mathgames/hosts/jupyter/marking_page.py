"""The marking widget. The kernel writes its HTML, and the page only carries requests."""

import logging
import time
import uuid
from functools import partial
from importlib.resources import files
from typing import Any

from anywidget import AnyWidget
from IPython.display import display

from mathgames.classroom.grading import Marks
from mathgames.classroom.marking.queries import queries
from mathgames.classroom.marking.sources import Disk
from mathgames.classroom.report.page import settling, templates, wording
from mathgames.classroom.sitting import Sitting, lessons_at_hand
from mathgames.hosts.jupyter import lifetime
from mathgames.hosts.jupyter.marking_requests import Clerk, Request
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.errors import InputError

SECONDS_TO_TELL = 0.25

_PAGE = files("mathgames.hosts.jupyter") / "page"
_STYLES = (_PAGE / "marking.css", files("mathgames.classroom.report") / "templates" / "queries.css")
_log = logging.getLogger(__name__)


def show(sitting: Sitting) -> None:
    page = MarkingPage(sitting)
    lifetime.keep_until_rerun(page.layout.close)
    lifetime.keep_until_rerun(page.close)
    display(page)


class MarkingPage(AnyWidget):
    """It has no state of its own, so that no pupil's name is saved in the notebook."""

    _esm = (_PAGE / "marking.js").read_text(encoding="utf-8")
    _css = "".join(sheet.read_text(encoding="utf-8") for sheet in _STYLES)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._clerk = sitting, Clerk(sitting, self._tell_progress)
        self._marks: Marks | None = None
        self._report = self._edition = ""
        self._lessons = lessons_at_hand()
        self._told = 0.0
        self.on_msg(self._receive)

    def _receive(self, _page: object, request: Request, buffers: list[bytes]) -> None:
        reply: dict[str, Any] = {"id": request["id"]}
        attached = []
        try:
            if buffers:
                self._clerk.take_chunk(buffers[0])
            elif download := self._clerk.serve(request):
                reply["download"], attached = download.name, [download.content]
        except Exception as error:  # noqa: BLE001 - in a callback it would vanish
            reply["refusal"] = self._worded(error)
        if not buffers:
            reply |= self._view(request.get("edition"))
        self.send(reply, attached)

    def _view(self, edition_shown: object) -> dict[str, object]:
        sitting, fault = self._sitting, ""
        try:
            marks = sitting.marks(self._tell_progress)
            if marks is not self._marks:
                self._report = marks.report() if marks else ""
                self._marks, self._edition = marks, uuid.uuid4().hex
        except Exception as error:  # noqa: BLE001 - as above
            marks, fault = None, self._worded(error)
        report = {} if edition_shown == self._edition else {"report": self._report}
        return {
            "html": self._html(marks, fault),
            "lang": sitting.lang,
            "follows": isinstance(sitting.source, Disk),
            "edition": self._edition,
            "title": Phrase("report.title").say(sitting.lang),
            "busy": Phrase("marking.busy").say(sitting.lang),
            **report,
        }

    def _html(self, marks: Marks | None, fault: str) -> str:
        sitting = self._sitting
        return (
            templates("mathgames.hosts.jupyter", "page")
            .get_template("marking.html")
            .render(
                sitting=sitting,
                results=marks and marks.results,
                fault=fault,
                lessons=self._lessons,
                folder=sitting.source.name if isinstance(sitting.source, Disk) else "",
                roster_html=partial(marking_roster.html, sitting),
                queries=marks and settling(queries(marks.results), sitting.lang, {"do": "settle"}),
                **wording(sitting.lang, lambda key, **values: Phrase(f"marking.{key}", **values)),
            )
        )

    def _tell_progress(self, done: int, total: int) -> None:
        if time.monotonic() > self._told + SECONDS_TO_TELL:
            self._told = time.monotonic()
            self.send({"progress": done / total})

    def _worded(self, error: Exception) -> str:
        cause: Text = error.phrase if isinstance(error, InputError) else Phrase("marking.failed")
        if not isinstance(error, InputError):
            _log.error("Marking failed", exc_info=error)
        return say(cause, self._sitting.lang)
