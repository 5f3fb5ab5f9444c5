"""A figure of one's own: its text, its images, the names of its parts, and its drawing."""

import math
from itertools import permutations

import pytest
import sympy

from mathgames.drawing import svg
from mathgames.drawing.marks import Label
from mathgames.geometry import Affine, Line, Point, homothety, reflection, rotation, translation
from mathgames.geometry.moves import composed
from mathgames.language.catalogue import say
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.plane.diagram import Part
from mathgames.plane.diagram_text import read_diagram, read_parts, write_diagram, write_parts
from mathgames.plane.paper import Paper, symmetries_of
from mathgames.plane.sketch import Sketch, scene_of
from mathgames.plane.terms import moves_in, read_in_terms, stated_in_terms, write_in_terms

POINTS = "A(0; 0) B(4; 0) C(4; 3) D(0; 3)"
FIGURE = read_diagram(f"{POINTS} O(2; 3/2) E(8; 0) F(0; 4), (d): y = x, (C): circle A B")
HEXAGON = "O(0, 0) A(3, 0), regular ABCDEF centre O, [AD] [BE] [CF]"


def part(text, figure=FIGURE):
    (found,) = read_parts(text, figure).parts
    return found


@pytest.mark.parametrize(
    ("canonical", "spellings"),
    [
        ("[AB]", ["segment AB", "le segment [AB]", "AB", "[A B]"]),
        ("[AB)", ["ray AB", "la demi-droite [AB)", "(BA]", "half-line AB"]),
        ("(AB)", ["line AB", "droite (AB)"]),
        ("ABC", ["triangle ABC", "polygon A B C", "le Triangle ABC"]),
        ("angle ABC", ["l’angle ABC", "L'angle A B C", "∠ABC"]),
        ("circle A B", ["cercle de centre A passant par B", "the circle with centre A through B"]),
        ("circle A radius 5/2", ["cercle de centre A et de rayon 2.5", "circle A 2.5"]),
        (
            "(d): y = 2x + 1",
            ["droite (d) : 2x − y = −1", "(d) = y = 1 + 2x", "(d): (-1, -1) (0, 1)"],
        ),
        ("(Δ): (AC)", ["(Δ) = (AC)", "la droite (Δ) : AC"]),
        ("(m): ((2; 0) (2; 4))", ["(m) = médiatrice de [AB]", "(m): perpendicular bisector AB"]),
        ("(C1): circle B C", ["cercle (C1) de centre B passant par C"]),
        ("[A (1; 2)], (5; 5)", ["[(0, 0) (1, 2)] (5, 5)"]),
        ("polygon (1; 1) (2; 1) D", ["triangle (1, 1) (2, 1) (0, 3)"]),
        ("[AB], [BC), ABD", ["[AB] [BC) ABD", "[AB]; [BC)\nABD, [AB]"]),
    ],
)
def test_each_spelling_is_written_back_in_one_way(canonical, spellings):
    for text in (canonical, *spellings):
        assert write_diagram(read_diagram(f"{POINTS}\n{text}")) == f"{POINTS}, {canonical}"


def test_constructed_points_are_sympys():
    figure = read_diagram(
        "A(0, 0) B(5, 1) C(2, 4) D(-1, 3), I = milieu de [AB], J = intersection of (AC) and [BD]\n"
        "A'B' = image de AB par la rotation de centre C et d'angle 60°, K = (7, 7)"
    )
    a, b, c, d = (figure.point(name).to_sympy() for name in "ABCD")
    expected = {
        "I": a.midpoint(b),
        "J": sympy.Line(a, c).intersection(sympy.Line(b, d))[0],
        "A'": a.rotate(sympy.pi / 3, c),
        "B′": b.rotate(sympy.pi / 3, c),
        "K": (7, 7),
    }
    assert {name: figure.point(name) for name in expected} == {
        name: Point.of(point) for name, point in expected.items()
    }
    assert read_diagram(write_diagram(figure)) == figure


@pytest.mark.parametrize("sides", [3, 5, 6, 7, 12])
def test_a_regular_polygon_from_its_centre_or_from_a_side(sides):
    names = "ABCDEFGHIJKL"[:sides]
    figure = read_diagram(f"O(1, 1) A(4, 1), polygone régulier {names} de centre O")
    for name, corner in zip(names, sympy.RegularPolygon((1, 1), 3, sides).vertices, strict=True):
        assert math.dist(figure.point(name), corner.evalf()) < 1e-12
    assert read_diagram(write_diagram(figure)) == figure
    side = write_diagram(type(figure)(figure.points[1:3]))
    assert set(read_diagram(f"{side}, {names} regular centre O").points) == set(figure.points)


def test_on_triangular_paper_coordinates_count_steps():
    figure = read_diagram(HEXAGON, "triangular")
    assert write_diagram(figure, "triangular").startswith("O(0; 0) A(3; 0) B(0; 3) C(-3; 3)")
    paper = Paper.fitting(figure.landmarks, "triangular")
    assert {point for _, point in figure.points} < set(paper.nodes)
    assert all(map(paper.has_node, paper.nodes))
    assert not paper.has_node(Point(0, 1))
    for node in paper.nodes:
        assert paper.node_near(complex(*map(float, node)) + 0.3 - 0.25j) == node
    assert {paper.has_node(move(Point(2, 0))) for move in symmetries_of("triangular")} == {True}


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("[AZ]", UnreadableError, "no point “Z”. It has A, B, C, D."),
        ("(e)", UnreadableError, "no line or circle"),
        ("[AB", UnreadableError, r"“\[AB” cannot be read"),
        ("ellipse A B", UnreadableError, "“ellipse A B” cannot be read"),
        ("angle AB", UnreadableError, "cannot be read"),
        ("A(1, 1)", IllegalError, "A is given twice"),
        ("E(4, 0)", IllegalError, "same place as B"),
        ("[AA]", IllegalError, "same point"),
        ("circle A 0", IllegalError, "same point"),
        ("ACBD", IllegalError, "cross"),
        ("I = intersection (AB) (CD)", IllegalError, "parallel"),
        ("regular AB", IllegalError, "from 3 to 24"),
        ("regular ABC", IllegalError, "C is given twice"),
        (" ".join(f"{x}{n}({n}, {ord(x)})" for x in "PQRS" for n in range(10)), IllegalError, "40"),
        (" ".join(f"circle A {n}" for n in range(5, 70)), IllegalError, "at most 60"),
        ("[AB] " * 1000, UnreadableError, "4000"),
        ("(" * 3000, UnreadableError, "cannot be read"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_says_what_to_mend(text, error, words):
    with pytest.raises(error, match=words):
        read_diagram(f"{POINTS}, {text}")


def test_parts_are_the_same_when_sympys_are():
    kinds = {"segment": sympy.Segment, "ray": sympy.Ray, "line": sympy.Line}
    pairs = list(permutations([Point(0, 0), Point(2, 1), Point(4, 2), Point(0, 3)], 2))
    probes = [*(sympy.Point(2 * n, n) for n in range(-1, 4)), (0, 3), (0, 5)]
    for sort, theirs in kinds.items():
        for one, other in ((one, other) for one in pairs[:3] for other in pairs):
            is_same = Part(sort, one).shape == Part(sort, other).shape
            first, second = theirs(*map(tuple, one)), theirs(*map(tuple, other))
            assert is_same == all(first.contains(at) == second.contains(at) for at in probes)


def test_a_figure_has_an_image_under_any_move_but_a_circle_only_a_circle():
    move = homothety((1, 1), -2)
    image = move(FIGURE)
    assert (image.point("C"), image.part("(C)").shape) == ((-5, -3), ("circle", Point(3, 3), 64))
    assert move.inverse()(image) == FIGURE
    with pytest.raises(IllegalError, match="circle"):
        Affine.from_matrix([[1, 2], [0, 1]])(FIGURE)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("((1, 0) (2, 0))", "(AB)"),
        ("((1, 1) (5, 5))", "(d)"),
        ("[B (5, 0))", "[BE)"),
        ("angle (1, 0) A (0, 1)", "angle BAD"),
        ("circle A F", "(C)"),
        ("circle B 3", "circle B radius 3"),
        ("[A (1, 0)]", None),
    ],
)
def test_a_part_is_named_by_what_the_figure_has(text, name):
    found = FIGURE.naming(part(text))
    assert (found and write_parts([found], FIGURE)) == name


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ({"centre": "B"}, rotation((4, 0), 180)),
        ({"centre": "le point O", "angle": 72}, rotation((2, 1.5), 72)),
        ({"centre": "B", "ratio": "-1/2"}, homothety((4, 0), -0.5)),
        ({"axis": "(BC)"}, reflection(Line.vertical(4))),
        ({"axis": "la droite (d)"}, reflection(Line((0, 0), (1, 1)))),
        ({"axis": "CD"}, reflection(Line.horizontal(3))),
        ({"vector": "AC"}, translation((4, 3))),
        ({"axis": "[AB]", "vector": "DC"}, translation((4, 0)) @ reflection(Line.horizontal(0))),
        *(
            ({"move": text}, translation((-4, 0)))
            for text in (
                "the translation that takes B to A",
                "A translation which maps the point B onto A",
                "la translation qui transforme B en A",
                "translation de vecteur BA",
                "translation de B vers A",
            )
        ),
        ({"move": "symétrie d’axe (BC)"}, reflection(Line.vertical(4))),
        ({"move": "reflection in the line BC"}, reflection(Line.vertical(4))),
        ({"move": "la symétrie de centre A"}, rotation((0, 0), 180)),
        ({"move": "rotation de centre O, de 60° dans le sens horaire"}, rotation((2, 1.5), -60)),
        ({"move": "the rotation about A that takes B to F"}, rotation((0, 0), 90)),
        ({"move": "l’homothétie de centre A qui transforme E en B"}, homothety((0, 0), 0.5)),
        ({"move": "homothétie de centre C et de rapport -3"}, homothety((4, 3), -3)),
        ({"move": "centre A then vector (1, 0) then centre B"}, translation((7, 0))),
        ({"move": ["axis (AD)", "axis x = 1"]}, translation((2, 0))),
    ],
    ids=str,
)
def test_a_move_in_the_terms_of_a_figure(keys, move):
    steps, names = stated_in_terms({x: read_in_terms(x, y, FIGURE) for x, y in keys.items()})
    assert composed(steps) == move
    assert moves_in(" then ".join(map(write_in_terms, steps, names)), FIGURE) == steps


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        ("centre", "Z", "no point “Z”. It has A, B, C, D, O, E, F."),
        ("move", "the translation that takes A to Z", "no point “Z”"),
        ("axis", "(e)", r"It has \(d\), \(C\)"),
        ("axis", "(C)", "not a line"),
        ("move", "rotation about A that takes B to C", "equally far"),
        ("move", "enlargement with centre A that takes B to C", "in line"),
        ("move", "rotation about A by banana", "figure’s terms"),
    ],
)
def test_a_move_that_the_figure_cannot_give(key, text, words):
    with pytest.raises((UnreadableError, IllegalError), match=words):
        read_in_terms(key, text, FIGURE)


@pytest.mark.parametrize("ruling", ["squared", "triangular", "plain"])
@pytest.mark.parametrize(
    "text",
    [HEXAGON + " circle O A", f"{POINTS} O(2, 1.5) ABCD (AC) [BD) (d): x = 1, (C): circle O 1"],
)
def test_names_stand_clear_of_the_strokes_and_of_each_other(text, ruling):
    figure = read_diagram(text, ruling)
    paper = Paper.fitting(figure.landmarks, ruling)
    labels = [mark for mark in Sketch(figure, paper).names if isinstance(mark, Label)]
    names = [*figure.names.values(), *(one.name for one in figure.parts if one.name)]
    assert [label.text for label in labels] == names
    for label in labels:
        for one in (side for whole in figure.parts for side in whole.sides or [whole]):
            start, end = (complex(*map(float, point)) for point in one.points)
            if one.sort == "circle":
                gap = abs(abs(label.at - start) - abs(end - start))
            else:
                reach = {"segment": (0, 100), "ray": (0, 400), "line": (-400, 400)}[one.sort]
                gap = min(abs(start + (end - start) * n / 100 - label.at) for n in range(*reach))
            assert gap > label.size / 2, label.text
        assert all(abs(x.at - label.at) > label.size for x in labels if x is not label)
    scene = scene_of(figure, paper)
    assert "cercle" in say(scene.name, "fr")
    assert svg.document(scene, "en").count("<text") == len(names)
