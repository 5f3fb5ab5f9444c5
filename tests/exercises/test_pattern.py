"""Friezes and rosettes."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from mathgames import Exercise, Lesson
from mathgames.exercises.kinds.pattern.layout import OrnamentLayout
from mathgames.exercises.kinds.pattern.making import FRESH, Design
from mathgames.exercises.kinds.pattern.ornament import ORDERS, SEVEN, SORTS, Ornament, read_motif
from mathgames.exercises.kinds.pattern.question import PatternQuestion
from mathgames.exercises.picture import read_picture
from mathgames.exercises.proof import prove
from mathgames.exercises.question import Reveal
from mathgames.exercises.step import Step
from mathgames.language.catalogue import say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap
from tests.support.claims import Move, spots_of
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey
from tests.support.ornaments import Seen, are_alike, turn

VOICE = Voice("en", "lycee")
#: What each of the seven frieze groups holds, beside its translations.
GROUPS = {
    "p1": "",
    "p11g": "glide",
    "p1m1": "vertical",
    "p2": "centre",
    "p2mg": "vertical centre glide",
    "p11m": "horizontal glide",
    "p2mm": "vertical horizontal centre glide",
}
MOTIFS = ("carp", "L4", "T4", "S4", "X5", "V5", "kite", "windmill", "(0, 0) (2, 0) (1, √3)")


def asked(**keys):
    return PatternQuestion.from_keys(keys)


def test_every_block_makes_one_of_the_seven_groups():
    published = {name: frozenset(sorts.split()) for name, sorts in GROUPS.items()}
    assert {name: Ornament(block).sorts for name, block in SEVEN.items()} == published
    rows = ["".join(row) for row in product("bdpq", repeat=4)]
    pairs = ["".join(row) for row in product("bdpq.", repeat=2)][:-1]
    blocks = (*zip(rows), *product(pairs, repeat=2))
    assert {Ornament(block).sorts for block in blocks} == set(published.values())


@pytest.mark.parametrize("motif", MOTIFS)
def test_the_key_is_what_brute_force_finds_in_the_picture(motif):
    lots, shape = Random(motif), read_motif(motif)
    blocks = [*SEVEN.values(), ("bbd",), ("bp",), ("bdpq",), ("b.d", "q.p")]
    friezes = [Ornament(block, 0, shape) for block in lots.sample(blocks, 5)]
    rosettes = [Ornament((x,), lots.choice(ORDERS[:6]), shape) for x in ("b", "bd", "bbd")]
    for ornament in (*friezes, *rosettes):
        truth = Seen(ornament).truth
        assert ornament.sorts == {sort for sort in SORTS if truth.get(sort)}, ornament
        if ornament.repeats:
            assert (ornament.order, ornament.axes) == (truth["order"], truth["axes"])
        else:
            assert ornament.period == truth["translation"]


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"frieze": "p1m1"}, "translation 2, vertical"),
        ({"frieze": "p1m1", "motif": "kite"}, "translation 1, vertical"),
        ({"frieze": "p1", "motif": "S4"}, "translation 1, centre"),
        ({"frieze": "p11g"}, "translation 2, none"),
        ({"rosette": 7}, "order 7, angle 360/7, axes 0"),
        ({"rosette": 5, "motif": "kite"}, "order 5, angle 72, axes 5"),
        ({"rosette": 12, "mirror": True, "motif": "kite"}, "order 24, angle 15, axes 24"),
    ],
)
def test_a_symmetric_motif_adds_symmetries(keys, key):
    assert asked(**keys, find="moves").key == key


def test_the_moves_that_are_played_take_copies_onto_copies():
    for ornament in (Ornament(SEVEN["p2mg"]), Ornament(SEVEN["p11m"]), Ornament(("bbd",), 5)):
        layout, first = OrnamentLayout(ornament), min(ornament.copies)
        for place in ornament.copies:
            for move in ornament.carrying(first, place):
                start, end = (layout.drawn({x: ornament.copies[x]})[0] for x in (first, place))
                moved = replace(start, path=start.path.moved(layout.isometry(move)))
                gaps = (abs(z - w) for z, w in zip(spots_of(moved), spots_of(end), strict=True))
                assert max(gaps) < 0.02


def test_a_design_shows_the_symmetries_that_it_is_marked_for():
    def fins(design):
        scene = asked(make=design.sort).pose(str(design), VOICE).view(Reveal(marked=True)).scene
        shapes = [one.still()[0] for one in scene.followers]
        return [spots_of(one) for one in shapes if one.fill == shapes[0].fill]

    def keeps(copies, move):
        shown = [one for one in copies if 4 < one[0].real < 12 or len(copies) < 7]
        images = ([move(z) for z in one] for one in shown)
        near = lambda one, other: all(abs(z - w) < 0.03 for z, w in zip(one, other, strict=True))  # noqa: E731
        return all(any(near(image, other) for other in copies) for image in images)

    for chosen in ("", "glide", "vertical", "centre", "horizontal", "vertical centre"):
        design = Design(0, frozenset(chosen.split()), FRESH["frieze"][:1])
        copies = fins(design)
        tried = {
            "vertical": [Move.fold(x, 1j) for x in range(6, 10)],
            "horizontal": [Move.fold(0, 1)],
            "centre": [Move.about(x, -1) for x in range(6, 10)],
            "glide": [Move.fold(0, 1).slid(x) for x in (2, 4)],
        }
        found = {sort for sort in tried if any(keeps(copies, move) for move in tried[sort])}
        assert design.chosen <= found == design.ornament.sorts
    for chosen in (frozenset(), frozenset({"axes"})):
        copies = fins(Design(3, chosen, FRESH["rosette"][:1]))
        moves = (turn(120), turn(60), Move.fold(0, 1j))
        assert [keeps(copies, move) for move in moves] == [True, False, bool(chosen)]


def test_drawn_questions_keep_the_contract_and_their_level():
    for question, level in drawn_questions(PatternQuestion, [1]):
        if level in ("6e", "3e"):
            keeps_the_contract(question, level)
        assert level == "lycee" or "glide" not in question.find
        assert level == "lycee" or question.ornament.sorts != {"glide"}


def test_the_lycee_draws_all_seven_friezes():
    drawn = (PatternQuestion.drawn(Random(seed), "lycee", "frieze-moves") for seed in range(40))
    assert len({question.ornament.sorts for question in drawn}) == 7


@pytest.mark.parametrize(
    "keys",
    [
        {"frieze": "b./.p", "motif": "flag"},
        {"rosette": 7, "mirror": True, "motif": "##./.##/.#."},
        {"rosette": "bbdbbd", "find": "basic"},
        {"frieze": "bbdd", "find": "repeat"},
        {"frieze": "p2mg", "find": ["translation", "glide"]},
        {"rosette": 11, "find": ["angle", "centre"]},
        {"make": "rosette", "rosette": 5, "mirror": False},
        {"make": "frieze", "frieze": "p2"},
    ],
    ids=str,
)
def test_a_teachers_question_varies_and_survives_anything(keys):
    step = Step.read({"kind": "pattern", "vary": True, **keys}, "3e")
    prove(step, VOICE)
    keeps_the_contract(step.question)
    survives_a_monkey(step.question, gestures=8 if "make" in keys else 25)


def test_a_tap_repeats_the_last_copy_and_the_buttons_turn_it():
    question = asked(rosette=3, mirror=True)
    editor = question.pose("", VOICE)
    for place in (4, 5, 6):
        editor = editor.react(Tap(f"place:{place}"))
        editor = editor.react(Press("turn-right")).react(Press("flip-sideways"))
    assert editor.draft == question.key == "d b d"
    assert editor.react(Press("turn-left")).draft == "d b d5"
    assert editor.react(Tap("place:6")).draft == "d b ."


def test_a_copy_that_looks_right_is_right():
    exercise = Exercise("pattern", frieze="bq", motif="kite")
    assert [exercise.answer(one).correct for one in ("q b q", "pdp", "bbq")] == [True, True, False]
    assert (exercise.score(3), exercise.given.frieze) == (2, "bqbqb???")


@pytest.mark.parametrize(
    ("keys", "lang", "typed", "is_right"),
    [
        ({"frieze": "bd"}, "en", "a translation of 2 squares and vertical axes", True),
        ({"frieze": "bd"}, "fr", "2 cases, axe vertical, pas de centre de symétrie", True),
        ({"frieze": "bd"}, "en", "2, none", False),
        ({"frieze": "bd"}, "en", "2, vertical or horizontal", None),
        ({"frieze": "bd"}, "en", "2, vertical, none", None),
        ({"frieze": "bd"}, "en", "2, 4", None),
        ({"frieze": "bd"}, "en", "-2, vertical", None),
        ({"frieze": "bd"}, "en", "2, glide", None),
        ({"frieze": "bd"}, "en", "2/0", None),
        ({"rosette": 5}, "fr", "ordre cinq ; 72° ; aucun axe", True),
        ({"rosette": 5}, "en", "5, 72", None),
        ({"rosette": 7, "find": "angle"}, "fr", "51,4°", True),
        ({"rosette": 7, "find": "angle"}, "fr", "51,42857", True),
        ({"rosette": 7, "find": "angle"}, "en", 360 / 7, True),
        ({"rosette": 7, "find": "angle"}, "en", "9" * 12 + "." + "1" * 12, None),
        ({"rosette": 7, "find": "angle"}, "en", 51, True),
        ({"rosette": 7, "find": "angle"}, "en", 52, False),
        ({"rosette": 5, "find": "angle"}, "en", 72.2, False),
        ({"rosette": 5, "find": "axes"}, "en", "none", True),
        ({"rosette": 5, "find": "order"}, "en", "9" * 400, None),
        ({"frieze": "bd", "find": "repeat"}, "en", [4, 7], True),
        ({"frieze": "bd", "find": "repeat"}, "fr", "1 et 3", False),
        ({"frieze": "bd", "find": "repeat"}, "en", "9", None),
        ({"frieze": "bd", "find": "missing"}, "en", "db", None),
        ({"rosette": 3, "find": "missing"}, "en", "b4", None),
        ({"rosette": 3, "find": "missing"}, "en", ".", None),
    ],
)
def test_typed_answers(keys, lang, typed, is_right):
    feedback = Exercise("pattern", **{"find": "moves", **keys}, lang=lang).answer(typed)
    assert (feedback.correct if feedback.readable else None) is is_right


def test_free_play_takes_any_design_and_a_goal_does_not():
    free, goal = (Exercise("pattern", make="rosette", **keys) for keys in ({}, {"rosette": 5}))
    typed = ("order 5, no mirror", "order 5, mirrors", "order 10")
    assert [free.answer(one).correct for one in typed] == [True] * 3
    assert [goal.answer(one).mistake for one in typed] == [None, "unwanted", "wrong-order"]
    assert not any(free.answer(one).readable for one in ("order 13", "order 5, carp 99 0 0 1"))


@pytest.mark.parametrize(("level", "is_offered"), [("3e", False), ("lycee", True)])
def test_a_glide_is_offered_only_to_those_who_know_it(level, is_offered):
    view = asked(make="frieze").pose("", Voice("fr", level)).view(Reveal())
    assert ("glide" in [button.id for button in view.buttons]) == is_offered
    view = asked(frieze="p11g", find="glide").pose("", Voice("fr", level)).view(Reveal())
    assert ("gliss" in say(view.buttons[0].label, "fr")) == is_offered


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"motif": "L4"}, "needs frieze or rosette"),
        ({"frieze": "b", "rosette": 3}, "not both"),
        ({"frieze": "p4m"}, "is no frieze. Name one"),
        ({"frieze": "bd/p"}, "same length"),
        ({"frieze": "b/."}, "is no frieze"),
        ({"frieze": "bbbbd"}, "at most 4 letters"),
        ({"frieze": "b" * 10**6}, "is no frieze"),
        ({"rosette": 13}, "from 2 to 12"),
        ({"rosette": True}, "from 2 to 12"),
        ({"rosette": "bbd"}, "repeat all round"),
        ({"frieze": "b", "mirror": True}, "Take it out"),
        ({"frieze": "b", "motif": "karp"}, "Did you mean carp"),
        ({"frieze": "b", "motif": "#.#"}, "hold together"),
        ({"frieze": "b", "motif": "(0, 0) (1, 1)"}, "a polygon"),
        ({"frieze": "b", "find": "order"}, "In a frieze, one can find"),
        ({"frieze": "b", "find": ["basic", "centre"]}, "give it alone"),
        ({"frieze": "b", "motif": "kite", "find": "basic"}, "only part of a copy"),
        ({"frieze": "b", "make": "rosette"}, "a rosette for a rosette"),
        ({"rosette": "b" * 13, "make": "rosette"}, "order 12 at most"),
    ],
    ids=lambda one: str(one)[:40],
)
def test_a_fault_names_its_cure(keys, fault):
    with pytest.raises(InputError, match=fault):
        asked(**keys)


def test_a_picture_is_the_whole_pattern_and_may_be_written_in_french():
    step = {"texte": "?", "dessin": {"rosace": 5, "miroir": True, "motif": "cerf-volant"}}
    question = {"type": "ornement", "frise": "bd", "motif": "carpe", "trouver": "motif"}
    looked_at, graded = Lesson("quiz", [step, question]).steps
    keys = {"rosette": 5, "mirror": True, "motif": "kite"}
    assert looked_at.picture == read_picture(keys, "3e")
    assert graded.question.key == "1, 2"
    drawn = spots_of(looked_at.picture.ground[-1])
    assert len(drawn) == 4 * 10
    assert are_alike(map(turn(36), drawn), drawn)
