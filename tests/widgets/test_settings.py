"""The language and the level: whose they are to choose, and that changing them loses no work."""

import json
from pathlib import Path
from random import Random

import pytest

from mathgames import (
    Course,
    Drill,
    Exercise,
    Lesson,
    PentaBoard,
    SymmetryLab,
    UnreadableError,
    Workbook,
    configure,
)
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.exercises.screen import HINT, SOLUTION, ExerciseScreen
from mathgames.exercises.step import Step
from mathgames.language.errors import InputError
from mathgames.language.voice import LEVELS, Voice
from mathgames.play.files import shipped
from mathgames.play.screen import Press, Type
from mathgames.web.stage import Stage
from tests.support.books import choosing, give_name, play
from tests.support.monkey import any_gesture

pytestmark = pytest.mark.usefixtures("here")

NUMBER = {"kind": "number", "text": "Half of 3?", "answer": "3/2"}
WIDGETS = {
    "board": lambda **voice: PentaBoard(3, **voice),
    "lab": SymmetryLab,
    "exercise": lambda **voice: Exercise(**NUMBER, lang=voice.get("lang")),
    "drill": lambda **voice: Drill("image", seed=1, **voice),
    "workbook": lambda **voice: Workbook(Lesson("quiz", [NUMBER]), "Zoé", **voice),
}


def opened_by(front, **browser):
    Stage(front._session, lambda _reply: None).receive({"kind": "hello", **browser})
    return front.lang, front.level


def choices(front):
    view = play(front, Press("settings"))
    play(front, Press("settings"))
    return {one.id.split(":")[1] for one in view.buttons if one.group == "voice"}


def typed(front):
    return [one.text for form in front._session.view.forms for row in form.rows for one in row]


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_follows_the_browser_in_all_that_nobody_asked_for(name):
    made = WIDGETS[name]
    assert opened_by(made(), lang="fr", level="5e") == ("fr", "5e")
    assert opened_by(made(lang="en"), lang="fr", level="5e") == ("en", "5e")
    assert opened_by(made(), lang=["fr"], level="CM2") == ("en", "lycee")
    assigned = made()
    assigned.lang, assigned.level = "en", "4e"
    assert opened_by(assigned, lang="fr", level="5e") == ("en", "4e")
    configure(level="6e")
    assert opened_by(made(), lang="fr", level="5e") == ("fr", "6e")


@pytest.mark.parametrize("name", WIDGETS)
def test_the_page_can_change_what_the_teacher_asked_for(name):
    front, heard = WIDGETS[name](lang="en"), []
    front.observe(lambda change: heard.append(change.new), ["lang", "level"])
    view = play(front, *choosing("lang", "fr"), *choosing("level", "6e"))
    assert heard == ["fr", "6e"]
    assert not any(one.group == "voice" for one in view.buttons)
    with pytest.raises(UnreadableError):
        front.level = "CM2"


def test_a_lesson_in_one_language_keeps_it_and_a_test_keeps_its_level():
    french = Workbook(Lesson("fr", [NUMBER], lang="fr"), "Zoé")
    assert (choices(french), opened_by(french, lang="en")[0]) == ({"level"}, "fr")
    for test in (
        Workbook(Lesson("test", [NUMBER], mode="test"), "Zoé"),
        Exercise(**NUMBER, mode="test"),
    ):
        assert choices(test) == {"lang"}
        assert opened_by(test, lang="fr", level="6e") == ("fr", "lycee")


def test_a_lesson_remembers_a_pupils_level_for_them_alone_and_for_no_mark():
    lesson = Lesson("quiz", [NUMBER], level="5e")
    book = Workbook(lesson)
    give_name(book, "Zoé Martin")
    book["1"].answer(1.5)
    handed = {path: path.read_bytes() for path in Path("hand-ins").glob("*.json")}
    play(book, *choosing("level", "3e"), Press("book:leave"))
    give_name(book, "Ali Ben")
    assert book.level == "5e"
    assert opened_by(Workbook(lesson, "Zoé Martin"), level="6e") == ("en", "3e")
    assert Workbook(lesson, "Zoé Martin", level="4e").level == "4e"
    assert [path.read_bytes() for path in handed] == list(handed.values()) != []


def test_the_level_of_one_step_does_not_spread_with_a_change_of_language():
    book = Workbook(Lesson("quiz", [{"text": "Hi", "game": "lab", "level": "6e"}, NUMBER]), "Zoé")
    play(book, *choosing("lang", "fr"), Press("go:2"))
    assert (book.lang, book.level) == ("fr", "lycee")


def test_every_cell_of_a_workbook_takes_the_language_that_one_is_given():
    book = Workbook(Lesson("quiz", [NUMBER | {"id": "half"}]), "Zoé")
    cell = book["half"]
    book.lang = "en"
    assert opened_by(cell, lang="fr")[0] == "en"
    play(cell, *choosing("lang", "fr"))
    assert book.lang == "fr"


def test_a_course_has_one_language_and_each_lesson_its_level():
    course = Course("Zoé")
    assert opened_by(course, lang="fr", level="lycee") == ("fr", "6e")
    play(course, Press("lesson:mirrors"), *choosing("level", "4e"), *choosing("lang", "en"))
    play(course, Press("course:close"), Press("lesson:matrices"))
    assert (course.lang, course.level) == ("en", "lycee")
    play(course, Press("course:close"))
    course.lang, course.level = "fr", "4e"
    play(course, Press("lesson:koi"))
    assert (course.lang, course.level) == ("fr", "4e")


def test_the_menu_of_a_course_raises_its_lessons_to_a_level_and_lowers_none():
    course = Course("Zoé")
    for chosen, lesson, level in (
        ("4e", "mirrors", "4e"),
        ("5e", "matrices", "lycee"),
        ("6e", "mirrors", "6e"),
    ):
        play(course, *choosing("level", chosen), Press(f"lesson:{lesson}"))
        assert course.level == level
        play(course, Press("course:close"))
        assert course.level == Course("Zoé").level == chosen


@pytest.mark.parametrize("name", ["exercise", "workbook"])
def test_a_draft_keeps_its_meaning_and_half_a_draft_its_letters(name):
    front = WIDGETS[name](lang="fr")
    play(front, Type("answer", "3/"), *choosing("lang", "en"), *choosing("level", "6e"))
    assert typed(front) == ["3/"]
    play(front, *choosing("lang", "fr"), Type("answer", "1,500"), *choosing("lang", "en"))
    assert play(front, Press("check")).note.tone == "good"


def test_a_hint_and_a_solution_stay_on_show():
    front = Exercise("image", of="(3, 2)", axis="x = 1")
    hint = play(front, Press(HINT)).note
    assert play(front, *choosing("lang", "fr")).note == hint
    play(front, Press(SOLUTION), Press(SOLUTION), *choosing("lang", "en"))
    assert front._session.screen.reveal.solution
    assert [one.type for one in front._session.screen.events] == ["hint", "solution"]


def reading(exercise):
    try:
        return exercise.question.read(exercise.editor.draft, exercise.voice.lang)
    except InputError:
        return None


@pytest.mark.parametrize("kind", [one for one in map(kind_named, KINDS) if one.THEMES])
def test_no_kind_loses_an_answer_in_any_voice(kind):
    lots = Random(1)
    for theme in kind.THEMES:
        question = kind.drawn(lots, "lycee", theme)
        exercise = ExerciseScreen.blank(Step(question), question, Voice("fr", "lycee"))
        for level in LEVELS:
            for _ in range(4):
                exercise = exercise.react(any_gesture(exercise.view(), lots))
            other = exercise.in_voice(Voice(lots.choice(["en", "fr"]), level))
            assert (other.events, other.score) == (exercise.events, exercise.score)
            assert reading(exercise) in (None, reading(other))
            assert other.view().voice.level == level
            exercise = other


def test_a_drill_draws_at_the_new_level_and_keeps_its_tally_and_a_question_begun():
    drill = Drill("image", seed=3)
    drill.answer(drill._session.screen.exercise.question.key)
    begun = drill._session.screen.exercise.question
    drill.level = "6e"
    assert (drill._session.screen.exercise.question, drill.score()) == (begun, 1)
    for _ in range(6):
        drill.next()
        assert type(begun).THEMES[drill._session.screen.deck[0][1]] == "6e"


def test_a_drill_that_a_level_lacks_goes_on():
    drill = Drill("matrix", seed=3)
    drill.level = "6e"
    drill.next()
    assert drill._session.screen.exercise.question.KIND == "matrix"


def test_the_game_of_a_lesson_comes_back_for_its_own_pupil():
    lesson = Lesson("quiz", [{"text": "Play", "game": "board", "n": 3}, NUMBER])

    def moves(book):
        return book._work.game(lesson.steps[0]).screen.history.moves

    book, lots = Workbook(lesson, "Zoé"), Random(1)
    while not moves(book):
        play(book, any_gesture(book._work.game(lesson.steps[0]).screen.view(), lots))
    assert moves(Workbook(lesson, "Zoé")) == moves(book)
    assert moves(Workbook(lesson, "Sam")) == ()
    (kept,) = Path("hand-ins").glob("*.game")
    kept.write_text("{")
    assert moves(Workbook(lesson, "Zoé")) == ()


def test_a_lab_is_kept_in_its_save_and_refuses_that_of_another():
    lab = SymmetryLab("L4", save="lab.json")
    lab.figure = [(x - 10, x % 2) for x in range(21)] + [(x, 4 + x % 2) for x in range(10, -11, -1)]
    assert SymmetryLab("L4", save="lab.json").history == lab.history != ()
    with pytest.raises(InputError, match="another game"):
        SymmetryLab("flag", save="lab.json")


@pytest.mark.parametrize("name", ["start", "katamini", "koi", "symmetry"])
def test_a_shipped_notebook_keeps_its_games_through_run_all(name):
    path = next(one for one in shipped("notebooks") if one.name == f"{name}.ipynb")
    cells = json.loads(path.read_bytes())["cells"]
    sources = ["".join(one["source"]) for one in cells if one["cell_type"] == "code"]
    assert not any("configure" in source for source in sources)

    def run_all():
        names = {}
        for source in sources:
            *lines, last = source.splitlines()
            if "import" in last:
                exec(source, names)
            elif "save=" in source:
                exec("\n".join(lines), names)
                yield eval(last, names)._session

    def work(session):
        screen = session.screen
        return screen.history.moves if hasattr(screen, "history") else screen.events

    sessions, lots = list(run_all()), Random(1)
    for session in sessions:
        while not work(session):
            session.handle(any_gesture(session.view, lots), session.frame)
    assert len(sessions) >= 5
    assert list(map(work, run_all())) == list(map(work, sessions))


def test_a_notebook_follows_a_french_browser_and_remembers_another_choice(lab):
    cells = f"Exercise(**{NUMBER})", "PentaBoard(3)", "PentaBoard(3, lang='fr')"
    notebook = lab.open(*cells, locale="fr-FR")
    exercise, free, asked = map(notebook.game, range(3))
    assert [one.root.get_attribute("lang") for one in (exercise, free, asked)] == ["fr"] * 3
    exercise.show().element("answer").fill("1,5")
    exercise.click("settings", "settings:lang:en", "settings", "settings:level:6e", "check")
    assert exercise.tone == "good"
    assert [one.show().root.get_attribute("lang") for one in (free, asked)] == ["en", "fr"]
    notebook.set_cells(["again = PentaBoard(4); again"])
    notebook.run_all().page.locator(".mg-root").nth(1).wait_for(state="detached")
    notebook.game()
    assert notebook.python("again.lang, again.level") == "('en', '6e')"
