"""In the browser: a package that most play never needs is fetched when it is first imported."""

import hashlib
import sys
import sysconfig
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from zipfile import ZipFile

from mathgames.publish.site.needs import ON_DEMAND


def install() -> None:
    sys.meta_path.append(_Fetcher)


def fetch(address: str, *, fresh: bool = False) -> bytes:
    """Wait for a file, as the kernel may: it runs apart from the page."""
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", address, False)
    request.responseType = "arraybuffer"
    if fresh:
        request.setRequestHeader("Cache-Control", "no-cache")
    request.send()
    if request.status != 200:
        raise OSError(f"{address}: HTTP {request.status}")
    return bytes(request.response.to_bytes())


class _Fetcher:
    """The last finder, so it hears only of what is not yet there."""

    @staticmethod
    def find_spec(name: str, _path: object = None, _target: object = None, /) -> ModuleSpec | None:
        if name not in ON_DEMAND:
            return None
        pyodide = import_module("pyodide_js")
        entry = getattr(pyodide.lockfile.packages, name)
        wheel = fetch(pyodide.lockfileBaseUrl + entry.file_name)
        if hashlib.sha256(wheel).hexdigest() != entry.sha256:
            raise ImportError(f"{entry.file_name} is not the file that Pyodide lists")
        ZipFile(BytesIO(wheel)).extractall(sysconfig.get_path("purelib"))
        invalidate_caches()
        return PathFinder.find_spec(name)
