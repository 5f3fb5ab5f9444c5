"""What the builder's page may ask for."""

from collections.abc import Sequence
from pathlib import Path

from mathgames.builder import giving, starters
from mathgames.builder.giving import Means
from mathgames.builder.state import BuilderState
from mathgames.classroom.links import LessonLink, link, link_page
from mathgames.classroom.outputs import OutputFile, file_stem
from mathgames.classroom.roster import parse_list
from mathgames.exercises.kinds import KINDS
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Joined, Phrase, say
from mathgames.language.errors import IllegalError, one_of
from mathgames.language.locale import other_language
from mathgames.web.protocol import Json
from mathgames.web.teacher import Incoming

_PAGES = ("add", "lesson", "files", "give")
_MOVED_ON = Phrase("builder.moved_on")


class BuilderRequests:
    def __init__(self, state: BuilderState, means: Means, incoming: Incoming) -> None:
        self._state, self._means, self._incoming = state, means, incoming
        self._proved: tuple[object, Lesson] | None = None

    @property
    def site(self) -> str:
        return self._means.site or self._state.site

    @property
    def lesson(self) -> Lesson:
        """Proved once for each text of it."""
        state = self._state
        if not self._proved or self._proved[0] != (state.document.text, state.draft.path):
            lesson = state.sound_lesson()
            self._proved = (state.document.text, state.draft.path), lesson
        return self._proved[1]

    @property
    def link(self) -> LessonLink:
        return link(self.lesson, self.site)

    def shelf(self) -> Sequence[starters.Starter]:
        shelf = self._state.shelf
        if shelf in KINDS:
            return starters.examples(shelf)
        return starters.steps_of(Path(shelf)) if shelf else list(starters.kinds().values())

    def serve(self, request: Json) -> OutputFile | None:
        """A request names its lesson and its step, since another page may have gone elsewhere."""
        state, step = self._state, request.get("step")
        if request["do"] == "look":
            state.catch_up()
            return None
        state.notice = ""
        is_there = step is None or step in range(len(state.document.steps))
        if request.get("lesson") != str(state.draft.path) or not is_there:
            raise IllegalError(_MOVED_ON)
        if request["do"] == "download":
            return self._download(request["what"])
        for serve in (self._edit, self._arrange, self._browse, self._give):
            serve(request)
        return None

    def _edit(self, request: Json) -> None:
        state, step = self._state, request.get("step")
        key, item, lang = (str(request.get(part, "")) for part in ("key", "item", "lang"))
        # Half of a character cannot be written to a file.
        text = str(request.get("value", "")).encode(errors="replace").decode()
        match request["do"]:
            case "type":
                changes = state.form(step).typed(key, text, item, lang)
                state.change(step, changes, typing=(step, key, item, lang))
            case "choose":
                state.change(step, state.form(step).typed(key, text))
            case "new-item" if text.strip():
                state.change(step, state.form(step).typed(key, "", text.strip()))
            case "tick":
                state.tick(step, key, item, request["value"] is True)
            case "drop-item":
                state.change(step, state.form(step).without(key, item))
            case "picture" if step is not None:
                state.take_picture(step, key, item, dict(self._incoming.files()))
            case "bilingual":
                state.set_bilingual(request["value"] is True)
            case "undo" | "redo":
                state.undo(is_redo=request["do"] == "redo")

    def _arrange(self, request: Json) -> None:
        state = self._state
        match request:
            case {"do": "add", "starter": int(place)}:
                state.add(self.shelf()[place])
            case {"do": "go", "step": int(step)}:
                state.go_to(step)
            case {"do": "copy", "step": int(step)}:
                state.copy(step)
            case {"do": "remove", "step": int(step)}:
                state.remove(step)
            case {"do": "move", "step": int(step), "to": int(to)}:
                state.move(step, to)
            case {"do": "variant", "by": int(by)}:
                state.variant = max(0, state.variant + by)
            case {"do": "keep-variant"}:
                state.keep_variant()
            case {"do": "draw"}:
                state.draw_for_each()

    def _browse(self, request: Json) -> None:
        state = self._state
        match request:
            case {"do": "page", "page": page} if page in _PAGES:
                state.page, state.shelf = page, ""
            case {"do": "shelf", "value": str(shelf)}:
                state.shelf = shelf if shelf in ("", *KINDS) else str(self._listed(shelf))
            case {"do": "language"}:
                state.speak(other_language(state.lang))
            case {"do": "new"}:
                state.start_anew()
            case {"do": "open", "path": str(path)}:
                state.open(self._listed(path))
            case {"do": "upload"}:
                state.upload(dict(self._incoming.files()))
            case {"do": "forget"}:
                state.forget()

    def _give(self, request: Json) -> None:
        state, live = self._state, self._means.live
        match request:
            case {"do": "site", "value": str(site)}:
                if site.strip():
                    link_page(site)
                state.remember(site=site.strip())
            case {"do": "roster"}:
                name, content = next(self._incoming.files())
                state.pupils = giving.names_in(parse_list(content, name))
            case {"do": "no-roster"}:
                state.pupils = []
            case {"do": "serve", "open": bool(is_open)} if live and self.lesson.file:
                live.start(self.lesson.file, is_open=is_open, lang=state.lang)
            case {"do": "stop"} if live and (stopped := live.stop()):
                state.notice = Phrase("home.serve.stopped", folder=str(stopped.folder))
            case {"do": "mark"} if self.lesson:
                state.page = "marking"

    def _download(self, what: str) -> OutputFile:
        state = self._state
        if one_of("what", what, ("own", "pupils", "code", "scorm", "sheets", "key")) == "own":
            name, text = state.download()
            return OutputFile(name, text.encode())
        stem = file_stem(say(self.lesson.title, state.lang))
        if what == "pupils":
            return giving.pupils_file(self.lesson, stem)
        if what == "code":
            return OutputFile(f"{stem}-qr.png", self.link.qr_picture())
        if what == "scorm":
            made = giving.scorm(self.lesson, stem, self._means, state.lang)
        else:
            made = giving.printed(self.lesson, state.pupils, state.lang, is_key=what == "key")
        state.notice = Joined(made.warnings, "\n") if made.warnings else ""
        return made

    def _listed(self, path: str) -> Path:
        """A page can name no other file than those that it was offered."""
        if Path(path) not in self._state.lessons():
            raise IllegalError(_MOVED_ON)
        return Path(path)
