"""The first activity: one tool, and the image that it makes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mathgames.geometry import Isometry
from mathgames.lab import buttons
from mathgames.lab.context import Context
from mathgames.lab.figure import LabFigure
from mathgames.lab.images import Images, adjusted
from mathgames.lab.tool import Tool
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Entry, Note, View


@dataclass(frozen=True)
class OneMove:
    tool: Tool = field(default_factory=lambda: Tool.new("mirror"))

    @property
    def move(self) -> Isometry:
        return self.tool.move

    @property
    def steps(self) -> tuple[Isometry, ...]:
        return (self.move,)

    def play(self, words: Sequence[str], subject: LabFigure) -> "OneMove":
        if words[0] == "pick":
            return self if words[1] == self.tool.kind else OneMove(Tool.new(words[1]))
        return OneMove(*adjusted((self.tool,), words))

    def view(self, context: Context) -> View:
        images = Images((self.tool,), context)
        return View(
            images.scene(),
            self._note(images),
            (
                *buttons.picks(context.voice, self.tool.kind),
                buttons.action("watch", "w"),
                buttons.aside("construction", "c", context.construction),
                buttons.zoom(context, overflows=images.overflows),
                buttons.aside("gallery", "f"),
            ),
            "",
            (Entry(Phrase("lab.entry.move"), self.move, remarks=tuple(self._remarks(context))),),
        )

    def _note(self, images: Images) -> Note:
        context, kind = images.context, self.tool.kind
        if images.overflows:
            return Note(Phrase("lab.note.overflow"))
        if self.move.kind == "identity":
            return Note(Phrase("lab.note.no_slide"))
        if self.move in context.subject.symmetries:
            return Note(Phrase(f"lab.note.covers.{kind}"), "good")
        if context.last == "drag" and (finding := self._finding(context.subject)):
            return Note(finding, "good")
        if context.construction and context.last:
            return Note(Phrase(f"lab.note.construction.{kind}"))
        return Note(Phrase(f"lab.note.start.{kind}"))

    def _finding(self, subject: LabFigure) -> Phrase | None:
        """A lettered point has landed on itself, or on another."""
        kind, letters = self.tool.kind, {point: name for name, point in subject.points.items()}
        for point, name in letters.items():
            landing = letters.get(self.move(point))
            if landing == name:
                return Phrase(
                    f"lab.note.fixed.{'axis' if kind == 'mirror' else 'centre'}", point=name
                )
            if landing and kind in ("mirror", "half"):
                return Phrase(f"lab.note.swapped.{kind}", point=name, other=landing)
        return None

    def _remarks(self, context: Context) -> Iterator[Text]:
        if context.voice.knows("coordinates"):
            point = context.subject.points["A"]
            yield Phrase("lab.remark.image", point=point, image=self.move(point))
        way = Phrase("lab.remark.flipped" if self.move.flips else "lab.remark.unflipped")
        yield Joined((Phrase("lab.remark.rigid"), way))
        yield Phrase(f"lab.quest.{self.tool.kind}")
