"""A game, a lesson and the report in Firefox and in WebKit, which is Safari's engine."""

import pytest
from selenium.webdriver import ActionChains, Keys

from mathgames import classroom
from tests.support import site
from tests.support.books import SAMPLER
from tests.support.classes import realistic_class
from tests.support.other_browsers import firefox, webkit
from tests.support.served import served

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    www = tmp_path_factory.mktemp("www")
    site.mathgames(
        "site", SAMPLER, "--games", "--level=lycee", "--out", www, "--pyodide", site.PYODIDE
    )
    (folder := tmp_path_factory.mktemp("class") / "5B").mkdir()
    realistic_class(folder)
    marks = classroom.grade(folder / "quiz.toml", folder / "in", lang="en")
    (www / "report.html").write_text(marks.report(), "utf-8")
    with site.hosting(www) as server:
        yield f"http://127.0.0.1:{server.server_port}"


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request):
    with request.param() as started:
        yield started


def test_a_piece_is_dragged_and_turned_on_a_site_and_kept(browser, address):
    browser.open(f"{address}/games/penta.html?lang=en")
    browser.drag("O4", "1,1")
    browser.says(".mg-panel", "Last move of O4")
    assert "under O4" in browser.find('[data-id="1,1"]').get_attribute("aria-label")
    ActionChains(browser.driver).send_keys("h").perform()
    browser.says(".mg-panel", "half-turn")
    assert browser.find(".mg-matrix .maths").rect["height"] > 30
    browser.driver.refresh()
    assert "under O4" in browser.find('[data-id="1,1"]').get_attribute("aria-label")


def test_a_served_lesson_is_answered(browser, tmp_path):
    with served(tmp_path, SAMPLER, "--lang=en") as server:
        browser.open(server.url)
        browser.type("book:name", f"Ada{Keys.ENTER}Byron{Keys.ENTER}")
        assert browser.find(".mg-prose .maths").rect["height"] > 5
        browser.click("go:3")
        browser.type("answer", f"4{Keys.ENTER}")
        browser.says(".mg-book-title", "Ada Byron · 2 / 5")
    assert [row.score for row in classroom.grade(SAMPLER, server.folder).rows] == [2]


def test_the_report_projects_a_mistake(browser, address):
    browser.open(f"{address}/report.html")
    assert browser.find("#tomorrow figure .scene").rect["height"] > 150
    browser.find("[data-opens]").click()
    assert browser.find("dialog[open] .scene").rect["height"] > 200
    browser.find("dialog[open] button").click()
    assert browser.driver.execute_script("return document.querySelector('dialog[open]')") is None
