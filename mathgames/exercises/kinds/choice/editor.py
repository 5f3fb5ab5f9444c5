"""The screen on which choices are picked: a button for each, and a card for each picture."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.montage import WINDOW, Card, gallery
from mathgames.drawing.scene import NO_SCENE, Scene, Sprite, Target
from mathgames.exercises.question import Reveal, check_button
from mathgames.exercises.texts import has_markup
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.play.screen import Button, Gesture, Note, Press, Tap, View


class Shown(NamedTuple):
    letter: str
    place: int  # in the teacher's list
    text: Text  # of a picture, what it shows
    picture: Scene | None

    @property
    def spoken(self) -> Text:
        return Joined((self.letter, self.text), ". ")


def written(picked: frozenset[int]) -> str:
    return " ".join(f"#{place + 1}" for place in sorted(picked))


def cards(choices: Iterable[Shown], picked: frozenset[int], window: float = WINDOW) -> Scene:
    pictured = {one: Card(one.letter, one.picture) for one in choices if one.picture}
    if not pictured:
        return NO_SCENE
    scene, outlines = gallery(Phrase("picture.choices"), list(pictured.values()), window)
    targets = tuple(
        Target(f"card#{one.place + 1}", one.spoken, outline, "cards", chosen=one.place in picked)
        for one, outline in zip(pictured, outlines, strict=True)
    )
    # Above the ground, which is heavy, and is then sent to the page only once.
    frames = (Shape(one.outline, None, palette.GUIDE, 0.35) for one in targets if one.chosen)
    return replace(scene, targets=targets, sprites=tuple(Sprite((frame,)) for frame in frames))


@dataclass(frozen=True)
class ChoiceEditor:
    choices: tuple[Shown, ...]
    takes_several: bool
    lang: str
    picked: frozenset[int]
    submits: bool = False

    @property
    def draft(self) -> str:
        return written(self.picked)

    def react(self, gesture: Gesture) -> "ChoiceEditor":
        if not isinstance(gesture, Press | Tap):
            return self
        name = gesture.button if isinstance(gesture, Press) else gesture.target
        one = frozenset({int(name.partition("#")[2]) - 1})
        if self.takes_several:
            return replace(self, picked=self.picked ^ one)
        return replace(self, picked=one, submits=True)

    def view(self, reveal: Reveal) -> View:
        texts = {one.letter: say(one.text, self.lang) for one in self.choices if not one.picture}
        # A button cannot show maths, so such choices are listed above their letters.
        is_listed = any(map(has_markup, texts.values()))
        buttons = tuple(
            Button(
                f"#{one.place + 1}",
                one.letter if is_listed or one.picture else texts[one.letter],
                pressed=one.place in self.picked,
                group="choice",
                name=one.spoken if one.picture else "",
            )
            for one in self.choices
        )
        listing = "\n\n".join(f"**{letter}.** {text}" for letter, text in texts.items())
        return View(
            cards(self.choices, self.picked),
            Note(Phrase("choice.start_several" if self.takes_several else "choice.start")),
            (*buttons, check_button(bool(self.picked))) if self.takes_several else buttons,
            help="",
            prose=listing if is_listed else "",
        )
