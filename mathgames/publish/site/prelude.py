"""Run in the browser before the kernel starts: each module is compiled once, not at each visit.

Pyodide has only sources, and compiling them takes most of its start. python.js keeps FOLDER in the
browser's database.
"""

import marshal
import sys
from importlib.util import source_hash
from pathlib import Path
from typing import Any

FOLDER = Path("/compiled")


def compile_once(source: Any, path: str, mode: str, **options: Any) -> Any:
    if not isinstance(source, bytes):
        return compile(source, path, mode, **options)
    file, stamp = FOLDER / path.replace("/", "|"), source_hash(source)
    if file.exists() and (kept := file.read_bytes()).startswith(stamp):
        return marshal.loads(kept[len(stamp) :])
    code = compile(source, path, mode, **options)
    file.write_bytes(stamp + marshal.dumps(code))
    return code


if __name__ == "__main__":
    for importer in ("zipimport", "importlib._bootstrap_external"):
        vars(sys.modules[importer])["compile"] = compile_once
