"""In the browser, once: compiling Python's modules, which is most of what a first visit waits for.

worker.js runs this a module at a time, between the pupil's gestures, and keeps the result.
"""

import py_compile
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile


def steps(kit: str, standard: str, compiled_standard: str) -> Iterator[None]:
    """Compile the kit where it lies, and what is used of the standard library into a copy."""
    for source in Path(kit).rglob("*.py"):
        _compile(source, source.with_suffix(".pyc"), str(source))
        yield
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    used = {file.removeprefix(f"{standard}/") for file in files if file.startswith(standard)}
    Path(compiled_standard).write_bytes(Path(standard).read_bytes())
    with ZipFile(compiled_standard, "a") as library, tempfile.TemporaryDirectory() as scratch:
        for name in sorted(used):
            source = Path(library.extract(name, scratch))
            _compile(source, source.with_suffix(".pyc"), f"{standard}/{name}")
            library.write(source.with_suffix(".pyc"), f"{name}c")
            yield


def _compile(source: Path, target: Path, shown: str) -> None:
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), str(target), shown, doraise=True, invalidation_mode=unchecked)
