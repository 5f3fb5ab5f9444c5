"""Continue a frieze or a rosette, find its motif or its moves, or make one's own."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random
from typing import Self

from mathgames.exercises.faults import several_among
from mathgames.exercises.feedback import Mark
from mathgames.exercises.generating import PIECES, VARIANT_TRIES, first_fit, until_fit
from mathgames.exercises.given import Given
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.pattern.making import Making
from mathgames.exercises.kinds.pattern.missing import Missing
from mathgames.exercises.kinds.pattern.moves import PARTS, FindMoves
from mathgames.exercises.kinds.pattern.ornament import (
    CARP,
    LETTERS,
    MOST_ROUND,
    SEVEN,
    WIDEST_BLOCK,
    BandMove,
    Motif,
    Ornament,
    read_frieze,
    read_motif,
    read_rosette,
    rosette_of,
    shortest,
)
from mathgames.exercises.kinds.pattern.smallest import Smallest
from mathgames.exercises.kinds.pattern.task import Task
from mathgames.exercises.question import Editor, Keys, PaperForm, Question
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.french import Words
from mathgames.language.voice import TAUGHT_FROM, Voice
from mathgames.play.randomness import any_of

#: Each is a whole question. The last stands for the usual PARTS, which can be asked together.
_ALONE = ("missing", "repeat", "basic", "moves")
_USUAL = {"frieze": PARTS["frieze"][:-1], "rosette": PARTS["rosette"][:-1]}
_FINDABLE = tuple(dict.fromkeys((*_ALONE, *PARTS["frieze"], *PARTS["rosette"])))
#: Those whose angle is whole, in two bands of about the same difficulty.
SMALL_ORDERS, LARGE_ORDERS = (3, 4, 5, 6), (8, 9, 10, 12)
_SIDEWAYS, _OVER, _HALF_TURN = BandMove(0, True), BandMove(0, False, True), BandMove(0, True, True)


def _friezes(_keys: Keys) -> dict[str, Text]:
    return {name: Phrase(f"pattern.seven.{name}") for name in SEVEN}


def _read_find(find: object) -> tuple[str, ...]:
    asked = several_among(_FINDABLE, find)
    if asked[1:] and asked[0] in _ALONE:
        raise IllegalError(Phrase("pattern.fault.alone", words=Words(_ALONE)))
    return asked


def _ornament(
    frieze: tuple[str, ...], rosette: int | str, mirror: bool | None, motif: Motif
) -> Ornament | None:
    if frieze and rosette:
        raise UnreadableError(Phrase("pattern.fault.either"))
    if rosette and isinstance(rosette, int):
        return Ornament(("bd" if mirror else "b",), rosette, motif)
    if mirror is not None:
        raise IllegalError(Phrase("pattern.fault.mirror"))
    if rosette:
        return rosette_of(str(rosette), motif)
    return Ornament(frieze, 0, motif) if frieze else None


def _task(ornament: Ornament, find: tuple[str, ...]) -> Task:
    if find == ("missing",):
        return Missing(ornament)
    if find[0] in _ALONE:
        return Smallest(ornament, find[0])
    if not {*find} <= {*PARTS[ornament.sort]}:
        words = Words((*_ALONE, *PARTS[ornament.sort]))
        raise IllegalError(Phrase(f"pattern.fault.parts.{ornament.sort}", words=words))
    return FindMoves(ornament, find)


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
        size = _orders_like(ornament) if ornament.repeats else ornament.sorts == {"glide"}
        block = () if self._is_about_moves else (len(ornament.block), ornament.period)
        return ornament.sort, ornament.motif, self.find, size, block

    def variant(self, lots: Random) -> Self:
        if not (own := self.ornament):
            return self

        def other() -> Ornament:
            if not self._is_about_moves:
                return _reposed(lots, own)
            if own.repeats:
                return _any_rosette(lots, own.motif, _orders_like(own))
            return _any_frieze(lots, own.motif)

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
            motif = _any_motif(lots) if find else CARP
            if sort == "frieze":
                return _any_frieze(lots, motif)
            orders = SMALL_ORDERS * 2 + LARGE_ORDERS
            return _any_rosette(lots, motif, orders)

        return until_fit(lambda: cls._asking(any_one(), find), lambda one: one.suits(level))

    def suits(self, level: str) -> bool:
        voice = Voice("en", level)
        is_usual = self.find == _found_at(voice, self.task.sort, self.task.name)
        return bool(is_usual and self.ornament and _is_taught(self.ornament, voice))

    @property
    def _is_about_moves(self) -> bool:
        return isinstance(self.task, FindMoves | Making)

    @classmethod
    def _asking(cls, ornament: Ornament, find: tuple[str, ...]) -> Self:
        """With nothing to find, the ornament is a goal."""
        motif, make = ornament.motif, "" if find else ornament.sort
        if ornament.repeats:
            return cls(rosette=ornament.text, motif=motif, find=find, make=make)
        return cls(frieze=ornament.block, motif=motif, find=find, make=make)


# At random: those of a level, and others like a teacher's


def _any_motif(lots: Random) -> Motif:
    return CARP if lots.random() < 0.7 else read_motif(any_of(PIECES, lots))


def _any_frieze(lots: Random, motif: Motif) -> Ornament:
    """Each of the seven is as likely, and its basic motif may have several copies."""
    name = any_of(tuple(SEVEN), lots)
    while True:
        seed = ("".join(any_of(LETTERS, lots) for _ in range(any_of((1, 1, 2, 3), lots))),)
        block = _grown(seed, name) if lots.random() < 0.8 else SEVEN[name]
        if len(block[0]) <= WIDEST_BLOCK and Ornament(block).sorts == Ornament(SEVEN[name]).sorts:
            return _reposed(lots, Ornament(shortest(block), 0, motif))


def _any_rosette(lots: Random, motif: Motif, orders: tuple[int, ...]) -> Ornament:
    order, block = any_of(orders, lots), any_of(("b", "d", "bd", "db"), lots)
    return Ornament((block,), order, motif)


def _orders_like(rosette: Ornament) -> tuple[int, ...]:
    return SMALL_ORDERS if rosette.repeats <= SMALL_ORDERS[-1] else LARGE_ORDERS


def _reposed(lots: Random, ornament: Ornament) -> Ornament:
    """Flipped, and begun at another column; a rosette also has another order."""
    is_round = bool(ornament.repeats)
    move = BandMove(0, lots.random() < 0.5, lots.random() < 0.5 and not is_round)
    start = any_of(range(ornament.width), lots)
    block = tuple(row[start:] + row[:start] for row in _moved(ornament.block, move))
    orders = [x for x in _orders_like(ornament) if is_round and x * ornament.width <= MOST_ROUND]
    return replace(ornament, block=block, repeats=any_of(orders or [ornament.repeats], lots))


def _is_taught(ornament: Ornament, voice: Voice) -> bool:
    """Whether the level knows the moves that it takes to make it."""
    if ornament.repeats:
        return voice.knows("rotation")
    if ornament.sorts == {"glide"}:
        return voice.knows("glide")
    return voice.knows("centre") or "centre" not in ornament.sorts or "horizontal" in ornament.sorts


def _moved(block: tuple[str, ...], move: BandMove) -> tuple[str, ...]:
    rows = ("".join(map(move.letter, row[::-1] if move.sideways else row)) for row in block)
    return tuple(rows)[:: -1 if move.upside_down else 1]


def _grown(block: tuple[str, ...], name: str) -> tuple[str, ...]:
    """A block and its images, side by side and then one under the other."""
    beside = {
        "p1m1": [_SIDEWAYS],
        "p2": [_HALF_TURN],
        "p11g": [_OVER],
        "p2mg": [_SIDEWAYS, _HALF_TURN],
        "p2mm": [_SIDEWAYS],
    }
    for move in beside.get(name, ()):
        block = tuple(map(str.__add__, block, _moved(block, move)))
    return block + _moved(block, _OVER) if name in ("p11m", "p2mm") else block


QUESTION = PatternQuestion
