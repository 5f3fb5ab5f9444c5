"""Putting a site together."""

import hashlib
import inspect
from collections.abc import Mapping, Sequence
from pathlib import Path

from mathgames.classroom.written import SITE, Written
from mathgames.language.catalogue import Phrase
from mathgames.publish.site import lite, pages, prelude, pyodide, wheels
from mathgames.publish.site.activities import Activity
from mathgames.publish.site.needs import ON_DEMAND


def build(
    activities: Sequence[Activity], out: Path, *, release: Path | None, lang: str | None
) -> tuple[int, list[Phrase]]:
    """Write a site, with the Pyodide of `release` or else the public one.

    Gives its bytes, and a word on each file of an earlier build that could not be removed.
    """
    from_pyodide = {name for one in activities for name in one.needs.from_pyodide}
    from_site = {name for one in activities for name in one.needs.from_site}
    python = pyodide.gather(release, sorted({*from_pyodide, *ON_DEMAND})) if release else {}
    jupyter = lite.build()
    packed = {name: wheels.pack(name) for name in sorted(from_site)}
    ours = dict([*pages.assets(), *packed.values()])

    parts = {"kit": ours, "jupyter": jupyter.files, "pyodide": python}
    places = {name: _place(name, files) for name, files in parts.items()}
    site = {f"{places[name]}/{path}": parts[name][path] for name in parts for path in parts[name]}
    shared = {
        "jupyter": jupyter.config | {"folder": places["jupyter"]},
        "pyodide": pyodide.addresses(places["pyodide"]) if release else pyodide.PUBLIC,
        "prelude": inspect.getsource(prelude),
    }
    kernel = [f"{places['jupyter']}/{path}" for path in jupyter.kernel_wheels]
    for one in activities:
        settings = shared | {
            "shelf": one.shelf,
            "order": one.order,
            "packages": one.needs.from_pyodide,
            "wheels": kernel + [f"{places['kit']}/{packed[n][0]}" for n in one.needs.from_site],
        }
        site |= {path: content for path, content in one.files.items() if content}
        site |= pages.pictures(one)
        site[f"{one.path}.html"] = pages.play(one, settings, places["kit"], lang)
    site["index.html"] = pages.front(activities, places["kit"], lang)
    needed = {*site, *(path for one in activities for path in one.files)}
    folder = Written(out)
    folder.write(site, SITE)
    left = folder.remove([path for path in folder.names(SITE) if path not in needed], SITE)
    return sum(map(len, site.values())), [Phrase("outputs.left", cause=cause) for cause in left]


def _place(name: str, files: Mapping[str, bytes]) -> str:
    """A folder named after its content, so that no browser mixes two builds."""
    digest = hashlib.sha256()
    for path, content in files.items():
        digest.update(path.encode() + content)
    return f"{name}/{digest.hexdigest()[:8]}"
