import asyncio
import gc
import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.step import Draw
from mathgames.katamini import advice
from mathgames.language import locale, voice
from mathgames.play import randomness

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _english_by_default(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("JUPYTERHUB_USER", raising=False)
    monkeypatch.setattr(locale, "_configured", None)
    monkeypatch.setattr(voice, "_default_level", None)


@pytest.fixture(autouse=True)
def _the_same_luck():
    randomness._fresh.seed(0)


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def cases():
    """Reads a file of reference cases."""

    def read(name):
        lines = (Path(__file__).parent / "data" / name).read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines]

    return read


@pytest.fixture(scope="session")
def _jupyterlab(tmp_path_factory):
    from tests.support.lab import Lab, chromium, serving

    folder = tmp_path_factory.mktemp("lab") / "work"
    with serving(folder) as address, chromium() as browser:
        yield Lab(browser, address, folder)


@pytest.fixture
def lab(_jupyterlab):
    """JupyterLab in Chromium. An error thrown by a widget's script fails the test."""
    yield _jupyterlab
    assert _jupyterlab.close_notebooks() == []


@pytest.fixture
def browser(_jupyterlab):
    """The same Chromium. The windows that a test opens are closed after it."""
    browser = _jupyterlab.browser
    before = set(browser.contexts)
    yield browser
    for context in set(browser.contexts) - before:
        context.close()


def pytest_make_parametrize_id(val, argname):
    """A workbook's bytes hold the time, and parallel runs must agree on the tests' names."""
    return argname if isinstance(val, bytes) else None


def _needs_browser(item):
    return "_jupyterlab" in getattr(item, "fixturenames", ()) or any(item.iter_markers("chromium"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Once Playwright has started, its event loop would keep any other from running.

    A process that has run out of work takes tests from the other, so their order is no cure.
    """
    if _needs_browser(item):
        return (yield)
    playwrights = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    try:
        return (yield)
    finally:
        asyncio._set_running_loop(playwrights)


def pytest_collection_modifyitems(items):
    # A browser holds much memory, so it starts late.
    items.sort(key=_needs_browser)
    for item in items:
        if _needs_browser(item):
            item.add_marker("slow")


def pytest_collection_finish():
    """Looking through every module and test for garbage, again and again, took a tenth of a run."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def _unhurried_hints(monkeypatch):
    """So that a busy machine does not turn a hint into "too hard to tell"."""
    monkeypatch.setattr(advice, "SECONDS_TO_SOLVE", 4)
    monkeypatch.setattr(advice, "SECONDS_TO_EXPLAIN", 2)


_open_anew = Lesson.open
_open_once, _draw_once = cache(Lesson.open), cache(Draw.question)


@pytest.fixture
def _course_read_once(monkeypatch):
    """Shipped lessons and drawn questions are values, which tests that use many can share."""
    shipped = lesson_file.course().values()

    def open_lesson(lesson, prove=None):
        path = None if isinstance(lesson, Lesson) else lesson_file.find(lesson)
        return _open_once(path, prove) if path in shipped else _open_anew(lesson, prove)

    monkeypatch.setattr(Lesson, "open", open_lesson)
    monkeypatch.setattr(Draw, "question", _draw_once)
