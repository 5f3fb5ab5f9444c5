"""Choosing how a class list is read, at the command line."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from mathgames.cli import main
from mathgames.cli import roster as cli_roster
from tests.support.classes import handin, put, two_questions

GERMAN = "Vorname;Nachname;Kurs\nAna;Roy;7a\nTom;Vidal;7a\nJo;Marsh;7a\n"
CHOSEN = ["--roster-columns", "family=B,given=A", "--roster-skip", "1,4"]
COMMANDS = {"grade": ["in"], "print": [], "serve": ["--no-browser"]}


@pytest.fixture(autouse=True)
def _class(here):
    two_questions()
    put(handin("Ana Roy"))
    Path("7a.csv").write_text(GERMAN, "utf-8")


@pytest.fixture
def _terminal(monkeypatch):
    monkeypatch.setattr(cli_roster, "has_terminal", lambda: True)


def run(command, *options, roster="7a.csv", **more):
    words = [command, "two.toml", *COMMANDS[command], "--roster", roster, *options]
    return CliRunner().invoke(main, words, **more)


def marked(result):
    assert result.exit_code == 0, result.output
    (book,) = Path("marks").rglob("pronote.csv")
    return [line.split(";")[0] for line in book.read_text("utf-8-sig").splitlines()[1:]]


@pytest.mark.parametrize("command", COMMANDS)
def test_with_no_terminal_it_shows_what_was_read_and_does_nothing(command):
    before = set(Path().rglob("*"))
    result = run(command, input="\n" * 9)
    assert result.exit_code == 1
    assert "B  Nachname | Roy | Vidal | Marsh -> whole name" in result.stderr
    assert "1  -? Vorname, Nachname, Kurs  (may be headings)" in result.stderr
    assert result.stderr.endswith("--roster-columns name=A+B --roster-skip 1\n")
    assert set(Path().rglob("*")) == before


def test_the_options_that_it_proposes_settle_it():
    options = shlex.split(run("grade", "--lang", "fr").stderr.splitlines()[-1])
    assert marked(run("grade", *options)) == ["Ana Roy", "Tom Vidal", "Jo Marsh"]


def test_what_is_left_out_is_said():
    result = run("grade", *CHOSEN)
    assert marked(result) == ["Ana Roy", "Tom Vidal"]
    assert "Row 4, “Jo, Marsh, 7a”: your choice." in result.stderr


@pytest.mark.usefixtures("_terminal")
def test_in_a_terminal_it_asks_until_it_understands():
    result = run("grade", input="Z\nB\nB\nA\nfour\n9\n4\n\n")
    assert marked(result) == ["Ana Roy", "Tom Vidal"]
    for said in ("“Z” does not name", "chosen twice", "“four” is not", "nothing in row"):
        assert said in result.stderr
    assert " ".join(CHOSEN) in result.stderr


@pytest.mark.usefixtures("_terminal")
def test_a_sheet_is_chosen_for_printing():
    book = openpyxl.Workbook()
    for title, name in (("5 A", "Ana Roy"), ("5 B", "Tom Vidal")):
        book.create_sheet(title).append([name])
    book.save("all.xlsx")
    result = run("print", "-o", "sheets", roster="all.xlsx", input="5 B\n\n")
    assert "5 A (1 pupil: Ana Roy)" in result.stderr
    (page,) = PdfReader("sheets.pdf").pages
    assert "Tom Vidal" in page.extract_text()


@pytest.mark.usefixtures("_terminal")
def test_a_sure_list_is_asked_about_only_on_request():
    Path("7a.csv").write_text("Nom;Prénom;Mail\nRoy;Ana;a@x.org\nVidal;Tom;t@x.org", "utf-8")
    assert run("grade").stderr.strip() == ""
    result = run("grade", "--roster-review", input="\n\n\n3\n\n")
    assert "--roster-columns family=A,given=B,email=C --roster-skip 3" in result.stderr


def test_serve_takes_the_choice_and_passes_it_on_to_grade(monkeypatch):
    rooms = []
    monkeypatch.setattr("mathgames.hosts.server.server.serve", lambda room, *_: rooms.append(room))
    result = run("serve", *CHOSEN)
    assert [pupil.name for pupil in rooms[0].roster] == ["Ana Roy", "Tom Vidal"]
    assert "--roster 7a.csv" in result.stdout
    assert "--roster-skip 1,4" in result.stdout


def test_a_list_among_the_hand_ins_is_no_hand_in():
    Path("7a.csv").rename("in/7a.csv")
    assert "0 files unreadable" in run("grade", *CHOSEN, roster="in/7a.csv").stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--roster-columns", "B"], "family=B,given=C"),
        (["--roster-skip", "1-3"], "row numbers"),
        (["--roster-sheet", "A"], "not a workbook"),
    ],
)
def test_bad_options(options, cause):
    result = run("grade", *options)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert "--roster FILE" in CliRunner().invoke(main, ["print", "two.toml", *options]).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminal")
def test_a_real_terminal_is_asked_though_the_marks_are_piped():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"B\nA\n4\n\n")
    start = "from mathgames.cli import main; main()"
    words = [sys.executable, "-c", start, "grade", "two.toml", "in", "--roster", "7a.csv"]
    try:
        printed = subprocess.check_output(words, stdin=terminal, stderr=terminal, text=True)
    finally:
        os.close(terminal)
        os.close(keyboard)
    assert "1 copy marked, 1 pupil absent" in printed
