"""The builder edits a teacher's file, and keeps all that it is not asked to change."""

import difflib
import tomllib

import pytest

from mathgames.builder.document import LessonToml
from mathgames.builder.draft import LessonDraft
from mathgames.builder.starters import GALLERY
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.language.errors import InputError

FRENCH = '''\
# Pour les 5e B
titre = "Révisions"   # à changer

# La plus facile
[[étape]]
type = "nombre"
énoncé = """
[[étape]]
# pas un commentaire"""
réponse = 4  # comme en classe
# à revoir

[[etape]]  # la suivante
type = "qcm"
texte.fr = "Laquelle ?"
texte.en = "Which?"
choix = [
  "M",  # le piège
  "N",
  "T",
]
réponse = "N"

[[étape]]
type = "image"
de = "(3, 2)"
axe = "x = 1"
varier = true
[étape.titre]
fr = "Un point"

[notes]
objectifs = "Tout revoir"'''


def changed_lines(before, after):
    lines = difflib.ndiff(before.text.splitlines(), after.text.splitlines())
    return [line for line in lines if line[0] in "+-"]


@pytest.mark.parametrize("path", [*course().values(), GALLERY], ids=lambda path: path.stem)
def test_a_shipped_lesson_goes_through_unchanged(path):
    text = path.read_text("utf-8")
    document = LessonToml.read(path.read_bytes())
    assert [step.keys for step in document.steps] == tomllib.loads(text)["step"]
    for index, step in enumerate(document.steps):
        edited = document.with_step(
            index, {**step.keys, "challenge": not step.keys.get("challenge")}
        )
        assert len(changed_lines(document, edited)) == 1 + ("challenge" in step.keys)
        document = edited.with_step(index, {"challenge": step.keys.get("challenge")})
    last = len(document.steps) - 1
    assert document.with_head(document.head).moved(0, last).moved(last, 0).text == text


@pytest.mark.parametrize(
    ("index", "changes", "lines"),
    [
        (
            0,
            {"answer": 5},
            ["- réponse = 4  # comme en classe", "+ réponse = 5  # comme en classe"],
        ),
        (0, {"within": 0.5}, ["+ tolerance = 0.5"]),
        (
            1,
            {"text": {"fr": "Laquelle ?", "en": "Who?"}},
            ['- texte.en = "Which?"', '+ texte.en = "Who?"'],
        ),
        (1, {"choices": ["M", "T"]}, ['-   "N",']),
        (1, {"choices": ["M", "N", "T", "S"]}, ['+   "S",']),
        (2, {"axis": None}, ['- axe = "x = 1"']),
        (2, {"title": {"fr": "A"}}, ['- fr = "Un point"', '+ fr = "A"']),
    ],
)
def test_an_edit_changes_its_own_line_alone_in_the_teachers_own_spelling(index, changes, lines):
    document = LessonToml.read(FRENCH)
    edited = document.with_step(index, changes)
    assert (document.text, changed_lines(document, edited)) == (FRENCH, lines)
    keys = LessonToml.read(edited.text).steps[index].keys
    assert {key: keys.get(key) for key in changes} == changes


def test_comments_travel_with_their_step_and_the_notes_stay():
    document = LessonToml.read(FRENCH).moved(0, 2)
    assert document.steps[2].text.startswith("\n# La plus facile\n[[étape]]")
    assert "# à revoir" in document.steps[2].text
    document = document.removed(1).with_head({"notes": {"aims": "Un peu"}, "mode": "test"})
    lesson = Lesson.parse(document.added(2, {"text": "Fin"}).text, "quiz.toml")
    assert (lesson.notes["aims"].say("fr"), lesson.mode, len(lesson.steps)) == ("Un peu", "test", 3)
    assert document.text.startswith('# Pour les 5e B\ntitre = "Révisions"   # à changer\n')


def test_a_step_with_no_id_keeps_its_answers_and_its_variants_when_it_moves():
    def variant(document):
        lesson = Lesson.parse(document.text, "quiz.toml")
        step = next(step for step in lesson.graded if step.kind == "image")
        return step.id, step.question_for(lesson.id, "Zoé").posed

    document = LessonToml.read(FRENCH)
    others = document.moved(2, 0), document.removed(0), document.copied(0, "twin")
    assert [variant(other) for other in others] == [variant(document)] * 3


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("title = Bonjour", "quiz.toml, line 1"), ("step = [{ text = 'a' }]", "each step under")],
)
def test_a_file_that_cannot_be_edited_is_refused_and_left(here, text, complaint):
    (here / "quiz.toml").write_text(text)
    with pytest.raises(InputError, match=complaint):
        LessonDraft(here / "quiz.toml")
    assert (here / "quiz.toml").read_text() == text


def test_a_file_from_windows_is_written_only_once_it_changes(here):
    content = FRENCH.replace("\n", "\r\n").encode("cp1252")
    (path := here / "quiz.toml").write_bytes(content)
    draft = LessonDraft(path)
    draft.save()
    assert path.read_bytes() == content
    draft.change(draft.document.with_step(0, {"answer": 5}))
    assert path.read_bytes().decode() == content.decode("cp1252").replace("= 4 ", "= 5 ")


def test_a_file_that_changed_meanwhile_is_never_overwritten(here):
    (path := here / "quiz.toml").write_text(FRENCH, "utf-8")
    draft = LessonDraft(path)
    path.write_text(theirs := FRENCH.replace("Révisions", "À moi"), "utf-8")
    draft.change(draft.document.with_step(0, {"answer": 5}))
    assert (path.read_text("utf-8"), draft.path.name) == (theirs, "quiz-2.toml")
    assert draft.path.read_text("utf-8") == FRENCH.replace("= 4 ", "= 5 ")

    draft.path.write_text(theirs, "utf-8")
    assert (draft.catch_up(), draft.document.head["title"]) == (True, "À moi")
    draft.undo()
    assert draft.document.steps[0].keys["answer"] == 5
