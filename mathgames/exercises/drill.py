"""Questions without end. Each theme has its turn, and one that was missed has more."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import TypeAlias

from mathgames.drawing import icons
from mathgames.exercises.faults import among
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.question import Question
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step, themes_at, usual_themes
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, speaking
from mathgames.language.voice import Voice
from mathgames.play.randomness import choose_seed, shuffled
from mathgames.play.screen import Button, Gesture, Press, View
from mathgames.play.session import Session

Topic: TypeAlias = tuple[type[Question], str]

NEXT = "drill:next"
MOST_OWED = 3


@dataclass(frozen=True)
class Round:
    """A deck holds each topic twice, so that its last cards cannot be told by elimination."""

    topics_at: Callable[[str], tuple[Topic, ...]] = field(compare=False)
    level: str  # at which the questions are drawn
    seed: int
    exercise: ExerciseScreen
    deck: tuple[Topic, ...]  # the topic on show comes first
    owed: tuple[Topic, ...] = ()  # one for each miss not yet made good; they join the next deck
    earlier: tuple[bool, ...] = ()  # whether each question was right at the first try

    @classmethod
    def first(
        cls, topics_at: Callable[[str], tuple[Topic, ...]], voice: Voice, seed: int
    ) -> "Round":
        lots = Random(seed)
        deck = tuple(shuffled(topics_at(voice.level) * 2, lots))
        return cls(topics_at, voice.level, seed, _exercise(deck[0], voice.level, voice, lots), deck)

    def in_voice(self, voice: Voice) -> "Round":
        """Another level has other questions, but one that is begun stays, and so does the tally."""
        own = self.exercise
        spoken = replace(self, exercise=own.in_voice(voice))
        if voice.level == self.level:
            return spoken
        with suppress(InputError):  # a level that has no such questions changes only the words
            fresh = Round.first(self.topics_at, voice, self.seed + len(self.earlier))
            if own.events or own.draft != own.question.pose("", own.voice).draft:
                fresh = replace(fresh, exercise=spoken.exercise, deck=(self.deck[0], *fresh.deck))
            return replace(fresh, earlier=self.earlier)
        return spoken

    @property
    def results(self) -> tuple[bool, ...]:
        attempts = self.exercise.attempts
        if attempts.first is None:
            return (*self.earlier, False) if attempts.saw_solution else self.earlier
        return (*self.earlier, attempts.first[1].correct)

    @property
    def is_tried(self) -> bool:
        return len(self.results) > len(self.earlier)

    def following(self) -> "Round":
        """A question that was not tried is a miss."""
        topic, *deck = self.deck
        owed, is_right = list(self.owed), self.is_tried and self.results[-1]
        lots = Random(f"{self.seed}/{len(self.earlier)}")
        if is_right and topic in owed:
            owed.remove(topic)
        elif not is_right and owed.count(topic) < MOST_OWED:
            owed.append(topic)
        topics = self.topics_at(self.level)
        owed = [one for one in owed if one in topics]  # the level may have changed
        deck = deck or shuffled((*topics * 2, *owed), lots)
        exercise = _exercise(deck[0], self.level, self.exercise.voice, lots)
        earlier = (*self.earlier, is_right)
        return replace(self, exercise=exercise, deck=tuple(deck), owed=tuple(owed), earlier=earlier)

    def react(self, gesture: Gesture) -> "Round":
        if isinstance(gesture, Press) and gesture.button == NEXT:
            return self.following()
        return replace(self, exercise=self.exercise.react(gesture))

    def view(self) -> View:
        view, results = self.exercise.view(), self.results
        streak = (*results[::-1], False).index(False)
        badge = Phrase("drill.tally", right=sum(results), asked=len(results))
        if streak > 2:
            badge = Phrase("drill.streak", tally=badge, streak=streak)
        onward = Button(NEXT, Phrase("button.next-question"), icons.GO, enabled=self.is_tried)
        onward = replace(onward, tone="main" if self.exercise.attempts.is_over else "")
        return replace(view, badge=badge, buttons=(*view.buttons, onward))


def open_drill(
    voice: Voice,
    kinds: str | Sequence[str] = "pair",
    themes: str | Sequence[str] = (),
    seed: int | None = None,
) -> Session[Round]:
    with speaking(voice.lang):
        topics_at = partial(_topics, _listed(kinds), _listed(themes))
        return Session(Round.first(topics_at, voice, choose_seed(seed)), voice)


def _topics(kinds: list[object], themes: list[object], level: str) -> tuple[Topic, ...]:
    named, on_offer = map(kind_named, kinds or [""]), themes_at if themes else usual_themes
    topics = [(kind, theme) for kind in named for theme in on_offer(kind, level)]
    known = dict.fromkeys(theme for _, theme in topics)
    wanted = [among(known, theme) for theme in themes] or known
    return tuple(dict.fromkeys(topic for topic in topics if topic[1] in wanted))


def _listed(names: object) -> list[object]:
    if isinstance(names, str):
        return list(names.replace(",", " ").split())
    return list(names) if isinstance(names, Sequence) else [names]


def _exercise(topic: Topic, level: str, voice: Voice, lots: Random) -> ExerciseScreen:
    kind, theme = topic
    question = kind.drawn(lots, level, theme)
    return ExerciseScreen.blank(Step(question), question, voice)
