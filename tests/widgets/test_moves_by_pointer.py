"""Sequences, matrices and what they do, each given with no typing."""

import pytest

from tests.support.game import fits

SEQUENCE = 'of="(-5, 1) (-2, 1) (-5, 3)", move="axis y = 0 then vector (6, 0)", sequence=True'
#: A question, and what is pressed to answer it. Both projections have two points meet.
ANSWERS = (
    (f'"identify", {SEQUENCE}, level="3e"', "axis -5;0 -4;0 then vector -3;0 3;0"),
    ('"identify", matrix="[1 0; 0 0]"', "projection 0;0 1;0 1;1 1;0"),
    ('"matrix", move="projection onto y = x"', "1/2;1/2 1/2;1/2"),
    ('"matrix", space="rotation 90° about the x-axis"', "+x +z -y"),
)


def by_touch(game, name):
    game.tap(name)


def by_keyboard(game, name):
    """Within the scene, the arrows go from where the focus is."""
    is_button = name.isalpha()
    if is_button:
        game.element(name).focus()
    else:
        if (game.focused or "").isalpha():
            game.keys("ArrowUp")
        game.arrow_to(name)
    game.keys("Enter")


@pytest.mark.parametrize("press", [by_touch, by_keyboard])
def test_each_is_answered(lab, press):
    notebook = lab.open(has_touch=True)
    for keys, names in ANSWERS:
        game = notebook.show_only(f"Exercise({keys})")
        assert fits(game.root)
        game.element("erase").focus()
        for name in (*names.split(), "check"):
            press(game, name)
        assert game.tone == "good", keys
