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
    assert "2 copies marked, 1 pupil absent, 0 files unreadable." in result.output
    assert "\x1b" not in result.output
    assert "Eve Eve" in result.output
    written = {path.name for path in Path("marks/two-in").glob("[a-z]*")}
    assert written == {"report.html", "pronote.csv", "moodle.csv", "marks.csv", "marks.xlsx"}


def test_names_are_settled_and_marks_overridden_for_good():
    run("--roster", "list.csv", "--settle", "--mark", "ana roy", "-", "2", input="1\n")
    output = run("--roster", "list.csv", "--lang", "fr").output
    assert output.startswith("LEFÈVRE Zoé  3 / 4\nROY Ana      2 / 4\n\n2 copies corrigées")


def test_its_own_files_get_no_row_and_a_stale_gradebook_goes():
    run("--roster", "list.csv", "--out", "in")
    output = run("--out", "in").output
    assert "0 files unreadable" in output
    assert "No moodle.csv" in output
    assert not Path("in/moodle.csv").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "mine"], "was not written by mathgames"),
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
    result = CliRunner(charset="cp1252").invoke(main, ["grade", "two.toml", "in"])
    assert (result.exit_code, "??" in result.output) == (0, True)
