"""The few verbs that every kind of question offers. An answer is kept as text."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from functools import cache
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeAlias

from mathgames.drawing import icons
from mathgames.exercises.faults import Faults
from mathgames.exercises.feedback import Mark
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.voice import Voice
from mathgames.play.screen import Button, Gesture, View

#: A question's keys, as a lesson file gives them or a hand-in keeps them.
Keys: TypeAlias = Mapping[str, Any]

LONGEST_ANSWER = 500
#: The sheet answers this button of a task, by reading and marking the task's draft.
CHECK = "check"


def check_button(enabled: bool = True) -> Button:
    return Button(CHECK, Phrase("button.check"), icons.CHECK, enabled=enabled, tone="main")


class Reveal(NamedTuple):
    """What a view may give away. With none of it, as in a test, it tells nothing of the key."""

    marked: bool = False  # the draft is marked: draw the mistake beside the right construction
    hints: int = 0  # how many of the hints to draw
    solution: bool = False


class Task(Protocol):
    """The frozen screen on which a question is answered. It never marks: its sheet does."""

    @property
    def draft(self) -> str:
        """All that the pupil has put down, readable or not, from which `pose` makes it again."""
        ...

    @property
    def submits(self) -> bool:
        """Whether the last gesture gave the draft as an answer, with no need of CHECK."""
        ...

    def react(self, gesture: Gesture) -> Self: ...

    def view(self, reveal: Reveal) -> View:
        """Its note says what to do. The sheet adds the question, marks, hints and solution."""
        ...


class Question(ABC):
    """One kind is one subclass, the `QUESTION` of kinds/KIND/question.py."""

    KIND: ClassVar[str]
    #: Reads each key apart, so that all faults are found at once. `__init__` takes the values by
    #: keyword, and raises an InputError if together they make no sound question.
    READERS: ClassVar[Mapping[str, Callable[[Any], object]]]
    #: What a question can be about, and the first level at which one is drawn. Each has a short
    #: name in the catalogues, under KIND.theme.THEME.
    THEMES: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def from_keys(cls, keys: Keys) -> Self:
        faults, values = Faults(), {}
        faults.refuse_unknown(keys, cls.READERS, cls.KIND)
        for key, read in cls.READERS.items():
            with faults.at(key):
                if key in keys:
                    values[key] = read(keys[key])
                elif key in _required(cls):
                    faults.add(key, Phrase("error.missing_key", key=key, kind=cls.KIND))
        faults.raise_any()
        return cls(**values)

    # Posing

    @property
    @abstractmethod
    def posed(self) -> Keys:
        """Its keys as JSON, one spelling for each question, and never with the right answer."""

    @property
    def public(self) -> Keys:
        """The keys that pose it in the pupils' copy of a test, and tell nothing of the answer."""
        return self.posed

    @classmethod
    def from_public(cls, keys: Keys) -> Self:
        """Where the key is the teacher's to give, it has a stand-in, and must not be marked."""
        return cls.from_keys(keys)

    def carried(self, answer: str, earlier: Keys) -> str:
        """An answer to an earlier wording, as an answer to this one; or an InputError."""
        return answer

    def recall(self, posed: Keys) -> Self:
        """The question that a hand-in says was posed in place of this one, or an InputError."""
        return self if posed == self.posed else self.from_keys(posed)

    @abstractmethod
    def prompt(self, voice: Voice) -> Text:
        """The question in a sentence or two of plain text, which also suits paper."""

    @abstractmethod
    def pose(self, draft: str, voice: Voice) -> Task:
        """The screen: blank for "", else holding a draft or an answer; or an InputError."""

    # Marking

    @abstractmethod
    def read(self, answer: object, lang: str) -> str:
        """The one text of a draft or an answer in any form, or an InputError that says why not.

        That text reads as itself in every language.
        """

    def shown(self, answer: str) -> Text:
        """An answer as the pupil would write it; `read` takes that back."""
        return answer

    @property
    @abstractmethod
    def key(self) -> str:
        """The text of an answer with full marks, or an InputError if there is none."""

    @abstractmethod
    def mark(self, answer: str, voice: Voice) -> Mark:
        """The voice chooses the words, and never the credit or the mistake."""

    def mistake_name(self, mistake: str) -> Text:
        """A few words for the teacher."""
        return Phrase(self.KIND + ".mistake." + mistake)

    # Explaining

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        """From the lightest on."""
        return ()

    @abstractmethod
    def solution(self, voice: Voice) -> Text:
        """The way to the key, in a few short sentences."""

    # Varying

    @property
    def theme(self) -> str:
        return ""

    @property
    def profile(self) -> Hashable:
        """What makes it as hard as it is. A posed variant is accepted if it has the same."""
        return ()

    def variant(self, lots: Random) -> Self:
        """Another question of the same profile, or this one if it has no like."""
        return self

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        """A new question on one of THEMES, which suits the level."""
        raise NotImplementedError

    def suits(self, level: str) -> bool:
        """Whether it is as hard as those drawn for a level, and so is accepted as one."""
        return False


@cache
def _required(kind: type) -> frozenset[str]:
    parameters = inspect.signature(kind).parameters.values()
    return frozenset(one.name for one in parameters if one.default is one.empty)
