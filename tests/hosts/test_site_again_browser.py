"""A site that is built again, as a pupil who had started on it finds it."""

import json

import pytest

from tests.support import site
from tests.support.lab import HOST
from tests.support.outputs import quiz

pytestmark = pytest.mark.slow


def test_last_weeks_lesson_still_plays_and_gives_its_work(browser, here):
    def build(lesson):
        site.mathgames("site", lesson, "--out", "www", "--pyodide", site.PYODIDE)

    def answer(book, number):
        book.show().tap("answer")
        book.page.keyboard.insert_text(number)
        book.tap("check")

    build(quiz(1, 2))
    with site.hosting(here / "www") as server:
        page = browser.new_context(**site.TABLET, locale="en-GB").new_page()
        page.set_default_timeout(site.PATIENCE / 4)
        front = f"http://{HOST}:{server.server_port}/"
        page.goto(f"{front}lessons/quiz.html")
        book = site.game(page)
        for field, name in (("book:name", "Zoé"), ("book:family", "Lefèvre")):
            book.tap(field)
            page.keyboard.insert_text(name)
        book.tap("book:start")
        answer(book, "2")

        build(quiz(3, 4))
        page.goto(front)
        _, last_weeks = page.get_by_role("link", name="quiz").all()
        last_weeks.tap()
        book = site.game(page)
        book.tap("book:mine:0", "go:2")
        answer(book, "4")
        assert book.tone == "good"
        with page.expect_download() as download:
            page.get_by_role("button", name="Download my work").tap()
        steps = json.loads(download.value.path().read_bytes())["steps"]
    assert [event["answer"] for step in steps for event in step["events"]] == ["2", "4"]
