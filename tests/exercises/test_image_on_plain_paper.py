"""Images that are constructed with instruments."""

import re
from random import Random

import pytest

from mathgames import Exercise, Lesson, Workbook, classroom
from mathgames.classroom.report.page import class_report
from mathgames.drawing import palette, svg
from mathgames.drawing.marks import Label
from mathgames.drawing.path import spot
from mathgames.exercises.attempts import Draft
from mathgames.exercises.kinds.image.plain.method import method_for
from mathgames.exercises.kinds.image.question import ImageQuestion
from mathgames.exercises.proof import prove
from mathgames.exercises.question import LONGEST_ANSWER, Reveal
from mathgames.exercises.step import Step
from mathgames.language.catalogue import say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.plane.strokes import MOST_STROKES
from tests.support.claims import drawn_in
from tests.support.constructing import (
    CENTRE,
    HIDDEN,
    MIRROR,
    TRIANGLE,
    TURN,
    A,
    B,
    C,
    Constructor,
    turned,
)
from tests.support.kinds import keeps_the_contract, survives_a_monkey

VOICE = Voice("en", "3e")
#: The foot of (−3, 2) on y = 2x is (0.2, 0.4).
IN_THE_MIRROR = ("square", "line (d)", -3 + 2j, "draw", "compass", 0.2 + 0.4j, -3 + 2j, "draw")
FAR = 2 * CENTRE
#: Keys, what a pupil does, and where the last point is then marked.
CONSTRUCTIONS = {
    "mirror": (MIRROR, IN_THE_MIRROR, 3.4 - 1.2j),
    "mirror by compass alone": (
        MIRROR,
        [x for at in (1.1 + 2j, -1 - 2.1j) for x in ("compass", ("origin", at), -3 + 2j, "draw")],
        3.4 - 1.2j,
    ),
    "half-turn by ruler alone": (
        {**TRIANGLE, "of": "A", "centre": "O"},
        ("ruler", A, CENTRE, "=8.1 cm", "draw"),
        FAR - A,
    ),
    "translation": (
        {**TRIANGLE, "of": "C", "vector": "AB"},
        ("parallel", "segment [AB]", C, "draw", "compass", A, B, C, "draw"),
        C + B - A,
    ),
    "rotation": (
        TURN,
        ("protractor", CENTRE, A, "=110", "turn-over", "draw", "compass", CENTRE, A, "draw"),
        turned(A, -110),
    ),
    "rotation, with its centre tapped twice": (
        TURN,
        (
            "protractor",
            CENTRE,
            CENTRE,
            A,
            "=110 degrees",
            "turn-over",
            "draw",
            "compass",
            CENTRE,
            CENTRE,
            A,
            "draw",
        ),
        turned(A, -110),
    ),
    "homothety, dragged along the line": (
        {**TRIANGLE, "of": "C", "centre": "O", "ratio": -2},
        ("ruler", CENTRE, C, "draw", ("pencil", 4.1 + 3.4j), "draw"),
        4 + 3.5j,
    ),
    "homothety, typed": (
        {**TRIANGLE, "of": "C", "centre": "O", "ratio": -2},
        ("ruler", CENTRE, C, "=5", "turn-over", "draw"),
        4 + 3.5j,
    ),
    "pre-image": (
        {**TRIANGLE, "of": "C", "centre": "O", "ratio": 2, "find": "pre-image"},
        ("ruler", CENTRE, C, "=1.25", "draw"),
        (C + CENTRE) / 2,
    ),
    "hidden centre": (
        HIDDEN,
        ("compass", A, C, FAR - A, "draw", B, C, FAR - B, "draw"),
        FAR - C,
    ),
}
OTHERS = {
    "triangle": {**TRIANGLE, "axis": "y = 3x - 1", "of": "ABC", "within": 1},
    "free arrow": {"paper": "plain", "of": "(0, 0) (2, 1) (1, 3)", "vector": "(4.5, -1.2)"},
    "line": {**TRIANGLE, "of": "(AB)", "centre": "O"},
    "circle": {**TRIANGLE, "of": "circle B A", "centre": "O", "angle": 90},
    "two moves": {**TRIANGLE, "of": "[AB]", "move": ["centre O", "vector AC"]},
    "glide": {**TRIANGLE, "of": "A", "axis": "(BC)", "vector": "BC"},
    "hidden axis": {**TRIANGLE, "of": "ABC", "axis": "x = 1", "known": ["B", "C"]},
}
ALL = {name: keys for name, (keys, *_) in CONSTRUCTIONS.items()} | OTHERS


@pytest.mark.parametrize("name", CONSTRUCTIONS)
def test_each_move_is_constructed_as_in_class(name):
    keys, actions, end = CONSTRUCTIONS[name]
    pupil = Constructor(keys).does(*actions, "mark:0", end)
    assert abs(spot(*pupil.screen.editor.pins.places) - end) < 0.06
    assert pupil.mark.correct


@pytest.mark.parametrize("name", ALL)
def test_it_is_a_question_like_any_other(name):
    step = Step.read({"kind": "image", **ALL[name], "vary": True}, "3e")
    assert step.question.problem.has_instruments
    keeps_the_contract(step.question, "3e")
    prove(step, VOICE)
    said = " ".join(
        say(x, "en") for x in (*step.question.hints(VOICE), step.question.prompt(VOICE))
    )
    assert "squares" not in said


@pytest.mark.parametrize("name", ["triangle", "free arrow", "line", "hidden axis"])
def test_it_survives_a_monkey(name):
    survives_a_monkey(ImageQuestion.from_keys(ALL[name]), gestures=70, seed=len(name))


@pytest.mark.parametrize("name", ALL)
def test_the_strokes_of_the_solution_meet_at_the_image(name):
    pupil = Constructor(ALL[name])
    construction = pupil.screen.question.problem
    for start, end in zip(construction.subject.points, construction.image, strict=True):
        strokes = (x for laid in method_for(construction, start) for x in laid.strokes)
        points = pupil.board.with_strokes(*strokes).points.values()
        assert min(abs(at - spot(end)) for at, _ in points) < 0.01


def test_the_tolerance_is_stated_and_kept():
    for within, keys in ((2, {}), (1, {"within": 1}), (5, {"tolérance": "5 mm"})):
        exercise = Exercise("image", **MIRROR, **keys)
        assert f"within {within}\xa0mm" in say(exercise._session.view.heading, "en")
        assert exercise.answer((3.4 + within / 10, -1.2)).correct
        assert exercise.answer((3.4, -1.21 - within / 10)).mistake == "imprecise"


def test_an_exact_answer_from_python_is_right():
    exercise = Exercise("image", **TURN)
    assert exercise.answer(exercise.given.move(exercise.given.of)).correct


@pytest.mark.parametrize(
    ("of", "right", "wrong"),
    [
        ("(AB)", "(6.5, 2.1) (-1, -4)", ("(4, 0) (4.1, 0.1)", "(4, 0) (1.5, -1.5)")),
        ("[AB)", "(4, 0) (-1, -4.1)", ("(4, 0) (6.5, 2)", "(1.5, -2) (-1, -4)")),
        ("circle A B", "(4, 0.1) (4, 3.3)", ("(4, 0) (4, 3.5)",)),
        ("angle BAC", "(3, 1) (4, 0) (-1, -4)", ("(1.5, -2) (4, 0) (-1, -4)",)),
    ],
)
def test_any_points_of_a_line_or_a_circle_will_do(of, right, wrong):
    exercise = Exercise("image", **TRIANGLE, of=of, centre="O")
    assert exercise.answer(right).correct
    assert [exercise.answer(one).correct for one in wrong] == [False] * len(wrong)


def test_undo_takes_back_each_step_even_after_a_reload():
    pupil, drafts = Constructor(MIRROR), [""]
    for action in (*IN_THE_MIRROR, "mark:0", 3.4 - 1.2j):
        drafts.append(pupil.does(action).screen.draft)
    *earlier, last = dict.fromkeys(drafts)
    assert pupil.does("erase").screen.draft == ""
    assert pupil.does("undo").screen.draft == last
    pupil.screen = pupil.screen.resumed((), Draft(last, "fr"))
    assert [pupil.does("undo").screen.draft for _ in earlier] == earlier[::-1]


def test_a_stray_tap_marks_no_point_before_or_after_the_work():
    pupil = Constructor(MIRROR)
    assert not pupil.screen.view().scene.targets
    assert not pupil.does(*IN_THE_MIRROR, "mark:0", 3.4 - 1.2j).screen.view().scene.targets
    assert pupil.does("mark:0", 0.2 + 0.4j).mark.mistake == "touching"


def test_a_measure_that_cannot_be_read_draws_nothing():
    pupil = Constructor(MIRROR, "fr").does("compass")
    for text in ("", "abc", "0", "-2", "51", "9" * 99):
        assert "comme 3,5" in pupil.does(f"={text}", "draw").note
    assert pupil.board.drawn == ()
    assert pupil.does("=2,5", "draw").board.drawn[0].arm == 2.5
    assert "déjà" in pupil.does("draw").note


def test_a_long_construction_is_kept_in_the_draft_and_cut_in_the_answer():
    pupil = Constructor(MIRROR).does("compass", -3 + 2j)
    for rank in range(MOST_STROKES - 2):
        pupil.does(f"={rank + 2}/20", "draw")
    pupil.does(*IN_THE_MIRROR, "=9", "draw")
    assert (len(pupil.board.drawn), "60 strokes" in pupil.note) == (MOST_STROKES, True)
    assert pupil.does("mark:0", 3.4 - 1.2j).mark.correct
    assert LONGEST_ANSWER - 30 < len(pupil.screen.events[-1].answer) <= LONGEST_ANSWER


def test_nothing_shows_a_hidden_move():
    for keys in (HIDDEN, OTHERS["hidden axis"]):
        question = ImageQuestion.from_keys(keys)
        scene = question.pose("", VOICE).view(Reveal(hints=1)).scene
        letters = {mark.text for mark in scene.ground if isinstance(mark, Label)}
        assert "B′" in letters
        assert not drawn_in(palette.GUIDE, scene)
        hidden = "O" if "centre" in keys else "(d)"
        texts = (scene.name, question.prompt(VOICE), *question.hints(VOICE))
        assert hidden not in {*letters, *" ".join(say(x, "en") for x in texts).split()}


def test_pupils_get_different_figures():
    step = Step.read({"kind": "image", **HIDDEN, "vary": True}, "5e")
    variants = [step.question.variant(Random(seed)) for seed in range(8)]
    assert len({one.key for one in variants}) > 4
    assert step.recall({"kind": "image", **variants[0].posed, "within": 5}) is None


def test_every_variant_is_printed_at_true_scale():
    question = ImageQuestion.from_keys({"paper": "plain", "of": "A(-8, 2)", "centre": "(0, 0)"})
    for seed in range(12):
        form = question.variant(Random(seed)).on_paper(VOICE, solved=False)
        assert form.is_true_scale
        assert form.scene.extent.width <= 18.2  # what A4 leaves between its margins


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({**MIRROR, "within": 0}, "^within: .* from 1 to 5"),
        ({**MIRROR, "within": 1, "paper": "squared"}, "within is for a construction"),
        ({**HIDDEN, "coordinates": True}, "known is for a construction"),
        ({**HIDDEN, "known": "A"}, "^known: .*two points"),
        ({**HIDDEN, "known": "A Z"}, "no point “Z”"),
        ({**HIDDEN, "known": "ABC"}, "nothing is left"),
        ({**HIDDEN, "ratio": 2}, "one reflection, translation or rotation"),
        ({**HIDDEN, "of": "(AC)"}, "points, segments or polygons"),
        ({**MIRROR, "of": "L4"}, "piece of squares"),
    ],
    ids=lambda x: str(x)[-20:],
)
def test_a_faulty_step_says_what_to_mend(keys, words):
    with pytest.raises(InputError, match=words):
        Exercise("image", **keys)


def test_with_coordinates_the_points_are_still_typed_exactly():
    exercise = Exercise("image", **MIRROR, coordinates=True)
    assert [exercise.answer((x, -1.2)).correct for x in (3.4, 3.5)] == [True, False]


def test_a_hand_in_keeps_the_construction_for_the_report(here):
    lesson = Lesson("quiz", [{"id": "a", "kind": "image", **MIRROR}], level="6e")
    draft = Constructor(MIRROR).does(*IN_THE_MIRROR, "mark:0", 3.4 - 1.2j).screen.draft
    assert Workbook(lesson, "Zoé Martin")["a"].answer(draft).correct
    marks = classroom.grade(lesson, "hand-ins")
    assert marks.rows[0].score == 1
    strokes = svg.fragment(Constructor(MIRROR).does(*IN_THE_MIRROR).board.picture, "en")
    assert re.search("<path [^>]*>", strokes)[0] in class_report(marks.results, None)
