"""The builder, among the teacher's pages. It writes files, so it answers this computer alone."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING

from tornado.websocket import WebSocketHandler

from mathgames.classroom.serving import LiveClass
from mathgames.hosts.server.teacher import Private
from mathgames.language.catalogue import Phrase
from mathgames.web import sockets

if TYPE_CHECKING:
    from mathgames.web.builder.stage import BuilderStage

#: Apart from the pupils' gestures. One thread needs no lock.
_BUILDER = ThreadPoolExecutor(1, "builder")


class _AtThisComputer(Private):
    def prepare(self) -> None:
        """The teacher's cookie could be overheard on the network."""
        visitor = ip_address(self.request.remote_ip or "0.0.0.0")
        if visitor.is_loopback or visitor == self.service.address.host:
            super().prepare()
        else:
            self.set_status(403)
            self.finish(self.page("notice.html", notice="here_only"))


class BuilderPage(_AtThisComputer):
    def get(self) -> None:
        self.finish(self.page("builder.html", title=Phrase("builder.title")))


class BuilderSocket(_AtThisComputer, WebSocketHandler):
    """Tornado reads a page's next message only once the last has been dealt with."""

    async def open(self, *_: str, **__: str) -> None:
        self._loop = asyncio.get_running_loop()
        self._send = sockets.sender(self)
        self._stage = await self._loop.run_in_executor(_BUILDER, self._open_stage)

    async def on_message(self, message: str | bytes) -> None:
        with suppress(ValueError, RecursionError):
            await self._loop.run_in_executor(_BUILDER, self._stage.receive, json.loads(message))

    def _open_stage(self) -> "BuilderStage":
        """It is loaded only now, so that no class waits for it."""
        from mathgames.builder.giving import Means
        from mathgames.builder.state import BuilderState
        from mathgames.web.builder.stage import BuilderStage

        if "builder" not in self.settings:
            state = BuilderState(self.lang)
            self.settings["builder"] = state, Means.installed(LiveClass(state.folder))
        state, means = self.settings["builder"]
        return BuilderStage(state, means, self._send)
