"""Tick every turn about one centre that takes a figure onto another."""

from collections.abc import Hashable
from functools import partial
from random import Random
from typing import Self

from mathgames.drawing.scene import Scene
from mathgames.exercises.generating import first_fit
from mathgames.exercises.given import Given, in_sympy
from mathgames.exercises.kinds.identify import generate, words
from mathgames.exercises.kinds.identify.keys import keys_of
from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.exercises.kinds.identify.scene import turns_scene
from mathgames.exercises.question import Keys, Reveal
from mathgames.exercises.ticking import Numbers, TickQuestion
from mathgames.geometry import Point, rotation
from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError
from mathgames.language.voice import Voice
from mathgames.notation import write_point
from mathgames.notation.words import read_angle
from mathgames.play.randomness import shuffled


class Turns(TickQuestion):
    def __init__(self, pairing: Pairing, angles: Numbers, centre: Point | None = None) -> None:
        self.pairing, self.boxes = pairing, angles
        self.centre = centre or pairing.key.centre or pairing.target[0]
        self.right = tuple(filter(self._fits, angles))
        if not self.right:
            raise IllegalError(Phrase("identify.turns.none", centre=self.centre))
        self._name = pairing.names.get(self.centre) or pairing.spare_letter

    @property
    def posed(self) -> Keys:
        angles = [int(one) if not one % 1 else f"{one}°" for one in self.boxes]
        return {**keys_of(self.pairing), "angles": angles, "about": write_point(self.centre)}

    @property
    def given(self) -> Given:
        angles = tuple(map(in_sympy, self.boxes))
        return Given(**self.pairing.shapes, angles=angles, about=self.centre)

    def prompt(self, voice: Voice) -> Text:
        return Phrase("identify.turns.ask", centre=self._name, **words.figures(self.pairing))

    def label(self, number: Exact) -> Text:
        way = "anticlockwise" if number > 0 else "clockwise"
        return Phrase(f"identify.turns.{way}", degrees=abs(number))

    def number_in(self, text: str, lang: str) -> Exact:
        return read_angle(text, lang)

    def fault(self, number: Exact, ticked: Numbers) -> tuple[Text, str | None]:
        if number in ticked:
            mistake = "wrong-way" if self._fits(-number) else None
        else:
            mistake = "long-way" if any(not (one - number) % 360 for one in ticked) else None
        why = mistake or ("misses" if number in ticked else "missed")
        return Phrase(f"identify.turns.why.{why}", turn=self.label(number)), mistake

    def scene(self, voice: Voice, reveal: Reveal, tried: Exact | None) -> Scene:
        if tried is None and reveal.hints > 1:
            tried = min(self.right, key=abs)
        return turns_scene(self.pairing, voice, (self._name, self.centre), tried)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return tuple(Phrase(f"identify.turns.hint.{one}") for one in ("follow", "other_way"))

    def solution(self, voice: Voice) -> Text:
        answer = Phrase("identify.answer", move=self.shown(self.key))
        return Joined((Phrase("identify.turns.hint.other_way"), answer))

    @property
    def theme(self) -> str:
        return "angles"

    @property
    def profile(self) -> Hashable:
        return generate.profile_of(self.pairing), *sorted(map(abs, self.boxes))

    def variant(self, lots: Random) -> Self:
        placed = partial(self._placed, lots)
        return first_fit(placed, lambda x: x.profile == self.profile, generate.TRIES) or self

    def _placed(self, lots: Random) -> Self:
        whole = generate.any_placing(lots, self.pairing)
        angles = (-one if whole.flips else one for one in shuffled(self.boxes, lots))
        return type(self)(self.pairing.moved_by(whole), tuple(angles), whole(self.centre))

    def suits(self, level: str) -> bool:
        is_drawn = len(self.boxes) == 6 and len(self.right) == 2
        return is_drawn and generate.is_fair(self.pairing, level)

    def _fits(self, degrees: Exact) -> bool:
        return self.pairing.fits(rotation(self.centre, degrees))
