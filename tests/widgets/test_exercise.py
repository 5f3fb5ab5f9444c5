"""Exercises answered in the browser, and marked in the kernel."""

from playwright.sync_api import expect

from tests.support.samples import POND, penta_3_plan


def test_a_newcomer_runs_the_first_notebook_and_earns_full_marks(lab):
    notebook = lab.visit("notebooks/start.ipynb")
    notebook.page.get_by_role("menuitem", name="Run", exact=True).click()
    notebook.page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    notebook.game(4).page.get_by_role("link", name="go to the first").click()
    expect(notebook.page.locator(".mg-root").first).to_be_in_viewport(ratio=0.6)
    carps = notebook.game(3)
    carps.click("axial")
    assert (carps.tone, notebook.python("carps.score()")) == ("bad", "0.0")
    carps.click("central")
    expect(carps.root.locator(".mg-badge")).to_have_text("1 / 1 point")

    penta = notebook.game(4)
    penta.lay(penta_3_plan())
    expect(penta.root.locator(".mg-badge")).to_have_text("2 / 2 points")
    assert notebook.python("carps.score() + penta.score(), penta.assert_correct()") == "(3.0, None)"


def test_two_outputs_and_python_share_one_exercise_whose_text_stays_text(lab):
    text = "<img src=x onerror=alert(1)> <b>"
    made = f"step = Exercise(kind='pair', pond={POND!r}, squares='a2 b2', text={text!r}); step"
    notebook = lab.open(made, "step")
    first, second = notebook.game(0), notebook.game(1)
    second.click("neither")
    expect(first.root.locator(".mg-note")).to_contain_text("Look again")
    notebook.python("step.answer('axial')")
    expect(second.root.locator(".mg-badge")).to_have_text("1 / 1 point")
    expect(second.root.locator(".mg-heading")).to_have_text(text)
    assert notebook.page.locator("img[src=x]").count() == 0


def test_bad_input_shows_one_sentence_and_no_traceback(lab):
    error = lab.open("PentaBoard(13)").page.locator(".jp-OutputArea-output")
    expect(error).to_have_text(
        "There is no Penta “13”. Give a whole number from 3 to 12.", timeout=30_000
    )
