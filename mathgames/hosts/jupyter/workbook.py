"""Lessons whose answers are kept: whole in one cell, a step in each, or the whole course."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from mathgames.exercises.faults import nearest
from mathgames.exercises.feedback import Feedback
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step, UngradedStep
from mathgames.hosts.jupyter import graders
from mathgames.hosts.jupyter.exercise import Answerable, scaled
from mathgames.hosts.jupyter.front import Front
from mathgames.hosts.jupyter.lazy import LayoutLike
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import (
    AmbiguousError,
    IllegalError,
    UnreadableError,
    quote,
    short_text,
    speaking,
)
from mathgames.language.voice import Voice
from mathgames.play.files import real_path
from mathgames.play.saves import FilePath
from mathgames.play.session import Session
from mathgames.workbook.copy_screen import CopyScreen
from mathgames.workbook.course_screen import CourseScreen
from mathgames.workbook.games import try_game
from mathgames.workbook.lesson_screen import LessonScreen
from mathgames.workbook.names import read_name
from mathgames.workbook.next_lesson import open_with_next
from mathgames.workbook.step_screen import StepScreen
from mathgames.workbook.storage import FOLDER, HandInFolder
from mathgames.workbook.work import LessonWork

LONGEST_OWNER = 200


def _named_pupil(pupil: object) -> str | None:
    """The pupil whom the program names, or else the hub's user."""
    name = graders.hub_user() if pupil is None else pupil
    return None if name is None else read_name(name)


def _graded_pupil(lesson: Lesson, folder: HandInFolder, grader: graders.Grader) -> str:
    """The folder is the one that a pupil submitted, and a hub's user is then the teacher."""
    worked = (file.handin for file in folder.files(lesson.id) if file.handin.records)
    names = [handin.pupil for handin in worked if handin.mode in (None, lesson.mode)]
    names = list(grader.candidates(names, folder.path))
    if len(names) > 1:
        raise AmbiguousError(Phrase("book.which_copy", names=", ".join(names)))
    return names[0] if names else grader.student or grader.name


def _paths(lesson: Lesson, folder: HandInFolder) -> list[Path]:
    return [file.path for file in folder.files(lesson.id)]


def _paths_to_export(work: LessonWork) -> list[Path]:
    """A classmate's copy may lie in the same folder."""
    files = work.files(work.pupil or work.named)
    return [one.path for one in files if not work.handin or one.handin.copy == work.handin.copy]


class Workbook(Front[CopyScreen]):
    """`lesson` is a Lesson, a path or a shipped lesson's name; the hand-in goes in `folder`."""

    def __init__(
        self,
        lesson: FilePath | Lesson,
        pupil: str | None = None,
        folder: FilePath = FOLDER,
        *,
        owner: str | None = None,
        lang: str | None = None,
        level: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        with speaking(Voice.choose(lang, level).lang):
            read = Lesson.open(lesson, try_game)
            token = None if owner is None else short_text("owner", owner, LONGEST_OWNER)
            asked = HandInFolder(real_path(folder), token)
            tried = partial(_paths, read, asked)
            place = HandInFolder(graders.unreleased(asked.path, tried), token)
            if grader := graders.running_grader():
                grader.clean(_paths(read, place))
                pupil = _graded_pupil(read, place, grader) if pupil is None else pupil
            named = None if pupil is None and token else _named_pupil(pupil)
            self._work = LessonWork(read, read.voice(lang, level), place, named, read.file)
        graders.export_with_otter((place.path, read.id), partial(_paths_to_export, self._work))
        home = read.file.parent if read.file else Path.cwd()
        super().__init__(open_with_next(self._work, home), layout)
        self._sign_in = self._session.screen.sign_in
        self._cells: dict[str, StepCell] = {}
        self._shown: dict[Session[CopyScreen], object] = {}
        self._join(self._session)

    def __getitem__(self, step: str) -> "StepCell":
        """The step of that id, to show in a cell or to answer."""
        steps, name = {one.id: one for one in self._work.lesson.steps}, str(step)
        if name not in steps:
            with speaking(self._work.voice.lang):
                raise UnreadableError(
                    Phrase("book.no_step", id=quote(name), cure=nearest(name, steps))
                )
        if name not in self._cells:
            self._cells[name] = StepCell(self, steps[name])
        return self._cells[name]

    def __iter__(self) -> Iterator[str]:
        """The ids of the graded steps."""
        return (step.id for step in self._work.lesson.graded)

    def score(self, points: float | None = None) -> float:
        """The points earned so far, challenges apart; out of `points`, if they are given."""
        self._require_key()
        self._sync()
        work = self._work
        with speaking(work.voice.lang):
            for step in work.lesson.graded:
                if work.is_touched(step) and not step.challenge:
                    work.exercise(step).attempts.sure_credit()
            return scaled(work.score(), work.lesson.total, points)

    def _catch_up(self) -> None:
        self._sync()

    def _require_key(self) -> None:
        with speaking(self._work.voice.lang):
            self._work.lesson.require_key()

    def _join(self, session: Session[CopyScreen]) -> None:
        session.lock = self._session.lock
        self._shown[session] = self._state(session)
        session.keep = lambda _screen: self._spread(session)

    def _sync(self) -> None:
        with self._session.lock:
            self._work.sync()
            self._spread()

    def _spread(self, source: Session[CopyScreen] | None = None) -> None:
        """Have every cell show the work as it now is."""
        if source:
            self._shown[source] = self._state(source)
        for session in self._shown:
            if self._shown[session] != self._state(session):
                session.show(session.screen.refreshed())

    def _state(self, session: Session[CopyScreen]) -> object:
        """All that a cell's view depends on; only one that is on a page follows the score."""
        work, screen = session.screen.work, session.screen.inner
        assert isinstance(screen, LessonScreen | StepScreen)
        step = screen.step
        game = work.games.get(step.id)
        own = work.exercise(step) if isinstance(step, Step) else game and game.screen
        copy = work.handin and (work.handin.copy, work.handin.closed)
        who = session.screen.sign_in.form, session.screen.sign_in.page, copy
        voice = work.voice, work.voice.unasked
        return id(own), own, who, voice, work.warning, session.watchers and work.progress


class StepCell(Answerable[CopyScreen]):
    """One step of a workbook."""

    def __init__(self, workbook: Workbook, step: Step | UngradedStep) -> None:
        self._workbook, self._work, self._step = workbook, workbook._work, step
        screen = CopyScreen(workbook._sign_in, partial(StepScreen, step=step))
        super().__init__(Session(screen, self._work.voice))
        workbook._join(self._session)

    def answer(self, answer: object) -> Feedback:
        """Mark an answer, and store it."""
        work, lang = self._work, self._work.voice.lang
        self._workbook._sync()
        if work.named and not work.handin:
            work.start(work.named)  # nobody has said that the work under a like name is theirs
        if not work.handin or work.is_closed:
            refusal = Phrase("book.is_closed" if work.handin else "book.name_first")
            return Feedback(False, False, refusal.say(lang))
        feedback = super().answer(answer)
        if work.warning and not work.is_saved:
            return replace(feedback, message=f"{say(work.warning, lang)} {feedback.message}")
        return feedback

    def score(self, points: float | None = None) -> float:
        self._workbook._require_key()
        return super().score(points)

    def assert_correct(self) -> None:
        self._workbook._require_key()
        super().assert_correct()

    def _catch_up(self) -> None:
        self._workbook._sync()
        self._session.show(self._session.screen)

    def _exercise(self) -> ExerciseScreen:
        self._workbook._sync()
        return self._on_show()

    def _on_show(self) -> ExerciseScreen:
        if not isinstance(self._step, Step):
            with speaking(self._work.voice.lang):
                raise IllegalError(Phrase("book.not_graded", id=quote(self._step.id)))
        return self._work.exercise(self._step)

    def _put(self, exercise: ExerciseScreen) -> None:
        self._work.put(exercise)
        self._workbook._spread()


class Course(Front[CourseScreen]):
    """Every shipped lesson, with what is done, what comes next, and the cards of all the skills.

    The level chosen in its menu raises every lesson to it, and takes none below its own.
    """

    def __init__(
        self,
        pupil: str | None = None,
        folder: FilePath = FOLDER,
        *,
        lang: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        voice = Voice.choose(lang)
        with speaking(voice.lang):
            place, named = HandInFolder(real_path(folder)), _named_pupil(pupil)
            works = (
                LessonWork(lesson, lesson.voice(lang), place, named)
                for lesson in map(Lesson.open, course().values())
            )
            super().__init__(Session(CourseScreen.of(tuple(works)), voice), layout)
