"""A step as a pupil works on it: its editor, the answers given so far, hints and the solution."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from mathgames.drawing.montage import illustrated
from mathgames.exercises.attempts import Attempts, Counts, Draft, Events, then
from mathgames.exercises.feedback import Feedback, Mark
from mathgames.exercises.question import CHECK, Editor, Question, Reveal
from mathgames.exercises.step import Step
from mathgames.exercises.texts import Translated, has_markup, paragraphs
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.screen import Button, Gesture, Note, Press, View, cached_view

MODES = ("practice", "test")
HINT, SOLUTION = "sheet:hint", "sheet:solution"


@dataclass(frozen=True)
class ExerciseScreen:
    step: Step
    question: Question
    voice: Voice
    editor: Editor
    counts: Counts = "last"
    events: Events = ()
    reveal: Reveal = field(default_factory=Reveal)
    note: Note | None = None  # stands in for the editor's own, until the draft changes
    is_asking: bool = False  # whether the pupil does want the solution

    @classmethod
    def blank(
        cls, step: Step, question: Question, voice: Voice, counts: Counts = "last"
    ) -> "ExerciseScreen":
        return cls(step, question, voice, question.pose("", voice), counts)

    def resumed(self, events: Events, draft: Draft | None) -> "ExerciseScreen":
        """As it was left, with the last answer if there is no draft."""
        answer = next((event.answer for event in events[::-1] if event.type == "answer"), None)
        hints = 0 if self.step.hints else sum(event.type == "hint" for event in events)
        reveal = Reveal(hints=min(hints, len(self._hints)))
        exercise = replace(self, events=events, reveal=reveal, note=None)
        try:
            if answer is not None and draft is None:
                return exercise._holding(self.question.read(answer, self.voice.lang))
            return replace(exercise, editor=self.question.pose(self._retyped(draft), self.voice))
        except InputError:
            return exercise

    def in_voice(self, voice: Voice) -> "ExerciseScreen":
        """An editor is made for one voice, so another takes over what is on the screen."""
        exercise = replace(self, voice=voice)
        if voice == self.voice:
            return exercise
        if self.reveal.solution:
            return exercise._solved()
        if self.draft is None:
            return exercise.resumed(self.events, None)
        exercise = exercise.resumed(self.events, Draft(self.draft, self.voice.lang))
        return replace(exercise, note=self.note) if voice.level == self.voice.level else exercise

    @cached_property
    def attempts(self) -> Attempts:
        draft = None if self.draft is None else Draft(self.draft, self.voice.lang)
        return Attempts(self.question, self.events, self.voice, self.counts, draft)

    @property
    def is_test(self) -> bool:
        return self.counts == "shown"

    @property
    def score(self) -> Fraction:
        return self.step.points * self.attempts.credit

    @property
    def draft(self) -> str | None:
        """What is on the screen, if that is not simply the last answer or the solution."""
        return None if self.reveal.is_told else self.editor.draft

    def answered(self, answer: str) -> "ExerciseScreen":
        events = then(self.events, "answer", self.voice.lang, answer)
        return replace(self, events=events)._holding(answer)

    def feedback(self, answer: str) -> Feedback:
        if self.is_test:
            return Feedback(True, None, say(self._noted(answer), self.voice.lang))
        return self.question.mark(answer, self.voice).feedback(self.voice.lang)

    def react(self, gesture: Gesture) -> "ExerciseScreen":
        exercise = replace(self, is_asking=False) if self.is_asking else self
        match gesture:
            case Press(button=button) if button == CHECK:
                return exercise._checked()
            case Press(button=button) if button == HINT:
                return exercise._hinted()
            case Press(button=button) if button == SOLUTION:
                is_sure = self.is_asking or self.attempts.is_over
                return exercise._solved() if is_sure else replace(self, is_asking=True)
        editor = self.editor.react(gesture)
        if getattr(editor, "submits", False):
            return replace(exercise, editor=editor)._checked()
        if editor.draft == self.editor.draft:
            return replace(
                exercise, editor=editor, note=None if self._speaks(editor) else self.note
            )
        return replace(exercise, editor=editor, reveal=Reveal(hints=self.reveal.hints), note=None)

    @cached_view
    def view(self) -> View:
        view = self.editor.view(Reveal() if self.is_test else self.reveal)
        *texts, asked = self.step.wording(self.question, self.voice)
        note = Note(Phrase("exercise.sure")) if self.is_asking else self.note or view.note
        scene = replace(view.scene, name=self.voice.worded(view.scene.name))
        prose = [self.step.intro, *texts]
        # The heading is plain text, so a teacher's maths goes with the prose.
        if self._is_prose(asked) or view.prose:
            prose, asked = [*prose, asked], ""
        return replace(
            view,
            scene=illustrated(scene, self.step.picture),
            note=replace(note, is_prose=self._is_prose(note.text)),
            prose=paragraphs(*prose, view.prose),
            heading=asked,
            badge=self._badge,
            voice=self.voice,
            settings=("lang",) if self.is_test else view.settings,
            buttons=(*view.buttons, *self._buttons),
        )

    def _retyped(self, draft: Draft | None) -> str:
        """So that 1,500 means what it did when the language was another."""
        if draft and draft.text and draft.lang != self.voice.lang:
            with suppress(InputError):
                return self.question.read(draft.text, draft.lang)
        return draft.text if draft else ""

    def _checked(self) -> "ExerciseScreen":
        try:
            answer = self.question.read(self.editor.draft, self.voice.lang)
        except InputError as error:
            return replace(self, note=Note(error.phrase), reveal=Reveal(hints=self.reveal.hints))
        is_repeat = self.reveal.marked and self.events and self.events[-1].answer == answer
        events = self.events if is_repeat else then(self.events, "answer", self.voice.lang, answer)
        return replace(self, events=events)._marked(answer)

    def _holding(self, answer: str) -> "ExerciseScreen":
        return replace(self, editor=self.question.pose(answer, self.voice))._marked(answer)

    def _marked(self, answer: str) -> "ExerciseScreen":
        if self.is_test:
            note = Note(self._noted(answer))
        else:
            note = _note_of(self.question.mark(answer, self.voice))
        if self.attempts.saw_solution and not self._is_prose(note.text):
            note = replace(note, text=Joined((note.text, Phrase("exercise.too_late"))))
        elif self._is_second_try and note.tone == "good" and not self._is_prose(note.text):
            note = replace(note, text=Joined((note.text, Phrase("book.first_counted"))))
        return replace(self, note=note, reveal=Reveal(marked=True, hints=self.reveal.hints))

    def _hinted(self) -> "ExerciseScreen":
        """The next hint; after the last, they come round again."""
        number = self.attempts.hints % len(self._hints) + 1
        drawn = 0 if self.step.hints else max(number, self.reveal.hints)
        events, note = then(self.events, "hint", self.voice.lang), Note(self._hints[number - 1])
        return replace(self, events=events, note=note, reveal=Reveal(hints=drawn))

    def _solved(self) -> "ExerciseScreen":
        try:
            key = self.question.key
        except InputError as error:
            return replace(self, note=Note(error.phrase))
        is_new = not self.attempts.saw_solution
        return replace(
            self,
            editor=self.question.pose(key, self.voice),
            events=then(self.events, "solution", self.voice.lang) if is_new else self.events,
            note=Note(self.step.solution or self.question.solution(self.voice)),
            reveal=Reveal(hints=self.reveal.hints, solution=True),
        )

    def _speaks(self, editor: Editor) -> bool:
        """Whether an editor has something new to say, such as why a piece does not fit."""
        return editor.view(Reveal()).note != self.editor.view(Reveal()).note

    def _noted(self, answer: str) -> Text:
        if self.question.IS_WRITTEN:
            return self.question.mark(answer, self.voice).reason
        view = self.editor.view(Reveal())
        if not view.forms and any(target.group == "nodes" for target in view.scene.targets):
            return Phrase("exercise.noted")  # coordinates say nothing on paper with no numbers
        shown = say(self.voice.worded(self.question.shown(answer)), self.voice.lang)
        is_short = len(shown) <= 80 and "\n" not in shown and not has_markup(shown.replace("[", ""))
        return Phrase("exercise.noted_as", answer=shown) if is_short else Phrase("exercise.noted")

    def _is_prose(self, text: Text) -> bool:
        return isinstance(text, Translated) and has_markup(text.say(self.voice.lang))

    @property
    def _is_second_try(self) -> bool:
        return self.counts == "first" and self.attempts.credit < 1 and not self.attempts.is_pending

    @property
    def _hints(self) -> tuple[Text, ...]:
        return self.step.hints or self.question.hints(self.voice)

    @property
    def _badge(self) -> Text:
        if self.is_test or self.question.IS_WRITTEN or self.attempts.is_pending:
            return Phrase("exercise.worth", count=rounded(self.step.points))
        score = Phrase("exercise.score", score=rounded(self.score), count=rounded(self.step.points))
        return Phrase("book.first_counts", score=score) if self.counts == "first" else score

    @property
    def _buttons(self) -> tuple[Button, ...]:
        label = Phrase("button.show-solution" if self.is_asking else "button.solution")
        hint = Button(HINT, Phrase("button.hint"), group="mode")
        solution = Button(SOLUTION, label, group="mode")
        is_open = self.step.is_worded and not (self.step.solution or self.question.key)
        offered = ((hint, bool(self._hints)), (solution, not is_open))
        return tuple(button for button, has_use in offered if has_use and not self.is_test)


def rounded(points: Fraction) -> Fraction:
    """To hundredths. A half goes up, as a pupil expects."""
    return Fraction((points * 200 + 1) // 2, 100)


def _note_of(mark: Mark) -> Note:
    if mark.fault:
        return Note(mark.reason)
    return Note(mark.reason, "good" if mark.correct else "bad")
