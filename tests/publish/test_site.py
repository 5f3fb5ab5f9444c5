"""Building a site: what it holds, and what it refuses."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image

from mathgames.cli import main
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.hosts.worker import prelude, wheels
from mathgames.hosts.worker.games import GAMES
from mathgames.hosts.worker.offer import Offer
from mathgames.workbook.pupils_copy import pupils_copy
from tests.support.books import SAMPLER, edited
from tests.support.pyodide_folder import pyodide_folder

ROOT = Path(__file__).parents[2]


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


def test_a_wheel_is_pure_has_its_licence_and_is_the_same_each_time():
    name, content = wheels.pack("psygnal")  # which is installed with compiled modules
    paths = zipfile.ZipFile(BytesIO(content)).namelist()
    assert re.fullmatch(r"psygnal-[\d.]+-py3-none-any\.whl", name)
    assert "psygnal/_signal.py" in paths
    assert any("LICENSE" in path for path in paths)
    assert not [path for path in paths if path.endswith((".so", ".pyd", ".pyc"))]
    assert wheels.pack("psygnal") == (name, content)


def test_a_module_is_compiled_again_only_if_its_source_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(prelude, "FOLDER", tmp_path)
    compiled = []
    spy = lambda *given: compiled.append(given[0]) or compile(*given)  # noqa: E731
    monkeypatch.setattr(prelude, "compile", spy, raising=False)
    sources = (b"x = 'a'", b"x = 'a'", b"x = 'b'")
    codes = [prelude.compile_once(source, "/lib/m.py", "exec") for source in sources]
    assert [code.co_consts[0] for code in codes] == ["a", "a", "b"]
    assert compiled == [b"x = 'a'", b"x = 'b'"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "content", "cause"),
    [
        ("pyodide-lock.json", None, "it has no file pyodide-lock.json"),
        ("pyodide-lock.json", b"[]", "pyodide-lock.json is damaged"),
        ("pyodide.mjs", b'version = "0.29.0"', "it is another version"),
        ("numpy-*", None, "it has no file numpy-"),
        ("numpy-*", b"PK", "wasm32.whl is damaged"),
    ],
)
def test_a_pyodide_that_would_not_work_is_refused(here, pattern, content, cause):
    (file,) = shutil.copytree(pyodide_folder(), here / "pyodide").glob(pattern)
    file.unlink() if content is None else file.write_bytes(content)
    assert cause in refusal(SAMPLER, "--pyodide", ".")


@pytest.mark.slow
def test_a_real_reader_scans_a_qr_code_of_every_size(tmp_path):
    shutil.copy(ROOT / "mathgames/publish/site/web/qr.js", tmp_path / "qr.mjs")
    # The most that each version holds, from the standard's table, and one byte more.
    fullest = [14, 26, 42, 62, 84, 106, 122, 152, 180, 213]
    fullest += [251, 287, 331, 362, 412, 450, 504, 560, 624, 666]
    texts = [("https://a.b/%C3%A9-z" * 40)[: size + more] for size in fullest for more in (0, 1)]
    script = f"""import {{ qrPicture }} from "./qr.mjs";
        console.log(JSON.stringify({json.dumps(texts)}.map(qrPicture)))"""
    command = ["node", "--input-type=module"]
    *pictures, too_long = json.loads(
        subprocess.check_output(command, input=script, cwd=tmp_path, text=True)
    )
    assert too_long == ""
    for place, (text, picture) in enumerate(zip(texts, pictures, strict=False)):
        side = int(re.search(r'viewBox="-4 -4 (\d+)', picture)[1])
        image = Image.new("L", (side, side), 255)
        for x, y in re.findall(r"M(\d+) (\d+)", picture):
            image.putpixel((int(x) + 4, int(y) + 4), 0)
        (code,) = zxingcpp.read_barcodes(image.resize((side * 4,) * 2, Image.Resampling.NEAREST))
        assert (code.text, side) == (text, 29 + 4 * ((place + 1) // 2))
        assert code.extra["UEC"] == 1  # none of the error correction was needed


@pytest.mark.slow
def test_an_installed_kit_builds_the_course_and_the_games_with_its_own_wheel(tmp_path):
    place = {"base": tmp_path / "env", "platbase": tmp_path / "env"}
    scripts, packages = (
        Path(sysconfig.get_path(name, "venv", place)) for name in ("scripts", "purelib")
    )
    venv.create(tmp_path / "env")
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python"]
    subprocess.run([*pip, "install", "--quiet", "--no-deps", ROOT], check=True)
    with (packages / "mathgames" / "__init__.py").open("a") as source:
        source.write("# this very copy\n")
    # The dependencies are borrowed from this environment, to spare a minute of downloads.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    settings = {"JUPYTER_PATH": str(Path(sys.prefix, "share", "jupyter")), "LANGUAGE": "en"}
    command = [scripts / "mathgames", "site", "--out", "site"]
    said = subprocess.check_output(command, cwd=tmp_path, env=settings, text=True)

    files = held(tmp_path / "site")
    (wheel,) = (content for path, content in files.items() if "/mathgames-" in path)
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
    assert {path for path in files if path.endswith(".html")} == {"index.html", *pages}
    for path in paths:
        assert files[f"lessons/{path.name}"].decode() == pupils_copy(Lesson.open(path))
    assert "cdn.jsdelivr.net" in said
    assert b'"https://cdn.jsdelivr.net/pyodide/v314.' in files["games/koi.html"]
