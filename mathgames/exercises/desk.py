"""One pupil at work on one lesson: what all the cells of a workbook share."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import TypeAlias

from mathgames.exercises import handin_format
from mathgames.exercises.attempts import after
from mathgames.exercises.binder import Binder, as_first_spelt
from mathgames.exercises.handin import Draft, HandIn, Record
from mathgames.exercises.identity import Identity, read_name
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.page import Page
from mathgames.exercises.sheet import Sheet
from mathgames.exercises.step import Step, name_parts, posed
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, InputError, quote
from mathgames.language.voice import Voice
from mathgames.play.screen import Download, Screen

#: Gives the first screen of a page's game.
Dealer: TypeAlias = Callable[[Page, Voice], Screen]


class Desk:
    def __init__(
        self, lesson: Lesson, voice: Voice, identity: Identity, folder: Path, dealer: Dealer
    ) -> None:
        self.lesson, self.voice, self.identity = lesson, voice, identity
        self._folder, self._dealer = folder, dealer
        self._sheets: dict[str, Sheet] = {}
        self.games: dict[str, Screen] = {}
        self._trouble: Phrase | None = None
        self._seat(identity.name)

    @property
    def pupil(self) -> str:
        """Empty until a name is given."""
        return self._binder.handin.pupil

    @property
    def warning(self) -> Text | None:
        return self._trouble or self._binder.set_aside

    @property
    def is_saved(self) -> bool:
        return self._trouble is None

    @property
    def progress(self) -> list[Fraction | None]:
        return list(map(self.credit, self.lesson.graded))

    @property
    def is_started(self) -> bool:
        return bool(self._binder.handin.records)

    def voice_of(self, step: Step | Page) -> Voice:
        return replace(self.voice, level=step.level or self.voice.level)

    def sheet(self, step: Step) -> Sheet:
        if step.id not in self._sheets:
            self._sheets[step.id] = self._laid_out(step)
        return self._sheets[step.id]

    def game(self, page: Page) -> Screen:
        if page.id not in self.games:
            self.games[page.id] = self._dealer(page, self.voice)
        return self.games[page.id]

    def is_touched(self, step: Step | Page) -> bool:
        return isinstance(step, Step) and bool(self._binder.handin.records_of(step))

    def credit(self, step: Step) -> Fraction | None:
        """None for a step that has no answer, and has not been given up."""
        attempts = self.sheet(step).attempts if self.is_touched(step) else None
        return attempts.credit if attempts and (attempts.last or attempts.saw_solution) else None

    def is_done(self, step: Step | Page) -> bool:
        """Whether a question has nothing more to earn or, in a test, has an answer."""
        if not isinstance(step, Step) or (credit := self.credit(step)) is None:
            return False
        if self.lesson.is_test:
            return self.sheet(step).draft is None  # else it was changed, and not checked again
        return credit == 1 or self.sheet(step).attempts.saw_solution

    def steps_left(self) -> list[int]:
        """The numbers of the questions that are not done, challenges apart."""
        return [
            number
            for number, step in enumerate(self.lesson.steps, 1)
            if isinstance(step, Step) and not step.challenge and not self.is_done(step)
        ]

    def score(self, challenges: bool = False) -> Fraction:
        steps = (step for step in self.lesson.graded if step.challenge == challenges)
        return sum((step.points * (self.credit(step) or 0) for step in steps), Fraction(0))

    def put(self, sheet: Sheet) -> None:
        """Take a sheet as it now is, and store what is new on it before anyone sees it."""
        before = self.sheet(sheet.step)
        self._sheets[sheet.step.id] = sheet
        if (sheet.events, sheet.draft) == (before.events, before.draft):
            return
        records = self._binder.handin.records_of(sheet.step)
        now = after([*(one.touched for one in records), *(one.time for one in sheet.events[-1:])])
        draft = None if sheet.draft is None else Draft(now, sheet.draft)
        record = Record(sheet.step.id, posed(sheet.question), sheet.events, draft)
        self._binder.handin = self._binder.handin.merged([record])
        self._binder.set_aside = None
        self.sync(in_hand=sheet.step)

    def sync(self, in_hand: Step | None = None) -> None:
        """Agree with the disk, where another kernel may have written."""
        if not self.pupil:
            self.follow_identity()
            return
        before = self._binder.handin
        try:
            self._binder.sync()
            self._trouble = None
        except InputError as error:
            self._trouble = Phrase("book.not_saved", cause=error.phrase)
        self._follow(before, in_hand)

    def name(self, pupil: str) -> None:
        blank = HandIn(self.lesson.id, read_name(pupil), self.identity.owner)
        self.identity.change(as_first_spelt(self._folder, blank))
        self.follow_identity()

    def follow_identity(self) -> None:
        if (self.identity.name or "") != self.pupil:
            self._seat(self.identity.name)

    def speak(self, lang: str) -> None:
        self.voice = replace(self.voice, lang=lang)
        self._sheets = {}
        # A game that speaks for itself, as a drill does, must be dealt again.
        self.games = {name: game for name, game in self.games.items() if not game.view().voice}

    def download(self) -> Download:
        self.sync()
        return Download(self._binder.path.name, handin_format.write(self._binder.handin))

    def take_up(self, content: bytes, gives_name: bool) -> None:
        """Add a hand-in from another machine, or raise an InputError and change nothing."""
        brought = handin_format.read(content)
        if brought.lesson != self.lesson.id:
            raise IllegalError(Phrase("handin.other_lesson", lesson=quote(brought.lesson)))
        if gives_name:
            self.name(brought.pupil)
        if name_parts(read_name(brought.pupil)) != name_parts(self.pupil):
            raise IllegalError(Phrase("handin.other_pupil", pupil=quote(brought.pupil)))
        self._binder.handin = self._binder.handin.merged(brought.records)
        self._sheets = {}
        self.sync()

    def _seat(self, pupil: str | None) -> None:
        self._binder = Binder(
            self._folder, HandIn(self.lesson.id, pupil or "", self.identity.owner)
        )
        self._sheets, self.games, self._trouble = {}, {}, None
        if pupil:
            self.sync()

    def _laid_out(self, step: Step) -> Sheet:
        work = self._binder.handin.work_on(step)
        question = work.question if work else step.question_for(self.lesson.id, self.pupil)
        sheet = Sheet.blank(step, question, self.voice_of(step), self.lesson.is_test)
        if work is None:
            return sheet
        return sheet.resumed(work.record.events, work.record.draft and work.record.draft.text)

    def _follow(self, before: HandIn, in_hand: Step | None) -> None:
        """Lay out again the sheets that were worked on elsewhere."""
        handin = self._binder.handin
        for sheet in list(self._sheets.values()):
            if handin.records_of(sheet.step) != before.records_of(sheet.step):
                anew = self._laid_out(sheet.step)
                stays = sheet.step is in_hand and anew.question.posed == sheet.question.posed
                self._sheets[sheet.step.id] = replace(sheet, events=anew.events) if stays else anew
