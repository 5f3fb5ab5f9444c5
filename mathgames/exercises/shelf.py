"""Several lessons in order: what is done, what comes next, and the one that is open."""

from dataclasses import dataclass, replace

from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.book import Book
from mathgames.exercises.desk import Desk
from mathgames.exercises.leaf import LANGUAGE, language_button
from mathgames.exercises.sheet import rounded
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.locale import other_language
from mathgames.play.screen import Button, Gesture, Note, Press, View

OPEN, CLOSE = "lesson:", "shelf:close"


@dataclass(frozen=True)
class Shelf:
    desks: tuple[Desk, ...]
    book: Book | None = None

    def react(self, gesture: Gesture) -> "Shelf":
        button = gesture.button if isinstance(gesture, Press) else ""
        if self.book and button == CLOSE:
            return self._closed(self.book.desk.voice.lang)
        if self.book:
            return replace(self, book=self.book.react(gesture))
        if button == LANGUAGE:
            return self._closed(other_language(self.desks[0].voice.lang))
        desk = next(desk for desk in self.desks if OPEN + desk.lesson.id == button)
        desk.sync()
        return replace(self, book=Book.opened(desk))

    def view(self) -> View:
        if self.book:
            view = self.book.view()
            back = Button(CLOSE, Phrase("button.lessons"), group="book")
            return replace(view, buttons=(back, *view.buttons))
        first, coming = self.desks[0], self._coming
        note = Phrase("course.next", title=coming.lesson.title) if coming else Phrase("course.over")
        cards = (_card(desk, is_next=desk is coming) for desk in self.desks)
        return View(
            NO_SCENE,
            Note(note),
            (*cards, language_button(first.voice.lang)),
            help="",
            heading=Phrase("course.title"),
            title=first.pupil,
            voice=first.voice,
        )

    @property
    def _coming(self) -> Desk | None:
        """The first unfinished lesson, from the furthest that was started."""
        started = (place for place, desk in enumerate(self.desks) if desk.is_started)
        furthest = max(started, default=0)
        in_turn = self.desks[furthest:] + self.desks[:furthest]
        return next((desk for desk in in_turn if desk.steps_left()), None)

    def _closed(self, lang: str) -> "Shelf":
        for desk in self.desks:
            desk.speak(lang)
            desk.follow_identity()
            desk.sync()
        return replace(self, book=None)


def _card(desk: Desk, is_next: bool) -> Button:
    lesson, left = desk.lesson, len(desk.steps_left())
    score = Phrase("exercise.score", score=rounded(desk.score()), count=rounded(lesson.total))
    facts: list[Text] = [Phrase(f"course.level.{desk.voice.level}")]
    if desk.is_started and not lesson.is_test:
        facts.append(score)
    facts.append(Phrase("course.left", count=left) if left else Phrase("course.done"))
    label = Joined((lesson.title, Joined(tuple(facts), " · ")), "\n")
    card = Button(OPEN + lesson.id, label, group="choice", tone="" if left else "good")
    return replace(card, tone="main") if is_next else card
