"""The line from a page to its kernel. It carries a pupil's gestures, and nothing else."""

import json
from contextlib import suppress

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError, RequestHandler

from mathgames.publish.serve.engine import Terse
from mathgames.publish.serve.pages import Page, Service
from mathgames.publish.serve.seats import Seat

#: A binary frame starts with its number of offsets: a channel, four parts, and the end.
_NO_BUFFERS = (6).to_bytes(8, "little")


def is_play(message: object) -> bool:
    """Voilà alone would also let a page make widgets, and set the state of any."""
    match message:
        case {"channel": "shell", "header": {"msg_type": str(kind)}, "content": dict(content)}:
            match kind, content:
                case "kernel_info_request" | "comm_info_request" | "comm_close", _:
                    return True
                case "comm_open", {"target_name": "jupyter.widget.control"}:
                    return True
                case "comm_msg", {
                    "data": {"method": "custom" | "request_state" | "request_states"}
                }:
                    return True
    return False


def _own_seat(request: RequestHandler, kernel: str) -> Seat:
    service: Service = request.settings["service"]
    seat = service.seats.of(service.device(request))
    if seat is None or seat.kernel != kernel or kernel not in service.engine.kernels:
        raise HTTPError(404)
    return seat


class Kernel(Page):
    """Voilà asks once, and the lesson's page goes on asking, to know that it is still live."""

    def get(self, kernel_id: str) -> None:
        _own_seat(self, kernel_id)
        self.finish(self.service.engine.kernels.kernel_model(kernel_id))


class Line(Terse, KernelWebsocketHandler):
    _seat: Seat
    _is_counted = False

    async def pre_get(self) -> None:
        self._seat = _own_seat(self, self.kernel_id)
        await super().pre_get()  # type: ignore[no-untyped-call]

    async def open(self, kernel_id: str) -> None:
        self._seat.pages += 1
        self._is_counted = True
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    def on_close(self) -> None:
        self._seat.pages -= self._is_counted
        super().on_close()  # type: ignore[no-untyped-call]

    def on_message(self, ws_message: str | bytes) -> None:
        if is_play(self._read(ws_message)):
            self._seat.touch()
            super().on_message(ws_message)  # type: ignore[no-untyped-call]

    def _read(self, frame: str | bytes) -> object:
        """As the kernel will. A page falls back on plain JSON if its first connection fails."""
        with suppress(ValueError, RecursionError):
            if isinstance(frame, str) and not self.selected_subprotocol:
                return json.loads(frame)
            if isinstance(frame, bytes) and self.selected_subprotocol and frame[:8] == _NO_BUFFERS:
                channel, (header, _, _, content) = deserialize_msg_from_ws_v1(frame)
                parts = {"header": json.loads(header), "content": json.loads(content)}
                return parts | {"channel": channel}
        return None
