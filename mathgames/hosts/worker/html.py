"""A site's pages. Each holds both languages, and shows one."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from mathgames import web
from mathgames.exercises import lesson_file
from mathgames.hosts.worker.activities import SitePage
from mathgames.hosts.worker.teacher import PAGES
from mathgames.language.catalogue import Phrase
from mathgames.language.locale import LANGUAGES
from mathgames.web import cards
from mathgames.workbook import link_format

_TEMPLATES = cards.templates("hosts/worker/pages")
_WEB = files("mathgames.hosts.worker") / "pages"
_WORDS = (
    "title tagline languages lessons games privacy qr qr_all qr_of qr_help close local_only "
    "no_server no_script back loading first_time slow failed retry elsewhere resume lesson_kept "
    "game_kept not_kept restart restart_sure open_lesson choose choose_help earlier bring ignore "
    "for_teachers erase erase_sure teacher_not_kept no_fragment"
)


def assets() -> dict[str, bytes]:
    plain = ("front.js", "python.js", "worker.js")
    texts = {name: text_of(name) for name in plain}
    texts |= {name: _page_script(name) for name in ("play.js", "carried.js")}
    texts["scorm.js"] = web.script("".join(map(text_of, ("python.js", "platform.js", "scorm.js"))))
    texts["scorm.html"] = text_of("scorm.html")
    texts["language.js"] = cards.shared_text("language.js")
    texts["site.css"] = cards.shared_text("site.css") + web.styles()
    return {name: text.encode() for name, text in texts.items()}


def teacher_script() -> bytes:
    return _page_script("pixels.js", "teacher.js").encode()


def _page_script(*own: str) -> str:
    return web.script("".join(map(text_of, ("python.js", "store.js", "page.js", *own))))


def text_of(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def pictures(activity: SitePage) -> dict[str, bytes]:
    return {
        f"{activity.path}.{lang}.svg": cards.picture(activity.scene, lang).encode()
        for lang in LANGUAGES
    }


def front(activities: Sequence[SitePage], settings: dict[str, Any], lang: str | None) -> bytes:
    others = {"link_page": link_format.PAGE, "teacher_pages": PAGES}
    return _render("front.html", activities=activities, settings=settings, lang=lang, **others)


def play(activity: SitePage, settings: dict[str, Any], lang: str | None) -> bytes:
    own = settings | {"store": activity.store, "order": activity.order}
    values = {"activity": activity, "settings": own, "root": "../"}
    return _render("play.html", **values, lang=activity.lang or lang)


def carried(settings: dict[str, Any], lang: str | None) -> bytes:
    order = {"mostBytes": lesson_file.MOST_WITH_PICTURES}
    return _render("carried.html", settings=settings | {"order": order}, lang=lang)


def teacher(
    name: str, activities: Sequence[SitePage], settings: dict[str, Any], lang: str | None
) -> bytes:
    page, own = PAGES[name], [f"{settings['teacher']}/teacher.{end}" for end in ("zip", "js")]
    lessons = [one.order["lesson"] for one in activities if "lesson" in one.order]
    order = {"teacher": name, "lessons": lessons, "isPrivate": page.is_private}
    order["runtime"] = settings["files"]
    more = {"more": own[0], "files": [*settings["files"], *own], "order": order}
    return _render("teacher.html", page=page, settings=settings | more, lang=lang)


def _render(template: str, **values: object) -> bytes:
    words = {name: Phrase(f"site.page.{name}") for name in _WORDS.split()}
    return _TEMPLATES.get_template(template).render({"root": "", **values}, words=words).encode()
