"""A step, graded or not, read from the keys that a teacher writes."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from numbers import Real
from random import Random

from mathgames.drawing.scene import Scene
from mathgames.exercises.faults import Faults, among, placed_at
from mathgames.exercises.keys import Key, read_keys
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.picture import described, read_picture
from mathgames.exercises.question import Keys, Question
from mathgames.exercises.texts import Translated, read_full_text, read_text, read_texts
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote
from mathgames.language.voice import LEVELS, Voice, read_level
from mathgames.play.randomness import shuffled

MOST_POINTS = 10**6
_KEPT_AGAIN = ("kind", "intro", "text", "choices")
GAMES = ("board", "ladder", "collection", "duel", "models", "volume", "koi", "lab", "drill")
#: Keys that only a question has, and that tell of a forgotten `kind`.
GRADED = ("points", "answer", "choices", "of", "axis", "centre", "vary", "count")


@dataclass(frozen=True)
class Draw:
    """In place of a question: one that is drawn for each pupil."""

    kind: type[Question]
    level: str
    themes: tuple[str, ...]
    series: str = ""  # the id that the steps drawn from the same keys share
    turn: int = 0  # in that series

    def question(self, seed: str) -> Question:
        """A series takes each theme once before any twice, in an order that tells no answer."""
        rounds, place = divmod(self.turn, len(self.themes))
        theme = shuffled(self.themes, Random(f"{seed}/{self.series}/{rounds}"))[place]
        return self.kind.drawn(Random(f"{seed}/{self.series}.{self.turn}"), self.level, theme)


@dataclass(frozen=True)
class Step:
    question: Question  # for a step that varies or is drawn, one example of it
    id: str = ""
    title: Text = ""
    intro: Text = ""
    text: Translated | None = None
    points: Fraction = Fraction(1)
    hints: tuple[Translated, ...] = ()
    solution: Translated | None = None
    picture: Scene | None = None
    vary: bool = False
    challenge: bool = False  # for those who finish early, and left out of the total
    skill: Text = ""  # what it trains, if not what its kind and theme say
    level: str | None = None  # if not the lesson's
    draw: Draw | None = None
    keys: Keys = field(default_factory=dict, compare=False)  # as they were written

    @classmethod
    def read(cls, keys: Keys, level: str, turn: int = 0, is_public: bool = False) -> "Step":
        """`turn` counts the steps drawn from the same keys, which take the themes in turn.

        Keys that are public come from the pupils' copy of a test.
        """
        faults, picture = Faults(), Key("picture", "picture", partial(read_picture, level=level))
        values = read_keys((*STEP_KEYS, picture), keys, faults)
        with faults.at():
            values |= _read_question(keys, values.get("level", level), turn, is_public)
        faults.raise_any()
        step = cls(**described(values), keys=keys)
        step._require_sense()
        return step

    def question_for(self, lesson: str, pupil: str) -> Question:
        """The same for one name, however its case, accents and order are typed."""
        if not self.varies:
            return self.question
        seed = " ".join((lesson, *name_parts(pupil)))
        if self.draw:
            return self.draw.question(seed)
        return self.question.variant(Random(f"{seed}/{self.id}"))

    def again(self, level: str) -> "Step | None":
        """Its like, for a review. Only that and `check` read it, so lessons open no slower."""
        if "again" not in self.keys:
            return None
        faults = Faults()
        with faults.at("again"):
            if not isinstance(own := self.keys["again"], Mapping):
                raise UnreadableError(Phrase("fault.again"))
            kept = {key: self.keys[key] for key in _KEPT_AGAIN if key in self.keys}
            step = Step.read({**kept, **own}, level)
        faults.raise_any()
        return step

    def recall(self, posed: Keys) -> Question | None:
        """The question that a hand-in holds, unless this step would no longer pose it."""
        own = {key: value for key, value in posed.items() if key != "kind"}
        try:
            question = self.question.recall(own) if posed.get("kind") == self.kind else None
        except InputError:
            return None
        return question if question and self._would_pose(question) else None

    @property
    def kind(self) -> str:
        return self.question.KIND

    @property
    def varies(self) -> bool:
        """Whether each pupil gets a question of their own."""
        return bool(self.vary or self.draw)

    @property
    def is_worded(self) -> bool:
        return self.question.is_worded()

    def wording(self, question: Question, voice: Voice) -> tuple[Text, ...]:
        """The teacher's text replaces the question, but cannot know that of each pupil."""
        if self.text is None:
            return (question.prompt(voice),)
        is_known = self.is_worded or not self.varies
        return (self.text,) if is_known else (self.text, question.prompt(voice))

    def _would_pose(self, question: Question) -> bool:
        if self.draw:
            return question.theme in self.draw.themes and question.suits(self.draw.level)
        if self.vary:
            return question.profile == self.question.profile
        # A question in the teacher's own words has judged that itself, in `recall`.
        return self.is_worded or question is self.question or question.posed == self.question.posed

    def _require_sense(self) -> None:
        if self.vary and type(self.question).variant is Question.variant:
            raise IllegalError(Phrase("fault.no_variant", kind=self.kind))
        if self.solution and self.question.IS_WRITTEN:
            raise IllegalError(Phrase("written.no_solution"))


def posed(question: Question) -> Keys:
    return {"kind": question.KIND, **question.posed}


def themes_at(kind: type[Question], level: str) -> list[str]:
    reached = LEVELS[: LEVELS.index(level) + 1]
    if themes := [theme for theme, first in kind.THEMES.items() if first in reached]:
        return themes
    raise IllegalError(Phrase("fault.no_draw", kind=kind.KIND, level=level))


def usual_themes(kind: type[Question], level: str) -> list[str]:
    """Those that are drawn when none is named: the late ones too, if the level has no other."""
    themes = themes_at(kind, level)
    return [one for one in themes if level in kind.LATE_THEMES.get(one, LEVELS)] or themes


def is_drawn(kind: type[Question], keys: Keys) -> bool:
    is_stated = keys.keys() & kind.key_names()
    return bool(kind.THEMES and not is_stated and keys.keys() & {"level", "count", "theme"})


def _read_question(keys: Keys, level: str, turn: int, is_public: bool) -> dict[str, object]:
    with placed_at("kind"):
        kind = kind_named(keys.get("kind", ""))
    faults = Faults()
    names, shared = kind.key_names(), (key.name for key in STEP_KEYS)
    known = dict.fromkeys((*names, *shared, "picture", "kind", "count", "theme", "again"))
    faults.refuse_unknown(() if is_public else keys, known, kind.KIND)
    own = {key: value for key, value in keys.items() if key in names}
    if is_drawn(kind, keys):
        faults.raise_any()
        draw = _read_draw(kind, keys, level, turn)
        return {"draw": draw, "question": draw.question("")}
    for key in filter(keys.__contains__, ("count", "theme")):
        faults.add(key, Phrase("fault.not_drawn", kind=kind.KIND))
    with faults.at():
        more = {key: value for key, value in keys.items() if key not in known}
        question = kind.from_public(own | more) if is_public else kind.from_keys(own)
    faults.raise_any()
    return {"question": question}


def _read_draw(kind: type[Question], keys: Keys, level: str, turn: int) -> Draw:
    asked, known = keys.get("theme", []), themes_at(kind, level)
    named = [among(known, one) for one in (asked if isinstance(asked, list | tuple) else [asked])]
    themes = named or usual_themes(kind, level)
    return Draw(kind, level, tuple(themes), str(keys.get("id", "")), turn)


def name_parts(pupil: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", pupil.casefold())
    plain = (x if x.isalnum() else " " for x in letters if not unicodedata.combining(x))
    return sorted("".join(plain).split()) or [pupil]


def read_points(points: object) -> Fraction:
    is_switch = isinstance(points, bool)
    if isinstance(points, Real) and not is_switch and points <= MOST_POINTS and not points < 0:
        return Fraction(str(points))
    raise UnreadableError(Phrase("error.points", value=quote(points)))


def _read_hints(hints: object) -> tuple[Translated, ...]:
    return tuple(read_full_text(one.stored) for one in read_texts(hints))


#: Those of a step of any kind, beside its picture, which is read at the lesson's level.
STEP_KEYS = (
    Key("id", "word", str),
    Key("title", "text", read_text),
    Key("intro", "text", read_text),
    Key("text", "text", read_full_text),
    Key("alt", "text", read_full_text),
    Key("skill", "text", read_full_text),
    Key("points", "number", read_points),
    Key("hints", "text", _read_hints, many=True, secret=True),
    Key("solution", "text", read_full_text, secret=True),
    Key("level", "word", read_level, allowed=LEVELS),
    Key.switch("vary"),
    Key.switch("challenge"),
)


@dataclass(frozen=True)
class UngradedStep:
    """Prose, with a picture or a game."""

    id: str = ""
    title: Text = ""
    text: Text = ""
    picture: Scene | None = None
    challenge: bool = False
    level: str | None = None  # if not the lesson's
    game: str | None = None
    options: Keys = field(default_factory=dict)  # the arguments of the game's widget
    keys: Keys = field(default_factory=dict, compare=False)  # as they were written

    @classmethod
    def read(cls, keys: Keys, level: str) -> "UngradedStep":
        declared = (
            Key("id", "word", str),
            Key("title", "text", read_text),
            Key("text", "text", read_text),
            Key("picture", "picture", partial(read_picture, level=level)),
            Key("alt", "text", read_full_text),
            Key.switch("challenge"),
            Key("level", "word", read_level),
            Key.one_of("game", GAMES),
        )
        faults, names = Faults(), [key.name for key in declared]
        values = read_keys(declared, keys, faults)
        options = {key: value for key, value in keys.items() if key not in names}
        if "game" in keys:
            if "picture" in keys:
                faults.add("picture", Phrase("lesson.game_picture"))
        elif options.keys() & GRADED:
            faults.add("kind", Phrase("lesson.no_kind"))
        else:
            faults.refuse_unknown(options, (*names, "kind"))
        faults.raise_any()
        return cls(**described(values), options=options, keys=keys)
