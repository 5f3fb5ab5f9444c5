"""Two pupils and their teacher, in Chromium, on a real `mathgames serve`."""

import json
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.books import SAMPLER
from tests.support.lab import HOST
from tests.support.served import Tablet, answer, served

pytestmark = pytest.mark.slow

PATIENT = {"timeout": 90_000}


def title(book):
    return book.root.locator(".mg-book-title")


def test_two_pupils_play_by_touch_while_the_teacher_follows(browser, tmp_path):
    with served(tmp_path, SAMPLER, f"--name={HOST}") as server:
        teacher = Tablet(browser, server.teacher, 1366, 768).page
        teacher.locator(".serve-codes svg").screenshot(path=tmp_path / "code.png")
        url = zxingcpp.read_barcode(Image.open(tmp_path / "code.png")).text
        assert url == f"http://{HOST}:{server.port}/"

        zoe, sam = Tablet(browser, url, locale="fr-FR"), Tablet(browser, url, 1366, 768)
        book = zoe.give_name("Zoé <b>")
        assert not zoe.page.evaluate("isSecureContext")
        expect(book.root.locator(".mg-prose .maths")).to_be_visible(**PATIENT)
        answer(book, 3, "2")
        assert book.note == "Et les diagonales ?"
        expect(teacher.locator("#names")).to_have_text("Zoé <b>", **PATIENT)
        teacher.tap("#to-report")
        report = teacher.frame_locator("iframe[src] >> nth=-1").locator("body")
        expect(report).to_contain_text("Zoé <b>", **PATIENT)

        book.tap("go:2")
        book.show().swipe((min(book.squares("L3")), (0, 0)))
        placed = book.squares("L3")
        zoe.page.reload()
        book = zoe.come_back()
        assert book.squares("L3") == placed
        assert (0, 0) in placed
        book.tap("settings", "settings:lang:en")
        expect(zoe.page.get_by_text("straight to your teacher")).to_be_visible()

        book = sam.give_name("Sam Lee")
        answer(book, 3, "4")
        expect(title(book)).to_contain_text("Sam Lee · 2 / 5")
        expect(report).to_contain_text("Sam Lee", **PATIENT)
        with sam.page.expect_download() as download:
            book.tap("book:download")
        assert json.loads(download.value.path().read_bytes())["pupil"] == "Sam Lee"

        hosts = {urlsplit(one).hostname for one in zoe.asked if one.startswith("http")}
        assert (hosts, zoe.errors, sam.errors) == ({HOST}, [], [])


def test_a_lesson_fits_a_laptop_and_its_end_asks_for_no_download(browser, tmp_path):
    with served(tmp_path, "mirrors") as server:
        book = Tablet(browser, server.url, 1366, 650, locale="fr").give_name("Zoé Martin")
        for step in (1, 3, 5, 18):
            book.tap(f"go:{step}")
            parts = book.root.locator(".mg-scene, .mg-note, .mg-tools, .mg-choices")
            bottoms = parts.evaluate_all(
                "(all) => all.map((one) => one.getBoundingClientRect().bottom)"
            )
            assert max(bottoms) + book.page.evaluate("scrollY") <= 650
        expect(book.root).to_contain_text("Ton professeur a reçu tes réponses.")

        teacher = Tablet(browser, server.teacher, locale="fr").page
        expect(teacher.locator("html")).to_have_attribute("lang", "fr")


def test_by_keyboard_a_lesson_comes_back_after_a_sleep_and_after_its_server(browser, tmp_path):
    with served(tmp_path, SAMPLER, "--idle=0.2") as server:
        tablet = Tablet(browser, server.url, 1366, 768)
        page = tablet.page
        book = tablet.book()
        book.tab_to(lambda name: name == "book:name")
        page.keyboard.type("Ada\nByron\n")
        expect(title(book)).to_contain_text("Ada Byron")
        book.tab_to(lambda name: name.startswith("go:"))
        book.keys("ArrowRight", "ArrowRight", "Enter")
        book.tab_to(lambda name: name == "answer")
        book.keys("4", "Enter")
        expect(title(book)).to_contain_text("Ada Byron · 2 / 5")

        expect(page.locator("#again")).to_be_focused(**PATIENT)
        page.keyboard.press("Enter")
        expect(title(tablet.come_back())).to_contain_text("Ada Byron · 2 / 5")
    expect(page.get_by_text("is not answering")).to_be_visible(**PATIENT)
    with served(tmp_path, SAMPLER, f"--port={server.port}"):
        expect(title(tablet.come_back())).to_contain_text("Ada Byron · 2 / 5")


def test_an_answer_given_while_the_line_is_down_arrives_once(browser, tmp_path):
    spy = """() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            if (!text.includes('"check"') || window.wasCut) return send.call(this, text);
            window.wasCut = true;
            this.close();
        };
    }"""
    with served(tmp_path, SAMPLER) as server:
        tablet = Tablet(browser, server.url)
        book = tablet.give_name("Ada Byron")
        tablet.page.evaluate(spy)
        answer(book, 3, "4")
        assert (tablet.page.evaluate("wasCut"), book.tone) == (True, "good")
    (file,) = server.folder.glob("*.json")
    assert file.read_text("utf-8").count('"type": "answer"') == 1


def test_a_full_class_and_a_browser_with_no_cookies_are_told(browser, tmp_path):
    with served(tmp_path, SAMPLER, "--pupils=1") as server:
        Tablet(browser, server.url).book()
        page = Tablet(browser, server.url).page
        expect(page.get_by_text("The class is full")).to_be_visible(**PATIENT)
        page.context.clear_cookies()
        expect(page.get_by_text("needs a cookie")).to_be_visible(**PATIENT)
