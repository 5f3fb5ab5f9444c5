"""The kit and the pure Python that it needs, as one zip for the browser, from what is installed."""

import json
import re
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from mathgames.language.catalogue import catalogue
from mathgames.language.locale import LANGUAGES

#: Each package, and the distribution that it comes from.
_PACKAGES = {
    "mathgames": "mathgames",
    "latex2mathml": "latex2mathml",
    "markdown_it": "markdown-it-py",
    "mdurl": "mdurl",
    "segno": "segno",
    "ziafont": "ziafont",
    "ziamath": "ziamath",
}
#: What is of no use in a browser. The lessons hold the teachers' notes, and a test's key.
_LEFT_OUT = re.compile(
    r"/__pycache__/|\.(so|pyd|pyi|pyc|js|ts|css|html)$|/(cli|__main__)(/|\.py$)|^ziafont/fonts/.*ttf"
    r"|^mathgames/(classroom|notebooks|lessons|hosts/jupyter|hosts/server|web/marking)/"
    r"|^mathgames/language/.*toml"
)


def packed() -> bytes:
    """The same for as long as the packages are."""
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, file in _files():
            archive.writestr(zipfile.ZipInfo(path), file, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _files() -> Iterator[tuple[str, bytes]]:
    for package, distribution in _PACKAGES.items():
        yield from _sources(package)
        yield from _papers(package, distribution)
    for lang in LANGUAGES:  # a browser's Python would take half a second over the TOML
        yield f"mathgames/language/{lang}.json", json.dumps(catalogue(lang)).encode()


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


def _papers(package: str, name: str) -> Iterator[tuple[str, bytes]]:
    """Its version, which a package may look up, and its licence."""
    distribution = metadata.distribution(name)
    folder = f"{package}-{distribution.version}.dist-info"
    yield f"{folder}/METADATA", f"Name: {name}\nVersion: {distribution.version}\n".encode()
    for file in distribution.files or ():
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith("LICEN"):
            yield f"{folder}/{file.name}", file.read_binary()
