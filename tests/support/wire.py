"""A workbook played with no browser, by the very messages that its page sends."""

import json
import threading
import time
import uuid
import weakref
from contextlib import suppress
from functools import cache

import websocket
from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

PARTS = ("header", "parent_header", "metadata", "content")


class Player:
    """It needs `start`, which sends a gesture, and `finish`, which waits for the view."""

    view, _frame, _page = None, -1, ""

    def stamped(self, kind, **gesture):
        stamp = {"id": uuid.uuid4().hex, "held": [], "frame": self._frame, "page": self._page}
        return gesture | stamp | {"kind": kind}

    def play(self, kind, **gesture):
        return self.finish(self.start(kind, **gesture))

    def press(self, name):
        return self.play("press", name=name)

    def give_name(self, name):
        self.play("type", name="book:name", text=name)
        self.press("book:start")
        return self

    def write(self, step, text):
        """Go to the step of that number, and type in its field."""
        self.play("press", name=f"go:{step}")
        self.play("type", name=self.view["forms"][0]["fields"][0]["id"], text=text)

    def answer(self, step, text):
        self.write(step, text)
        return self.play("press", name="check")["note"]


@cache
def open_sockets():
    """A browser answers pings by itself. These would only while read, and be dropped when idle."""
    sockets = weakref.WeakValueDictionary()

    def pong():
        while True:
            time.sleep(5)
            for socket in (known() for known in sockets.valuerefs()):
                with suppress(OSError, websocket.WebSocketException):
                    if socket:
                        socket.pong()

    threading.Thread(target=pong, daemon=True).start()
    return sockets


class Socket(Player):
    """A web socket to `mathgames serve`."""

    def __init__(self, url, cookies, timeout=120, **options):
        self._page, self.parts = uuid.uuid4().hex, {}
        address = f"ws{url.removeprefix('http')}/play"
        self.socket = websocket.create_connection(
            address, timeout, cookie=cookies, skip_utf8_validation=True, **options
        )
        open_sockets()[self._page] = self.socket

    _targets = ()

    def start(self, kind, **gesture):
        message = self.stamped(kind, **gesture)
        self.socket.send(json.dumps(message))
        return message["id"]

    def finish(self, gesture):
        """None if the server closed the socket, and then `closed` says why.

        None too if it tells of its `pace` and that is a pause, in which little is answered.
        """
        while True:
            kind, frame = self.socket.recv_data()
            if kind == websocket.ABNF.OPCODE_CLOSE:
                self.closed = int.from_bytes(frame[:2])
                return None
            reply = json.loads(frame)
            if "pace" in reply:
                self.pace = reply["pace"]
                if self.pace["isPaused"]:
                    return None
                continue
            self._frame, self.parts = reply["frame"], self.parts | reply.get("parts", {})
            if "view" in reply:
                known = {one["id"]: one for one in self._targets}
                sent = reply["view"]["targets"]
                self._targets = [known[one] if isinstance(one, str) else one for one in sent]
            if reply["answers"] == gesture:
                self.view = reply["view"] | {"targets": self._targets}
                return self.view

    def close(self):
        self.socket.close(timeout=0.2)


class Wire(Player):
    """A web socket to a kernel. A page speaks plain JSON where a proxy drops the subprotocol."""

    def __init__(self, url, headers, is_plain=False, timeout=120):
        self._session, self._is_plain = uuid.uuid4().hex, is_plain
        self.socket = websocket.create_connection(
            f"ws{url.removeprefix('http')}/channels?session_id={self._session}",
            header=headers,
            timeout=timeout,
            subprotocols=None if is_plain else ["v1.kernel.websocket.jupyter.org"],
            skip_utf8_validation=True,  # in pure Python, it would take longer than the kernel
        )
        self.page = uuid.uuid4().hex  # each wire is a tab of its own
        self.overlay, self._page = None, self._session

    def send(self, kind, content, channel="shell", metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session}
        parts = (header | {"username": "", "version": "5.3"}, {}, metadata or {}, content)
        if self._is_plain:
            self.socket.send(json.dumps(dict(zip(PARTS, parts, strict=True), channel=channel)))
        else:
            packed = [json.dumps(part).encode() for part in parts]
            self.socket.send_binary(serialize_msg_to_ws_v1(packed, channel))
        return header["msg_id"]

    def until(self, is_awaited):
        """The first message that passes a test."""
        while not is_awaited(message := self._receive()):
            pass
        return message

    def _receive(self):
        kind, frame = self.socket.recv_data()
        if kind == websocket.ABNF.OPCODE_CLOSE:
            raise ConnectionError("The server closed the socket")
        if kind == websocket.ABNF.OPCODE_TEXT:
            return json.loads(frame)
        if self._is_plain:
            return deserialize_binary_message(frame)
        channel, parts = deserialize_msg_from_ws_v1(frame)
        return dict(zip(PARTS, map(json.loads, parts), strict=False), channel=channel)

    def run(self, code, **expressions):
        """Run a cell, and give the repr of each expression."""
        request = {"code": code, "silent": False, "user_expressions": expressions}
        sent = self.send("execute_request", request)
        reply = self.until(
            lambda m: m["channel"] == "shell" and m["parent_header"].get("msg_id") == sent
        )
        assert reply["content"]["status"] == "ok", reply["content"]
        values = reply["content"]["user_expressions"]
        return {name: value["data"]["text/plain"] for name, value in values.items()}

    def widgets(self):
        """The state of each widget by its id, as a page asks for it when it opens."""
        comm = uuid.uuid4().hex
        opening = {"comm_id": comm, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, metadata={"version": "1.0.0"})
        self.send("comm_msg", {"comm_id": comm, "data": {"method": "request_states"}})
        reply = self.until(lambda m: m["content"].get("comm_id") == comm)
        return {key: one["state"] for key, one in reply["content"]["data"]["states"].items()}

    def join(self):
        (self.overlay,) = (key for key, state in self.widgets().items() if "hides" in state)
        self.play("hello")
        return self

    def start(self, kind, **gesture):
        """Send a gesture, and do not wait."""
        message = self.stamped(kind, **gesture)
        data = {"method": "custom", "content": message}
        self.send("comm_msg", {"comm_id": self.overlay, "data": data})
        return message["id"]

    def finish(self, gesture):
        """The view that answers a gesture; None if the kernel died first."""
        message = self.until(lambda m: _reply(m).get("answers") == gesture or _is_death(m))
        if _is_death(message):
            return None
        self._frame, self.view = _reply(message)["frame"], _reply(message)["view"]
        return self.view

    def wait_for_death(self):
        self.until(_is_death)

    def close(self):
        self.socket.close(timeout=0.2)


def _reply(message):
    return message["content"].get("data", {}).get("content", {})


def _is_death(message):
    return message["content"].get("execution_state") in ("restarting", "dead")
