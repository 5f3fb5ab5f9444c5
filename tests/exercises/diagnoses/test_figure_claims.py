"""The kinds that are about a figure's own symmetry: symmetries, complete and penta."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, permutations, product
from random import Random

from matplotlib.path import Path

from mathgames.drawing import palette
from mathgames.exercises.kinds.complete.question import CompleteQuestion
from mathgames.exercises.kinds.penta.question import PentaQuestion
from mathgames.exercises.kinds.symmetries.question import SymmetriesQuestion
from mathgames.katamini import tilings
from mathgames.katamini.pieces import PIECES
from mathgames.language.errors import InputError
from mathgames.plane.shapes import QUESTION_SHAPES
from tests.support.claims import (
    QUARTERS,
    SQUARE,
    Claims,
    Marked,
    Move,
    cross,
    dot,
    drawn_in,
    folds_drawn,
    offset_of,
    snap,
    spots_of,
    turns_drawn,
    typed,
)

MIDDLE = 0.5 + 0.5j
AXES = {"vertical": 1j, "horizontal": 1, "rising": 1 + 1j, "falling": 1 - 1j}
SYMMETRIES = Claims("symmetries.wrong.", "symmetries.false_")
COMPLETE, PENTA = Claims("complete.crossed"), Claims()


def signs_of(drawing):
    """By the middle of each square."""
    rows = enumerate(reversed(drawing.replace("\n", "/").split("/")))
    signs = {complex(x, y) + MIDDLE: sign for y, row in rows for x, sign in enumerate(row)}
    return {at: sign for at, sign in signs.items() if sign != "."}


def drawing_of(signs):
    xs, ys = ([int(part - 0.5) for part in all_] for all_ in (_reals(signs), _reals(signs, -1j)))
    columns, rows = (range(min(all_), max(all_) + 1) for all_ in (xs, ys))
    return "/".join(
        "".join(signs.get(complex(x, y) + MIDDLE, ".") for x in columns) for y in reversed(rows)
    )


def _reals(points, turn=1):
    return [(z * turn).real for z in points]


def heart_of(points):
    return sum(points) / len(points)


def symmetries_about(point):
    return {"central": Move.about(point, -1)} | {x: Move.fold(point, AXES[x]) for x in AXES}


def keeps(move, parts):
    """Parts are sets of points, each with a sign."""
    return {(frozenset(map(move, part)), sign) for part, sign in parts} == set(parts)


@dataclass
class Finding(Marked):
    figure: str
    find: list
    lines: set
    centre: bool
    order: int

    def __post_init__(self):
        self.question = SymmetriesQuestion.from_keys({"figure": self.figure, "find": self.find})
        said = [*sorted(self.lines), *["centre"] * self.centre]
        said = said or ["none"] * (self.find != ["order"])
        self.text = ", ".join(said + [f"order {self.order}"] * bool(self.order))
        if self.figure in QUESTION_SHAPES:
            self.points = [complex(*point) for point in QUESTION_SHAPES[self.figure]]
            sides = zip(self.points, self.points[1:] + self.points[:1], strict=True)
            self.parts = [(frozenset(side), "") for side in sides]
        else:
            self.points = list(signs_of(self.figure))
            self.parts = [(frozenset({z}), sign) for z, sign in signs_of(self.figure).items()]
        self.outline, self.heart = [(part, "") for part, _ in self.parts], heart_of(self.points)
        moves = symmetries_about(self.heart)
        self.has = {name for name in moves if keeps(moves[name], self.parts)}
        self.true_order = sum(keeps(Move.about(self.heart, a), self.parts) for a in QUARTERS)

    def drawn(self, colour):
        """The ways of the lines of one colour."""
        folds = folds_drawn(colour, self.scene)
        return {name for name in AXES for x in folds if abs(x.a - Move.fold(0, AXES[name]).a) < 0.1}

    @property
    def shown_missed(self):
        missed = self.drawn(palette.GOOD) - self.lines
        return missed if missed <= self.has else set()

    @property
    def tried(self):
        move = self.scene.sprites[0].arrives_by
        return Move(complex(*move.east), complex(*move.origin), move.flips)


def any_figure(lots):
    if lots.random() < 0.2:
        return lots.choice(list(QUESTION_SHAPES))
    group = lots.choice([[0], [0, 2], [0, 1, 2, 3], [0, 4], [0, 5], [0, 2, 4, 6], [0, 2, 5, 7]])
    group, signs = [SQUARE[at] for at in group], {}
    for _ in range(4):
        cell = complex(lots.randint(-3, 2), lots.randint(-2, 1)) + MIDDLE
        signs |= dict.fromkeys((move(cell) for move in group), "#")
    if lots.random() < 0.4:
        cell = lots.choice(sorted(signs, key=str))
        signs |= dict.fromkeys((move(cell) for move in group[:: lots.choice([2, 4])]), "a")
    return drawing_of(signs)


def findings(count):
    lots = Random(0)
    for _ in range(count):
        figure = any_figure(lots)
        find = lots.choice([["axes"], ["centre"], ["order"], *[["axes", "centre", "order"]] * 3])
        right, plain = (Finding(x, find, set(), False, 1) for x in (figure, _unmarked(figure)))
        for source in (right, right, right, plain) * 2:
            said = source.has ^ set(lots.sample([*AXES, "central"], lots.choice([0, 0, 1, 1, 2])))
            order = lots.choice([source.true_order, lots.randint(find == ["order"], 4)])
            lines = said - {"central"} if "axes" in find else set()
            centre = "central" in said and "centre" in find
            finding = Finding(figure, find, lines, centre, order * ("order" in find))
            if not finding.mark.correct:
                yield finding


def _unmarked(figure):
    return figure if figure in QUESTION_SHAPES else figure.replace("a", "#")


@SYMMETRIES.of("symmetries.false_axis")
def _(case, count):
    red = case.drawn(palette.BAD)
    return red == case.lines - case.has and len(red) == count


@SYMMETRIES.of("symmetries.false_centre")
def _(case):
    return case.centre and "central" not in case.has and case.tried.kind == "centre"


@SYMMETRIES.of("symmetries.centre_missed")
def _(case):
    return not case.centre and "central" in case.has and case.tried.kind == "centre"


@SYMMETRIES.of("symmetries.axis_missed")
def _(case):
    return case.shown_missed


@SYMMETRIES.of("symmetries.no_order")
def _(case):
    return not case.order


@SYMMETRIES.of("symmetries.wrong.equal-halves")
def _(case):
    moves = symmetries_about(case.heart)
    halves = keeps(moves["central"], case.outline)
    return halves and case.drawn(palette.BAD) - case.has


@SYMMETRIES.of("symmetries.wrong.diagonals-missed")
def _(case):
    return case.shown_missed and case.shown_missed <= {"rising", "falling"}


@SYMMETRIES.of("symmetries.wrong.lengthwise-missed")
def _(case):
    def spread(measure, way):
        values = [measure(z, way) for z in case.points]
        return max(values) - min(values)

    ways = [AXES[name] for name in case.shown_missed]
    return ways and all(spread(dot, way) > spread(cross, way) for way in ways)


@SYMMETRIES.of("symmetries.wrong.markings-ignored")
def _(case):
    return keeps(case.tried, case.outline) and not keeps(case.tried, case.parts)


@SYMMETRIES.of("symmetries.wrong.wrong-order")
def _(case):
    return case.order not in (0, case.true_order) and not case.tried.flips


def test_every_sentence_about_symmetries_is_true():
    SYMMETRIES.hold(findings(150))


@dataclass
class Colouring(Marked):
    keys: dict
    given: Move | None
    added: set

    def __post_init__(self):
        self.question = CompleteQuestion.from_keys(self.keys)
        self.figure = set(signs_of(self.keys["figure"]))
        self.whole = self.figure | self.added
        self.text = drawing_of(dict.fromkeys(self.figure, "#") | dict.fromkeys(self.added, "+"))
        self.wants_centre = "centre" in self.keys or self.keys.get("symmetry") == "central"

    def needed(self, move, cells=None):
        return set(map(move, cells or self.figure)) - (cells or self.figure)

    def allowed(self, cells):
        """Every symmetry that is asked for and that pairs some of these squares."""
        if self.given:
            return [self.given]
        wanted = self.keys["symmetry"]
        names = AXES if wanted == "axial" else [wanted]
        pairs = product(cells, repeat=2)
        moves = ((symmetries_about((y + z) / 2)[x], y, z) for y, z in pairs for x in names)
        return {move for move, y, z in moves if move(y) == z}

    def made_by(self, red):
        """The red axes or centres about which the figure was completed."""
        return [x for x in red(palette.BAD, self.scene) if self.needed(x) == self.added]

    @cached_property
    def ringed(self):
        corners = [z for shape in drawn_in(palette.INK, self.scene) for z in spots_of(shape)]
        return {cell for cell in self.whole if snap(cell + 0.3) in corners}

    @property
    def shown(self):
        """The squares that a green stroke ends on."""
        green = {z for shape in drawn_in(palette.GOOD, self.scene) for z in spots_of(shape)}
        return green & self.needed(self.given)


def colourings(count):
    lots = Random(0)
    for _ in range(count):
        cells = {complex(lots.randrange(3), lots.randrange(3)) + MIDDLE for _ in range(5)}
        figure = drawing_of(dict.fromkeys(cells, "#"))
        way, at = lots.choice([*AXES, "central", "central"]), complex(lots.randint(1, 3), 1)
        place = (
            {"axis": typed(at) + typed(at + AXES[way])} if way in AXES else {"centre": typed(at)}
        )
        goal = lots.choice([place, place, {"symmetry": lots.choice([way, "axial"])}])
        given, cells = symmetries_about(at)[way], set(signs_of(figure))
        key = sorted(set(map(given, cells)) - cells, key=str)
        near = lots.sample(list(symmetries_about(at + lots.choice([0, 1, 1j])).values()), 3)
        stray = at + lots.choice([2, -2, 2j, 2 + 1j]) + MIDDLE
        for added in (
            *(map(move, cells) for move in (*near, Move(1, lots.choice([3, 3j, -3j])))),
            *(key[1:], [*key, stray], [*key, stray, given(stray)], [*key[2:], stray]),
            [*key[1:], *(z + lots.choice(QUARTERS) for z in key[:1])],
        ):
            try:
                keys = {"figure": figure, **goal}
                case = Colouring(keys, given if goal is place else None, set(added) - cells)
                is_wrong = not case.mark.correct
            except InputError:
                continue
            if is_wrong:
                yield case


@COMPLETE.of("complete.not_fewest")
def _(case, count):
    is_symmetric = any(not case.needed(move, case.whole) for move in case.allowed(case.whole))
    fewest = min(len(case.needed(move)) for move in case.allowed(case.figure))
    return is_symmetric and fewest < count == len(case.added)


@COMPLETE.of("complete.crossed")
def _(case, count):
    return count == len(case.added - set(map(case.given, case.figure)))


@COMPLETE.of("complete.follow")
def _(case):
    return len(case.shown - case.added) == 1


@COMPLETE.of("complete.off")
def _(case, offset):
    (stray,) = case.added - case.needed(case.given)
    return case.needed(case.given) - case.added == {stray - offset_of(offset)} == case.shown


@COMPLETE.of("complete.missing")
def _(case, count):
    lonely = {cell for cell in case.whole if case.given(cell) not in case.whole}
    return case.added < case.needed(case.given) and case.ringed == lonely and len(lonely) == count


@COMPLETE.of("complete.axis.not_yet", "complete.centre.not_yet")
def _(case):
    lonely = [{z for z in case.whole if x(z) not in case.whole} for x in case.allowed(case.whole)]
    return case.ringed in lonely and len(case.ringed) == min(map(len, lonely)) > 0


@COMPLETE.of("complete.axis.swapped")
def _(case, purple):
    return not case.wants_centre and case.made_by(turns_drawn)


@COMPLETE.of("complete.centre.swapped")
def _(case, purple):
    return case.wants_centre and case.made_by(folds_drawn)


@COMPLETE.of("complete.axis.wrong-axis")
def _(case, purple):
    return not case.wants_centre and case.made_by(folds_drawn)


@COMPLETE.of("complete.centre.wrong-centre")
def _(case, purple):
    return case.wants_centre and case.made_by(turns_drawn)


@COMPLETE.of("complete.axis.upright")
def _(case, purple):
    is_slanted = all(move.a.imag for move in case.allowed(case.figure))
    return is_slanted and any(not move.a.imag for move in case.made_by(folds_drawn))


@COMPLETE.of("complete.axis.slid", "complete.centre.slid")
def _(case, purple):
    def is_copy_of(cells):
        shift = heart_of(case.added) - heart_of(cells)
        return {snap(z + shift) for z in cells} == case.added

    lonely = set(map(case.given, case.needed(case.given)))
    is_turned = is_copy_of(set(map(case.given, case.added)))
    return (is_copy_of(case.figure) or is_copy_of(lonely)) and not is_turned


def test_every_sentence_about_a_completed_figure_is_true():
    COMPLETE.hold(colourings(120))


@dataclass
class Filling(Marked):
    keys: dict
    text: str

    def __post_init__(self):
        self.question, signs = PentaQuestion.from_keys(self.keys), signs_of(self.text)
        self.board, self.covered = set(signs_of(self.keys["board"])), set(signs)
        self.pieces = [frozenset(z for z in signs if signs[z] == x) for x in set(signs.values())]

    def moves(self, wanted):
        way = wanted.key.removeprefix("penta.wanted.")
        moves = symmetries_about(heart_of(self.board))
        return [moves[name] for name in (AXES if way == "axial" else [way])]

    def has(self, wanted):
        return any(keeps(move, [(one, "") for one in self.pieces]) for move in self.moves(wanted))

    def lacks_twin(self, wanted):
        """Whether the dotted outline is the image of the outlined piece, and no piece fills it."""
        solid, dotted = map(_squares_within, drawn_in(palette.GUIDE, self.scene)[:2])
        is_image = any(set(map(move, solid)) == dotted for move in self.moves(wanted))
        return is_image and solid in self.pieces and dotted not in self.pieces

    def laid(self, code, moves):
        """How many of the pieces are that one, after one of these moves."""
        cells = [complex(*cell) + MIDDLE for cell in PIECES[code].cells]
        looks = {drawing_of(dict.fromkeys(map(move, cells), "#")) for move in moves}
        return sum(drawing_of(dict.fromkeys(piece, "#")) in looks for piece in self.pieces)


def _squares_within(shape):
    outline = Path([(z.real, z.imag) for z in spots_of(shape)])
    cells = product(range(4), repeat=2)
    return {complex(x, y) + MIDDLE for x, y in cells if outline.contains_point((x + 0.5, y + 0.5))}


def fillings():
    lots, board = Random(0), "/".join(["####"] * 4)
    hands = ("L4 L4 L4 L4", "L4 L4 S4 S4", "T4 T4 T4 T4", "L4 L4 I4 I4")
    for hand, other in permutations(hands, 2):
        puzzle = PentaQuestion.from_keys({"board": board, "pieces": hand}).puzzle
        for whole in map(str, islice(tilings(puzzle), 20)):
            keys = {"board": board, "pieces": lots.choice([hand] * 6 + [other])}
            keys |= {"symmetry": lots.choice([*AXES, "axial", "central"])}
            keys |= {"flips": lots.random() < 0.8}
            shifted = "\n".join("." + row for row in whole.split())
            filling = Filling(keys, lots.choice([whole] * 6 + [whole.replace("A", "."), shifted]))
            if not filling.mark.correct:
                yield filling


@PENTA.of("penta.not_in_hand")
def _(case, piece):
    return case.laid(piece, SQUARE) > case.keys["pieces"].count(piece)


@PENTA.of("penta.outside")
def _(case, count):
    return count == len(case.covered - case.board)


@PENTA.of("penta.left")
def _(case, count):
    return count == len(case.board - case.covered)


@PENTA.of("penta.flipped")
def _(case, piece):
    return not case.keys["flips"] and case.laid(piece, SQUARE) > case.laid(piece, SQUARE[:4])


@PENTA.of("penta.not_symmetric")
def _(case, symmetry):
    return case.covered == case.board and not case.has(symmetry) and case.lacks_twin(symmetry)


@PENTA.of("penta.other_symmetry")
def _(case, found, asked):
    return case.has(found) and not case.has(asked) and case.lacks_twin(asked)


def test_every_sentence_about_a_tiling_is_true():
    PENTA.hold(fillings())
