"""A real `mathgames serve`, and what it lets a visitor do."""

import hashlib
import json
import shutil
import signal
import uuid
from base64 import b64encode
from http.client import HTTPConnection

import psutil
import pytest
import requests
import websocket

from mathgames import classroom
from mathgames.exercises.lesson import Lesson
from mathgames.workbook.edition import Edition, given_out
from tests.support.books import AS_TEST, DATA, SAMPLER, all_answers, edited
from tests.support.served import served, until

pytestmark = pytest.mark.slow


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


def kernels(server):
    return psutil.Process(server.process.pid).children()


def test_it_listens_on_loopback_and_says_so(server, ada):
    processes = [psutil.Process(server.process.pid), *kernels(server)]
    sockets = [one for process in processes for one in process.net_connections()]
    assert {one.laddr.ip for one in sockets if one.status == "LISTEN"} == {"127.0.0.1"}
    assert "Only this computer can reach it" in server.log.read_text()


def test_a_reload_finds_the_same_kernel_and_asks_who_is_there(server, ada):
    kernel, count = ada.kernel, len(kernels(server))
    wire = ada.open()
    assert (wire.view["heading"], wire.view["title"]) == ("Who is there?", "")
    assert "Ada Byron · 2 / 5" in wire.press("book:mine:0")["title"]
    assert (ada.kernel, len(kernels(server))) == (kernel, count)


def test_a_visitor_who_keeps_no_cookie_is_told_and_gets_no_kernel(server):
    count, onward = len(kernels(server)), requests.get(server.url, allow_redirects=False)
    assert "needs a cookie" in requests.get(server.url + onward.headers["Location"]).text
    assert len(kernels(server)) == count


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


def test_a_kernel_answers_only_its_own_pupil(server, ada):
    other = server.visitor()
    other.get("/", allow_redirects=False)
    for visitor in (server.visitor(), other):
        assert visitor.get(f"/api/kernels/{ada.kernel}").status_code == 404
        with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
            visitor.wire_to(ada.kernel)
        visitor.http.post(f"{server.url}/voila/api/shutdown/{ada.kernel}")
        visitor.http.delete(f"{server.url}/api/kernels/{ada.kernel}")
    assert ada.has_kernel


@pytest.mark.parametrize("is_plain", [False, True])
def test_a_pupil_runs_no_code_and_changes_no_widget(server, ada, tmp_path, is_plain):
    wire, proof = ada.come_back(is_plain), tmp_path / "ran"
    before, code = wire.widgets(), f"open({str(proof)!r}, 'w')"
    refused = [
        wire.send(kind, {"code": code, "silent": False, "cursor_pos": 0}, channel)
        for kind in ("execute_request", "inspect_request", "complete_request", "shutdown_request")
        for channel in ("shell", "control")
    ]
    change = {"method": "update", "state": {"hides": "changed"}}
    new = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget", "data": {}}
    refused += [
        wire.send("comm_msg", {"comm_id": wire.overlay, "data": change}),
        wire.send("comm_open", new, metadata={"version": "2.1.0"}),
    ]
    for rubbish in ("", "[", "[]", '{"header": 1}'):
        wire.socket.send(rubbish)
        wire.socket.send_binary(rubbish.encode())
    heard, last = set(), wire.send("kernel_info_request", {})
    wire.until(lambda one: heard.add(one["parent_header"].get("msg_id")) or last in heard)
    assert heard.isdisjoint(refused)
    assert wire.widgets() == before
    assert not proof.exists()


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
    roots = (
        "/ /files/ /api/contents/ /kit/ /voila/files/ /voila/render/ /voila/tree/ /voila/static/"
    )
    roots += " /voila/labextensions/ /voila/api/themes/ /voila/api/contents/ /voila/templates/"
    statuses = {}
    for path in (root + file for root in roots.split() for file in files):
        connection = HTTPConnection("127.0.0.1", server.port)  # requests would tidy the path
        connection.request("GET", path)
        statuses[path] = connection.getresponse().status
        connection.close()
    assert {path: code for path, code in statuses.items() if code not in (403, 404)} == {}
    assert ada.get("/api/kernels").status_code == 404


def test_a_page_holds_no_code_no_key_and_no_note(ada):
    seen = ada.get("/lesson").text + json.dumps(ada.come_back().widgets())
    assert [
        word for word in ("mathgames.publish", "teacher alone", "diagonals?") if word in seen
    ] == []


def test_another_site_can_read_no_page(ada):
    reply = ada.get("/", headers={"Host": "elsewhere.test"})
    assert (reply.status_code, "everything" in reply.text) == (421, False)


def test_the_report_is_the_teachers_alone(server, ada):
    pages = ["/teacher", "/teacher/class", "/teacher/news", "/teacher/report"]
    for query in ("", "?key=", "?key=é"):
        assert {ada.get(page + query).status_code for page in pages} == {403}
    teacher = server.visitor()
    assert teacher.http.get(server.teacher).url == f"{server.url}/teacher"
    wire = ada.come_back()
    assert "Ada Byron" in teacher.get("/teacher/news").json()["names"]
    wire.press("book:leave")
    assert "Ada Byron" not in teacher.get("/teacher/news").json()["names"]
    assert "Never Came" in teacher.get("/teacher/report").text


def test_a_full_room_lets_the_next_pupil_in_when_a_seat_falls_idle(tmp_path):
    with served(tmp_path, SAMPLER, "--pupils=1", "--idle=0.1") as server:
        first, second = server.visitor(), server.visitor()
        first.sign_in("Pupil One").answer(3, "4")
        refusal = second.get("/lesson")
        assert (refusal.status_code, "The class is full" in refusal.text) == (503, True)
        until(lambda: not first.has_kernel and not kernels(server))
        assert "Two · 0 / 5" in second.sign_in("Pupil Two").view["title"]


def test_work_outlives_a_killed_kernel_and_a_restart_of_the_server(tmp_path):
    lesson = shutil.copy(SAMPLER, tmp_path)
    with served(tmp_path, lesson) as server:
        visitor = server.visitor()
        visitor.sign_in("Zoé Martin").answer(3, "4")
        (tmp_path / SAMPLER.name).write_text("half edited = ")
        kernels(server)[0].kill()
        until(lambda: not visitor.has_kernel)
        assert "2 / 5" in visitor.come_back().view["title"]
        (kernel,) = kernels(server)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(30), kernel.is_running()) == (0, False)
    assert f"To mark them: mathgames grade {lesson} {server.folder}" in server.log.read_text()
    with served(tmp_path, SAMPLER, f"--port={server.port}"):
        assert "2 / 5" in visitor.come_back().view["title"]
    rows = classroom.grade(SAMPLER, server.folder).rows
    assert [(row.name, row.score) for row in rows] == [("Zoé Martin", 2)]
