"""Several lessons in order: what is done, what comes next, and what should be gone over again."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from mathgames.drawing import icons
from mathgames.drawing.scene import NO_SCENE
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import LEVELS, Voice
from mathgames.play.screen import Arrive, Button, Gesture, Note, Press, View
from mathgames.workbook.copy_screen import NEXT_LESSON, CopyScreen, leave_button
from mathgames.workbook.ending import WELL, share
from mathgames.workbook.lesson_screen import lesson_screen
from mathgames.workbook.review_screen import BACK, FINISH, MOST_ASKED, PracticeScreen
from mathgames.workbook.sign_in import LEAVE, SignIn
from mathgames.workbook.skills import SKILL, Progress, Skill, progress_in, skill_cards, skills_in
from mathgames.workbook.work import LessonWork

OPEN, CLOSE = "lesson:", "course:close"
LESSONS, SKILLS, REVIEW = "course:lessons", "course:skills", "course:review"
_TITLE = Phrase("course.title")


@dataclass(frozen=True)
class CourseScreen:
    works: tuple[LessonWork, ...]
    sign_in: SignIn  # to the lessons of practice; a test asks for its own code
    lesson: CopyScreen | None = None
    paused: CopyScreen | None = None  # the last that was open, which goes on where it was
    tab: str = LESSONS
    practice: PracticeScreen | None = None
    outcome: Note | None = None  # of the practice that has just been closed

    @classmethod
    def of(cls, works: tuple[LessonWork, ...]) -> "CourseScreen":
        return cls(works, SignIn([work for work in works if not work.lesson.is_test], _TITLE))

    def react(self, gesture: Gesture) -> "CourseScreen":
        button = gesture.button if isinstance(gesture, Press) else ""
        if isinstance(gesture, Arrive) or button == LEAVE:
            self.sign_in.arrive(gesture.page if isinstance(gesture, Arrive) else self.sign_in.page)
            return CourseScreen(self.works, self.sign_in)._closed()
        if self.lesson and button == NEXT_LESSON and (after := self._after(self.lesson.work)):
            return self._closed()._opened(after)
        if self.lesson and button != CLOSE:
            return replace(self, lesson=self.lesson.react(gesture))
        if button == CLOSE:
            return self._closed()
        if self.practice and button in (BACK, FINISH):
            return replace(self, practice=None, outcome=self.practice.outcome)
        if self.practice:
            return replace(self, practice=self.practice.react(gesture))
        if self._is_in:
            return replace(self, outcome=None)._chosen(button)
        self.sign_in.react(gesture)
        return replace(self)

    def in_voice(self, voice: Voice) -> "CourseScreen":
        """The language is the whole course's. A level is the open lesson's, if there is one.

        Otherwise it is the pupil's, and a lesson for older pupils keeps the words that it teaches.
        """
        is_for_all = not self.lesson and voice.level != (self.view().voice or voice).level
        lesson = self.lesson.in_voice(voice) if self.lesson else None
        for work in self.works:
            if is_for_all and not work.lesson.is_test:
                level = max(voice.level, work.lesson.level or voice.level, key=LEVELS.index)
                work.speak(replace(voice, level=level))
            else:
                work.speak(work.voice.in_language_of(voice))
        return replace(self, lesson=lesson)

    def view(self) -> View:
        first, named = self.works[0], self.sign_in.named
        if self.lesson:
            view = self.lesson.view()
            has_steps = any(button.group == "steps" for button in view.buttons)
            label = Phrase("button.lessons")
            back = Button(CLOSE, label, icons.BACK, group="steps" if has_steps else "book")
            view = replace(view, buttons=(replace(back, name=label), *view.buttons))
        else:
            view = self._own_view() if self._is_in else self.sign_in.view()
            voice, cover = view.voice or first.voice, "" if named else _TITLE
            is_menu = self._is_in and not self.practice
            settings = ("lang", "level") if is_menu else ("lang",)
            view = replace(view, voice=voice, settings=settings, cover=cover)
        return replace(view, page=None if named else self.sign_in.page)

    @property
    def _is_in(self) -> bool:
        return bool(self.sign_in.named) or self.sign_in.is_done

    def _chosen(self, button: str) -> "CourseScreen":
        if button.startswith(OPEN):
            return self._opened(next(one for one in self.works if OPEN + one.lesson.id == button))
        if button == REVIEW and (due := self._due()):
            return replace(self, practice=PracticeScreen.on(due))
        if button.startswith(SKILL):
            skill = self._skills()[int(button.removeprefix(SKILL))]
            if not skill.standing:
                return self._opened(skill.questions[0].work)
            return replace(self, practice=PracticeScreen.on(skill.questions))
        return replace(self, tab=button) if button in (LESSONS, SKILLS) else self

    def _own_view(self) -> View:
        first, view = self.works[0], self.practice.view() if self.practice else self._menu()
        buttons = view.buttons if first.named else (*view.buttons, leave_button())
        return replace(view, buttons=buttons, title=first.named or first.pupil)

    def _menu(self) -> View:
        coming = self._coming
        if self.tab == SKILLS:
            skills = self._skills()
            known = sum(skill.standing == "good" for skill in skills)
            note = Phrase("course.skills", count=known) if known else Phrase("course.no_skill")
            cards = skill_cards(skills)
        else:
            note, cards = self._advice(), [_card(work, work is coming) for work in self.works]
        if self.tab == LESSONS and (due := self._due()):
            count = Phrase("course.due", count=min(len(due), MOST_ASKED))
            label = Joined((Phrase("course.review"), count), "\n")
            cards.insert(0, Button(REVIEW, label, group="choice", tone="half"))
        tabs = (
            Button(tab, Phrase(f"course.tab.{name}"), pressed=tab == self.tab, group="mode")
            for tab, name in ((LESSONS, "lessons"), (SKILLS, "skills"))
        )
        return View(NO_SCENE, self.outcome or Note(note), (*cards, *tabs), "", heading=_TITLE)

    def _advice(self) -> Phrase:
        if coming := self._coming:
            title = coming.lesson.title
            return Phrase("course.go_on" if coming.is_started else "course.next", title=title)
        went_well = all(share(work) >= WELL for work in self.sign_in.works)
        return Phrase("course.over" if went_well else "course.over_shaky")

    def _skills(self) -> list[Skill]:
        """Those of the lessons that were started, and of the next."""
        coming = self._coming
        return skills_in(work for work in self.works if work.is_started or work is coming)

    def _due(self) -> list[Progress]:
        now = datetime.now(UTC)
        return [one for one in progress_in(self.works) if one.is_due(now)]

    def _after(self, work: LessonWork) -> LessonWork | None:
        later = self.works[self.works.index(work) + 1 :]
        return next((one for one in later if not one.lesson.is_test), None)

    @property
    def _coming(self) -> LessonWork | None:
        """The first unfinished lesson, from the furthest that was started."""
        started = (place for place, work in enumerate(self.works) if work.is_started)
        furthest = max(started, default=0)
        in_turn = self.works[furthest:] + self.works[:furthest]
        return next((work for work in in_turn if _questions_left(work)), None)

    def _opened(self, work: LessonWork) -> "CourseScreen":
        work.sync()
        work.enrol()
        after = self._after(work)
        lesson = lesson_screen(work, after.lesson.title if after else "")
        if not (work.handin or work.named):
            lesson.sign_in.claim(self.works[0].pupil)
        if self.paused and self.paused.work is work:
            lesson = replace(lesson, shown=self.paused.shown)
        return replace(self, lesson=lesson)

    def _closed(self) -> "CourseScreen":
        for work in self.works:
            if work.lesson.is_test and not (work.named or self.sign_in.is_done):
                work.leave()
            work.sync()
        return replace(self, lesson=None, paused=self.lesson or self.paused)


def _questions_left(work: LessonWork) -> int:
    return 0 if work.is_closed else len(work.steps_left())


def _card(work: LessonWork, is_next: bool) -> Button:
    lesson, left = work.lesson, _questions_left(work)
    facts: list[Text] = [Phrase(f"course.level.{lesson.level}")]
    if work.is_started and not lesson.is_test:
        facts.append(work.tally)
    if left and work.is_started:
        facts.insert(0, Phrase("course.started"))
    facts.append(Phrase("course.left", count=left) if left else Phrase("course.done"))
    label = Joined((lesson.title, Joined(tuple(facts), " · ")), "\n")
    card = Button(OPEN + lesson.id, label, group="choice")
    if left:
        return replace(card, tone="main" if is_next else "seen" if work.is_started else "")
    return replace(card, tone="good" if lesson.is_test or share(work) >= WELL else "half")
