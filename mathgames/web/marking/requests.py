"""What the marking page may ask for."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from mathgames.classroom.gradebooks import GRADEBOOKS
from mathgames.classroom.grading import Grading, Marks, file_stem
from mathgames.classroom.marking.archive import Progress
from mathgames.classroom.marking.corrections import ASK, Choice, Decision
from mathgames.classroom.marking_state import MarkingState
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.locale import other_language
from mathgames.web.marking import roster
from mathgames.web.uploads import Incoming

Request = Mapping[str, Any]


class Attachment(NamedTuple):
    name: str
    content: bytes


class Requests:
    def __init__(self, state: MarkingState, progress: Progress) -> None:
        self._state, self._progress = state, progress
        self.incoming = Incoming()

    def serve(self, request: Request) -> Attachment | None:
        match request:
            case {"do": "announce", "files": files}:
                self.incoming.expect(files)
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

    def _choose(self, request: Request) -> None:
        state = self._state
        match request:
            case {"do": "lesson", "path": path} if path:
                state.open_lesson(path)
            case {"do": "follow", "folder": folder}:
                state.follow(folder.strip().strip('"'), self._progress)
            case {"do": "scale", "scale": scale}:
                state.set_scale(scale.strip())
            case {"do": "roster"}:
                roster.serve(state, request)
            case {"do": "language"}:
                state.speak(other_language(state.lang))
            case {"do": "forget", "slot": "handins"}:
                state.forget_handins()
            case {"do": "forget", "slot": "roster"}:
                state.forget_roster()

    def _take_upload(self, slot: str) -> None:
        files = list(self.incoming.files())
        if slot == "handins":
            self._state.upload_handins(files, self._progress)
        elif slot == "lesson":
            self._state.upload_lesson(dict(files))
        elif slot == "corrections":
            self._marked()[0].corrections.take_in(*files[0])
        else:
            self._state.upload_roster(*files[0])

    def _download(self, kind: str) -> Attachment:
        grading, marks = self._marked()
        if kind == "corrections":
            kept = grading.corrections.path
            return Attachment(kept.name, kept.read_bytes() if kept.exists() else b"")
        stem = file_stem(marks.results.lesson.id)
        if name := self._state.roster_name:
            stem += f"-{file_stem(Path(name).stem)}"
        if kind == "report":
            return Attachment(f"{stem}-report.html", marks.report().encode())
        return Attachment(f"{stem}-{GRADEBOOKS[kind].file}", marks.gradebook(kind))

    def _marked(self) -> tuple[Grading, Marks]:
        marks, grading = self._state.marks(self._progress), self._state.grading
        if not (marks and grading):
            raise IllegalError(Phrase("marking.moved_on"))
        return grading, marks
