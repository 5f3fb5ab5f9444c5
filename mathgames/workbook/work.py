"""A pupil's work on one lesson: what all the cells of a workbook share."""

import logging
from contextlib import ExitStack, suppress
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from mathgames.drawing import svg
from mathgames.exercises.attempts import Draft, after
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import ExerciseScreen, rounded
from mathgames.exercises.step import Step, UngradedStep, posed
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, InputError, quote
from mathgames.language.voice import LEVELS, Voice
from mathgames.play.files import IS_IN_BROWSER, OWN_PREFIX, read_start, replace_whole
from mathgames.play.screen import Download, Voiced
from mathgames.workbook import handin_format
from mathgames.workbook.edition import fingerprint, note_given_out
from mathgames.workbook.games import SUFFIX, LessonGame
from mathgames.workbook.handin import LONG_AGO, HandIn, Record
from mathgames.workbook.names import name_key
from mathgames.workbook.step_work import NO_WORK, StepWork, WorkFinder
from mathgames.workbook.storage import HandInFile, HandInFolder, lock

logger = logging.getLogger("mathgames")

LEVEL_SUFFIX = ".level"


class LessonWork:
    """It holds one copy at a time, or none. `named` is a pupil whom a program vouches for.

    Beside `source`, the lesson's file, it notes which copies were given this edition.
    """

    def __init__(
        self,
        lesson: Lesson,
        voice: Voice,
        folder: HandInFolder,
        named: str | None,
        source: Path | None = None,
    ) -> None:
        self.lesson, self.voice, self.named = lesson, voice, named
        self._given_level = self._level = voice.level  # the second is for whoever signs in next
        self.games: dict[str, LessonGame] = {}
        self._player: tuple[object, ...] = ()  # whose games they are
        self._folder, self._finder = folder, WorkFinder(lesson)
        self._file: HandInFile | None = None
        self._source, self._noted, self._last_copy = source, set[str](), ""
        self._exercises: dict[str, ExerciseScreen] = {}
        self._by_step: dict[str, StepWork] = {}
        self._trouble: Phrase | None = None
        if named and (own := self._own_file(named)):
            self.open(own)
        elif named and not self.files(named):  # else the pupil is asked if one is theirs
            self.start(named)

    # Whose copy it is

    @property
    def handin(self) -> HandIn | None:
        return self._file.handin if self._file else None

    @property
    def folder(self) -> HandInFolder:
        return self._folder

    @property
    def pupil(self) -> str:
        return self.handin.pupil if self.handin else ""

    @property
    def is_closed(self) -> bool:
        return bool(self.handin and self.handin.closed)

    @property
    def is_outdated(self) -> bool:
        """Whether the lesson now asks something that this copy was never asked."""
        had = {one.fingerprint for one in self.handin.editions} if self.handin else set()
        return self._finder.edition.fingerprint not in had

    def files(self, pupil: str | None = None) -> list[HandInFile]:
        """The copies that could be opened, the latest first."""
        found = self._folder.files(self.lesson.id, pupil)
        return [file for file in found if self._finder.is_same_lesson(file.handin)]

    def start(self, pupil: str, copy: str = "") -> None:
        """Open a new copy. Nothing is written before some work, or `enrol`."""
        blank = HandIn(self.lesson.id, pupil, editions=(self._finder.edition,))
        file = self._folder.file_for(replace(blank, copy=copy or blank.copy))
        if not self._finder.is_same_lesson(file.handin):
            file = self._folder.file_for(blank)
        file.set_aside = self._folder.damage(self.lesson.id, pupil)
        self.open(file)

    def open(self, file: HandInFile) -> None:
        if file.handin.copy != self._last_copy:
            self.games, self._player = {}, (name_key(file.handin.pupil), file.handin.owner)
        if self.lesson.is_test and not (file.handin.editions or self.named):
            # A test of format 1 is locked from now on, since its pupil is given the code.
            file.handin = replace(file.handin, editions=(self._finder.edition,))
        self._file, self._last_copy = file, file.handin.copy
        self._exercises, self._by_step, self._trouble = {}, self._finder.by_step(file.handin), None
        self.speak(replace(self.voice, level=self._chosen_level() or self._level))
        self.sync()

    def enrol(self) -> None:
        """Write a copy that may still be blank: a pupil who gave their name was not absent."""
        if self._file and not self.named:
            self._store(self._file.handin)

    def leave(self) -> None:
        self._file, self._exercises, self._by_step, self._trouble = None, {}, {}, None
        self.voice = replace(self.voice, level=self._level)

    def hand_in(self) -> None:
        self.sync()
        if self._file and not self.is_closed:
            self._store(replace(self._file.handin, closed=after([self._file.handin.touched])))

    def download(self) -> Download | None:
        self.sync()
        return self._file.download if self._file else None

    def stranded(self) -> list[HandInFile]:
        """Unfinished work under this name, which would never get to the teacher by itself."""
        files = self.files(self.pupil) if IS_IN_BROWSER and self.is_closed else []
        return [file for file in files if file.handin.records and not file.handin.closed]

    def file_from(self, content: bytes) -> HandInFile:
        """For a hand-in from another machine, or an InputError. Nothing is changed yet."""
        brought = handin_format.read(content)
        if brought.lesson != self.lesson.id:
            raise IllegalError(Phrase("handin.other_lesson", lesson=quote(brought.lesson)))
        if brought.mode not in (None, self.lesson.mode):
            raise IllegalError(Phrase(f"handin.done_as.{brought.mode}"))
        if (pupil := self.pupil or self.named) and name_key(pupil) != name_key(brought.pupil):
            raise IllegalError(Phrase("handin.other_pupil", pupil=quote(brought.pupil)))
        return self._folder.file_for(brought)

    def take_in(self, other: HandInFile) -> None:
        """Add the work that the pupil did elsewhere. A copy that is still blank gives way to it."""
        if self._file and (self._file.handin.records or self.is_closed):
            self._store(self._file.handin.merged(other.handin))
        else:
            self.open(other)
            self._store(other.handin)

    # The steps

    @property
    def warning(self) -> Text | None:
        return self._trouble or (self._file.set_aside if self._file else None)

    @property
    def is_saved(self) -> bool:
        return self._trouble is None

    @property
    def progress(self) -> list[Fraction | None]:
        return list(map(self.credit, self.lesson.graded))

    @property
    def is_started(self) -> bool:
        return bool(self.handin and self.handin.records)

    def voice_of(self, step: Step | UngradedStep) -> Voice:
        return replace(self.voice, level=step.level or self.voice.level)

    def exercise(self, step: Step) -> ExerciseScreen:
        if step.id not in self._exercises:
            self._exercises[step.id] = self._laid_out(step)
        return self._exercises[step.id]

    def game(self, page: UngradedStep) -> LessonGame:
        if page.id not in self.games:
            path = self._players_path(SUFFIX, page.id, page.game, str(page.options))
            self.games[page.id] = LessonGame(page, self.voice, path)
        return self.games[page.id]

    def is_touched(self, step: Step | UngradedStep) -> bool:
        return self._by_step.get(step.id, NO_WORK).record is not None

    def credit(self, step: Step) -> Fraction | None:
        """None for a step that has no answer and has not been given up, or has no mark yet."""
        if self.is_pending(step) and not self.lesson.is_test:
            return None
        attempts = self.exercise(step).attempts if self.is_touched(step) else None
        return attempts.credit if attempts and (attempts.last or attempts.saw_solution) else None

    def is_pending(self, step: Step) -> bool:
        """Whether it has an answer that only the teacher can mark."""
        return self.is_touched(step) and self.exercise(step).attempts.is_pending

    def is_done(self, step: Step | UngradedStep) -> bool:
        """Whether a question has nothing more to find or, in a test, has an answer."""
        if not isinstance(step, Step) or not self.is_touched(step):
            return False
        attempts = self.exercise(step).attempts
        is_answered = self.lesson.is_test and self.credit(step) is not None
        return is_answered or attempts.is_over or attempts.is_pending

    def steps_left(self) -> list[int]:
        """The numbers of the questions that are not done, challenges apart."""
        left = (step for step in self.lesson.graded if not (step.challenge or self.is_done(step)))
        return list(map(self.lesson.number_of, left))

    def score(self, challenges: bool = False) -> Fraction:
        steps = (step for step in self.lesson.graded if step.challenge == challenges)
        return sum((step.points * (self.credit(step) or 0) for step in steps), Fraction(0))

    @property
    def total(self) -> Fraction:
        """What `score` is out of, since a mark that is pending is no zero."""
        steps = (step for step in self.lesson.graded if not step.challenge)
        return sum((step.points for step in steps if not self.is_pending(step)), Fraction(0))

    @property
    def tally(self) -> Text:
        score = Phrase("exercise.score", score=rounded(self.score()), count=rounded(self.total))
        if not (pending := rounded(self.lesson.total - self.total)):
            return score
        to_come = Phrase("written.to_come", count=pending)
        return Joined((score, to_come), " · ") if self.total else to_come

    def speak(self, voice: Voice) -> None:
        """A pupil's level is kept for them alone, beside the hand-in. It changes no question."""
        self.voice = voice
        if not (path := self._level_path):
            self._level = voice.level
        elif voice.level != (self._chosen_level() or self._given_level):
            with suppress(OSError):
                replace_whole(path, voice.level.encode())
        for step in self.lesson.steps:
            if exercise := self._exercises.get(step.id):
                self._exercises[step.id] = exercise.in_voice(self.voice_of(step))
            if (game := self.games.get(step.id)) and isinstance(game.screen, Voiced):
                game.screen = game.screen.in_voice(self.voice_of(step))

    def put(self, exercise: ExerciseScreen) -> None:
        """Take an exercise as it now is, and store what is new on it before anyone sees it."""
        if not self._file or self.is_closed:
            return
        step, before = exercise.step, self.exercise(exercise.step)
        if (exercise.events, exercise.draft) == (before.events, before.draft):
            self._exercises[step.id] = exercise
            return
        _try_out(exercise)  # what cannot be shown is not kept
        self._exercises[step.id] = exercise
        # Times only go up, whatever the clock says.
        times = [self._file.handin.touched]
        events = [
            one if one.time > times[0] else one._replace(time=after(times))
            for one in exercise.events[len(before.events) :]
        ]
        draft = None if exercise.draft is None else Draft(exercise.draft, self.voice.lang)
        drafted = after([*times, *(one.time for one in events)]) if draft else LONG_AGO
        edition, question = self._finder.edition, posed(exercise.question)
        self._file.set_aside = None
        record = Record(edition, step.id, question, tuple(events), draft, drafted)
        self._store(self._file.handin.adding(record), in_hand=step)

    def sync(self) -> None:
        """Agree with the disk, where another kernel may have written."""
        if self._file and (self._file.is_stored or self.is_started or not self.is_saved):
            self._store(self._file.handin)
        elif self.named and (own := self._own_file(self.named)):
            self.open(own)

    def _players_path(self, suffix: str, *subject: object) -> Path | None:
        name = fingerprint(self.lesson.id, *subject, *self._player)
        return self._folder.path / f"{OWN_PREFIX}{name}{suffix}" if self._player else None

    @property
    def _level_path(self) -> Path | None:
        """The browser remembers a level that the teacher left open, and a test keeps its own."""
        is_pupils = self._file and not (self.lesson.is_test or "level" in self.voice.unasked)
        return self._players_path(LEVEL_SUFFIX, self._given_level) if is_pupils else None

    def _chosen_level(self) -> str | None:
        with suppress(OSError):
            text = read_start(path, 10) if (path := self._level_path) else None
            return next((level for level in LEVELS if level.encode() == text), None)
        return None

    def _own_file(self, named: str) -> HandInFile | None:
        """The latest with work. One handed in before the open copy began is of another sitting."""
        since = self.handin.started if self.handin else LONG_AGO
        files = (one for one in self.files(named) if (one.handin.closed or since) >= since)
        own = (one for one in files if one.handin.pupil.casefold() == named.casefold())
        return max(own, key=lambda one: bool(one.handin.records), default=None)

    def _store(self, handin: HandIn, in_hand: Step | None = None) -> None:
        assert self._file
        with ExitStack() as locks:
            if self.named and not self._file.is_stored:
                # Another kernel may be starting this pupil's copy at the same moment.
                with suppress(OSError):
                    name = fingerprint(self.lesson.id, name_key(self.named))
                    locks.enter_context(lock(self._folder.path, name))
                if own := self._own_file(self.named):
                    self._file, handin = own, own.handin.merged(handin)
            self._file.handin = handin
            if self._source and handin.copy not in self._noted:
                note_given_out(self.lesson, self._source, handin.copy)
                self._noted.add(handin.copy)
            try:
                self._file.sync()
                self._trouble = None
            except InputError as error:
                self._trouble = Phrase("book.not_saved", cause=error.phrase)
        self._follow(self._file.handin, in_hand)

    def _follow(self, handin: HandIn, in_hand: Step | None) -> None:
        """Lay out again the exercises whose work has changed, save the one in the pupil's hand."""
        before, self._by_step = self._by_step, self._finder.by_step(handin)
        for name, exercise in list(self._exercises.items()):
            work = self._by_step[name]
            is_same = work.question and work.question.posed == exercise.question.posed
            if exercise.step is in_hand and is_same and not handin.closed:
                if work.events != exercise.events:
                    self._exercises[name] = replace(exercise, events=work.events)
            elif work != before.get(name) or exercise.step is in_hand:
                del self._exercises[name]

    def _laid_out(self, step: Step) -> ExerciseScreen:
        work = self._by_step.get(step.id, NO_WORK)
        question = work.question or step.question_for(self.lesson.id, self.pupil)
        blank = ExerciseScreen.blank(step, question, self.voice_of(step), self.lesson.counts)
        if not work.question:
            return blank
        for events, draft in ((work.events, work.draft), (work.events, Draft("", self.voice.lang))):
            try:
                exercise = blank.resumed(events, draft)
                _try_out(exercise)
            except Exception:  # whatever was stored, the pupil gets their question
                logger.exception("The work on step %r cannot be shown", step.id)
            else:
                return exercise
        return blank


def _try_out(exercise: ExerciseScreen) -> None:
    """Raise whatever drawing it or marking it would."""
    svg.document(exercise.view().scene, exercise.voice.lang)
    _ = exercise.attempts.counted
