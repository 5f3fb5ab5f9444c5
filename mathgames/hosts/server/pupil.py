"""A pupil's page, and its socket, which carries gestures and nothing else."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from mathgames.hosts.server.device import Device
from mathgames.hosts.server.handlers import Handler
from mathgames.hosts.server.seats import Seat
from mathgames.katamini.solver import limits
from mathgames.web.protocol import Json
from mathgames.web.stage import Stage

DAYS_REMEMBERED = 30
MOST_PAGES = 3  # open at once on one device
#: Why a socket is closed; lesson.js has the same numbers.
FULL, PAUSED, NO_COOKIE = 4001, 4002, 4003

#: A hint can take seconds, so gestures are played off the loop. Each may hold two files open,
#: and these, with 200 sockets, must stay under the 256 that a Mac allows.
_PLAYERS = ThreadPoolExecutor(16, "gestures")
_TURN = asyncio.Lock()

T = TypeVar("T")


class LessonPage(Handler):
    def get(self) -> None:
        secret, lasting = (self.device or Device()).secret, DAYS_REMEMBERED * 24 * 3600
        self.set_cookie(self.service.cookie, secret, max_age=lasting, httponly=True, samesite="Lax")
        self.finish(self.page("lesson.html"))


class LessonSocket(Handler, WebSocketHandler):
    """Tornado reads a page's next message only once the last has been dealt with."""

    _seat: Seat | None = None
    _stage: Stage | None = None

    async def open(self, *_: str, **__: str) -> None:
        device, seats = self.device, self.service.seats
        seat = self._seat = seats.take(device) if device else None
        if not (device and seat):
            self.close(FULL if device else NO_COOKIE)
            return
        self._loop = asyncio.get_running_loop()
        self.set_nodelay(True)
        seat.pages.append(self._pause)
        for pause in seat.pages[:-MOST_PAGES]:
            pause()
        if not seat.session:
            session = await _off_the_loop(lambda: seats.session_for(device, self.voice))
            seat.session = seat.session or session  # another tab may have been quicker
        if self._pause in seat.pages:
            self._stage = Stage(seat.session, self._send)

    async def on_message(self, message: str | bytes) -> None:
        if (stage := self._stage) and self._seat:
            self._seat.touch()
            with suppress(ValueError, RecursionError):
                await _off_the_loop(lambda: stage.receive(json.loads(message)))

    def on_close(self) -> None:
        if self._seat and self._pause in self._seat.pages:
            self._seat.pages.remove(self._pause)
        if stage := self._stage:
            self._stage = None
            stage.close()

    def _pause(self) -> None:
        self.close(PAUSED)
        self.on_close()

    def _send(self, reply: Json) -> None:
        self._loop.call_soon_threadsafe(self._write, json.dumps(reply))

    def _write(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            # A page that has gone is no fault, and an unread failure would be logged as one.
            self.write_message(text).add_done_callback(lambda sent: sent.exception())


async def _off_the_loop(work: Callable[[], T]) -> T:
    """Threads that run together slow each other down, so each has a short turn alone first."""
    async with _TURN:
        limits.unhurried.clear()
        done = asyncio.get_running_loop().run_in_executor(_PLAYERS, work)
        await asyncio.wait([done], timeout=limits.SECONDS_TO_GIVE_WAY)
        limits.unhurried.set()
    return await done
