"""The zip that a teacher uploads. It needs the standard library alone, so a site can make it."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from html import escape
from io import BytesIO
from pathlib import PurePosixPath
from string import Template
from typing import NoReturn
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mathgames.exercises.kinds import kind_named
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import Keys
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError
from mathgames.language.locale import LANGUAGES
from mathgames.workbook.edition import fingerprint

MOST_BYTES = 10_000_000
_PAGE = "index.html"
_WORDS = ("no_script", "loading", "first_time", "slow", "failed", "retry")
_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}


def package(lesson: Lesson, runtime: Mapping[str, bytes]) -> bytes:
    """`runtime` is what `build.runtime` gives, and what a site's page lists in `settings.files`."""
    lesson.require_key()
    files = {_PAGE: _page(lesson, runtime), **runtime}
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for path, file in {"imsmanifest.xml": _manifest(lesson, files), **files}.items():
            entry = ZipInfo(path)
            entry.external_attr = 0o100644 << 16  # or a platform's web server may not read it
            archive.writestr(entry, file, ZIP_DEFLATED)
    if content.tell() > MOST_BYTES:
        raise IllegalError(Phrase("scorm.too_big", megabytes=MOST_BYTES // 10**6))
    return content.getvalue()


def obscured(lesson: Lesson) -> str:
    """With its key, but not its notes or model answers. It is out of plain sight, and no more."""
    head = {key: value for key, value in lesson.keys.items() if key not in ("notes", "step")}
    steps = list(map(_without_model, lesson.keys["step"]))
    named = {"id": lesson.id, "title": lesson.title, **head, "steps": steps}
    return b64encode(zlib.compress(json.dumps(named, default=_refuse).encode())).decode()


def revealed(text: str) -> Lesson:
    return Lesson(**json.loads(zlib.decompress(b64decode(text))))


def _without_model(step: Keys) -> Keys:
    kind = kind_named(step["kind"]) if "kind" in step else None
    withheld = [key.name for key in kind.KEYS if key.secret] if kind and kind.IS_WRITTEN else []
    return {key: value for key, value in step.items() if key not in withheld}


def _refuse(_value: object) -> NoReturn:
    raise IllegalError(Phrase("own.needs_file"))


def _page(lesson: Lesson, runtime: Mapping[str, bytes]) -> bytes:
    folders = {PurePosixPath(path).name: str(PurePosixPath(path).parent) for path in runtime}
    kit, pyodide = folders["scorm.html"], folders["pyodide.js"]
    settings = {"kit": kit, "pyodide": pyodide, "order": {"lesson": obscured(lesson)}}
    words = {name: _both(Phrase(f"site.page.{name}")) for name in _WORDS}
    words["no_server"] = _both(Phrase("scorm.no_server"))
    titles = {f"title_{lang}": escape(say(lesson.title, lang)) for lang in LANGUAGES}
    page = Template(runtime[f"{kit}/scorm.html"].decode())
    values = {"kit": kit, "lang": lesson.lang or "", "settings": json.dumps(settings)}
    return page.substitute(values | words | titles).encode()


def _both(text: Phrase) -> str:
    return "".join(f'<span data-lang="{one}">{escape(text.say(one))}</span>' for one in LANGUAGES)


def _manifest(lesson: Lesson, paths: Iterable[str]) -> bytes:
    """A corrected lesson keeps its identifiers, or Moodle would delete the work done on it."""
    name = f"mathgames-{fingerprint(lesson.id)}"
    signs = (sign if sign.isprintable() else " " for sign in say(lesson.title, lesson.voice().lang))
    title = "".join(signs)[:200]

    manifest = Element("manifest", _NAMESPACES, identifier=name, version="1")
    metadata = SubElement(manifest, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"
    organizations = SubElement(manifest, "organizations", default=f"{name}-course")
    course = SubElement(organizations, "organization", identifier=f"{name}-course")
    SubElement(course, "title").text = title
    item = SubElement(course, "item", identifier=f"{name}-item", identifierref=f"{name}-files")
    SubElement(item, "title").text = title
    kind = {"type": "webcontent", "adlcp:scormtype": "sco"}
    resources = SubElement(manifest, "resources")
    resource = SubElement(resources, "resource", kind, identifier=f"{name}-files", href=_PAGE)
    for path in paths:
        SubElement(resource, "file", href=path)
    indent(manifest)
    return bytes(tostring(manifest, "UTF-8", xml_declaration=True))
