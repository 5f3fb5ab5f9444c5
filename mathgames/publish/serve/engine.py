"""Voilà, cut down to one thing: a kernel that shows a workbook, and the scripts to play it."""

import json
import os
import shutil
import sys
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from tornado.web import RequestHandler
from traitlets.config import Config
from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from mathgames.publish.serve import inside
from mathgames.publish.serve.device import Device
from mathgames.publish.serve.room import Room

_NOTEBOOK, _KERNEL = "lesson.ipynb", "python3"
_TEMPLATE = Path(__file__).with_name("web") / "voila"
_WIDGET = "application/vnd.jupyter.widget-view+json"
_SCRIPTS = ("/voila/static/", "/voila/api/themes/", "/voila/labextensions/")
_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
]


class Terse(RequestHandler):
    """Jupyter's own error pages need files that are not served here."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()


class _ThisPython(KernelSpecManager):
    """This Python has the kit, and one that the user registered may not."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launch = ["-m", "ipykernel_launcher", "-f", "{connection_file}"]
        quiet = ["--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"]
        argv = [sys.executable, *launch, *quiet, "--IPKernelApp.capture_fd_output=False"]
        return KernelSpec(argv=argv, language="python")


class Engine:
    """`scratch` is an empty folder, which must last as long as the engine."""

    def __init__(self, room: Room, scratch: Path) -> None:
        self._room, self._scratch = room, scratch
        # A copy, so that a file that is half edited stops no pupil who comes late.
        (scratch / "lesson").mkdir()
        self._lesson = shutil.copy(room.source, scratch / "lesson")
        _write_notebook(scratch / _NOTEBOOK)
        self._voila = Voila(config=_config(scratch), connection_dir=str(scratch))
        self._voila.initialize([])
        self.settings: dict[str, Any] = self._voila.init_settings()
        self.kernels = self._voila.kernel_manager
        self._page = get_page_config(
            "/", self.settings, self._voila.log, self._voila.voila_configuration
        )

    def script_routes(self) -> list[Any]:
        """Voilà's other routes give files, start kernels and stop them, for anyone who asks."""
        return [
            (pattern, type(handler.__name__, (Terse, handler), {}), *options)
            for pattern, handler, *options in self._voila.init_handlers()
            if pattern.startswith(_SCRIPTS)
        ]

    async def start(self, device: Device, lang: str) -> str:
        order = {"lesson": str(self._lesson), "folder": str(self._room.folder)}
        pupil = {"owner": device.owner, "lang": lang, "level": self._room.level}
        self._name_file(device).write_text("")
        own = {
            inside.ORDER: json.dumps(order | pupil | {"name_file": str(self._name_file(device))}),
            "IPYTHONDIR": str(self._scratch),  # none of the user's start-up files
            "OPENBLAS_NUM_THREADS": "1",
        }
        kernel: str = await self.kernels.start_kernel(
            kernel_name=_KERNEL, path="", env=os.environ | own
        )
        return kernel

    async def show(self, kernel: str) -> str:
        """Open the workbook in a new kernel, and give the HTML that joins a page to it."""
        voila = self._voila
        renderer = NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=_NOTEBOOK,
            template_paths=[str(_TEMPLATE)],
            contents_manager=voila.contents_manager,
            base_url="/",
            page_config=self._page,
        )
        await renderer.initialize()
        html: str = await renderer.generate_content_str(kernel, self.kernels.get_kernel(kernel))
        if _WIDGET not in html:
            raise RuntimeError("The kernel showed no workbook")
        return html

    def pupil_at(self, device: Device) -> str:
        """The name on the copy that is open there, if any is."""
        return self._name_file(device).read_text(encoding="utf-8", errors="replace")

    def _name_file(self, device: Device) -> Path:
        return self._scratch / f"{device.owner}.txt"

    async def is_alive(self, kernel: str) -> bool:
        return kernel in self.kernels and bool(await self.kernels.get_kernel(kernel).is_alive())

    async def stop(self, kernel: str) -> None:
        """At once: every answer is on the disk before its feedback is sent."""
        if kernel in self.kernels:
            await self.kernels.shutdown_kernel(kernel, now=True)


def _config(scratch: Path) -> Config:
    return Config(
        Voila={"root_dir": str(scratch), "config_file_paths": [], "log_level": "ERROR"},
        VoilaConfiguration={
            "allow_template_override": "NO",
            "attempt_fix_notebook": False,
            "extension_allowlist": _EXTENSIONS,
            "kernel_spec_manager_class": _ThisPython,
        },
        # A kernel that came back would have no workbook in it.
        KernelManager={"autorestart": False},
        MappingKernelManager={"root_dir": str(scratch), "buffer_offline_messages": False},
        NotebookNotary={"db_file": ":memory:", "data_dir": str(scratch)},
    )


def _write_notebook(path: Path) -> None:
    cell = {"cell_type": "code", "id": "lesson", "source": inside.CELL, "metadata": {}}
    kernel = {"name": _KERNEL, "display_name": "Python", "language": "python"}
    notebook = {
        "cells": [cell | {"execution_count": None, "outputs": []}],
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    path.write_text(json.dumps(notebook), encoding="utf-8")
