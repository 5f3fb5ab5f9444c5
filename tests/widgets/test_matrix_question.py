def test_a_matrix_is_typed_by_keyboard_alone(lab):
    game = lab.open('Exercise(kind="matrix", angle=90)').game()
    game.element("sheet:hint").focus()
    game.tab_to(lambda name: name == "entry:0")
    game.page.keyboard.type("0")
    for entry in ("-1", "1", "0"):
        game.page.keyboard.press("Tab")
        game.page.keyboard.type(entry)
    game.keys("Enter")
    assert game.tone == "good"


def test_a_matrix_is_filled_in_by_touch_alone(lab):
    cell = 'Exercise(kind="matrix", centre="(1, 1)", lang="fr")'
    game = lab.open(cell, width=768, height=1024, has_touch=True).game()
    game.tap("2;2", "1;2", "2;1")
    entries = [game.element(f"entry:{index}").input_value() for index in range(9)]
    assert entries == ["−1", "0", "2", "0", "−1", "2", "0", "0", "1"]
    game.tap("check")
    assert game.tone == "good"


def test_a_matrix_is_typed_for_a_teachers_own_check(lab):
    keys = 'text="Déterminant 6 ?", reads="matrix", size=2, check=lambda m: m.det() == 6'
    game = lab.open(f'Exercise("own", {keys}, lang="fr")').game()
    game.element("entry:0").focus()
    game.page.keyboard.type("1,5")
    for entry in ("0", "7", "4"):
        game.page.keyboard.press("Tab")
        game.page.keyboard.type(entry)
    game.keys("Enter")
    assert game.tone == "good"


def test_surds_are_typed_in_a_matrix_of_space(lab):
    game = lab.open('Exercise("matrix", space="rotation 30° about the z-axis")').game()
    game.element("entry:0").focus()
    game.page.keyboard.type("sqrt(3)/2")
    for entry in ("-1/2", "0", "1/2", "cos(30°)", "0", "0", "0", "1"):
        game.page.keyboard.press("Tab")
        game.page.keyboard.type(entry)
    game.keys("Enter")
    assert game.tone == "good"
