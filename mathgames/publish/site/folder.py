"""The folder of a site: building again replaces the site's own files, and touches no other."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

#: The path of each file that was written, one a line.
LIST = ".mathgames-site"


def write(out: Path, files: Mapping[str, bytes]) -> None:
    with _plainly(out):
        ours = _listed(out)
        for path in files:
            if os.path.lexists(out / path) and path not in ours:
                raise IllegalError(Phrase("site.out.taken", path=str(out / path)))
        # Listed first, so that a build which is cut short can be run again.
        _list(out, ours | set(files))
        for path, content in files.items():
            _put(out / path, content)
        for path in ours - set(files):
            _remove(out, path)
        _list(out, set(files))


def _listed(out: Path) -> set[str]:
    if not (out / LIST).is_file():
        return set()
    lines = (out / LIST).read_text(encoding="utf-8", errors="replace").split("\n")
    named = (line for line in lines if os.path.isfile(out / line))  # noqa: PTH113 - never raises
    return {line for line in named if out.resolve() in (out / line).resolve().parents}


def _list(out: Path, paths: set[str]) -> None:
    _put(out / LIST, "".join(f"{path}\n" for path in sorted(paths)).encode())


def _put(file: Path, content: bytes) -> None:
    """A file that has not changed keeps its date, so browsers keep their copy."""
    if not file.is_file() or file.read_bytes() != content:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


def _remove(out: Path, path: str) -> None:
    (out / path).unlink(missing_ok=True)
    for parent in Path(path).parents[:-1]:
        if (out / parent).is_dir() and not any((out / parent).iterdir()):
            (out / parent).rmdir()


@contextmanager
def _plainly(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise IllegalError(Phrase("site.out.unwritable", path=str(out), cause=cause)) from error
