"""Pupils who take turns at one notebook, in real JupyterLab."""

import json
import uuid

import pytest
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.books import AS_TEST, SAMPLER, all_answers, edited, handins

LEA = "Léa Roux"
TABLET = {"width": 768, "height": 1024, "has_touch": True}


@pytest.fixture
def folder(lab):
    return lab.folder / uuid.uuid4().hex


def opened(lab, folder, *cells, is_test=True, **screen):
    lesson = edited(AS_TEST, name=folder.with_suffix(".toml")) if is_test else SAMPLER
    made = f"book = Workbook({str(lesson)!r}, folder={str(folder)!r}, lang='en'); book"
    return lab.open(made, *cells, **screen)


def heading(game):
    return game.root.locator(".mg-heading")


def start(book, name, how="click"):
    """Give the code."""
    code = book.give_name(name, how).root.locator(".mg-badge").inner_text()
    getattr(book, how)("book:noted")
    return code


def answer(book, text):
    book.click("go:3")
    book.show().type("answer", text)
    book.keys("Enter")


def test_after_a_reload_a_test_opens_only_with_its_code_and_is_handed_in(lab, folder):
    notebook = opened(lab, folder)
    book = notebook.game()
    code = start(book, LEA)
    answer(book, "4")
    notebook.command("docmanager:save")
    notebook.page.reload()
    notebook.wait_for_kernel()
    book = notebook.game()
    expect(heading(book)).to_have_text("Who is there?")
    assert "Léa" not in book.root.inner_text()

    book.give_name("roux lea")
    assert (book.focused, serious_faults(book.page, ".mg-root")) == ("book:code", [])
    book.page.keyboard.type("12\n")
    expect(book.root.get_by_role("status")).to_contain_text("That is not the code")
    book.type("book:code", f"{code}\n")
    book.settle().click("go:3")
    expect(book.element("answer")).to_have_value("4")

    book.click("book:hand-in")
    assert "4, 5, 6" in book.note
    book.click("book:confirm")
    with book.page.expect_download() as download:
        book.click("book:download")
    assert json.loads(download.value.path().read_bytes())["closed"]
    book.click("book:leave")
    start(book, "Ali Ben")
    answer(book, "3")
    assert all_answers(folder) == [(LEA, ["4"]), ("Ali Ben", ["3"])]


def test_an_old_window_shows_nothing_of_the_next_pupil_and_asks_who_is_there(lab, folder):
    old = opened(lab, folder)
    first = old.game()
    start(first, LEA)
    answer(first, "4")
    old.command("docmanager:save")
    second = lab.visit(old.page.evaluate("jupyterapp.shell.currentWidget.context.path")).game()
    second.give_name(LEA).click("book:anew", "book:noted")
    answer(second, "3")

    shown = ["Full screen", "Carry on here"]
    expect(first.root.locator("button:visible")).to_have_text(shown)
    assert sorted(first.root.inner_text().split()) == sorted(" ".join([first.note, *shown]).split())
    first.click("book:here")
    expect(heading(first)).to_have_text("Who is there?")
    expect(second.element("book:here")).to_be_visible()
    assert all_answers(folder) == [(LEA, ["4"]), (LEA, ["3"])]


def test_a_saved_notebook_holds_no_name_and_no_answer_even_with_its_widgets(lab, folder):
    notebook = opened(lab, folder, "book['axes']", alone=True)
    notebook.command("@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    code = start(notebook.game(0), LEA)
    cell = notebook.game(1)  # signed in by the first
    cell.type("answer", "987654\n")
    expect(cell.root.get_by_role("status")).to_contain_text("987")
    notebook.command("docmanager:save")
    notebook.command("@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    path = notebook.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    saved = (lab.folder / path).read_text("utf-8")
    assert "widget-state" in saved
    assert [one for one in ("Roux", "987654", "987,654", f"code {code}") if one in saved] == []


def test_a_double_tap_neither_skips_the_code_nor_hands_in(lab, folder):
    book = opened(lab, folder, **TABLET).game()

    def twice(first, second):
        """As if the second button had come up under the finger."""
        x, y = book._anew(first)
        place = f"position: fixed !important; z-index: 9; left: {x - 30}px; top: {y - 20}px"
        style = book.page.add_style_tag(content=f'[data-id="{second}"] {{ {place} }}')
        try:
            book.double_tap(first)
            expect(book.element(second)).to_be_visible()
        finally:
            style.evaluate("(one) => one.remove()")

    book.type("book:name", LEA)
    twice("book:start", "book:noted")
    book.tap("book:noted")
    twice("book:hand-in", "book:confirm")
    assert [one["closed"] for one in handins(folder)] == [None]


def test_by_touch_the_next_pupil_is_offered_her_work_or_starts_her_own(lab, folder):
    book = opened(lab, folder, is_test=False, **TABLET).game()
    answer(book.give_name("Zoé Lefèvre", "tap"), "4")
    book.tap("book:leave")
    book.give_name("Lefevre Zoe", "tap")
    assert serious_faults(book.page, ".mg-root") == []
    book.tap("book:mine:0")
    expect(book.root.locator(".mg-book-title")).to_contain_text("Zoé Lefèvre · 2 / 5")
    book.tap("book:leave")
    book.give_name("Zoé Lefèvre", "tap").tap("book:anew")
    expect(book.root.locator(".mg-book-title")).to_contain_text("Zoé Lefèvre · 0 / 5")
