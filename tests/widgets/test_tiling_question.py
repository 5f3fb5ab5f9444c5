from tests.support.tilings import SQUARES

CHAIN = f'Exercise("tiling", figure={SQUARES!r}, of=9, move="axis (AB) then centre C")'
ROUTE = f'Exercise("tiling", figure={SQUARES!r}, of=9, to=[12, 20], level="3e")'


def values(game):
    return [game.element(f"field:{rank}").input_value() for rank in range(2)]


def test_tiles_are_tapped_typed_and_walked(lab):
    game = lab.open(CHAIN, has_touch=True).game()
    game.double_tap("tile:13")
    assert values(game) == ["13", ""]
    game.tap("tile:25", "check")
    assert "Step 1 goes wrong. The direction is right" in game.note
    game.tap("erase", "erase")
    game.element("tile:9").focus()
    for name in ("tile:12", "tile:26"):
        game.arrow_to(name)
        game.keys("Enter")
    game.keys("Enter")
    assert game.tone == "good"
    game.type("field:1", "tile 19")
    game.keys("Enter")
    assert "Step 2 goes wrong" in game.note


def test_moves_are_made_with_tools_and_typed(lab):
    game = lab.open(ROUTE).game()
    game.click("axis", "point:A", "point:B", "turn:90", "point:C", "check")
    assert "onto tile 18. Turn the other way." in game.note
    game.element("turn:-90").focus()
    game.keys("Enter")
    game.element("point:A").focus()
    game.arrow_to("point:C")
    game.keys("Enter", "Enter")
    assert game.tone == "good"
    game.type("field:1", "centre D")
    game.keys("Enter")
    assert "Step 2 goes wrong" in game.note
