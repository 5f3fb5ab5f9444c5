"""How a choice is named in a typed answer."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from mathgames.exercises.texts import Translated
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote
from mathgames.notation.text import complaining, folded, plain
from mathgames.notation.vocabulary import LINK, SIGN, Vocabulary, brief, refuse_spoilers

MOST_PIECES = 40  # that commas make of an answer
MOST_LEAD_IN = 6  # words before a choice

Spelling = tuple[str, ...]

_VOCABULARY = Vocabulary("choice.words.{meaning}")
#: Numbers, words and signs; not punctuation, Markdown's marks, or the apostrophe within a word.
_TOKEN = re.compile(r"""\d+(?:[.,/]\d+)?|[^\W\d_]+|'(?!\w)|:(?= ?\d)|[^\w\s.,;:!?"'«»“”*]""")
_PAIR = re.compile(r"\((-?\d+),(\d+)\)")
_SEPARATOR = re.compile(r"(\s*[|,;&+\n]\s*|\s+(?:and|et)\s+)", re.IGNORECASE)
_LEAD_IN = re.compile(r"^(?:an?|the|les?|la|l|une?|des)$")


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

    @property
    def has_letters(self) -> bool:
        """They would be ambiguous if a choice were itself a letter."""
        return bool(self._letters)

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
