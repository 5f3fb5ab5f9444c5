"""Give or name the image or the pre-image of a point, a figure or a piece."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from mathgames.drawing.path import spot
from mathgames.drawing.scene import Extent
from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given, about_moves, shape_of, shape_of_parts
from mathgames.exercises.kinds.image import generate, words
from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.editor import CornersEditor, SquaresEditor
from mathgames.exercises.kinds.image.keys import KEYS, construction_of, keys_of
from mathgames.exercises.kinds.image.mistakes import slip_in
from mathgames.exercises.kinds.image.name_editor import NameEditor
from mathgames.exercises.kinds.image.names import (
    read_name,
    right_part,
    shown_name,
    slip_in_name,
    write_name,
)
from mathgames.exercises.kinds.image.places import (
    drafted_places,
    read_places,
    shown_places,
    write_places,
)
from mathgames.exercises.question import LONGEST_ANSWER, Editor, Keys, PaperForm, Question
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, short_text
from mathgames.language.voice import Voice
from mathgames.notation import read_points
from mathgames.plane.controls import read_fields
from mathgames.plane.given_names import keys_with_names
from mathgames.plane.strokes import point_at, with_strokes, without_strokes


class ImageQuestion(Question):
    """An answer names each image, "A'(1; 2) B'(3; 2)", or lists the squares of a piece."""

    KIND = "image"
    KEYS = KEYS
    THEMES = generate.THEMES
    LATE_THEMES = generate.LATE_THEMES

    def __init__(self, **values: Any) -> None:
        self.construction = construction_of(values)

    @classmethod
    def from_keys(cls, keys: Keys) -> Self:
        return cls._of(super().from_keys(keys).construction)

    @classmethod
    def _of(cls, construction: Construction) -> Self:
        """Each way of answering is a class, and all share the keys, the words and the variants."""
        placing = PlainQuestion if construction.has_instruments else ImageQuestion
        question = object.__new__(NameQuestion if construction.is_naming else placing)
        question.construction = construction
        return cast(Self, question)

    @cached_property
    def posed(self) -> Keys:
        return keys_of(self.construction)

    @property
    def public(self) -> Keys:
        if self.construction.figure or not self.construction.names:
            return self.posed
        figure = {key: value for key, value in self.posed.items() if key != "move"}
        return figure | keys_with_names(self.construction.steps, self.construction.names)

    @property
    def given(self) -> Given:
        construction = self.construction
        if not construction.figure:
            return Given(of=shape_of(construction.subject), **about_moves(construction.steps))
        of, points = shape_of_parts(construction.asked), dict(construction.figure.points)
        return Given(of=of, points=points, **about_moves(construction.steps))

    def recall(self, posed: Keys) -> Self:
        """With no figure, a hand-in does not hold the names of an axis or a centre."""
        question, names = super().recall(posed), self.construction.names
        found = question.construction
        if self.construction.figure or found.figure or names == found.names:
            return question
        is_alike = len(names) in (0, len(found.steps))
        return self._of(replace(found, names=names)) if is_alike else question

    def prompt(self, voice: Voice) -> Text:
        return voice.worded(words.prompt(self.construction, voice))

    def pose(self, draft: str, voice: Voice) -> Editor:
        screen = SquaresEditor if self.construction.subject.is_piece else CornersEditor
        return screen.holding(self.construction, voice, draft)

    def read(self, answer: object, lang: str) -> str:
        return self._written(drafted_places(self.construction, answer, lang))

    def _written(self, places: Places) -> str:
        if not any(places):
            raise UnreadableError(Phrase("notation.empty"))
        # Written out in full, 1e28 is long, and the answer must still be read back.
        return short_text("answer", write_places(self.construction, places), LONGEST_ANSWER)

    def shown(self, answer: str) -> Text:
        return shown_places(self.construction, read_places(self.construction, answer, None))

    def value_of(self, answer: str) -> object:
        """A point; each corner, or None for a missing one; or the squares by their corners."""
        places = read_places(self.construction, answer, None)
        if self.construction.subject.is_piece:
            return read_points(answer)
        return places if places[1:] else places[0]

    @cached_property
    def key(self) -> str:
        return write_places(self.construction, self.construction.key)

    def mark(self, answer: str, voice: Voice) -> Mark:
        construction, is_key = self.construction, answer == self.key
        places = construction.key if is_key else read_places(construction, answer, None)
        is_read_back = len(construction.subject.names) == 1 and construction.is_numbered(voice)
        shown = (shown_places(construction, places),) if is_read_back else ()
        echo = tuple(Phrase("image.echo", answer=one) for one in shown)
        if is_key or construction.is_same(places, construction.image):
            return Mark.right(Joined((*echo, words.praise(construction))))
        slip = slip_in(construction, places)
        reason = Joined((*echo, words.fault(construction, places, slip, voice)))
        return Mark(self._credit(places), voice.worded(reason), slip.code if slip else None)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return tuple(map(voice.worded, words.hints(self.construction, voice)))

    def solution(self, voice: Voice) -> Text:
        return words.after_short_ways(self.construction, words.solution(self.construction, voice))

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

    def _credit(self, places: Places) -> Fraction:
        """Each point or square is one part, and each wrong square takes a part away."""
        image = self.construction.image
        if not self.construction.subject.is_piece:
            return Fraction(sum(self.construction.matches(places, image)), len(image))
        found = len(set(image).intersection(places))
        return Fraction(max(0, 2 * found - len(places)), len(image))


class NameQuestion(ImageQuestion):
    """An answer names a part of the figure: "[EF]"."""

    def pose(self, draft: str, voice: Voice) -> Editor:
        return NameEditor.holding(self.construction, voice, draft)

    def read(self, answer: object, lang: str) -> str:
        text = fields[0] if (fields := read_fields(answer, 1)) else answer
        return write_name(self.construction, read_name(self.construction, text, lang))

    def shown(self, answer: str) -> Text:
        return shown_name(self.construction, read_name(self.construction, answer, None))

    def value_of(self, answer: str) -> object:
        return answer

    @cached_property
    def key(self) -> str:
        return write_name(self.construction, right_part(self.construction))

    def mark(self, answer: str, voice: Voice) -> Mark:
        construction = self.construction
        part = read_name(construction, answer, None)
        if part.shape == right_part(construction).shape:
            return Mark.right(Phrase("image.name.right", answer=shown_name(construction, part)))
        slip = slip_in_name(construction, part)
        reason = voice.worded(words.fault_in_name(construction, part, slip, voice))
        return Mark.wrong(reason, slip.code if slip else None)


class PlainQuestion(ImageQuestion):
    """An answer has its points in cm, and then the strokes that led to them, which earn nothing.

    The instruments are imported late, so that other lessons do not wait for them.
    """

    def pose(self, draft: str, voice: Voice) -> Editor:
        from mathgames.exercises.kinds.image.plain.editor import PlainEditor

        return PlainEditor.holding(self.construction, voice, draft)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        scene, how = super().on_paper(voice, solved).scene, Phrase("instruments.on_paper")
        trimmed = Extent(*self.construction.exercise.bounds)  # so that two fit on a page
        return PaperForm(replace(scene, extent=trimmed), instruction=how, is_true_scale=True)

    def read(self, answer: object, lang: str) -> str:
        given, strokes = without_strokes(answer) if isinstance(answer, str) else (answer, ())
        places = drafted_places(self.construction, given, lang)
        text = self._written(tuple(at and point_at(spot(at)) for at in places))
        return with_strokes(text, strokes, LONGEST_ANSWER)

    def without_working(self, answer: str) -> str:
        return without_strokes(answer)[0]

    def shown(self, answer: str) -> Text:
        return super().shown(self.without_working(answer))

    def value_of(self, answer: str) -> object:
        return super().value_of(self.without_working(answer))

    def mark(self, answer: str, voice: Voice) -> Mark:
        return super().mark(self.without_working(answer), voice)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        from mathgames.exercises.kinds.image.plain import words as plain_words

        return tuple(map(voice.worded, plain_words.hints(self.construction, voice)))

    def solution(self, voice: Voice) -> Text:
        from mathgames.exercises.kinds.image.plain import words as plain_words

        solution = plain_words.solution(self.construction, voice)
        return words.after_short_ways(self.construction, solution)


QUESTION = ImageQuestion
