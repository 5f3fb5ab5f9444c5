"""Whole rounds under nbgrader and otter, with their default settings."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import nbformat
import pytest

from mathgames import IllegalError
from mathgames.play.screen import Press, Type
from tests.support.books import give_name, play, sheet

pytestmark = pytest.mark.usefixtures("here")

CELL = """
from mathgames import Exercise, Lesson, Workbook

steps = [
    dict(id="a", kind="number", text="2 + 2?", answer=4),
    dict(id="b", kind="image", of="(3, 2)", axis="x = 1", vary=True),
]
book = Workbook(Lesson("quiz", steps))
drawn = Exercise("image", level="4e", save="q1.json")
"""
OWN = 'odd = Exercise("own", text="Odd?", reads="number", check=lambda n: n % 2, save=".q2.json")'


@pytest.fixture
def opened(monkeypatch):
    """Runs the notebook's cell in a folder, as a hub's user or on a machine of one's own."""
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)  # for alembic

    def run(folder, user="", code=CELL):
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        with chdir(folder):
            exec(code, names := {})
        return names

    return run


def answer(names, number=4, is_right=True):
    play(names["book"], Type("answer", str(number)), Press("check"))
    for one in (names["book"]["b"], names["drawn"]):
        one.answer(sheet(one).question.key if is_right else "(99, 99)")


def write_notebook(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    kernel = {"name": "python3", "display_name": "", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def assignment(**tests):
    def graded(name, source):
        role = {"grade": True, "grade_id": name, "points": 1, "schema_version": 3}
        flags = {"locked": True, "solution": False, "task": False}
        return nbformat.v4.new_code_cell(source, metadata={"nbgrader": role | flags})

    cells = (graded(*test) for test in (tests or {"one": "book.score(1)"}).items())
    write_notebook(Path("source/one/quiz.ipynb"), nbformat.v4.new_code_cell(CELL), *cells)


def trial_from_elsewhere(opened, user="teacher", code=CELL):
    Path("elsewhere").mkdir()
    answer(opened("elsewhere", user, code))
    shutil.copytree("elsewhere", "source/one", dirs_exist_ok=True)


def python(*arguments):
    subprocess.run([sys.executable, *arguments], check=True)


@pytest.mark.slow
def test_nbgrader_on_a_hub_marks_the_pupils_and_never_the_teachers_trials(opened, monkeypatch):
    from nbgrader.api import Gradebook

    assignment(a="book['a'].assert_correct()", all="book.score(1)", drawn="drawn.assert_correct()")
    answer(opened("source/one", "teacher"))
    trial_from_elsewhere(opened)  # which is released, and copied over every submission
    python("-m", "nbgrader", "generate_assignment", "one")
    assert len([*Path("release").rglob("*.json")]) == 2
    for pupil, is_right in (("zoe", True), ("ali", False)):
        shutil.copytree("release/one", f"submitted/{pupil}/one")
        names = opened(f"submitted/{pupil}/one", pupil)
        assert sheet(names["book"]["a"]).events == sheet(names["drawn"]).events == ()
        answer(names, 5 if is_right else 4, is_right)
    monkeypatch.setenv("JUPYTERHUB_USER", "teacher")
    python("-m", "nbgrader", "autograde", "one")
    with Gradebook("sqlite:///gradebook.db") as gradebook:
        found = (gradebook.find_submission_notebook("quiz", "one", x) for x in ("zoe", "ali"))
        zoe, ali = ({grade.name: grade.score for grade in one.grades} for one in found)
    assert (zoe, ali) == ({"a": 0, "all": 0.5, "drawn": 1}, {"a": 1, "all": 0.5, "drawn": 0})


def release():
    unreleased = shutil.ignore_patterns(".ipynb_checkpoints")
    for folder in ("release/one", "submitted/zoe/one"):
        shutil.copytree("source/one", folder, ignore=unreleased)


def autograded(opened, monkeypatch, code=CELL):
    """What nbgrader does with the files, without its kernel."""
    for folder in ("submitted/zoe/one", "source/one"):
        unreleased = shutil.ignore_patterns(".ipynb_checkpoints")
        shutil.copytree(folder, "autograded/zoe/one", ignore=unreleased, dirs_exist_ok=True)
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    opened("autograded/zoe/one", "teacher", code)
    names = opened("autograded/zoe/one", "teacher", code)  # as a second notebook would
    return names["book"].score(), names["drawn"].score()


def test_a_trial_in_the_source_is_kept_for_the_teacher_and_not_released(opened):
    assignment()
    trial_from_elsewhere(opened)
    for _ in range(2):
        names = opened("source/one", "teacher")
        assert (names["book"].score(), names["drawn"].score()) == (2, 1)
    release()
    assert [*Path("release").rglob("*.json")] == []


def test_a_teacher_who_changes_a_question_is_told_where_the_trial_lies(opened):
    assignment()
    opened("source/one")
    with pytest.raises(IllegalError, match=r"ipynb_checkpoints.mathgames.q1\.json already holds"):
        opened("source/one", code=CELL.replace('"image", level', '"pair", level'))


def test_a_folder_that_is_merely_called_source_keeps_its_answers(opened):
    Path("source/mine").mkdir(parents=True)
    answer(opened("source/mine", "zoe"))
    assert len([*Path("source/mine").glob("[hq]*")]) == 2


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_pupil_who_did_nothing_gets_nothing_from_a_released_trial(
    opened, monkeypatch, is_removed
):
    assignment()
    trial_from_elsewhere(opened)
    release()
    if is_removed:
        shutil.rmtree("source/one/hand-ins")
        Path("source/one/q1.json").unlink()
    assert autograded(opened, monkeypatch) == (0, 0)


def test_a_pupil_who_carries_on_the_teachers_copy_earns_only_their_own_answers(opened, monkeypatch):
    code = CELL.replace("steps))", "steps), pupil='Me')")
    assignment()
    trial_from_elsewhere(opened, "", code)
    release()
    opened("submitted/zoe/one", "", code)["book"]["a"].answer(4)
    assert autograded(opened, monkeypatch, code) == (1, 0)


def test_a_pupil_with_no_hub_is_marked_under_the_name_that_they_typed(opened, monkeypatch):
    assignment()
    release()
    names = opened("submitted/zoe/one")
    give_name(names["book"], "Zoé Martin")
    answer(names)
    assert autograded(opened, monkeypatch) == (2, 1)


def test_a_trial_in_a_folder_outside_the_submission_is_not_the_pupils(opened, monkeypatch, here):
    code = CELL.replace("steps))", f"steps), folder={str(here / 'all')!r})")
    code = code.replace('"q1.json"', repr(str(here / "q1.json")))
    assignment()
    answer(opened("source/one", "teacher", code))
    release()
    assert autograded(opened, monkeypatch, code) == (0, 0)


def test_a_pupil_on_a_hub_validates_their_own_work(opened, monkeypatch):
    assignment()
    trial_from_elsewhere(opened)
    release()
    monkeypatch.setenv("NBGRADER_EXECUTION", "validate")
    names = opened("submitted/zoe/one", "zoe")
    assert (names["book"].score(), names["drawn"].score()) == (0, 0)


OTTER_TEST = """
from otter.test_files import test_case

OK_FORMAT, name, points = False, {name!r}, 1

@test_case()
def test(env):
    eval({source!r}, env).assert_correct()
"""
OTTER_ROUND = f"""
import json, os, zipfile, otter, otter.api, otter.generate

os.chdir("pupil")
grader = otter.Notebook("quiz.ipynb")
{CELL}
{OWN}
book["a"].answer(5), odd.answer(7)
for one in (book["b"], drawn):
    one.answer(one._exercise().question.key)
grader.export(export_path="../zoe.zip", pdf=False)

os.chdir("..")
os.environ["JUPYTERHUB_USER"] = "teacher"
assert not any("ali" in name for name in zipfile.ZipFile("zoe.zip").namelist())
otter.generate.main()
results = otter.api.grade_submission("zoe.zip", "autograder.zip", quiet=True)
with open("scores.json", "w") as file:
    json.dump({{name: results.get_score(name) for name in results.test_files}}, file)
"""


@pytest.mark.slow
def test_otter_exports_a_pupils_own_answers_and_marks_them(opened, monkeypatch):
    code = f"import otter\ngrader = otter.Notebook('quiz.ipynb')\n{CELL}\n{OWN}"
    write_notebook(Path("pupil/quiz.ipynb"), nbformat.v4.new_code_cell(code))
    Path("tests").mkdir()
    for name, source in {"a": "book['a']", "b": "book['b']", "c": "drawn", "d": "odd"}.items():
        Path(f"tests/{name}.py").write_text(OTTER_TEST.format(name=name, source=source))
    answer(opened("pupil", "ali"), is_right=False)  # a classmate, in the same folder
    monkeypatch.setenv("JUPYTERHUB_USER", "zoe")
    python("-c", OTTER_ROUND)
    scores = json.loads(Path("scores.json").read_text())
    assert scores == {"a": 0, "b": 1, "c": 1, "d": 1}
