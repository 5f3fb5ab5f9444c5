"""Printing from Python, which alone can print a lesson that has checks of its own."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path

from mathgames.classroom.grading import Place, file_stem, read_pupils
from mathgames.classroom.lists.pupil import Pupil
from mathgames.classroom.paper import jobs, pdf
from mathgames.classroom.paper.document import SIZES
from mathgames.exercises.lesson import Lesson
from mathgames.language.errors import one_of, speaking
from mathgames.language.voice import Voice


def worksheets(
    lesson: Place | Lesson,
    out: Place | None = None,
    roster: Place | Iterable[Pupil] | None = None,
    *,
    paper: str = "a4",
    duplex: bool = False,
    lang: str | None = None,
) -> list[Path]:
    """Write the worksheets and their key, as `mathgames print` does, and give the two PDFs."""
    with speaking(Voice.choose(lang).lang):
        read, size = Lesson.open(lesson), one_of("paper", paper, SIZES)
        names = [pupil.name for pupil in read_pupils(roster)]
        paths = jobs.places(None if out is None else os.fspath(out), file_stem(read.id))
        plan = jobs.lesson_jobs(read, names, paths, read.voice(lang))
        made = plan.write(size, duplex=duplex)
        for warning in pdf.warnings_of(made.values()):
            warnings.warn(warning.say(Voice.choose(lang).lang), stacklevel=2)
        return list(made)
