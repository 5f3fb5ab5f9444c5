import io
import re
from pathlib import Path

import pytest
from pypdf import PdfReader
from rich.console import Console

from mathgames import Workbook
from mathgames.classroom import printing
from mathgames.classroom.paper.lessons import Posed
from mathgames.classroom.paper.pdf import lesson_as_pdf
from mathgames.exercises import lesson_file
from mathgames.exercises.kinds import KINDS
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import say
from tests.support.paper import assert_tidy, pages_in, printed, run, size_of, text_of, writing

DATA = Path(__file__).parents[1] / "data"
EVERY_KIND = DATA / "lessons" / "paper.toml"
QUIZ = """
title = "Two symmetries"
notes = { aims = "A secret aim." }

[[step]]
text = "Play this game."
game = "koi"

[[step]]
id = "a"
kind = "image"
of = "(3, 2)"
axis = "x = 1"
vary = true
points = 2

[[step]]
kind = "number"
text = "How many pentominoes?"
answer = 1212
hints = ["A secret hint."]
solution = "A secret way."
"""


@pytest.fixture
def quiz(tmp_path):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    return tmp_path / "quiz.toml"


def pages_of(lesson, pupil, lang="en", size="a4"):
    return map(pages_in, lesson_as_pdf(lesson, [pupil], lang, size))


def prose_on(page):
    """Less its foot."""
    return [one.text for one in writing(page) if one.is_prose and one.frame[1] > 18]


def words_on(pages):
    return " ".join(text for page in pages for text in prose_on(page))


def test_a_worksheet_gives_nothing_away_and_its_key_does(quiz, tmp_path):
    (page,) = printed(f"{tmp_path / 'quiz'}.pdf", quiz, "--paper", "letter")
    sheet, answers = text_of(page), text_of(*PdfReader(tmp_path / "quiz-key.pdf").pages)
    assert size_of(page) == (215.9, 279.4)
    for shown in ("Two symmetries", "Name:", "/ 3", "A(3, 2)", "x = 1", "How many"):
        assert shown in sheet
    for secret in ("(−1, 2)", "1212", "A secret way.", "A secret aim."):
        assert (secret in sheet, secret in answers) == (False, True)
    assert "secret" not in sheet
    assert "game" not in sheet
    assert "The game at step 1 on screen is left out" in answers
    # A mark is entered under the number that the report gives, which counts the game.
    assert re.findall(r"(\d)\.\s*\S*\s*/ \d", sheet) == ["2", "3"]


def test_each_pupil_gets_on_paper_the_question_that_they_get_on_screen(quiz, tmp_path):
    roster = DATA / "rosters" / "pronote.csv"
    pages = printed(tmp_path / "5B.pdf", quiz, "--roster", roster, "--duplex", "--lang", "fr")
    answers = text_of(*PdfReader(tmp_path / "5B-corrige.pdf").pages)
    assert [bool(text_of(page)) for page in pages] == [True, False] * 4
    typed = {0: "emma da silva costa", 2: "Zoe Lefevre", 6: "Maëlle Œuvrard"}
    headings = set()
    for page, name in typed.items():
        exercise = Workbook(quiz, pupil=name, folder=tmp_path / "in", lang="fr")["a"]
        heading = " ".join(say(exercise._session.view.heading, "fr").split())
        headings.add(heading)
        assert heading in text_of(pages[page])
        listed = re.search("Nom : (.*?) Date", text_of(pages[page]))[1]
        point = re.search(rf"{listed}.*?A\u2032 ?(\(.*?\))", answers)[1]
        assert exercise.answer(point).correct
    assert len(headings) == 3
    assert answers.count("1212") == 1


@pytest.mark.parametrize("path", [EVERY_KIND, *lesson_file.course().values()], ids=lambda p: p.stem)
@pytest.mark.parametrize(("lang", "size"), [("en", "letter"), ("fr", "a4")])
def test_every_lesson_fits_its_pages(path, lang, size):
    lesson = Lesson.open(path)
    sheets, answers = pages_of(lesson, "Zoé", lang, size)
    for page in (*sheets, *answers):
        assert_tidy(page)
    for page in sheets:
        assert not re.search("/ .* point|★", prose_on(page)[-1]), "a heading ends the page"
    assert not re.search(r"(?i)\b(tap|press|drag|click|button|appuie|bouton)\b", words_on(sheets))
    numbers = {f"{lesson.number_of(step)}." for step in lesson.graded}
    assert numbers <= set(words_on(sheets).split()) & set(words_on(answers).split())


def test_every_kind_says_how_to_answer_with_a_pencil():
    lesson = Lesson.open(EVERY_KIND)
    assert {step.kind for step in lesson.graded} == set(KINDS) - {"own"}  # which no file has
    for posed in Posed.all_of(lesson, lesson.voice("en")):
        asked = " ".join(say(text, "en") for text in (*posed.wording, posed.paper.instruction))
        assert posed.paper.forms or re.search("(?i)draw|tick|colour", asked)
        assert not re.search(r"(?i)\b(tap|press|drag|type|click|button)\b", asked)
        assert not any(ticked for _, ticked in posed.paper.options)


def test_the_key_ticks_the_right_choices_wherever_a_variant_puts_them():
    lesson = Lesson.open(EVERY_KIND)
    for pupil in "ABCD":
        step = lesson.graded[-2]
        posed = Posed(1, step, step.question_for(lesson.id, pupil), lesson.voice(), is_solved=True)
        assert [say(text, "en") for text, ticked in posed.paper.options if not ticked] == [
            "the identity"
        ]


def test_the_key_ticks_an_option_under_the_label_that_the_pupil_saw():
    lesson = Lesson.open(EVERY_KIND)
    (step,) = (step for step in lesson.graded if step.kind == "pair")
    posed = Posed(1, step, step.question, lesson.voice(), is_solved=True)
    assert [say(text, "en") for text, ticked in posed.paper.options if ticked] == ["Axial symmetry"]


def test_long_names_and_texts_wrap_and_lose_nothing():
    long, wide = " ".join(f"w{n}" for n in range(1000)), "W" * 400
    table = "|a" * 30 + "|\n" + "|-" * 30 + "|\n" + f"|{wide[:50]}" * 30
    nested = "".join(f"{'  ' * depth}- deep\n" for depth in range(30))
    steps = [
        f"text = '''{wide}\n\n{table}\n\n{nested}\n$${'x+' * 150}1$$'''",
        f"title = '{wide}'\nkind = 'number'\ntext = '{long}'\nanswer = 1\nsolution = '{long}'",
        f"kind = 'choice'\ntext = 'Which?'\nchoices = ['{long}', '{wide}']\nanswer = '#1'",
        f"kind = 'image'\nof = '(18, 13)'\ncentre = '(0, 0)'\nintro = '{long}'",
        f"kind = 'penta'\nsize = 12\npieces = '{'I1 ' * 60}'",
    ]
    text = f"title = '{wide}'\n" + "".join(f"[[step]]\n{step}\n" for step in steps)
    sheets, answers = pages_of(Lesson.parse(text.encode(), "long.toml"), "M" * 100)
    for page in (*sheets, *answers):
        assert_tidy(page)
    assert re.findall(r"w\d+", words_on(sheets)) == long.split() * 3
    assert "×60" in text_of(sheets[-1])


def test_words_beside_a_figure_stay_on_the_page_however_wide_their_letters():
    step = "[[step]]\nkind = 'image'\nof = '(3, 2)'\ncentre = '(0, 0)'\ntext = '**{}**'\n"
    text = "".join(
        step.format(" ".join(["W" * 11] * count)) for count in (10, 20, 25, 30, 40, 60, 140)
    )
    sheets, answers = pages_of(Lesson.parse(text, "wide.toml"), "Zoé", size="letter")
    for page in (*sheets, *answers):
        assert_tidy(page)
    assert [words_on(pages).count("W") for pages in (sheets, answers)] == [11 * 325] * 2


def test_names_stay_text_and_a_missing_letter_is_reported(quiz, tmp_path):
    names = ["$x^{$ <b>Zoé", "=1+1", "Łukasz Ωμέγα", "Zo\U0010fffd"]
    (tmp_path / "5B.txt").write_text("\n".join(names), encoding="utf-8")
    roster = ["--roster", tmp_path / "5B.txt", "--roster-keep", "1,2"]
    result = run(quiz, *roster, "-o", tmp_path / "new" / "5B")
    pages = PdfReader(tmp_path / "new" / "5B.pdf").pages
    for name, page in zip([*names[:3], "Zo□"], pages, strict=True):
        assert name in text_of(page)
    assert result.output.count("No installed font") == 1


def test_nothing_is_written_if_anything_is_wrong(quiz, tmp_path):
    (tmp_path / "quiz-key.pdf").write_text("mine")
    (tmp_path / "all.txt").write_text("Zoé\n" * 501, encoding="utf-8")
    (tmp_path / "bad.toml").write_text("[[step]]\nkind = 'imgae'")
    before = set(tmp_path.iterdir())
    for arguments, message in [
        ((quiz,), "quiz-key.pdf exists"),
        ((quiz, "--roster", tmp_path / "all.txt"), "limit for printing is 500"),
        ((quiz, "--roster", tmp_path / "none.csv"), "There is no file"),
        ((quiz, "--part", "cards"), "--part is for a game"),
        (("koi", "--roster", tmp_path / "all.txt"), "--roster is for a lesson"),
        ((tmp_path / "bad.toml",), "Did you mean"),
    ]:
        result = run(*arguments, "-o", tmp_path)
        assert result.exit_code
        assert message in result.output
    assert set(tmp_path.iterdir()) == before


def test_a_terminal_shows_progress(quiz, monkeypatch):
    screen = Console(file=io.StringIO(), force_terminal=True, force_interactive=True, width=80)
    monkeypatch.setattr(printing, "Console", lambda **_: screen)
    lesson = Lesson.open(quiz)
    printing.lesson_plan(lesson, ["Ana", "Bob"], [Path("[red]k.pdf")], lesson.voice())
    assert re.search(r"\[red\]k.pdf.*100%", screen.file.getvalue())
