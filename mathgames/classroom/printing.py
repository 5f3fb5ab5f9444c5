"""Printing from Python, which alone can print a lesson that has checks of its own."""

import os
from collections.abc import Iterable
from pathlib import Path

from mathgames.classroom.grading import Place, file_stem, read_pupils
from mathgames.classroom.lists.pupil import Pupil
from mathgames.classroom.paper import jobs, pdf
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
        read, size = Lesson.open(lesson), one_of("paper", paper, ("a4", "letter"))
        names = [pupil.name for pupil in read_pupils(roster)]
        paths = jobs.places(None if out is None else os.fspath(out), file_stem(read.id))
        plan = jobs.lesson_jobs(read, names, paths, read.voice(lang), size)
        for job in plan.jobs:
            pdf.write_pdf(job, size, duplex=duplex)
        return [job.path for job in plan.jobs]
