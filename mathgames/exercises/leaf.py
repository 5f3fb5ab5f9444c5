"""One step of a workbook, above the buttons that look after the hand-in."""

from dataclasses import dataclass, replace

from mathgames.drawing import icons
from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises import handin_format
from mathgames.exercises.desk import Desk
from mathgames.exercises.page import Page
from mathgames.exercises.sheet import rounded
from mathgames.exercises.step import Step
from mathgames.exercises.texts import heading, paragraphs
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError
from mathgames.language.locale import other_language
from mathgames.play.screen import (
    Button,
    Download,
    Field,
    Form,
    Gesture,
    Note,
    Press,
    Type,
    Upload,
    View,
)

DOWNLOAD, UPLOAD, RENAME = "book:download", "book:upload", "book:rename"
NAME, START, LANGUAGE = "book:name", "book:start", "book:language"


@dataclass(frozen=True)
class Leaf:
    """A window on a desk: its gestures change the desk, which other cells see too."""

    desk: Desk
    step: Step | Page
    typed_name: str | None = None  # while the next pupil is giving theirs
    note: Note | None = None
    download: Download | None = None

    @property
    def is_naming(self) -> bool:
        return self.typed_name is not None or not self.desk.pupil

    def react(self, gesture: Gesture) -> "Leaf":
        leaf = replace(self, note=None, download=None)
        if isinstance(gesture, Type) and gesture.target == NAME:
            return replace(leaf, typed_name=gesture.text)
        if isinstance(gesture, Press) and gesture.button.startswith("book:"):
            try:
                return leaf._pressed(gesture)
            except InputError as error:
                refusal = Phrase("book.not_taken", cause=error.phrase)
                text = refusal if isinstance(gesture, Upload) else error.phrase
                return replace(leaf, note=Note(text, "bad"))
        if isinstance(self.step, Step):
            self.desk.put(self.desk.sheet(self.step).react(gesture))
        else:
            self.desk.games[self.step.id] = self.desk.game(self.step).react(gesture)
        return leaf

    def view(self) -> View:
        view = self._naming() if self.is_naming else self._working()
        view = replace(view, voice=view.voice or self.desk.voice)
        note = self.note or view.note
        if self.desk.warning and not self.is_naming:
            note = Note(Joined((self.desk.warning, note.text)), "bad")
        buttons = (*view.buttons, *self._buttons())
        return replace(
            view, note=note, buttons=buttons, title=self._title(), download=self.download
        )

    def _pressed(self, press: Press) -> "Leaf":
        desk = self.desk
        if isinstance(press, Upload):
            desk.take_up(press.content, gives_name=self.is_naming)
            return replace(self, typed_name=None, note=Note(Phrase("book.taken"), "good"))
        if press.button == DOWNLOAD:
            file = desk.download()
            return replace(
                self, download=file, note=Note(Phrase("book.downloaded", name=file.name))
            )
        if press.button == RENAME:
            return replace(self, typed_name=None if self.is_naming else "")
        if press.button == START:
            desk.name(self.typed_name or "")
            return replace(self, typed_name=None)
        if press.button == LANGUAGE:
            desk.speak(other_language(desk.voice.lang))
        return self

    def _naming(self) -> View:
        label, lesson = Phrase("book.name"), self.desk.lesson
        field = Field(NAME, label, self.typed_name or "", Phrase("book.name_example"))
        return View(
            NO_SCENE,
            Note(Phrase("book.ask_name")),
            (Button(START, Phrase("button.start-lesson"), icons.GO, tone="main"),),
            help="",
            forms=(Form(label, ((field,),), START),),
            prose=paragraphs(heading(lesson.title), lesson.summary),
        )

    def _working(self) -> View:
        step = self.step
        text: Text
        if isinstance(step, Step):
            view, text = self.desk.sheet(step).view(), ""
        elif step.game:
            view, text = self.desk.game(step).view(), step.text
            view = replace(view, voice=self.desk.voice_of(step))
        else:
            view, text = View(step.picture or NO_SCENE, Note(""), (), help=""), step.text
        title = step.title
        if step.challenge:
            title = Phrase("book.challenge_on", title=title) if title else Phrase("book.challenge")
        return replace(view, prose=paragraphs(heading(title), text, view.prose))

    def _title(self) -> Text:
        desk, lesson = self.desk, self.desk.lesson
        score = Phrase("exercise.score", score=rounded(desk.score()), count=rounded(lesson.total))
        if not desk.pupil:
            return ""
        is_told = lesson.total and not lesson.is_test
        who = Joined((desk.pupil, score), " · ") if is_told else desk.pupil
        return Joined((lesson.title, who), "\n")

    def _buttons(self) -> list[Button]:
        desk, buttons = self.desk, []
        if desk.lesson.is_bilingual:
            buttons.append(language_button(desk.voice.lang))
        # What the disk did not take must be downloaded before the next pupil comes.
        if desk.pupil and desk.identity.can_change and desk.is_saved:
            label = Phrase("button.keep-name" if self.is_naming else "button.rename")
            buttons.append(Button(RENAME, label, group="book"))
        if not self.is_naming:
            save = Button(DOWNLOAD, Phrase("button.download"), icons.PUT_AWAY, group="book")
            buttons.append(save if desk.is_saved else replace(save, tone="main"))
        most = handin_format.MOST_BYTES
        return [*buttons, Button(UPLOAD, Phrase("button.upload"), group="book", uploads=most)]


def language_button(lang: str) -> Button:
    return Button(LANGUAGE, Phrase("book.language").say(other_language(lang)), group="book")
