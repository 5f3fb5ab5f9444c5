"""Each module here has a `take(lab)`, which makes the pictures of one topic."""

from pathlib import Path

IMAGES = Path(__file__).parent.with_name("images")


def save(game, name):
    game.page.mouse.move(0, 0)
    game.rest().page.wait_for_timeout(1500)  # for the motion to end
    game.root.screenshot(path=IMAGES / f"{name}.png")
