"""`mathgames serve`, started as a teacher would, and the pupils who come to it."""

import os
import re
import subprocess
import time
from contextlib import contextmanager

import requests

from tests.support.game import Game
from tests.support.lab import SCRIPTS
from tests.support.wire import Socket


@contextmanager
def served(home, lesson, *options, **process_options):
    """On a free port of loopback, with hand-ins in `home/in`."""
    command = [SCRIPTS / "mathgames", "serve", lesson, "--folder=in", "--no-browser", "--port=0"]
    log, environment = home / "log.txt", os.environ | {"LANGUAGE": "en"}
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, *options],
            cwd=home,
            env=environment,
            stdout=output,
            stderr=output,
            **process_options,
        )
    try:
        until(lambda: "Ctrl+C" in log.read_text() or process.poll() is not None)
        yield Server(process, log, home / "in")
    finally:
        process.terminate()
        process.wait(30)


def until(is_so, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := is_so()):
        assert time.monotonic() < deadline, "It never came to pass"
        time.sleep(0.1)
    return found


class Server:
    def __init__(self, process, log, folder):
        self.process, self.log, self.folder = process, log, folder
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/teacher\?key=\S+", log.read_text())
        assert found, log.read_text()
        self.teacher, self.url, self.port = found[0], found[1], found[2]

    def visitor(self):
        return Visitor(self.url)


class Visitor:
    """A browser that runs no script."""

    def __init__(self, url):
        self.url, self.http = url, requests.Session()

    def get(self, path, **options):
        return self.http.get(self.url + path, timeout=120, **options)

    def sign_in(self, name):
        return self.open().give_name(name)

    def come_back(self):
        """As the last pupil who practised here."""
        socket = self.open()
        socket.press("book:mine:0")
        return socket

    def open(self):
        self.get("/")
        socket = self.socket()
        socket.play("hello")
        return socket

    def socket(self, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return Socket(self.url, cookies, **options)


class Tablet:
    """A browser with a touch screen and a profile of its own."""

    def __init__(self, browser, url, width=768, height=1024, **context):
        viewport, context = {"width": width, "height": height}, {"locale": "en-GB"} | context
        self.page = browser.new_context(viewport=viewport, has_touch=True, **context).new_page()
        self.page.set_default_timeout(90_000)
        self.errors, self.asked = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("request", lambda request: self.asked.append(request.url))
        self.page.goto(url)

    def give_name(self, name):
        return self.book().give_name(name, "tap")

    def come_back(self):
        book = self.book()
        book.tap("book:mine:0")
        return book.show()

    def book(self):
        self.page.locator("body[data-state=playing]").wait_for()
        return Game(self.page, self.page.locator(".mg-root")).show()


def answer(book, step, text):
    """By touch, and the keyboard of the screen."""
    book.tap(f"go:{step}")
    book.show().tap("answer")
    book.page.keyboard.press("Control+a")
    book.page.keyboard.insert_text(text)
    book.tap("check")
