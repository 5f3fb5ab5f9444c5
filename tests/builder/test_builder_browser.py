"""The same screen in a notebook, on the first page and in `serve`."""

import tomllib

import requests
from playwright.sync_api import expect

from tests.support import site
from tests.support.axe import serious_faults
from tests.support.builder import Builder
from tests.support.served import served


def steps_in(path):
    return tomllib.loads(path.read_text("utf-8"))["step"]


def test_in_a_notebook_a_question_is_drawn_tried_copied_moved_and_undone(lab):
    notebook, path = lab.open("LessonBuilder('drawn.toml', lang='fr')"), lab.folder / "drawn.toml"
    builder, keyboard = Builder(notebook.page), notebook.page.keyboard
    builder.add("Construire l’image")
    builder.board.click("erase")
    builder.board.page.mouse.click(*builder.board.pixel(2, 1))
    builder.board.settle().click("centre:centre")
    builder.drag((0, 0), (-1, 0))
    expect(builder.key).to_have_text("A′(−4 ; −1)")
    builder.preview.type("field:0", "(-4 ; -1)")
    builder.preview.click("check")
    assert builder.preview.tone == "good"

    builder.press("Dupliquer")
    builder.field("Angle").fill("droit ?")
    expect(builder.root.locator('[data-key="angle"] [role="alert"]')).to_be_visible()
    builder.field("Angle").fill("90")
    expect(builder.key).to_have_text("A′(−2 ; 3)")
    assert serious_faults(notebook.page, ".mg-builder") == []
    builder.steps.nth(1).drag_to(builder.steps.nth(0))
    builder.settle()
    assert [step.get("angle") for step in steps_in(path)] == [90, None]
    builder.press("Supprimer")
    keyboard.press("Control+z")
    expect(builder.steps).to_have_count(2)
    builder.press("Énoncé, image")
    builder.type("Tourne A.")
    expect(builder.preview.root).to_contain_text("Tourne A.")
    assert notebook.cell_types() == ["code", "code"]

    builder.board.element("centre#0").focus()
    builder.board.keys("ArrowUp")
    expect(builder.key).to_have_text("A′(−1 ; 4)")
    assert steps_in(path)[0]["centre"] == "(-1; 1)"


def test_from_the_first_page_a_tablet_builds_a_lesson_serves_it_and_marks_it(lab, browser):
    page = browser.new_context(locale="en-GB", **site.TABLET).new_page()
    page.goto(f"{lab.origin}/?token={lab.token}")
    page.get_by_role("link", name="Build a lesson").tap()
    builder = Builder(page)
    builder.press("Lessons", "New lesson")
    builder.type("By touch")
    builder.add("Complete a figure")
    builder.board.tap((1, 2))
    assert steps_in(lab.folder / "by-touch.toml")[0]["figure"] == "##../###./.###"
    builder.field("Differs by pupil").tap()
    builder.press("Next variant")
    expect(builder.root).to_contain_text("Pupil 2")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    builder.add("A tiling")
    builder.board.tap("tile:10", "tile:19", "centre", "pre-image")
    expect(builder.key).to_have_text("10")
    expect(builder.preview.element("check")).to_be_in_viewport(ratio=1)

    page.reload()
    builder.settle()
    builder.press("Give it out", "Try it on this computer")
    try:
        with page.expect_popup() as following:
            page.get_by_role("link", name="Open my teacher’s page").tap()
        expect(following.value.locator("body")).to_contain_text("By touch")
    finally:
        builder.press("Stop")
    builder.press("Mark this lesson")
    expect(page.locator(".mg-marking")).to_contain_text("By touch")


def test_in_serve_it_is_the_teachers_alone(browser, tmp_path):
    with served(tmp_path, "mirrors") as server:
        assert requests.get(f"{server.url}/teacher/builder", timeout=60).status_code == 403
        page = browser.new_context(locale="en-GB").new_page()
        page.goto(server.teacher)
        page.get_by_role("link", name="Build a lesson").click()
        builder = Builder(page)
        builder.add("Multiple choice")
        builder.field("Question").click()
        builder.type("Which?", "a", "b", "c", "")
        expect(builder.field("Choice 4")).to_be_focused()
        builder.type("d", "")
        expect(builder.field("Choice 5")).to_be_focused()
    (step,) = steps_in(tmp_path / "lesson.toml")
    assert (step["text"], step["choices"]) == ("Which?", list("abcd"))
