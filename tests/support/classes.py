"""Made-up classes, whose hand-ins are written as a workbook writes them."""

import io
import shutil
import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from mathgames.classroom.marking.notices import notices
from mathgames.classroom.marking.queries import queries
from mathgames.exercises.attempts import then
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.step import posed
from mathgames.language.catalogue import say
from mathgames.workbook import handin_format
from mathgames.workbook.edition import Edition, note_given_out
from mathgames.workbook.handin import HandIn, Record
from mathgames.workbook.storage import file_name

QUIZ = Path(__file__).parent.parent / "data" / "classes" / "quiz.toml"
TWO = """
[[step]]
id = "a"
kind = "image"
of = "(3, 2)"
axis = "x = 1"

[[step]]
id = "b"
kind = "number"
text = "How many axes of symetry has a square?"
answer = 4
points = 3
"""
AS_TEST = ('[[step]]\nid = "a"', 'mode = "test"\n[[step]]\nid = "a"')
RIGHT = {"a": "(-1, 2)", "b": "4"}
CLASS = (
    "ARNAUD Lina", "BA Ousmane", "BENALI Inès", "BERTRAND Hugo",
    "CHEN Mei", "COLIN Maël", "DA SILVA COSTA Emma", "DIALLO Aïcha",
    "DUPUIS Nathan", "FAURE Jade", "GARCIA Mateo", "GIRARD Chloé",
    "HADDAD Yanis", "JOLY Manon", "KOWALSKI Adam", "LE GOFF Erwan",
    "LEFÈVRE Zoé", "MARCHAND Louise", "MOREL Sacha", "N'DIAYE Jean-Noël",
    "NGUYEN Linh", "PERRIN Tom", "ROUX Camille", "SANTOS Léo",
    "TRAORÉ Fatou", "VIDAL Anaïs", "WEBER Noah", "YILMAZ Elif",
)  # fmt: skip
#: For each step of the quiz: how hard it is, and the wrong answers, the likeliest first.
TRAPS = {
    "point": (0.3, ["(-3, 2)", "(1, 2)"]),
    "flag": (0.55, ["(1, 1) (4, 1) (1, 3)", "(4, 1) (1, 1) (4, 4)"]),
    "slanted": (1.25, ["(5, 1) (3, 1) (5, 4)", "(1, 1) (3, 1) (1, 4)"]),
    "centre": (0.85, ["(-1, 1) (-4, 1) (-1, 3)", "(-4, -3) (-1, -3) (-4, -1)"]),
    "carps.1": (0.5, ["axial", "central"]),
    "carps.2": (0.5, ["central", "axial"]),
    "axes": (0.7, ["4", "1"]),
    "letter": (0.4, ["M", "T"]),
}


@cache
def _parsed(content, name):
    return Lesson.parse(content, name)


def two_questions(*changes, name="two.toml"):
    """A lesson out of 4 in the working folder, with each (old, new) replaced."""
    text = TWO
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path(name).write_text(text, "utf-8")
    return name


def handin(pupil, answers=RIGHT, lesson="two.toml", **fields):
    """A new copy. Each step takes an answer or a list, among which "hint", "solution" and "key"."""
    read = _parsed(Path(lesson).read_bytes(), Path(lesson).name)
    return answering(
        HandIn(read.id, pupil, editions=(Edition.of(read),), **fields), answers, lesson
    )


def answering(work, answers, lesson="two.toml"):
    """The same copy, further on. Like a workbook, it notes a lesson of the working folder."""
    read = _parsed(Path(lesson).read_bytes(), Path(lesson).name)
    if not Path(lesson).is_absolute():
        note_given_out(read, Path(lesson))
    for step in (step for step in read.graded if step.id in answers):
        question, events, given = step.question_for(read.id, work.pupil), (), answers[step.id]
        for one in [given] if isinstance(given, str) else given:
            if one in ("hint", "solution"):
                events = then(events, one, "en")
            else:
                text = question.key if one == "key" else question.read(one, "en")
                events = then(events, "answer", "en", text)
        work = work.adding(Record(Edition.of(read), step.id, posed(question), events))
    return work


def said(marks):
    """All that the teacher is asked and told."""
    asked = [(query.text, *query.details) for query in queries(marks.results)]
    texts = [*(text for one in asked for text in one), *(x.text for x in notices(marks.results))]
    return "\n".join(say(text, "en") for text in texts)


def settle(grading, label, nth=0):
    """Take the option that starts with these words, in the nth query that has one."""
    results = grading.results()
    offers = ([*query.options, *query.others] for query in queries(results))
    found = [[one for one in some if say(one.label, "en").startswith(label)] for some in offers]
    grading.settle(results, [some for some in found if some][nth][0].id)


def content(work):
    return handin_format.write(work).encode()


def put(work, name=None, folder="in"):
    """A hand-in, or any bytes, as a file."""
    path = Path(folder, name or file_name(work))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(work if isinstance(work, bytes) else content(work))
    return path


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", compression) as archive:
        for name, work in files.items():
            archive.writestr(name, work if isinstance(work, bytes) else content(work))
    return packed.getvalue()


def listed(*names, name="list.csv"):
    lines = [f"{pupil};p{number}@example.org" for number, pupil in enumerate(names)]
    Path(name).write_text("\n".join(["Élèves;Email", *lines]), "utf-8")
    return name


def table(marks):
    return [(row.name, row.status, row.score) for row in marks.rows]


def realistic_class(folder):
    """quiz.toml, list.csv and in/: 28 pupils on an ordinary day, mishaps included."""
    lots, lesson = Random(5), shutil.copy(QUIZ, folder)
    listed(*CLASS, name=folder / "list.csv")
    typed = {name: " ".join(name.title().split()[::-1]) for name in CLASS}
    typed |= {"MARCHAND Louise": "Louise Marchant", "LEFÈVRE Zoé": "zoe lefevre"}
    for name in CLASS:
        work = handin(typed[name], _answers(lots), lesson)
        if name == "PERRIN Tom":
            put(content(work)[:300], file_name(work), folder / "in")
        elif name == "CHEN Mei":
            put(replace(work, records=work.records[:3]), "Mei (monday).json", folder / "in")
        if name not in ("PERRIN Tom", "FAURE Jade", "WEBER Noah"):
            put(work, folder=folder / "in")


def _answers(lots):
    weakness, answers = lots.random() ** 1.2, {}
    for step, (hardness, wrong) in list(TRAPS.items())[: 6 if weakness > 0.85 else None]:
        given = [wrong[lots.random() < 0.15]] if lots.random() < weakness * hardness * 1.3 else []
        if given and lots.random() < 0.3:
            given += ["hint", wrong[1]]
        answers[step] = (
            given if given and lots.random() < 0.25 + 0.7 * weakness else [*given, "key"]
        )
    return answers | ({"strip": "key"} if weakness < 0.25 else {})
