"""The marking screen's end of the messages."""

import time
import uuid
from collections.abc import Callable
from pathlib import Path

from mathgames.classroom.gradebooks import GRADEBOOKS
from mathgames.classroom.grading import Grading, Marks
from mathgames.classroom.lists.table import PARTS, letter
from mathgames.classroom.marking.corrections import ASK, Choice, Decision
from mathgames.classroom.marking.queries import queries
from mathgames.classroom.marking.sources import CORRECTIONS_SUFFIX, Disk
from mathgames.classroom.marking_state import MarkingState, lessons_at_hand
from mathgames.classroom.outputs import OutputFile, file_stem
from mathgames.classroom.report.page import marking_written, settling
from mathgames.classroom.templates import entries, render
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.locale import other_language
from mathgames.play.files import IS_IN_BROWSER
from mathgames.web.protocol import Json
from mathgames.web.teacher import TeacherStage
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.storage import FOLDER

#: Where a workbook keeps hand-ins, and where the first page does.
_FOLDERS = (FOLDER, f"lessons/{FOLDER}")
SECONDS_TO_TELL = 0.25


class MarkingStage(TeacherStage[MarkingState]):
    FAILED = Phrase("marking.failed")

    def __init__(
        self, state: MarkingState, send: Callable[[Json], None], follows_browser: bool = False
    ) -> None:
        super().__init__(state, send, follows_browser)
        self._marks: Marks | None = None
        self._report = self._written = self._edition = ""
        self._lessons = lessons_at_hand()
        self._told = 0.0

    # Requests

    def _serve(self, request: Json, reply: Json) -> OutputFile | None:
        match request:
            case {"do": "upload", "slot": slot}:
                self._take_upload(slot)
            case {"do": "download", "kind": kind}:
                return self._download(kind)
            case {"do": "settle", "option": option}:
                grading, marks = self._marked()
                grading.settle(marks.results, option)
            case {"do": "written"}:
                grading, marks = self._marked()
                grading.take_written(marks.results, request)
            case {"do": "ask", "typed": typed, "copy": copy}:
                self._marked()[0].corrections.add(Choice(typed, copy, choice=ASK))
            case {"do": "ask", "query": query}:
                self._marked()[0].corrections.add(Decision(query, ASK))
            case {"do": "override", "pupil": pupil, "step": step, "points": points, **fields}:
                grading, marks = self._marked()
                comment = fields.get("comment", "").strip()
                grading.override(marks.results, pupil, step, points, comment)
            case _:
                self._choose(request)
        return None

    def _choose(self, request: Json) -> None:
        state = self._state
        match request:
            case {"do": "lesson", "path": path} if path:
                state.open_lesson(path)
            case {"do": "follow", "folder": folder}:
                state.follow(folder.strip().strip('"'), self._tell_progress)
            case {"do": "scale", "scale": scale}:
                state.set_scale(scale.strip())
            case {"do": "roster"}:
                self._check_roster(request)
            case {"do": "language"}:
                state.speak(other_language(state.lang))
            case {"do": "forget", "slot": "handins"}:
                state.forget_handins()
            case {"do": "forget", "slot": "roster"}:
                state.forget_roster()

    def _check_roster(self, request: Json) -> None:
        """Each control is a request of its own, so that what is left alone stays a proposal."""
        state, draft = self._state, self._state.draft_roster
        match request:
            case {"step": "review"}:
                state.draft_roster = state.roster
            case {"step": "cancel"}:
                state.draft_roster = None
            case {"step": "use"} if draft:
                state.take_roster(draft.confirmed())
            case {"sheet": sheet} if draft:
                state.draft_roster = draft.with_sheet(list(draft.sheets)[int(sheet)])
            case {"column": place, "part": part} if draft:
                state.draft_roster = draft.with_column(int(place), part)
            case {"row": number} if draft:
                state.draft_roster = draft.with_rows([int(number)], are_pupils="pupil" in request)

    def _take_upload(self, slot: str) -> None:
        files = list(self._incoming.files())
        if slot == "handins":
            self._state.upload_handins(files, self._tell_progress)
        elif slot == "lesson":
            self._state.upload_lesson(dict(files))
        elif slot == "corrections":
            self._marked()[0].corrections.take_in(*files[0])
        else:
            self._state.upload_roster(*files[0])

    def _download(self, kind: str) -> OutputFile:
        grading, marks = self._marked()
        if kind == "corrections":
            kept = grading.corrections.path
            return OutputFile(kept.name, kept.read_bytes() if kept.exists() else b"")
        stem = file_stem(marks.results.lesson.id)
        if name := self._state.roster_name:
            stem += f"-{file_stem(Path(name).stem)}"
        if kind == "report":
            return OutputFile(f"{stem}-report.html", marks.report().encode())
        return OutputFile(f"{stem}-{GRADEBOOKS[kind].file}", marks.gradebook(kind))

    def _marked(self) -> tuple[Grading, Marks]:
        marks, grading = self._state.marks(self._tell_progress), self._state.grading
        if not (marks and grading):
            raise IllegalError(Phrase("marking.moved_on"))
        return grading, marks

    # The screen

    def _screen(self, message: Json, failure: str) -> Json:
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
        return render(
            "web/marking/page.html",
            state.lang,
            state=state,
            results=marks and marks.results,
            fault=fault,
            lessons=self._lessons,
            folder=state.source.name if isinstance(state.source, Disk) else "",
            usual_folder=next((one for one in _FOLDERS if Path(one).is_dir()), FOLDER),
            queries=marks and settling(queries(marks.results), state.lang, {"do": "settle"}),
            written=self._written,
            is_on_site=IS_IN_BROWSER,
            has_corrections=IS_IN_BROWSER and any(Path().glob(f"*{CORRECTIONS_SUFFIX}")),
            t=entries("marking.{key}", state.lang),
            own=entries("roster.page.{key}", state.lang),
            roster_word=entries("roster.{key}", state.lang),
            parts=PARTS,
            letter=letter,
        )

    def _tell_progress(self, done: int, total: int) -> None:
        if time.monotonic() > self._told + SECONDS_TO_TELL:
            self._told = time.monotonic()
            self._send({"progress": done / total})
