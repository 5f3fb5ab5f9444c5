"""The builder on a page, used through real pointer and key events."""

from pathlib import Path

from tests.support.game import Game

_IDLE = '.mg-builder[data-busy="false"]:not(:has(.mg-overlay:not([data-busy="false"])))'


class Builder:
    def __init__(self, page):
        self.page, self.root = page, page.locator(".mg-builder")
        self.board = Game(page, self.root.locator(".mg-board .mg-root"))
        self.preview = Game(page, self.root.locator(".mg-tried .mg-root"))
        self.steps, self.key = self.root.locator(".mg-chip"), self.root.locator(".mg-answer")
        self.settle()

    def settle(self):
        self.page.locator(_IDLE).wait_for(timeout=120_000)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def field(self, name):
        return self.root.get_by_label(name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def add(self, kind):
        if not self.root.locator(".mg-starters").count():
            self.root.locator(".mg-add").click()
            self.settle()
        self.root.locator(".mg-starter", has_text=kind).first.click()
        self.settle()

    def type(self, *texts):
        """Into the box that has the focus, and then those that Enter leads to."""
        self.page.keyboard.type("\n".join(texts))
        self.settle()

    def drag(self, start, end):
        """From one point of the board's paper to another."""
        self.page.mouse.move(*self.board.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.board.pixel(*end), steps=3)
        self.page.mouse.up()
        self.board.settle()

    def download(self, name):
        with self.page.expect_download() as coming:
            self.button(name).click()
        coming.value.save_as(path := Path("downloads", coming.value.suggested_filename))
        return path


def five_questions(builder):
    """In English, from a new lesson."""
    builder.type("Mirrors and half-turns")
    builder.add("Draw the image")
    builder.drag((-3, 3), (-4, 3))
    builder.drag((0, 0), (-1, 0))
    builder.add("Find the move")
    builder.drag((1, 0), (0, -1))
    builder.add("Axes and centre")
    builder.drag((3, 4), (3, 6))
    builder.add("Multiple choice")
    builder.type("Which has no axis of symmetry?", "A kite", "A rhombus", "A parallelogram")
    builder.field("Choice 3 is right").check()
    builder.add("A number")
    builder.type("How many axes of symmetry has a regular hexagon?", "6")
