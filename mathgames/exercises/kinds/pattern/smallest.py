"""Picking the smallest part that repeats, or the basic motif, which any of the moves repeat."""

import re
from collections import defaultdict
from collections.abc import Collection, Set
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import joined
from mathgames.drawing.scene import Sprite
from mathgames.exercises.feedback import Mark
from mathgames.exercises.kinds.pattern.layout import OrnamentLayout
from mathgames.exercises.kinds.pattern.ornament import BandMove, Ornament, Place, Pose
from mathgames.exercises.kinds.pattern.task import Task
from mathgames.exercises.question import LONGEST_ANSWER, Reveal, check_button
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.notation.objects import items_of
from mathgames.plane.controls import erase_button
from mathgames.play.screen import Gesture, Note, Press, View


@dataclass(frozen=True)
class Orbits:
    """Which copies give which: by any symmetry, or only by translation or round a rosette."""

    ornament: Ornament
    by_any: bool

    def move(self, start: Place, end: Place) -> BandMove | None:
        moves = self.ornament.carrying(start, end)
        return next((x for x in moves if self.by_any or not (x.sideways or x.upside_down)), None)

    def unreached(self, picked: Collection[Place]) -> list[Place]:
        return [at for at in self.ornament.copies if not any(self.move(x, at) for x in picked)]

    def twins(self, picked: Collection[Place]) -> tuple[Place, Place] | None:
        return next((pair for pair in combinations(sorted(picked), 2) if self.move(*pair)), None)

    def is_smallest(self, picked: Collection[Place]) -> bool:
        return not (self.unreached(picked) or self.twins(picked))

    @cached_property
    def firsts(self) -> list[Place]:
        copies = self.ornament.copies
        return [at for at in copies if not any(self.move(x, at) for x in copies if x < at)]


class Smallest(Task):
    """An answer lists the numbers of some copies. One of each orbit is right, wherever it is."""

    def __init__(self, ornament: Ornament, name: str) -> None:
        self.name, self.sort, self.layout = name, ornament.sort, OrnamentLayout(ornament)
        self.orbits = Orbits(ornament, by_any=name == "basic")
        if name == "basic" and any(ornament.carrying(at, at)[1:] for at in ornament.copies):
            raise IllegalError(Phrase("pattern.fault.basic"))

    def pose(self, draft: str, voice: Voice) -> "SmallestEditor":
        return SmallestEditor(self, self._places(draft) if draft else frozenset())

    def read(self, answer: object, lang: str) -> str:
        return self.written(self._places(answer))

    def written(self, places: Collection[Place]) -> str:
        return ", ".join(str(self.layout.number(place)) for place in sorted(places))

    @property
    def key(self) -> str:
        return self.written(self.orbits.firsts)

    def mark(self, answer: str) -> Mark:
        picked, orbits = self._places(answer), self.orbits
        if orbits.is_smallest(picked):
            return Mark.right(Phrase("pattern.smallest.right"))
        if replace(orbits, by_any=not orbits.by_any).is_smallest(picked):
            mistake = "repeat-for-basic" if orbits.by_any else "basic-for-repeat"
        else:
            mistake = "too-little" if orbits.unreached(picked) else "too-much"
        return Mark.wrong(Phrase(f"pattern.why.{mistake}"), mistake)

    def _places(self, answer: object) -> frozenset[Place]:
        listed = [answer] if isinstance(answer, int) else items_of(answer)
        if listed and all(isinstance(one, int) and 0 < one < 100 for one in listed):
            answer = " ".join(map(str, listed))
        words = re.findall(r"[^\s,;]+", short_text("answer", answer, LONGEST_ANSWER).lower())
        numbers = {word for word in words if word not in ("and", "et")}
        places = {str(self.layout.number(at)): at for at in self.orbits.ornament.copies}
        if not numbers or numbers - places.keys():
            raise UnreadableError(Phrase("pattern.smallest.unreadable", value=quote(answer)))
        return frozenset(places[number] for number in numbers)


@dataclass(frozen=True)
class SmallestEditor:
    task: Smallest
    picked: Set[Place]

    @property
    def draft(self) -> str:
        return self.task.written(self.picked)

    def react(self, gesture: Gesture) -> "SmallestEditor":
        if isinstance(gesture, Press):
            return SmallestEditor(self.task, frozenset())
        return SmallestEditor(self.task, self.picked ^ {self.task.layout.place_of(gesture.target)})

    def view(self, reveal: Reveal) -> View:
        task, layout = self.task, self.task.layout
        copies, picked = layout.ornament.copies, sorted(self.picked)
        tiles = Shape(joined(layout.outline(at, 0.06) for at in picked), palette.YELLOW)
        ground: Picture = (tiles, *layout.rings(picked, palette.GUIDE), *layout.drawn(copies))
        ground += layout.numbers(copies)
        if reveal.hints > 1:
            ground += self._hint()
        targets = (layout.target(at, pose, chosen=at in picked) for at, pose in copies.items())
        note = Phrase("pattern.smallest.picked", count=len(picked))
        return View(
            layout.scene(ground, targets, self._marks() if reveal.is_told else ()),
            Note(note if picked else Phrase("pattern.smallest.start")),
            (erase_button(bool(picked)), check_button(bool(picked))),
            Phrase(f"pattern.smallest.help.{task.name}"),
        )

    def _hint(self) -> Picture:
        """The first copy, and all that it gives."""
        orbits, layout = self.task.orbits, self.task.layout
        given = (at for at in layout.ornament.copies if orbits.move(orbits.firsts[0], at))
        return layout.rings(given, palette.GOOD)

    def _marks(self) -> list[Sprite]:
        """The picked copies are repeated, one move after another."""
        orbits, layout = self.task.orbits, self.task.layout
        if unreached := orbits.unreached(self.picked):
            return [*self._repeated(), Sprite(layout.rings(unreached, palette.BAD))]
        twins = orbits.twins(self.picked)
        return [Sprite(layout.link(*twins, palette.BAD))] if twins else self._repeated()

    def _repeated(self) -> list[Sprite]:
        orbits, layout = self.task.orbits, self.task.layout
        brought = defaultdict[BandMove, dict[Place, Pose]](dict)
        for place, pose in layout.ornament.copies.items():
            moves = filter(None, (orbits.move(start, place) for start in sorted(self.picked)))
            if place not in self.picked and (move := next(moves, None)):
                brought[move][place] = pose
        return [
            Sprite(
                layout.drawn(copies, palette.GUIDE),
                layout.isometry(move),
                delay=0.2 + 2.5 * rank / len(brought),
                duration=0.8,
                waits_unseen=True,
                fades_after=0.6,
            )
            for rank, (move, copies) in enumerate(brought.items())
        ]
