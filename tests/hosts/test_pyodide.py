"""The kit in the browser's Python, with nothing but what a site gives it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from mathgames.drawing import formula
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.hosts.worker import activities, formulas, html, inside, library
from mathgames.web.cards import GAMES
from tests.support.books import SAMPLER
from tests.support.tilings import tiling

EVERYTHING = """
import random
from pathlib import Path
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.worker.scorm.package import package
from mathgames.language.voice import Voice
from mathgames.play.screen import Press
from mathgames.web.stage import Stage
from mathgames.workbook import games
from mathgames.workbook.lesson_screen import open_lesson
from mathgames.workbook.storage import HandInFolder
from mathgames.workbook.work import LessonWork
from tests.support.monkey import any_gesture

for name, game in GAMES.items():
    session, lots = games.opener(game)(Voice("fr", "lycee")), random.Random(1)
    Stage(session, id)
    for _ in range(25):
        session.handle(any_gesture(session.view, lots), session.frame)
    print(name)

for path in sorted(Path("lessons").glob("*.toml")):
    lesson = Lesson.parse(path.read_text("utf-8"), path.name)
    work = LessonWork(lesson, lesson.voice(), HandInFolder(Path("kept")), "Zoé")
    session = open_lesson(work)
    Stage(session, id)
    for step in lesson.graded:
        sheet = work.exercise(step)
        work.put(sheet.answered(sheet.question.key))
    for step in lesson.steps:
        assert session.handle(Press(f"go:{lesson.number_of(step)}"), session.frame)
    print(path.stem, work.score())
    assert package(lesson, RUNTIME).startswith(b"PK")
"""

FIRST_VIEWS = """
import json, sys
from mathgames.drawing import formula
from mathgames.hosts.worker import carried, inside
from mathgames.workbook import link_format

lab, quiz = json.loads({orders!r})
replies = []
inside.start(json.dumps(lab), replies.append, "/lab")('{{"kind": "hello"}}')
receive = inside.start(json.dumps(quiz), replies.append, "/quiz")
for kind, name in (("hello", ""), ("type", "book:name"), ("press", "book:start")):
    frame = json.loads(replies[-1])["frame"]
    receive(json.dumps(dict(kind=kind, name=name, text="Zoé Martin", frame=frame)))
assert all("maths" in str(json.loads(replies[n])["parts"]) for n in (0, -1))
link = dict(fragment=link_format.write('[[step]]\\ntext = "Bonjour"'), lang="fr", isLangAsked=False)
order = json.loads(carried.examine(json.dumps(link)))["found"]["order"]
order |= dict(lang="fr", files=dict())
inside.start(json.dumps(order), replies.append, "/link")('{{"kind": "hello"}}')
assert json.loads(replies[-1])["view"]
assert not {{"ziamath", "latex2mathml"}} & set(sys.modules)

ready = formula.READY.copy()
formula.READY.clear()
for key, svg in ready.items():
    lang, display, tex = key.split(" ", 2)
    assert formula.to_svg(tex, lang, display=display == "1") == svg, key
"""
TILING = """
from tests.support.kinds import keeps_the_contract
from tests.support.tilings import tiling

question = tiling(**{keys!r})
keeps_the_contract(question)
print(question.key)
"""
QUIZ = r"""
[[step]]
kind = "number"
text = 'What is $\frac{1}{2} + \sqrt{4}$?'
answer = 2.5
hints = ['$\sqrt{4} = 2$']
solution = '$0.5 + 2$'
"""


def in_pyodide(code, folder, packs=(library.packed,)):
    for pack in packs:
        (folder / f"{pack.__name__}.zip").write_bytes(pack())
    script = Path(__file__).parents[1] / "support" / "pyodide.mjs"
    command = ["node", script, code, *folder.glob("*.zip")]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (result.returncode, bool(result.stderr)) == (0, False), result.stderr[-3000:]
    return result.stdout


@pytest.mark.slow
def test_first_views_need_no_typesetter_and_look_as_it_would_set_them(tmp_path):
    lab = next(page for page in activities.games("lycee") if page.name == "lab")
    quiz = activities.lesson("quiz", Lesson.parse(QUIZ, "quiz.toml"), None, {})
    orders = [page.order | {"text": QUIZ, "lang": "fr", "files": {}} for page in (lab, quiz)]
    in_pyodide(FIRST_VIEWS.format(orders=json.dumps(orders)), tmp_path)


@pytest.mark.slow
def test_a_teachers_page_prints_as_many_figures_as_the_installed_kit(tmp_path):
    code = """
from mathgames.classroom.paper.html import lesson_as_html
from mathgames.exercises.lesson import Lesson
sheets, key = lesson_as_html(Lesson.open("tests/data/lessons/paper.toml"), ["Zoé"], "fr")
print(sheets.name, key.name, sheets.content.count(b"<use"), key.content.count(b"<use"))
"""
    root = Path(__file__).parents[2]
    here = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True)
    assert in_pyodide(code, tmp_path, (library.packed, library.packed_for_teachers)) == here


def test_a_page_carries_the_formulas_of_a_question_and_none_of_its_key():
    tex, lesson = r"\frac{1}{2} + \sqrt{4}", Lesson.parse(QUIZ, "quiz.toml")
    for _ in range(2):  # the second time, the prose is in its cache
        carried = formulas.of_lesson(lesson).values()
        assert set(carried) == {formula.to_svg(tex, lang) for lang in ("en", "fr")}


def test_a_page_stops_taking_formulas_when_it_has_enough(monkeypatch):
    monkeypatch.setattr(formulas, "ENOUGH", 1)
    lesson = Lesson.parse('[[step]]\ntext = "$x$"\n[[step]]\ntext = "$y$"', "two.toml")
    assert {key[-1] for key in formulas.of_lesson(lesson)} == {"x"}


@pytest.mark.slow
def test_every_game_plays_and_every_shipped_lesson_can_earn_full_marks_and_be_packed(tmp_path):
    totals = [f"{path.stem} {Lesson.open(path).total}" for path in course().values()]
    runtime = {"kit/a/scorm.html": html.assets()["scorm.html"], "pyodide/b/pyodide.js": b""}
    with_surds = {"tiles": "rhombus", "find": "move", "by": "rotation"}
    code = f"GAMES, RUNTIME = {GAMES!r}, {runtime!r}{EVERYTHING}{TILING.format(keys=with_surds)}"
    assert in_pyodide(code, tmp_path).splitlines() == [*GAMES, *totals, tiling(**with_surds).key]


def test_the_reply_that_shows_an_answer_carries_its_file(tmp_path):
    order = {
        "lesson": "sampler.toml",
        "text": SAMPLER.read_text("utf-8"),
        "lang": "en",
        "files": {},
    }
    replies = [{"frame": 0}]
    receive = inside.start(
        json.dumps(order), lambda text: replies.append(json.loads(text)), tmp_path / "k"
    )
    gestures = [("hello", ""), ("type", "book:name"), ("press", "book:start"), ("press", "go:3")]
    for kind, name in (*gestures, ("type", "answer"), ("press", "check")):
        text = "Zoé Martin" if name == "book:name" else "4"
        gesture = {"kind": kind, "name": name, "text": text, "frame": replies[-1]["frame"]}
        receive(json.dumps(gesture | {"page": "one"}))
    (text,) = replies[-1]["files"].values()
    assert (replies[-1]["view"]["note"]["tone"], '"answer": "4"' in text) == ("good", True)
    assert replies[-3]["files"] == {}


def test_nothing_heavy_is_imported_until_a_widget_is_shown():
    code = (
        "import sys, mathgames; mathgames.PentaBoard(5); mathgames.KoiPond(); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"anywidget", "ipycanvas", "numpy", "sympy"}
