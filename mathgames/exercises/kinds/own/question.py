"""Any question that a Python function of the teacher's can mark."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.faults import Faults
from mathgames.exercises.feedback import Mark
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.own.check import Check, checked, read_check
from mathgames.exercises.kinds.own.forms import FORMS
from mathgames.exercises.question import (
    CHECK,
    LONGEST_ANSWER,
    Keys,
    PaperForm,
    Question,
    Reveal,
    check_button,
)
from mathgames.exercises.texts import Translated, read_text
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.notation import read_matrix, read_number
from mathgames.plane.drafts import read_fields, write_fields
from mathgames.play.screen import Field, Form, Gesture, Note, Type, View

SIZES = (2, 3, 4)
_ENTRY = "entry:"
#: A float that stands for no fraction, such as √3/2, would fail an exact check though it is right.
_ROUNDED = re.compile(r"[./]\d{14}")


def _read_size(size: object) -> int:
    if str(size) not in map(str, SIZES):
        raise UnreadableError(Phrase("own.size"))
    return int(str(size))


class OwnQuestion(Question):
    """Many answers may be right, so it has a key only if the teacher gives one as `answer`."""

    KIND = "own"
    KEYS = (
        Key("text", "text", read_text, required=True),
        Key.one_of("reads", FORMS, required=True),
        Key("check", "function", read_check, required=True, secret=True, stand_in=lambda _: None),
        Key("size", "number", _read_size, allowed=SIZES),
        Key("answer", "text", secret=True),
    )

    def __init__(
        self,
        *,
        text: Translated,
        reads: str,
        check: Check,
        size: int | None = None,
        answer: object = None,
    ) -> None:
        self.text, self.reads, self.size, self._form = text, reads, size, FORMS[reads]
        self._check, self._key = check, ""
        self._mistakes: dict[str, Text] = {}
        # A check may be slow, and the screen asks for the same mark again and again.
        self._marked = lru_cache(maxsize=2**10)(self._run_check)
        faults = Faults()
        if size and reads != "matrix":
            faults.add("size", Phrase("own.size"))
        elif answer is not None:
            with faults.at("answer"):
                self._key = self._proved(self._read(answer, None))
        faults.raise_any()

    @property
    def posed(self) -> Keys:
        size = {"size": self.size} if self.size else {}
        return {"text": self.text.stored, "reads": self.reads, **size}

    def carried(self, answer: str, earlier: Keys) -> str:
        if earlier.get("reads") != self.reads:
            raise IllegalError(Phrase("exercise.changed"))
        return answer

    def prompt(self, voice: Voice) -> Text:
        return self.text

    def pose(self, draft: str, voice: Voice) -> "OwnEditor":
        if not self.size:
            return OwnEditor(self.reads, (draft,))
        count = self.size**2
        texts = read_fields(draft, count) if draft else [""] * count
        if texts is None:
            rows = read_matrix(self.read(draft, voice.lang))
            texts = [say(entry, voice.lang) for row in rows for entry in row]
        return OwnEditor(self.reads, tuple(texts), self.size)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        if solved and not self.key:
            return PaperForm(remark=self.solution(voice))
        draft = say(self.shown(self.key), voice.lang) if solved else ""
        (form,) = self.pose(draft, voice).view(Reveal()).forms
        if self.size:
            return PaperForm(forms=(form,))
        # A long example asks for room to write.
        field = replace(form.rows[0][0], example=Phrase(f"own.start.{self.reads}"))
        rows = form.rows if self.reads in ("number", "point", "line") else ((field,),)
        return PaperForm(forms=(replace(form, label=Phrase("paper.sheet.answer"), rows=rows),))

    def read(self, answer: object, lang: str) -> str:
        return self._read(answer, lang)

    def shown(self, answer: str) -> Text:
        return self._form.shown(self._form.of_text(answer, None)) if answer else ""

    def value_of(self, answer: str) -> object:
        """A stored answer, as the check gets it."""
        return self._form.for_check(self._form.of_text(answer, None))

    @property
    def key(self) -> str:
        return self._key

    def mark(self, answer: str, voice: Voice) -> Mark:
        return self._marked(answer)

    def mistake_name(self, mistake: str) -> Text:
        return self._mistakes.get(mistake, mistake)

    def solution(self, voice: Voice) -> Text:
        if self.key:
            return Phrase("own.solution", answer=self.shown(self.key))
        return Phrase("own.no_key")

    def _read(self, answer: object, lang: str | None) -> str:
        form, size = self._form, self.size
        if size and (fields := read_fields(answer, size**2)) is not None:
            if not all(map(str.strip, fields)):
                raise UnreadableError(Phrase("matrix.unfinished"))
            numbers = [read_number(text, lang) for text in fields]
            answer = [numbers[at : at + size] for at in range(0, size**2, size)]
        value = form.of_text(answer, lang) if isinstance(answer, str) else form.of_value(answer)
        if size and [len(row) for row in value] != [size] * size:
            raise UnreadableError(Phrase("matrix.size", size=size))
        text = short_text("answer", form.write(value), LONGEST_ANSWER)
        if not isinstance(answer, str) and _ROUNDED.search(text):
            raise UnreadableError(Phrase("exact.irrational", value=quote(answer)))
        form.of_text(text, None)  # only what can be read again is kept
        return text

    def _run_check(self, answer: str) -> Mark:
        mark = checked(self._check, self.value_of(answer))
        if mark.mistake:
            self._mistakes[mark.mistake] = mark.reason
        return mark

    def _proved(self, key: str) -> str:
        mark = self._marked(key)
        if not mark.correct:
            reason = mark.fault or mark.reason
            raise IllegalError(
                Phrase("own.key_fails", answer=quote(self.shown(key)), reason=reason)
            )
        return key


@dataclass(frozen=True)
class OwnEditor:
    """One line, or the entries of a matrix of that size."""

    reads: str
    texts: tuple[str, ...]
    size: int | None = None
    submits = False

    @property
    def draft(self) -> str:
        return write_fields(self.texts) if self.size else self.texts[0]

    def react(self, gesture: Gesture) -> "OwnEditor":
        if not isinstance(gesture, Type):
            return self
        at = int(gesture.target.removeprefix(_ENTRY)) if self.size else 0
        return replace(self, texts=(*self.texts[:at], gesture.text, *self.texts[at + 1 :]))

    def view(self, reveal: Reveal) -> View:
        note = Phrase("own.start.entries" if self.size else f"own.start.{self.reads}")
        return View(NO_SCENE, Note(note), (check_button(),), "", forms=(self._form(),))

    def _form(self) -> Form:
        label, size = Phrase("number.label"), self.size
        if not size:
            return Form(label, ((Field("answer", label, self.draft),),), CHECK)

        def field(row: int, column: int) -> Field:
            name, at = Phrase("matrix.entry", row=row + 1, column=column + 1), row * size + column
            return Field(f"{_ENTRY}{at}", name, self.texts[at])

        rows = tuple(tuple(field(row, column) for column in range(size)) for row in range(size))
        return Form("M =", rows, CHECK, bracketed=True)


QUESTION = OwnQuestion
