"""A package in Chromium, in the frame of a platform that runs scorm-again, with no other host."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from mathgames.classroom import grade
from mathgames.hosts.worker import html
from tests.support import platform as platforms
from tests.support import site
from tests.support.axe import serious_faults
from tests.support.platform import game
from tests.support.served import answer
from tests.support.site import PATIENCE, TABLET, wait_for

pytestmark = pytest.mark.slow

QUIZ = """
title = { fr = "Miroirs & centres", en = "Mirrors & centres" }
level = "5e"

[[step]]
kind = "choice"
text = { fr = "Quelle lettre a un centre ?", en = "Which letter has a centre?" }
choices = ["M", "N", "T"]
answer = "N"

[[step]]
kind = "number"
text = { fr = "Combien d’axes a un carré ?", en = "How many axes has a square?" }
answer = 4
points = 3
"""
WORK, SCORE, STATUS = "cmi.suspend_data", "cmi.core.score.raw", "cmi.core.lesson_status"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scorm")
    for name, mode in (("quiz", "practice"), ("exam", "test")):
        (folder / f"{name}.toml").write_text(f'mode = "{mode}"{QUIZ}', "utf-8")
        site.mathgames("scorm", f"{name}.toml", "--pyodide", site.PYODIDE, cwd=folder)
    return folder


@pytest.fixture
def platform():
    with platforms.running() as platform:
        yield platform


@pytest.fixture
def tablet(browser):
    with browser.new_context(**TABLET, locale="en-GB") as tablet:
        tablet.set_default_timeout(PATIENCE / 4)
        yield tablet


def told(platform, name="Martin, Zoé"):
    return platform.stored[name].get(SCORE), platform.stored[name].get(STATUS)


def downloaded(book, folder):
    with book.page.expect_download() as download:
        book.tap("book:download")
    download.value.save_as(folder / download.value.suggested_filename)
    return folder


def test_a_lesson_begun_on_one_device_is_finished_on_another(browser, tablet, platform, folder):
    assert (folder / "quiz.zip").stat().st_size < 10_000_000
    first_page, asked = platform.upload(folder / "quiz.zip"), []
    tablet.on("request", lambda request: asked.append(urlsplit(request.url)))
    page = platform.open(tablet, first_page, "Martin, Zoé")
    book = game(page)
    assert told(platform) == (None, "incomplete")
    book.tap("#2")
    assert (book.tone, told(platform)) == ("good", ("25.00", "incomplete"))
    assert serious_faults(page.frames[1]) == []
    page.locator("iframe").evaluate("(frame) => (frame.src = 'about:blank')")
    page.wait_for_function("API.isTerminated()")
    assert platform.stored["Martin, Zoé"]["cmi.core.exit"] == "suspend"
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert {one.netloc for one in asked if one.netloc} == {urlsplit(platform.origin).netloc}
    page.close()

    with browser.new_context(viewport={"width": 1366, "height": 768}, locale="fr-FR") as laptop:
        book = game(platform.open(laptop, first_page, "Martin, Zoé"))
        expect(book.root.locator(".mg-book-title")).to_contain_text("Zoé Martin · 1 / 4 points")
        book.type("answer", "4")
        book.keys("Enter")
        assert told(platform) == ("100.00", "completed")
        stored = platform.stored["Martin, Zoé"]
        assert [stored[f"cmi.interactions.{n}.student_response"] for n in (0, 1)] == ["N", "4"]


def test_a_test_that_the_platform_refuses_can_be_downloaded_and_arrives_later(
    tablet, platform, folder, tmp_path
):
    platform.lost.append("worker.js")
    tablet.clock.install()
    page = platform.open(tablet, platform.upload(folder / "exam.zip"), "Martin, Zoé")
    wait_for(page.frames[1], "failed")
    platform.lost.clear()
    with page.frames[1].expect_navigation():
        page.frames[1].get_by_role("button", name="Try again").tap()
    book = game(page)
    answer(book, 2, "4")
    assert (book.tone, told(platform)) == ("info", (None, "incomplete"))

    before, platform.is_refusing = dict(platform.stored["Martin, Zoé"]), True
    book.tap("book:hand-in", "book:confirm")
    assert "not being saved" in book.note
    assert platform.stored["Martin, Zoé"] == before
    (row,) = grade(folder / "exam.toml", downloaded(book, tmp_path)).rows
    assert row.score == 3

    platform.is_refusing = False
    tablet.clock.fast_forward(10_000)
    expect(book.root.locator(".mg-note")).not_to_contain_text("not being saved")
    assert told(platform) == ("75.00", "completed")
    assert platform.stored["Martin, Zoé"][WORK] != before[WORK]
    assert platform.stored["Martin, Zoé"]["cmi.interactions.1.result"] == "correct"


def test_with_no_platform_a_pupil_is_told_and_can_download(tablet, platform, folder, tmp_path):
    page = tablet.new_page()
    page.goto(platform.origin + platform.upload(folder / "quiz.zip"))
    book = site.game(page)
    assert "cannot reach your school’s platform" in book.note
    book.give_name("Zoé Martin", "tap").tap("#2")
    (row,) = grade(folder / "quiz.toml", downloaded(book, tmp_path)).rows
    assert row.score == 1
    assert page.evaluate("localStorage.length") == 0


# The page's talk with the platform, which needs no Python.


@pytest.fixture
def keep(tablet, platform):
    """Opens a frame as a learner, and gives what has it keep some work and a score."""
    platform.files["/platform.js"] = html.text_of("platform.js").encode()
    platform.files["/bare.html"] = b"<!doctype html>"
    page = tablet.new_page()

    def connect(quirk=""):
        page.goto(f"{platform.origin}/player?page=/bare.html&name=Martin, Zoé")
        page.evaluate(f"() => {{ {quirk} }}")
        link = page.frames[1].evaluate_handle(
            "import('/platform.js').then(({ Platform }) => Platform.connect())"
        )
        return lambda work, score, is_complete=False: link.evaluate(
            """(link, [work, score, isComplete]) => link.keep({ work, score, isComplete,
                interactions: [{ id: "1", response: "4", result: "correct" }] })""",
            [work, score, is_complete],
        )

    return connect


CUTTING = "API.LMSSetValue = (name, value) => setLong(name, value.slice(0, 4096))"


@pytest.mark.parametrize("quirk", ["", CUTTING], ids=["refusing", "cutting"])
def test_work_past_the_limit_changes_nothing_that_is_stored(keep, platform, quirk):
    write = keep(quirk)
    assert [write("a" * 4096, 50), write("b" * 4097, 80, True)] == ["", "full"]
    assert write("", None) == ""  # a commit, as when the page is left
    assert platform.stored["Martin, Zoé"][WORK] == "a" * 4096
    assert told(platform) == ("50.00", "incomplete")


def test_more_room_is_used_and_interactions_are_done_without(keep, platform):
    quirk = "API.LMSSetValue = (name, value) => /interactions/.test(name) ? 'false' : setLong(name, value)"  # noqa: E501
    assert keep(quirk)("a" * 20_000, 80, True) == ""
    assert len(platform.stored["Martin, Zoé"][WORK]) == 20_000
    assert told(platform) == ("80.00", "completed")


def test_a_review_changes_nothing(keep, platform):
    assert keep()("first", 50, True) == ""
    assert keep()("second", 100, True) == "review"
    assert (platform.stored["Martin, Zoé"][WORK], told(platform)[0]) == ("first", "50.00")


def test_a_refused_score_leaves_the_lesson_incomplete_and_keeps_the_work(keep, platform):
    quirk = "API.LMSSetValue = (name, value) => /raw/.test(name) ? 'false' : setLong(name, value)"
    assert keep(quirk)("work", 50, True) == "refused"
    assert (platform.stored["Martin, Zoé"][WORK], told(platform)) == ("work", (None, "incomplete"))
