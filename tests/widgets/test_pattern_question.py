"""Friezes and rosettes, played in the browser."""


def test_a_frieze_is_continued_by_pointer_and_a_rosette_by_keyboard(lab):
    notebook = lab.open('Exercise("pattern", frieze="bq")', 'Exercise("pattern", rosette=3)')
    game = notebook.game()
    game.click("place:6", "check")
    assert (game.tone, "just as the one before" in game.note) == ("bad", True)
    game.click("half-turn", "place:1", "place:7", "place:8", "flip-sideways", "flip-upside-down")
    game.click("check")
    assert game.tone == "good"
    game = notebook.game(1)
    game.element("place:1").focus()
    game.arrow_to("place:3")
    game.keys("Enter", "t")
    game.tab_to(lambda name: name == "check")
    game.keys("Enter")
    assert game.tone == "good"


def test_the_motif_is_tapped_and_the_moves_are_tapped_or_typed(lab):
    cells = (f'Exercise("pattern", frieze="bd", find="{find}")' for find in ("repeat", "moves"))
    notebook = lab.open(*cells)
    game = notebook.game()
    game.click("place:2", "check")
    assert "basic motif" in game.note
    game.click("place:3", "check")
    assert game.tone == "good"
    game = notebook.game(1)
    game.click("place:5", "vertical", "check")
    assert game.element("translation").input_value() == "4"
    assert "a smaller one does too" in game.note
    game.type("translation", "2")
    game.keys("Enter")
    assert game.tone == "good"


def test_every_copy_follows_the_carp_that_is_dragged(lab):
    notebook = lab.open('own = Exercise("pattern", make="rosette", rosette=5); own')
    game = notebook.game()

    def outlines():
        paths = game.root.locator(".mg-follower path")
        return set(paths.evaluate_all("(all) => all.map((one) => one.getAttribute('d'))"))

    game.click("check", "axes", "fewer")
    before = outlines()
    game.carry("carp:1", (2, -2))
    game.settle()
    assert len(before) > 30
    assert not before & outlines()
    game.page.mouse.up()
    game.settle().element("carp:1").focus()
    game.keys("ArrowUp")
    game.click("check")
    assert "mirrors" in game.note
    game.keys("m")
    game.click("check")
    assert game.tone == "good"
    assert notebook.python("own.last_answer") == "'order 5, none, carp 10 -5 300 3'"


def test_the_help_of_a_frieze_needs_no_scrolling(lab):
    game = lab.open('Exercise("pattern", frieze="bd", find="moves", lang="fr")').game()
    assert game.panel.evaluate("(panel) => panel.scrollHeight <= panel.clientHeight")
