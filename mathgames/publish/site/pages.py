"""The front page and the page of each activity. Each holds both languages, and shows one."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from mathgames.drawing import svg
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.locale import LANGUAGES
from mathgames.publish.site.activities import Activity

_WEB = files("mathgames.publish.site") / "web"
_WORDS = (
    "title tagline languages lessons games privacy qr qr_of qr_help close local_only no_server "
    "no_script back loading first_time slow failed retry elsewhere resume lesson_kept game_kept "
    "not_kept restart restart_sure"
)


def assets() -> Iterator[tuple[str, bytes]]:
    for file in sorted(_WEB.iterdir(), key=lambda file: file.name):
        if file.name.endswith((".js", ".css", ".svg")):
            yield file.name, file.read_bytes()


def pictures(activity: Activity) -> dict[str, bytes]:
    scene, icon = activity.scene, (_WEB / "icon.svg").read_text(encoding="utf-8")
    return {
        f"{activity.path}.{lang}.svg": (svg.document(scene, lang) if scene else icon).encode()
        for lang in LANGUAGES
    }


def front(activities: Sequence[Activity], kit: str, lang: str | None) -> bytes:
    return _render("front.html", activities=activities, kit=kit, lang=lang)


def play(activity: Activity, settings: dict[str, Any], kit: str, lang: str | None) -> bytes:
    values = {"activity": activity, "settings": settings, "kit": f"../{kit}"}
    return _render("play.html", **values, lang=activity.lang or lang)


def _render(template: str, **values: object) -> bytes:
    environment = Environment(
        loader=FunctionLoader(lambda name: (_WEB / name).read_text(encoding="utf-8")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"both": _both, "say": say, "url": quote}
    words = {name: Phrase(f"site.page.{name}") for name in _WORDS.split()}
    page = environment.get_template(template).render(values, words=words, languages=LANGUAGES)
    return page.encode()


def _both(text: Text) -> Markup:
    span = Markup('<span data-lang="{}">{}</span>')
    return Markup().join(span.format(lang, say(text, lang)) for lang in LANGUAGES)
