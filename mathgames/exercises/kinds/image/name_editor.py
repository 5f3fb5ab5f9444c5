"""The screen on which a part of a figure is named: typed, or tapped whole or point by point."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing.path import Path, circle, polyline, spot
from mathgames.drawing.scene import Target
from mathgames.exercises.kinds.image.construction import Construction
from mathgames.exercises.kinds.image.names import read_name, shown_name
from mathgames.exercises.kinds.image.scene import NameScene
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.plane.controls import erase_button, read_fields, write_fields
from mathgames.plane.diagram import BRACKETS, POINT_NAME, Part, primed, unprimed
from mathgames.plane.paper import NO_PAPER, Paper
from mathgames.plane.pencil import DRAWN, Pencil
from mathgames.plane.sketch import outline_of, stroked, traced
from mathgames.play.screen import Field, Form, Gesture, Note, Tap, Type, View

_FIELD, _POINT, _PART = "field:0", "point:", "part:"


@dataclass(frozen=True)
class NameEditor:
    """The text is the answer, and each tap writes in it."""

    construction: Construction
    voice: Voice
    text: str
    last: str | None = None  # the target that was just tapped

    @classmethod
    def holding(cls, construction: Construction, voice: Voice, draft: str) -> "NameEditor":
        if (fields := read_fields(draft, 1) if draft else [""]) is not None:
            return cls(construction, voice, fields[0])
        return cls(construction, voice, "")._with(read_name(construction, draft, voice.lang))

    @property
    def draft(self) -> str:
        return write_fields([self.text])

    def react(self, gesture: Gesture) -> "NameEditor":
        match gesture:
            case Type(text=text):
                return replace(self, text=text, last=None)
            case Tap(target=target) if target.startswith(_PART):
                return self._with(self._offered[int(target.removeprefix(_PART))])
            case Tap(target=target):
                return replace(self._with_point(target.removeprefix(_POINT)), last=target)
        return replace(self, text="", last=None)

    def view(self, reveal: Reveal) -> View:
        construction, paper = self.construction, self.construction.paper(self.voice)
        named = self._part.points if self._part else map(construction.figure.point, self._begun)
        picture = NameScene(construction, paper, tuple(named), reveal, self._part)
        sort, is_seen = construction.asked[0].sort, paper.ruling != NO_PAPER
        field = Field(_FIELD, Phrase("image.name.field"), self.text)
        step = "check" if self._part else "type" if not is_seen else "more" if self._begun else sort
        return View(
            picture.scene(self._targets(paper)),
            Note(Phrase(f"image.name.next.{step}")),
            (check_button(bool(self.text)), erase_button(bool(self.text))),
            Phrase("image.help.name") if is_seen and sort != "point" else "",
            focus=CHECK if self._part else self.last,
            forms=(Form(field.name, ((field,),), CHECK),),
        )

    @cached_property
    def _part(self) -> Part | None:
        with suppress(InputError):
            return None if self._begun else read_name(self.construction, self.text, self.voice.lang)
        return None

    @cached_property
    def _begun(self) -> list[str]:
        """The points of a name that is not finished, as taps write it: "[E…"."""
        found = re.fullmatch(rf"[\[(]?((?:{POINT_NAME})+)…", unprimed(self.text))
        names = list(map(primed, re.findall(POINT_NAME, found[1]))) if found else []
        return names if set(names) <= set(self.construction.figure.names.values()) else []

    @cached_property
    def _offered(self) -> list[Part]:
        """What is drawn, is of the sort that is asked for, and has a name."""
        figure, sort = self.construction.figure, self.construction.asked[0].sort
        drawn = (one for part in figure.parts for one in (part, *part.sides))
        alike = (one for one in drawn if one.sort == sort != "angle" and figure.has_name(one))
        return list({one.shape: one for one in alike}.values())

    def _with(self, part: Part) -> "NameEditor":
        return replace(self, text=say(shown_name(self.construction, part), self.voice.lang))

    def _with_point(self, name: str) -> "NameEditor":
        """A second tap on a point takes it back."""
        asked, figure = self.construction.asked[0], self.construction.figure
        begun = self._begun
        names = [one for one in begun if one != name] if name in begun else [*begun, name]
        if len(names) == len(asked.points):
            return self._with(Part(asked.sort, tuple(map(figure.point, names))))
        start = BRACKETS.get(asked.sort, "")[:1]
        return replace(self, text=f"{start}{''.join(names)}…" if names else "")

    def _targets(self, paper: Paper) -> tuple[Target, ...]:
        """Points come last, so that they are hit before the strokes through them."""
        figure, pencil = self.construction.figure, Pencil(paper, DRAWN)
        parts = (
            Target(
                f"{_PART}{rank}",
                figure.told(part),
                outline_of(part, paper) if part.sort == "polygon" else _hollow(part, paper),
                group="parts",
                reach=0.2 * paper.unit,
                preview=stroked(pencil, part),
            )
            for rank, part in enumerate(self._offered)
        )
        points = (
            Target(
                _POINT + name,
                figure.told(Part("point", (point,))),
                circle(spot(point), 0.5 * paper.unit),
                group="points",
                chosen=name in self._begun,
                preview=pencil.ring(point),
            )
            for name, point in figure.points
        )
        return (*parts, *points)


def _hollow(part: Part, paper: Paper) -> Path:
    """There and back, so that a tap within a circle is not one on it."""
    spots = traced(part, paper)
    return polyline(*spots, *spots[::-1])
