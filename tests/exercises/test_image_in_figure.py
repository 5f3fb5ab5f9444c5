"""Images, pre-images and names in a figure of one's own, on any paper and under any move."""

import math
from random import Random

import pytest
import sympy

from mathgames import Exercise, Lesson, Workbook, classroom
from mathgames.drawing.marks import Label
from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.kinds.image.question import ImageQuestion
from mathgames.exercises.proof import prove
from mathgames.exercises.question import Reveal
from mathgames.exercises.step import Step, posed
from mathgames.geometry import Line
from mathgames.language.catalogue import say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap, Type
from tests.support.kinds import keeps_the_contract, survives_a_monkey, varies_and_is_recalled

HEXAGON = {
    "figure": "O(0, 0) A(3, 0), regular ABCDEF centre O, [AD] [BE] [CF]",
    "paper": "plain",
    "name": True,
}
TURNED = {**HEXAGON, "centre": "O", "angle": 120}
HOUSE = {"figure": "A(1, 1) B(3, 1) C(3, 3) D(1, 3) O(0, 0), ABCD, (d): y = -1, circle A B"}
LETTER = {"figure": "A(1, 1) B(1, 4) C(3, 1) D(3, 4) O(4, 2), [AB] [BC] [CD]", "centre": "O"}
TWO = "A(-4, 0) B(-2, 0) C(2, 0) D(4, 0) O(0, 0), (C1): circle A 1, (C2): circle D 1"
TWO += ", (d): y = x + 2, (e): y = x - 2"
#: Keys, an answer that was worked out by hand, and the prompt at 3e.
QUESTIONS = [
    (
        {**TURNED, "of": "[AB]"},
        "[DC]",
        "Name the image of the segment [AB] under the rotation of 120° anticlockwise about O.",
    ),
    (
        {**HEXAGON, "of": "[OA)", "axis": "(BE)"},
        "[OC)",
        "Name the mirror image of the ray [OA) in the line (BE).",
    ),
    (
        {**HEXAGON, "of": "(AD)", "move": "the rotation about O that takes A to B"},
        "(OE)",
        "Name the image of the line (AD) under the rotation about O that takes A to B.",
    ),
    (
        {**HEXAGON, "vector": "AB", "find": "pre-image", "of": "OCD"},
        "EFO",
        "Name the triangle whose image under the translation that takes A to B is the triangle"
        " OCD.",
    ),
    (
        {**HEXAGON, "of": "angle OAB", "centre": "O"},
        "angle EDA",
        "Name the image of the angle OAB after a half-turn about O.",
    ),
    (
        {"figure": TWO, "of": "(C1)", "centre": "O", "name": True},
        "circle D 1",
        "Name the image of the circle (C1) after a half-turn about O.",
    ),
    (
        {"figure": TWO, "of": "(d)", "centre": "O", "name": True},
        "e",
        "Name the image of the line (d) after a half-turn about O.",
    ),
    (
        LETTER,
        "A'(7, 3) B'(7, 0) C'(5, 3) D'(5, 0)",
        "Find the image of the figure that is drawn in blue under the half-turn about O.",
    ),
    (
        {"of": "A(1, 1) B(4, 2)", "centre": "B", "coordinates": False},
        "(7, 3) (4, 2)",
        "Draw the image of the segment [AB] after a half-turn about B.",
    ),
    (
        {**HOUSE, "of": "(AC)", "axis": "(d)"},
        "y = -x - 2",
        "Find the image of the line (AC) under the reflection in the line (d).",
    ),
    (
        {**HOUSE, "of": "circle A B", "centre": "O", "ratio": "-1/2"},
        "(-1/2, -1/2) (-1/2, 1/2)",
        "Find the image of the circle with centre A through B under the enlargement with centre O"
        " and scale factor −0.5.",
    ),
    (
        {**HOUSE, "of": "[AC)", "move": "la translation qui transforme C en B"},
        "(1, -1) (5, 3)",
        "Find the image of the ray [AC) under the translation that takes C to B.",
    ),
    (
        {"of": "(3, 2)", "vector": "(5, -1)", "find": "pre-image"},
        "A(-2, 3)",
        "Find the point whose image under the translation by the vector (5, −1) is the point A′.",
    ),
    (
        {"of": "P(120, 45) Q(-300, 7)", "axis": "x = 100", "paper": "none"},
        "P'(80, 45) Q'(500, 7)",
        "You are given P(120, 45), Q(−300, 7). Find the image of PQ under the reflection in the"
        " line x = 100.",
    ),
    (
        {"figure": "O(0, 0)", "of": "(2, 0)", "paper": "triangular", "centre": "O", "angle": 60},
        "(1, √3)",
        "Draw the image of the point M under the rotation of 60° anticlockwise about O.",
    ),
    (
        {"of": "(3, 2)", "centre": "(1, 1)", "ratio": -2},
        "(-3, -1)",
        "Find the image of A(3, 2) under the enlargement with centre (1, 1) and scale factor −2.",
    ),
    (
        {"of": "(1, 2)", "move": "[1 2; 0 1]"},
        "(5, 2)",
        "Find the image of A(1, 2) under the transformation whose matrix is [1 2 ; 0 1].",
    ),
    (
        {"of": "(2, 0)", "angle": 150},
        "(-sqrt(3), 1)",
        "Find the image of A(2, 0) under the rotation of 150° anticlockwise about (0, 0). Give"
        " exact values.",
    ),
    (
        {"of": "(3, 0)", "angle": -40, "round": 1},
        "(2.3, -1.9)",
        "Find the image of A(3, 0) under the rotation of 40° clockwise about (0, 0). Round to 1"
        " decimal place.",
    ),
]


def plainly(text, lang="en"):
    return say(text, lang).replace("\u00a0", " ")


@pytest.mark.parametrize(("keys", "answer", "prompt"), QUESTIONS, ids=lambda x: str(x)[-24:])
def test_each_question_is_put_marked_and_varied(keys, answer, prompt):
    question, voice = ImageQuestion.from_keys(keys), Voice("en", "3e")
    assert plainly(question.prompt(voice)) == prompt
    assert question.mark(question.read(answer, "en"), voice).correct
    keeps_the_contract(question, "3e")
    survives_a_monkey(question, "5e", gestures=6)
    assert ImageQuestion.from_public(question.public).posed == question.posed
    varies_and_is_recalled(question)


@pytest.mark.parametrize("theme", ImageQuestion.LATE_THEMES)
def test_the_third_year_draws_its_own_themes(theme):
    assert theme in Step.read({"kind": "image", "count": 1}, "3e").draw.themes
    assert theme not in Step.read({"kind": "image", "count": 1}, "lycee").draw.themes
    question = ImageQuestion.drawn(Random(5), "3e", theme)
    keeps_the_contract(question, "3e")
    assert ImageQuestion.from_keys(question.posed).suits("3e")


def test_any_angle_and_ratio_give_sympys_points():
    point, centre = sympy.Point(3, 2), sympy.Point(1, -1)
    for degrees in (30, 45, 72, -120, 40):
        turned = point.rotate(sympy.rad(degrees), centre)
        keys = {"of": point, "centre": centre, "angle": degrees}
        assert Exercise("image", **keys).answer(turned).correct
        rough = [round(float(part), 2) for part in turned]
        assert Exercise("image", **keys, round=2).answer(rough).correct
    scaled = point.scale(-3, -3, centre)
    assert Exercise("image", of=point, centre=centre, ratio=-3).answer(scaled).correct


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("(2.3, 1.9)", True),
        ("(2.298, 1.93)", True),
        ("(3cos(40°), 3sin(40°))", True),
        ((3 * math.cos(math.radians(40)), 3 * math.sin(math.radians(40))), True),
        ("(2.34, 1.9)", False),
        ("(2, 2)", False),
    ],
)
def test_a_rounded_answer_may_have_more_decimals_if_they_are_right(answer, is_right):
    assert Exercise("image", of="(3, 0)", angle=40, round=1).answer(answer).correct is is_right


@pytest.mark.parametrize(
    ("of", "answer", "verdict"),
    [
        ("[AB]", "[CD]", True),
        ("[AB]", "le segment [dc]", True),
        ("[AB]", "DC", True),
        ("[AB]", "[CD)", "other-sort"),
        ("[AB]", "[EF]", "wrong-way"),
        ("[AB]", "[AB]", "unmoved"),
        ("[AB]", "[AC]", None),
        ("[AO)", "[CF)", True),
        ("[AO)", "(OC]", True),
        ("[AO)", "[OC)", "wrong-order"),
        ("(AO)", "(FO)", True),
        ("angle ABO", "FDC", None),
        ("angle ABO", "adc", True),
        ("angle ABO", "∠DCO", "wrong-order"),
        ("OABC", "EDCO", True),
        ("A", "c", True),
    ],
)
def test_any_name_of_the_same_part_counts(of, answer, verdict):
    feedback = Exercise("image", **TURNED, of=of).answer(answer)
    assert feedback.readable
    assert (feedback.correct or feedback.mistake) == verdict


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("CD", "CD tout seul est une longueur"),
        ("[CZ]", "pas de point « Z ». Elle a O, A, B, C, D, E, F."),
        ("[CD] [DE]", "Exemple : [MN]"),
        ("[C (1; 2)]", "Exemple : [MN]"),
        ("Z(1; 2)", "Exemple : [MN]"),
        ("je ne sais pas", "Exemple : [MN]"),
        (None, "texte"),
    ],
)
def test_what_is_no_name_is_no_attempt(answer, said):
    feedback = Exercise("image", **TURNED, of="[AB]", lang="fr").answer(answer)
    assert (feedback.readable, said in plainly(feedback.message)) == (False, True), feedback


def test_a_name_is_tapped_point_by_point_or_whole():
    question = ImageQuestion.from_keys({**TURNED, "of": "[AB]"})
    editor = question.pose("", Voice("fr", "3e"))
    for gesture, text in (
        (Tap("point:E"), "[E…"),
        (Tap("point:E"), ""),
        (Tap("point:D"), "[D…"),
        (Tap("point:C"), "[DC]"),
        (Tap("part:0"), "[AB]"),
        (Type("field:0", "[cd"), "[cd"),
        (Press("erase"), ""),
    ):
        assert editor.view(Reveal()).offers(gesture)
        editor = editor.react(gesture)
        assert editor.text == text


def test_any_two_points_of_a_line_will_do_and_a_circles_centre_is_half_of_it():
    line = Exercise("image", **HOUSE, of="(AC)", axis="(d)")
    assert line.answer("(0, -2) (-5, 3)").correct
    assert line.answer(line.given.move(line.given.of)).correct
    assert line.answer(Line.horizontal(2)).correct is False
    assert not line.answer("(0, -2)\n\n").readable
    circle = Exercise("image", **HOUSE, of="circle A B", centre="O")
    assert "the circle" in circle.answer("(-1, -1) (2, -1)").message
    assert circle.score() == 0.5


def test_with_no_paper_nothing_is_drawn_or_pointed_to():
    question = ImageQuestion.from_keys({"of": "(120, 45)", "centre": "(1, 1)", "paper": "none"})
    voice = Voice("en", "5e")
    assert question.on_paper(voice, solved=True).scene == NO_SCENE
    marks = (question.mark(question.read(x, "en"), voice) for x in ("(-118, 45)", "(-120, -45)"))
    said = " ".join(map(plainly, (*question.hints(voice), *(mark.reason for mark in marks))))
    assert not {"green", "red", "dotted", "I"} & set(said.replace(".", "").split())


def test_pupils_get_different_answers_to_a_name():
    step = Step.read({"kind": "image", **TURNED, "of": "[AB]", "vary": True}, "3e")
    assert len({step.question_for("l", f"pupil {n}").key for n in range(12)}) > 5
    assert step.recall({**posed(step.question), "of": "A"}) is None
    told = Step.read({**step.keys, "text": "Look at [AF].", "of": "[AF]"}, "3e")
    with pytest.raises(InputError, match=r"\[AF\]"):
        prove(told, Voice("en", "3e"))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({**LETTER, "centre": "Z"}, "^centre: The figure has no point “Z”. It has A, B, C, D, O.$"),
        ({**LETTER, "of": "[AZ]"}, "^of: The figure has no point “Z”"),
        ({**LETTER, "figure": "A(1, 1) [AB", "of": "[AB]"}, "^figure: [^\n]*$"),
        ({"centre": "(0, 0)"}, "key of"),
        ({"of": "(1, 1)", "ratio": 0}, "^ratio: "),
        ({**TURNED, "of": "[AB]", "angle": 90}, r"segment \[AB\] has no name"),
        (TURNED, "one part"),
        ({**HOUSE, "of": "circle A B", "move": "[1 2; 0 1]"}, "circle to a circle"),
        ({**HOUSE, "of": "(AC)", "angle": 40, "round": 1}, "Only points"),
        ({**HOUSE, "of": "L4", "centre": "O"}, "piece of squares"),
        ({"of": "(1, 2)", "move": "[1 0; 0 0]", "find": "pre-image"}, "no move undoes it"),
        ({**LETTER, "paper": "triangular", "angle": 90}, "nodes"),
        ({**LETTER, "paper": "triangular", "centre": "(0, 0)"}, "figure’s names"),
        ({"figure": "A(0, 0) B(2, 0) regular ABCDEFGHIJKLM", "vector": "(1, 0)"}, "limit is 12"),
        ({"of": "(1, 1)", "move": "rotation 40 (1, 2) then rotation 13 (0, 0)"}, "round = 1"),
        ({"of": "(1, 1)", "angle": 40, "round": 9}, "^round: "),
    ],
    ids=lambda x: str(x)[-20:],
)
def test_a_faulty_step_says_what_to_mend(keys, words):
    with pytest.raises(InputError, match=words):
        Exercise("image", **keys)


def test_french_keys_and_words_give_the_same_question():
    french = Exercise(
        type="image",
        figure="O(0 ; 0) A(3 ; 0), hexagone régulier ABCDEF de centre O, [AD] [BE] [CF]",
        papier="blanc",
        de="le segment [AB]",
        transformation="la rotation de centre O et d’angle 120°",
        trouver="antécédent",
        nommer=True,
    )
    english = ImageQuestion.from_keys({**TURNED, "of": "[AB]", "find": "pre-image"})
    assert french._session.screen.question.posed == english.posed


def test_the_other_kinds_take_a_move_in_a_figures_terms():
    assert Exercise("identify", of="(1, 1) (4, 1) (1, 3)", axis="(AB)").answer("axis y = 1")
    matrix = Exercise("matrix", figure="A(1, 0) B(0, 1)", vector="AB")
    assert matrix.answer("[1 0 -1; 0 1 1; 0 0 1]")
    question = matrix._session.screen.question
    for one in (question, type(question).from_public(question.public)):
        prompt = plainly(one.prompt(Voice("fr", "lycee")), "fr")
        assert prompt.startswith("On donne A(1 ; 0), B(0 ; 1).")
        assert "la translation qui transforme A en B" in prompt


def test_a_picture_of_a_step_or_of_a_choice_may_be_a_figure():
    cards = [
        {"dessin": {"figure": f"A(0, 0) B(2, 0) ABC régulier {more}", "papier": "triangulaire"}}
        for more in (", circle A B", ", (d): (AB)")
    ]
    steps = [
        {"text": "Look.", "picture": "P(0, 0) Q(3, 1), [PQ)"},
        {
            "kind": "choice",
            "text": "Which?",
            "choices": [{**x, "alt": str(n)} for n, x in enumerate(cards)],
            "answer": "B",
        },
    ]
    page, choice = Lesson("quiz", steps).steps
    assert [mark.text for mark in page.picture.ground if isinstance(mark, Label)] == ["P", "Q"]
    keeps_the_contract(choice.question)
    with pytest.raises(InputError, match="no point “C”"):
        Lesson("quiz", [{"picture": "A(0, 0) B(1, 1) ABC"}])


def test_a_hand_in_is_marked_again_from_its_own_text(here):
    chosen = [QUESTIONS[at] for at in (0, 9, 13, 14)]
    steps = [{"id": f"q{at}", "kind": "image", **keys} for at, (keys, *_) in enumerate(chosen)]
    lesson = Lesson("quiz", steps, level="3e")
    book = Workbook(lesson, "Zoé Martin")
    for step, (_, answer, _) in zip(steps, chosen, strict=True):
        assert book[step["id"]].answer(answer).correct
    book["q0"].answer("[EF]")
    (row,) = classroom.grade(lesson, "hand-ins").rows
    assert row.score == 3
