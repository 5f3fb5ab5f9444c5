import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from mathgames.cli import main
from mathgames.cli.start import copy_notebooks
from tests.support.installed import install
from tests.support.lab import serving

ROOT = Path(__file__).parent.parent
fetch = build_opener(ProxyHandler({})).open


def test_no_notebook_is_overwritten(tmp_path):
    copy = tmp_path / "new folder" / "notebooks" / "start.ipynb"
    copy_notebooks(tmp_path / "new folder")
    assert copy.read_bytes() == (ROOT / "notebooks" / "start.ipynb").read_bytes()
    assert (copy.parent / "fr" / "solutions" / "compter-les-pentas.ipynb").is_file()
    copy.write_text("my work")
    copy_notebooks(tmp_path / "new folder")
    assert copy.read_text() == "my work"


def test_a_folder_that_cannot_be_written_gets_a_plain_error(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(main, ["start", str(tmp_path / "file")])
    assert result.exit_code == 1
    assert "Choose a folder that you can write to" in result.output


def wheel(source, folder):
    command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, source]
    subprocess.run(command, check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.slow
@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this copy is not a git checkout")
def test_the_git_address_gives_the_whole_kit_and_its_command(tmp_path):
    listing = ["git", "ls-tree", "-rz", "--name-only", "HEAD", "mathgames", "notebooks", "lessons"]
    tracked = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0")[:-1]
    tracked.remove("notebooks/conftest.py")
    wanted = {f"mathgames/{name.removeprefix('mathgames/')}" for name in tracked}
    with ZipFile(wheel(f"git+{ROOT.as_uri()}", tmp_path)) as built:
        assert {name for name in built.namelist() if name.startswith("mathgames/")} == wanted
        (commands,) = (name for name in built.namelist() if name.endswith("entry_points.txt"))
        assert b"mathgames = mathgames.cli:main" in built.read(commands)


@pytest.mark.slow
def test_an_installed_kit_starts_on_loopback_with_its_token_on(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    scripts, packages = install(tmp_path / "env")
    careless = {
        "ServerApp": {"ip": "127.0.0.2"},
        "IdentityProvider": {"token": ""},
        "LabApp": {"app_dir": str(Path(sys.prefix, "share", "jupyter", "lab"))},
    }

    with serving(tmp_path / "class", scripts, careless) as address:
        origin, token = address.split("/lab?")[0], address.split("token=")[1]
        assert address.startswith("http://127.0.0.1:")
        assert b"home-play" in fetch(f"{origin}/mathgames/?token={token}").read()
        notebook = f"{origin}/api/contents/notebooks/start.ipynb"
        assert b"PentaBoard" in fetch(f"{notebook}?token={token}").read()
        with pytest.raises(HTTPError, match="403"):
            fetch(notebook)

    shipped, copied = (
        {path.relative_to(top) for path in top.glob("notebooks/**/*.ipynb")}
        for top in (ROOT, tmp_path / "class")
    )
    assert shipped == copied
    play = "import mathgames as m, mathgames.hosts.jupyter.stage\n"
    play += "print(m.__file__, m.KoiPond(lang='fr'))"
    said = subprocess.check_output(
        [scripts / "python", "-X", "utf8", "-c", play], cwd=tmp_path, encoding="utf-8"
    )
    assert said.startswith(str(packages))
    assert "Trouve les paires" in said
