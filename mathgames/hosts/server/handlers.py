"""What every page of the server shares. Each is one file, so a visit takes one socket."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from tornado.web import HTTPError, RequestHandler

from mathgames import web
from mathgames.classroom.templates import environment
from mathgames.hosts.server.address import Address
from mathgames.hosts.server.room import Device, Room, Seats
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.voice import Voice
from mathgames.web.cards import both
from mathgames.workbook.edition import fingerprint

_TEMPLATES = environment("hosts/server/pages")


@dataclass(frozen=True)
class Service:
    room: Room
    address: Address
    seats: Seats

    @property
    def cookie(self) -> str:
        """Browsers send a host's cookies to all its ports, where another lesson may be served."""
        return f"mathgames-{fingerprint(self.room.lesson.id)}"

    def device(self, request: RequestHandler) -> Device | None:
        """The visitor's, if any. A request that names another host is refused."""
        if not self.address.answers_to(request.request.host_name):
            raise HTTPError(421)
        return Device.read(request.get_cookie(self.cookie) or "")


class Handler(RequestHandler):
    @property
    def service(self) -> Service:
        service: Service = self.settings["service"]
        return service

    @property
    def lang(self) -> str:
        return self.voice.lang

    @property
    def voice(self) -> Voice:
        browser = self.request.headers.get("Accept-Language", "")
        chosen = self.request.arguments.get("lang", [b""])[0].decode(errors="replace")
        return self.service.room.voice(chosen, browser)

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Connection", "close")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        self.device = self.service.device(self)

    def page(self, template: str, **values: object) -> str:
        lesson, lang = self.service.room.lesson, self.lang
        return _TEMPLATES.get_template(template).render(
            values,
            lesson=lesson,
            lang=lang,
            web=web,
            text_of=_text_of,
            both=both,
            word=_word,
            say=say,
        )

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code == 421:  # not even the lesson's title
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(Phrase("serve.host.foreign").say(self.lang))
        else:
            self.finish(self.page("notice.html", notice="nowhere"))


class Nowhere(Handler):
    def check_xsrf_cookie(self) -> None:
        """There is nothing here to protect."""

    def prepare(self) -> None:
        super().prepare()
        raise HTTPError(404)


@cache
def _text_of(name: str) -> str:
    return (files(__package__) / "pages" / name).read_text(encoding="utf-8")


def _word(key: str, **values: Text) -> Phrase:
    return Phrase(f"serve.page.{key}", **values)
