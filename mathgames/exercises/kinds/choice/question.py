"""An ordinary question, with one right choice or several. The teacher gives the key."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from fractions import Fraction
from functools import lru_cache
from random import Random
from string import ascii_uppercase
from typing import Any, Self

from mathgames.exercises.faults import Faults
from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.choice.editor import ChoiceEditor, Shown, cards, written
from mathgames.exercises.kinds.choice.names import ChoiceNames, cites_letters, sums_up
from mathgames.exercises.kinds.choice.pictured import Pictured
from mathgames.exercises.picture_files import without_pixels
from mathgames.exercises.question import LONGEST_ANSWER, Keys, PaperForm, Question
from mathgames.exercises.texts import LONGEST_LIST, Translated, read_text, read_texts, with_reason
from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError, InputError, UnreadableError, short_text
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.language.voice import Voice
from mathgames.notation import read_number
from mathgames.notation.objects import is_number, number_of
from mathgames.play.randomness import shuffled

PAPER_WINDOW = 3  # a page has more room across than down

Texts = tuple[Translated, ...]
Choices = tuple[Translated | Pictured, ...]

_names = lru_cache(maxsize=256)(ChoiceNames)


def _read_choices(choices: Any) -> Choices:
    listed = choices if isinstance(choices, list | tuple) else [choices]
    if len(listed) > LONGEST_LIST:
        raise UnreadableError(Phrase("fault.long_list", most=LONGEST_LIST))
    faults, read = Faults(), list[Translated | Pictured]()
    for number, one in enumerate(listed, 1):
        if isinstance(one, Mapping) and one.keys() & {"picture", "alt"}:
            with faults.at(Phrase("picture.numbered", number=number)):
                read.append(Pictured(one))
        elif isinstance(one, Mapping) and "kind" in one:
            raise UnreadableError(Phrase("picture.as_choice"))
        else:
            read.append(read_text(_spelt(one)))
    faults.raise_any()
    return tuple(read)


def _text_of(choice: Translated | Pictured, number: int, choices: Choices) -> Translated:
    """A picture is called by what it shows, if that tells it from the others."""
    if isinstance(choice, Translated):
        return choice
    texts = [one if isinstance(one, Translated) else one.alt for one in choices]
    if choice.alt and texts.count(choice.alt) == 1:
        return choice.alt
    return read_text({x: Phrase("picture.numbered", number=number).say(x) for x in LANGUAGES})


def _signs(choice: Translated | Pictured) -> frozenset[str]:
    """What it is known by, in another version of its question."""
    if isinstance(choice, Translated):
        return frozenset(choice.stored.values())
    return frozenset({json.dumps(without_pixels(choice.public["picture"]), sort_keys=True)})


def _spelt(choice: object) -> object:
    """A number from Python is written as each language does."""
    return {x: say(number_of(choice), x) for x in LANGUAGES} if is_number(choice) else choice


def _number_in(choice: Translated) -> Exact | None:
    with suppress(InputError):
        return read_number(choice.say("en"), "en")
    return None


class ChoiceQuestion(Question):
    """An answer names choices by their place in the teacher's list: "#1 #3"."""

    KIND = "choice"
    KEYS = (
        Key("text", "text", read_text, required=True),
        Key("choices", "choice", _read_choices, required=True, many=True),
        Key("answer", "text", required=True, many=True, secret=True, stand_in="#1"),
        Key("why", "text", read_texts, many=True, secret=True),
    )

    def __init__(self, *, text: Translated, choices: Choices, answer: object, why: Texts = ()):
        self.text, self.why, self._stated = text, why, choices
        self.choices = tuple(_text_of(one, at, choices) for at, one in enumerate(choices, 1))
        self.pictures = {at: one for at, one in enumerate(choices) if isinstance(one, Pictured)}
        self.order = tuple(range(len(choices)))  # in which they are shown
        self.takes_several = isinstance(answer, list | tuple)
        distinct = {one if isinstance(one, Translated) else _signs(one) for one in choices}
        if len(choices) < 2 or len(distinct) < len(choices):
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
        choices = without_pixels(self.public["choices"])
        return {"text": self.text.stored, "choices": choices, "order": list(self.order)}

    @property
    def public(self) -> Keys:
        choices = [x.stored if isinstance(x, Translated) else x.public for x in self._stated]
        several = {"several": True} if self.takes_several else {}
        return {"text": self.text.stored, "choices": choices, **several}

    @property
    def given(self) -> Given:
        return Given(text=self.text.say(default_language()), choices=self._texts(self.order))

    @classmethod
    def from_public(cls, keys: Keys) -> Self:
        own = {key: value for key, value in keys.items() if key not in ("several", "order")}
        question = super().from_public(own)
        question.takes_several = bool(keys.get("several"))
        return question

    def carried(self, answer: str, earlier: Keys) -> str:
        """A choice is followed by what it shows or, if it alone was rewritten, by its place."""
        was = self.from_public({**earlier, "several": True})
        signs = list(map(_signs, self._stated))
        places = {
            old: new
            for old, choice in enumerate(was._stated)
            for new in sorted(self.order, key=lambda place: self._stated[place] == choice)
            if signs[new] & _signs(choice)
        }
        if len(was.choices) == len(signs) == 1 + sum(old == new for old, new in places.items()):
            places = {place: place for place in self.order}
        if not was._picked(answer) <= places.keys():
            raise IllegalError(Phrase("exercise.changed"))
        return written(frozenset(places[old] for old in was._picked(answer)))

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

    def pose(self, draft: str, voice: Voice) -> ChoiceEditor:
        picked = self._picked(draft) if draft else frozenset()
        return ChoiceEditor(self._shown(voice), self.takes_several, voice.lang, picked)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """Each choice in full, where a button may show only its letter."""
        ticked = self.right if solved else frozenset()
        shown = self._shown(voice)
        return PaperForm(
            cards(shown, ticked, PAPER_WINDOW),
            tuple((one.letter if one.picture else one.text, one.place in ticked) for one in shown),
            instruction=Phrase(
                "choice.paper.several" if self.takes_several else "choice.paper.single"
            ),
            solution=self.mark(self.key, voice).reason,
        )

    def read(self, answer: object, lang: str) -> str:
        return written(self._picked(answer))

    def shown(self, answer: str) -> Text:
        """A picture by the letter that it is shown with."""
        lettered = self.pictures if self._names.has_letters else {}
        texts = (
            ascii_uppercase[self.order.index(place)] if place in lettered else self.choices[place]
            for place in sorted(self._picked(answer))
        )
        return Joined(tuple(texts), " | ")

    def value_of(self, answer: str) -> object:
        """The text of the choice, or of each."""
        texts = self._texts(sorted(self._picked(answer)))
        return texts if self.takes_several else texts[0]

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
        (place,) = self._picked(mistake.replace("choice-", "#"))
        return Phrase("choice.chose", choice=self.choices[place])

    def solution(self, voice: Voice) -> Text:
        verdict = Phrase("choice.solution", count=len(self.right))
        return with_reason(verdict, self._why(min(self.right)))

    def variant(self, lots: Random) -> Self:
        texts = {at: one for at, one in enumerate(self.choices) if at not in self.pictures}
        if any(map(cites_letters, texts.values())):
            return self
        order = shuffled(self.order, lots)
        last = [place for place in sorted(order) if place in texts and sums_up(texts[place])]
        if len(last) == len(order):
            return self._in_order(order)
        return self._in_order([*(place for place in order if place not in last), *last])

    def _shown(self, voice: Voice) -> tuple[Shown, ...]:
        shown = []
        for letter, place in zip(ascii_uppercase, self.order, strict=False):
            if pictured := self.pictures.get(place):
                scene = pictured.scene(voice.level)
                shown.append(Shown(letter, place, pictured.alt or scene.name, scene))
            else:
                shown.append(Shown(letter, place, self.choices[place], None))
        return tuple(shown)

    def _in_order(self, order: Iterable[int]) -> Self:
        other = copy(self)
        other.order = tuple(order)
        return other

    @property
    def _names(self) -> ChoiceNames:
        return _names(self.choices, self.order)

    def _texts(self, places: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.choices[place].say(default_language()) for place in places)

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
        return _place_among(self.choices, answer, self.order)


def right_places(keys: Keys) -> frozenset[int]:
    """Of the choices that `answer` names, as far as a step that is half written tells."""
    answer, right = keys.get("answer", []), set[int]()
    with suppress(InputError):
        listed = keys.get("choices", [])
        files = [str(x.get("picture")) if isinstance(x, Mapping) else None for x in listed]
        plain = [
            x.get("alt", "") if isinstance(x, Mapping) and "picture" in x else x for x in listed
        ]
        texts = tuple(read_text(_spelt(one)) for one in plain or [""])
        for one in answer if isinstance(answer, list) else [answer]:
            with suppress(InputError):
                is_file = str(one) in files
                right.add(files.index(str(one)) if is_file else _place_among(texts, one))
    return frozenset(right)


def _place_among(choices: Texts, answer: object, order: tuple[int, ...] = ()) -> int:
    """A number names the one choice that has its value, however that is written."""
    if is_number(answer):
        numbers, number = list(map(_number_in, choices)), number_of(answer)
        if numbers.count(number) == 1:
            return numbers.index(number)
    names = _names(choices, order or tuple(range(len(choices))))
    return names.place(read_text(_spelt(answer)).say("en"))


QUESTION = ChoiceQuestion
