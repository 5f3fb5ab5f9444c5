"""A built site in Chromium, under a folder of a plain HTTP server, with no other host in reach."""

import csv
import json
import re
from io import BytesIO
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support import site
from tests.support.axe import serious_faults
from tests.support.books import DATA, SAMPLER
from tests.support.lab import HOST
from tests.support.served import answer
from tests.support.site import PATIENCE, TABLET, wait_for

pytestmark = pytest.mark.slow

LESSON = "Devoir n°1 #été"
QUIZ = """
title = { fr = "Miroirs & <b>centres</b>", en = "Mirrors & <b>centres</b>" }
level = "5e"

[[step]]
kind = "choice"
text = 'Which letter has a centre, $O$?'
choices = ["M", "N", "T"]
answer = "N"

[[step]]
kind = "penta"
board = "###/###"
pieces = "I1 I2 L3"
points = 2

[[step]]
kind = "number"
text = "How many axes has a square?"
answer = 4
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    lesson, out = folder / f"{LESSON}.toml", folder / "www" / "5e B"
    lesson.write_text(QUIZ, encoding="utf-16")
    test = folder / "exam.toml"
    test.write_text(f'mode = "test"{QUIZ}'.replace("Miroirs", "Test"), encoding="utf-8")
    lessons = lesson, SAMPLER, test
    site.mathgames("site", *lessons, "--games", "--out", out, "--pyodide", site.PYODIDE)
    with site.hosting(folder / "www", is_old=True) as server:
        server.lesson, server.url = lesson, f"http://{HOST}:{server.server_port}/5e%20B/"
        server.local_url = server.url.replace(HOST, "127.0.0.1")
        yield server


@pytest.fixture
def tablet(browser, server):
    """A French one, which notes every address that it asks for."""
    server.sent.clear()
    server.lost.clear()
    with browser.new_context(**TABLET, locale="fr-FR") as tablet:
        tablet.set_default_timeout(PATIENCE / 4)
        tablet.asked = []
        tablet.on("request", lambda request: tablet.asked.append(request.url))
        yield tablet


@pytest.fixture(scope="module")
def _visited(_jupyterlab, server):
    server.lost.clear()
    with _jupyterlab.browser.new_context(**TABLET, locale="fr-FR") as tablet:
        tablet.set_default_timeout(PATIENCE / 4)
        page = opened(tablet, f"{server.local_url}lessons/sampler.html?lang=en")
        site.game(page)
        page.locator("html[data-compiled][data-offline]").wait_for(timeout=PATIENCE)
        page.close()
        yield tablet


@pytest.fixture
def used_tablet(_visited, server):
    """One that has been to `local_url` once, and so starts Python several times faster there."""
    server.lost.clear()
    yield _visited
    for page in _visited.pages:
        page.close()
    with opened(_visited, server.local_url) as page:
        page.evaluate("localStorage.clear()")


def opened(tablet, address):
    page = tablet.new_page()
    page.goto(address)
    return page


def scanned(element):
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(element.screenshot())))
    return code.text


def hosts(tablet):
    return {urlsplit(url).netloc for url in tablet.asked if url.startswith("http")}


def test_the_front_page_has_a_link_and_a_code_for_each_card_in_both_languages(tablet, server):
    page = opened(tablet, server.url)
    expect(page.get_by_role("heading", level=1)).to_have_accessible_name("Joue avec les symétries")
    expect(page.get_by_role("link", name="Miroirs & <b>centres</b>")).to_be_visible()
    assert serious_faults(page) == []
    page.get_by_role("link", name="English").tap()
    expect(page).to_have_title("Play with symmetry")
    assert serious_faults(page) == []
    assert sum(size for _, size in server.sent) < 2_000_000
    page.get_by_role("button", name="QR codes").tap()
    cards = page.get_by_role("listitem").all()
    assert len(cards) == 11
    for card in cards:
        address = card.get_by_role("link").evaluate("(link) => link.href")
        assert address.endswith(".html?lang=en")
        assert tablet.request.get(address.replace(HOST, "127.0.0.1")).ok
        card.get_by_role("button").tap()
        assert scanned(page.locator(".site-big-qr")) == address
        page.get_by_role("button", name="Close").tap()
    cards[0].get_by_role("button").press("Enter")
    assert serious_faults(page) == []
    expect(page.get_by_text("this computer only")).to_be_hidden()
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_after_one_visit_a_lesson_starts_compiled_and_with_no_network(used_tablet, server):
    server.is_down = True
    try:
        page = opened(used_tablet, f"{server.local_url}lessons/sampler.html?lang=en")
        book = site.game(page).give_name("Ali Ben", "tap")
        expect(book.root.locator(".mg-prose .maths")).to_be_visible()
        answer(book, 3, "4")
        assert book.tone == "good"
        fetched = page.workers[0].evaluate("performance.getEntries().map((one) => one.name)")
        assert [name for name in fetched if name.endswith("zip")] == []
        put_by = "caches.keys().then(([one]) => caches.open(one)).then((cache) => cache.keys())"
        addresses = page.evaluate(f"{put_by}.then((all) => all.map((one) => one.url).join())")
        assert ("kit.zip" in addresses, "teacher" in addresses) == (True, False)
    finally:
        server.is_down = False


def test_a_teacher_is_told_when_the_codes_can_lead_nowhere(used_tablet, server):
    page = opened(used_tablet, f"{server.local_url}?lang=en")
    page.get_by_role("button", name="QR codes").tap()
    page.get_by_role("button", name="Enlarge").first.tap()
    expect(page.get_by_text("this computer only")).to_be_visible()
    page.goto((server.lesson.parent / "www" / "5e B" / "index.html").as_uri() + "?lang=en")
    expect(page.get_by_text("does not work when opened as a file")).to_be_visible()


def test_a_lesson_is_played_by_touch_found_again_downloaded_and_marked(tablet, server, tmp_path):
    page = opened(tablet, server.url)
    page.get_by_role("link", name="Miroirs").tap()
    book = site.game(page)
    expect(page.get_by_text("Tes réponses sont gardées dans ce navigateur")).to_be_visible()
    expect(page).to_have_title("Miroirs & <b>centres</b>")
    book.give_name("Zoé Nguyễn", "tap").tap("#2")
    assert (book.tone, book.root.get_attribute("lang")) == ("good", "fr")
    expect(book.root.locator(".mg-prose .maths")).to_be_visible(timeout=PATIENCE)
    book.tap("book:next")
    book.show().swipe((min(book.squares("I2")), (0, 0)))
    assert "import" not in page.locator("body").inner_text()
    assert serious_faults(page) == []

    address = page.url
    page.close()
    page = opened(tablet, address)
    book = site.game(page)
    book.tap("book:mine:0")
    assert book.show().squares("I2") == {(0, 0), (1, 0)}
    book.tap("settings", "settings:lang:en", "go:3")
    expect(page.get_by_text("Your answers live in this browser")).to_be_visible()
    book.show().tap("answer")
    page.keyboard.insert_text("4")
    book.tap("check")
    expect(book.root.locator(".mg-book-title")).to_contain_text("Zoé Nguyễn · 2 / 4 points")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my work").tap()
    download.value.save_as(tmp_path / "in" / download.value.suggested_filename)
    site.mathgames("grade", server.lesson, "in", "--out", "marks", cwd=tmp_path)
    with (tmp_path / "marks" / "marks.csv").open(encoding="utf-8-sig") as marks:
        _, row = csv.reader(marks)
    assert (row[0], row[1], row[4:9]) == ("Zoé Nguyễn", "marked", ["2", "4", "1", "0", "1"])

    assert hosts(tablet) == {urlsplit(server.url).netloc}
    sizes = dict(server.sent)  # of which the pictures are the front page's, not the lesson's
    assert sum(size for path, size in sizes.items() if not path.endswith(".svg")) < 16_000_000


def test_the_next_pupil_gets_a_copy_of_her_own_and_the_teacher_gets_both(used_tablet, server):
    page = opened(used_tablet, f"{server.local_url}lessons/exam.html?lang=en")
    site.game(page).give_name("Léa Roux", "tap").tap("book:noted", "#2")
    page.reload()
    book = site.game(page)
    assert "Léa" not in page.locator("body").inner_text()
    book.give_name("Lea Roux", "tap").tap("book:anew", "book:noted", "#1")
    book.tap("book:hand-in", "book:confirm")
    assert "only on this device" in book.note
    given = []
    for button in ("book:stranded:0", "book:download"):
        with page.expect_download() as download:
            book.tap(button)
        handin = json.loads(download.value.path().read_bytes())
        given.append((handin["pupil"], handin["steps"][0]["events"][0]["answer"]))
    assert given == [("Léa Roux", "#2"), ("Lea Roux", "#1")]


def test_work_that_a_browser_kept_in_format_1_opens(used_tablet, server):
    file = next((DATA / "handins" / "1").glob("sampler*"))
    page = opened(used_tablet, server.local_url)
    key = f'mathgames:"/5e%20B/lessons/sampler":{file.name}'
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [key, file.read_text("utf-8")]
    )
    page.goto(f"{server.local_url}lessons/sampler.html")
    book = site.game(page)
    book.tap("book:mine:0")
    expect(book.root.locator(".mg-book-title")).to_contain_text("Zoé · 4 / 5 points")


def test_a_game_is_kept_by_its_newest_tab_and_shows_its_matrices(used_tablet, server):
    address = f"{server.local_url}games/penta.html?lang=en"
    first = opened(used_tablet, address)
    game = site.game(first)
    home = game.squares("O4")
    game.swipe((min(home), (1, 1)))
    assert game.rest().colour(4.5, 4.5) == "#ffffff"
    first.get_by_role("button", name="Matrix").tap()
    expect(game.panel.locator(".maths").first).to_be_visible(timeout=PATIENCE)
    x, y = min(home)
    assert game.matrices()[0] == [[1, 0, 1 - x], [0, 1, 1 - y], [0, 0, 1]]

    # On a phone the tray is below, and a finger that just misses the smallest piece takes it.
    first.set_viewport_size({"width": 390, "height": 750})
    expect(game.root.locator(".mg-scene")).to_have_attribute("viewBox", re.compile(r"^-0\.8 "))
    (x, y), (left, top) = min(game.settle().squares("I2")), game.at("I2")
    first.touchscreen.tap(left, top + 18)
    game.settle().tap((3, 4))
    assert y < 0
    assert game.matrices()[0] == [[1, 0, 3 - x], [0, 1, 4 - y], [0, 0, 1]]

    second = opened(used_tablet, address)
    expect(first.get_by_role("button", name="Carry on here")).to_be_visible(timeout=PATIENCE)
    expect(game.root).to_be_hidden()
    first.close()
    assert min(site.game(second).squares("O4")) == (1, 1)
    second.once("dialog", lambda question: question.accept())
    with second.expect_event("load"):
        second.get_by_role("button", name="Erase and start again").tap()
    assert site.game(second).squares("O4") == home


@pytest.mark.parametrize("lost", ["worker.js", "pyodide.asm.wasm", "kit.zip", "stdlib"])
def test_a_file_that_does_not_come_gets_a_plain_sentence(tablet, server, lost):
    server.lost.append(lost)
    page = opened(tablet, f"{server.url}games/koi.html?lang=en")
    wait_for(page, "failed")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded", use_inner_text=True)
    with page.expect_event("load"):
        page.get_by_role("button", name="Try again").tap()


def test_a_browser_that_keeps_nothing_says_so_and_plays(used_tablet, server):
    page = used_tablet.new_page()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto(f"{server.local_url}games/volume.html?lang=en")
    game = site.game(page)
    game.tap("first-box", "O4", "0,0,0")
    assert game.note == "8 cubes left to fill."
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot keep your work")


def test_a_pupil_practises_a_miss_and_goes_on_to_the_next_lesson(tablet, tmp_path):
    site.mathgames("site", "pentas", "mirrors", "--out", tmp_path, "--pyodide", site.PYODIDE)
    with site.hosting(tmp_path) as server:
        page = opened(tablet, f"http://{HOST}:{server.server_port}/lessons/01-pentas.html")
        book = site.game(page)
        book.give_name("Zoé Martin", "tap")
        book.tap("go:6", "#3", "go:17", "end:practise", "#2", "review:finish")
        assert "1 question sur 1" in book.note
        book.tap("settings", "settings:level:4e")
        kept = {key.rpartition(".")[2] for key in page.evaluate("Object.keys(localStorage)")}
        assert {"reviews", "level"} <= kept
        book.element("end:next").tap()
        expect(page).to_have_title("Miroirs et axes de symétrie")
        expect(site.game(page).root.locator(".mg-book-title")).to_contain_text("Zoé Martin")
        assert page.evaluate("sessionStorage.length") == 0
