"""`mathgames check`, and what every command does on a poor console."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathgames.cli import main

pytestmark = pytest.mark.usefixtures("here")

NUMBER = '[[step]]\nkind = "number"\nanswer = 1\n'
MIRROR = '[[step]]\nkind = "image"\nof = "(3, 2)"\naxis = "x = 1"\nvary = true\n'
PENTA = '[[step]]\nkind = "penta"\nsize = 3\npieces = "L3 L4 T4 S4"\nvary = true\n'


def run(lesson, *options, command="check", charset="utf-8"):
    Path("quiz.toml").write_text(lesson, "utf-8")
    runner = CliRunner(charset=charset)
    return runner.invoke(main, [command, "quiz.toml", *options], catch_exceptions=False)


@pytest.mark.parametrize(
    ("rest", "french", "english"),
    [
        (NUMBER + 'text = "?"', "est correct", "is sound"),
        (NUMBER, "étape 1, text", "step 1, text"),
        (NUMBER + "text = Plie", "ligne 5", "line 5"),
    ],
)
def test_check_speaks_the_lessons_language_unless_told(rest, french, english):
    assert french in run('lang = "fr"\n' + rest).output
    assert english in run('lang = "fr"\n' + rest, "--lang", "en").output
    assert french in run("\n" + rest, "--lang", "fr").output
    assert english in run("\n" + rest).output


@pytest.mark.parametrize(
    "lesson",
    [
        NUMBER + r'text = "$\frac12$"',
        NUMBER + "text = true",
        NUMBER + r"text = { fr = '$\fracc$ ou $\fracc$', en = '$\fracc$' }",
        '[[step]]\nkind = "pair"\ncount = 3\npoints = -1',
    ],
)
def test_a_fault_is_listed_once(lesson):
    result = run(lesson, "quiz.toml")
    assert (result.exit_code, len(result.output.splitlines())) == (1, 1)


def test_misprints_are_listed_by_key_beside_the_other_faults():
    lines = run(
        "title = '$x^$'\n"
        + (NUMBER + "id = 'a'\npoints = -1\ntext = 'Is \\frac12 $x$?'\n")
        + "hints = ['![](rosace.png)']\nwhy.2 = '$\\fracc12$'"
    ).output.splitlines()
    starts = [
        "quiz.toml, step 1 (“a”), points: ",
        "quiz.toml, title: The formula “x^” cannot be read",
        r"quiz.toml, step 1 (“a”), text: \frac is outside any formula",
        r"quiz.toml, step 1 (“a”), why: In the formula “\fracc12”, \fracc cannot",
        "quiz.toml, step 1 (“a”), hints: “rosace.png” looks like a file",
    ]
    assert [line[: len(start)] for line, start in zip(lines, starts, strict=True)] == starts


def test_another_command_warns_of_a_misprint_and_goes_on():
    result = run(NUMBER + r"text = '$\fracc12$'", command="print")
    assert (result.exit_code, Path("quiz.pdf").exists()) == (0, True)
    assert r"\fracc cannot be typeset" in result.stderr


@pytest.mark.parametrize(
    ("step", "key", "text", "named"),
    [
        (MIRROR, "text", "Reflect A(3, 2).", "“(3, 2)”"),
        (MIRROR, "text.fr", r"Place $A\left(3\,;\,2\right)$.", "“(3;2)”"),
        (MIRROR, "intro", "The mirror is $x=1$, as drawn.", "“x=1”"),
        (MIRROR, "hints", "Start from (3,2)", "“(3,2)”"),
        (MIRROR, "solution", "It lands on (−1 ; 2).", "“(−1 ; 2)”"),
        (PENTA, "text", "Use L3, L4, T4 and S4.", "4”"),
    ],
)
def test_a_text_may_not_name_what_vary_changes(step, key, text, named):
    result = run(f"{step}{key} = '{text}'")
    assert result.exit_code == 1
    assert f"step 1, {key.split('.')[0]}: With vary" in result.output
    assert named in result.output
    assert run(f"{step}{key} = '{text}'".replace("vary = true", "")).exit_code == 0


@pytest.mark.parametrize(
    "lesson",
    [
        MIRROR + "text = 'Find the image of A. Write it like (17, 40).'",
        '[[step]]\nkind = "choice"\ntext = "Where is B(3, 2)?"\nchoices = ["(3, 2)", "x = 1"]\n'
        'answer = "(3, 2)"\nvary = true',
    ],
)
def test_a_text_may_name_what_every_pupil_gets(lesson):
    assert run(lesson).exit_code == 0


def test_a_terminal_is_shown_progress_and_a_pipe_is_not(monkeypatch):
    lesson = (NUMBER + 'text = "?"\n') * 2 + '[[step]]\nkind = "pair"\ncount = 2'
    assert run(lesson).stderr == ""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.Console.is_terminal", True)
    shown = run(lesson).stderr
    assert "Checking quiz.toml" in shown
    assert "100%" in shown


def test_a_cp1252_console_gets_the_nearest_signs():
    result = run(NUMBER + 'text = "?"\n"é Ş −2 A′ ≠ 漢" = 1', charset="cp1252")
    assert "no key “é S -2 A' ? ?”" in result.output


def test_output_that_is_redirected_on_windows_is_written():
    Path("quiz.toml").write_text('title = "x ↦ −x"\n[[step]]\ntext = "?"', "utf-8")
    root = str(Path(__file__).parent.parent)
    env = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": root}
    command = [sys.executable, "-c", "from mathgames.cli import main; main()", "notes", "quiz.toml"]
    assert subprocess.check_output(command, env=env).startswith(b"x -> -x")
