from tests.support.game import fits

CELL = 'Exercise(kind="identify", of="(2, 1) (5, 1) (3, 3)", centre="(1, -1)", lang="fr")'


def test_a_move_is_placed_by_touch_alone(lab):
    game = lab.open(CELL, width=768, height=1024, has_touch=True).game()
    game.tap("axis", "1;0", "1;3", "check")
    assert (game.tone, "la tête en bas" in game.note) == ("bad", True)
    game.tap("centre", "0;-1")
    game.swipe(("pin:0", "1;-1"))
    game.tap("check")
    assert game.tone == "good"


def test_a_move_is_typed_or_placed_by_keyboard_alone(lab):
    game = lab.open(CELL).game()
    assert fits(game.root)
    game.element("sheet:hint").focus()
    game.tab_to(lambda name: name == "move")
    game.page.keyboard.type("symétrie de centre (0 ; 0)")
    game.keys("Enter")
    assert "Il y a bien un centre" in game.note
    game.element("centre").focus()
    game.keys("Enter")
    game.tab_to(lambda name: ";" in name, "Shift+Tab")
    game.arrow_to("1;-1")
    game.keys("Enter", "Enter")
    assert game.tone == "good"


def test_a_turn_within_a_figure_is_given_by_touch_and_its_angle(lab):
    figure = "O(0, 0) A(3, 0), regular ABCDEF centre O, [AD] [BE] [CF]"
    keys = f'figure="{figure}", paper="plain", of="OAB", to="OCD", find="rotation"'
    game = lab.open(f'Exercise("identify", {keys})', width=768, height=1024, has_touch=True).game()
    game.tap("turn", "0;0")
    game.type("size:angle", "-120")
    game.tap("check")
    assert (game.tone, "120° clockwise about O" in game.note) == ("bad", True)
    game.type("size:angle", "120")
    game.tap("check")
    assert game.tone == "good"


def test_turns_are_ticked_by_pointer_and_by_keyboard(lab):
    keys = 'of="(1, 0) (4, 0) (4, 2)", angle=40, angles=[40, -40, 140, -320, 320, -140], lang="fr"'
    game = lab.open(f'Exercise("identify", {keys})').game()
    assert fits(game.root)
    game.click("#1", "check")
    assert "Il te manque la rotation de 320°" in game.note
    game.element("#1").focus()
    game.tab_to(lambda name: name == "#4")
    game.keys("Enter")
    game.click("check")
    assert game.tone == "good"
