"""Finding the moves that leave a frieze or a rosette as it is."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from mathgames.drawing import icons, palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.scene import Sprite, Target
from mathgames.exercises.feedback import Mark, net_credit
from mathgames.exercises.kinds.pattern.layout import OrnamentLayout, rough_turn
from mathgames.exercises.kinds.pattern.ornament import HALF, SORTS, Ornament
from mathgames.exercises.kinds.pattern.task import Task
from mathgames.exercises.question import CHECK, LONGEST_ANSWER, PaperForm, Reveal, check_button
from mathgames.geometry import Isometry, translation
from mathgames.geometry.numbers import rational
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import InputError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.notation import read_number
from mathgames.notation.text import NotUnderstoodError, complaining, plain
from mathgames.notation.vocabulary import LINK, Vocabulary, in_digits
from mathgames.plane.controls import read_fields, write_fields
from mathgames.plane.moves import HALF_TURN
from mathgames.play.screen import Button, Field, Form, Gesture, Note, Press, Type, View

NONE = "none"

_VOCABULARY = Vocabulary("pattern.typed.{meaning}")
_BETWEEN = re.compile(r"[;\n]|,(?![0-9])|(?<![0-9]),|\b(?:and|et|but|mais)\b|(?=\b(?:nor|ni)\b)")
_NUMBER = re.compile(r"[0-9]{1,20}(?:[.,][0-9]{1,14})?(?:/[0-9]{1,20})?")
PARTS = {"frieze": ("translation", *SORTS), "rosette": ("order", "angle", "axes", "centre")}
#: The icon and the key of each sort of symmetry.
SWITCHES = {
    "vertical": (icons.FLIP_SIDEWAYS, "v"),
    "horizontal": (icons.FLIP_UPSIDE_DOWN, "h"),
    "centre": (icons.HALF_TURN, "c"),
    "glide": (icons.GO, "g"),
}


@dataclass(frozen=True)
class Findings:
    """As text, "translation 2, vertical" or "order 5, no axis"."""

    numbers: Mapping[str, Fraction]
    #: The sorts of symmetry that are said to be there; None until that is answered.
    sorts: frozenset[str] | None = None

    @classmethod
    def read(
        cls, answer: object, lang: str, numbers: Collection[str], sorts: Collection[str]
    ) -> "Findings":
        """Each clause speaks of one thing that is asked."""
        is_number = isinstance(answer, int | float | Fraction) and -(10**6) < answer < 10**6
        text = short_text("answer", str(answer) if is_number else answer, LONGEST_ANSWER)
        said = dict[str, Fraction]()
        with complaining(Phrase("pattern.moves.unreadable", value=quote(answer))):
            for clause in filter(str.strip, _BETWEEN.split(in_digits(plain(text)))):
                part, value = _clause(clause, lang, numbers, sorts)
                if said.setdefault(part, value) != value:
                    raise NotUnderstoodError
            found = frozenset(sort for sort in sorts if said.get(sort))
            if not said or (found and NONE in said):
                raise NotUnderstoodError
        is_answered = any(part not in numbers for part in said)
        return cls({x: said[x] for x in numbers if x in said}, found if is_answered else None)

    def __str__(self) -> str:
        return ", ".join((*(f"{part} {one}" for part, one in self.numbers.items()), *self.words))

    @property
    def words(self) -> list[str]:
        return [] if self.sorts is None else sorted(self.sorts, reverse=True) or [NONE]

    @property
    def shown(self) -> Text:
        numbers = (Phrase(f"pattern.said.{part}", count=one) for part, one in self.numbers.items())
        return Joined((*numbers, *(Phrase(f"pattern.said.{word}") for word in self.words)), ", ")


def _clause(
    clause: str, lang: str, numbers: Collection[str], sorts: Collection[str]
) -> tuple[str, Fraction]:
    """What it speaks of, and its number; for a sort of symmetry, 1 or 0."""
    figures = [rational(read_number(one, lang)) for one in _NUMBER.findall(clause)]
    meanings = _meanings(_NUMBER.sub(" ", clause))
    is_denied, named = "no" in meanings, meanings - {"no"}
    if named & {"vertical", "horizontal", "glide"}:
        named -= {"axes"}
    if not named and len(numbers) == 1 and (figures or not sorts):
        named = set(numbers)
    if not named and is_denied and sorts and not figures:
        return NONE, Fraction(0)
    part = named.pop() if len(named) == 1 else ""
    if part in sorts and not figures:
        return part, Fraction(not is_denied)
    if part in numbers and len(figures) + (is_denied and part == "axes") == 1:
        if is_denied and figures:
            raise NotUnderstoodError
        return part, min(figures, default=Fraction(0))
    raise NotUnderstoodError


def _meanings(text: str) -> set[str]:
    known = ("translation", "order", "angle", "axes", "vertical", "horizontal", "centre", "glide")
    words = [word for word in _VOCABULARY.scan(text) if word.meaning != LINK]
    for word in words:
        if word.meaning not in (*known, "no") and word.key not in (":", "="):
            raise NotUnderstoodError(word.fault)
    return {word.meaning for word in words} & {*known, "no"}


def switch(sort: str, voice: Voice, *, pressed: bool) -> Button:
    label = voice.worded(Phrase(f"pattern.switch.{sort}"))
    return Button(sort, label, *SWITCHES[sort], pressed=pressed)


class WrongPart(NamedTuple):
    """The first thing that is wrong in some findings."""

    part: str
    mistake: str | None = None  # None if it is left out


class FindMoves(Task):
    name = "moves"

    def __init__(self, ornament: Ornament, parts: tuple[str, ...]) -> None:
        self.ornament, self.layout, self.sort = ornament, OrnamentLayout(ornament), ornament.sort
        self.numbers = tuple(part for part in parts if part not in SORTS)
        self.sorts = tuple(part for part in parts if part in SORTS)
        names = {part: part.replace("translation", "period") for part in self.numbers}
        numbers = {part: Fraction(getattr(ornament, name)) for part, name in names.items()}
        self.truth = Findings(numbers, ornament.sorts & {*self.sorts} if self.sorts else None)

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
        text = str(self.findings(answer, lang))
        self.findings(text)  # a decimal is kept as a fraction, which may be too long to read back
        return text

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
            shares.append(Fraction(0) if found.sorts is None else net_credit(found.sorts, true))
        if error.mistake in ("not-there", "missed"):
            reason = Phrase(f"pattern.why.{error.mistake}.{error.part}")
        else:
            reason = Phrase(f"pattern.why.{error.mistake or 'unanswered'}")
        return Mark(sum(shares, Fraction(0)) / len(shares), reason, error.mistake)

    def errors(self, found: Findings) -> Iterator[WrongPart]:
        for part, number in found.numbers.items():
            if not self._is_right(part, found):
                yield WrongPart(part, self._mistake(part, number))
        if found.sorts is not None:
            true = self.ornament.sorts
            yield from (WrongPart(x, "not-there") for x in self.sorts if x in found.sorts - true)
            yield from (WrongPart(x, "missed") for x in self.sorts if x in true - found.sorts)
        if len(found.numbers) < len(self.numbers) or (self.sorts and found.sorts is None):
            yield WrongPart("")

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
    task: FindMoves
    voice: Voice
    texts: tuple[str, ...]
    ticked: frozenset[str]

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
        if reveal.is_told:
            sprites = self._marks()
        elif reveal.hints == len(task.hints()):
            sprites = [layout.trial(layout.least_move, fades=True)]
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
        return [layout.trial(layout.least_move, fades=True), Sprite(drawn)]

    def _truth(self, part: str) -> Picture:
        ornament, layout = self.task.ornament, self.task.layout
        if part in ("translation", "order", "angle"):
            return layout.span(ornament.period, palette.GOOD, level=1)
        if part == "centre" and ornament.repeats:
            return layout.dot(0, palette.GOOD) if ornament.sorts else ()
        moves = ornament.of_sort("vertical" if part == "axes" else part)
        return layout.guides(moves[:1] if part == "glide" else moves, palette.GOOD)

    def _shown(self, error: WrongPart, found: Findings) -> tuple[Isometry | None, Picture]:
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
        smallest = None if part == "axes" else layout.least_move
        return smallest, self._truth(part)
