"""The teacher pauses, holds and follows a real `mathgames serve`, and starts one from a program."""

import json
import re
import subprocess
import sys
import time

import psutil
import pytest

from mathgames.classroom import serving
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.server.room import Device, Room, Seats
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Type
from tests.support.books import SAMPLER
from tests.support.served import Visitor, served, until

PAGES = ("steps", "steps/news", "answers/3", "answers/3/news", "answers/3/news?marked=1")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with served(tmp_path_factory.mktemp("live"), SAMPLER) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def teacher(server):
    visitor = server.visitor()
    visitor.http.get(server.teacher)
    yield visitor
    order(visitor, "resume"), order(visitor, "release")


def order(visitor, do, *steps):
    form = {"do": do, "step": steps, "_xsrf": visitor.http.cookies.get("_xsrf")}
    return visitor.http.post(f"{visitor.url}/teacher/pace", form).status_code


def part(teacher, page, name):
    parts = teacher.get(f"/teacher/{page}/news").json()["parts"]
    return re.search(rf'id="{name}".*?</ul>', parts, flags=re.DOTALL)[0]


def step_of(view):
    (shown,) = (one for one in view["buttons"] if one["group"] == "steps" and one["pressed"])
    return int(shown["id"].removeprefix("go:"))


def record(server, name):
    (file,) = server.folder.glob(f"*{name}*.json")
    return json.loads(file.read_bytes())["steps"]


def test_only_the_teacher_follows_and_gives_orders(server, teacher):
    pupil = server.visitor()
    wire = pupil.sign_in("Eve Rossi")
    pupil.http.cookies.set("_xsrf", "ab" * 16)
    assert {pupil.get(f"/teacher/{page}").status_code for page in PAGES} == {403}
    assert (order(pupil, "pause"), order(pupil, "hold", 1)) == (403, 403)
    assert teacher.http.post(f"{server.url}/teacher/pace", {"do": "pause"}).status_code == 403
    for wrong in (["hold"], ["hold", 0], ["hold", 99], ["hold", "two"], ["dance"]):
        assert order(teacher, *wrong) == 400
    assert {teacher.get(f"/teacher/answers/{step}").status_code for step in (0, 1, 99)} == {404}
    assert step_of(wire.press("go:4")) == 4


def test_a_pause_keeps_the_last_typing_and_plays_nothing_else(server, teacher):
    wire = server.visitor().sign_in("Ada Byron")
    wire.press("go:3")
    typing = json.dumps(wire.stamped("type", name="answer", text="4"))
    order(teacher, "pause")
    wire.socket.send(typing)
    assert wire.finish("") is None
    assert wire.finish(json.loads(typing)["id"])["forms"][0]["fields"][0]["text"] == "4"
    assert wire.press("check") is None
    until(lambda: wire.play("type", name="answer", text="4") is None)
    assert wire.play("type", name="answer", text="5") is None
    (stored,) = record(server, "Ada")
    assert (stored["events"], '"4"' in json.dumps(stored)) == ([], True)
    assert server.visitor().open().pace["isPaused"]
    order(teacher, "resume")
    assert wire.press("check")["note"]["tone"] == "good"


def test_a_hold_moves_pupils_and_refuses_the_other_steps(server, teacher):
    away, there = server.visitor(), server.visitor().sign_in("Max Roux")
    wire = away.sign_in("Sam Lee")
    wire.write(3, "4"), there.press("go:4")
    order(teacher, "hold", 4, 6)
    assert step_of(wire.press("check")) == 4
    assert (wire.pace["mustMove"], record(server, "Sam")[0]["events"]) == (True, [])
    assert there.press("#2")["note"]["tone"] == "good"  # it was on its way, and is still good
    buttons = ("go:3", "go:8", "book:next", "book:next", "book:onward", "go:4")
    assert [step_of(wire.press(one)) for one in buttons] == [4, 4, 6, 6, 6, 4]
    wire, late = away.come_back(), server.visitor().sign_in("Lou Tard")
    assert (step_of(wire.view), step_of(late.view)) == (4, 4)
    assert "keeping the class on steps 4, 6." in late.parts["prose"]
    order(teacher, "release")
    assert step_of(wire.play("hello")) == 4
    assert wire.press("go:3")["forms"][0]["fields"][0]["text"] == "4"


def test_the_teacher_sees_who_is_stuck_and_the_projector_no_name(server, teacher):
    wire = server.visitor().sign_in("Inès <i>Haddad")
    wire.answer(3, "71"), wire.answer(3, "72")
    assert "Inès &lt;i&gt;Haddad" in part(teacher, "steps", "at-3")
    assert "Inès" not in part(teacher, "steps", "stuck")
    wire.answer(3, "73")
    assert "Step 3 · 3 tries" in part(teacher, "steps", "stuck")
    wire.press("book:leave")
    assert "Haddad (away)" in part(teacher, "steps", "at-3")

    page, plain, marked = (teacher.get(f"/teacher/{one}").text for one in PAGES[2:])
    assert not re.search(r"Inès|In\\u00e8s|Haddad", page + plain + marked)
    for word in ("Not right", "Answer:"):
        assert (word in plain, word in marked) == (False, True)
    assert "<span>73<" in plain
    assert "<span>71<" in teacher.get("/teacher/answers/3/news?first=1&page=x").text


def test_a_pause_makes_nobody_stuck_or_idle(tmp_path, monkeypatch):
    now = time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now)
    seats = Seats(Room(Lesson.open(SAMPLER), SAMPLER, tmp_path, None, None, None, 1, 600))
    seat, session = seats.take(Device()), seats.session_for(Device(), Voice("en", "5e"))
    seat.pages.append(lambda: pytest.fail("It was put to sleep"))
    for gesture in (Type("book:name", "Zoé Martin"), Press("book:start"), Press("go:3")):
        assert session.handle(gesture, session.frame)
    (standing,) = seats.standings.values()
    now += 290
    seats.pace.pause(True)
    now += 3600
    seats.free_the_idle()
    seats.pace.pause(False)
    seats.free_the_idle()
    assert standing.stuck(seats.pace.seconds) is None
    now += 20
    assert standing.stuck(seats.pace.seconds).say("en") == "5 min"


def test_a_lesson_is_served_until_its_program_is_killed(tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit")
    program = f"""if True:
        from pathlib import Path
        from mathgames.classroom.serving import start_serving
        lesson, home = Path({str(SAMPLER)!r}), Path({str(tmp_path)!r})
        serving = start_serving(lesson, home, is_open=False, lang="en")
        print(serving.process.pid, serving.for_pupils[0].rstrip("/"), flush=True)
        input()
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], text=True, **pipes) as parent:
        pid, url = parent.stdout.readline().split()
        process = psutil.Process(int(pid))
        assert [one.laddr.ip for one in process.net_connections()] == ["127.0.0.1"]
        Visitor(url).sign_in("Zoé Martin").answer(3, "4")
        parent.kill()
    until(lambda: not _is_alive(process))
    assert len(list((tmp_path / "hand-ins" / "sampler").glob("*.json"))) == 1


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_faulty_lesson_is_refused_in_the_teachers_language(tmp_path):
    (tmp_path / "quiz.toml").write_text('[[step]]\nkind = "imag"')
    with pytest.raises(InputError) as refusal:
        serving.start_serving(tmp_path / "quiz.toml", tmp_path, is_open=False, lang="fr")
    assert re.search(r"démarrer\.\nquiz\.toml.*étape 1", refusal.value.phrase.say("fr"))
