"""The server: its routes, and its life from the first request to Ctrl+C."""

import asyncio
import logging
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application, StaticFileHandler

from mathgames.publish.serve import line, pupil, teacher
from mathgames.publish.serve.address import Address
from mathgames.publish.serve.engine import Engine
from mathgames.publish.serve.pages import WEB, Nowhere, Service
from mathgames.publish.serve.room import Room
from mathgames.publish.serve.seats import Seats
from mathgames.workbook.handin_format import MOST_BYTES

SECONDS_BETWEEN_SWEEPS = 1
LONGEST_FORM = 10_000

_KERNEL = r"/api/kernels/(?P<kernel_id>[\w-]+)"
_SITE = WEB.parent.with_name("site") / "web"


def serve(room: Room, address: Address, announce: Callable[[Address], None]) -> None:
    """Returns once it is told to stop. `announce` is called when pupils can come in."""
    with address.listen() as listener, tempfile.TemporaryDirectory(prefix="mathgames-") as scratch:
        address = replace(address, port=listener.getsockname()[1])
        room.make_folder()
        report, engine = teacher.LiveReport(room), Engine(room, Path(scratch))
        service = Service(room, address, engine, Seats(room, engine))
        asyncio.run(_run(service, report, listener, announce))


async def _run(
    service: Service,
    report: teacher.LiveReport,
    listener: socket.socket,
    announce: Callable[[Address], None],
) -> None:
    stopped = _on_signal()
    server = HTTPServer(_application(service, report), max_body_size=LONGEST_FORM)
    listener.setblocking(False)
    server.add_socket(listener)
    announce(service.address)
    try:
        while not stopped.is_set():
            await service.seats.sweep()
            with suppress(TimeoutError):
                await asyncio.wait_for(stopped.wait(), SECONDS_BETWEEN_SWEEPS)
    finally:
        server.stop()
        await service.seats.close()


def _on_signal() -> asyncio.Event:
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    return stopped


def _application(service: Service, report: teacher.LiveReport) -> Application:
    # A mistyped address is no news for the teacher's terminal.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    routes: list[Any] = [
        ("/(?:lesson)?", pupil.Lesson),
        (_KERNEL, line.Kernel),
        (f"{_KERNEL}/channels", line.Line),
        ("/teacher", teacher.Board),
        ("/teacher/class", teacher.Class),
        ("/teacher/news", teacher.News),
        ("/teacher/report", teacher.Report),
        (r"/kit/(qr\.js|icon\.svg)", StaticFileHandler, {"path": str(_SITE)}),
        (r"/kit/(\w+\.(?:js|css))", StaticFileHandler, {"path": str(WEB)}),
        *service.engine.script_routes(),
    ]
    return Application(
        routes,
        **service.engine.settings,
        service=service,
        report=report,
        default_handler_class=Nowhere,
        log_function=lambda _request: None,
        xsrf_cookies=True,
        compress_response=True,
        static_immutable_cache=["/voila/labextensions/"],  # their names change with their content
        websocket_max_message_size=2 * MOST_BYTES,  # a hand-in that is loaded, in base 64
    )
