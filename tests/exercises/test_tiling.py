from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from mathgames import Exercise, Workbook
from mathgames.cli import main
from mathgames.cli.lessons import checked
from mathgames.drawing import palette, svg
from mathgames.exercises.question import CHECK, Reveal
from mathgames.geometry import Line, reflection
from mathgames.language.catalogue import catalogue, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap
from tests.support.books import play
from tests.support.claims import drawn_in
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey
from tests.support.paper import printed, text_of
from tests.support.tilings import SQUARES, TILING, tiling

VOICE = Voice("en", "3e")
IMAGE = {"figure": SQUARES, "of": 9, "axis": "(AB)"}
CHAIN = {"figure": SQUARES, "of": 9, "move": ["axis (AB)", "centre C", "vector BA"]}
MOVE = {"figure": SQUARES, "of": 9, "to": 12, "motif": "flipped"}
ROUTE = {"figure": SQUARES, "of": 9, "to": [12, 26]}


def marked(keys, answer):
    question = tiling(**keys)
    return question.mark(question.read(answer, "en"), VOICE)


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        (IMAGE, "12"),
        (CHAIN, "12, 26, 5"),
        (MOVE, "axis (AB)"),
        (ROUTE, "axis (AB) then centre C"),
        ({"figure": SQUARES, "of": 11, "axis": "(AB)", "vector": "AB"}, "31"),
        ({"figure": SQUARES, "of": 12, "centre": "C", "angle": 90, "find": "pre-image"}, "20"),
        ({"of": 9, "move": "the translation that takes tile 1 to tile 17"}, "25"),
        ({"of": "pavé 9", "move": "la translation qui transforme le carré 1 en carré 17"}, "25"),
        (
            {"figure": "O = 18", "of": 10, "move": "rotation about O taking tile 19 to tile 11"},
            "24",
        ),
        ({"figure": "A = top left of 9, B = 9 16, (d) = (AB)", "of": 2, "centre": "A"}, "8"),
        ({"figure": "(d): x = 6", "of": 9, "axis": "(d)"}, "12"),
    ],
)
def test_the_key_is_worked_out(keys, key):
    question = tiling(**keys)
    assert (question.key, question.theme in TILING.THEMES) == (key, True)
    keeps_the_contract(question)


def test_drawn_questions_suit_their_level_and_keep_the_contract():
    for question, level in drawn_questions(TILING, [3]):
        assert TILING.from_keys(question.posed).suits(level)
        if level in ("6e", "3e"):
            keeps_the_contract(question, level)


@pytest.mark.parametrize(
    "keys",
    [
        *(IMAGE, CHAIN, MOVE, ROUTE),
        {"tiles": "rhombus", "find": "move", "by": "rotation"},
        {"tiles": "F5", "by": ["centre", "vector"], "moves": 2},
        {"tiles": "hexagon", "by": "rotation", "find": "pre-image"},
    ],
)
def test_a_variant_is_another_question_as_hard(keys):
    question = tiling(**keys)
    variants = [question.variant(Random(seed)) for seed in range(3)]
    assert len({one.problem.stops for one in (question, *variants)}) > 2
    assert {TILING.from_keys(one.posed).profile for one in variants} == {question.profile}
    survives_a_monkey(variants[0], "3e", gestures=25)


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        *((IMAGE, one) for one in (12, "12", "tile 12", "le pavé n°12", "C'est le 12.")),
        *((CHAIN, one) for one in ((12, 26, 5), "12 26 5", "9 → 12 → 26 → 5", "12 puis 26 puis 5")),
        *((MOVE, one) for one in ("axe (BA)", "the reflection in (AB)", "symétrie d'axe (AB)")),
        (MOVE, reflection(Line.vertical(6))),
        (MOVE | {"by": "axis"}, "(AB)"),
        (ROUTE, ["axis (AB)", "rotation of 180° about C"]),
    ],
)
def test_an_answer_may_be_written_in_many_ways(keys, answer):
    assert marked(keys, answer).correct


@pytest.mark.parametrize(
    ("keys", "answer", "words"),
    [
        (IMAGE, "36", "numbered from 1 to 35"),
        (IMAGE, "12 or 13", "not the number of a tile"),
        (IMAGE, "1.5", "not the number of a tile"),
        (IMAGE, "-12", "not the number of a tile"),
        (IMAGE, "12 13", "one tile"),
        (CHAIN, "5", "Give 3 tiles"),
        (ROUTE, "axis (AB)", "Give 2 moves"),
        (MOVE, "a reflection", "Use its lettered points"),
        (MOVE, "the translation that takes tile 9 to tile 12", "Use its lettered points"),
        (MOVE, "a quarter turn about A", "Which way"),
        (MOVE, "centre Z", "Z"),
        (MOVE, "homothety centre A ratio 2", "size or shape"),
    ],
)
def test_what_cannot_be_read_is_no_attempt(keys, answer, words):
    feedback = Exercise("tiling", **keys).answer(answer)
    assert (feedback.readable, words in feedback.message) == (False, True), feedback.message


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_examples_in_the_fields_can_be_read(lang):
    for kind in ("axis", "centre", "vector", "rotation"):
        assert tiling(**MOVE).read(catalogue(lang)[f"tiling.example.{kind}"], lang).startswith(kind)


def test_a_step_that_follows_from_a_wrong_tile_earns_its_share():
    assert marked(CHAIN, "11 27 6").credit == Fraction(2, 3)
    assert marked(CHAIN, "12 27 1").credit == Fraction(1, 3)
    assert marked(ROUTE, "centre A then centre C").credit == Fraction(1, 2)


def test_a_motif_decides_between_moves_that_cover_the_same_tile():
    keys = {"figure": "A = 10 11", "of": 9, "to": 12}
    assert marked(keys, "centre A").correct
    assert marked(MOVE | {"figure": SQUARES + ", E = 10 11"}, "centre E").mistake == "motif"


def test_no_pupil_is_sent_to_a_centre_that_has_no_letter():
    keys = {"figure": SQUARES, "of": 12, "to": 26}
    assert marked(keys, "centre D").mistake == "wrong-centre"
    assert marked(keys, "rotation 90 D").mistake is None


@pytest.mark.parametrize("keys", [IMAGE, CHAIN, MOVE, ROUTE])
def test_nothing_tells_the_key_until_it_may(keys):
    question = tiling(**keys)
    editor = question.pose(question.key, VOICE)
    assert not drawn_in(palette.GOOD, editor.view(Reveal()).scene)
    assert drawn_in(palette.GOOD, editor.view(Reveal(marked=True)).scene)


def test_the_key_on_paper_gives_the_other_right_moves():
    question = tiling(figure="A = 3 10 11, B = 24 25 31, C = 10 11", of=9, to=12)
    assert "the half-turn about C is right too" in say(question.on_paper(VOICE, True).remark, "en")
    assert not question.on_paper(VOICE, False).remark


def test_a_point_tapped_twice_loses_nothing():
    editor = tiling(**MOVE, by="axis").pose("", VOICE)
    for name in "AABB":
        editor = editor.react(Tap(f"point:{name}"))
    assert marked(MOVE, editor.draft).correct


def test_one_leg_of_a_route_is_made_again():
    editor = tiling(**ROUTE).pose("centre A then centre C", VOICE)
    for gesture in (Tap("leg:0"), Press("axis"), Tap("point:B"), Tap("point:A")):
        editor = editor.react(gesture)
    assert marked(ROUTE, editor.draft).correct


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ('size = "13x5"', "from 2 to 12 columns and from 2 to 6 rows"),
        ('tiles = "L4"\nsize = "9999x9999"', "from 2 to 8 columns"),
        ('size = "big"', "size: “big” is not a size"),
        ('tiles = "rombus"', "Did you mean rhombus"),
        ('tiles = "hexagon"\nmotif = "flipped"', "Only squares and triangles"),
        ("of = 40\nto = 2", "of: There is no tile"),
        ("of = 4", "give either a move"),
        ("to = 4", "needs the key of"),
        ("of = 1\nto = [2, 3, 4, 5, 6]", "up to 4 tiles"),
        ("moves = 5", "from 1 to 4"),
        ('figure = "A = 1 3"\nof = 1\ncentre = "A"', "figure: “A = 1 3” places no single point"),
        ('figure = "A(50, 0)"\nof = 1\ncentre = "A"', "off the tiling"),
        ('figure = "A = 1"\nof = 1\ncentre = "B"', "centre: "),
        ('figure = "A = 1"\nof = 3\ncentre = "A"', "leads off the tiling"),
        ('figure = "A = 18"\nof = 19\ncentre = "A"\nangle = 40', "lands on no tile"),
        ('figure = "A = 9"\nof = 1\ncentre = "A"\nmotif = "flipped"', "not its motif"),
        ('of = 1\nto = 2\nmotif = "turned"\nby = "axis"', "No reflection, translation or rotation"),
        ('figure = "A = 35"\nof = 1\nto = 2', "Add its axis or centre"),
        ('figure = "A = 9, B = 17"\nof = 1\nmove = "centre A then centre B"', "where it is"),
        ('tiles = "L4"\nby = "axis"', "no such question"),
        ('of = 9\nto = 12\nvary = true\ntext = "Where does tile 9 go?"', "“tile 9”"),
    ],
)
def test_a_fault_names_its_place_and_its_cure(step, words, here):
    Path("quiz.toml").write_text(f'[[step]]\nkind = "tiling"\n{step}', "utf-8")
    with pytest.raises(InputError, match=r"quiz\.toml, step 1") as caught:
        checked("quiz.toml")
    assert words in str(caught.value)


LESSON = f"""
niveau = "3e"
langue = "fr"

[[etape]]
id = "image"
type = "pavage"
pavés = "carré"
figure = "{SQUARES}"
de = 9
axe = "(AB)"

[[etape]]
id = "route"
type = "pavage"
pavés = "losange"
motif = "tourné"
trouver = "transformation"
par = "rotation"
varier = true

[[etape]]
type = "nombre"
texte = "Combien de pavés ?"
illustration = {{ pavés = "hexagone", taille = "3x2", figure = "K = 1 2 4" }}
réponse = 5
"""


@pytest.fixture
def lesson(here):
    Path("quiz.toml").write_text(LESSON, "utf-8")
    return checked("quiz.toml")


def test_a_tiling_is_a_picture_too(lesson):
    scene = lesson.steps[2].picture
    assert "A tiling of 5 regular hexagons" in say(scene.name, "en")
    assert ">K</text>" in svg.document(scene, "en")


def test_a_hand_in_is_marked_and_reported(lesson):
    book = Workbook("quiz.toml", "Zoé", "in")
    play(book["image"], Tap("tile:13"), Press(CHECK))
    book["route"].answer(book["route"]._exercise().question.key)
    assert CliRunner().invoke(main, ["grade", "quiz.toml", "in", "--out", "out"]).exit_code == 0
    assert "Bonne direction, mauvaise distance" in Path("out/report.html").read_text("utf-8")
    assert Workbook("quiz.toml", "Zoé", "in").score() == 1


def test_paper_has_the_tiles_and_a_line_to_fill(lesson):
    text = text_of(*printed("quiz.pdf", "quiz.toml"))
    assert "Quel est le symétrique du pavé 9" in text
    assert " ".join(map(str, range(1, 36))) in text
    assert "Numéro du pavé" in text
