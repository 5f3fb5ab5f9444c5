"""Putting a site together."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from mathgames.classroom.outputs import SITE, Manifest
from mathgames.hosts.worker import html, library
from mathgames.hosts.worker.activities import SitePage
from mathgames.hosts.worker.teacher import PAGES
from mathgames.language.catalogue import Phrase
from mathgames.workbook import link_format


def build(
    activities: Sequence[SitePage], out: Path, pyodide: dict[str, bytes], lang: str | None
) -> tuple[int, list[Phrase]]:
    """Gives the site's bytes, and a word on each earlier file that could not be removed."""
    site = runtime(pyodide)
    places = {path.partition("/")[0]: path.rpartition("/")[0] for path in site}
    shared = places | {"files": list(site)}
    shared["teacher"], teachers = _for_teachers()
    site |= teachers
    site |= {f"{name}.html": html.teacher(name, activities, shared, lang) for name in PAGES}
    site[link_format.PAGE] = html.carried(shared, lang)
    for one in activities:
        site |= {path: content for path, content in one.files.items() if content}
        site |= html.pictures(one)
        site[f"{one.path}.html"] = html.play(one, shared, lang)
    site["index.html"] = html.front(activities, shared, lang)
    site["offline.js"] = html.text_of("offline.js").encode()
    needed = {*site, *(path for one in activities for path in one.files)}
    folder = Manifest(out)
    folder.write(site, SITE)
    left = folder.remove([path for path in folder.names(SITE) if path not in needed], SITE)
    return sum(map(len, site.values())), [Phrase("outputs.left", cause=cause) for cause in left]


def runtime(pyodide: dict[str, bytes]) -> dict[str, bytes]:
    """What every page needs, on a site or in a package, by its path from the root."""
    parts = {"kit": html.assets() | {"kit.zip": library.packed()}, "pyodide": pyodide}
    places = {name: _place(name, files) for name, files in parts.items()}
    return {f"{places[name]}/{path}": parts[name][path] for name in parts for path in parts[name]}


def _for_teachers() -> tuple[str, dict[str, bytes]]:
    """The folder that only their pages fetch from, and its files."""
    files = {"teacher.zip": library.packed_for_teachers(), "teacher.js": html.teacher_script()}
    place = _place("teacher", files)
    return place, {f"{place}/{name}": content for name, content in files.items()}


def _place(name: str, files: Mapping[str, bytes]) -> str:
    """A folder named after its content, so that no browser mixes two builds."""
    digest = hashlib.sha256()
    for path, content in files.items():
        digest.update(path.encode() + content)
    return f"{name}/{digest.hexdigest()[:8]}"
