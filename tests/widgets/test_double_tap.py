"""A double tap counts once, by finger, mouse or key, however slow the answer."""

from mathgames import koi
from mathgames.language.catalogue import Phrase
from tests.support.koi import gestures
from tests.support.served import Tablet, served

LESSON = """
[[step]]
game = "koi"
strict = true
seed = 7

[[step]]
id = "image"
kind = "image"
of = "(3, 2)"
axis = "x = 1"
hints = ["First hint", "Second hint", "Third hint", "Fourth hint", "Fifth hint"]

[[step]]
game = "board"

[[step]]
text = "The end"
"""
#: Keeps the page's messages back until `release()`, as a busy kernel would.
HOLD = """() => {
    const send = WebSocket.prototype.send, held = [];
    WebSocket.prototype.send = function (data) { held.push([this, data]); };
    window.release = () => {
        WebSocket.prototype.send = send;
        held.forEach(([socket, data]) => socket.send(data));
    };
}"""


def twice(book, button):
    """The finger strays, and the page is told the times, which a busy machine would stretch."""
    x, y = book._anew(button)
    screen, now = book.page.context.new_cdp_session(book.page), book.page.evaluate("Date.now()")
    for delay, stray in ((0, -8), (200, 8)):
        for kind, points in (("touchStart", [{"x": x + stray, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": (now + delay) / 1000}
            screen.send("Input.dispatchTouchEvent", touch)
        book.settle()
    book.page.wait_for_timeout(620)


def test_a_double_tap_counts_once_unless_the_button_repeats(lab, tmp_path):
    (tmp_path / "taps.toml").write_text(LESSON)
    with served(tmp_path, "taps.toml") as server:
        tablet = Tablet(lab.browser, server.url)
        book = tablet.give_name("Zoé Martin")
        game = koi.Game(koi.deal(7))
        book.tap(*gestures(game, koi.best_move(game)))
        twice(book, "blocked")
        assert book.note.endswith("A second false call loses the game.")
        twice(book, "hint")
        assert book.note.endswith("Press Hint again to see a tile.")
        twice(book, "book:next")
        twice(book, "sheet:hint")
        assert book.note == "First hint"

        book.page.evaluate(HOLD)
        for _ in range(2):
            book.page.mouse.click(*book._anew("sheet:hint"))
        book.page.evaluate("release()")
        assert book.settle().note == "Second hint"
        book.element("sheet:hint").focus()
        for _ in range(3):
            book.page.keyboard.down("Enter")
            book.settle()
        book.page.keyboard.up("Enter")
        assert book.note == "Third hint"

        twice(book, "sheet:solution")
        assert book.note == Phrase("exercise.sure").say("en")
        book.tap("book:next")
        book.show().tap(min(book.squares("L4")))
        twice(book, "turn-left")
        assert book.matrices()[1][0][:2] == [-1, 0]
        assert tablet.errors == []
        tablet.page.context.close()
