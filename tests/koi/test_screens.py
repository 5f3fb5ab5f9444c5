from functools import reduce
from random import Random

import pytest

from mathgames import koi
from mathgames.koi import art
from mathgames.koi.classify import Classify
from mathgames.koi.garden import Garden
from mathgames.koi.pair import SYMMETRIES, Pair
from mathgames.koi.pond import POSES, neighbours
from mathgames.koi.verdict import Verdict, relation_entry
from mathgames.language.catalogue import say
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap
from mathgames.widgets.panel import words
from tests.support.monkey import rampage
from tests.support.pupil import after, note
from tests.support.samples import POND

PAIRS = [Pair(koi.Pond.parse(POND), *names) for names in neighbours(4)]


def test_the_eight_poses_all_look_different():
    assert len({art.posed(art.CARP, pose) for pose in POSES.values()}) == 8


@pytest.mark.parametrize("answer", SYMMETRIES)
def test_the_ghost_lands_on_the_second_carp_only_for_its_true_symmetry(answer):
    for pair in PAIRS:
        verdict = Verdict(pair, answer)
        target = art.posed(art.GHOST, pair.pond.carp(pair.second))
        staying = [sprite.picture for sprite in verdict.sprites() if sprite.fades_after is None]
        assert (target in staying) == (
            pair.symmetry != "neither" and answer in (pair.symmetry, "neither")
        )
        assert say(verdict.reason, "en") != say(verdict.reason, "fr")


def test_classifying_every_pair_counts_down_to_the_end():
    screen = Classify(PAIRS[0].pond)
    for pair in PAIRS:
        left = len(screen.left)
        screen = after(screen, Tap(pair.second), Tap(pair.first))
        wrong = next(answer for answer in SYMMETRIES if answer != pair.symmetry)
        assert len(screen.react(Press(wrong)).left) == left
        screen = after(screen, Press(pair.symmetry), Press(pair.symmetry))
        assert len(screen.left) == left - (pair.symmetry != "neither")
        assert screen.view().panel[0].move == pair.pond.relation(pair.second, pair.first)
    assert "found them all" in note(screen)


def test_a_tile_too_far_starts_a_new_pair():
    screen = after(Classify(PAIRS[0].pond), Tap("a1"), Tap("d4"))
    assert (screen.picked, note(screen)) == (
        ("d4",),
        "Those two were not neighbours. Tap a carp next to d4.",
    )


@pytest.mark.parametrize(("kind", "name"), [("glide reflection", "Glide"), ("rotation", "Quarter")])
def test_neither_is_not_named_before_the_lycee(kind, name):
    pair = next(pair for pair in PAIRS if pair.symmetry == "neither" and pair.relation.kind == kind)
    assert (
        words(relation_entry(pair), Voice("en", "4e")) == "Neither an axial nor a central symmetry."
    )
    assert words(relation_entry(pair), Voice("en", "lycee")).startswith(name)


def test_each_mode_keeps_its_progress():
    garden = Garden.around(PAIRS[0].pond, "classify", 0)
    garden = after(garden, Tap("a2"), Tap("b2"), Press("axial"), Press("play"))
    garden = after(garden, Tap("b1"), Tap("c1"), Press("lily"), Press("classify"))
    assert (len(garden.classify.found), len(garden.duel.game.moves)) == (1, 1)
    assert garden.react(Press("new")).classify == Classify(koi.deal(1))


@pytest.mark.parametrize("mode", ["classify", "play"])
def test_a_pond_with_no_pair_says_so(mode):
    assert "new" in note(Garden.around(koi.Pond.parse("r0p " * 16), mode, 0))


def test_whatever_is_pressed_the_game_stays_legal():
    for _, duel in rampage(Garden.around(koi.deal(3), "play", 0).duel, Random(2), 300):
        assert reduce(koi.Game.play, duel.game.moves, koi.Game(duel.game.pond)) == duel.game
    for _, garden in rampage(Garden.around(koi.deal(3), "classify", 0), Random(2), 150):
        assert garden.classify.pond == garden.duel.game.pond
