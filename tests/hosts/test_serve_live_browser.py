"""A live class in Chromium, from the button on the first page to the one that stops it."""

import pytest
import requests
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.served import Tablet, Visitor

LESSON = """
title = "Miroir <b>"
level = "5e"
[[step]]
kind = "number"
text = "Combien d’axes a un carré ?"
answer = 4
[[step]]
kind = "image"
of = "(3, 2)"
axis = "x = 1"
[[step]]
kind = "number"
text = "Et un losange ?"
answer = 2
"""


@pytest.fixture
def home(lab):
    """The first page, in French, with a lesson of the teacher's own in its folder."""
    (lab.folder / "direct.toml").write_text(LESSON, "utf-8")
    others = lab.browser.contexts
    page = Tablet(lab.browser, f"{lab.origin}/?token={lab.token}", 1366, 768, locale="fr").page
    yield page
    requests.post(f"{lab.origin}/mathgames/?token={lab.token}", {"do": "stop"})
    (lab.folder / "direct.toml").unlink()
    for context in set(lab.browser.contexts) - set(others):
        context.close()


def opened_by(page, link):
    with page.context.expect_page() as opening:
        link.click()
    return opening.value


def test_a_teacher_starts_pauses_holds_projects_and_stops(lab, home):
    expect(home.locator("#serve")).to_contain_text("ouvre cet ordinateur au réseau de la salle")
    home.get_by_role("combobox").select_option(label="Miroir <b> (direct.toml)")
    home.get_by_role("button", name="Essayer sur cet ordinateur").click()
    url = home.locator("#serve b").inner_text().rstrip("/")
    assert url.startswith("http://127.0.0.1:")
    teacher = opened_by(home, home.get_by_role("link", name="ma page de professeur"))
    teacher.get_by_role("link", name="Suivre la classe").click()
    assert Visitor(url).get("/lab").status_code == 404

    zoe = Tablet(lab.browser, url, locale="fr")
    book = zoe.give_name("Zoé Martin")
    Visitor(url).sign_in("Sam Lee").answer(2, "(0 ; 0)")
    expect(teacher.locator("#at-1")).to_have_text("Zoé Martin")
    expect(teacher.locator("#at-2")).to_contain_text("Sam Lee")

    # Her page's own timer stands still, so only the pause can send what she has typed.
    zoe.page.evaluate("() => { setTimeout = () => 0; }")
    book.tap("answer")
    zoe.page.keyboard.type("4")
    teacher.get_by_role("button", name="en pause").click()
    expect(zoe.page.get_by_text("Lève les yeux")).to_be_visible()
    expect(book.root).to_be_hidden()
    book.settle().page.reload()
    late = Tablet(lab.browser, url, 1366, 768)
    expect(zoe.page.get_by_text("Lève les yeux")).to_be_visible()
    expect(late.page.get_by_text("Look up")).to_be_visible()
    teacher.get_by_role("button", name="reprendre").click()
    book = zoe.come_back()
    expect(book.element("answer")).to_have_value("4")

    # The step that she is moved to has a field of the same name.
    book.tap("answer")
    zoe.page.keyboard.press("End")
    zoe.page.keyboard.type("0")
    teacher.get_by_role("checkbox").nth(2).check()
    teacher.get_by_role("button", name="Limiter la classe").click()
    expect(book.root).to_contain_text("Et un losange")
    expect(book.element("answer")).to_have_value("")
    expect(book.element("go:1")).to_have_attribute("aria-disabled", "true")
    expect(book.root).to_contain_text("à l’étape 3")
    expect(late.give_name("Lou Tard").root).to_contain_text("Et un losange")
    expect(teacher.locator("#at-3 li")).to_contain_text(["Lou Tard", "Zoé Martin"])
    assert serious_faults(teacher) == []
    teacher.get_by_role("button", name="Rouvrir").click()
    expect(book.element("go:1")).to_have_attribute("aria-disabled", "false")
    book.tap("go:1")
    expect(book.element("answer")).to_have_value("40")
    book.tap("go:2")
    book.show().tap("-1;2", "check")

    wall = opened_by(teacher, teacher.get_by_role("link", name="réponses de l’étape 2"))
    expect(wall.locator("#tally")).to_contain_text("2 réponses")
    expect(wall.locator("figure")).to_have_count(1)
    wall.get_by_role("button", name="Montrer juste et faux").click()
    expect(wall.locator("figcaption")).to_have_text(["✓ Juste", "✗ Pas juste"])
    assert [name for name in ("Zoé", "Martin", "Sam", "Lee") if name in wall.content()] == []
    assert serious_faults(wall) == []

    home.get_by_role("button", name="Arrêter la séance").click()
    expect(home.get_by_role("alert")).to_contain_text("La séance est arrêtée")
    expect(zoe.page.get_by_text("ne répond pas")).to_be_visible()
    assert len(list((lab.folder / "hand-ins" / "direct").glob("*.json"))) == 3
    assert zoe.errors + late.errors == []
