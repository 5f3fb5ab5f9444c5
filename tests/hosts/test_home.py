"""The first page of `mathgames start`."""

from random import Random

import pytest
import requests
import websocket
from playwright.sync_api import expect

from mathgames.cli.start import copy_notebooks
from mathgames.hosts.home import contents
from mathgames.hosts.home.folder import Folder
from mathgames.language.errors import InputError
from mathgames.play.screen import Press, Type
from mathgames.web.cards import GAMES
from tests.support.axe import serious_faults
from tests.support.game import Game
from tests.support.monkey import any_gesture


def session(folder, address):
    return folder.stage(address, lambda _reply: None).session


@pytest.mark.parametrize("game", GAMES)
def test_a_game_outlives_its_page_and_the_server(tmp_path, game):
    folder, lots = Folder(tmp_path), Random(1)
    played = session(folder, f"games/{game}")
    while not played.screen.history.moves:
        played.handle(any_gesture(played.view, lots), played.frame)
    assert session(folder, f"games/{game}") is played
    again = session(Folder(tmp_path), f"games/{game}")
    assert again.screen.history.moves == played.screen.history.moves


def test_a_lesson_is_the_folders_own_and_shares_its_work_with_the_course(tmp_path):
    copy_notebooks(tmp_path)
    folder, source = Folder(tmp_path), tmp_path / "lessons" / "01-pentas.toml"
    book = session(folder, "lessons/pentas")
    for gesture in (Type("book:name", "Zoé Martin"), Press("book:start")):
        assert book.handle(gesture, book.frame)
    assert session(Folder(tmp_path), "course").view.offers(Press("book:mine:0"))
    assert session(folder, "lessons/pentas") is book

    source.write_text(source.read_text("utf-8").replace("Pentas and area", "Mine"), "utf-8")
    assert session(folder, "lessons/pentas").screen.work.lesson.title.say("en") == "Mine"
    source.write_text("title = ")
    with pytest.raises(InputError, match=r"01-pentas\.toml"):
        session(folder, "lessons/pentas")


def test_each_notebook_of_the_page_is_in_the_folder(tmp_path):
    copy_notebooks(tmp_path)
    paths = [path for _, path, _ in contents.python_notebooks()]
    paths += [f"notebooks/{name}.ipynb" for name in (*contents.TOURS, "teacher")]
    assert len(paths) > 6
    assert all((tmp_path / path).is_file() for path in paths)


def test_nothing_opens_without_the_token_or_from_another_site(lab):
    home, http = f"{lab.origin}/mathgames/", requests.Session()
    http.trust_env = False
    for page in ("", "games/koi", "marking", "course.en.svg", "class/en"):
        assert "/login" in http.get(home + page, allow_redirects=False).headers["Location"]
    assert http.post(f"{home}games/koi/anew").status_code == 403
    assert http.post(home, {"do": "stop"}).status_code == 403
    assert http.get(f"{home}games/chess?token={lab.token}").status_code == 404
    assert http.get(f"{home}?token={lab.token}").ok
    cookie = "; ".join(f"{one.name}={one.value}" for one in http.cookies)
    socket = f"ws{home.removeprefix('http')}games/duel/socket"
    for options in ({}, {"cookie": cookie, "origin": "http://elsewhere.example"}):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            websocket.create_connection(socket, **options)
    websocket.create_connection(socket, cookie=cookie).close()


def test_a_child_plays_after_one_tap_and_finds_the_game_again(lab):
    (lab.folder / "saves").mkdir(exist_ok=True)
    (lab.folder / "saves" / "koi.json").write_text("{")
    with lab.browser.new_context(viewport={"width": 1366, "height": 650}, locale="fr") as browser:
        page, errors = browser.new_page(), []
        page.on("pageerror", errors.append)
        page.goto(f"{lab.origin}/?token={lab.token}")
        expect(page).to_have_title("Joue avec les symétries")
        assert "token" not in page.url
        assert serious_faults(page) == []
        for name in ("Tous les jeux", "Le cours", "Pour le professeur", "Jouer · Play"):
            expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
        to_lab = page.get_by_role("banner").get_by_role("link", name="JupyterLab")
        assert to_lab.get_attribute("href").endswith("/notebooks/start.ipynb")
        page.get_by_role("link", name="Jouer · Play").click()
        game = Game(page, page.locator(".mg-root")).show()
        game.drag(min(game.squares("O4")), (0, 0))
        game.click("turn-left")
        assert game.matrices()
        laid = game.squares("O4")
        assert (0, 0) in laid

        page.get_by_role("link", name="Accueil").click()
        page.get_by_role("link", name="English").click()
        page.get_by_role("link", name="Jouer · Play").click()
        assert game.show().squares("O4") == laid
        assert game.root.get_attribute("lang") == "en"

        page.go_back()
        page.get_by_role("link", name="Koi", exact=True).click()
        expect(page.get_by_role("status").first).to_contain_text("koi.json cannot be opened")
        page.get_by_role("button", name="Put it aside").click()
        assert "pairs" in game.show().note
        assert (lab.folder / "saves" / "koi-old.json").read_text() == "{"

        page.get_by_role("link", name="Home").click()
        page.get_by_role("link", name="Mark a class").click()
        expect(page.get_by_role("button", name="Français")).to_be_visible()
        assert errors == []
