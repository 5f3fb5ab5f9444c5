"""Several lessons in order: what is done, what comes next, and the one that is open."""

from dataclasses import dataclass, replace

from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.screen import rounded
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.locale import other_language
from mathgames.play.screen import Arrive, Button, Gesture, Note, Press, View
from mathgames.workbook.copy_screen import LANGUAGE, CopyScreen, language_button, leave_button
from mathgames.workbook.lesson_screen import LessonScreen
from mathgames.workbook.sign_in import LEAVE, SignIn
from mathgames.workbook.work import LessonWork

OPEN, CLOSE = "lesson:", "course:close"
_TITLE = Phrase("course.title")


@dataclass(frozen=True)
class CourseScreen:
    works: tuple[LessonWork, ...]
    sign_in: SignIn  # to the lessons of practice; a test asks for its own code
    lesson: CopyScreen | None = None

    @classmethod
    def of(cls, works: tuple[LessonWork, ...]) -> "CourseScreen":
        return cls(works, SignIn([work for work in works if not work.lesson.is_test], _TITLE))

    def react(self, gesture: Gesture) -> "CourseScreen":
        button = gesture.button if isinstance(gesture, Press) else ""
        lang = (self.lesson.work if self.lesson else self.works[0]).voice.lang
        if isinstance(gesture, Arrive) or button == LEAVE:
            self.sign_in.arrive(gesture.page if isinstance(gesture, Arrive) else self.sign_in.page)
            return self._closed(lang)
        if self.lesson and button != CLOSE:
            return replace(self, lesson=self.lesson.react(gesture))
        if button in (CLOSE, LANGUAGE):
            return self._closed(lang if button == CLOSE else other_language(lang))
        if button.startswith(OPEN):
            return self._opened(next(one for one in self.works if OPEN + one.lesson.id == button))
        self.sign_in.react(gesture)
        return replace(self)

    def view(self) -> View:
        first, named = self.works[0], self.sign_in.named
        if self.lesson:
            view = self.lesson.view()
            back = Button(CLOSE, Phrase("button.lessons"), group="book")
            view = replace(view, buttons=(back, *view.buttons))
        else:
            view = self._cards() if named or self.sign_in.is_done else self.sign_in.view()
            buttons = (*view.buttons, language_button(first.voice.lang))
            view = replace(view, buttons=buttons, voice=first.voice, cover="" if named else _TITLE)
        return replace(view, page=None if named else self.sign_in.page)

    def _cards(self) -> View:
        first, coming = self.works[0], self._coming
        note = Phrase("course.next", title=coming.lesson.title) if coming else Phrase("course.over")
        cards = [_card(work, is_next=work is coming) for work in self.works]
        buttons = cards if first.named else [*cards, leave_button()]
        pupil = first.named or first.pupil
        return View(NO_SCENE, Note(note), tuple(buttons), "", heading=_TITLE, title=pupil)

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
        sign_in = SignIn([work], work.lesson.title, work.lesson.summary)
        if not (work.handin or work.named):
            sign_in.claim(self.works[0].pupil)
        return replace(self, lesson=CopyScreen(sign_in, LessonScreen.opened))

    def _closed(self, lang: str) -> "CourseScreen":
        for work in self.works:
            work.speak(lang)
            if work.lesson.is_test and not (work.named or self.sign_in.is_done):
                work.leave()
            work.sync()
        return replace(self, lesson=None)


def _questions_left(work: LessonWork) -> int:
    return 0 if work.is_closed else len(work.steps_left())


def _card(work: LessonWork, is_next: bool) -> Button:
    lesson, left = work.lesson, _questions_left(work)
    score = Phrase("exercise.score", score=rounded(work.score()), count=rounded(lesson.total))
    facts: list[Text] = [Phrase(f"course.level.{work.voice.level}")]
    if work.is_started and not lesson.is_test:
        facts.append(score)
    facts.append(Phrase("course.left", count=left) if left else Phrase("course.done"))
    label = Joined((lesson.title, Joined(tuple(facts), " · ")), "\n")
    card = Button(OPEN + lesson.id, label, group="choice", tone="" if left else "good")
    return replace(card, tone="main") if is_next else card
