"""With a browser and a site alone: five questions, a link, three pupils, and their marks."""

import csv
import zipfile
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from mathgames import classroom
from mathgames.cli.lessons import checked
from tests.support import site
from tests.support.axe import serious_faults
from tests.support.builder import Builder, five_questions
from tests.support.classes import two_questions
from tests.support.lab import HOST

#: It follows from the gestures of `five_questions`. Zoé is right, and Ali is twice wrong.
IMAGE = ((3, -1), (0, -2), (2, 3))
PUPILS = {"Zoé Lefèvre": ("A parallelogram", "6"), "Ali Benn": ("A kite", "3"), "Ana Roy": None}


@pytest.fixture
def address(here):
    site.mathgames("site", two_questions(), "--out", "www/maths", "--pyodide", site.PYODIDE)
    with site.hosting(here / "www") as server:
        yield f"http://{HOST}:{server.server_port}/maths/"


@pytest.fixture
def device(browser, address):
    """Gives a page on a new one. No script may fail, and no other host be asked for anything."""
    asked, errors = [], []

    def new(**options):
        context = browser.new_context(locale="en-GB", **options)
        context.set_default_timeout(site.PATIENCE)
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda one: one.type == "error" and errors.append(one.text))
        return page

    yield new
    hosts = {urlsplit(url).netloc for url in asked if url.startswith("http")}
    assert (hosts, errors) == ({urlsplit(address).netloc}, [])


def hand_in(tablet, name):
    """Ana stops after the first question. Each passes the tablet on, which spares a load."""
    book = site.game(tablet).give_name(name, "tap")
    for corner in IMAGE:
        tablet.touchscreen.tap(*book.pixel(*corner))
        book.settle()
    book.tap("check")
    if answers := PUPILS[name]:
        book.tap("go:2")
        book.root.locator(".mg-field").fill("centre (0, -1)")
        book.tap("check", "go:3", "d1", "check", "go:4")
        book.root.get_by_role("button", name=answers[0]).tap()
        book.settle().tap("go:5")
        book.type("answer", answers[1])
        book.tap("check")
    with tablet.expect_download() as coming:
        tablet.get_by_role("button", name="Download my work").tap()
    coming.value.save_as(path := f"hand-ins/{coming.value.suggested_filename}")
    book.settle().root.get_by_role("button", name="Not me").tap()
    book.settle()
    return path


def test_from_a_blank_lesson_to_the_gradebook(device, address):
    page = device(viewport={"width": 1366, "height": 650})
    page.goto(address)
    page.get_by_role("link", name="Build a lesson").click()
    five_questions(builder := Builder(page))

    page.reload()
    builder.settle()
    expect(builder.steps).to_have_count(5)
    expect(builder.key).to_have_text("A′(3, −1), B′(0, −2), C′(2, 3)")
    builder.press("Give it out", "Copy the link")
    expect(builder.button("Copied")).to_be_visible()
    assert serious_faults(page) == []
    link = builder.field("A link for your pupils").input_value()
    own = builder.download("Download my lesson")
    kinds = [step.kind for step in checked(str(own)).steps]
    assert kinds == ["image", "identify", "symmetries", "choice", "number"]
    assert own.name == "Mirrors-and-half-turns.toml"
    assert "A parallelogram" in builder.download("Worksheet").read_text("utf-8")
    assert "imsmanifest.xml" in zipfile.ZipFile(builder.download("package")).namelist()

    tablet = device(**site.TABLET)
    tablet.goto(link)
    hand_ins = [hand_in(tablet, name) for name in PUPILS]
    tablet.close()

    builder.button("Mark this lesson").click()
    screen = page.locator(".mg-marking")
    expect(screen).to_contain_text("Mirrors and half-turns", timeout=site.PATIENCE)
    with page.expect_file_chooser() as dialog:
        page.get_by_label("Upload the hand-ins").click()
    dialog.value.set_files(hand_ins)
    rows = screen.frame_locator("iframe").locator("#grid tr")
    expect(rows.filter(has_text="Zoé")).to_contain_text("5 / 5", timeout=site.PATIENCE)
    with page.expect_download() as coming:
        page.get_by_role("button", name="Pronote").click()
    with coming.value.path().open(encoding="utf-8-sig") as marks:
        _, *lines = csv.reader(marks, delimiter=";")
    out_of_20 = {line[0]: line[1] for line in lines}
    assert out_of_20 == {"Zoé Lefèvre": "20", "Ali Benn": "12", "Ana Roy": "4"}
    assert sorted(row.score for row in classroom.grade(own, "hand-ins").rows) == [1, 3, 5]
