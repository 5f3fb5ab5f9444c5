"""A stand-in for a Pyodide release, made from npm's `pyodide` and from wheels on PyPI.

Each package has the version that the release's lock file gives, unless PyPI has no browser wheel
of that version. It has none at all of Pillow, which ipycanvas imports and the stage never calls.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from mathgames.hosts.worker import needs, pyodide

NPM = Path(__file__).parents[2] / "node_modules" / "pyodide"
#: JupyterLite's own pages load jedi too.
PACKAGES = (*needs.LESSON.from_pyodide, *needs.ON_DEMAND, "jedi")
OTHER_VERSIONS = {"numpy": "2.6.0rc1"}


def pyodide_folder():
    """Made once, and kept in the environment."""
    lock = json.loads((NPM / "pyodide-lock.json").read_bytes())
    entries = pyodide.with_dependencies(PACKAGES, lock["packages"])
    versions = {name: entry["version"] for name, entry in entries.items()} | OTHER_VERSIONS
    key = hashlib.sha256(repr((lock, sorted(versions.items()))).encode()).hexdigest()[:12]
    folder = Path(sys.prefix, "share", f"pyodide-stand-in-{key}")
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(shutil.copytree(NPM, Path(scratch, "pyodide")))
            _download(draft, versions, lock["info"])
            packages = {name: _relocked(entry, draft, name) for name, entry in entries.items()}
            (draft / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": packages}))
            draft.rename(folder)
    return folder


def _download(folder, versions, info):
    pins = [f"{name}=={version}" for name, version in versions.items() if name != "pillow"]
    browser = [
        f"--python-version={info['python']}",
        f"--platform=pyemscripten_{info['abi_version']}_wasm32",
    ]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    subprocess.run([*pip, *browser, "--dest", folder, *pins], check=True)
    with zipfile.ZipFile(folder / "pillow-12.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("PIL/__init__.py", "")
        wheel.writestr("PIL/Image.py", "")
        wheel.writestr("pillow-12.0.dist-info/METADATA", "Name: pillow\nVersion: 12.0\n")


def _relocked(entry, folder, name):
    (wheel,) = folder.glob(f"{name.replace('-', '_')}-*.whl")
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    return entry | {"file_name": wheel.name, "version": wheel.name.split("-")[1], "sha256": digest}
