"""Continue a frieze or a rosette, find its motif or its moves, or make one's own."""

from collections.abc import Hashable
from random import Random
from typing import Self

from mathgames.exercises.faults import among
from mathgames.exercises.feedback import Mark
from mathgames.exercises.generating import VARIANT_TRIES, first_fit, until_fit
from mathgames.exercises.given import Given
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.pattern import generate
from mathgames.exercises.kinds.pattern.making import Making
from mathgames.exercises.kinds.pattern.missing import Missing
from mathgames.exercises.kinds.pattern.moves import PARTS, Moves
from mathgames.exercises.kinds.pattern.ornament import (
    CARP,
    SEVEN,
    Motif,
    Ornament,
    read_frieze,
    read_motif,
    read_rosette,
    rosette_of,
)
from mathgames.exercises.kinds.pattern.smallest import Smallest
from mathgames.exercises.kinds.pattern.task import Task
from mathgames.exercises.question import Editor, Keys, PaperForm, Question
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.french import Words
from mathgames.language.voice import TAUGHT_FROM, Voice

#: Each is a whole question. The last stands for the usual PARTS, which can be asked together.
_ALONE = ("missing", "repeat", "basic", "moves")
_USUAL = {"frieze": PARTS["frieze"][:-1], "rosette": PARTS["rosette"][:-1]}
_FINDABLE = tuple(dict.fromkeys((*_ALONE, *PARTS["frieze"], *PARTS["rosette"])))


def _friezes(_keys: Keys) -> dict[str, Text]:
    return {name: Phrase(f"pattern.seven.{name}") for name in SEVEN}


def _read_find(find: object) -> tuple[str, ...]:
    listed = find[:20] if isinstance(find, list | tuple) and find else [find]
    asked = {among(_FINDABLE, part) for part in listed}
    if len(asked) > 1 and not asked.isdisjoint(_ALONE):
        raise IllegalError(Phrase("pattern.fault.alone", words=Words(_ALONE)))
    return tuple(part for part in _FINDABLE if part in asked)


def _ornament(
    frieze: tuple[str, ...], rosette: int | str, mirror: bool | None, motif: Motif
) -> Ornament | None:
    if frieze and rosette:
        raise UnreadableError(Phrase("pattern.fault.either"))
    if rosette and isinstance(rosette, int):
        return Ornament(("bd" if mirror else "b",), rosette, motif)
    if mirror is not None:
        raise IllegalError(Phrase("pattern.fault.mirror"))
    return (
        rosette_of(str(rosette), motif)
        if rosette
        else Ornament(frieze, 0, motif)
        if frieze
        else None
    )


def _task(ornament: Ornament, find: tuple[str, ...]) -> Task:
    if find == ("missing",):
        return Missing(ornament)
    if find[0] in _ALONE:
        return Smallest(ornament, find[0])
    if not {*find} <= {*PARTS[ornament.sort]}:
        words = Words((*_ALONE, *PARTS[ornament.sort]))
        raise IllegalError(Phrase(f"pattern.fault.parts.{ornament.sort}", words=words))
    return Moves(ornament, find)


def _found_at(voice: Voice, sort: str, name: str) -> tuple[str, ...]:
    if name != "moves":
        return () if name == "make" else (name,)
    parts = PARTS[sort] if sort == "frieze" else _USUAL[sort]
    return tuple(part for part in parts if part not in TAUGHT_FROM or voice.knows(part))


class PatternQuestion(Question):
    KIND = "pattern"
    KEYS = (
        Key("frieze", "word", read_frieze, offers=_friezes),
        Key("rosette", "number", read_rosette),
        Key.switch("mirror"),
        Key("motif", "figure", read_motif),
        Key("find", "word", _read_find, many=True, allowed=_FINDABLE),
        Key.one_of("make", PARTS),
    )
    THEMES = {
        "frieze-missing": "6e",
        "frieze-repeat": "6e",
        "frieze-moves": "6e",
        "frieze-basic": "5e",
        "frieze-make": "5e",
        "rosette-missing": "3e",
        "rosette-repeat": "3e",
        "rosette-moves": "3e",
        "rosette-make": "3e",
    }

    def __init__(
        self,
        *,
        frieze: tuple[str, ...] = (),
        rosette: int | str = 0,
        mirror: bool | None = None,
        motif: Motif = CARP,
        find: tuple[str, ...] = (),
        make: str = "",
    ) -> None:
        self.ornament = ornament = _ornament(frieze, rosette, mirror, motif)
        self.find: tuple[str, ...] = ()
        self.task: Task
        if make:
            if find or motif != CARP or (ornament and ornament.sort != make):
                raise IllegalError(Phrase("pattern.fault.make"))
            self.task = Making(make, ornament)
        elif ornament:
            self.find = _USUAL[ornament.sort] if find == ("moves",) else find or ("missing",)
            self.task = _task(ornament, self.find)
        else:
            raise UnreadableError(Phrase("pattern.fault.either"))

    @property
    def posed(self) -> Keys:
        ornament = self.ornament
        shown = {ornament.sort: ornament.text} if ornament else {}
        if not (ornament and self.find):
            return {**shown, "make": self.task.sort}
        return {**shown, "motif": ornament.motif.text, "find": list(self.find)}

    @property
    def given(self) -> Given:
        """The letters of what is shown; a question mark stands for a gap."""
        keys = {**self.posed, "find": self.find}
        if isinstance(task := self.task, Missing):
            rows, count = task.ornament.text.split("/"), len(task.rows[0])
            keys[task.sort] = "/".join(row[:-count] + "?" * count for row in rows)
        return Given(**keys)

    def prompt(self, voice: Voice) -> Text:
        return voice.worded(self.task.prompt())

    def pose(self, draft: str, voice: Voice) -> Editor:
        return self.task.pose(draft, voice)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        return self.task.on_paper(super().on_paper(voice, solved))

    def read(self, answer: object, lang: str) -> str:
        return self.task.read(answer, lang)

    def shown(self, answer: str) -> Text:
        return self.task.shown(answer)

    @property
    def key(self) -> str:
        return self.task.key

    def mark(self, answer: str, voice: Voice) -> Mark:
        mark = self.task.mark(answer)
        return Mark(mark.credit, voice.worded(mark.reason), mark.mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return tuple(map(voice.worded, self.task.hints()))

    def solution(self, voice: Voice) -> Text:
        return voice.worded(self.task.solution())

    @property
    def theme(self) -> str:
        theme = f"{self.task.sort}-{self.task.name}"
        return theme if theme in self.THEMES else ""

    @property
    def profile(self) -> Hashable:
        """Where the moves are the point, a variant has others."""
        if not (ornament := self.ornament):
            return self.task.sort
        size = generate.orders_like(ornament) if ornament.repeats else ornament.sorts == {"glide"}
        block = () if self._is_about_moves else (len(ornament.block), ornament.period)
        return ornament.sort, ornament.motif, self.find, size, block

    def variant(self, lots: Random) -> Self:
        if not (own := self.ornament):
            return self

        def other() -> Ornament:
            if not self._is_about_moves:
                return generate.reposed(lots, own)
            if own.repeats:
                return generate.any_rosette(lots, own.motif, generate.orders_like(own))
            return generate.any_frieze(lots, own.motif)

        found = first_fit(
            lambda: self._asking(other(), self.find),
            lambda one: one.profile == self.profile,
            VARIANT_TRIES,
        )
        return found or self

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        sort, name = theme.split("-")
        find = _found_at(Voice("en", level), sort, name)

        def any_one() -> Ornament:
            motif = generate.any_motif(lots) if find else CARP
            if sort == "frieze":
                return generate.any_frieze(lots, motif)
            orders = generate.SMALL_ORDERS * 2 + generate.LARGE_ORDERS
            return generate.any_rosette(lots, motif, orders)

        return until_fit(lambda: cls._asking(any_one(), find), lambda one: one.suits(level))

    def suits(self, level: str) -> bool:
        voice = Voice("en", level)
        is_usual = self.find == _found_at(voice, self.task.sort, self.task.name)
        return bool(is_usual and self.ornament and generate.is_taught(self.ornament, voice))

    @property
    def _is_about_moves(self) -> bool:
        return isinstance(self.task, Moves | Making)

    @classmethod
    def _asking(cls, ornament: Ornament, find: tuple[str, ...]) -> Self:
        """With nothing to find, the ornament is a goal."""
        motif, make = ornament.motif, "" if find else ornament.sort
        if ornament.repeats:
            return cls(rosette=ornament.text, motif=motif, find=find, make=make)
        return cls(frieze=ornament.block, motif=motif, find=find, make=make)


QUESTION = PatternQuestion
