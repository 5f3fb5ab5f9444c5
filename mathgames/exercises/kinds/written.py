"""A few sentences, which the teacher reads and marks."""

import re
from fractions import Fraction

from mathgames.drawing import icons
from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.feedback import Mark
from mathgames.exercises.keys import Key
from mathgames.exercises.question import CHECK, Keys, PaperForm, Question, Reveal, TextEditor
from mathgames.exercises.texts import Translated, read_full_text
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.play.screen import LONGEST_FIELD, Button, Field, Form, Note, View

USUAL_LINES, MOST_LINES = 6, 20
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def _read_lines(lines: object) -> int:
    if type(lines) is int and 2 <= lines <= MOST_LINES:
        return lines
    raise UnreadableError(Phrase("written.lines", value=quote(lines), most=MOST_LINES))


class WrittenQuestion(Question):
    KIND = "written"
    KEYS = (
        Key("text", "text", read_full_text, required=True),
        Key("answer", "text", read_full_text, secret=True),
        Key("lines", "number", _read_lines),
    )
    IS_WRITTEN = True

    def __init__(
        self, *, text: Translated, answer: Translated | None = None, lines: int = USUAL_LINES
    ) -> None:
        self.text, self.model, self.lines = text, answer, lines

    @property
    def posed(self) -> Keys:
        return {"text": self.text.stored}

    @property
    def public(self) -> Keys:
        return {**self.posed, "lines": self.lines}

    def prompt(self, voice: Voice) -> Text:
        return self.text

    def pose(self, draft: str, voice: Voice) -> TextEditor:
        return TextEditor(draft, _view)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        if solved:
            return PaperForm(remark="" if self.model else self.solution(voice))
        return PaperForm(forms=(_form(Phrase("paper.sheet.answer"), "", self.lines),))

    def read(self, answer: object, lang: str) -> str:
        lines = short_text("answer", answer, LONGEST_FIELD).splitlines()
        tidy = "\n".join(" ".join(_CONTROLS.sub(" ", line).split()) for line in lines).strip()
        if not tidy:
            raise UnreadableError(Phrase("written.empty"))
        return re.sub("\n{3,}", "\n\n", tidy)

    @property
    def key(self) -> str:
        """No text is sure of full marks, not even the model."""
        return ""

    def mark(self, answer: str, voice: Voice) -> Mark:
        return Mark(Fraction(0), Phrase("written.kept"), fault=Phrase("written.unmarked"))

    def solution(self, voice: Voice) -> Text:
        return self.model or Phrase("written.no_model")


def _view(draft: str, _reveal: Reveal) -> View:
    done = Button(CHECK, Phrase("written.done"), icons.CHECK, tone="main")
    form = _form(Phrase("number.label"), draft, USUAL_LINES)
    return View(NO_SCENE, Note(Phrase("written.start")), (done,), "", forms=(form,))


def _form(label: Text, text: str, lines: int) -> Form:
    name = Phrase("written.field", most=LONGEST_FIELD)
    return Form(label, ((Field("written", name, text, lines=lines),),), CHECK)


QUESTION = WrittenQuestion
