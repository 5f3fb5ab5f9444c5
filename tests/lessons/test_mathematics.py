"""What the lessons' prose and hand-written keys say, checked with the kit's own geometry."""

import cmath
import math
import tomllib
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames import SymmetryLab, katamini
from mathgames.exercises.kinds.pattern.question import PatternQuestion
from mathgames.exercises.lesson_file import course
from mathgames.geometry import Figure, Isometry, Line, Point, reflection, rotation, translation
from mathgames.geometry import cells as grid
from mathgames.katamini.pieces import PIECES
from mathgames.plane.diagram_text import read_diagram
from tests.support.ornaments import Seen

ORIGIN = Point(0, 0)
X_AXIS, Y_AXIS = reflection(Line.horizontal(0)), reflection(Line.vertical(0))
DIAGONAL = reflection(Line((0, 0), (1, 1)))
points = st.builds(Point, st.integers(-9, 9), st.integers(-9, 9))


@cache
def steps(lesson):
    """By id. The like of a step, which reviews ask, has that id and a plus sign."""
    own = tomllib.loads(course()[lesson].read_text("utf-8"))["step"]
    likes = {f"{step['id']}+": step | step["again"] for step in own if "again" in step}
    return {step["id"]: step for step in own} | likes


def key(lesson, step):
    return steps(lesson)[step]["answer"]


def right_choice(lesson, step):
    return steps(lesson)[step]["choices"]["ABC".index(key(lesson, step))]


def drawn(lesson, step, signs):
    rows = reversed(steps(lesson)[step]["picture"].split("/"))
    return frozenset((x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in signs)


def ways(first, second):
    """The moves of the grid that lay one shape on another, a slide apart."""
    moved = ((move, grid.moved(first, move)) for move in grid.SQUARE_SYMMETRIES)
    return [move for move, cells in moved if grid.cornered(cells) == grid.cornered(second)]


def perimeter(cells):
    return sum(near not in cells for cell in cells for near in grid.neighbours(cell))


def positions(cells):
    return len({grid.cornered(grid.moved(cells, move)) for move in grid.SQUARE_SYMMETRIES})


def count(board, pieces, **options):
    return katamini.count(katamini.Puzzle.parse(board, pieces), **options)


def half_turn(centre):
    return rotation(centre, 180)


@pytest.mark.parametrize(
    ("lesson", "step", "words"),
    [
        ("pentas", "same-area", "Same area, but not congruent"),
        ("pentas", "enough", "No, they are one square short"),
        ("mirrors", "away", "It moves away from the mirror"),
        ("half-turn", "lines", "They all have the same midpoint"),
        ("koi", "curl", "A fold"),
        ("koi", "owed", "Two of the same colour"),
        ("rotations", "path", "On the circle about O that goes through A"),
        ("homothety", "lines", "They all go through O"),
        ("friezes", "two-axes", "Always"),
        ("matrices", "shear", "No, it changes some lengths"),
        ("two-mirrors", "commute", "Perpendicular axes"),
        ("two-mirrors", "turn-then-mirror", "A reflection"),
        ("counting", "domino", "One dark and one light"),
        ("pentas", "same-area+", "Same area, and congruent"),
        ("pentas", "enough+", "No, they have one square too many"),
        ("mirrors", "away+", "It comes closer to the mirror"),
        ("half-turn", "lines+", "At the midpoint of AA′"),
        ("koi", "curl+", "A half-turn"),
        ("koi", "owed+", "A pink one and a white one"),
        ("coordinates", "slide-rule+", translation((-2, 4)).rule("en")),
        ("coordinates", "x-axis-rule+", Y_AXIS.rule("en")),
        ("rotations", "path+", "OA and OA′"),
        ("homothety", "lines+", "They are parallel"),
        ("friezes", "two-axes+", "It depends on the drawing"),
        ("matrices", "columns+", "Second column"),
        ("matrices", "check-read+", "The reflection in y = 0"),
        ("matrices", "shear+", "Yes"),
        ("two-mirrors", "commute+", "Parallel axes"),
        ("two-mirrors", "turn-then-mirror+", "A rotation"),
        ("counting", "domino+", "Two dark and two light"),
        ("counting", "five+", "No, because of the colours"),
        ("counting", "nine+", "No"),
    ],
)
def test_a_key_given_by_its_letter_is_the_true_sentence(lesson, step, words):
    assert right_choice(lesson, step)["en"] == words


def test_pentas_areas_and_perimeters():
    u, penta = drawn("pentas", "area", "a"), drawn("pentas", "penta-area", "#")
    assert (key("pentas", "area"), 12) == (len(u), perimeter(u))
    assert (key("pentas", "penta-area"), 18) == (len(penta), perimeter(penta))
    assert key("pentas", "missing") == 15 - len(drawn("pentas", "missing", "abc"))
    assert [len(drawn("pentas", "missing", sign)) for sign in "abc"] == [3, 4, 4]
    square, bar = (drawn("pentas", "perimeter", sign) for sign in "AB")
    assert (perimeter(square), perimeter(bar)) == (8, key("pentas", "perimeter"))
    assert (len(square), ways(square, bar)) == (len(bar), [])
    assert [len(drawn("pentas", "enough", sign)) for sign in "abc"] == [5, 5, 4]
    assert count("###/" * 4 + "###", "L5 P5 U5") == 0


def test_pentas_congruent_pieces():
    def between(step, first, second):
        return ways(drawn("pentas", step, first), drawn("pentas", step, second))

    assert between("turned", "A", "B") == [rotation(ORIGIN, 90)]
    assert {move.flips for move in between("flipped", "A", "B")} == {True}
    assert [[move.flips for move in between("same", "A", one)] for one in "BCD"] == [
        [False],
        [],
        [True],
    ]
    assert all(between("name", "a", one) for one in "bcd")
    assert key("pentas", "positions") == positions(drawn("pentas", "positions", "a"))
    fours = (frozenset(one) for one in combinations(grid.rectangle(4, 2), 4))
    joined = [one for one in fours if len(list(grid.parts(one))) == 1]
    classes = [one for n, one in enumerate(joined) if not any(ways(one, x) for x in joined[:n])]
    assert key("pentas", "tetrominoes") == len(classes)


def test_the_pictures_of_mirrors_and_half_turns():
    fold = reflection(Line.vertical(Fraction(7, 2)))
    pairs = {one: drawn("mirrors", "which", one) for one in "ABC"}
    assert [one for one in pairs if grid.moved(pairs[one], fold) == pairs[one]] == [
        key("mirrors", "which")
    ]
    first, *others = (drawn("half-turn", "upside-down", one) for one in "ABCD")
    assert [ways(first, other) for other in others] == [[Y_AXIS], [X_AXIS], [half_turn(ORIGIN)]]
    letters = (drawn("half-turn", "letters", one) for one in "abcd")
    assert [half_turn(ORIGIN) in ways(one, one) for one in letters] == [False, True, False, True]
    assert len(SymmetryLab("rectangle").symmetries) == 4


@given(points, points, points)
def test_axes_bisect_and_centres_are_midpoints(point, centre, other):
    image = half_turn(centre)(point)
    assert (point.x + image.x, point.y + image.y) == (2 * centre.x, 2 * centre.y)
    assert not half_turn(centre).flips
    if centre != other:
        axis = Line(centre, other)
        assert reflection(axis).flips
        assert (
            reflection(axis)(point) == point
            or Line.bisector(point, reflection(axis)(point)) == axis
        )


def test_the_rules_in_coordinates():
    moves = {"slide-rule": translation((5, -3)), "x-axis-rule": X_AXIS}
    for lang, (step, move) in product(("en", "fr"), moves.items()):
        assert right_choice("coordinates", step)[lang] == move.rule(lang).replace("\u00a0", " ")
    for move in (X_AXIS, Y_AXIS, half_turn(ORIGIN)):
        assert f"| {move.rule('en').split('↦ ')[1]} |" in steps("coordinates")["name"]["text"]["en"]
    mirror = reflection(Line.vertical(2))
    assert mirror(Point(50, 3)).x == key("coordinates", "far")
    assert mirror.rule("en") in steps("coordinates")["far"]["why"]["-46"]["en"]
    rule = half_turn((key("coordinates", "read-a-rule"), 2)).rule("en")
    assert rule in steps("coordinates")["read-a-rule"]["text"]["en"]
    assert half_turn(ORIGIN)(Point(3.5, 0)).x == Fraction("3.5") - key("half-turn", "length")


def test_matrices_and_determinants():
    assert rotation(ORIGIN, 90).matrix[:2, :2] == sympy.Matrix([[0, -1], [1, 0]])
    image = sympy.Matrix([[2, 3], [1, 5]]) * sympy.Matrix([4, 1])
    assert list(image) == [key("matrices", "apply"), 9]
    assert Y_AXIS.matrix[:2, :2] == sympy.Matrix([[-1, 0], [0, 1]])
    assert right_choice("matrices", "check-read")["en"] == "The reflection in x = 0"
    assert DIAGONAL.matrix.det() == key("matrices", "determinant")
    assert half_turn(ORIGIN).matrix.det() == key("matrices", "half-turn")
    fifths = sympy.Matrix([[3, 4], [4, -3]]) / 5
    choices = map(sympy.Matrix, ([[0, -1], [-1, 0]], [[0, 1], [-1, 0]], fifths))
    assert [(one.det(), Isometry.from_matrix(one).flips) for one in choices] == [
        (-1, True),
        (1, False),
        (-1, True),
    ]
    lab = SymmetryLab(Figure((0, 0), (3, 0), (0, 2)), matrix="[1 3; 1 1]")
    assert (lab.figure.area, lab.image.area) == (3, key("matrices", "area"))
    assert SymmetryLab(matrix="[1 1; 0 1]").isometry is None
    assert list(reflection(Line.vertical(2)).matrix[:, 2]) == [4, 0, 1]


@given(points, points.filter(lambda way: way != ORIGIN), points.filter(lambda way: way != ORIGIN))
def test_two_mirrors_turn_by_twice_their_angle(centre, first, second):
    one, other = (reflection(Line(centre, centre + way)) for way in (first, second))
    both = other @ one
    assert (both(centre), both.flips, both.matrix) == (centre, False, other.matrix * one.matrix)
    between = (second.x + sympy.I * second.y) / (first.x + sympy.I * first.y)
    assert (
        sympy.expand_complex(between / between.conjugate()) == both.east.x + sympy.I * both.east.y
    )
    is_square = first.x * second.x + first.y * second.y == 0
    assert (both == one @ other) == (is_square or one == other)


def test_parallel_mirrors_and_the_square():
    assert reflection(Line.vertical(2)) @ reflection(Line.vertical(-1)) == translation((6, 0))
    assert (DIAGONAL @ X_AXIS, key("two-mirrors", "angle")) == (rotation(ORIGIN, 90), 2 * 35)
    eight = SymmetryLab("square").symmetries
    assert (len(eight), sum(one.flips for one in eight)) == (key("two-mirrors", "count"), 4)
    for first, then in product(eight, eight):
        assert then @ first in eight
        assert first.flips or not then.flips or (then @ first).kind == "reflection"


@given(st.lists(st.tuples(points, points).filter(lambda two: two[0] != two[1]), min_size=3))
def test_three_mirrors_make_a_reflection_or_a_glide(lines):
    first, second, third, *_ = (reflection(Line(*line)) for line in lines)
    assert (third @ second @ first).kind in ("reflection", "glide reflection")


def test_the_five_tilings_are_in_the_order_that_the_feedback_says():
    dominoes = [part for x in "abcd" for part in grid.parts(drawn("counting", "fixed", x))]
    tilings = [
        {grid.shifted(one, -5 * n, 0) for one in dominoes if min(one)[0] // 5 == n}
        for n in range(5)
    ]
    turned = [{grid.moved(x, half_turn((2, 1))) for x in one} for one in tilings]
    assert [tilings.index(one) + 1 for one in turned] == [1, 3, 2, 4, 5]


def unchanged(width):
    """How many domino tilings each symmetry of a strip leaves as they are."""
    puzzle = katamini.Puzzle.parse(f"{'#' * width}/{'#' * width}", "I2 " * width)
    tilings = [{one.cells for one in tiling.placements} for tiling in katamini.tilings(puzzle)]
    middle = (Fraction(width, 2), 1)
    moves = (
        reflection(Line.horizontal(1)),
        reflection(Line.vertical(middle[0])),
        half_turn(middle),
    )
    fixed = (sum({grid.moved(x, move) for x in one} == one for one in tilings) for move in moves)
    return [len(tilings), *fixed], katamini.count(puzzle, up_to_symmetry=True)


def test_counting():
    def keys(*names):
        return [key("counting", name) for name in names]

    assert unchanged(4) == (keys("all", "all", "fixed", "fixed"), key("counting", "classes"))
    assert unchanged(5) == ([*keys("longer", "longer"), 2, 2], key("counting", "burnside"))
    assert [unchanged(width)[0][0] for width in (1, 2, 3)] == [1, 2, 3]
    s = drawn("counting", "positions", "a")
    assert (len(ways(s, s)), positions(s)) == (2, key("counting", "positions"))
    twelve = katamini.classic("5x12")
    assert katamini.count(twelve) == 4040
    assert katamini.count(twelve, up_to_symmetry=True) == key("counting", "pentominoes")


@pytest.mark.parametrize("letter", "ILOST")
def test_only_the_t_is_lopsided_on_a_chessboard(letter):
    cells = drawn("counting", "odd-one", letter)
    assert grid.cornered(cells) in PIECES[f"{letter}4"].shapes
    assert (sum((x + y) % 2 for x, y in cells) != 2) == (letter == key("counting", "odd-one"))


def test_the_impossible_tilings_are_impossible():
    assert [len(drawn("counting", "colours", sign)) for sign in "+-"] == [8, 6]
    assert len({(x + y) % 2 for x, y in drawn("counting", "colours", "+")}) == 1
    assert count(".###/####/####/###.", "I2 " * 7) == 0
    assert count("#####/" * 3 + "#####", "I4 L4 O4 S4 T4") == 0
    assert count("######/" * 5 + "######", "T4 " * 9) == 0


def points_of(lesson, step):
    """The named points of a step's picture, as complex numbers."""
    picture = steps(lesson)[step]["picture"]
    figure = read_diagram(picture if isinstance(picture, str) else picture["figure"])
    return lambda name: complex(*map(float, figure.point(name)))


def test_rosettes():
    five = PatternQuestion.from_keys(steps("rotations")["smallest-angle"]["picture"])
    assert Seen(five.ornament).truth["order"] * key("rotations", "smallest-angle") == 360
    picture = steps("rotations")["rosette"]["picture"]
    paired = PatternQuestion.from_keys({x: picture[x] for x in ("rosette", "mirror")}).ornament
    assert (len(paired.copies), *map(Seen(paired).truth.get, ("order", "axes"))) == (6, 3, 3)
    orders = (order for order in range(1, 361) if 150 % Fraction(360, order) == 0)
    assert key("rotations", "least-order") == min(orders)


def test_homotheties():
    at = points_of("homothety", "lines")
    assert {(at(f"{x}'") - at("O")) / (at(x) - at("O")) for x in "ABC"} == {2}
    at = points_of("homothety", "name")
    assert [at(f"{x}'") / at(x) for x in "ABC"] == [2] * 3
    assert [at(y) / at(x) for x, y in ("AD", "BE", "CF")] == [-2] * 3
    at = points_of("homothety", "ratio")
    assert (at("O"), at("A'")) == (0, key("homothety", "ratio") * at("A"))
    at = points_of("homothety", "negative")
    assert (at("O"), [at(x) / at("M") for x in "RST"]) == (0, [-2, -0.5, 2])
    assert key("homothety", "negative") == "R"
    small, large = (grid.cornered(drawn("homothety", "squares", sign)) for sign in "AB")
    assert {(x // 3, y // 3) for x, y in large} == small
    assert (len(small), len(large)) == (3, 3 * key("homothety", "squares"))
    at = points_of("homothety", "shadow")
    lengths = [10 * abs(at(x) - at(y)) for x, y in (("L", "A"), ("A", "B"), ("A", "A'"))]
    assert (lengths, at("B'") / at("B")) == ([30, 20, 90], at("A'") / at("A"))
    assert 10 * abs(at("B'") - at("A'")) == key("homothety", "shadow")


def test_three_pentagons_leave_a_gap():
    at = points_of("friezes", "gap")
    gap = math.degrees(abs(cmath.phase((at("J") - at("O")) / (at("A") - at("O")))))
    assert gap == pytest.approx(key("friezes", "gap"))


def test_the_likes_that_are_drawn_on_squares():
    def cells(step, signs, lesson="pentas"):
        return drawn(lesson, f"{step}+", signs)

    def flips(step, other, lesson="pentas"):
        return {move.flips for move in ways(cells(step, "A", lesson), cells(step, other, lesson))}

    threes = [one for one in combinations(grid.rectangle(3, 2), 3) if len([*grid.parts(one)]) == 1]
    truths = {
        "area": len(cells("area", "a")),
        "penta-area": len(cells("penta-area", "#")),
        "missing": 15 - len(cells("missing", "abc")),
        "turned": "A" if False in flips("turned", "B") else "B" * len(flips("turned", "B")),
        "flipped": "A" * (False in flips("flipped", "B")),
        "same": [one for one in "BCD" if flips("same", one)],
        "perimeter": perimeter(cells("perimeter", "B")),
        "positions": positions(cells("positions", "a")),
        "tetrominoes": len({positions(frozenset(one)) for one in threes}),
    }
    assert {step: key("pentas", f"{step}+") for step in truths} == truths
    assert (flips("same-area", "B"), len(cells("enough", "abc"))) == ({False}, 16)
    fold, pairs = reflection(Line.vertical(3.5)), {x: cells("which", x, "mirrors") for x in "ABC"}
    assert [x for x in pairs if grid.moved(pairs[x], fold) == pairs[x]] == [
        key("mirrors", "which+")
    ]
    first, turned = (cells("upside-down", x, "half-turn") for x in ("A", "B"))
    assert (ways(first, turned), key("half-turn", "upside-down+")) == ([half_turn(ORIGIN)], "B")
    letters = zip("ILOE", (cells("letters", x, "half-turn") for x in "abcd"), strict=True)
    centred = [letter for letter, one in letters if half_turn(ORIGIN) in ways(one, one)]
    assert centred == key("half-turn", "letters+")
    small, large = (cells("squares", x, "homothety") for x in "AB")
    assert len(large) == len(small) * key("homothety", "squares+")


def test_the_likes_that_are_worked_out():
    def matrices(step, where="text"):
        written = steps("matrices")[f"{step}+"][where]
        texts = written if where == "choices" else [written["en"]]
        bodies = (text.split("{pmatrix}")[1].removesuffix("\\end") for text in texts)
        return [sympy.Matrix([row.split("&") for row in one.split("\\\\")]) for one in bodies]

    ratio, negative, shadow = (
        points_of("homothety", f"{x}+") for x in ("ratio", "negative", "shadow")
    )
    gap, lines = points_of("friezes", "gap+"), points_of("homothety", "lines+")
    choices = dict(zip("ABC", matrices("flips", "choices"), strict=True))
    truths = {
        "half-turn length": 9 / 2,
        "coordinates far": reflection(Line.vertical(3))(Point(40, 1)).x,
        "coordinates read-a-rule": sympy.solve("6 - y - y")[0],
        "rotations smallest-angle": 360
        / steps("rotations")["smallest-angle+"]["picture"]["rosette"],
        "rotations least-order": next(n for n in range(1, 361) if 100 * n % 360 == 0),
        "homothety ratio": ratio("A'") / ratio("A"),
        "homothety negative": next(x for x in "RST" if negative(x) == -3 * negative("M")),
        "homothety shadow": 10 * abs(shadow("B'") - shadow("A'")),
        "friezes gap": round(math.degrees(abs(cmath.phase(gap("M") / gap("A"))))),
        "matrices apply": (matrices("apply")[0] * sympy.Matrix([2, 3]))[1],
        "matrices determinant": matrices("determinant")[0].det(),
        "matrices half-turn": matrices("half-turn")[0].det(),
        "matrices flips": [x for x in choices if choices[x].det() < 0],
        "matrices area": 2 * abs(matrices("area")[0].det()),
        "two-mirrors angle": 2 * 25,
        "two-mirrors count": sum(one == one.inverse() for one in grid.SQUARE_SYMMETRIES),
        "counting all": unchanged(3)[0][0],
        "counting classes": unchanged(3)[1],
        "counting fixed": unchanged(3)[0][3],
        "counting longer": unchanged(6)[0][0],
        "counting burnside": unchanged(7)[1],
        "counting positions": positions(drawn("counting", "positions+", "a")),
        "counting colours": len(drawn("counting", "colours+", "+"))
        - len(drawn("counting", "colours+", "-")),
        "counting odd-one": next(
            sign
            for sign in "PXU"
            if sum((x + y) % 2 for x, y in drawn("counting", "odd-one+", sign)) in (1, 4)
        ),
        "counting pentominoes": katamini.count(katamini.classic("4x15")) / 4,
    }
    assert {name: key(*f"{name}+".split()) for name in truths} == truths
    assert unchanged(7)[0] == [21, 21, 3, 3]
    assert {lines(f"{x}'") / lines(x) for x in "ABC"} == {2}
    assert not Isometry.from_matrix(matrices("shear")[0]).flips
    assert matrices("check-read") == [X_AXIS.matrix[:2, :2]]
    assert count("####/" * 3 + "####", "I4 L4 O4 T4") == count("####/" * 4 + "####", "T4 " * 5) == 0
