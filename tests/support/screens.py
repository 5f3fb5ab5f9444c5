"""What the stage sends for every game and every step of the course, and a page to show it on."""

import re
from dataclasses import replace
from random import Random

from mathgames import web
from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import HINT, SOLUTION
from mathgames.exercises.step import Step
from mathgames.hosts.worker import activities, html
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap, Type
from mathgames.web import cards
from mathgames.web.stage import Stage
from mathgames.workbook.games import opener
from mathgames.workbook.lesson_screen import open_lesson
from mathgames.workbook.sign_in import FAMILY, GIVEN, NOTED, START
from mathgames.workbook.storage import HandInFolder
from mathgames.workbook.work import LessonWork
from tests.support.pupil import solving

#: The width that JupyterLab leaves to a widget, and the height of its notebook, by window.
JUPYTERLAB = {(1366, 650): (995, 528), (768, 1024): (650, 902)}
_COUNTDOWN = ("top", "count 3", "count 2", "count 1")
#: A game, its options, and what to pick in turn; None is the first thing in a menu.
GAMES = (
    *(("board", {"n": n}, ("L4", "turn-left", "hint")) for n in range(3, 13)),
    ("ladder", {}, (None, "hint", "solve", None)),
    ("collection", {}, ("hint", "album")),
    ("models", {}, (None, "hint", "solve", "vertical")),
    ("volume", {}, (None, "hint")),
    ("duel", {"seed": 1}, ("rival race", "easy", "draw", None, *_COUNTDOWN)),
    ("koi", {"seed": 7}, ("b2", "c2", "central", "hint")),
    ("koi", {"seed": 7, "mode": "play"}, ("b2", "c2", "hint")),
    ("lab", {}, ("tabs",)),
    ("lab", {"figure": "regular-5"}, ("lab.pick.turn", "lab.pick.homothety", "lab.gallery")),
    ("lab", {"moves": "rotation 30° (0, 0) then homothety (0, 0) ratio 2"}, ("lab.add.turn",)),
)


def reply(session, narrow=False):
    """A menu or a board is laid out otherwise on a phone, whose reply is under "phone"."""
    replies = []
    stage = Stage(session, replies.append)
    stage.receive({"kind": "hello", "narrow": narrow})
    stage.close()
    sent = replies[-1] | {"view": replies[-1]["view"] | {"page": None, "timer": None}}
    targets, is_duel = session.view.scene.targets, "duel" in sent["view"]["name"]
    differs = is_duel or any(one.group in ("pieces", "offer", "menu") for one in targets)
    return sent | {"phone": reply(session, True)} if differs and not narrow else sent


def _play(session, *gestures):
    for gesture in gestures:
        assert session.handle(gesture, session.frame), gesture


def of_games(lang):
    """A name and a reply for each screen."""
    for game, options, picks in GAMES:
        session, name = opener(game)(Voice(lang, "lycee"), **options), f"{game} {options}"
        yield name, reply(session)
        for pick in picks:
            if pick == "tabs":
                for tab in (one.id for one in session.view.buttons if one.group == "mode"):
                    session.handle(Press(tab), session.frame)
                    yield f"{name} {tab}", reply(session)
                continue
            if pick == "solve":
                _play(session, *solving(session.screen.table.position))
            else:
                pick = pick or session.view.scene.targets[0].id
                _play(session, Press(pick) if session.view.offers(Press(pick)) else Tap(pick))
            yield f"{name} {pick}", reply(session)


def of_course(lang, folder, *, answering=True):
    """Each step as it opens; a question also with a hint, a guess and its solution."""
    for name, path in lesson_file.course().items():
        lesson = Lesson.open(path)
        session = open_lesson(LessonWork(lesson, lesson.voice(lang), HandInFolder(folder), None))
        _play(session, Type(GIVEN, "Zoé"), Type(FAMILY, "Martin"), Press(START))
        session.handle(Press(NOTED), session.frame)
        for number, step in enumerate((*lesson.steps, None), 1):
            _play(session, Press(f"go:{number}"))
            yield f"{name} {number}", reply(session)
            if not (answering and isinstance(step, Step)):
                continue
            if session.handle(Press(HINT), session.frame):
                yield f"{name} {number} hint", reply(session)
            _guess(session)
            yield f"{name} {number} guess", reply(session)
            if session.handle(Press(SOLUTION), session.frame):
                session.handle(Press(SOLUTION), session.frame)
                yield f"{name} {number} solution", reply(session)


def _guess(session):
    view, lots = session.view, Random(1)
    fields = [field for form in view.forms for row in form.rows for field in row]
    choices = [one.id for one in view.buttons if one.group == "choice"]
    targets = [one.id for one in view.scene.targets if not one.drag]
    gestures = (
        *map(Tap, lots.sample(targets, min(len(targets), max(2, len(fields))))),
        *(Type(field.id, "1") for field in fields if not targets),
        *map(Press, (*choices[-1:], "check")),
    )
    for gesture in gestures:
        session.handle(gesture, session.frame)


_MOUNT = """
for (const part of document.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.includes("playing");
mount(document.querySelector(".mg-overlay"), {
    document,
    send: ({ id }) => queueMicrotask(() => hear({ answers: id, frame: 0 })),
    listen: (hear) => (window.hear = hear),
});
"""  # noqa: E501


def open_page(page, host, window, lang):
    """The site's own page, or a box like JupyterLab's notebook; `hear(reply)` shows a reply."""
    page.goto("about:blank")
    page.set_viewport_size(dict(zip(("width", "height"), window, strict=True)))
    if host == "site":
        game = activities.SitePage("games", "penta", "Katamini", "", None, {}, "penta")
        source = html.play(replace(game, lang=lang), {"kit": ""}, lang).decode()
        source = re.sub(r"<script.*?</script>|<(link|img).*?>", "", source)
        styles = cards.shared_text("site.css")
    else:
        source = """<!doctype html><div id="notebook"><div class="mg-root widget-box">
            <div class="mg-game"><div class="mg-overlay"></div></div></div></div>"""
        styles = "#notebook {{ width: {}px; height: {}px; overflow: auto }}".format(
            *JUPYTERLAB[window]
        )
    page.set_content(source)
    page.add_style_tag(content=styles + web.styles())
    page.add_script_tag(content=web.script(_MOUNT))
    page.wait_for_selector(".mg-root[tabindex]", state="attached")


#: Shows a reply, and says how it lies.
MEASURE = """(reply) => {
    hear(reply);
    const box = (one) => one.getBoundingClientRect();
    const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => box(one).height);
    const notebook = document.querySelector("#notebook");
    const floor = notebook ? box(notebook).bottom : innerHeight;
    const parts = all(".mg-prose, .mg-heading, .mg-note, .mg-scene, .mg-field, .mg-choice, .mg-mode, .mg-tools *, .mg-corner *");
    const [root] = all(".mg-root"), [scene] = all(".mg-scene"), [matrix] = all(".mg-matrix");
    return {
        below: Math.ceil(Math.max(...parts.map((one) => box(one).bottom)) - floor),
        beyond: Math.ceil(Math.max(...parts.map((one) => box(one).right)) - box(root).right),
        scene: scene ? box(scene).height : null,
        width: scene ? box(scene).width : null,
        square: scene ? box(scene).height / scene.viewBox.baseVal.height : null,
        matrix: matrix ? Math.min(floor, box(all(".mg-panel")[0]).bottom) - box(matrix).bottom : null,
        broken: all(".mg-pair").filter((one) => one.getClientRects().length > 1).length,
        clipped: all(".mg-button").filter((one) => one.scrollWidth > one.clientWidth || box(one).width < 44).map((one) => one.dataset.id),
    };
}"""  # noqa: E501
