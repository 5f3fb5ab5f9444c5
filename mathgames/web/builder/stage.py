"""The builder's end of the messages. It holds other stages, each on a channel of its own."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast
from urllib.parse import quote

from mathgames.builder.board import PaperBoard, drawn_keys
from mathgames.builder.form import kind_of
from mathgames.builder.giving import Means
from mathgames.builder.state import BuilderState
from mathgames.builder.steps import Preview
from mathgames.builder.tiling_board import TilingBoard
from mathgames.classroom.marking_state import MarkingState
from mathgames.classroom.outputs import OutputFile
from mathgames.exercises.step import is_drawn
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.files import IS_IN_BROWSER
from mathgames.play.session import Session
from mathgames.web.builder import page
from mathgames.web.builder.requests import BuilderRequests
from mathgames.web.marking.stage import MarkingStage
from mathgames.web.protocol import Json
from mathgames.web.stage import Stage
from mathgames.web.teacher import TeacherStage
from mathgames.workbook.edition import fingerprint


class BuilderStage(TeacherStage[BuilderState]):
    FAILED = Phrase("builder.failed")

    def __init__(
        self,
        state: BuilderState,
        means: Means,
        send: Callable[[Json], None],
        follows_browser: bool = False,
    ) -> None:
        super().__init__(state, send, follows_browser)
        self._means, self._thumbnails = means, page.Thumbnails()
        self._requests = BuilderRequests(state, means, self._incoming)
        self._preview = Preview(Voice.choose(state.lang))
        self._tried: Session[Any] = Session(self._preview, self._preview.voice)
        self._drawn: Session[Any] = Session(self._preview, self._preview.voice)
        self._inner: dict[str, Stage | MarkingStage] = {
            "preview": Stage(self._tried, partial(self._send_on, "preview")),
            "board": Stage(self._drawn, partial(self._send_on, "board")),
        }
        #: What the preview and the board were last made for.
        self._previewed: object = None
        self._boarded: object = None

    def receive(self, message: Json) -> None:
        if "channel" in message:
            self._pass_on(message["channel"], message["message"])
        else:
            self._thumbnails.page_holds(message.get("thumbnails", ()))
            super().receive(message)

    def _pass_on(self, channel: str, message: Json) -> None:
        before = self._state.document
        if stage := self._inner.get(channel):
            stage.receive(message)
        if self._state.document is not before:
            self._send({"screen": self._screen({}, "")})

    def _send_on(self, channel: str, reply: Json) -> None:
        self._send({"channel": channel, "reply": reply})

    def _serve(self, request: Json, reply: Json) -> OutputFile | None:
        state, file = self._state, self._requests.serve(request)
        if state.page != "marking":
            self._inner.pop("marking", None)
        elif self._means.marking_page:
            state.page = "give"
            reply["goes"] = f"{self._means.marking_page}#{quote(state.draft.path.name)}"
        elif "marking" not in self._inner:
            send = partial(self._send_on, "marking")
            self._inner["marking"] = MarkingStage(self._marking(), send)
        return file

    def _marking(self) -> MarkingState:
        """With this lesson, and any hand-ins that a live class has left."""
        marking, live = MarkingState(self._state.lang), self._means.live
        marking.open_lesson(self._state.draft.path)
        with suppress(InputError):
            if live and live.last and live.last.lesson == self._state.draft.path:
                marking.follow(live.last.folder)
        return marking

    def _screen(self, message: Json, failure: str) -> Json:
        state = self._state
        try:
            html = self._html(failure)
        except Exception as error:  # noqa: BLE001 - as above
            state.page = "lesson"  # from which a change can be undone
            html = self._html(self._worded(error))
        digest = fingerprint(html)
        shown: Json = {"digest": digest, "lang": state.lang, "lesson": str(state.draft.path)}
        shown |= {"isOnDisk": not IS_IN_BROWSER, "thumbnails": self._thumbnails.to_send()}
        return shown if digest == message.get("digest") else shown | {"html": html}

    def _html(self, failure: str) -> str:
        board = self._follow_step() if self._state.page == "step" else None
        given = {"failure": failure, "board": board, "thumbnails": self._thumbnails}
        return page.html(self._state, self._requests, self._means, self._preview, **given)

    def _follow_step(self) -> PaperBoard | TilingBoard | None:
        """Bring the two stages up to date. Gives the board, if there is anything to point at."""
        state = self._state
        previewed = state.reading(state.index), state.variant, state.pupils_lang
        if previewed != self._previewed:
            self._preview, self._previewed = state.preview(), previewed
            self._tried.show(self._preview)
        kind = kind_of(state.keys)
        declared = drawn_keys(kind, state.keys)
        is_tiling = kind and kind.KIND == "tiling" and not is_drawn(kind, state.keys)
        if not (declared or is_tiling):
            self._boarded = None
            return None
        step = state.document.ids[state.index], state.index, kind, state.keys.get("paper")
        boarded = state.draft, step, state.lang
        if boarded != self._boarded:
            self._boarded, self._drawn.voice = boarded, Voice.choose(state.lang)
            self._drawn.show(
                TilingBoard(state.point).holding(state.keys)
                if is_tiling
                else PaperBoard.of(state.form(state.index).kind, declared, state.keys, state.point)
            )
        elif (board := self._drawn.screen.holding(state.keys)) != self._drawn.screen:
            self._drawn.show(board)
        return cast(PaperBoard | TilingBoard, self._drawn.screen)
