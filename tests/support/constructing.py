"""Constructions on plain paper, and a pupil who makes them by tapping what is on the screen."""

import cmath

from mathgames.exercises.kinds.image.question import ImageQuestion
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step
from mathgames.language.voice import Voice
from mathgames.play.screen import Drop, Press, Tap, Type

A, B, C, CENTRE = -4 + 1j, -1.5 + 3j, -2 - 1j, 0.5j
TRIANGLE = {"paper": "plain", "figure": "A(-4, 1) B(-1.5, 3) C(-2, -1) O(0, 0.5), ABC"}
MIRROR = {"paper": "plain", "of": "A(-3, 2)", "axis": "y = 2x"}
TURN = {**TRIANGLE, "of": "A", "centre": "O", "angle": -110}
HIDDEN = {**TRIANGLE, "centre": "O", "known": "A B"}


def turned(point, degrees):
    return CENTRE + (point - CENTRE) * cmath.rect(1, degrees * cmath.pi / 180)


class Constructor:
    def __init__(self, keys, lang="en"):
        question = ImageQuestion.from_keys(keys)
        self.screen = ExerciseScreen.blank(Step(question), question, Voice(lang, "3e"))

    @property
    def board(self):
        return self.screen.editor.toolbox.board

    def does(self, *actions):
        """A text is a button or a target, a number the point nearest to it, and a pair a drag."""
        for action in actions:
            gesture = self._gesture(action)
            assert self.screen.view().offers(gesture), gesture
            self.screen = self.screen.react(gesture)
        return self

    def _gesture(self, action):
        if isinstance(action, tuple):
            return Drop(*action)
        if not isinstance(action, str):
            points = self.board.points
            return Tap(min(points, key=lambda key: abs(points[key][0] - action)))
        if action.startswith("="):
            return Type("measure", action[1:])
        names = {name.say("en"): key for key, (name, _) in self.board.lines.items()}
        return Tap(names[action]) if action in names else Press(action)

    @property
    def note(self):
        return self.screen.view().note.text.say(self.screen.voice.lang)

    @property
    def mark(self):
        return self.does("check").screen.attempts.last.mark
