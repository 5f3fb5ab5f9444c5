"""Give or name the image or the pre-image of a point, a figure or a piece."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Self, cast

from mathgames.drawing.path import spot
from mathgames.drawing.scene import Extent
from mathgames.exercises.feedback import Mark
from mathgames.exercises.generated import GeneratedQuestion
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
from mathgames.exercises.question import LONGEST_ANSWER, Editor, Keys, PaperForm
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, short_text
from mathgames.language.voice import Voice
from mathgames.notation import read_points
from mathgames.plane.controls import read_fields
from mathgames.plane.given_names import keys_with_names
from mathgames.plane.strokes import point_at, with_strokes, without_strokes


class ImageQuestion(GeneratedQuestion[Construction]):
    """An answer names each image, "A'(1; 2) B'(3; 2)", or lists the squares of a piece."""

    KIND = "image"
    KEYS = KEYS
    THEMES = generate.THEMES
    LATE_THEMES = generate.LATE_THEMES
    GENERATOR = generate

    @classmethod
    def from_values(cls, values: Keys) -> Self:
        return cls.of(construction_of(values))

    @classmethod
    def of(cls, problem: Construction) -> Self:
        placing = PlainQuestion if problem.has_instruments else ImageQuestion
        return cast(Self, (NameQuestion if problem.is_naming else placing)(problem))

    @cached_property
    def posed(self) -> Keys:
        return keys_of(self.problem)

    @property
    def public(self) -> Keys:
        if self.problem.figure or not self.problem.names:
            return self.posed
        figure = {key: value for key, value in self.posed.items() if key != "move"}
        return figure | keys_with_names(self.problem.steps, self.problem.names)

    @property
    def given(self) -> Given:
        construction = self.problem
        if not construction.figure:
            return Given(of=shape_of(construction.subject), **about_moves(construction.steps))
        of, points = shape_of_parts(construction.asked), dict(construction.figure.points)
        return Given(of=of, points=points, **about_moves(construction.steps))

    def recall(self, posed: Keys) -> Self:
        """With no figure, a hand-in does not hold the names of an axis or a centre."""
        question, names = super().recall(posed), self.problem.names
        found = question.problem
        if self.problem.figure or found.figure or names == found.names:
            return question
        is_alike = len(names) in (0, len(found.steps))
        return self.of(replace(found, names=names)) if is_alike else question

    def prompt(self, voice: Voice) -> Text:
        return voice.worded(words.prompt(self.problem, voice))

    def pose(self, draft: str, voice: Voice) -> Editor:
        screen = SquaresEditor if self.problem.subject.is_piece else CornersEditor
        return screen.holding(self.problem, voice, draft)

    def read(self, answer: object, lang: str) -> str:
        return self._written(drafted_places(self.problem, answer, lang))

    def _written(self, places: Places) -> str:
        if not any(places):
            raise UnreadableError(Phrase("notation.empty"))
        # Written out in full, 1e28 is long, and the answer must still be read back.
        return short_text("answer", write_places(self.problem, places), LONGEST_ANSWER)

    def shown(self, answer: str) -> Text:
        return shown_places(self.problem, read_places(self.problem, answer, None))

    def value_of(self, answer: str) -> object:
        """A point; each corner, or None for a missing one; or the squares by their corners."""
        places = read_places(self.problem, answer, None)
        if self.problem.subject.is_piece:
            return read_points(answer)
        return places if places[1:] else places[0]

    @cached_property
    def key(self) -> str:
        return write_places(self.problem, self.problem.key)

    def mark(self, answer: str, voice: Voice) -> Mark:
        construction, is_key = self.problem, answer == self.key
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
        return tuple(map(voice.worded, words.hints(self.problem, voice)))

    def solution(self, voice: Voice) -> Text:
        return words.after_short_ways(self.problem, words.solution(self.problem, voice))

    def _credit(self, places: Places) -> Fraction:
        """Each point or square is one part, and each wrong square takes a part away."""
        image = self.problem.image
        if not self.problem.subject.is_piece:
            return Fraction(sum(self.problem.matches(places, image)), len(image))
        found = len(set(image).intersection(places))
        return Fraction(max(0, 2 * found - len(places)), len(image))


class NameQuestion(ImageQuestion):
    """An answer names a part of the figure: "[EF]"."""

    def pose(self, draft: str, voice: Voice) -> Editor:
        return NameEditor.holding(self.problem, voice, draft)

    def read(self, answer: object, lang: str) -> str:
        text = fields[0] if (fields := read_fields(answer, 1)) else answer
        return write_name(self.problem, read_name(self.problem, text, lang))

    def shown(self, answer: str) -> Text:
        return shown_name(self.problem, read_name(self.problem, answer, None))

    def value_of(self, answer: str) -> object:
        return answer

    @cached_property
    def key(self) -> str:
        return write_name(self.problem, right_part(self.problem))

    def mark(self, answer: str, voice: Voice) -> Mark:
        construction = self.problem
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

        return PlainEditor.holding(self.problem, voice, draft)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        scene, how = super().on_paper(voice, solved).scene, Phrase("instruments.on_paper")
        trimmed = Extent(*self.problem.sheet.bounds)  # so that two fit on a page
        return PaperForm(replace(scene, extent=trimmed), instruction=how, is_true_scale=True)

    def read(self, answer: object, lang: str) -> str:
        given, strokes = without_strokes(answer) if isinstance(answer, str) else (answer, ())
        places = drafted_places(self.problem, given, lang)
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
        from mathgames.exercises.kinds.image.plain import method

        return tuple(map(voice.worded, method.hints(self.problem, voice)))

    def solution(self, voice: Voice) -> Text:
        from mathgames.exercises.kinds.image.plain import method

        solution = method.solution(self.problem, voice)
        return words.after_short_ways(self.problem, solution)


QUESTION = ImageQuestion
