"""An ordinary question, with one right choice or several. The teacher gives the key."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from random import Random
from string import ascii_uppercase
from typing import Any, Self

from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given
from mathgames.exercises.keys import Key
from mathgames.exercises.question import (
    LONGEST_ANSWER,
    Keys,
    PaperForm,
    Question,
    Reveal,
    check_button,
)
from mathgames.exercises.texts import Translated, has_markup, read_text, read_texts, with_reason
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote, short_text
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.language.voice import Voice
from mathgames.notation import read_number
from mathgames.notation.computed import is_number, number_of
from mathgames.notation.text import complaining, folded, plain
from mathgames.notation.vocabulary import LINK, SIGN, Vocabulary, brief, refuse_spoilers
from mathgames.play.randomness import shuffled
from mathgames.play.screen import Button, Gesture, Note, Press, View

MOST_PIECES = 40  # that commas make of an answer
MOST_LEAD_IN = 6  # words before a choice

Spelling = tuple[str, ...]

_VOCABULARY = Vocabulary("choice.words.{meaning}")
#: Numbers, words and signs; not punctuation, Markdown's marks, or the apostrophe within a word.
_TOKEN = re.compile(r"""\d+(?:[.,/]\d+)?|[^\W\d_]+|'(?!\w)|:(?= ?\d)|[^\w\s.,;:!?"'«»“”*]""")
_PAIR = re.compile(r"\((-?\d+),(\d+)\)")
_SEPARATOR = re.compile(r"(\s*[|,;&+\n]\s*|\s+(?:and|et)\s+)", re.IGNORECASE)
_LEAD_IN = re.compile(r"^(?:an?|the|les?|la|l|une?|des)$")

Texts = tuple[Translated, ...]


def spelling(text: str) -> Spelling:
    """Its words and numbers, whatever the case, accents and spacing: "1, 2" is not "12"."""
    if "\\" not in text:  # where braces are no LaTeX, {1, 2} is not (1, 2)
        text = text.replace("{", "⦃")
    words = _PAIR.sub(r"(\1 \2)", folded(plain(text.replace("×", " times "))))
    return tuple(_TOKEN.findall(re.sub(r"(?<=[^\W\d])-(?=[^\W\d]{2}|t-)", " ", words)))


class ChoiceNames:
    """All that names a choice: its place as "#2", its text, or the letter that it is shown with."""

    def __init__(self, choices: Sequence[Translated], order: Sequence[int]) -> None:
        texts = [(text, at) for at, one in enumerate(choices) for _, text in one.versions]
        self._places = {f"#{at + 1}": at for at in order}
        self._exact = _without_twins([(tuple(text.split()), at) for text, at in texts])
        self._loose = _without_twins([(spelling(text), at) for text, at in texts])
        self._bare = _without_twins([(_without_article(spelling(text)), at) for text, at in texts])
        self._longest = max(len(_SEPARATOR.split(text)) for text, _ in texts)
        are_letters = any(len(one.say("en")) == 1 and one.say("en").isalpha() for one in choices)
        self._letters = {} if are_letters else dict(zip(ascii_uppercase, order, strict=False))

    def place(self, text: str) -> int:
        """The one choice that a text names."""
        if (place := self._place(text)) is None:
            raise UnreadableError(Phrase("choice.unknown", value=quote(text)))
        return place

    def places(self, text: str) -> list[int]:
        """The choices in a list such as "A and C"; the text of one may itself hold a comma."""
        pieces, places = _SEPARATOR.split(text.strip()), []
        if len(pieces) > 2 * MOST_PIECES or self._place(text) is not None:
            return [self.place(text)]
        while pieces:
            for size in range(min(len(pieces), self._longest), 0, -2):
                if (place := self._place("".join(pieces[:size]))) is not None:
                    places.append(place)
                    break
            else:
                places += self._among_words(pieces[0])
            del pieces[: size + 1]
        return places

    def _place(self, text: str) -> int | None:
        text = text.strip()
        if text in self._places:
            return self._places[text]
        if (exact := self._exact.get(tuple(text.split()))) is not None:
            return exact
        words = spelling(text)
        if text.endswith("?"):
            return None
        letter = self._letters.get(text.strip("().").upper())
        found = (self._loose.get(words), letter, self._bare.get(_without_article(words)))
        return next((place for place in found if place is not None), None)

    def _among_words(self, text: str) -> list[int]:
        """Such as "A C", or "it is answer B"."""
        places = list(map(self._place, brief(text).split()))
        are_alike = len({part.upper() in self._letters for part in text.split()}) <= 1
        if None not in places and are_alike:
            return [place for place in places if place is not None]
        letter, _, rest = text.partition(" ")
        if (place := self._place(letter)) is not None and place == self._place(rest):
            return [place]  # "B. A kite"
        words = _VOCABULARY.scan(text := plain(text))
        for word in words[:MOST_LEAD_IN]:
            if word.meaning not in (LINK, "choice") and word.key not in (":", "both"):
                break
            if (place := self._place(text[word.end :])) is not None:
                return [place]
        unknown = Phrase("choice.unknown", value=quote(text))
        with complaining(unknown):
            refuse_spoilers(word for word in words if word.text != "#")
        raise UnreadableError(unknown)


_names = lru_cache(maxsize=256)(ChoiceNames)


def sums_up(choice: Translated) -> bool:
    """Whether it stands after the others, as "None of the above" and "Les deux" do."""
    for _, text in choice.versions:
        meanings = {word.meaning for word in _VOCABULARY.scan(plain(text))}
        meanings -= {LINK, SIGN, "choice"}
        if meanings >= {"some", "those"} or (meanings and meanings <= {"some", "those", "other"}):
            return True
    return False


def cites_letters(choice: Translated) -> bool:
    """Whether it names others by their letters, as "Both A and B" does."""
    for _, text in choice.versions:
        words = _VOCABULARY.scan(plain(text))
        others = [word for word in words if not re.fullmatch("[A-L]", word.text)]
        meanings = {word.meaning for word in others} - {LINK, SIGN}
        if len(words) - len(others) > 1 and meanings and meanings <= {"some", "choice"}:
            return True
    return False


def _without_article(words: Spelling) -> Spelling:
    return words[1:] if words[1:] and words[1][1:].isalpha() and _LEAD_IN.match(words[0]) else words


def _without_twins(names: list[tuple[Spelling, int]]) -> dict[Spelling, int]:
    """A name that two choices share names neither."""
    places = dict(names)
    shared = {name for name, place in names if places[name] != place}
    return {name: place for name, place in places.items() if name and name not in shared}


def _read_choices(choices: Any) -> Texts:
    listed = choices if isinstance(choices, list | tuple) else [choices]
    return read_texts(list(map(_spelt, listed)))


def _spelt(choice: object) -> object:
    """A number from Python is written as each language does."""
    return {x: say(number_of(choice), x) for x in LANGUAGES} if is_number(choice) else choice


def _number_in(choice: Translated) -> Fraction | None:
    with suppress(InputError):
        return read_number(choice.say("en"), "en")
    return None


def written(picked: frozenset[int]) -> str:
    return " ".join(f"#{place + 1}" for place in sorted(picked))


@dataclass(frozen=True)
class ChoiceEditor:
    choices: tuple[tuple[int, Translated], ...]  # as shown, each with its place in the lesson
    takes_several: bool
    lang: str
    picked: frozenset[int]
    submits: bool = False

    @property
    def draft(self) -> str:
        return written(self.picked)

    def react(self, gesture: Gesture) -> "ChoiceEditor":
        if not isinstance(gesture, Press):
            return self
        one = frozenset({int(gesture.button.removeprefix("#")) - 1})
        if self.takes_several:
            return replace(self, picked=self.picked ^ one)
        return replace(self, picked=one, submits=True)

    def view(self, reveal: Reveal) -> View:
        rows = [
            (letter, place, choice.say(self.lang))
            for letter, (place, choice) in zip(ascii_uppercase, self.choices, strict=False)
        ]
        # A button cannot show maths, so such choices are listed above their letters.
        is_listed = any(has_markup(text) for *_, text in rows)
        buttons = tuple(
            Button(
                f"#{place + 1}",
                letter if is_listed else text,
                pressed=place in self.picked,
                group="choice",
            )
            for letter, place, text in rows
        )
        listing = "\n\n".join(f"**{letter}.** {text}" for letter, _, text in rows)
        return View(
            NO_SCENE,
            Note(Phrase("choice.start_several" if self.takes_several else "choice.start")),
            (*buttons, check_button(bool(self.picked))) if self.takes_several else buttons,
            help="",
            prose=listing if is_listed else "",
        )


class ChoiceQuestion(Question):
    """An answer names choices by their place in the teacher's list: "#1 #3"."""

    KIND = "choice"
    KEYS = (
        Key("text", "text", read_text, required=True),
        Key("choices", "text", _read_choices, required=True, many=True),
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
        """A choice is followed by its text or, if it alone was rewritten, by its place."""
        was = self.from_public({**earlier, "several": True})
        texts = [set(choice.stored.values()) for choice in self.choices]
        places = {
            old: new
            for old, choice in enumerate(was.choices)
            for new in sorted(self.order, key=lambda place: self.choices[place] == choice)
            if texts[new] & set(choice.stored.values())
        }
        if len(was.choices) == len(texts) == 1 + sum(old == new for old, new in places.items()):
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
        shown = tuple((place, self.choices[place]) for place in self.order)
        picked = self._picked(draft) if draft else frozenset()
        return ChoiceEditor(shown, self.takes_several, voice.lang, picked)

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
        """A number names the one choice that has its value, however that is written."""
        if is_number(answer):
            numbers, number = list(map(_number_in, self.choices)), number_of(answer)
            if numbers.count(number) == 1:
                return numbers.index(number)
        return self._names.place(read_text(_spelt(answer)).say("en"))


QUESTION = ChoiceQuestion
