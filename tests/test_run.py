import ast
import runpy
import sys
from pathlib import Path

import pytest

import run

SCRIPT = Path(run.__file__)


def test_an_old_python_can_read_the_script():
    tree = ast.parse(SCRIPT.read_text(encoding="utf-8"), feature_version=(3, 7))
    # Or else `str | None` would be evaluated, and fail, before the version is checked.
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"


def test_an_old_python_is_told_which_one_is_needed(monkeypatch):
    monkeypatch.setattr("subprocess.run", lambda *_, **__: pytest.fail("it went on"))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 6))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
            runpy.run_path(str(SCRIPT), run_name="__main__")


@pytest.mark.parametrize(
    ("typed", "last_command"),
    [
        ("", "mathgames start"),
        ("start class", "mathgames start class"),
        ("class", "mathgames start class"),
        ("test", "pytest -n 2"),
        ("quick -x", "pytest -n 2 -m not slow -x"),
        ("test -n 0", "pytest -n 2 -n 0"),
    ],
)
def test_each_command_ends_by_running_its_program(monkeypatch, typed, last_command):
    commands = []
    monkeypatch.setattr(run, "run", lambda *words, **_: commands.append(" ".join(words)))
    monkeypatch.setattr(run, "install", lambda *_: None)
    run.main(typed.split())
    assert commands[-1] == last_command


@pytest.mark.parametrize("failing", ["mypy", "npx"])
def test_a_failed_check_stops_the_run_whichever_side_it_is_on(monkeypatch, failing):
    def pretend(program, *_, **__):
        assert program != "pytest"
        if program == failing:
            sys.exit(3)

    monkeypatch.setattr(run, "run", pretend)
    monkeypatch.setattr(run, "install", lambda *_: None)
    with pytest.raises(SystemExit, match="3"):
        run.main(["test"])
