"""The class report in Chromium, opened from the disk."""

import io
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from mathgames import classroom
from tests.support.axe import serious_faults
from tests.support.classes import QUIZ, handin, put, realistic_class

PATIENCE = 90_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    realistic_class(folder)
    for lang in ("en", "fr"):
        marks = classroom.grade(folder / "quiz.toml", folder / "in", folder / "list.csv", lang=lang)
        (folder / f"{lang}.html").write_text(marks.report(), "utf-8")
    return folder


@pytest.fixture
def page(lab):
    page, troubles = lab.browser.new_page(viewport={"width": 1366, "height": 768}), []
    page.set_default_timeout(PATIENCE)
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("request", lambda one: one.url.startswith(("file:", "data:")) or troubles.append(one))
    yield page
    page.close()
    assert troubles == []


@pytest.mark.parametrize(("lang", "width"), [("fr", 1366), ("en", 768)])
def test_it_fits_and_axe_finds_no_serious_fault(page, folder, lang, width):
    page.set_viewport_size({"width": width, "height": 768})
    page.goto((folder / f"{lang}.html").as_uri())
    pictures = page.locator("#tomorrow > .cards figure .scene:visible")
    for picture in map(pictures.nth, range(2 if width > 1000 else 1)):
        expect(picture).to_be_in_viewport(ratio=1)
        assert picture.locator("use").bounding_box()["height"] > 150
    page.locator("#other-failures > summary").click()
    page.locator("#grid").get_by_role("link", name="COLIN Maël").press("Enter")
    expect(page.locator(".page[open]")).to_contain_text("COLIN Maël")
    expect(page.locator(".page[open] summary")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate("[...document.images].map((one) => one.naturalWidth > 0)") == [True] * 2
    assert serious_faults(page) == []


def test_a_mistake_is_projected_with_no_name_and_its_answer_hidden(page, folder):
    page.goto((folder / "en.html").as_uri())
    page.get_by_role("button", name="Project").first.click()
    board = page.locator("dialog[open]")
    expect(board.locator(".scene:visible")).to_have_count(1)
    board.get_by_text("The right answer").click()
    expect(board.locator(".scene:visible")).to_have_count(2)
    expect(board.locator(".pupil")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(board).to_have_count(0)


def test_each_pupil_gets_a_printed_page(page, folder):
    def printed(button):
        page.get_by_role("button", name=button).click()
        return [one.extract_text() for one in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]

    page.goto((folder / "en.html").as_uri())
    page.evaluate("() => { window.print = () => {} }")  # the PDF takes the dialog's place
    names = page.locator(".page h3").all_inner_texts()
    sheets = printed("Print the pupils’ pages")
    assert [[name for name in names if name in sheet] for sheet in sheets] == [[x] for x in names]
    assert all("Question 8" in sheet for sheet in sheets)
    assert "Your answer" not in "".join(printed("Print the class report"))
    page.locator(".page summary").nth(2).click()
    assert [names[2] in sheet for sheet in printed("Print this page")] == [True]


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl+C")
def test_a_watched_report_reloads_itself_and_keeps_its_place(page, tmp_path):
    put(handin("Bob", {"point": "key"}, QUIZ), folder=tmp_path / "in")
    code = "import signal; signal.signal(2, signal.default_int_handler); import mathgames.cli as c"
    command = [sys.executable, "-c", f"{code}; c.main()", "grade", QUIZ, tmp_path / "in"]
    options = ["--watch", "--out", tmp_path / "out"]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True) as watcher:
        try:
            page.goto(watcher.stdout.readline().split()[-1])
            page.locator(".page summary").click()
            put(handin("Ana", {"point": "key"}, QUIZ), folder=tmp_path / "in")
            expect(page.locator(".page h3")).to_have_text(["Ana", "Bob"], timeout=PATIENCE)
            expect(page.locator(".page[open] h3")).to_have_text("Bob")
            assert page.evaluate("scrollY") > 0
        finally:
            watcher.send_signal(signal.SIGINT)
        assert watcher.wait(90) == 0
    expect(page.locator(".live")).to_have_count(0, timeout=PATIENCE)
    assert "Ana" in (tmp_path / "out" / "marks.csv").read_text("utf-8")
