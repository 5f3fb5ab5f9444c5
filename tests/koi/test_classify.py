import pytest

from mathgames import koi
from mathgames.koi import art
from mathgames.koi.classify import Classify
from mathgames.koi.pair import SYMMETRIES, Pair
from mathgames.koi.pond import POSES, neighbours
from mathgames.koi.verdict import Verdict, relation_entry
from mathgames.language.catalogue import say
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap
from mathgames.web.panel import words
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


def test_hints_point_at_a_pair_that_is_still_to_find():
    screen = Classify(PAIRS[0].pond)
    while screen.left:
        left, screen = len(screen.left), after(screen, Press("hint"))
        assert len(screen.hint.shown) == 1
        screen = after(screen, Press("hint"))
        pair = Pair(screen.pond, *screen.hint.shown)
        screen = after(screen, Tap(pair.first), Tap(pair.second), Press(pair.symmetry))
        assert len(screen.left) == left - 1
    assert not screen.view().offers(Press("hint"))
