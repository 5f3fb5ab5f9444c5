"""JupyterLite's smallest application, which gives a page a kernel and a widget manager."""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jupyter_core.paths import ENV_JUPYTER_PATH, jupyter_path

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = (KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "ipycanvas")
_KEPT_FOLDERS = ("api", "build", "extensions")
_KERNEL_WHEELS = ("piplite", "ipykernel", "pyodide_kernel")


@dataclass(frozen=True)
class Lite:
    files: dict[str, bytes]
    config: dict[str, Any]

    @property
    def kernel_wheels(self) -> list[str]:
        starts = tuple(f"extensions/{KERNEL}/static/pypi/{name}-" for name in _KERNEL_WHEELS)
        return [path for path in self.files if path.startswith(starts)]


def build() -> Lite:
    """The files that a page needs. JupyterLite's own pages, which run any code, are left out."""
    with tempfile.TemporaryDirectory() as scratch:
        out = run(Path(scratch), apps=["repl"], no_unused_shared_packages=True)
        kept = sorted(file for name in _KEPT_FOLDERS for file in (out / name).rglob("*"))
        files = {f.relative_to(out).as_posix(): f.read_bytes() for f in kept if f.is_file()}
        config = json.loads((out / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    return Lite(files, {key: config[key] for key in ("appVersion", "federated_extensions")})


def run(folder: Path, **options: object) -> Path:
    """Run `jupyter lite build` in a folder, away from the user's settings; give its output."""
    extensions = [str(_installed(name)) for name in EXTENSIONS]
    options |= {"federated_extensions": extensions, "ignore_sys_prefix": True}
    settings = {"LiteBuildConfig": options | {"no_sourcemaps": True}}
    (folder / "jupyter_lite_config.json").write_text(json.dumps(settings), encoding="utf-8")
    environment = {k: v for k, v in os.environ.items() if not k.startswith("JUPYTERLITE_")}
    result = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"],
        cwd=folder,
        env=environment | {"JUPYTER_CONFIG_DIR": str(folder)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        raise IllegalError(Phrase("site.lite.failed", log=result.stderr[-2000:]))
    return folder / "_output"


def _installed(extension: str) -> Path:
    """This environment's copy comes first, since its Python half is the one that is packed."""
    for place in (*ENV_JUPYTER_PATH, *jupyter_path()):
        if (folder := Path(place, "labextensions", extension)).is_dir():
            return folder
    raise IllegalError(Phrase("site.extra", name=extension))
