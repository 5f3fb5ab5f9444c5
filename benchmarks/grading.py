"""Marking beside nbgrader, on one five-question quiz: python -m benchmarks.grading

Each figure is that of a fresh process, from its start to its end. Linux only.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

import nbformat
from nbgrader.api import Gradebook

from mathgames.exercises.attempts import then
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.step import posed
from mathgames.notation import read_point
from mathgames.workbook import handin_format
from mathgames.workbook.edition import Edition
from mathgames.workbook.handin import HandIn, Record

NBGRADER_COPIES, CLASS, SCHOOL = 10, 300, 3000
#: The point, the move, and the image, which nbgrader's tests need written out.
QUIZ = (
    ("(3, 2)", 'axis = "x = 1"', (-1, 2)),
    ("(-2, 4)", 'axis = "y = 1"', (-2, -2)),
    ("(1, 4)", 'axis = "y = x"', (4, 1)),
    ("(3, 2)", 'centre = "(0, 0)"', (-3, -2)),
    ("(4, -1)", 'centre = "(1, 1)"', (-2, 3)),
)
PEAK = """
import atexit, re, sys
peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
atexit.register(lambda: open("peak", "w").write(peak()))
"""
MARK = """
from mathgames import classroom
print([row.score for row in classroom.grade(*sys.argv[1:]).rows])
"""
COMMAND = "from mathgames.cli import main; main()"
NBGRADER = "from nbgrader.apps.nbgraderapp import main; main()"


class Cost(NamedTuple):
    copies: int
    seconds: float
    cpu: float
    megabytes: float
    output: str


def run(folder: Path, copies: int, code: str, *arguments: str) -> Cost:
    """Both tools find their modules compiled, as they do once installed."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "compiled")}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": str(Path(__file__).parents[1])}
    command = [sys.executable, "-c", PEAK + code, *arguments]
    start, spent = time.perf_counter(), children_cpu()
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    seconds, peak = time.perf_counter() - start, int((folder / "peak").read_text()) * 1024 / 1e6
    return Cost(copies, seconds, children_cpu() - spent, peak, done.stdout)


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def attempts(pupil: int, number: int, key: tuple[int, int]) -> list[tuple[int, int]]:
    """Four first answers in ten are a point taken at random; half of those are then mended."""
    lots = Random(f"{pupil}/{number}")
    wrong = (lots.randint(-6, 6), lots.randint(-5, 5))
    return [key] if lots.random() > 0.4 else [wrong, key][: lots.randint(1, 2)]


def write_class(folder: Path, size: int, vary: bool) -> tuple[list[str], list[float]]:
    """The lesson, the hand-ins and the list; and the marks that they deserve."""
    name, switch = f"{size}-{vary}", f"vary = {str(vary).lower()}"
    steps = (f'[[step]]\nkind = "image"\nof = "{of}"\n{move}\n{switch}\n' for of, move, _ in QUIZ)
    (folder / f"{name}.toml").write_text('level = "5e"\n' + "".join(steps))
    lesson, scores = Lesson.open(folder / f"{name}.toml"), []
    edition = Edition.of(lesson)
    (folder / name).mkdir()
    for pupil in range(size):
        records, score = [], 0
        for number, step in enumerate(lesson.graded):
            question, events = step.question_for(lesson.id, f"Pupil {pupil}"), ()
            key = tuple(map(int, read_point(question.key.removeprefix("A'"), "en")))
            for point in attempts(pupil, number, key):
                events = then(events, "answer", "en", "A'({}; {})".format(*point))
            records.append(Record(edition, step.id, posed(question), events))
            score += point == key
        handin = HandIn(lesson.id, f"Pupil {pupil}", editions=(edition,), records=tuple(records))
        (folder / name / f"{pupil}.json").write_text(handin_format.write(handin))
        scores.append(float(score))
    (folder / f"{name}.csv").write_text("Name\n" + "".join(f"Pupil {n}\n" for n in range(size)))
    return [f"{name}.toml", name, f"{name}.csv"], scores


def source_notebook() -> nbformat.NotebookNode:
    """Plain asserts and no import: the least that nbgrader can be asked to run."""
    cells = []
    for number, (*_, key) in enumerate(QUIZ):
        answer = f"### BEGIN SOLUTION\nimage = {key}\n### END SOLUTION"
        for is_test, code in ((False, answer), (True, f"assert image == {key}")):
            role = {"grade": is_test, "locked": is_test, "solution": not is_test, "task": False}
            role |= {"grade_id": f"q{number}-{is_test}", "schema_version": 3}
            role |= {"points": 1} if is_test else {}
            cells.append(nbformat.v4.new_code_cell(code, metadata={"nbgrader": role}))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})


def with_nbgrader(folder: Path) -> tuple[Cost, list[float]]:
    def save(notebook: nbformat.NotebookNode, place: str) -> None:
        (folder / place / "quiz").mkdir(parents=True)
        nbformat.write(notebook, folder / place / "quiz" / "quiz.ipynb")

    save(source_notebook(), "source")
    run(folder, 0, NBGRADER, "generate_assignment", "quiz")
    notebook = nbformat.read(folder / "release" / "quiz" / "quiz.ipynb", 4)
    for pupil in range(NBGRADER_COPIES):
        for number, (*_, key) in enumerate(QUIZ):
            notebook.cells[2 * number].source = f"image = {attempts(pupil, number, key)[-1]}"
        save(notebook, f"submitted/p{pupil}")
    run(folder, 1, NBGRADER, "autograde", "quiz", "--student=p0")  # compiles the kernel's modules
    cost = run(folder, NBGRADER_COPIES, NBGRADER, "autograde", "quiz", "--force")
    with Gradebook(f"sqlite:///{folder}/gradebook.db") as book:
        return cost, [book.find_submission("quiz", f"p{n}").score for n in range(NBGRADER_COPIES)]


def show(name: str, cost: Cost, peer: Cost) -> None:
    share = cost.copies / peer.copies
    print(
        f"| {name} | {cost.copies} | {cost.seconds:.2f} s | {cost.cpu:.2f} s "
        f"| {1000 * cost.cpu / cost.copies:.1f} ms | {share * peer.seconds / cost.seconds:.0f}× "
        f"| {share * peer.cpu / cost.cpu:.0f}× | {cost.megabytes:.0f} MB |",
        flush=True,
    )


def main(folder: Path) -> None:
    peer, peers_scores = with_nbgrader(folder)
    print("| work | copies | clock | CPU | CPU a copy | faster, clock | faster, CPU | memory |")
    print("| --- " * 8 + "|")
    show("`nbgrader autograde`", peer, peer)
    for size, vary in ((CLASS, False), (SCHOOL, False), (CLASS, True)):
        given, scores = write_class(folder, size, vary)
        assert vary or scores[:NBGRADER_COPIES] == peers_scores
        whole = (COMMAND, "grade", *given[:2], "--roster", given[2])
        if size == CLASS:
            run(folder, size, *whole)  # compiles ours
        marking, varied = run(folder, size, MARK, *given), ", a variant each" * vary
        assert json.loads(marking.output) == scores
        show(f"`classroom.grade`{varied}", marking, peer)
        show(f"`mathgames grade`{varied}", run(folder, size, *whole), peer)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
