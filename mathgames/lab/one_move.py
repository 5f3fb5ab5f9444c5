"""The first activity: one tool, and the image that it makes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from mathgames.geometry import Point
from mathgames.lab import controls
from mathgames.lab.activity import Context, WithOneTool, entry, sizes, to_hundredths
from mathgames.lab.figure import LabFigure
from mathgames.lab.images import Images, adjusted
from mathgames.lab.tool import Tool
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.symmetry import takes
from mathgames.play.screen import Note, View

#: From here, the figure's image at twice its size is beside it, and on the paper.
_DOUBLING = Tool.new("homothety", Point(-9, 4)).set_to(Fraction(2))


@dataclass(frozen=True)
class OneMove(WithOneTool):
    tool: Tool = field(default_factory=lambda: Tool.new("mirror"))

    def play(self, words: Sequence[str], subject: LabFigure) -> "OneMove":
        if words[0] == "pick":
            tool = _DOUBLING if words[1] == "homothety" else Tool.new(words[1])
            return self if tool.kind == self.tool.kind else OneMove(tool)
        return OneMove(*adjusted(self.tools, words))

    def view(self, context: Context) -> View:
        images = Images(self.tools, context)
        return View(
            images.scene(),
            self._note(images),
            (
                *controls.picks(context.voice, self.tool.kind),
                controls.action("watch", "w"),
                controls.aside("construction", "c", context.construction),
                controls.zoom(context, overflows=images.overflows),
                controls.aside("gallery", "f"),
            ),
            "",
            (entry(Phrase("lab.entry.move"), self.move, context, *self._remarks(context)),),
        )

    def _note(self, images: Images) -> Note:
        context, kind = images.context, self.tool.kind
        if images.overflows:
            return Note(Phrase("lab.note.overflow"))
        if self.move.kind == "identity":
            return Note(Phrase("lab.note.no_slide" if kind == "slide" else "lab.note.still"))
        if context.subject.is_kept_by(self.move):
            return Note(covering(kind), "good")
        if kind == "homothety" and context.last == "set":
            side = Phrase("lab.note.far_side" if self.tool.east.x < 0 else "lab.note.same_side")
            return Note(Joined((sizes(self.steps), side)))
        if context.last == "drag" and (finding := self._finding(context.subject)):
            return Note(finding, "good")
        if context.construction and context.last:
            return Note(Phrase(f"lab.note.construction.{kind}", point=context.subject.example[0]))
        return Note(Phrase(f"lab.note.start.{kind}"))

    def _finding(self, subject: LabFigure) -> Phrase | None:
        """A lettered point has landed on itself, or on another."""
        kind, letters = self.tool.kind, {point: name for name, point in subject.points.items()}
        for point, name in letters.items():
            landings = (letters[at] for at in letters if takes(self.move, point, at))
            landing = next(landings, None)
            if landing == name:
                return Phrase(
                    f"lab.note.fixed.{'axis' if kind == 'mirror' else 'centre'}", point=name
                )
            if landing and kind in ("mirror", "half"):
                return Phrase(f"lab.note.swapped.{kind}", point=name, other=landing)
        return None

    def _remarks(self, context: Context) -> Iterator[Text]:
        name, point = context.subject.example
        if context.has_coordinates:
            yield _journey(name, point, self.move(point))
        way = Phrase("lab.remark.flipped" if self.move.flips else "lab.remark.unflipped")
        yield Joined((sizes(self.steps), way))
        yield Phrase(f"lab.quest.{self.tool.kind}", point=name)


def _journey(name: str, point: Point, image: Point) -> Phrase:
    """Rounded where it is irrational, since a sum of cosines cannot be read off the paper."""
    if point.is_rational and image.is_rational:
        return Phrase("lab.remark.image", name=name, point=point, image=image)
    point, image = map(to_hundredths, (point, image))
    return Phrase("lab.remark.rounded_image", name=name, point=point, image=image)


def covering(kind: str) -> Phrase:
    """For a tool whose image of the figure is the figure."""
    return Phrase(f"lab.note.covers.{kind if kind in ('mirror', 'half', 'turn') else 'other'}")
