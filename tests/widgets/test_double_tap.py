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


def test_a_double_tap_counts_once_unless_the_button_repeats(browser, tmp_path):
    (tmp_path / "taps.toml").write_text(LESSON)
    with served(tmp_path, "taps.toml") as server:
        tablet = Tablet(browser, server.url)
        book = tablet.give_name("Zoé Martin")
        game = koi.Game(koi.deal(7))
        book.tap(*gestures(game, koi.best_move(game)))
        book.double_tap("blocked")
        assert book.note.endswith("A second false call loses the game.")
        book.double_tap("hint")
        assert book.note.endswith("Press Hint again to see a tile.")
        book.double_tap("book:next")
        book.double_tap("sheet:hint")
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

        book.double_tap("sheet:solution")
        assert book.note == Phrase("exercise.sure").say("en")
        book.tap("book:next")
        book.show().tap(min(book.squares("L4")))
        book.double_tap("turn-left")
        assert book.matrices()[1][0][:2] == [-1, 0]
        assert tablet.errors == []
