"""Building a site: what it holds, and what it refuses."""

import os
import re
import shutil
import subprocess
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathgames.cli import main
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.hosts.worker import library, pyodide
from mathgames.hosts.worker.offer import Offer
from mathgames.web.cards import GAMES
from mathgames.workbook.pupils_copy import pupils_copy
from tests.support.books import SAMPLER, edited
from tests.support.installed import install
from tests.support.site import PYODIDE, hosting


def refusal(*arguments):
    result = CliRunner().invoke(main, ["site", "--out", "out", *map(str, arguments)])
    assert (result.exit_code, Path("out").exists()) == (1, False)
    return result.output


def offered(*lessons):
    return list(Offer(Path("out"), lessons, ()).lessons())


def held(top):
    return {f.relative_to(top).as_posix(): f.read_bytes() for f in top.rglob("*") if f.is_file()}


def test_a_faulty_or_missing_lesson_stops_the_build(here):
    assert "edited.toml" in refusal(SAMPLER, edited(("answer = 4", "answer = []")))
    assert "nowhere" in refusal("nowhere")


def test_two_lessons_that_would_be_mixed_up_are_refused(here):
    assert "same id" in refusal(SAMPLER, edited())
    assert "same file name" in refusal(SAMPLER, edited(('"sampler"', '"b"'), name="Sampler.toml"))
    assert len(offered(SAMPLER, SAMPLER.parent / ".." / "1" / "sampler")) == 1


def test_the_front_page_shows_no_question_of_a_test(here):
    for mode in ("practice", "test"):
        Path("quiz.toml").write_text(f'mode = "{mode}"\n[[step]]\nkind = "pair"\ncount = 2')
        (quiz,) = offered("quiz")
        assert (quiz.scene is None) == (mode == "test")


def test_a_card_shows_the_first_step_that_has_a_picture(here):
    Path("quiz.toml").write_text(
        '[[step]]\nkind = "number"\ntext = "1 + 1"\nanswer = 2\n[[step]]\ngame = "koi"'
    )
    (quiz,) = offered("quiz")
    assert "b2" in [target.id for target in quiz.scene.targets]


@pytest.mark.parametrize(
    ("pack", "own", "other"),
    [(library.packed, "ziamath", "jinja2"), (library.packed_for_teachers, "jinja2", "ziamath")],
)
def test_a_library_is_pure_has_its_licences_and_is_the_same_each_time(pack, own, other):
    content = pack()
    paths = zipfile.ZipFile(BytesIO(content)).namelist()
    assert [path for path in paths if path.startswith(f"{own}-") and "LICENSE" in path]
    assert [path for path in paths if path.startswith(other)] == []
    assert [path for path in paths if path.endswith((".so", ".pyd", ".pyc"))] == []
    assert pack() == content


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("pyodide-lock.json", None, "it has no file pyodide-lock.json"),
        ("pyodide-lock.json", b"{" * 200, "pyodide-lock.json is damaged"),
        ("pyodide.mjs", b'version = "0.29.0"', "it is another version"),
        ("pyodide.asm.wasm", b"\0asm", "pyodide.asm.wasm is damaged"),
    ],
)
def test_a_pyodide_that_would_not_work_is_refused(here, name, content, cause):
    file = shutil.copytree(PYODIDE, here / "pyodide") / name
    file.unlink() if content is None else file.write_bytes(content)
    assert cause in refusal(SAMPLER, "--pyodide", ".")


@pytest.mark.parametrize(
    ("file", "cause"), [("p.tgz", "not the file that"), ("none", "not answer")]
)
def test_a_pyodide_that_does_not_come_as_published_is_not_kept(here, monkeypatch, file, cause):
    (here / "p.tgz").write_bytes(b"something else")
    monkeypatch.setattr("pooch.os_cache", lambda name: here / "cache")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with hosting(here) as server:
        monkeypatch.setattr(pyodide, "ADDRESS", f"http://127.0.0.1:{server.server_port}/{file}")
        assert cause in refusal(SAMPLER)
    assert held(here / "cache") == {}


@pytest.mark.slow
def test_an_installed_kit_builds_the_course_and_the_games_with_its_own_code(tmp_path):
    scripts, packages = install(tmp_path / "env")
    with (packages / "mathgames" / "__init__.py").open("a") as source:
        source.write("# this very copy\n")
    settings = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONPATH": ""}
    command = [scripts / "mathgames", "site", "--out", "site"]
    said = subprocess.check_output(command, cwd=tmp_path, env=settings, text=True)

    files = held(tmp_path / "site")
    (wheel,) = (content for path, content in files.items() if path.endswith("/kit.zip"))
    kit = zipfile.ZipFile(BytesIO(wheel))
    assert kit.read("mathgames/__init__.py").endswith(b"very copy\n")
    lessons = {name: Lesson.open(path) for name, path in course().items()}
    notes = [text for one in lessons.values() for _, text in one.notes["aims"].versions]
    published = b"".join([*files.values(), *map(kit.read, kit.namelist())])
    assert [note for note in notes if note.encode() in published] == []
    assert [name for name in (*files, *kit.namelist()) if "09-test" in name] == []
    paths = [path for name, path in course().items() if name != "test"]
    pages = [f"lessons/{path.stem}.html" for path in paths]
    pages += [f"games/{name}.html" for name in GAMES]
    assert re.findall(r'<h3><a href="([^"]+)', files["index.html"].decode()) == pages
    assert all(part in files["index.html"] for part in (b'href="#games"', b'id="games"'))
    pages += ("builder.html", "index.html", "link.html", "marking.html")
    assert {one for one in files if one.endswith(".html") and "kit/" not in one} == set(pages)
    for path in paths:
        assert files[f"lessons/{path.name}"].decode() == pupils_copy(Lesson.open(path))
    (wasm,) = (content for path, content in files.items() if path.endswith(".wasm"))
    assert wasm == (PYODIDE / "pyodide.asm.wasm").read_bytes()
    another = [scripts / "mathgames", "site", "--out", "another", SAMPLER]
    again = subprocess.check_output(another, cwd=tmp_path, env=settings, text=True)
    assert ("Fetching" in said, "Fetching" in again) == (True, False)
