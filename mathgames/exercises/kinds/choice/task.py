"""The choices of a question, as buttons."""

from dataclasses import dataclass, replace
from string import ascii_uppercase

from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.question import Reveal, check_button
from mathgames.exercises.texts import Translated, has_markup
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Button, Gesture, Note, Press, View


def written(picked: frozenset[int]) -> str:
    return " ".join(f"#{place + 1}" for place in sorted(picked))


@dataclass(frozen=True)
class ChoiceTask:
    choices: tuple[tuple[int, Translated], ...]  # as shown, each with its place in the lesson
    takes_several: bool
    lang: str
    picked: frozenset[int]
    submits: bool = False

    @property
    def draft(self) -> str:
        return written(self.picked)

    def react(self, gesture: Gesture) -> "ChoiceTask":
        if not isinstance(gesture, Press):
            return self
        one = frozenset({int(gesture.button.removeprefix("#")) - 1})
        if self.takes_several:
            return replace(self, picked=self.picked ^ one)
        return replace(self, picked=one, submits=True)

    def view(self, reveal: Reveal) -> View:
        rows = [
            (letter, place, choice.say(self.lang))
            for letter, (place, choice) in zip(ascii_uppercase, self.choices, strict=False)
        ]
        # A button cannot show maths, so such choices are listed above their letters.
        is_listed = any(has_markup(text) for *_, text in rows)
        buttons = tuple(
            Button(
                f"#{place + 1}",
                letter if is_listed else text,
                pressed=place in self.picked,
                group="choice",
            )
            for letter, place, text in rows
        )
        listing = "\n\n".join(f"**{letter}.** {text}" for letter, _, text in rows)
        return View(
            NO_SCENE,
            Note(Phrase("choice.start_several" if self.takes_several else "choice.start")),
            (*buttons, check_button(bool(self.picked))) if self.takes_several else buttons,
            help="",
            prose=listing if is_listed else "",
        )
