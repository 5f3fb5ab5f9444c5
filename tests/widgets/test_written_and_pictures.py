"""Pupils choose among pictures and write; their teacher marks. In JupyterLab, then on `serve`."""

import uuid

from playwright.sync_api import expect

from mathgames import Workbook
from tests.support.axe import serious_faults
from tests.support.pictures import RED, illustrated_lesson, is_near
from tests.support.served import Tablet, served

PATIENT = {"timeout": 90_000}
CLASS = {
    "Ana Roy": "No, because the halves do not match.",
    "Bob Li": "no the halves do not match",
    "Cyd Ba": "No: the halves do NOT match",
    "Dan Oz": "Yes, the diagonal.",
}


def class_in(folder):
    lesson = illustrated_lesson(folder)
    for pupil, text in CLASS.items():
        Workbook(lesson, pupil=pupil, folder=folder / "in")["why"].answer(text)
    return lesson


def row(report, name):
    return report.locator("#grid tr", has_text=name)


def test_in_a_notebook_a_group_is_marked_and_its_comment_is_used_again(lab):
    class_in(folder := lab.folder / uuid.uuid4().hex)
    cells = "Workbook('why.toml', pupil='Zoé', folder='in')", "Marking('why.toml', 'in')"
    notebook = lab.open(f"import os; os.chdir({str(folder)!r})", *cells)
    page, book = notebook.page, notebook.game()
    book.click("card#2")
    assert book.tone == "good"
    book.click("book:onward")
    assert is_near(bytes.fromhex(book.show().colour(0, 0)[1:]), RED)
    book.type("written", "No,\nthe halves do not match")
    expect(book.root.locator(".mg-fields")).to_have_attribute("data-length", "27 / 1000")
    book.click("check")
    assert "for your teacher to read" in book.note
    assert serious_faults(page, ".mg-root") == []
    assert notebook.cell_types() == ["code"] * 4

    screen = page.locator(".mg-marking")
    screen.scroll_into_view_if_needed()
    report, group = screen.frame_locator("iframe"), screen.locator(".mg-group").first
    expect(screen).to_contain_text("5 answers to mark", **PATIENT)
    expect(row(report, "Zoé")).to_contain_text("to mark", **PATIENT)
    assert serious_faults(page, ".mg-marking") == []
    group.get_by_label("Cyd Ba").uncheck()
    group.get_by_label("Points, out of 3").click()
    page.keyboard.type("2.5")
    page.keyboard.press("Tab")
    page.keyboard.type("Say how you fold.\n")
    expect(row(report, "Zoé")).to_contain_text("3.5 / 4", **PATIENT)
    expect(screen).to_contain_text("2 answers to mark")
    expect(group.get_by_label("Points, out of 3")).to_be_focused()
    expect(group.get_by_label("Points, out of 3")).to_have_value("")
    screen.locator(".mg-group", has_text="Cyd Ba").get_by_text("Say how you fold.").click()
    expect(row(report, "Cyd Ba")).to_contain_text("2.5 / 4", **PATIENT)
    expect(report.locator("#pages .comment")).to_have_text(["Say how you fold."] * 4)
    screen.get_by_text("4 answers marked").click()
    screen.locator(".mg-marked form", has_text="Zoé").get_by_role("button").click()
    expect(row(report, "Zoé")).to_contain_text("to mark", **PATIENT)


def test_on_a_server_a_draft_is_kept_and_a_changed_answer_is_marked_again(browser, tmp_path):
    with served(tmp_path, class_in(tmp_path)) as server:
        zoe, teacher = Tablet(browser, server.url), Tablet(browser, server.teacher).page
        book = zoe.give_name("Zoé Martin")
        book.tap("card#2", "go:2", "written")
        zoe.page.keyboard.insert_text("No, the halves\ndo not match")
        expect(book.root.locator(".mg-book-title")).to_contain_text("3 points to be marked")
        zoe.page.reload()
        book = zoe.come_back()
        expect(book.element("written")).to_have_value("No, the halves\ndo not match")

        teacher.tap("#to-report")
        report = teacher.frame_locator("iframe[src] >> nth=-1")
        group = report.locator(".mg-group").first
        group.get_by_label("Comment for these 4 pupils").fill("Well put.")
        group.get_by_role("button", name="3 / 3").tap()
        expect(row(report, "Zoé Martin")).to_contain_text("4 / 4", **PATIENT)
        expect(report.locator("#pages .comment")).to_have_text(["Well put."] * 4)

        book.tap("written")
        zoe.page.keyboard.insert_text(" Or do they?")
        expect(row(report, "Zoé Martin")).to_contain_text("to mark", **PATIENT)
        assert zoe.errors == []


def test_the_box_to_write_in_is_under_the_note_beside_a_tall_picture(lab):
    picture = "A(0, 2) B(2, 0) C(0, -4) D(-2, 0), ABCD"
    game = lab.open(f"Exercise(kind='written', text='Why?', picture={picture!r})").game()
    note, box = (game.root.locator(one).bounding_box() for one in (".mg-note", "textarea"))
    assert abs(box["x"] - note["x"]) < 5
    assert 0 < box["y"] - note["y"] - note["height"] < 60
