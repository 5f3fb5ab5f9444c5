"""A lesson played in the browser, with its hand-in on a real disk."""

import json
import uuid

import pytest
from playwright.sync_api import expect

from tests.support.books import SAMPLER, answers
from tests.support.samples import penta_3_plan


@pytest.fixture
def folder(lab):
    return lab.folder / uuid.uuid4().hex


def made(folder, pupil=None):
    return f"book = Workbook({str(SAMPLER)!r}, {pupil!r}, {str(folder)!r}, lang='en')"


def title(game):
    return game.root.locator(".mg-book-title")


def test_a_pupil_goes_through_a_lesson_and_finds_it_again_after_a_restart(lab, folder):
    notebook = lab.open(made(folder) + "; book")
    book = notebook.game()
    book.type("book:name", "Rox\n<b>\n")
    expect(book.root.locator(".mg-prose .maths")).to_be_visible()
    book.click("book:onward")
    book.show().lay(penta_3_plan())
    assert book.tone == "good"
    book.click("book:next")
    book.show().type("answer", "2")
    book.click("check")
    assert (book.note, answers("axes", folder)) == ("And the diagonals?", ["2"])
    book.type("answer", "4")
    book.keys("Enter")
    expect(title(book)).to_have_text("A bit of everything Rox <b> · 2 / 5 points")
    book.click("go:7")
    book.show().drag(min(book.squares("I2")), (0, 0))
    assert set(notebook.cell_types()) == {"code"}

    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    book = notebook.run_all().game()
    book.click("book:mine:0")
    expect(title(book)).to_contain_text("Rox <b> · 2 / 5 points")
    assert book.show().squares("I2") == {(0, 0), (1, 0)}


def test_one_step_in_two_cells_and_in_another_kernel(lab, folder):
    notebook = lab.open(made(folder, "Zoé"), "book['letter']", "book['letter']", has_touch=True)
    other = lab.open(made(folder, "Zoé") + "; book['axes']").game()
    notebook.game(0).tap("#2")
    expect(notebook.game(1).root.locator(".mg-badge")).to_have_text("1 / 1 point")
    other.type("answer", "4")
    other.keys("Enter")
    expect(title(other)).to_contain_text("3 / 5 points")


def test_work_is_downloaded_and_taken_up_by_keyboard_alone(lab, folder):
    cells = (made(folder, "Zoé") + "; book", made(folder / "elsewhere") + "; book")
    notebook = lab.open(*cells, width=768, height=1024)
    # Playwright takes a moment to start watching for the dialog, and a key does not wait for it.
    notebook.page.on("filechooser", lambda _: None)
    book = notebook.game(0)
    book.element("go:1").focus()
    book.keys("ArrowRight", "ArrowRight", "Enter")
    book.tab_to(lambda name: name == "answer")
    book.keys("4", "Enter")
    book.tab_to(lambda name: name == "book:download")
    with book.page.expect_download() as download:
        book.keys("Enter")
    assert download.value.suggested_filename.startswith("sampler_Zoe_")
    assert json.loads(download.value.path().read_bytes())["pupil"] == "Zoé"

    home = notebook.game(1)
    home.element("book:upload").focus()
    with home.page.expect_file_chooser() as chooser:
        home.page.keyboard.press("Enter")
    chooser.value.set_files(download.value.path())
    expect(title(home)).to_contain_text("Zoé · 2 / 5 points")


def test_a_drill_goes_on(lab):
    notebook = lab.open("drill = Drill(themes='central', seed=1); drill")
    drill = notebook.game()
    drill.click("axial", "drill:next", "central")
    expect(drill.root.locator(".mg-badge")).to_have_text("1 / 2")
