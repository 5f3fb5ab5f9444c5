import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathgames.cli import main
from tests.support.classes import handin, listed, put, two_questions


@pytest.fixture(autouse=True)
def _class(here):
    two_questions()
    listed("LEFÈVRE Zoé", "ROY Ana")
    put(handin("Zoé Lefebvre", {"b": "4"}))


def run(*arguments, handins="in", **options):
    return CliRunner().invoke(main, ["grade", "two.toml", handins, *arguments], **options)


def test_it_prints_the_marks_and_writes_the_files():
    put(handin("\x1b[2JEve\nEve"))
    result = run("--roster", "list.csv", "--scale", "20", color=True)
    assert result.exit_code == 0
    assert "Zoé Lefebvre  15 / 20" in result.output
    assert (
        "2 copies marked, 2 waiting for you, 0 pupils absent, 0 files unreadable." in result.output
    )
    assert "\x1b" not in result.output
    assert "Eve Eve" in result.output
    written = {path.name for path in Path("marks/two-in").glob("[a-z]*")}
    assert written == {"report.html", "pronote.csv", "moodle.csv", "marks.csv", "marks.xlsx"}


def test_names_are_settled_and_marks_overridden_for_good():
    run("--roster", "list.csv", "--settle", "--mark", "ana roy", "-", "2", input="1\n")
    output = run("--roster", "list.csv", "--lang", "fr").output
    assert output.startswith("LEFÈVRE Zoé  3 / 4\nROY Ana      2 / 4\n\n2 copies corrigées")


def test_a_rewording_is_shown_old_beside_new_and_settled():
    put(handin("Ana Roy", {"b": ["4", "2"]}))
    two_questions(("a square", "an oblong"), ("= 4", "= 2"))
    assert "? Question 2 has been reworded" in run().output
    output = run("--settle", input="2\n").output
    assert re.search("As it was asked: .*a square.*\nAs it now is: .*an oblong", output)
    assert "Ana Roy       3 / 4  (first try: 0)\nZoé Lefebvre  3 / 4\n" in output


def test_a_step_is_given_by_its_number_in_the_report_unless_that_is_another_s_id():
    assert "Zoé Lefebvre  4 / 4" in run("--mark", "Zoé Lefebvre", "1", "1").output
    two_questions(('id = "b"', 'id = "1"'))
    assert "Write q1 or q2" in run("--mark", "Zoé Lefebvre", "1", "1").output
    assert "Zoé Lefebvre  2 / 4" in run("--mark", "Zoé Lefebvre", "q2", "1").output


def test_its_own_files_get_no_row_and_a_stale_gradebook_goes():
    run("--roster", "list.csv", "--out", "in")
    output = run("--out", "in").output
    assert "0 files unreadable" in output
    assert "No moodle.csv" in output
    assert not Path("in/moodle.csv").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "mine"], "has no record"),
        (["--out", "two.toml/x"], "cannot be used"),
        (["--mark", "Zoé Lefebvre", "c", "1"], "“c”"),
        (["--mark", "Bob", "a", "1"], "“Bob” is not known"),
        (["--roster", "none.csv"], "There is no file"),
    ],
)
def test_bad_input_gets_a_sentence_and_nothing_is_lost(arguments, message):
    own = put(b"my marks", "marks.csv", "mine")
    result = run(*arguments)
    assert (result.exit_code, message in result.output) == (1, True)
    assert own.read_bytes() == b"my marks"


def test_a_name_that_the_terminal_cannot_spell_stops_nothing():
    put(handin("王芳"))
    put(handin("Şule"))
    result = CliRunner(charset="cp1252").invoke(main, ["grade", "two.toml", "in"])
    assert (result.exit_code, "??" in result.output) == (0, True)
    assert "\nSule " in f"\n{result.output}"
