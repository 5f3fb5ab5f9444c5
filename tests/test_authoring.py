"""The commands with which a teacher writes a lesson."""

from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from mathgames import Workbook
from mathgames.cli import main
from tests.support.books import edited

pytestmark = pytest.mark.usefixtures("here")


def run(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result.exit_code, result.output


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_new_lesson_is_sound_and_is_never_written_over(lang):
    assert run("new", "quiz", "--lang", lang)[0] == 0
    assert run("check", "quiz.toml", "--lang", "en") == (
        0,
        "quiz.toml is sound: 8 questions, total 10. Every key earns full marks.\n",
    )
    Path("quiz.toml").write_text("mine")
    assert run("new", "quiz.toml")[0] == 1
    assert Path("quiz.toml").read_text() == "mine"


def test_check_finds_what_cannot_be_done_together_with_the_slips():
    Path("quiz.toml").write_text(
        '[[step]]\nkind = "penta"\nboard = "###/###"\npieces = "I3 L3"\n'
        '[[step]]\nkind = "image"\nof = "(300, 2)"\naxis = "x = 1"\n'
        '[[step]]\nkind = "image"\nof = "(3, 2)"\ncenter = "(0, 0)"\n'
        '[[step]]\ngame = "board"\nn = 13\n'
    )
    code, output = run("check", "quiz.toml")
    assert code == 1
    assert all(f"quiz.toml, step {number}" in output for number in (1, 2, 3, 4))
    assert "Did you mean centre?" in output
    assert "no Penta “13”" in output


@pytest.mark.parametrize(("flags", "cells"), [((), 1), (("--steps",), 8)])
def test_the_pupils_notebook_finds_its_lesson_and_hides_its_code(flags, cells, monkeypatch):
    lesson = edited(("A bit of everything", "<img src=x>"), name='it\'s "a".toml')
    assert run("notebook", lesson, "--out", "class/a.ipynb", *flags)[0] == 0
    notebook = nbformat.read("class/a.ipynb", as_version=4)
    nbformat.validate(notebook)
    welcome, *code = notebook.cells
    assert "<img" not in welcome.source
    assert [cell.metadata.jupyter.source_hidden for cell in code] == [True] * cells
    monkeypatch.chdir("class")
    names = {}
    for cell in code:
        exec(cell.source, names)
    assert isinstance(names["book"], Workbook)


def test_a_shipped_lesson_is_found_by_its_name():
    assert "Erreurs attendues" in run("notes", "mirrors", "--lang", "fr")[1]
    assert "no other file" in run("notebook", "mirrors")[1]
    assert 'Workbook("mirrors")' in nbformat.read("02-mirrors.ipynb", 4).cells[1].source
