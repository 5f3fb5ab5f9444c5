"""The kind `pattern`. What is true is found by trying moves on the picture."""

from dataclasses import dataclass
from functools import cache
from random import Random

from mathgames.drawing import palette
from mathgames.exercises.kinds.pattern.making import Design
from mathgames.exercises.kinds.pattern.ornament import SORTS
from mathgames.exercises.kinds.pattern.question import PatternQuestion
from tests.support.claims import Claims, Marked, Move, drawn_in, folds_drawn, spots_of, turns_drawn
from tests.support.ornaments import Seen, are_alike, middle, turn

CLAIMS = Claims("pattern.why.")
ORNAMENTS = (
    *({"frieze": one} for one in ("p1", "p2mg", "p11m", "bbdd", "bq")),
    {"frieze": "bp", "motif": "S4"},
    {"rosette": 5},
    {"rosette": 3, "mirror": True},
    {"rosette": 4, "motif": "L4"},
)
seen = cache(Seen)


@dataclass
class Case(Marked):
    question: object
    text: str
    said: object  # the same, as data

    def __post_init__(self):
        self.task, self.seen = self.question.task, seen(self.question.ornament)
        self.truth = self.seen.truth

    @property
    def laid(self):
        return {at: self.seen.outline(at, pose) for at, pose in self.said.items()}

    @property
    def crossed(self):
        right = self.seen.copies
        return [at for at, copy in self.laid.items() if not are_alike(copy, right.get(at, ()))]

    def turns_right(self, place):
        laid, right = self.laid[place], self.seen.copies[place]
        turns = (turn(degrees) for degrees in range(0, 360, 6 if self.seen.is_round else 180))
        moved = ([one(z - middle(laid)) + middle(right) for z in laid] for one in turns)
        return any(are_alike(copy, right) for copy in moved)

    @property
    def shows_one(self):
        first = next(at for at in sorted(self.crossed) if at in self.seen.copies)
        return self.is_drawn(palette.GOOD, self.seen.copies[first][0])

    def covers(self, *, by_any):
        """Whether the picked copies give all, and whether one of them gives another."""
        orbits = [self.seen.orbit(at, by_any=by_any) for at in self.said]
        return set().union(*orbits) == set(self.seen.copies), len(set(orbits)) < len(orbits)

    @property
    def move(self):
        length = self.said.get("translation")
        return turn(self.said["angle"]) if length is None else Move(1, 2 * length)

    def moves_drawn(self, colour, sort):
        if sort == "centre":
            return turns_drawn(colour, self.scene)
        folds = folds_drawn(colour, self.scene)
        return [x.slid(step) for x in folds for step in (2, 4, 6, 8)] if sort == "glide" else folds


@CLAIMS.of("pattern.missing.right.frieze", "pattern.missing.right.rosette")
def _(case):
    return not case.crossed and {*case.task.given, *case.said} == set(case.seen.copies)


@CLAIMS.of("pattern.why.unfinished")
def _(case, count):
    return not case.crossed and count == len(
        case.seen.copies.keys() - {*case.task.given, *case.said}
    )


@CLAIMS.of("pattern.why.crossed")
def _(case, count):
    return count == len(case.crossed) and case.shows_one


@CLAIMS.of("pattern.why.stray")
def _(case, count):
    return count == len(case.crossed) and case.seen.copies.keys().isdisjoint(case.crossed)


@CLAIMS.of("pattern.why.unmoved")
def _(case, count):
    copies = case.seen.copies | case.laid
    pairs = ((copies[at], copies[at._replace(column=at.column - 1)]) for at in case.crossed)
    are_slid = all(are_alike([z - middle(a) + middle(b) for z in a], b) for a, b in pairs)
    return count == len(case.crossed) and are_slid and case.shows_one


@CLAIMS.of("pattern.why.wrong-turn")
def _(case, count):
    return (
        count == len(case.crossed) and all(map(case.turns_right, case.crossed)) and case.shows_one
    )


@CLAIMS.of("pattern.why.wrong-flip")
def _(case, count):
    return count == len(case.crossed) and not any(map(case.turns_right, case.crossed))


@CLAIMS.of("pattern.smallest.right")
def _(case):
    return case.covers(by_any=case.task.name == "basic") == (True, False)


@CLAIMS.of("pattern.why.too-little")
def _(case):
    return not case.covers(by_any=case.task.name == "basic")[0] and drawn_in(
        palette.BAD, case.scene
    )


@CLAIMS.of("pattern.why.too-much")
def _(case):
    return all(case.covers(by_any=case.task.name == "basic")) and drawn_in(palette.BAD, case.scene)


@CLAIMS.of("pattern.why.basic-for-repeat")
def _(case):
    return case.covers(by_any=True) == (True, False) and not case.covers(by_any=False)[0]


@CLAIMS.of("pattern.why.repeat-for-basic")
def _(case):
    return case.covers(by_any=False) == (True, False) and case.covers(by_any=True)[1]


@CLAIMS.of("pattern.moves.right", "pattern.why.unanswered")
def _(case, found=None):
    is_whole = case.said.keys() == set(case.question.find)
    return all(case.truth[x] == said for x, said in case.said.items()) and is_whole == bool(found)


@CLAIMS.of("pattern.why.zero")
def _(case):
    return 0 in case.said.values()


@CLAIMS.of("pattern.why.no-symmetry")
def _(case):
    return not case.seen.keeps(case.move)


@CLAIMS.of("pattern.why.not-smallest")
def _(case):
    return case.seen.keeps(case.move) and all(case.truth[x] < n for x, n in case.said.items())


@CLAIMS.of("pattern.why.counted-copies")
def _(case):
    return case.said["order"] == len(case.seen.copies) != case.truth["order"]


@CLAIMS.of("pattern.why.wrong-order")
def _(case):
    return case.said["order"] != case.truth["order"]


@CLAIMS.of("pattern.why.no-axis")
def _(case):
    return not case.truth["axes"] and len(folds_drawn(palette.BAD, case.scene)) == 1


@CLAIMS.of("pattern.why.half-axes")
def _(case):
    return case.said["axes"] == 2 * case.truth["axes"] > 0


@CLAIMS.of("pattern.why.wrong-axes")
def _(case):
    drawn = folds_drawn(palette.GOOD, case.scene)
    return case.said["axes"] != case.truth["axes"] == len(drawn) and all(
        map(case.seen.keeps, drawn)
    )


for _sort in SORTS:

    @CLAIMS.of(f"pattern.why.not-there.{_sort}")
    def _(case, sort=_sort):
        drawn = case.moves_drawn(palette.BAD, sort)
        return case.said[sort] > case.truth[sort] and drawn and not any(map(case.seen.keeps, drawn))

    @CLAIMS.of(f"pattern.why.missed.{_sort}")
    def _(case, sort=_sort):
        drawn = case.moves_drawn(palette.GOOD, sort)
        holds = any if sort == "glide" else all
        return case.said[sort] < case.truth[sort] and drawn and holds(map(case.seen.keeps, drawn))


@CLAIMS.of("pattern.make.right.frieze", "pattern.make.right.rosette")
def _(case, has):
    return all(case.said[x] == case.truth[x] for x in case.truth.keys() - {"translation", "glide"})


@CLAIMS.of("pattern.why.other-order")
def _(case, order, angle):
    return order == case.said["order"] != case.truth["order"] and order * angle == 360


@CLAIMS.of("pattern.why.unwanted")
def _(case, what):
    sort = what.key.removeprefix("pattern.has.")
    drawn = [spots_of(shape) for shape in drawn_in(palette.GUIDE, case.scene)]
    return case.said[sort] and not case.truth[sort] and drawn


@CLAIMS.of("pattern.why.lacking")
def _(case, what):
    sort = what.key.removeprefix("pattern.has.")
    return case.truth[sort] and not case.said[sort]


def continued(keys, lots):
    question = PatternQuestion.from_keys(keys)
    task, ornament = question.task, question.ornament
    poses = [
        ornament.pose(x, column)
        for x in "bdpq"[: 2 if ornament.repeats else 4]
        for column in range(3)
    ]
    for changes in (0, 1, 1, 1, 1, 2, 3):
        changed = {at: lots.choice([*poses, None]) for at in lots.sample(task.gaps * 2, changes)}
        if copies := {at: pose for at, pose in (task.right | changed).items() if pose}:
            yield Case(question, task.written(copies), copies)


def picked(keys, lots):
    for find in ("repeat", "basic")[: 1 if keys.get("motif") == "S4" else 2]:
        question = PatternQuestion.from_keys({**keys, "find": find})
        copies = list(question.ornament.copies)
        for places in (copies[:1], copies[:2], copies[:4], lots.sample(copies, 2)):
            yield Case(question, question.task.written(places), places)


def found(keys):
    numbers = {"order": (3, 5, 6), "angle": (0, 60, 72, 144), "axes": (0, 3, 6)}
    tried = numbers if "rosette" in keys else {"translation": (0, 1, 2, 4), **dict.fromkeys(SORTS)}
    for part, values in (tried | {"centre": None}).items():
        question = PatternQuestion.from_keys({**keys, "find": part})
        yield from (Case(question, f"{part} {one}", {part: one}) for one in values or ())
        for text in () if values else (part, "none"):
            yield Case(question, text, {part: text == part})
    yield Case(PatternQuestion.from_keys({"rosette": 5, "find": "moves"}), "order 5", {"order": 5})


def made(keys):
    (sort,) = keys.keys() & {"frieze", "rosette"}
    question = PatternQuestion.from_keys({**keys, "make": sort})
    texts = ("order 5", "order 3", "order 5, mirror") if sort == "rosette" else ("none", "centre")
    for text in texts:
        yield Case(question, text, seen(Design.read(text, sort).ornament).truth)


def test_every_sentence_is_true():
    lots, cases = Random(0), []
    for keys in ORNAMENTS:
        cases += (*continued(keys, lots), *picked(keys, lots), *found(keys))
        cases += () if "motif" in keys else made(keys)
    CLAIMS.hold(cases)
