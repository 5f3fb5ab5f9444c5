"""A SCORM package: what it holds, and what it gives a platform to keep."""

import json
import random
from base64 import b64decode
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from mathgames.classroom import grade
from mathgames.cli import main
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.hosts.worker import html
from mathgames.hosts.worker.scorm import inside
from mathgames.hosts.worker.scorm.package import obscured, package, revealed
from mathgames.hosts.worker.scorm.results import results
from mathgames.hosts.worker.scorm.suspend_data import SuspendData
from mathgames.language.errors import InputError
from mathgames.workbook import handin_format
from mathgames.workbook.edition import Edition
from mathgames.workbook.pupils_copy import pupils_copy
from mathgames.workbook.storage import HandInFolder
from mathgames.workbook.work import LessonWork
from tests.support.books import DATA
from tests.support.pictures import illustrated_lesson

pytestmark = pytest.mark.usefixtures("here", "_course_read_once")

RUNTIME = {"kit/a/scorm.html": html.text_of("scorm.html").encode(), "pyodide/b/pyodide.js": b""}
QUIZ = """
title = "Q&A <1> $x"
notes.aims = "For my eyes only"

[[step]]
id = "côtés"
kind = "number"
text = "How many sides?"
answer = 7351
solution = "Count them"

[[step]]
kind = "image"
of = "(3, 2)"
axis = "x = 1"
points = 3
"""
WRITTEN = '[[step]]\nkind = "written"\ntext = "Why?"\nanswer = "My model"\npoints = 6\n'


def quiz(head="", more="", change=("", "")):
    return Lesson.parse(head + QUIZ.replace(*change) + more, "quiz.toml")


class Visit:
    """The page's side of the talk with Python."""

    def __init__(self, lesson, work="", name="Martin, Zoé"):
        order = {"lesson": obscured(lesson), "lang": "en", "learner": {"name": name, "work": work}}
        self.reply, self.results = {"frame": 0}, None
        self._receive = inside.start(json.dumps(order), self._hear, mkdtemp(dir="."))
        self.send("hello")

    def _hear(self, text):
        self.reply = json.loads(text)
        self.results = self.reply.get("results", self.results)

    def send(self, kind, name="", text=""):
        gesture = {"kind": kind, "name": name, "text": text, "frame": self.reply["frame"]}
        self._receive(json.dumps(gesture))
        return self

    def press(self, *buttons):
        for button in buttons:
            assert button in [one["id"] for one in self.reply["view"]["buttons"]]
            self.send("press", button)
        return self

    def answer(self, step, text):
        (form,) = self.press(f"go:{step}").reply["view"]["forms"]
        return self.send("type", form["fields"][0]["id"], text).press("check")

    def download(self):
        file = self.press("book:download").reply["view"]["download"]
        Path("in").mkdir(exist_ok=True)
        return Path("in", file["name"]).write_text(file["text"], "utf-8") and file["text"]

    @property
    def note(self):
        return self.reply["view"]["note"]["text"]

    @property
    def told(self):
        words = [one["result"] for one in self.results["interactions"]]
        return self.results["score"], self.results["isComplete"], words


def work_on(lesson, handin=None):
    folder = HandInFolder(Path(mkdtemp(dir=".")))
    if handin:
        folder.file_for(handin).sync()
    return LessonWork(lesson, lesson.voice(), folder, "Zoé Martin")


# The package


def test_the_manifest_lists_every_file_and_keeps_its_identifiers_through_a_correction():
    manifests = []
    for lesson in (quiz(), quiz(change=("How many", "What number of"))):
        archive = ZipFile(BytesIO(package(lesson, RUNTIME)))
        manifests.append(archive.read("imsmanifest.xml"))
    manifest = fromstring(manifests[0])
    item, resource = manifest.find(".//{*}item"), manifest.find(".//{*}resource")
    assert manifests[0] == manifests[1]
    assert (manifest.findtext(".//{*}schemaversion"), item[0].text) == ("1.2", "Q&A <1> $x")
    assert item.get("identifierref") == resource.get("identifier")
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert ["imsmanifest.xml", *(one.get("href") for one in resource)] == archive.namelist()
    assert b"Q&amp;A &lt;1&gt; $x</title>" in archive.read(resource.get("href"))


def test_the_key_is_out_of_plain_sight_and_notes_and_models_are_left_out():
    lesson = quiz('mode = "test"', WRITTEN)
    page = ZipFile(BytesIO(package(lesson, RUNTIME))).read("index.html")
    for secret in (b"7351", b"Count them"):
        assert secret not in page + b64decode(obscured(lesson))
    carried = str(revealed(obscured(lesson)).keys)
    assert [one in carried for one in ("7351", "my eyes", "My model")] == [True, False, False]


def test_a_lesson_comes_out_of_its_package_as_it_went_in():
    for path in (illustrated_lesson(), DATA / "lessons" / "1" / "sampler.toml"):
        lesson = Lesson.open(path)
        Path("kite.svg").unlink(missing_ok=True)
        assert Edition.of(revealed(obscured(lesson))) == Edition.of(lesson)


def test_what_cannot_be_marked_or_is_too_big_is_refused():
    keyless = Lesson.parse(pupils_copy(quiz('mode = "test"')), "quiz.toml")
    checked = Lesson("quiz", [{"kind": "own", "text": "?", "reads": "number", "check": bool}])
    heavy = RUNTIME | {"kit/a/kit.zip": random.Random(0).randbytes(10**7)}
    for lesson, runtime, cause in (
        (keyless, RUNTIME, "has no key"),
        (checked, RUNTIME, "needs a lesson file"),
        (quiz(), heavy, "limit of 10 MB"),
    ):
        with pytest.raises(InputError, match=cause):
            package(lesson, runtime)


def test_the_command_writes_over_no_other_file():
    Path("quiz.toml").write_text(QUIZ, "utf-8")
    Path("mine.zip").write_text("mine")
    result = CliRunner().invoke(main, ["scorm", "quiz.toml", "--out", "mine.zip"])
    assert (result.exit_code, Path("mine.zip").read_text()) == (1, "mine")
    assert "nothing was written" in result.output


# What the platform keeps


@pytest.mark.parametrize("name", course())
def test_a_shipped_lesson_fits_whole_with_three_tries_at_each_question(name):
    lesson = Lesson.open(name)
    work, data = work_on(lesson), SuspendData(revealed(obscured(lesson)))
    for step in lesson.graded:
        exercise = work.exercise(step)
        key = exercise.question.key
        work.put(exercise.answered(key).answered(key).answered(key))
    text = data.write(work.handin)
    assert len(text) <= 4096
    assert handin_format.write(data.read(text)) == handin_format.write(work.handin)


@pytest.mark.parametrize("counts", ["first", "last"])
def test_short_of_room_it_drops_only_attempts_that_change_no_mark(counts):
    lesson = quiz(f'attempt = "{counts}"')
    work, (number, image) = work_on(lesson), lesson.graded
    exercise = work.exercise(number).answered("7351")
    for guess in range(400):
        exercise = exercise.answered(str(guess))
    work.put(exercise)
    exercise = work.exercise(image).answered("(0; 0)").answered("(1; 2)")._solved()
    work.put(exercise.answered("(-1; 2)"))
    text = SuspendData(lesson).write(work.handin)
    resumed = work_on(lesson, SuspendData(lesson).read(text))
    assert len(text) < 500
    assert resumed.progress == work.progress == [int(counts == "first"), 0]


def test_work_that_was_loaded_with_other_questions_is_kept_with_them():
    lesson = Lesson.open(DATA / "lessons" / "1" / "sampler.toml")
    brought = next((DATA / "handins" / "1").glob("sampler*")).read_bytes()
    work = LessonWork(lesson, lesson.voice(), HandInFolder(Path("in")), "Zoé")
    work.take_in(work.file_from(brought))
    data = SuspendData(lesson)
    HandInFolder(Path("again")).file_for(data.read(data.write(work.handin))).sync()
    resumed = LessonWork(lesson, lesson.voice(), HandInFolder(Path("again")), "Zoé")
    assert resumed.score() == work.score() == 4


def test_what_cannot_be_read_is_never_written_over():
    work = Visit(quiz()).answer(1, "7351").results["work"]
    for lesson, stored in (
        *((quiz(), text) for text in (work[:-8], work[:40], "é", '{"page": 3}')),
        (quiz('mode = "test"'), work),
        (quiz('id = "other"'), work),
    ):
        visit = Visit(lesson, stored).answer(1, "7351")
        assert (visit.results, "stays as it is" in visit.note) == (None, True)
        assert '"answer": "7351"' in visit.download()


def test_a_changed_question_is_asked_again_and_its_answer_is_neither_lost_nor_a_zero():
    first = Visit(quiz()).answer(1, "7351").answer(2, "(-1, 2)")
    corrected = quiz(change=("x = 1", "x = 2"))
    visit = Visit(corrected, first.results["work"])
    assert "changed step 2" in visit.note
    assert visit.told == (100, False, ["correct", "neutral"])
    visit.download()
    assert [row.status for row in grade(corrected, "in").rows] == ["pending"]
    assert visit.answer(2, "(5, 5)").told == (25, True, ["correct", "wrong"])
    assert Visit(quiz(), visit.results["work"]).told == first.told


def test_an_answer_follows_a_step_that_moves_and_a_pupil_who_is_renamed():
    work = Visit(quiz()).answer(2, "(-1, 2)").results["work"]
    moved = quiz(change=("[[step]]\nid", '[[step]]\ntext = "Hello"\n[[step]]\nid'))
    assert Visit(moved, work, "Durand, Zoé").told == (75, False, ["neutral", "correct"])


# What it is told


def test_practice_has_a_score_from_its_first_answer_and_is_complete_at_its_last():
    visit = Visit(quiz())
    assert (visit.told, visit.results["work"]) == ((None, False, ["neutral"] * 2), "")
    assert "results" not in visit.press("go:2").reply
    assert visit.answer(2, "(-1, 2)").told == (75, False, ["neutral", "correct"])
    assert visit.answer(1, "3").told == (75, True, ["wrong", "correct"])
    assert visit.results["interactions"][0] == {
        "id": "1_cotes",
        "response": "3",
        "result": "wrong",
    }


def test_a_test_tells_no_mark_until_it_is_handed_in_and_then_counts_what_was_left():
    lesson = quiz('mode = "test"')
    visit = Visit(lesson).answer(2, "(-1, 2)").press("go:1").send("type", "answer", "7351")
    assert visit.told == (None, False, ["neutral"] * 2)
    visit = Visit(lesson, visit.results["work"]).press("book:hand-in", "book:confirm")
    assert visit.told == (100, True, ["correct"] * 2)
    assert "Zoé Martin" in visit.reply["view"]["heading"]
    assert Visit(lesson).press("book:hand-in", "book:confirm").told[:2] == (0, True)


@pytest.mark.parametrize("mode", ["practice", "test"])
def test_a_written_answer_is_no_zero_and_gets_to_the_teacher_whole(mode):
    lesson, reason = quiz(f'mode = "{mode}"', WRITTEN), "Because " * 124 + "so."
    visit = Visit(lesson).answer(1, "7351").answer(2, "(0, 0)").answer(3, reason)
    if mode == "test":
        visit.press("book:hand-in", "book:confirm")
    assert visit.told == (25, False, ["correct", "wrong", *["neutral"] * 4])
    parts = [one["response"] for one in visit.results["interactions"][2:]]
    assert ("".join(parts), max(map(len, parts))) == (reason, 255)
    assert Visit(quiz(more=WRITTEN)).answer(3, reason).told[0] is None


def test_challenges_are_left_out_and_a_lesson_with_no_points_counts_its_questions():
    steps = [{"kind": "number", "text": f"{n}?", "answer": n, "points": 0} for n in range(4)]
    lesson = Lesson("quiz", [*steps[:3], steps[3] | {"challenge": True, "points": 5}])
    work = work_on(lesson)
    for number in (0, 3):
        work.put(work.exercise(lesson.graded[number]).answered(str(number)))
    assert results(work, False)["score"] == float(round(Fraction(100, 3), 2))


def test_a_lesson_with_no_question_is_complete_at_its_last_page():
    visit = Visit(Lesson("pages", [{"text": "One"}, {"text": "Two"}]))
    assert visit.press("go:2").told == (None, False, [])
    assert visit.press("go:3").told == (None, True, [])


@pytest.mark.parametrize(
    ("given", "name"),
    [("Le Goff,Jean-Noël", "Jean-Noël Le Goff"), ("Madonna", "Madonna"), (" , ", "?")],
)
def test_the_name_is_the_platforms(given, name):
    assert json.loads(Visit(quiz(), name=given).download())["pupil"] == name
