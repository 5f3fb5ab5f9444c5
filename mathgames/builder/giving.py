"""The ways to give a lesson out, each of which is a button of the builder."""

import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mathgames.classroom.outputs import OutputFile
from mathgames.classroom.roster import ClassList
from mathgames.classroom.serving import LiveClass, cause_in, command
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, IllegalError
from mathgames.play.files import IS_IN_BROWSER
from mathgames.workbook.edition import note_given_out
from mathgames.workbook.pupils_copy import pupils_copy


@dataclass(frozen=True)
class Means:
    """What a host has, to give a lesson out with."""

    package: Callable[[Lesson, str], bytes]  # for SCORM; it also takes the teacher's language
    live: LiveClass | None = None
    site: str = ""  # its own address, if it is a site
    marking_page: str = ""  # if marking has a page of its own, which finds these lessons

    @classmethod
    def installed(cls, live: LiveClass, pyodide: Path | None = None) -> "Means":
        return cls(lambda lesson, lang: _packaged(lesson, lang, pyodide), live)


def pupils_file(lesson: Lesson, stem: str) -> OutputFile:
    _note(lesson)
    return OutputFile(f"{stem}.pupils.toml", pupils_copy(lesson).encode())


def scorm(lesson: Lesson, stem: str, means: Means, lang: str) -> OutputFile:
    content = means.package(lesson, lang)
    _note(lesson)
    is_written = any(step.question.IS_WRITTEN for step in lesson.graded)
    warnings = [Phrase("scorm.cli.written")] * is_written
    warnings += [Phrase("builder.trust")] * lesson.is_test
    return OutputFile(f"{stem}-scorm.zip", content, tuple(warnings))


def names_in(found: ClassList) -> list[str]:
    """To print for. The builder cannot ask about a doubt, and its teacher may have no Python."""
    if not found.is_sure:
        raise AmbiguousError(Phrase("builder.unsure_roster", name=found.name, doubts=found.doubts))
    return [pupil.name for pupil in found.pupils]


def printed(lesson: Lesson, pupils: Sequence[str], lang: str, is_key: bool) -> OutputFile:
    if IS_IN_BROWSER:
        from mathgames.classroom.paper.html import lesson_as_html as lay_out
    else:
        from mathgames.classroom.paper.pdf import lesson_as_pdf as lay_out  # typst is slow to load

    return lay_out(lesson, pupils, lesson.lang or lang)[is_key]


def _note(lesson: Lesson) -> None:
    if lesson.file:
        note_given_out(lesson, lesson.file)


def _packaged(lesson: Lesson, lang: str, pyodide: Path | None) -> bytes:
    """`mathgames scorm`, since a package is another host, which this one does not load."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "package.zip")
        options = [f"--out={out}", *[f"--pyodide={pyodide}"] * bool(pyodide)]
        packing = command("scorm", options, lesson.file, lang)
        done = subprocess.run(**packing, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            raise IllegalError(Phrase("builder.no_package", cause=cause_in(done.stderr)))
        return out.read_bytes()
