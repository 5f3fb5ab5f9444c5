"""The server: its routes, and its life from the first request to Ctrl+C."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application

from mathgames.hosts.server import pupil, teacher
from mathgames.hosts.server.address import Address
from mathgames.hosts.server.handlers import Nowhere, Service
from mathgames.hosts.server.room import Room, Seats
from mathgames.workbook.handin_format import MOST_BYTES

SECONDS_BETWEEN_SWEEPS = 1
SECONDS_BETWEEN_PINGS = 20
SECONDS_TO_ASK = 5  # browsers open sockets that they may never use
LONGEST_FORM = 50_000  # a group of written answers, with two comments
OPEN_FILES = 4096


def serve(room: Room, address: Address, announce: Callable[[Address], None]) -> None:
    """Returns once it is told to stop. `announce` is called when pupils can come in."""
    with address.listen() as listener:
        address = replace(address, port=listener.getsockname()[1])
        room.make_folder()
        report, service = teacher.LiveReport(room), Service(room, address, Seats(room))
        _allow_more_files()
        # Saving an answer waits for its turn some twenty times, behind any hint being worked out.
        sys.setswitchinterval(0.0002)
        gc.freeze()  # or the collector walks through the whole kit while pupils wait
        asyncio.run(_run(service, report, listener, announce))


def _allow_more_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 < soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


async def _run(
    service: Service,
    report: teacher.LiveReport,
    listener: socket.socket,
    announce: Callable[[Address], None],
) -> None:
    stopped = _on_signal()
    server = HTTPServer(
        _application(service, report),
        idle_connection_timeout=SECONDS_TO_ASK,
        max_body_size=LONGEST_FORM,
    )
    listener.setblocking(False)
    server.add_socket(listener)
    announce(service.address)
    while not stopped.is_set():
        service.seats.free_the_idle()
        with suppress(TimeoutError):
            await asyncio.wait_for(stopped.wait(), SECONDS_BETWEEN_SWEEPS)
    server.stop()


def _on_signal() -> asyncio.Event:
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    return stopped


def _application(service: Service, report: teacher.LiveReport) -> Application:
    # A mistyped address is no news for the teacher's terminal.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    routes: list[Any] = [
        ("/(?:lesson)?", pupil.LessonPage),
        ("/play", pupil.LessonSocket),
        ("/teacher", teacher.AddressPage),
        ("/teacher/class", teacher.ClassPage),
        ("/teacher/steps", teacher.Steps),
        ("/teacher/steps/news", teacher.StepsNews),
        ("/teacher/pace", teacher.SetPace),
        (r"/teacher/answers/(\d{1,3})", teacher.Answers),
        (r"/teacher/answers/(\d{1,3})/news", teacher.AnswersNews),
        ("/teacher/builder", teacher.BuilderPage),
        ("/teacher/builder/socket", teacher.BuilderSocket),
        ("/teacher/news", teacher.News),
        ("/teacher/report", teacher.Report),
    ]
    return Application(
        routes,
        service=service,
        report=report,
        default_handler_class=Nowhere,
        log_function=lambda _request: None,
        xsrf_cookies=True,
        compress_response=True,
        websocket_ping_interval=SECONDS_BETWEEN_PINGS,
        websocket_max_message_size=2 * MOST_BYTES,  # a hand-in that is loaded, in base 64
    )
