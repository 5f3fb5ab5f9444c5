"""Are the diagonals of a quadrilateral axes of symmetry? A whole kind, in one module."""

from dataclasses import dataclass, replace

from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.faults import among
from mathgames.exercises.feedback import Mark
from mathgames.exercises.keys import Key
from mathgames.exercises.question import Question
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Button, Note, Press, View

WORDS = ("yes", "no")
TRUTH = {"rhombus": "yes", "rectangle": "no"}


@dataclass(frozen=True)
class DiagonalsEditor:
    draft: str
    submits: bool = False

    def react(self, gesture):
        return DiagonalsEditor(gesture.button, submits=True) if isinstance(gesture, Press) else self

    def view(self, reveal):
        buttons = (Button(x, Phrase(f"diagonals.{x}"), pressed=x == self.draft) for x in WORDS)
        return View(NO_SCENE, Note(Phrase("diagonals.start")), tuple(buttons), help="")


class DiagonalsQuestion(Question):
    KIND = "diagonals"
    KEYS = (Key.one_of("shape", TRUTH, required=True),)

    def __init__(self, *, shape):
        self.shape = shape

    @property
    def posed(self):
        return {"shape": self.shape}

    def prompt(self, voice):
        return Phrase("diagonals.ask", shape=Phrase(f"diagonals.{self.shape}"))

    def pose(self, draft, voice):
        return DiagonalsEditor(draft)

    def on_paper(self, voice, solved):
        return replace(super().on_paper(voice, solved), instruction=Phrase("diagonals.paper"))

    def read(self, answer, lang):
        return among(WORDS, answer)

    @property
    def key(self):
        return TRUTH[self.shape]

    def mark(self, answer, voice):
        return (Mark.right if answer == self.key else Mark.wrong)(self.solution(voice))

    def solution(self, voice):
        return Phrase(f"diagonals.why.{self.key}")


QUESTION = DiagonalsQuestion
