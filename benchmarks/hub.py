"""A class on a real JupyterHub, while kernels are killed: python -m benchmarks.hub [PUPILS]"""

import compileall
import json
import os
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from statistics import median, quantiles
from threading import Barrier

import psutil

from mathgames import classroom
from tests.support.hub import running

LESSON = Path(__file__).with_suffix(".toml")
#: For each step, three wrong answers and then the right one.
ANSWERS = {
    "mirror": ["(3; -2)", "(-3; 2)", "(1; 2)", "(-1; 2)"],
    "slanted": ["(-4; 1)", "(4; -1)", "(-1; -4)", "(1; 4)"],
    "centre": ["(-3; -2)", "(-1; 2)", "(3; -4)", "(-1; -4)"],
    "turn": ["(1; -2)", "(-2; -1)", "(1; 2)", "(-1; 2)"],
    "axes": ["2", "3", "12", "6"],
}
SECONDS_TO_THINK = (2, 6)
PID = "__import__('os').getpid()"


class Pupil:
    def __init__(self, hub, name):
        self.name, self.server, self.lots = name, hub.log_in(name), random.Random(name)
        self.kernel = self.server.start_kernel()
        self.acknowledged, self.kills, self.cut_short = [], 0, 0
        self.run_notebook()

    def run_notebook(self):
        self.wire = self.server.wire(self.kernel)
        code = self.server.code_of(f"{LESSON.stem}.ipynb")
        self.process = psutil.Process(int(self.wire.run(code, pid=PID)["pid"]))
        self.wire.join()

    def go_through(self, attempt, pause=None, mishaps=()):
        """Answer each step once, and give the seconds from each Check to its feedback."""
        delays = []
        for number, (step, texts) in enumerate(ANSWERS.items(), 1):
            if number in mishaps:
                self.be_killed(number, step, texts[attempt])
                continue
            self.wire.write(number, texts[attempt])
            pause() if pause else time.sleep(self.lots.uniform(*SECONDS_TO_THINK))
            started = time.perf_counter()
            view = self.wire.play("press", name="check")
            delays.append(time.perf_counter() - started)
            self.note(view, step, texts[attempt])
        return delays

    def be_killed(self, number, step, text):
        """In turn, while the answer is on its way, and the instant that its feedback is here."""
        self.wire.write(number, text)
        check = self.wire.start("press", name="check")
        if self.kills % 2:
            view = self.wire.finish(check)
            self.process.kill()
        else:
            time.sleep(self.lots.uniform(0, 0.02))
            self.process.kill()
            view = self.wire.finish(check)
        if view:
            self.wire.wait_for_death()
        self.kills += 1
        self.wire.close()
        self.run_notebook()
        if not view:  # only an answer that got no feedback is given again
            self.cut_short += 1
            self.wire.write(number, text)
            view = self.wire.play("press", name="check")
        self.note(view, step, text)

    def note(self, view, step, text):
        assert view["note"]["tone"] == ("good" if text == ANSWERS[step][-1] else "bad"), view[
            "note"
        ]
        self.acknowledged.append((step, text))

    def lost(self, school):
        """The acknowledged answers that the teacher's folder lacks, read as plain JSON."""
        (path,) = (school / "hand-ins" / self.name).glob("*.json")
        records = json.loads(path.read_bytes())["steps"]
        events = ((one["id"], event["answer"]) for one in records for event in one["events"])
        return set(self.acknowledged) - {(step, text.removeprefix("A'")) for step, text in events}


def everyone(action, pupils):
    with ThreadPoolExecutor(len(pupils)) as threads:
        return list(threads.map(action, pupils))


def family(hub):
    root = psutil.Process(hub.process.pid)
    return [root, *root.children(recursive=True)]


def processor_seconds(hub):
    return sum(sum(process.cpu_times()[:4]) for process in family(hub))


def megabytes(process):
    """What it shares with no other process, which is what one more pupil costs."""
    return process.memory_full_info().uss / 1e6


def bare_kernel(server, code):
    kernel = server.start_kernel()
    wire = server.wire(kernel)
    size = megabytes(psutil.Process(int(wire.run(code, pid=PID)["pid"])))
    wire.close()
    server.ask("DELETE", f"kernels/{kernel}")
    return size


def say_delays(name, delays):
    middle, slow = median(delays), quantiles(delays, n=20, method="inclusive")[-1]
    print(f"feedback, {name}: median {1000 * middle:.0f} ms, 95% within {1000 * slow:.0f} ms")


def say_memory(hub, pupils):
    kernel = median(megabytes(pupil.process) for pupil in pupils)
    server = median(megabytes(pupil.process.parent()) for pupil in pupils)
    total = sum(process.memory_full_info().pss for process in family(hub)) / 1e6
    print(f"memory, a pupil's kernel: {kernel:.0f} MB, and their server: {server:.0f} MB")
    for name, code in {"bare kernel": "", "ipycanvas, sympy": "import ipycanvas, sympy"}.items():
        print(f"memory, {name}: {bare_kernel(pupils[0].server, code):.0f} MB")
    print(f"memory, the hub, its proxy and {len(pupils)} pupils: {total:.0f} MB")


def say_losses(hub, pupils):
    """Give the number of faults."""
    lost = sum(len(pupil.lost(hub.school)) for pupil in pupils)
    rows = classroom.grade(hub.school / LESSON.name, hub.school / "hand-ins").rows
    full = {row.name for row in rows if row.score == len(ANSWERS)}
    kills, cut = sum(one.kills for one in pupils), sum(one.cut_short for one in pupils)
    print(f"kernels killed: {kills}, of which {cut} before their feedback")
    print(f"answers acknowledged: {sum(len(one.acknowledged) for one in pupils)}, lost: {lost}")
    print(f"marked by the teacher: {len(rows)} rows, {len(full)} with full marks")
    return lost + len({pupil.name for pupil in pupils} ^ full)


def report(hub, size):
    first = Pupil(hub, "alone")
    rounds = [first.go_through(attempt, lambda: time.sleep(0.5)) for attempt in range(4)]
    say_delays("one pupil alone", list(chain(*rounds)))
    first.wire.close()
    hub.log_out(first.name)

    started, spent = time.perf_counter(), processor_seconds(hub)
    pupils = everyone(lambda name: Pupil(hub, name), [f"pupil{n}" for n in range(size)])
    seconds, each = time.perf_counter() - started, (processor_seconds(hub) - spent) / size
    print(f"log-in to first picture, {size} at once: {seconds:.0f} s; processor: {each:.1f} s each")

    spent = processor_seconds(hub)
    paced = everyone(lambda pupil: pupil.go_through(0), pupils)
    each = (processor_seconds(hub) - spent) / size / len(ANSWERS)
    say_delays(f"{size} pupils, an answer every 4 s each", list(chain(*paced)))
    print(f"processor, an answer (turn the page, type, check): {1000 * each:.0f} ms")
    together = Barrier(size, timeout=300).wait
    burst = everyone(lambda pupil: pupil.go_through(1, together), pupils)
    say_delays(f"{size} pupils at the same instant", list(chain(*burst)))
    say_memory(hub, pupils)

    def with_mishaps(pupil):
        is_unlucky = pupils.index(pupil) % 3 == 0
        steps = (pupil.lots.sample(range(1, 6), is_unlucky) for _ in range(2))
        return [*pupil.go_through(2, None, next(steps)), *pupil.go_through(3, None, next(steps))]

    say_delays(f"{size} pupils while kernels restart", list(chain(*everyone(with_mishaps, pupils))))
    return say_losses(hub, [first, *pupils])


if __name__ == "__main__":
    compileall.compile_dir("mathgames", quiet=1)  # as pip has done for the rest
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start")
    with tempfile.TemporaryDirectory() as scratch, running(Path(scratch), LESSON) as school_hub:
        faults = report(school_hub, int(sys.argv[1]) if sys.argv[1:] else 30)
    sys.exit(bool(faults))
