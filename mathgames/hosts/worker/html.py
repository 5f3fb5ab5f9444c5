"""The front page and the page of each activity. Each holds both languages, and shows one."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from mathgames import web
from mathgames.hosts.worker.activities import SitePage
from mathgames.language.catalogue import Phrase
from mathgames.language.locale import LANGUAGES
from mathgames.web import cards

_TEMPLATES = cards.templates("mathgames.hosts.worker")
_WEB = files("mathgames.hosts.worker") / "pages"
_WORDS = (
    "title tagline languages lessons games privacy qr qr_all qr_of qr_help close local_only "
    "no_server no_script back loading first_time slow failed retry elsewhere resume lesson_kept "
    "game_kept not_kept restart restart_sure"
)


def assets() -> dict[str, bytes]:
    plain = ("front.js", "python.js", "worker.js")
    texts = {name: text_of(name) for name in plain}
    texts["play.js"] = web.script("".join(map(text_of, ("python.js", "store.js", "play.js"))))
    texts["scorm.js"] = web.script("".join(map(text_of, ("python.js", "platform.js", "scorm.js"))))
    texts["scorm.html"] = text_of("scorm.html")
    texts["language.js"] = cards.shared_text("language.js")
    texts["site.css"] = cards.shared_text("site.css") + web.styles()
    return {name: text.encode() for name, text in texts.items()}


def text_of(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def pictures(activity: SitePage) -> dict[str, bytes]:
    return {
        f"{activity.path}.{lang}.svg": cards.picture(activity.scene, lang).encode()
        for lang in LANGUAGES
    }


def front(activities: Sequence[SitePage], settings: dict[str, Any], lang: str | None) -> bytes:
    return _render("front.html", activities=activities, settings=settings, root="", lang=lang)


def play(activity: SitePage, settings: dict[str, Any], lang: str | None) -> bytes:
    own = settings | {"store": activity.store, "order": activity.order}
    values = {"activity": activity, "settings": own, "root": "../"}
    return _render("play.html", **values, lang=activity.lang or lang)


def _render(template: str, **values: object) -> bytes:
    words = {name: Phrase(f"site.page.{name}") for name in _WORDS.split()}
    return _TEMPLATES.get_template(template).render(values, words=words).encode()
