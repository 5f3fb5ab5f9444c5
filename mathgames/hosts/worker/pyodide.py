"""Pyodide, the browser's Python: fetched once from its makers and kept, or taken from a folder."""

import json
import tarfile
from collections.abc import Callable
from pathlib import Path

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError

VERSION = "314.0.8"
#: The package that its makers publish, which holds Python and its standard library alone.
ADDRESS = f"https://registry.npmjs.org/pyodide/-/pyodide-{VERSION}.tgz"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_LOCK = "pyodide-lock.json"
#: Each file, its name on a site, and its least size. Many servers give .mjs a type that won't run.
_FILES = (
    ("pyodide.mjs", "pyodide.js", 10_000),
    ("pyodide.asm.mjs", "pyodide.asm.js", 1_000_000),
    ("pyodide.asm.wasm", "pyodide.asm.wasm", 9_000_000),
    ("python_stdlib.zip", "python_stdlib.zip", 2_000_000),
    (_LOCK, _LOCK, 100),
)


def fetched(announce: Callable[[], object]) -> dict[str, bytes]:
    """`announce` is called if it has to be downloaded."""
    import pooch

    pooch.get_logger().disabled = True
    folder, name = pooch.os_cache("mathgames"), Path(ADDRESS).name
    if not (folder / name).exists():
        announce()
    try:
        path = pooch.retrieve(ADDRESS, f"sha256:{SHA256}", name, folder)
    except (OSError, ValueError) as error:  # requests' errors, and a hash that differs
        cause = Phrase(f"site.pyodide.{'offline' if isinstance(error, OSError) else 'altered'}")
        raise UnreadableError(
            Phrase("site.pyodide.unfetched", address=ADDRESS, cause=cause)
        ) from error
    with tarfile.open(path) as archive:
        found = {ours: archive.extractfile(f"package/{name}") for name, ours, _ in _FILES}
        return _without_packages({ours: file.read() for ours, file in found.items() if file})


def from_folder(folder: Path) -> dict[str, bytes]:
    """The folder of a release or of the package, or the one in which either was unpacked."""
    places = (folder / "pyodide", folder / "package")
    folder = next((one for one in places if (one / "pyodide.mjs").is_file()), folder)
    files = {}
    for name, ours, least in _FILES:
        if not (folder / name).is_file():
            raise _refusal(folder, Phrase("site.pyodide.missing", name=name))
        files[ours] = (folder / name).read_bytes()
        if ours == "pyodide.js" and f'"{VERSION.split(".")[0]}.'.encode() not in files[ours]:
            raise _refusal(folder, Phrase("site.pyodide.version"))
        if len(files[ours]) < least:
            raise _refusal(folder, Phrase("site.pyodide.damaged", name=name))
    try:
        return _without_packages(files)
    except (ValueError, TypeError) as error:
        raise _refusal(folder, Phrase("site.pyodide.damaged", name=_LOCK)) from error


def _without_packages(files: dict[str, bytes]) -> dict[str, bytes]:
    """The list of packages that Pyodide could load is 100 kB, and the kit loads none."""
    return files | {_LOCK: json.dumps(json.loads(files[_LOCK]) | {"packages": {}}).encode()}


def _refusal(folder: Path, cause: Phrase) -> UnreadableError:
    return UnreadableError(
        Phrase("site.pyodide.refused", path=str(folder), cause=cause, address=ADDRESS)
    )
