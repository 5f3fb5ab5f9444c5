"""Replying to a page over one of Tornado's sockets."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from mathgames.web.protocol import Json


def sender(socket: WebSocketHandler) -> Callable[[Json], None]:
    """To be made on the loop; any thread may then call it."""
    loop = asyncio.get_running_loop()

    def send(reply: Json) -> None:
        loop.call_soon_threadsafe(write, socket, json.dumps(reply))

    return send


def write(socket: WebSocketHandler, text: str) -> None:
    with suppress(WebSocketClosedError):
        # A page that has gone is no fault, and an unread failure would be logged as one.
        socket.write_message(text).add_done_callback(lambda sent: sent.exception())
