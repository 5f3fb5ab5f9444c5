"""In the browser: compiling the modules in use, which is most of what a first visit waits for.

worker.js runs this a module at a time, between the pupil's gestures, and keeps the result.
"""

import py_compile
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile


def steps(kit: str, standard: str, compiled_standard: str) -> Iterator[None]:
    """One for each module that was loaded from its source. The kit's is replaced where it lies."""
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    sources = sorted({file for file in files if file.endswith(".py")})
    for source in (Path(one) for one in sources if one.startswith(f"{kit}/")):
        _compile(source, str(source))
        source.unlink()
        yield
    used = [one.removeprefix(f"{standard}/") for one in sources if one.startswith(standard)]
    Path(compiled_standard).write_bytes(Path(standard).read_bytes())
    with ZipFile(compiled_standard, "a") as library, tempfile.TemporaryDirectory() as scratch:
        for name in used:
            source = Path(library.extract(name, scratch))
            _compile(source, f"{standard}/{name}")
            library.write(source.with_suffix(".pyc"), f"{name}c")
            yield


def _compile(source: Path, shown: str) -> None:
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), f"{source}c", shown, doraise=True, invalidation_mode=unchecked)
