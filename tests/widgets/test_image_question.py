from tests.support.game import fits

TRIANGLE = 'kind="image", of="(2, 1) (5, 1) (3, 3)", axis="x = 1", points=3'


def test_points_are_tapped_dragged_and_typed(lab):
    notebook = lab.open(f"step = Exercise({TRIANGLE}); step")
    game = notebook.game()
    game.click("-3;1", "0;1", "-2;3", "check")
    assert (game.tone, "did not flip" in game.note) == ("bad", True)
    assert fits(game.root)
    game.drag("pin:0", "0;2")
    assert game.element("field:0").input_value() == "(0, 2)"
    game.drag("pin:1", "-3;1")
    game.type("field:0", "0 ; 1")
    game.type("field:2", "(-1")
    game.keys("Enter")
    assert (game.tone, "cannot be read" in game.note) == ("info", True)
    game.type("field:2", "(−1, 3)")
    game.keys("Enter")
    assert (game.tone, notebook.python("step.score()")) == ("good", "3.0")


def test_by_keyboard_alone_with_no_coordinates(lab):
    game = lab.open('Exercise(kind="image", of="(3, 2)", axis="x = 2", level="6e")').game()
    assert game.root.locator(".mg-field").count() == 0
    game.element("sheet:hint").focus()
    game.tab_to(lambda name: ";" in name)
    game.keys("ArrowLeft", "ArrowLeft", "Enter", "Enter")
    assert game.tone == "good"


def test_a_piece_is_coloured_by_touch_alone(lab):
    cell = 'Exercise(kind="image", of="##/#.", axis="x = 4", level="6e", lang="fr")'
    game = lab.open(cell, width=768, height=1024, has_touch=True).game()
    game.tap("5;2", "6;2", "5;1", "check")
    assert "sans la retourner" in game.note
    game.tap("5;1", "6;1", "check")
    assert game.tone == "good"
