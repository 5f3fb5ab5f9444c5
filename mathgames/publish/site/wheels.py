"""Wheels of the kit and of its widgets, packed again from what is installed.

So building needs no index, and each widget's Python matches the JavaScript that the site carries.
"""

import base64
import hashlib
import re
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

#: What is of no use in a browser: code for the teacher's machine, and files that the page has.
_LEFT_OUT = re.compile(
    r"(^|/)(__pycache__|tests|labextension|nbextension|_pyinstaller_util)/"
    r"|\.(so|pyd|pyi|pyc)$"
    r"|^mathgames/(cli|notebooks|lessons|publish/site/web)/"
)
_TAG = "py3-none-any"


def pack(name: str) -> tuple[str, bytes]:
    """The file name and the content of a wheel, the same for as long as the package is."""
    package, distribution = name.replace("-", "_"), metadata.distribution(name)
    stem = f"{package}-{distribution.version}"
    files = dict(_sources("markdown_it" if name == "markdown-it-py" else package))
    files |= {f"{stem}.dist-info/{path}": content for path, content in _papers(distribution)}
    record = f"{stem}.dist-info/RECORD"
    files[record] = ("".join(map(_entry, files, files.values())) + f"{record},,\n").encode()
    wheel = BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return f"{stem}-{_TAG}.whl", wheel.getvalue()


def _sources(package: str) -> Iterator[tuple[str, bytes]]:
    """Read where Python imports from, since an editable install lists none of its files."""
    spec = find_spec(package)
    assert spec
    assert spec.origin
    home = Path(spec.origin).parent
    for file in sorted(home.rglob("*")):
        path = file.relative_to(home.parent).as_posix()
        if file.is_file() and not _LEFT_OUT.search(path):
            yield path, file.read_bytes()


def _papers(distribution: metadata.Distribution) -> Iterator[tuple[str, bytes]]:
    yield "METADATA", (distribution.read_text("METADATA") or "").encode()
    yield "WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {_TAG}\n".encode()
    for file in distribution.files or ():
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith("LICEN"):
            yield f"licenses/{file.name}", file.read_binary()


def _entry(path: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(content)}\n"
