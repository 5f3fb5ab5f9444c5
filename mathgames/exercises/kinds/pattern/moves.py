"""Finding the moves that leave a frieze or a rosette as it is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from mathgames.drawing import icons, palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.scene import Sprite, Target
from mathgames.exercises.feedback import Mark
from mathgames.exercises.kinds.pattern.findings import NONE, Findings
from mathgames.exercises.kinds.pattern.layout import Layout, rough_turn
from mathgames.exercises.kinds.pattern.ornament import HALF, SORTS, Ornament, Symmetry
from mathgames.exercises.kinds.pattern.task import Task
from mathgames.exercises.question import CHECK, PaperForm, Reveal, check_button
from mathgames.geometry import Isometry, translation
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.plane.drafts import read_fields, write_fields
from mathgames.plane.moves import HALF_TURN
from mathgames.play.screen import Button, Field, Form, Gesture, Note, Press, Type, View

PARTS = {"frieze": ("translation", *SORTS), "rosette": ("order", "angle", "axes", "centre")}
#: The icon and the key of each sort of symmetry.
SWITCHES = {
    "vertical": (icons.FLIP_SIDEWAYS, "v"),
    "horizontal": (icons.FLIP_UPSIDE_DOWN, "h"),
    "centre": (icons.HALF_TURN, "c"),
    "glide": (icons.GO, "g"),
}


def switch(sort: str, voice: Voice, *, pressed: bool) -> Button:
    label = voice.worded(Phrase(f"pattern.switch.{sort}"))
    return Button(sort, label, *SWITCHES[sort], pressed=pressed)


class Error(NamedTuple):
    """The first thing that is wrong in some findings."""

    part: str
    mistake: str | None = None  # None if it is left out


class Moves(Task):
    name = "moves"

    def __init__(self, ornament: Ornament, parts: tuple[str, ...]) -> None:
        self.ornament, self.layout, self.sort = ornament, Layout(ornament), ornament.sort
        self.numbers = tuple(part for part in parts if part not in SORTS)
        self.sorts = tuple(part for part in parts if part in SORTS)
        self.truth = Findings(
            {
                x: Fraction(getattr(ornament, x.replace("translation", "period")))
                for x in self.numbers
            },
            ornament.sorts.intersection(self.sorts) if self.sorts else None,
        )

    def prompt(self) -> Text:
        asked = [*self.numbers, *[self.sort] * bool(self.sorts)]
        if "angle" in asked and self.ornament.angle % 1:
            asked[asked.index("angle")] = "rounded"
        return Joined(tuple(Phrase(f"pattern.ask.moves.{part}") for part in asked))

    def pose(self, draft: str, voice: Voice) -> "MovesEditor":
        if lines := read_fields(draft, len(self.numbers) + 1):
            ticked = {*lines[-1].split(",")} & {*self.sorts, NONE}
            return MovesEditor(self, voice, tuple(lines[:-1]), frozenset(ticked))
        found = self.findings(draft, voice.lang) if draft else Findings({})
        texts = (say(found.numbers.get(part, ""), voice.lang) for part in self.numbers)
        return MovesEditor(self, voice, tuple(texts), frozenset(found.words))

    def on_paper(self, screen: PaperForm) -> PaperForm:
        return super().on_paper(screen) if self.sorts else screen

    def read(self, answer: object, lang: str) -> str:
        return str(self.findings(answer, lang))

    def findings(self, answer: object, lang: str = "en") -> Findings:
        if lines := read_fields(answer, len(self.numbers) + 1):
            fields = zip(self.numbers, lines, strict=False)
            answer = ";".join((*(f"{x} {text}" for x, text in fields if text.strip()), lines[-1]))
        return Findings.read(answer, lang, self.numbers, self.sorts)

    def shown(self, answer: str) -> Text:
        return self.findings(answer).shown

    @property
    def key(self) -> str:
        return str(self.truth)

    def mark(self, answer: str) -> Mark:
        """Each number is a part. So are the boxes, where a wrong tick cancels a right one."""
        found = self.findings(answer)
        if not (error := next(self.errors(found), None)):
            return Mark.right(Phrase("pattern.moves.right", found=self.truth.shown))
        shares = [Fraction(self._is_right(part, found)) for part in self.numbers]
        if (true := self.truth.sorts) is not None:
            ticked = found.sorts or frozenset()
            net = max(0, len(ticked & true) - len(ticked - true))
            shares.append(Fraction(net, len(true)) if true else Fraction(found.sorts == true))
        if error.mistake in ("not-there", "missed"):
            reason = Phrase(f"pattern.why.{error.mistake}.{error.part}")
        else:
            reason = Phrase(f"pattern.why.{error.mistake or 'unanswered'}")
        return Mark(sum(shares, Fraction(0)) / len(shares), reason, error.mistake)

    def errors(self, found: Findings) -> Iterator[Error]:
        for part, number in found.numbers.items():
            if not self._is_right(part, found):
                yield Error(part, self._mistake(part, number))
        if found.sorts is not None:
            true = self.ornament.sorts
            yield from (Error(x, "not-there") for x in self.sorts if x in found.sorts - true)
            yield from (Error(x, "missed") for x in self.sorts if x in true - found.sorts)
        if len(found.numbers) < len(self.numbers) or (self.sorts and found.sorts is None):
            yield Error("")

    def hints(self) -> tuple[Text, ...]:
        asked = (*self.numbers, *self.sorts)
        return (*(Phrase(f"pattern.tip.{part}") for part in asked), Phrase("pattern.tip.watch"))

    def solution(self) -> Text:
        return Phrase("pattern.moves.solution", found=self.truth.shown)

    def _is_right(self, part: str, found: Findings) -> bool:
        number, true = found.numbers.get(part), self.truth.numbers[part]
        return number is not None and abs(number - true) <= (HALF if true % 1 else 0)

    def _mistake(self, part: str, number: Fraction) -> str:
        true, copies = self.truth.numbers[part], self.ornament.columns
        if part == "order":
            return "counted-copies" if number == copies else "wrong-order"
        if part == "axes":
            return "no-axis" if not true else "half-axes" if number == 2 * true else "wrong-axes"
        if not number:
            return "zero"
        return "no-symmetry" if number % true else "not-smallest"


@dataclass(frozen=True)
class MovesEditor:
    task: Moves
    voice: Voice
    texts: tuple[str, ...]
    ticked: frozenset[str]
    submits: bool = False

    @property
    def draft(self) -> str:
        return write_fields((*self.texts, ",".join(sorted(self.ticked))))

    def react(self, gesture: Gesture) -> "MovesEditor":
        if isinstance(gesture, Press):
            kept = self.ticked & {NONE} if gesture.button == NONE else self.ticked - {NONE}
            return replace(self, ticked=kept ^ {gesture.button})
        if isinstance(gesture, Type):
            part, text = gesture.target, gesture.text
        else:
            part, text = "translation", str(self.task.layout.place_of(gesture.target).column)
        texts = dict(zip(self.task.numbers, self.texts, strict=True)) | {part: text}
        return replace(self, texts=tuple(texts.values()))

    def view(self, reveal: Reveal) -> View:
        task, layout, voice = self.task, self.task.layout, self.voice
        ground: Picture = layout.drawn(task.ornament.copies)
        sprites = list[Sprite]()
        if reveal.marked or reveal.solution:
            sprites = self._marks()
        elif reveal.hints == len(task.hints()):
            sprites = [layout.trial(layout.isometry(Symmetry(task.ornament.period)), fades=True)]
            ground += layout.span(task.ornament.period, palette.GOOD, level=1)
        if (length := self._length) and not reveal.solution:
            ground += layout.span(length, palette.GUIDE)
        starts = ["arrow" if "translation" in task.numbers else "fields"] * bool(task.numbers)
        starts += ["boxes"] * bool(task.sorts)
        scene = layout.scene(ground, self._targets(), sprites)
        return View(
            replace(scene, name=Joined((scene.name, task.ornament.text), " · ")),
            Note(Joined(tuple(Phrase(f"pattern.moves.start.{one}") for one in starts))),
            tuple(self._buttons()),
            voice.worded(Phrase(f"pattern.moves.help.{task.sort}")),
            forms=tuple(self._forms()),
        )

    @property
    def _length(self) -> int | None:
        """The translation that is typed, if it can be drawn."""
        lengths = {str(length): length for length in range(1, self.task.ornament.columns)}
        return lengths.get(self.texts[0].strip()) if "translation" in self.task.numbers else None

    def _targets(self) -> Iterator[Target]:
        """The copies to which an arrow can go from the first column."""
        layout = self.task.layout
        for place in layout.ornament.places if "translation" in self.task.numbers else ():
            if place.column:
                pose, is_chosen = layout.ornament.copies.get(place), place.column == self._length
                target = layout.target(place, pose, chosen=is_chosen)
                yield replace(target, preview=layout.span(place.column, palette.GUIDE))

    def _forms(self) -> Iterator[Form]:
        numbers = self.task.numbers
        for part, text, after in zip(numbers, self.texts, (*numbers[1:], CHECK), strict=False):
            label = self.voice.worded(Phrase(f"pattern.field.{part}"))
            yield Form(label, ((Field(part, label, text),),), after)

    def _buttons(self) -> Iterator[Button]:
        for sort in self.task.sorts:
            yield switch(sort, self.voice, pressed=sort in self.ticked)
        if self.task.sorts:
            label = Phrase("pattern.switch.none")
            yield Button(NONE, label, icons.NEITHER, "n", pressed=NONE in self.ticked)
        yield check_button(bool(self.ticked) or not self.task.sorts)

    def _marks(self) -> list[Sprite]:
        task, layout = self.task, self.task.layout
        try:
            found = task.findings(self.draft, self.voice.lang)
        except InputError:
            return []
        if error := next(task.errors(found), None):
            move, drawn = self._shown(error, found) if error.mistake else (None, ())
            return [*([layout.trial(move)] if move else ()), Sprite(drawn)]
        drawn = tuple(mark for part in (*task.numbers, *task.sorts) for mark in self._truth(part))
        smallest = layout.isometry(Symmetry(task.ornament.period))
        return [layout.trial(smallest, fades=True), Sprite(drawn)]

    def _truth(self, part: str) -> Picture:
        ornament, layout = self.task.ornament, self.task.layout
        if part in ("translation", "order", "angle"):
            return layout.span(ornament.period, palette.GOOD, level=1)
        if part == "centre" and ornament.repeats:
            return layout.dot(0, palette.GOOD) if ornament.sorts else ()
        moves = ornament.of_sort("vertical" if part == "axes" else part)
        return layout.guides(moves[:1] if part == "glide" else moves, palette.GOOD)

    def _shown(self, error: Error, found: Findings) -> tuple[Isometry | None, Picture]:
        """The move to try on the whole, and what is drawn over it."""
        (part, mistake), ornament, layout = error, self.task.ornament, self.task.layout
        if mistake == "no-symmetry":
            number = found.numbers[part]
            return rough_turn(-number) if part == "angle" else translation((2 * number, 0)), ()
        if part == "centre" and ornament.repeats:
            return HALF_TURN, layout.dot(0, palette.GOOD if ornament.sorts else palette.BAD)
        if mistake in ("not-there", "no-axis"):
            move = ornament.candidates("vertical" if part == "axes" else part)[0]
            return layout.isometry(move), layout.guides([move], palette.BAD)
        if mistake == "missed":
            return layout.isometry(ornament.of_sort(part)[0]), self._truth(part)
        smallest = None if part == "axes" else layout.isometry(Symmetry(ornament.period))
        return smallest, self._truth(part)
