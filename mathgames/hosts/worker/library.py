"""The kit and the pure Python that it needs, zipped for the browser from what is installed."""

import json
import re
import zipfile
from collections.abc import Iterable, Iterator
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
#: What only a teacher's pages fetch: packages, and parts of the kit with their templates.
_TEACHERS_PACKAGES = ("chardet", "et_xmlfile", "jinja2", "markupsafe", "openpyxl", "tomlkit")
_TEACHERS_PARTS = (
    "mathgames/classroom/",
    "mathgames/web/teacher.py",
    "mathgames/web/marking/",
    "mathgames/builder/",
    "mathgames/web/builder/",
    "mathgames/exercises/gallery.toml",
)
_FOR_A_PAGE = (".js", ".ts", ".css", ".html")
#: What is of no use in a browser. The lessons hold the teachers' notes, and a test's key.
_LEFT_OUT = re.compile(
    r"/__pycache__/|\.(c|so|pyd|pyi|pyc|yaml)$|/(cli|__main__)(/|\.py$)|^ziafont/fonts/.*ttf"
    r"|^mathgames/(classroom/paper/games|(notebooks|lessons|hosts/(home|jupyter|server))/)"
    r"|^mathgames/language/.*toml"
)


def packed() -> bytes:
    """What every page needs."""
    return _zipped(_files())


def packed_for_teachers() -> bytes:
    """To be unpacked in the same folder."""
    files = [one for one in _sources("mathgames") if one[0].startswith(_TEACHERS_PARTS)]
    for package in _TEACHERS_PACKAGES:
        files += (*_sources(package), *_papers(package, package))
    return _zipped(files)


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """The same for as long as the files are."""
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, file in files:
            archive.writestr(zipfile.ZipInfo(path), file, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _files() -> Iterator[tuple[str, bytes]]:
    for package, distribution in _PACKAGES.items():
        yield from (one for one in _sources(package) if not one[0].startswith(_TEACHERS_PARTS))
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
        is_served = path.endswith(_FOR_A_PAGE) and not path.startswith(_TEACHERS_PARTS)
        if file.is_file() and not (is_served or _LEFT_OUT.search(path)):
            yield path, file.read_bytes()


def _papers(package: str, name: str) -> Iterator[tuple[str, bytes]]:
    """Its version, which a package may look up, and its licence."""
    distribution = metadata.distribution(name)
    folder = f"{package}-{distribution.version}.dist-info"
    yield f"{folder}/METADATA", f"Name: {name}\nVersion: {distribution.version}\n".encode()
    for file in distribution.files or ():
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith("LICEN"):
            yield f"{folder}/{file.name}", file.read_binary()
