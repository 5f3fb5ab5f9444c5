HEXAGON = (
    'Exercise(kind="image", figure="O(0, 0) A(3, 0), regular ABCDEF centre O, [AD] [BE] [CF]",'
    ' paper="plain", name=True, of="[AB]", centre="O", angle=120, level="3e")'
)
TRIANGULAR = (
    'Exercise(kind="image", figure="O(0, 0) A(2, 0)", of="A", paper="triangular", centre="O",'
    ' angle=60, level="3e")'
)


def test_a_name_is_tapped_typed_and_given_by_keyboard(lab):
    game = lab.open(HEXAGON).game()
    game.click("point:E", "point:F", "check")
    assert (game.tone, "wrong way" in game.note) == ("bad", True)
    game.click("part:2")
    assert game.element("field:0").input_value() == "[CD]"
    game.type("field:0", "[dc)")
    game.keys("Enter")
    assert "That is a ray" in game.note
    game.element("sheet:hint").focus()
    game.tab_to(lambda name: name.startswith("point:"))
    for name in ("point:D", "point:C"):
        game.arrow_to(name)
        game.keys("Enter")
    game.keys("Enter")
    assert game.tone == "good"


def test_the_nodes_of_triangular_paper_are_tapped_dragged_and_walked(lab):
    game = lab.open(TRIANGULAR).game()
    game.click("-1;√3", "check")
    assert "but not by 60°" in game.note
    game.drag("pin:0", "1;√3")
    game.click("check")
    assert game.tone == "good"
    game.click("erase")
    game.element("2;0").focus()
    game.arrow_to("1;√3")
    game.keys("Enter", "Enter")
    assert game.tone == "good"
