"""The few verbs that every kind of question offers. An answer is kept as text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeAlias

from mathgames.drawing import icons
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given
from mathgames.exercises.keys import Key, values_in
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError
from mathgames.language.voice import Voice
from mathgames.play.screen import Button, Field, Form, Gesture, Type, View

#: A question's keys, as a lesson file gives them or a hand-in keeps them.
Keys: TypeAlias = Mapping[str, Any]

LONGEST_ANSWER = 500
#: The exercise answers this button of an editor, by reading and marking the editor's draft.
CHECK = "check"


def check_button(enabled: bool = True) -> Button:
    return Button(CHECK, Phrase("button.check"), icons.CHECK, enabled=enabled, tone="main")


class Reveal(NamedTuple):
    """What a view may give away. With none of it, as in a test, it tells nothing of the key."""

    marked: bool = False  # the draft is marked: draw the mistake beside the right construction
    hints: int = 0  # how many of the hints to draw
    solution: bool = False

    @property
    def is_told(self) -> bool:
        return self.marked or self.solution


class Editor(Protocol):
    """The frozen screen on which a question is answered. It never marks: its exercise does.

    One that needs no CHECK also has `submits`, true once a gesture has given the answer.
    """

    @property
    def draft(self) -> str:
        """All that the pupil has put down, readable or not, from which `pose` makes it again."""
        ...

    def react(self, gesture: Gesture) -> Self: ...

    def view(self, reveal: Reveal) -> View:
        """Its note says what to do. The exercise adds the question, marks, hints and solution."""
        ...


@dataclass(frozen=True)
class TextEditor:
    """For an answer that is only typed, in the one field of a view."""

    draft: str
    view_of: Callable[[str, Reveal], View]

    def react(self, gesture: Gesture) -> "TextEditor":
        return TextEditor(gesture.text, self.view_of) if isinstance(gesture, Type) else self

    def view(self, reveal: Reveal) -> View:
        return self.view_of(self.draft, reveal)


def answer_line(label: Text, draft: str) -> Form:
    return Form(label, ((Field("answer", label, draft),),), CHECK)


@dataclass(frozen=True)
class PaperForm:
    """What stands on a worksheet in place of a screen. In the teacher's key it is filled in."""

    scene: Scene = NO_SCENE
    options: tuple[tuple[Text, bool], ...] = ()  # boxes to tick, and whether each is ticked
    forms: tuple[Form, ...] = ()  # lines and matrices to fill
    instruction: Text = ""  # how to answer with a pencil, where the question does not say
    remark: Text = ""  # for the key, where its picture and its ticks would leave a doubt
    solution: Text = ""  # for the key, in place of the screen's
    is_true_scale: bool = False  # a unit of the scene measures 1 cm, for ruler and compasses


class Question(ABC):
    """One kind is one subclass, the `QUESTION` of kinds/KIND.py or kinds/KIND/question.py."""

    KIND: ClassVar[str]
    #: `__init__` takes their values by name, and raises an InputError if together they make no
    #: sound question.
    KEYS: ClassVar[tuple[Key, ...]]
    #: What a question can be about, and the first level at which one is drawn. Each has a short
    #: name in the catalogues, under KIND.theme.THEME.
    THEMES: ClassVar[Mapping[str, str]] = {}
    #: Those of THEMES that came after the kind was released, each with the only levels that draw
    #: it when no theme is named. At the others it would change what a name or a seed has drawn.
    LATE_THEMES: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    #: Whether the teacher marks each answer. With no feedback there is no second try, so what is
    #: left in the box counts; and no pupils' copy holds its secrets, even for practice.
    IS_WRITTEN: ClassVar[bool] = False

    @classmethod
    def key_names(cls) -> list[str]:
        return [key.name for key in cls.KEYS]

    @classmethod
    @cache
    def is_worded(cls) -> bool:
        """Whether the teacher's words are the question, so that the kit cannot find its key."""
        return cls.IS_WRITTEN or any(key.secret and key.required for key in cls.KEYS)

    @classmethod
    def from_keys(cls, keys: Keys) -> Self:
        return cls.from_values(values_in(cls.KEYS, keys, cls.KIND))

    @classmethod
    def from_values(cls, values: Keys) -> Self:
        """A kind that has several ways of answering, each a class, chooses among them here."""
        return cls(**values)

    # Posing

    @property
    @abstractmethod
    def posed(self) -> Keys:
        """Its keys as JSON, one spelling for each question, and none that is secret."""

    @property
    def public(self) -> Keys:
        """The keys that pose it in the pupils' copy of a test, and tell nothing of the answer."""
        return self.posed

    @classmethod
    def from_public(cls, keys: Keys) -> Self:
        """Where the key is the teacher's to give, it has a stand-in, and must not be marked."""
        stand_ins = {key.name: key.stand_in for key in cls.KEYS if key.secret and key.required}
        return cls.from_keys({**keys, **stand_ins})

    @property
    def given(self) -> Given:
        """Its data in sympy and geometry values, never its key. By default, its public keys."""
        public = self.public
        keys = (key for key in self.KEYS if key.name in public and not key.secret)
        return Given(**{key.name: key.given(public[key.name]) for key in keys})

    def carried(self, answer: str, earlier: Keys) -> str:
        """An answer to an earlier wording, as an answer to this one; or an InputError."""
        return answer

    def recall(self, posed: Keys) -> Self:
        """The question that a hand-in says was posed in place of this one, or an InputError."""
        if posed == self.posed:
            return self
        if self.is_worded():
            raise IllegalError(Phrase("exercise.changed"))
        return self.from_keys(posed)

    @abstractmethod
    def prompt(self, voice: Voice) -> Text:
        """The question in a sentence or two of plain text, which also suits paper."""

    @abstractmethod
    def pose(self, draft: str, voice: Voice) -> Editor:
        """The screen: blank for "", else holding a draft or an answer; or an InputError."""

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        """By default its screen, with a box to tick for each button that stays pressed."""
        blank = _blank_view(self, voice)
        view = self.pose(self.key, voice).view(Reveal(solution=True)) if solved else blank
        ticked = {button.id for button in view.buttons if button.pressed}
        switches = (button for button in blank.buttons if button.pressed is not None)
        options = tuple((button.label, button.id in ticked) for button in switches)
        return PaperForm(view.scene, options, view.forms)

    # Marking

    @abstractmethod
    def read(self, answer: object, lang: str) -> str:
        """The one text of a draft or an answer in any form, or an InputError that says why not.

        That text reads as itself in every language.
        """

    def shown(self, answer: str) -> Text:
        """An answer as the pupil would write it; `read` takes that back."""
        return answer

    def without_working(self, answer: str) -> str:
        """An answer less what only led to it, so that those with one result count as the same."""
        return answer

    def value_of(self, answer: str) -> object:
        """The text of an answer as a sympy or geometry value, if it has one; `read` takes it."""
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


@lru_cache(maxsize=32)  # a worksheet and its key both need it
def _blank_view(question: Question, voice: Voice) -> View:
    return question.pose("", voice).view(Reveal())
