"""The lessons that come with the kit, for a learner alone."""

import os

from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.hosts.jupyter.front import Front
from mathgames.hosts.jupyter.lazy import LayoutLike
from mathgames.hosts.jupyter.workbook import named_pupil
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.files import real_path
from mathgames.play.session import Session
from mathgames.workbook.course_screen import CourseScreen
from mathgames.workbook.storage import FOLDER, HandInFolder
from mathgames.workbook.work import LessonWork


class Course(Front[CourseScreen]):
    """Every shipped lesson, with what is done, what comes next, and the cards of all the skills.

    The level chosen in its menu raises every lesson to it, and takes none below its own.
    """

    def __init__(
        self,
        pupil: str | None = None,
        folder: str | os.PathLike[str] = FOLDER,
        *,
        lang: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        voice = Voice.choose(lang)
        with speaking(voice.lang):
            place, named = HandInFolder(real_path(folder)), named_pupil(pupil)
            works = (
                LessonWork(lesson, lesson.voice(lang), place, named)
                for lesson in map(Lesson.open, course().values())
            )
            super().__init__(Session(CourseScreen.of(tuple(works)), voice), layout)
