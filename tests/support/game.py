"""One game on a page, played through real pointer, touch and key events."""

import math
import time
from collections import Counter
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import cache
from io import BytesIO

from PIL import Image
from playwright.sync_api import Error

KEYS = {
    "turn-left": "r",
    "turn-right": "t",
    "half-turn": "h",
    "flip-sideways": "f",
    "flip-upside-down": "g",
}
ARROWS = {"ArrowDown": 1j, "ArrowUp": -1j, "ArrowRight": 1, "ArrowLeft": -1}
#: Every motion is played, but so much faster: drawing its frames is most of a browser's work.
PACE = 20
#: At 0 the page would no longer list a motion that has yet to begin.
STOPPED = 1e-4
#: A little longer than the page takes two presses for a double one.
ECHO_SECONDS = 0.42

_IDLE = '.mg-overlay[data-busy="false"]'
#: Playwright's own waiting looks ever more seldom, so it is left only the long waits.
_SETTLE = """async (root, [idle, frames]) => {
    for (let looks = 0; !root.querySelector(idle); looks++) {
        if (looks > 200 || !root.isConnected) return false;
        await new Promise((done) => setTimeout(done, 15));
    }
    while (frames--) await new Promise(requestAnimationFrame);
    return true;
}"""
#: Chromium's own Animation.setPlaybackRate may put off the start of a motion for many minutes.
_SET_PACE = """(pace) => {
    if (!window.pace) {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...given) {
            return Object.assign(animate.apply(this, given), { playbackRate: window.pace });
        };
    }
    window.pace = pace;
    for (const motion of document.getAnimations()) motion.playbackRate = pace;
}"""
_MIDDLE = """(one, isToBePressed) => {
    if (!one.getClientRects().length) throw new Error(`${one.dataset.id} is hidden`);
    if (isToBePressed) one.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = one.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
_FOCUS_AND_GOAL = f"""(goal) => {{
    const here = document.activeElement;
    return [here.dataset.id, ...[here, goal].map((one) => ({_MIDDLE})(one))];
}}"""
_SQUARES = """(path) => {
    const world = path.closest(".mg-world");
    const frame = path.matches(".mg-target") ? world : path;
    const toWorld = world.getScreenCTM().inverse().multiply(frame.getScreenCTM());
    const box = path.getBBox(), found = [];
    for (let x = Math.floor(box.x); x < box.x + box.width; x++)
        for (let y = Math.floor(box.y); y < box.y + box.height; y++) {
            const middle = new DOMPoint(x + 0.5, y + 0.5);
            const { x: u, y: v } = middle.matrixTransform(toWorld);
            if (path.isPointInFill(middle)) found.push([Math.floor(u), Math.floor(v)]);
        }
    return found;
}"""


def _named(name):
    return f'[data-id="{name}"]'


@cache
def _devtools(page):
    return page.context.new_cdp_session(page)


def fits(root):
    """Whether JupyterLab's notebook can show all of a game at once."""
    return root.evaluate(
        "(root) => root.offsetHeight <= root.closest('.jp-WindowedPanel-outer').clientHeight"
    )


class Square(tuple):
    """A square of a piece, which in the tray is found on the piece's miniature."""

    piece = None


class Game:
    def __init__(self, page, root):
        self.page, self.root = page, root
        self._pressed, self._place, self._pressed_at = (0, 0), None, 0
        self._handle = None

    def ask(self, selector, script, argument=None):
        """Evaluate a script on one element, at a fifth of a locator's cost if it is there."""
        if_there = f"""(root, [selector, given]) => {{
            const all = selector === ":scope" ? [root] : root.querySelectorAll(selector);
            return root.isConnected && all.length === 1 && Promise.all([({script})(all[0], given)]);
        }}"""
        with suppress(Error):  # the page may have been loaded again
            if self._handle and (found := self._handle.evaluate(if_there, [selector, argument])):
                return found[0]
        self._handle = self.root.element_handle()
        return self.root.locator(selector).evaluate(script, argument)

    def show(self):
        self.root.locator(_IDLE).wait_for(state="attached", timeout=60_000)
        self.page.evaluate(_SET_PACE, PACE)
        self.ask(":scope", "(root) => root.scrollIntoView({ block: 'center' })")
        self.page.wait_for_timeout(200)
        return self.settle()

    def settle(self, frames=2):
        """Wait until the kernel has answered every gesture and the canvas has caught up."""
        while not self.ask(":scope", _SETTLE, [_IDLE, frames]):
            self.root.locator(_IDLE).wait_for(state="attached")
        return self

    def rest(self):
        """Wait for the end of every animation too."""
        self.settle().root.locator(".mg-scene").evaluate(
            "(svg) => Promise.allSettled(svg.getAnimations({subtree: true}).map(a => a.finished))"
        )
        return self

    @contextmanager
    def time_stopped(self):
        """Or on a slow machine a motion is over before it is looked at."""
        self.page.evaluate(_SET_PACE, STOPPED)
        try:
            yield
        finally:
            self.page.evaluate(_SET_PACE, PACE)

    # What is on screen

    @property
    def note(self):
        return self.root.locator(".mg-note .mg-text").inner_text().replace("\u00a0", " ")

    @property
    def tone(self):
        return self.root.locator(".mg-note").get_attribute("data-tone")

    @property
    def panel(self):
        return self.root.locator(".mg-panel")

    @property
    def motions(self):
        """How many are under way; ask while time is stopped."""
        return self.ask(".mg-scene", "(svg) => svg.getAnimations({subtree: true}).length")

    def matrices(self):
        """The matrices of the panel, as a screen reader is told them."""
        labels = self.panel.locator(".mg-matrix").evaluate_all(
            "(all) => all.map((m) => m.ariaLabel)"
        )
        texts = (label.split(": ")[1].replace("−", "-").replace(",", ".") for label in labels)
        return [[list(map(Fraction, row.split())) for row in text.split("/")] for text in texts]

    def element(self, name):
        return self.root.locator(_named(name))

    def squares(self, piece):
        """Where a piece lies at full size; in the tray, where it would once it is taken."""
        squares = frozenset(map(Square, self.ask(_named(piece), _SQUARES)))
        for square in squares:
            square.piece = piece
        return squares

    def squares_under(self, path):
        """The squares that an outline covers on the page."""
        return frozenset(map(tuple, path.evaluate(_SQUARES)))

    def pixel(self, x, y, piece=None):
        """Where a point of the scene, or of a piece, is in the window."""
        return self.ask(
            _named(piece) if piece else ".mg-world",
            """(world, [x, y]) => {
                const point = new DOMPoint(x, y).matrixTransform(world.getScreenCTM());
                return [point.x, point.y];
            }""",
            [x, y],
        )

    def at(self, place):
        """The pixel in the middle of a square (x, y), or of the target or button of that name."""
        if isinstance(place, tuple):
            return self.pixel(place[0] + 0.5, place[1] + 0.5, getattr(place, "piece", None))
        return self.ask(_named(place), _MIDDLE)

    def colour(self, x, y):
        """The colour that the eye sees at a point of the scene."""
        left, top = self.pixel(x, y)
        shot = self.page.screenshot(clip={"x": left, "y": top, "width": 1, "height": 1})
        return "#" + bytes(Image.open(BytesIO(shot)).convert("RGB").getpixel((0, 0))).hex()

    # Gestures

    def _anew(self, place):
        """The pixel to press, once that press would not make a double-click."""
        is_named = isinstance(place, str)
        pixel = self.ask(_named(place), _MIDDLE, True) if is_named else self.at(place)
        reach = 32 if isinstance(self._place, str) else 20
        if place == self._place or math.dist(pixel, self._pressed) < reach:
            left = self._pressed_at + ECHO_SECONDS - time.monotonic()
            self.page.wait_for_timeout(max(left, 0) * 1000)
        self._pressed, self._place = pixel, place
        return pixel

    def click(self, *places):
        for place in places:
            self.page.mouse.click(*self._anew(place))
            self._pressed_at = time.monotonic()
            self.settle()

    def tap(self, *places):
        for place in places:
            self.page.touchscreen.tap(*self._anew(place))
            self._pressed_at = time.monotonic()
            self.page.wait_for_timeout(50)
            self.settle()

    def double_tap(self, place):
        """The finger strays, and the page is told the times, which a busy machine would stretch."""
        (x, y), now = self._anew(place), self.page.evaluate("Date.now()")
        for delay, stray in ((0, -8), (200, 8)):
            for kind, points in (("touchStart", [{"x": x + stray, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": (now + delay) / 1000}
                _devtools(self.page).send("Input.dispatchTouchEvent", touch)
            self.settle()
        self.page.wait_for_timeout(200 + ECHO_SECONDS * 1000)

    def carry(self, start, end):
        """Drag with the mouse, and do not let go."""
        self._pressed, self._place = self.at(start), None
        self.page.mouse.move(*self._pressed)
        self.page.mouse.down()
        self._pressed_at = time.monotonic()
        self.page.mouse.move(*self.at(end), steps=3)

    def drag(self, start, end):
        self.carry(start, end)
        self.page.mouse.up()
        self.settle()

    def touch(self, kind, fingers):
        """One raw touch event, with the pixel of each finger by its number."""
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        _devtools(self.page).send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.page.wait_for_timeout(25)

    def swipe(self, *journeys):
        """Drag with one finger for each (start, end), all at once."""
        paths = [(complex(*self.at(start)), complex(*self.at(end))) for start, end in journeys]
        last_down = self.at(journeys[-1][0])
        for step in range(4):
            places = (start + (end - start) * step / 3 for start, end in paths)
            fingers = {finger: (at.real, at.imag) for finger, at in enumerate(places)}
            self.touch("touchMove" if step else "touchStart", fingers)
        self.touch("touchEnd", {})
        self._pressed, self._place, self._pressed_at = last_down, None, time.monotonic()
        self.settle()

    def lay(self, plan, owner=""):
        """Turn and drag each piece of a plan with the mouse."""
        for piece, twists, cells in plan:
            self.click(min(self.squares(owner + piece)), *(owner + twist for twist in twists))
            self.drag(min(self.squares(owner + piece)), min(cells))

    def lay_by_keyboard(self, plan, owner=""):
        for piece, twists, cells in plan:
            self.arrow_to(owner + piece)
            self.keys("Enter", *map(KEYS.get, twists))
            for x, y in sorted(cells):
                self.arrow_to(f"{owner}{x},{y}")
                if self.previewed == cells:
                    break
            self.keys("Enter")

    @property
    def previewed(self):
        """The squares on which the preview shows that a piece would fit."""
        found = f"(root, preview) => [...root.querySelectorAll(preview)].flatMap({_SQUARES})"
        squares = self.ask(":scope", found, '.mg-preview[data-fits="true"] > path')
        return frozenset(map(tuple, squares)) or None

    def type(self, field, text):
        self.click(field)
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(text)

    def give_name(self, name, how="click"):
        press = getattr(self, how)
        for field, text in zip(("book:name", "book:family"), name.split(" ", 1), strict=True):
            press(field)
            self.page.keyboard.insert_text(text)
        press("book:start")
        return self.show()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle(frames=0 if key.endswith("Tab") or key in ARROWS else 2)

    @property
    def focused(self):
        """The name of the target or button that has the focus, if it is in this game."""
        return self.ask(":scope", "(root) => root.querySelector(':focus')?.dataset.id")

    def tab_to(self, is_there, key="Tab"):
        for _ in range(40):
            if (here := self.focused) and is_there(here):
                return
            self.keys(key)
        raise AssertionError("Tab never got there")

    def arrow_to(self, name):
        """Reach a target of the focused group with the arrow keys alone."""
        visits = Counter()
        for _ in range(60):
            here, *middles = self.ask(_named(name), _FOCUS_AND_GOAL)
            if here == name:
                return
            way = complex(*middles[1]) - complex(*middles[0])
            # The best arrow first; back at the same place, the next best.
            best = sorted(ARROWS, key=lambda key: -(way * ARROWS[key].conjugate()).real)
            self.keys(best[visits[here] % len(best)])
            visits[here] += 1
        raise AssertionError(f"The arrows never got to {name}")
