"""With nothing but a site: a link is given out, pupils answer, and their teacher marks."""

import csv
from pathlib import Path
from urllib.parse import urlsplit

import openpyxl
import pytest
from playwright.sync_api import expect

from mathgames import classroom
from tests.support import site
from tests.support.axe import serious_faults
from tests.support.classes import content, handin, two_questions, zipped
from tests.support.lab import HOST
from tests.support.pictures import RED, illustrated_lesson, is_near

PATIENT = {"timeout": site.PATIENCE}
FORMULA = r"""
[[step]]
id = "half"
kind = "number"
text = '<img src="/seen.png" onerror="document.title = 1"> Que vaut $\frac{1}{2} + 1$ ?'
answer = 1.5
"""


@pytest.fixture
def server(here):
    site.mathgames("site", two_questions(), "--out", "www/5e B", "--pyodide", site.PYODIDE)
    with site.hosting(here / "www") as server:
        server.url = f"http://{HOST}:{server.server_port}/5e%20B/"
        yield server


@pytest.fixture
def page(browser, server):
    """On a French computer, where no script may fail, and no other host be asked for anything."""
    options = {"viewport": {"width": 1366, "height": 768}, "locale": "fr-FR"}
    with browser.new_context(**options) as computer:
        computer.set_default_timeout(site.PATIENCE / 4)
        asked, errors, page = [], [], computer.new_page()
        computer.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda one: one.type == "error" and errors.append(one.text))
        yield page
    hosts = {urlsplit(url).netloc for url in asked if url.startswith("http")}
    assert (hosts, errors) == ({urlsplit(server.url).netloc}, [])


def download(page, button):
    with page.expect_download() as coming:
        page.get_by_role("button", name=button).click()
    coming.value.save_as(path := Path("downloads", coming.value.suggested_filename))
    return path


def upload(page, label, *files):
    with page.expect_file_chooser() as dialog:
        page.get_by_label(label).click()
    dialog.value.set_files(files)


def pupils_answer(page, server, lesson):
    """The first link comes cut, so its file is opened. The second corrects it."""
    first = classroom.link(lesson, server.url)
    page.goto(first.address[:-9])
    site.wait_for(page, "refused")
    expect(page.get_by_role("status")).to_contain_text("Ce lien est coupé")
    Path("why.pupils.toml").write_text(first.file, "utf-8")
    upload(page, "Choisir le fichier", "why.pupils.toml")
    book = site.game(page)
    book.give_name("Zoé Lefèvre").click("card#2", "go:2")
    book.type("written", "Non, les moitiés ne se superposent pas.")
    book.click("check")

    lesson.write_text(lesson.read_text("utf-8") + "points = 2", "utf-8")
    corrected = classroom.link(lesson, server.url).address
    with page.expect_event("load"):  # though only the fragment differs
        page.goto(corrected)
    book = site.game(page)
    expect(page).to_have_title("Dis pourquoi")
    assert "Zoé" not in page.locator("body").inner_text()
    assert serious_faults(page) == []
    page.get_by_role("button", name="Les reprendre ici").click()
    book.element("book:mine:0").wait_for()
    book.show().click("book:mine:0", "go:2")
    assert is_near(bytes.fromhex(book.show().colour(0, 0)[1:]), RED)
    book.click("go:3")
    expect(book.root.locator(".mg-prose .maths")).to_be_visible(**PATIENT)
    expect(book.root).to_contain_text('<img src="/seen.png"')
    book.type("answer", "1,5")
    book.click("check", "settings", "settings:lang:en")
    assert page.url == corrected.replace("#", "?lang=en#")
    zoe = download(page, "Download my work")
    book.click("book:leave")
    book.give_name("Ali Benn").click("card#1")
    return zoe, download(page, "Download my work")


def test_from_a_link_to_the_gradebook(page, server):
    lesson = illustrated_lesson()
    lesson.write_text(lesson.read_text("utf-8") + FORMULA, "utf-8")
    handins = pupils_answer(page, server, lesson)
    assert [path for path, _ in server.sent if "teacher" in path] == []
    Path("5B.zip").write_bytes(zipped({path.name: path.read_bytes() for path in handins}))
    Path("5B.csv").write_text("Élève\nBEN Ali\nLEFÈVRE Zoé\nROY Maëlle\n", "cp1252")
    Path("two.json").write_bytes(content(handin("Ana Roy")))

    def give_files():
        upload(page, "Importer les copies", "5B.zip")
        expect(screen).to_contain_text("De quelle leçon", **PATIENT)
        upload(page, "Importer une leçon", lesson, "kite.svg", "photo.jpg")
        expect(screen).to_contain_text("slanted.png", **PATIENT)
        upload(page, "Importer une leçon", "pictures/slanted.png")
        expect(screen).to_contain_text("Dis pourquoi", **PATIENT)
        upload(page, "Importer la liste", "5B.csv")
        expect(screen).to_contain_text("3 élèves", **PATIENT)

    page.goto(f"{server.url}?lang=fr")
    page.get_by_role("link", name="Corriger une classe").click()
    site.wait_for(page)
    screen = page.locator(".mg-marking")
    grid = screen.frame_locator("iframe").locator("#grid")
    upload(page, "Importer les copies", "two.json")
    expect(grid.locator("tr", has_text="Ana Roy")).to_contain_text("4 / 4", **PATIENT)
    page.get_by_role("button", name="Retirer").click()
    give_files()
    assert serious_faults(page) == []
    page.get_by_role("button", name="BEN Ali").first.click()
    expect(screen.locator(".mg-queries")).to_have_count(0, **PATIENT)
    expect(screen.locator(".mg-posed img")).to_be_visible()
    screen.get_by_label("Points, sur 3").click()
    page.keyboard.type("2,5\n")
    expect(grid.locator("tr", has_text="Zoé")).to_contain_text("5,5 / 6", **PATIENT)

    asked = []
    page.once("dialog", lambda question: (asked.append(question.type), question.accept()))
    page.reload()
    site.wait_for(page)
    expect(screen).to_contain_text("Vos corrections sont toujours dans cet onglet")
    assert (asked, "Zoé" in page.content()) == (["beforeunload"], False)
    give_files()
    with download(page, "Pronote").open(encoding="utf-8-sig") as marks:
        _, *rows = csv.reader(marks, delimiter=";")
    assert [row[1] for row in rows] == ["0", "18,33", "Abs"]
    assert openpyxl.load_workbook(download(page, "Excel")).active["C3"].value == 5.5
    assert "LEFÈVRE Zoé" in download(page, "Bilan").read_text("utf-8")
    corrections = download(page, "Mes corrections")
    marks = classroom.grade(lesson, "5B.zip", "5B.csv", corrections=corrections)
    assert [row.score for row in marks.rows] == [0, 5.5, None]

    with page.expect_event("load"):
        page.get_by_role("button", name="Effacer et quitter").click()
    assert "BEN Ali" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
