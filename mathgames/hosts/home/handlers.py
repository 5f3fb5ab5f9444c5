"""The pages and their socket, all behind Jupyter's own checks of the token and of the origin."""

import asyncio
import json
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.base.websocket import WebSocketMixin
from tornado.web import Application, authenticated
from tornado.websocket import WebSocketHandler

from mathgames import web
from mathgames.hosts.home import contents
from mathgames.hosts.home.folder import AnyStage, Folder
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, InputError, one_of, quote
from mathgames.language.locale import LANGUAGES
from mathgames.web import cards, sockets
from mathgames.web.stage import Stage

HOME = "mathgames/"

_TEMPLATES = cards.templates("hosts/home/pages")
#: A hint can take seconds, while the loop also serves JupyterLab. One thread needs no lock.
_PLAYER = ThreadPoolExecutor(1, "mathgames")

T = TypeVar("T")


def add_home(application: Application, root: Path) -> None:
    application.settings["mathgames"] = Folder(root)
    home = re.escape(application.settings["base_url"] + HOME)
    addresses = "|".join(map(re.escape, contents.activities()))
    pictured = "|".join((addresses, *contents.DRAWN))
    routes: list[Any] = [
        (f"{home}?", FirstPage),
        (f"{home}class/({'|'.join(LANGUAGES)})", ToClass),
        (f"{home}({addresses})", PlayPage),
        (f"{home}({addresses})/socket", PlaySocket),
        (f"{home}games/({'|'.join(cards.GAMES)})/anew", Anew),
        (rf"{home}({pictured})\.({'|'.join(LANGUAGES)})\.svg", Picture),
    ]
    application.add_handlers(".*", routes)


class _Handler(JupyterHandler):
    @property
    def folder(self) -> Folder:
        folder: Folder = self.settings["mathgames"]
        return folder

    def show(self, template: str, **values: object) -> None:
        page = _TEMPLATES.get_template(template).render(
            values,
            home=self.base_url + HOME,
            lab=f"{self.base_url}lab",
            word=lambda key: Phrase(f"home.page.{key}"),
            site_word=lambda key: Phrase(f"site.page.{key}"),
            activities=contents.activities(),
        )
        self.finish(page)


class FirstPage(_Handler):
    @authenticated
    async def get(self) -> None:
        await self._show()

    @authenticated
    async def post(self) -> None:
        """Start or stop serving a lesson."""
        try:
            outcome = await asyncio.to_thread(self._obey, self.get_body_argument("do"))
        except InputError as error:
            await self._show(error.phrase, has_failed=True)
        else:
            if outcome:
                await self._show(outcome)
            else:
                self.redirect(self.request.path, status=303)

    def _obey(self, order: str) -> Phrase | None:
        if one_of("do", order, ("open", "try", "stop")) == "stop":
            stopped = self.folder.live.stop()
            return Phrase("home.serve.stopped", folder=str(stopped.folder)) if stopped else None
        lesson, lang = self.get_body_argument("lesson"), self.get_body_argument("lang")
        if lesson not in contents.lessons_to_serve():
            raise IllegalError(Phrase("home.serve.gone", name=quote(Path(lesson).name)))
        self.folder.live.start(
            Path(lesson), is_open=order == "open", lang=one_of("lang", lang, LANGUAGES)
        )
        return None

    async def _show(self, outcome: Text = "", has_failed: bool = False) -> None:
        self.show(
            "first.html",
            contents=contents,
            xsrf=self.xsrf_form_html(),
            serving=self.folder.live.serving,
            lessons=await asyncio.to_thread(contents.lessons_to_serve),
            chosen=self.get_body_argument("lesson", ""),
            outcome=outcome,
            has_failed=has_failed,
            serve_word=lambda key, **values: Phrase(f"home.serve.{key}", **values),
        )


class ToClass(_Handler):
    """The teacher's key stays off the first page, which may be on the wall."""

    @authenticated
    def get(self, lang: str) -> None:
        serving = self.folder.live.serving
        self.redirect(f"{serving.for_teacher}&lang={lang}" if serving else self.base_url + HOME)


class PlayPage(_Handler):
    @authenticated
    def get(self, address: str) -> None:
        own = (files(__package__) / "pages" / "play.js").read_text(encoding="utf-8")
        parts = {"script": web.script(own), "styles": web.styles()}
        self.show("play.html", address=address, xsrf=self.xsrf_form_html(), **parts)


class Anew(_Handler):
    @authenticated
    async def post(self, game: str) -> None:
        with suppress(OSError):  # the game's page then says again what is wrong
            await _off_the_loop(lambda: self.folder.set_aside(game))
        self.redirect(f"{self.base_url}{HOME}games/{game}", status=303)


class Picture(_Handler):
    @authenticated
    async def get(self, address: str, lang: str) -> None:
        picture = await _off_the_loop(lambda: contents.picture(address, lang))
        self.set_header("Content-Type", "image/svg+xml")
        self.finish(picture)


class PlaySocket(WebSocketMixin, WebSocketHandler, _Handler):
    """Tornado reads a page's next message only once the last has been dealt with."""

    _stage: AnyStage | None = None

    @property
    def ping_interval(self) -> float:
        """No proxy stands between a computer and itself."""
        return 0

    @ws_authenticated
    async def get(self, address: str) -> None:
        await super().get(address)

    async def open(self, address: str) -> None:
        super().open()
        self._send = sockets.sender(self)
        self.set_nodelay(True)
        await _off_the_loop(lambda: self._open_stage(address))

    async def on_message(self, message: str | bytes) -> None:
        if stage := self._stage:
            with suppress(ValueError, RecursionError):
                await _off_the_loop(lambda: stage.receive(json.loads(message)))

    def on_close(self) -> None:
        _PLAYER.submit(self._close_stage)

    def _open_stage(self, address: str) -> None:
        try:
            self._stage = self.folder.stage(address, self._send)
        except InputError as error:
            self._send({"refusal": {lang: error.phrase.say(lang) for lang in LANGUAGES}})

    def _close_stage(self) -> None:
        if isinstance(self._stage, Stage):
            self._stage.close()
        self._stage = None


async def _off_the_loop(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_PLAYER, work)
