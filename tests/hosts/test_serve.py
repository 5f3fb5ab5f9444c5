"""A real `mathgames serve`, and what it lets a visitor do."""

import hashlib
import json
import re
import shutil
import signal
import sys
from base64 import b64encode
from http.client import HTTPConnection

import psutil
import pytest
import websocket

from mathgames import classroom
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.server.pupil import ASLEEP, FULL, NO_COOKIE
from mathgames.workbook.edition import Edition, given_out
from tests.support.books import AS_TEST, DATA, SAMPLER, all_answers, edited
from tests.support.served import served


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("serve")
    shutil.copy(SAMPLER, home)
    (home / "class.txt").write_text("Ada Byron\nNever Came\n")
    with served(home, "sampler.toml", "--roster=class.txt") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="module")
def ada(server):
    """A pupil who has given one right answer."""
    visitor = server.visitor()
    visitor.wire = visitor.sign_in("Ada Byron")
    assert visitor.wire.answer(3, "4")["tone"] == "good"
    return visitor


def work_of(server, name):
    """The answers in each of the hand-ins that bear a name."""
    handins = [json.loads(path.read_bytes()) for path in server.folder.glob("*.json")]
    return sorted(
        [event["answer"] for step in handin["steps"] for event in step["events"]]
        for handin in handins
        if handin["pupil"] == name
    )


def test_it_is_one_process_that_listens_on_loopback_and_says_so(server, ada):
    process = psutil.Process(server.process.pid)
    listening = {one.laddr.ip for one in process.net_connections() if one.status == "LISTEN"}
    assert (listening, process.children()) == ({"127.0.0.1"}, [])
    assert "Only this computer can reach it" in server.log.read_text()


def test_a_reload_asks_who_is_there(server, ada):
    wire = ada.open()
    assert (wire.view["heading"], wire.view["title"]) == ("Who is there?", "")
    assert "Ada Byron · 2 / 5" in wire.press("book:mine:0")["title"]


def test_a_visitor_who_keeps_no_cookie_gets_no_seat(server):
    socket = server.visitor().socket()
    assert (socket.finish(""), socket.closed) == (None, NO_COOKIE)


def test_one_device_holds_only_a_few_sockets(server):
    visitor = server.visitor()
    first, *_ = (visitor.open() for _ in range(4))
    assert (first.finish(""), first.closed) == (None, ASLEEP)


def test_a_name_opens_no_work_of_another_tablet_but_a_download_carries_it_there(server):
    old, new = server.visitor().sign_in("Sam Lee"), server.visitor().open()
    old.answer(3, "4")
    assert "Sam" not in json.dumps(new.view)
    assert "Sam Lee · 0 / 5" in new.give_name("Sam Lee").view["title"]
    new.answer(3, "1")
    assert work_of(server, "Sam Lee") == [["1"], ["4"]]

    old.press("book:leave"), new.press("book:leave")
    old.give_name("Max Roux").answer(3, "4")
    file = old.press("book:download")["download"]["text"]
    view = new.play("upload", name="book:upload", text=b64encode(file.encode()).decode())
    assert "Max Roux · 2 / 5" in view["title"]
    rows = classroom.grade(SAMPLER, server.folder).rows
    assert [row.score for row in rows if row.name == "Max Roux"] == [2]


def test_a_cookie_and_a_hand_in_from_the_time_of_format_1_open(server):
    visitor, secret = server.visitor(), "0123456789abcdef" * 4
    handin = json.loads(next((DATA / "handins" / "1").glob("sampler*")).read_bytes())
    handin["owner"] = hashlib.sha256(secret.encode()).hexdigest()[:32]
    (server.folder / "sampler_Zoe_0123456789abcdef.json").write_text(json.dumps(handin))
    cookie = "mathgames-1bdf5f389d9b8f00"
    visitor.http.cookies.set(cookie, f"{secret}.Zo%C3%A9", domain="127.0.0.1")
    assert "Zoé · 4 / 5" in visitor.come_back().view["title"]


def test_the_lesson_is_noted_as_given_out(server):
    lesson = server.folder.with_name("sampler.toml")
    assert given_out(Lesson.open(lesson), lesson)(Edition.of(Lesson.open(lesson)))


def test_at_one_tablet_a_test_is_each_pupils_own(here):
    with served(here, edited(AS_TEST)) as server:
        tablet = server.visitor()
        old_tab = tablet.sign_in("Léa Roux")
        code = old_tab.view["badge"]
        old_tab.press("book:noted")
        old_tab.answer(3, "4")

        wire = tablet.open()
        assert "Léa" not in json.dumps(wire.view, ensure_ascii=False)
        assert "already started" in wire.give_name("Léa Roux").view["heading"]
        wire.press("book:anew"), wire.press("book:noted")
        wire.answer(3, "1")
        assert old_tab.press("check")["heading"] == "Who is there?"
        old_tab.give_name("Léa Roux").play("type", name="book:code", text=code)
        old_tab.press("book:unlock")
        old_tab.answer(3, "5")
    assert all_answers() == [("Léa Roux", ["4", "5"]), ("Léa Roux", ["1"])]


def test_what_is_no_gesture_does_nothing(server, ada):
    wire = ada.come_back()
    for rubbish in ("", "[", "[]", '{"header": 1}', "[" * 10**5, "\udc00".encode(errors="ignore")):
        wire.socket.send_binary(rubbish if isinstance(rubbish, bytes) else rubbish.encode())
    wire.play("hello")
    wire.press("book:mine:0")
    for odd in ({"name": 1}, {"name": "sheet:nothing"}, {"name": "go:999"}, {"time": "soon"}):
        assert "Ada Byron · 2 / 5" in wire.play("press", **odd)["title"]


def test_a_name_and_an_answer_stay_text(server):
    name = "<b>'\"); print(1) # {{7*7}} $HOME ../Zoé"
    wire = server.visitor().sign_in(name)
    assert name in wire.view["title"]
    assert wire.answer(3, "__import__('math').isqrt(16)")["tone"] == "info"
    wire.answer(3, "5")
    assert work_of(server, name) == [["5"]]


def test_no_file_can_be_fetched(server, ada):
    (handin,) = server.folder.glob("*Ada*.json")
    files = ["sampler.toml", "lesson/sampler.toml", "lesson.ipynb", f"in/{handin.name}", "log.txt"]
    files += [str(handin), "../" * 12 + str(handin), "%2e%2e/" * 12 + str(handin), "../room.py"]
    roots = "/ /files/ /kit/ /static/ /play/ /teacher/"
    statuses = {}
    for path in (root + file for root in roots.split() for file in files):
        connection = HTTPConnection("127.0.0.1", server.port)  # requests would tidy the path
        connection.request("GET", path)
        statuses[path] = connection.getresponse().status
        connection.close()
    assert {path: code for path, code in statuses.items() if code not in (403, 404)} == {}


def test_a_page_is_one_file_and_holds_no_key_and_no_note(ada):
    page, wire = ada.get("/lesson"), ada.come_back()
    assert page.headers["Content-Type"] == "text/html; charset=UTF-8"
    assert re.findall(r' (?:src|href)="(?!data:|")[^"]*', page.text) == []
    seen = page.text + json.dumps([wire.view, wire.parts])
    assert [word for word in ("teacher alone", "diagonals?") if word in seen] == []


def test_another_site_can_read_no_page_and_open_no_socket(ada):
    reply = ada.get("/", headers={"Host": "elsewhere.test"})
    assert (reply.status_code, "everything" in reply.text) == (421, False)
    for options, status in (({"origin": "http://elsewhere.test"}, 403), ({"host": "a.test"}, 421)):
        with pytest.raises(websocket.WebSocketBadStatusException, match=str(status)):
            ada.socket(**options)


def test_the_report_is_the_teachers_alone(server, ada):
    pages = ["/teacher", "/teacher/class", "/teacher/news", "/teacher/report"]
    for query in ("", "?key=", "?key=é"):
        assert {ada.get(page + query).status_code for page in pages} == {403}
    teacher = server.visitor()
    assert teacher.http.get(server.teacher).url == f"{server.url}/teacher"
    wire = ada.come_back()
    assert "Ada Byron" in teacher.get("/teacher/news").json()["parts"]
    wire.press("book:leave")
    assert "Ada Byron" not in teacher.get("/teacher/news").json()["parts"]
    assert "Never Came" in teacher.get("/teacher/report").text


def test_a_full_room_lets_the_next_pupil_in_when_a_seat_falls_idle(tmp_path):
    with served(tmp_path, SAMPLER, "--pupils=1", "--idle=0.1") as server:
        first, second = server.visitor(), server.visitor()
        wire = first.sign_in("Pupil One")
        second.get("/")
        refused = second.socket()
        assert (refused.finish(""), refused.closed) == (None, FULL)
        assert (wire.finish(""), wire.closed) == (None, ASLEEP)
        assert "Two · 0 / 5" in second.sign_in("Pupil Two").view["title"]


def test_work_outlives_a_killed_server_and_a_half_edited_lesson(tmp_path):
    lesson = shutil.copy(SAMPLER, tmp_path)
    with served(tmp_path, lesson) as server:
        (tmp_path / SAMPLER.name).write_text("half edited = ")
        visitor = server.visitor()
        visitor.sign_in("Zoé Martin").answer(3, "4")
        server.process.kill()
    with served(tmp_path, SAMPLER, f"--port={server.port}") as again:
        assert "2 / 5" in visitor.come_back().view["title"]
        again.process.send_signal(signal.SIGINT)
        assert again.process.wait(30) == 0
    assert f"To mark them: mathgames grade {SAMPLER} {server.folder}" in again.log.read_text()
    rows = classroom.grade(SAMPLER, server.folder).rows
    assert [(row.name, row.score) for row in rows] == [("Zoé Martin", 2)]


@pytest.mark.skipif(sys.platform == "win32", reason="has no such limit")
def test_200_pupils_answer_at_once_where_only_256_files_can_be_open(tmp_path):
    import resource

    def limited():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))

    with served(tmp_path, SAMPLER, "--pupils=200", preexec_fn=limited) as server:
        wires = [server.visitor().sign_in(f"Pupil {number}") for number in range(200)]
        for wire in wires:
            wire.write(3, "4")
        checks = [wire.start("press", name="check") for wire in wires]
        notes = [wire.finish(check)["note"] for wire, check in zip(wires, checks, strict=True)]
        assert {note["tone"] for note in notes} == {"good"}
        teacher = server.visitor()
        teacher.http.get(server.teacher)
        assert "Pupil 199" in teacher.get("/teacher/report").text
    assert "Traceback" not in server.log.read_text()
