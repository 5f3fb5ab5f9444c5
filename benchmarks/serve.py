"""200 pupils on `mathgames serve`, beside a bare Tornado echo: python -m benchmarks.serve

Each pupil answers every ten seconds or so, while one more asks without pause for hints on a
Penta 12 that the solver cannot settle in time, and the teacher follows and projects. The server may
open 256 files, and is killed in mid-lesson. Linux only.
"""

import json
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
import websocket

from tests.support.lab import free_port
from tests.support.served import served, until

PUPILS, SECONDS, SECONDS_TO_THINK = 200, 40, 10
LESSON = """
level = "5e"
[[step]]
kind = "image"
of = "(3, 2)"
axis = "x = 1"
[[step]]
game = "board"
n = 12
pieces = "F5 X5 X5 X5 T5 U5 V5 N5 X5 P5 Y5 L5"
"""
ECHO = """
import asyncio, sys, tornado.web, tornado.websocket
class Echo(tornado.websocket.WebSocketHandler):
    def on_message(self, message): self.write_message(message)
async def main():
    tornado.web.Application([("/", Echo)]).listen(int(sys.argv[1]), "127.0.0.1")
    print(flush=True)
    await asyncio.Event().wait()
asyncio.run(main())
"""
_CUT = (OSError, websocket.WebSocketException)


def in_turns(pupils, act, stop):
    """The seconds that each act took. `stop` is called while all are still at work."""
    delays, over = [], threading.Event()

    def work(number, pupil):
        lots = Random(number)
        with suppress(*_CUT):
            while not over.wait(lots.uniform(0, 2 * SECONDS_TO_THINK)):
                delays.append(act(pupil, lots))

    threads = [threading.Thread(target=work, args=one) for one in enumerate(pupils)]
    for thread in threads:
        thread.start()
    time.sleep(SECONDS)
    stop()
    over.set()
    for thread in threads:
        thread.join()
    return delays


def timed(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def bare():
    port = free_port()
    with subprocess.Popen([sys.executable, "-c", ECHO, str(port)], stdout=subprocess.PIPE) as echo:
        echo.stdout.readline()
        sockets = [websocket.create_connection(f"ws://127.0.0.1:{port}/") for _ in range(PUPILS)]
        return in_turns(
            sockets, lambda one, _: timed(lambda: (one.send("?"), one.recv())), echo.kill
        )


def ask_for_hints(wire, hints):
    with suppress(*_CUT):
        wire.press("go:2")
        while True:
            hints.append(timed(lambda: wire.press("hint")))
            wire.play("tap", name="F5")  # a hint is remembered until a piece moves
            wire.play("tap", name="5,2")
            wire.press("restart")


def follow(server, looks):
    teacher = server.visitor()
    teacher.http.get(server.teacher)
    with suppress(*_CUT):
        while True:
            for page, seconds in looks.items():
                seconds.append(timed(partial(teacher.get, f"/teacher/{page}/news")))
            time.sleep(1.5)


def ours(home):
    def limited():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))

    def answer(wire, lots):
        # Never the last one again, which would be no new answer.
        point = f"({acknowledged[wire.name] % 13 - 6}, {lots.randint(-5, 5)})"
        wire.play("type", name=wire.view["forms"][0]["fields"][0]["id"], text=point)
        seconds = timed(lambda: wire.press("check"))
        acknowledged[wire.name] += 1
        return seconds

    def stop():
        memory.append(process.memory_info().rss)
        server.process.kill()

    (home / "quiz.toml").write_text(LESSON)
    acknowledged, hints, looks = Counter(), [], {"steps": [], "answers/1": []}
    with served(home, "quiz.toml", f"--pupils={PUPILS}", preexec_fn=limited) as server:
        process, wires = psutil.Process(server.process.pid), []
        memory = [process.memory_info().rss]
        for number in range(PUPILS):
            wires.append(server.visitor().sign_in(f"Pupil {number}"))
            wires[-1].name = f"Pupil {number}"
        threading.Thread(target=ask_for_hints, args=(wires.pop(), hints), daemon=True).start()
        threading.Thread(target=follow, args=(server, looks), daemon=True).start()
        until(lambda: hints)
        delays = in_turns(wires, answer, stop)
    stored = Counter()
    for copy in (json.loads(file.read_bytes()) for file in server.folder.glob("*.json")):
        stored[copy["pupil"]] = sum(len(step["events"]) for step in copy["steps"])
    print(f"{(memory[1] - memory[0]) / PUPILS / 1e6:.2f} MB a pupil, on {memory[0] / 1e6:.0f} MB")
    print(f"{len(hints)} hints, of {median(hints):.2f} s and at most {max(hints):.2f} s")
    for page, seconds in looks.items():
        print(f"the teacher's {page}: {1000 * median(seconds):.0f} ms")
    print(f"{acknowledged.total()} answers acknowledged, {(acknowledged - stored).total()} lost")
    return delays


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name, delays in (("mathgames serve", ours(Path(scratch))), ("a bare echo", bare())):
            tail = quantiles(delays, n=20)[-1]
            print(f"{name}: {1000 * median(delays):.1f} ms, and {1000 * tail:.1f} ms at the 95th")
