"""The ways to give a lesson out, each of which is a button of the builder."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from mathgames.classroom.grading import file_stem
from mathgames.classroom.links import LessonLink
from mathgames.classroom.serving import LiveClass
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.errors import IllegalError
from mathgames.play.files import IS_IN_BROWSER
from mathgames.workbook.edition import note_given_out
from mathgames.workbook.pupils_copy import pupils_copy


class Handout(NamedTuple):
    name: str
    content: bytes
    warnings: Sequence[Text] = ()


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


def stem_of(lesson: Lesson, lang: str) -> str:
    return file_stem(say(lesson.title, lang))


def pupils_file(lesson: Lesson, stem: str) -> Handout:
    _note(lesson)
    return Handout(f"{stem}.pupils.toml", pupils_copy(lesson).encode())


def scorm(lesson: Lesson, means: Means, lang: str) -> Handout:
    content = means.package(lesson, lang)
    _note(lesson)
    is_written = any(step.question.IS_WRITTEN for step in lesson.graded)
    warnings = [Phrase("scorm.cli.written")] * is_written
    warnings += [Phrase("builder.trust")] * lesson.is_test
    return Handout(f"{stem_of(lesson, lang)}-scorm.zip", content, warnings)


def printed(lesson: Lesson, pupils: Sequence[str], lang: str, is_key: bool) -> Handout:
    if IS_IN_BROWSER:
        from mathgames.classroom.paper.html import lesson_as_html as lay_out
    else:
        from mathgames.classroom.paper.pdf import lesson_as_pdf as lay_out  # typst is slow to load

    sheets = lay_out(lesson, pupils, lesson.lang or lang)[is_key]
    return Handout(sheets.name, sheets.content, sheets.warnings)


def code_picture(link: LessonLink, stem: str) -> Handout:
    picture = BytesIO()
    if code := link.qr_code:
        code.save(picture, "png", scale=10)
    return Handout(f"{stem}-qr.png", picture.getvalue())


def _note(lesson: Lesson) -> None:
    if lesson.file:
        note_given_out(lesson, lesson.file)


def _packaged(lesson: Lesson, lang: str, pyodide: Path | None) -> bytes:
    """`mathgames scorm`, since a package is another host, which this one does not load."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "package.zip")
        command = [sys.executable, "-P", "-m", "mathgames.cli", "scorm", f"--out={out}"]
        command += [f"--pyodide={pyodide}"] if pyodide else []
        done = subprocess.run(
            [*command, "--", str(lesson.file)],
            env=os.environ | {"LANGUAGE": lang, "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        if done.returncode:
            cause = done.stderr.decode(errors="replace").split("Error: ", 1)[-1].strip()
            raise IllegalError(Phrase("builder.no_package", cause=cause))
        return out.read_bytes()
