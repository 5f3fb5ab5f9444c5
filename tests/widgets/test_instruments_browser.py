from tests.support.constructing import CENTRE, MIRROR, TURN, A, turned


def exercise(keys, lang="en"):
    return f'Exercise(kind="image", **{keys!r}, level="3e", lang="{lang}")'


def pixel(game, spot):
    return game.pixel(spot.real, spot.imag)


def reading(game):
    return game.root.locator(".mg-follower text").last.text_content()


def test_a_mirror_image_is_constructed_by_keyboard_alone(lab):
    game = lab.open(exercise(MIRROR)).game()
    game.element("ruler").focus()
    game.keys("2", "ArrowDown", "Enter", "Enter", "Enter", "4", "ArrowDown")
    for point in ("at:20;40", "at:-300;200"):
        game.arrow_to(point)
        game.keys("Enter")
    assert (game.focused, game.element("measure").input_value()) == ("draw", "3.6")
    game.keys("Enter")
    game.tab_to("mark:0".__eq__, "Shift+Tab")
    game.keys("Enter", "ArrowDown")
    game.arrow_to("at:340;-120")
    game.keys("Enter", "Enter")
    assert game.tone == "good"


def test_the_protractor_and_the_compass_follow_the_mouse_and_a_finger(lab):
    game = lab.open(exercise(TURN, "fr"), has_touch=True).game()
    game.tap("protractor", "at:0;50", "at:-400;100")
    mouse, sent = game.page.mouse, len(lab.notebooks[-1].sent)
    mouse.move(*game.at("pencil"))
    mouse.down()
    mouse.move(*pixel(game, turned(A, -110)), steps=3)
    assert (reading(game), len(lab.notebooks[-1].sent)) == ("110°", sent)
    mouse.up()
    game.settle().tap("draw", "compass", "at:0;50")
    game.touch("touchStart", {0: game.at("pencil")})
    for spot, length in ((CENTRE - 2.5, "2,5 cm"), (A + 0.1 + 0.1j, "4 cm")):
        game.touch("touchMove", {0: pixel(game, spot)})
        assert reading(game.settle()) == length
    game.touch("touchEnd", {})
    game.settle().tap("draw", "mark:0")
    game.page.touchscreen.tap(*pixel(game, turned(A, -110) + 0.2))
    game.settle().tap("check")
    assert game.tone == "good"
