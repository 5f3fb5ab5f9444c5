"""A pupil's page, and its socket, which takes gestures and nothing else."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from tornado.websocket import WebSocketHandler

from mathgames.hosts.server.handlers import Handler
from mathgames.hosts.server.pace import FollowedSession
from mathgames.hosts.server.room import Device, Seat
from mathgames.katamini.solver import limits
from mathgames.web import sockets
from mathgames.web.stage import Stage

DAYS_REMEMBERED = 30
MOST_PAGES = 3  # open at once on one device
#: Why a socket is closed; lesson.js has the same numbers.
FULL, ASLEEP, NO_COOKIE = 4001, 4002, 4003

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
        seat.pages.append(self._sleep)
        for sleep in seat.pages[:-MOST_PAGES]:
            sleep()
        if not seat.session:
            session = await _off_the_loop(lambda: seats.session_for(device, self.voice))
            seat.session = seat.session or session  # another tab may have been quicker
        if self._sleep in seat.pages:
            self._stage = Stage(seat.session, sockets.sender(self))
            seats.pace.watchers.add(self._tell_pace)
            if seats.pace.is_paused or seats.pace.held:
                self._tell_pace()

    async def on_message(self, message: str | bytes) -> None:
        if (stage := self._stage) and self._seat and (session := self._seat.session):
            self._seat.touch()
            may_finish = self.service.seats.pace.has_just_changed
            with suppress(ValueError, RecursionError):
                await _off_the_loop(
                    lambda: self._play(stage, session, json.loads(message), may_finish)
                )

    def _play(self, stage: Stage, session: FollowedSession, sent: object, may_finish: bool) -> None:
        """In a pause a message gets no answer, so its page keeps it and sends it again after."""
        with session.lock:
            if may_finish and isinstance(sent, dict) and sent.get("kind") == "type":
                stage.receive(sent)
            elif self.service.seats.pace.is_paused:
                self._loop.call_soon_threadsafe(self._tell_pace)
            else:
                session.keep_pace()
                stage.receive(sent)

    def _tell_pace(self) -> None:
        pace, session = self.service.seats.pace, self._seat and self._seat.session
        must_move = bool(session and session.must_move)
        told = {"isPaused": pace.is_paused, "mustMove": must_move, "held": sorted(pace.held)}
        sockets.write(self, json.dumps({"pace": told}))

    def on_close(self) -> None:
        self.service.seats.pace.watchers.discard(self._tell_pace)
        if self._seat and self._sleep in self._seat.pages:
            self._seat.pages.remove(self._sleep)
        if stage := self._stage:
            self._stage = None
            stage.close()

    def _sleep(self) -> None:
        self.close(ASLEEP)
        self.on_close()


async def _off_the_loop(work: Callable[[], T]) -> T:
    """Threads that run together slow each other down, so each has a short turn alone first."""
    async with _TURN:
        limits.unhurried.clear()
        done = asyncio.get_running_loop().run_in_executor(_PLAYERS, work)
        await asyncio.wait([done], timeout=limits.SECONDS_TO_GIVE_WAY)
        limits.unhurried.set()
    return await done
