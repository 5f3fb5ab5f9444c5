"""nbgrader and otter, as they come: whose work a notebook opens, and where that work lies.

nbgrader releases all that is in source/, and copies it over each submission, save for
.ipynb_checkpoints. Otter's export takes only the files that it is told of.
"""

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

from mathgames.play.files import real_path
from mathgames.workbook.trials import without_trials

_UNRELEASED = Path(".ipynb_checkpoints", "mathgames")

#: For each file or lesson that this kernel has opened, what otter should export of it.
_exports: dict[object, Callable[[], Iterable[Path]]] = {}


class Grader(NamedTuple):
    """A program that is running the notebook in a scratch folder, where nobody can be asked."""

    name: str
    student: str = ""  # as it calls the pupil, if it tells
    submitted: Path | None = None  # the pupil's folder, as it came
    teachers: tuple[Path, ...] = ()  # the first of which was copied over it

    def candidates(self, names: Sequence[str], place: Path) -> Sequence[str]:
        """Of those who have work there, who may be the pupil. Only a submission is all theirs."""
        own = [name for name in names if name == self.student][:1]
        return own if own or (self.student and not place.is_relative_to(real_path("."))) else names

    def clean(self, files: Iterable[Path]) -> None:
        """Leave in these files what the pupil did, and nothing of the teacher's."""
        here = real_path(".")
        for file in files:
            if self.teachers and file.is_relative_to(here):
                place = file.relative_to(here)
                submitted = self.submitted and self.submitted / place
                without_trials(file, submitted, [folder / place for folder in self.teachers])


def hub_user() -> str | None:
    return os.environ.get("JUPYTERHUB_USER") or None


def running_grader() -> Grader | None:
    here, run = real_path("."), os.environ.get("NBGRADER_EXECUTION")
    if run == "autograde" and here.parent.parent.name == "autograded":
        course, student, assignment = here.parents[2], here.parent.name, here.name
        source = course / "source" / assignment
        teachers = source, source / _UNRELEASED, course / "release" / assignment
        return Grader("nbgrader", student, course / "submitted" / student / assignment, teachers)
    if run == "autograde" or (run and not hub_user()):  # on a hub, pupils validate as themselves
        return Grader("nbgrader")
    if getattr(_otter_notebook(), "_grading_mode", False):
        teachers_files = (here.parent / "source" / "files",) if here.name == "submission" else ()
        return Grader("otter", teachers=teachers_files)
    return None


def unreleased(path: Path, tried: Callable[[], Iterable[Path]]) -> Path:
    """Where to keep what belongs at `path`. `tried` gives the files that may be there already."""
    source = next(filter(_is_nbgrader_source, (path, *path.parents)), None)
    if source is None or path.is_relative_to(source / _UNRELEASED):
        return path
    for file in tried():
        aside = source / _UNRELEASED / file.relative_to(source)
        with suppress(OSError):  # marking still leaves it out
            aside.parent.mkdir(parents=True, exist_ok=True)
            if not aside.exists():
                file.rename(aside)
    return source / _UNRELEASED / path.relative_to(source)


def export_with_otter(subject: object, files: Callable[[], Iterable[Path]]) -> None:
    """Have `grader.export()` take these files too, in a notebook that uses otter."""
    if notebook := _otter_notebook():
        if not _exports:
            notebook.export = _with_answers(notebook.export)
        _exports[subject] = files


def _is_nbgrader_source(folder: Path) -> bool:
    if folder.parent.name != "source" or not folder.is_dir():
        return False
    course = folder.parent.parent
    is_course = any((course / name).exists() for name in ("nbgrader_config.py", "gradebook.db"))
    return is_course or any(map(_is_master, folder.glob("*.ipynb")))


def _is_master(notebook: Path) -> bool:
    """Only the pupils' version of a graded cell has a checksum."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        cells = json.loads(notebook.read_bytes())["cells"]
        roles = (cell["metadata"].get("nbgrader", {}) for cell in cells)
        return any(role.get("grade") and "checksum" not in role for role in roles)
    return False


def _otter_notebook() -> Any:
    return getattr(sys.modules.get("otter"), "Notebook", None)


def _with_answers(export: Callable[..., object]) -> Callable[..., object]:
    @wraps(export)
    def exporting(*arguments: object, files: Sequence[str] | None = None, **more: object) -> object:
        here, given = real_path("."), list(files or ())
        taken = list(map(real_path, given))
        answers = (
            str(file.relative_to(here))
            for file in sorted({file for found in _exports.values() for file in found()})
            if file.is_file() and file.is_relative_to(here)
            if not any(map(file.is_relative_to, taken))
        )
        return export(*arguments, files=[*given, *answers], **more)

    return exporting
