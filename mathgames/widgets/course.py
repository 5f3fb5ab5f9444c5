"""The lessons that come with the kit, for a learner alone."""

import os

from mathgames.exercises.desk import Desk
from mathgames.exercises.identity import Identity
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.exercises.shelf import Shelf
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.files import real_path
from mathgames.widgets import embedding
from mathgames.widgets.front import Front
from mathgames.widgets.workbook import FOLDER


class Course(Front[Shelf]):
    """Every shipped lesson, with what is done and what comes next."""

    def __init__(
        self,
        pupil: str | None = None,
        folder: str | os.PathLike[str] = FOLDER,
        *,
        lang: str | None = None,
    ) -> None:
        voice = Voice.choose(lang)
        with speaking(voice.lang):
            place = real_path(folder)
            identity = Identity(pupil, place, None)
            desks = (
                Desk(lesson, lesson.voice(voice.lang), identity, place, embedding.deal)
                for lesson in map(Lesson.open, course().values())
            )
            super().__init__(Shelf(tuple(desks)), voice)
