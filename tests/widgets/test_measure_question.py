from tests.support.game import fits


def test_an_area_is_typed_with_its_unit(lab):
    game = lab.open('Exercise("measure", of="ABC", value=5, unit="cm", ratio=-3, lang="fr")').game()
    assert fits(game.root)
    game.type("answer", "15")
    game.keys("Enter")
    assert (game.tone, "carré du rapport" in game.note) == ("bad", True)
    game.type("answer", "45 cm²")
    game.keys("Enter")
    assert game.tone == "good"


def test_an_area_needs_only_the_keyboard_of_a_tablet(lab):
    game = lab.open('Exercise("measure", of="ABC", value=5, ratio=-3)', has_touch=True).game()
    game.tap("answer")
    game.page.keyboard.insert_text("45")
    game.tap("check")
    assert game.tone == "good"
