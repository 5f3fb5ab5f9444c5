"""Give the image of a point, a figure or a piece: typed, placed or coloured."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from operator import eq
from random import Random
from typing import Any, Self

from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given, about_moves, shape_of
from mathgames.exercises.keys import MOVE_KEYS, Key
from mathgames.exercises.kinds.image import generate, words
from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.editor import CornersEditor, SquaresEditor
from mathgames.exercises.kinds.image.mistakes import slip_in
from mathgames.exercises.question import LONGEST_ANSWER, Editor, Keys, Question
from mathgames.exercises.squares import read_subject, subject_keys
from mathgames.geometry import Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, short_text
from mathgames.language.voice import Voice
from mathgames.notation import read_point, read_points
from mathgames.notation.objects import (
    point_of,
)
from mathgames.plane.drafts import read_fields
from mathgames.plane.given_names import Names, given_names, keys_with_names
from mathgames.plane.moves import check_rational, rational_isometry
from mathgames.plane.subject import Subject
from mathgames.plane.values import stated_moves, write_moves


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
        check_rational(of.points)
        steps = tuple(map(rational_isometry, stated_moves(elements)))
        self.construction = Construction.of(of.placed(at), steps, coordinates)
        self.construction.require_sense()

    @classmethod
    def from_keys(cls, keys: Keys) -> Self:
        question = super().from_keys(keys)
        return question._named(given_names(keys, question.construction.steps))

    @classmethod
    def _of(cls, construction: Construction) -> Self:
        question = cls.__new__(cls)
        question.construction = construction
        return question

    @cached_property
    def posed(self) -> Keys:
        construction = self.construction
        chosen = (
            {} if construction.coordinates is None else {"coordinates": construction.coordinates}
        )
        return {
            **subject_keys(construction.subject),
            "move": write_moves(construction.steps),
            **chosen,
        }

    @property
    def public(self) -> Keys:
        if not self.construction.names:
            return self.posed
        figure = {key: value for key, value in self.posed.items() if key != "move"}
        return figure | keys_with_names(self.construction.steps, self.construction.names)

    @property
    def given(self) -> Given:
        return Given(of=shape_of(self.construction.subject), **about_moves(self.construction.steps))

    def recall(self, posed: Keys) -> Self:
        return super().recall(posed)._named(self.construction.names)

    def prompt(self, voice: Voice) -> Text:
        return voice.worded(words.prompt(self.construction, voice))

    def pose(self, draft: str, voice: Voice) -> Editor:
        screen = SquaresEditor if self.construction.subject.is_piece else CornersEditor
        return screen.holding(self.construction, voice, draft)

    def read(self, answer: object, lang: str) -> str:
        fields = read_fields(answer, len(self.construction.subject.names))
        if fields is None:
            places = self.construction.places(answer, lang)
        else:
            places = tuple(read_point(text, lang) if text.strip() else None for text in fields)
        check_rational(places)
        if not any(places):
            raise UnreadableError(Phrase("notation.empty"))
        # Written out in full, 1e28 is long, and the answer must still be read back.
        return short_text("answer", self.construction.written(places), LONGEST_ANSWER)

    def shown(self, answer: str) -> Text:
        return self.construction.shown(self.construction.places(answer, None))

    def value_of(self, answer: str) -> object:
        """A point; each corner, or None for a missing one; or the squares by their corners."""
        places = self.construction.places(answer, None)
        if self.construction.subject.is_piece:
            return read_points(answer)
        return places if places[1:] else places[0]

    @cached_property
    def key(self) -> str:
        return self.construction.written(self.construction.image)

    def mark(self, answer: str, voice: Voice) -> Mark:
        construction = self.construction
        places = construction.image if answer == self.key else construction.places(answer, None)
        is_read_back = len(construction.subject.names) == 1 and construction.is_numbered(voice)
        echo = (Phrase("image.echo", answer=construction.shown(places)),) if is_read_back else ()
        if answer == self.key:
            return Mark.right(Joined((*echo, Phrase("image.right", count=len(places)))))
        slip = slip_in(construction, places)
        reason = Joined((*echo, words.fault(construction, places, slip, voice)))
        return Mark(self._credit(places), voice.worded(reason), slip.code if slip else None)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return tuple(map(voice.worded, words.hints(self.construction, voice)))

    def solution(self, voice: Voice) -> Text:
        return words.solution(self.construction, voice)

    @property
    def theme(self) -> str:
        return generate.theme_of(self.construction)

    @cached_property
    def profile(self) -> Hashable:
        return generate.profile_of(self.construction)

    def variant(self, lots: Random) -> Self:
        return self._of(generate.variant(lots, self.construction))

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        return cls._of(generate.drawn(lots, level, theme))

    def suits(self, level: str) -> bool:
        return generate.is_fair(self.construction)

    def _named(self, names: tuple[Names, ...]) -> Self:
        if names == self.construction.names or len(names) not in (0, len(self.construction.steps)):
            return self
        return self._of(replace(self.construction, names=names))

    def _credit(self, places: Places) -> Fraction:
        """Each point or square is one part, and each wrong square takes a part away."""
        image = self.construction.image
        if not self.construction.subject.is_piece:
            return Fraction(sum(map(eq, places, image)), len(image))
        found = len(set(image).intersection(places))
        return Fraction(max(0, 2 * found - len(places)), len(image))


QUESTION = ImageQuestion
