"""Give the image of a point, a figure or a piece: typed, placed or coloured."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from operator import eq
from random import Random
from typing import Any, Self

from mathgames.exercises.feedback import Mark
from mathgames.exercises.keys import MOVE_KEYS, Key
from mathgames.exercises.kinds._squares import read_subject, subject_keys
from mathgames.exercises.kinds.image import generate, words
from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.mistakes import slip_in
from mathgames.exercises.kinds.image.task import CornersTask, SquaresTask
from mathgames.exercises.question import LONGEST_ANSWER, Keys, Question, Task
from mathgames.geometry import Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, short_text
from mathgames.language.voice import Voice
from mathgames.notation import read_point
from mathgames.plane.drafts import read_fields
from mathgames.plane.given_names import Names, given_names, keys_with_names
from mathgames.plane.subject import Subject
from mathgames.plane.values import point_of, stated_moves, write_moves


class ImageQuestion(Question):
    """An answer names each image, "A'(1; 2) B'(3; 2)", or lists the squares of a piece."""

    KIND = "image"
    KEYS = (
        Key("of", "figure", read_subject, required=True),
        Key("at", "point", point_of),
        *MOVE_KEYS,
        Key.switch("coordinates"),
    )
    THEMES = generate.THEMES

    def __init__(
        self,
        *,
        of: Subject,
        at: Point | None = None,
        coordinates: bool | None = None,
        **elements: Any,
    ) -> None:
        self.task = Construction.of(of.placed(at), stated_moves(elements), coordinates)
        self.task.require_sense()

    @classmethod
    def from_keys(cls, keys: Keys) -> Self:
        question = super().from_keys(keys)
        return question._named(given_names(keys, question.task.steps))

    @classmethod
    def _of(cls, task: Construction) -> Self:
        question = cls.__new__(cls)
        question.task = task
        return question

    @cached_property
    def posed(self) -> Keys:
        task = self.task
        chosen = {} if task.coordinates is None else {"coordinates": task.coordinates}
        return {**subject_keys(task.subject), "move": write_moves(task.steps), **chosen}

    @property
    def public(self) -> Keys:
        if not self.task.names:
            return self.posed
        figure = {key: value for key, value in self.posed.items() if key != "move"}
        return figure | keys_with_names(self.task.steps, self.task.names)

    def recall(self, posed: Keys) -> Self:
        return super().recall(posed)._named(self.task.names)

    def prompt(self, voice: Voice) -> Text:
        return words.prompt(self.task, voice)

    def pose(self, draft: str, voice: Voice) -> Task:
        screen = SquaresTask if self.task.subject.is_piece else CornersTask
        return screen.holding(self.task, voice, draft)

    def read(self, answer: object, lang: str) -> str:
        fields = read_fields(answer, len(self.task.subject.names))
        if fields is None:
            places = self.task.places(answer, lang)
        else:
            places = tuple(read_point(text, lang) if text.strip() else None for text in fields)
        if not any(places):
            raise UnreadableError(Phrase("notation.empty"))
        # Written out in full, 1e28 is long, and the answer must still be read back.
        return short_text("answer", self.task.written(places), LONGEST_ANSWER)

    def shown(self, answer: str) -> Text:
        return self.task.shown(self.task.places(answer, None))

    @cached_property
    def key(self) -> str:
        return self.task.written(self.task.image)

    def mark(self, answer: str, voice: Voice) -> Mark:
        task = self.task
        places = task.image if answer == self.key else task.places(answer, None)
        is_read_back = len(task.subject.names) == 1 and task.is_numbered(voice)
        echo = (Phrase("image.echo", answer=task.shown(places)),) if is_read_back else ()
        if answer == self.key:
            return Mark.right(Joined((*echo, Phrase("image.right", count=len(places)))))
        slip = slip_in(task, places)
        reason = Joined((*echo, words.fault(task, places, slip, voice)))
        return Mark(self._credit(places), reason, slip.code if slip else None)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return words.hints(self.task, voice)

    def solution(self, voice: Voice) -> Text:
        return words.solution(self.task, voice)

    @property
    def theme(self) -> str:
        return generate.theme_of(self.task)

    @cached_property
    def profile(self) -> Hashable:
        return generate.profile_of(self.task)

    def variant(self, lots: Random) -> Self:
        return self._of(generate.variant(lots, self.task))

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        return cls._of(generate.drawn(lots, level, theme))

    def suits(self, level: str) -> bool:
        return generate.is_fair(self.task)

    def _named(self, names: tuple[Names, ...]) -> Self:
        if names == self.task.names or len(names) not in (0, len(self.task.steps)):
            return self
        return self._of(replace(self.task, names=names))

    def _credit(self, places: Places) -> Fraction:
        """Each point or square is one part, and each wrong square takes a part away."""
        image = self.task.image
        if not self.task.subject.is_piece:
            return Fraction(sum(map(eq, places, image)), len(image))
        found = len(set(image).intersection(places))
        return Fraction(max(0, 2 * found - len(places)), len(image))


QUESTION = ImageQuestion
