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
