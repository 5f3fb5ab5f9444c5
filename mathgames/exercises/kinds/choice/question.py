"""An ordinary question, with one right choice or several. The teacher gives the key."""

from collections.abc import Iterable
from copy import copy
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Self

from mathgames.exercises.feedback import Mark
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds._reasons import with_reason
from mathgames.exercises.kinds.choice.naming import Names, cites_letters, sums_up
from mathgames.exercises.kinds.choice.task import ChoiceTask, written
from mathgames.exercises.question import LONGEST_ANSWER, Keys, PaperForm, Question
from mathgames.exercises.texts import Translated, read_text, read_texts
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError, short_text
from mathgames.language.voice import Voice
from mathgames.play.randomness import shuffled

Texts = tuple[Translated, ...]

_names = lru_cache(maxsize=256)(Names)


class ChoiceQuestion(Question):
    """An answer names choices by their place in the teacher's list: "#1 #3"."""

    KIND = "choice"
    KEYS = (
        Key("text", "text", read_text, required=True),
        Key("choices", "text", read_texts, required=True, many=True),
        Key("answer", "text", required=True, many=True, secret=True, stand_in="#1"),
        Key("why", "text", read_texts, many=True, secret=True),
    )

    def __init__(self, *, text: Translated, choices: Texts, answer: object, why: Texts = ()):
        self.text, self.choices, self.why = text, choices, why
        self.order = tuple(range(len(choices)))  # in which they are shown
        self.takes_several = isinstance(answer, list | tuple)
        if len(choices) < 2 or len(set(choices)) < len(choices):
            raise IllegalError(Phrase("choice.too_few"))
        if why and len(why) != len(choices):
            raise IllegalError(Phrase("choice.why", count=len(choices)))
        self.right = frozenset(
            map(self._place_of, answer if isinstance(answer, list | tuple) else [answer])
        )
        if not self.right:
            raise UnreadableError(Phrase("choice.pick_one"))

    @property
    def posed(self) -> Keys:
        choices = [choice.stored for choice in self.choices]
        return {"text": self.text.stored, "choices": choices, "order": list(self.order)}

    @property
    def public(self) -> Keys:
        choices = [choice.stored for choice in self.choices]
        several = {"several": True} if self.takes_several else {}
        return {"text": self.text.stored, "choices": choices, **several}

    @classmethod
    def from_public(cls, keys: Keys) -> Self:
        own = {key: value for key, value in keys.items() if key not in ("several", "order")}
        question = super().from_public(own)
        question.takes_several = bool(keys.get("several"))
        return question

    def carried(self, answer: str, earlier: Keys) -> str:
        """A choice is followed by its text or, if that was rewritten, by its place."""
        was = self.from_public({**earlier, "several": True})
        places = set()
        for place in was._picked(answer):
            if was.choices[place] in self.choices:
                places.add(self.choices.index(was.choices[place]))
            elif len(was.choices) == len(self.choices) and self.choices[place] not in was.choices:
                places.add(place)
            else:
                raise IllegalError(Phrase("exercise.changed"))
        return written(frozenset(places))

    def recall(self, posed: Keys) -> Self:
        if posed == self.posed:
            return self
        order = posed.get("order")
        is_order = isinstance(order, list) and sorted(map(repr, order)) == sorted(
            map(repr, self.order)
        )
        if is_order and {**posed, "order": list(self.order)} == self.posed:
            return self._in_order(posed["order"])
        raise IllegalError(Phrase("exercise.changed"))

    def prompt(self, voice: Voice) -> Text:
        return self.text

    def pose(self, draft: str, voice: Voice) -> ChoiceTask:
        shown = tuple((place, self.choices[place]) for place in self.order)
        picked = self._picked(draft) if draft else frozenset()
        return ChoiceTask(shown, self.takes_several, voice.lang, picked)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """Each choice in full, where a button may show only its letter."""
        ticked = self.right if solved else frozenset()
        return PaperForm(
            options=tuple((self.choices[place], place in ticked) for place in self.order),
            instruction=Phrase(
                "choice.paper.several" if self.takes_several else "choice.paper.single"
            ),
            solution=self.mark(self.key, voice).reason,
        )

    def read(self, answer: object, lang: str) -> str:
        return written(self._picked(answer))

    def shown(self, answer: str) -> Text:
        return Joined(tuple(self.choices[place] for place in sorted(self._picked(answer))), " | ")

    @property
    def key(self) -> str:
        return written(self.right)

    def mark(self, answer: str, voice: Voice) -> Mark:
        picked = self._picked(answer)
        found, wrong = picked & self.right, picked - self.right
        credit = Fraction(max(0, len(found) - len(wrong)), len(self.right))
        if wrong:
            reason = Phrase("choice.extra" if self.takes_several else "choice.wrong")
            return Mark(credit, self._why(min(wrong)) or reason, f"choice-{min(wrong) + 1}")
        if credit < 1:
            return Mark(credit, Phrase("choice.missing"))
        return Mark.right(with_reason(Phrase("exercise.right"), self._why(min(self.right))))

    def mistake_name(self, mistake: str) -> Text:
        return Phrase("choice.chose", choice=self.shown(mistake.replace("choice-", "#")))

    def solution(self, voice: Voice) -> Text:
        verdict = Phrase("choice.solution", count=len(self.right))
        return with_reason(verdict, self._why(min(self.right)))

    def variant(self, lots: Random) -> Self:
        if any(map(cites_letters, self.choices)):
            return self
        order = shuffled(self.order, lots)
        last = [place for place in sorted(order) if sums_up(self.choices[place])]
        if len(last) == len(order):
            return self._in_order(order)
        return self._in_order([*(place for place in order if place not in last), *last])

    def _in_order(self, order: Iterable[int]) -> Self:
        other = copy(self)
        other.order = tuple(order)
        return other

    @property
    def _names(self) -> Names:
        return _names(self.choices, self.order)

    def _why(self, place: int) -> Translated | None:
        return self.why[place] if self.why and self.why[place].say("en") else None

    def _picked(self, answer: object) -> frozenset[int]:
        if isinstance(answer, str):
            picked = frozenset(self._names.places(short_text("answer", answer, LONGEST_ANSWER)))
        else:
            parts = answer if isinstance(answer, list | tuple | set | frozenset) else [answer]
            picked = frozenset(map(self._place_of, parts))
        if not picked or (len(picked) > 1 and not self.takes_several):
            raise UnreadableError(Phrase("choice.pick_one"))
        return picked

    def _place_of(self, answer: object) -> int:
        return self._names.place(read_text(answer).say("en"))


QUESTION = ChoiceQuestion
