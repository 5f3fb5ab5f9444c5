"""What stands around a pupil's work: signing in, downloading and loading it, and handing it in."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mathgames.drawing import icons
from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.texts import heading
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.files import IS_IN_BROWSER
from mathgames.play.screen import (
    Arrive,
    Button,
    Download,
    Gesture,
    Note,
    Press,
    Screen,
    Timer,
    Upload,
    View,
)
from mathgames.workbook import handin_format
from mathgames.workbook.sign_in import LEAVE, SignIn
from mathgames.workbook.work import LessonWork

DOWNLOAD, UPLOAD = "book:download", "book:upload"
STRANDED, AGAIN = "book:stranded:", "book:again"
HAND_IN, CONFIRM, NOT_YET = "book:hand-in", "book:confirm", "book:not-yet"
NEXT_LESSON, LAST_LESSON = "end:next", "book:earlier"
#: So that the next pupil finds no button that gives the last one's test.
SECONDS_OF_RECEIPT = 120

_OWN = (DOWNLOAD, STRANDED, UPLOAD, LEAVE, HAND_IN, CONFIRM, NOT_YET, AGAIN)


@dataclass(frozen=True)
class CopyScreen:
    sign_in: SignIn
    opening: Callable[[LessonWork], Screen]  # gives the first screen of a copy
    shown: tuple[str, Screen] | None = None  # a copy, and where its pupil is
    is_handing_in: bool = False
    note: Note | None = None
    download: Download | None = None
    onward: Callable[["CopyScreen"], "CopyScreen"] | None = None  # opens the next lesson
    earlier: "CopyScreen | None" = None  # the lesson that led to this one

    @property
    def work(self) -> LessonWork:
        return self.sign_in.works[0]

    @property
    def inner(self) -> Screen:
        is_current = self.shown and self.shown[0] == self._copy
        return self.shown[1] if self.shown and is_current else self.opening(self.work)

    def react(self, gesture: Gesture) -> "CopyScreen":
        screen = self.refreshed()
        button = gesture.button if isinstance(gesture, Press) else ""
        if self.earlier and (isinstance(gesture, Arrive) or button == LEAVE):
            self.earlier.react(gesture)  # or the next pupil could go back into this one's work
        if button in (NEXT_LESSON, LAST_LESSON):
            return screen._staying()._turned(button)
        if isinstance(gesture, Arrive):
            self.sign_in.arrive(gesture.page)
        elif isinstance(gesture, Upload):
            return screen._loaded(gesture.content)
        elif button.startswith(_OWN):
            return screen._staying()._pressed(button)
        elif self.sign_in.is_done:
            return screen.showing(self.inner.react(gesture))
        else:
            self.sign_in.react(gesture)
        return screen

    def showing(self, inner: Screen) -> "CopyScreen":
        return replace(self, shown=(self._copy, inner))

    def in_voice(self, voice: Voice) -> "CopyScreen":
        """A step may have a level of its own, which must not become the lesson's."""
        work, screen = self.work, self.refreshed()._staying()
        is_same_level = voice.level == (self.view().voice or work.voice).level
        work.speak(replace(voice, level=work.voice.level) if is_same_level else voice)
        return screen

    def refreshed(self) -> "CopyScreen":
        """Without what held only for the last gesture: the next may be another pupil's."""
        return replace(self, is_handing_in=False, note=None, download=None)

    def view(self) -> View:
        work = self.work
        if not self.sign_in.is_done:
            view = self.sign_in.view()
        elif work.is_closed or self.is_handing_in:
            view = self._receipt() if work.is_closed else self._confirmation()
            view = replace(view, prose=heading(work.lesson.title))
        else:
            view = self.inner.view()
        note = self.note or view.note
        if work.warning:
            note = Note(Joined((work.warning, note.text)), "bad")
        taken = {button.id for button in view.buttons}
        return replace(
            view,
            note=note,
            buttons=(*view.buttons, *(one for one in self._buttons() if one.id not in taken)),
            title=self._title(),
            download=self.download,
            voice=view.voice or work.voice,
            settings=tuple(part for part in view.settings if part in work.lesson.settings),
            page=None if work.named else self.sign_in.page,
            cover=work.lesson.title if work.lesson.is_test or not work.named else "",
        )

    @property
    def _copy(self) -> str:
        return self.work.handin.copy if self.work.handin else ""

    def _staying(self) -> "CopyScreen":
        return self.showing(self.inner) if self.sign_in.is_done else self

    def _pressed(self, button: str) -> "CopyScreen":
        work = self.work
        if button == DOWNLOAD:
            return self._giving(work.download())
        if button.startswith(STRANDED):
            return self._giving(work.stranded()[int(button.removeprefix(STRANDED))].download)
        if button == LEAVE:
            self.sign_in.leave()
        elif button == CONFIRM:
            work.hand_in()
        elif button == AGAIN:
            work.start(work.pupil)
        return replace(self, is_handing_in=button == HAND_IN)

    def _turned(self, button: str) -> "CopyScreen":
        if self.earlier and button == LAST_LESSON:
            self.earlier.work.speak(self.earlier.work.voice.in_language_of(self.work.voice))
            return self.earlier
        try:
            return self.onward(self) if self.onward else self
        except InputError as error:
            return replace(self, note=Note(Phrase("end.next_faulty", cause=error.phrase), "bad"))

    def _giving(self, file: Download | None) -> "CopyScreen":
        note = Note(Phrase("book.downloaded", name=file.name)) if file else None
        return replace(self, download=file, note=note)

    def _loaded(self, content: bytes) -> "CopyScreen":
        work = self.work
        try:
            file = work.file_from(content)
        except InputError as error:
            return replace(self, note=Note(Phrase("book.not_taken", cause=error.phrase), "bad"))
        if work.handin and (work.named or not work.lesson.is_test):
            work.take_in(file)
        else:
            self.sign_in.bring(file)
        is_open = self.sign_in.is_done and not work.is_closed
        return replace(
            self, shown=None, note=Note(Phrase("book.taken"), "good") if is_open else None
        )

    def _confirmation(self) -> View:
        left = self.work.steps_left()
        blank = Phrase("book.still_blank", count=len(left), steps=Joined(tuple(left), ", "))
        note = Joined((*([blank] if left else []), Phrase("book.no_way_back")))
        confirm = Phrase("button.confirm-hand-in")
        buttons = (
            Button(NOT_YET, Phrase("button.not-yet"), group="choice", tone="main" if left else ""),
            Button(CONFIRM, confirm, group="choice", tone="" if left else "main"),
        )
        return View(NO_SCENE, Note(note), buttons, "", heading=Phrase("book.hand_in_now"))

    def _receipt(self) -> View:
        work = self.work
        is_kept = work.is_saved and (work.folder.is_teachers or not IS_IN_BROWSER)
        may_leave = work.is_saved and not work.named
        buttons = [Button(DOWNLOAD, Phrase("button.download"), group="choice", tone="main")]
        buttons += (
            Button(f"{STRANDED}{place}", Phrase("button.stranded"), group="choice", tone="main")
            for place in range(len(work.stranded()))
        )
        if may_leave:
            buttons.append(Button(LEAVE, Phrase("button.next-pupil"), group="choice"))
        if work.named and work.is_outdated:  # or last week's test would shut out this week's
            buttons.append(Button(AGAIN, Phrase("button.new-test"), group="choice"))
        return View(
            NO_SCENE,
            Note(Phrase("book.is_kept" if is_kept else "book.send_it"), "good"),
            tuple(buttons),
            "",
            heading=Phrase("book.handed_in", name=work.pupil),
            timer=Timer(LEAVE, SECONDS_OF_RECEIPT) if may_leave else None,
        )

    def _title(self) -> Text:
        work, lesson = self.work, self.work.lesson
        if not (work.handin and self.sign_in.is_done):
            return ""
        facts: list[Text] = [work.pupil]
        if lesson.is_test and not (work.named or work.is_closed):
            facts.append(Phrase("book.code", code=work.handin.code))
        elif lesson.total and not lesson.is_test:
            facts.append(work.tally)
        return Joined((lesson.title, Joined(tuple(facts), " · ")), "\n")

    def _buttons(self) -> list[Button]:
        work, is_in = self.work, self.sign_in.is_done
        buttons = []
        if self.earlier and work.is_saved:
            buttons.append(Button(LAST_LESSON, Phrase("end.earlier"), icons.BACK, group="book"))
        if work.is_closed or self.is_handing_in or (work.handin and not is_in):
            return buttons
        if is_in and work.lesson.is_test:
            buttons.append(Button(HAND_IN, Phrase("button.hand-in"), group="book"))
        # What the disk did not take must be downloaded before the next pupil comes.
        if is_in and work.is_saved and not work.named:
            buttons.append(leave_button())
        if is_in:
            save = Button(DOWNLOAD, Phrase("button.download"), icons.PUT_AWAY, group="book")
            buttons.append(save if work.is_saved else replace(save, tone="main"))
        if work.named or not (is_in and work.lesson.is_test):
            most = handin_format.MOST_BYTES
            buttons.append(Button(UPLOAD, Phrase("button.upload"), group="book", uploads=most))
        return buttons


def leave_button() -> Button:
    return Button(LEAVE, Phrase("button.rename"), group="book")
