"""Pyodide, the browser's Python: at its public address, or copied from a folder."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError

PUBLIC = {
    "folder": f"{PYODIDE_CDN_URL}/",
    "loader": f"{PYODIDE_CDN_URL}/pyodide.mjs",
    "runtime": f"{PYODIDE_CDN_URL}/pyodide.asm.mjs",
}
_LOCK = "pyodide-lock.json"
#: Many web servers give .mjs files a type that browsers refuse to run.
_RENAMED = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
_CORE = (*_RENAMED, "pyodide.asm.wasm", "python_stdlib.zip")


def addresses(folder: str) -> dict[str, str]:
    """Like PUBLIC, for the files of `gather` once they are in this folder of the site."""
    loader, runtime = (f"{folder}/{name}" for name in _RENAMED.values())
    return {"folder": f"{folder}/", "loader": loader, "runtime": runtime}


def gather(folder: Path, packages: Iterable[str]) -> dict[str, bytes]:
    """The part of a Pyodide release that these packages need, by file name."""
    if (folder / "pyodide" / _LOCK).is_file():  # the folder in which the release was unpacked
        folder /= "pyodide"
    try:
        lock = json.loads(_read(folder, _LOCK))
        wanted = with_dependencies(packages, lock["packages"])
        wheels = {entry["file_name"]: entry["sha256"] for entry in wanted.values()}
    except (json.JSONDecodeError, UnicodeError, LookupError, TypeError, AttributeError) as error:
        raise _refusal(folder, Phrase("site.pyodide.damaged", name=_LOCK)) from error
    files = {_RENAMED.get(name, name): _read(folder, name) for name in _CORE}
    release = PYODIDE_VERSION.split(".")[0]
    if f'"{release}.'.encode() not in files["pyodide.js"]:
        raise _refusal(folder, Phrase("site.pyodide.version"))
    for name, digest in wheels.items():
        files[name] = _read(folder, name)
        if hashlib.sha256(files[name]).hexdigest() != digest:  # browsers would refuse it
            raise _refusal(folder, Phrase("site.pyodide.damaged", name=name))
    return files | {_LOCK: json.dumps(lock | {"packages": wanted}).encode()}


def with_dependencies(names: Iterable[str], entries: dict[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop().replace("_", "-").lower()
        if name not in found:
            found[name] = entries[name]
            waiting += found[name]["depends"]
    return found


def _read(folder: Path, name: str) -> bytes:
    """A lock file may give a whole address in place of a name, and that is another host."""
    if Path(name).name != name or not (folder / name).is_file():
        raise _refusal(folder, Phrase("site.pyodide.missing", name=name))
    return (folder / name).read_bytes()


def _refusal(folder: Path, cause: Phrase) -> UnreadableError:
    return UnreadableError(
        Phrase("site.pyodide.refused", path=str(folder), cause=cause, version=PYODIDE_VERSION)
    )
