"""The examples of the README and the manual run, and say what they give."""

import doctest
import re
from pathlib import Path

import pytest

import mathgames
from mathgames.cli import main
from mathgames.cli.lessons import checked
from mathgames.exercises.kinds import KINDS, kind_named

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(encoding="utf-8"), {}
    for language, code in re.findall(r"```(python|pycon)\n(.*?)```", text, flags=re.DOTALL):
        if language == "python":
            exec(code, names)
        else:
            example = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), name


def test_the_manual_lists_all_that_is_offered():
    listed = set(re.findall(r"`(\w+)`", (ROOT / "docs" / "api.md").read_text(encoding="utf-8")))
    packages = (getattr(mathgames, name) for name in mathgames.__all__ if name.islower())
    offered = {name for one in (mathgames, *packages) for name in getattr(one, "__all__", ())}
    assert {*offered, *main.list_commands(None)} - listed == set()


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"own"}))
def test_the_manual_names_every_key_and_theme(kind):
    text = (ROOT / "docs" / "questions.md").read_text("utf-8")
    named = set(re.findall(r"[\w…-]+", " ".join(re.findall(r"`+([^`]+)`+", text))))
    named |= {one.replace("…", what) for one in named for what in ("point", "figure", "piece")}
    question = kind_named(kind)
    assert {kind, *(key.name for key in question.KEYS), *question.THEMES} - named == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_lessons_in_the_manual_are_sound(page, here):
    for lesson in re.findall(r"```toml\n(.*?)```", page.read_text("utf-8"), flags=re.DOTALL):
        if "[[step]]" in lesson or "[[etape]]" in lesson:
            Path("lesson.toml").write_text(lesson, "utf-8")
            assert checked("lesson.toml").steps
