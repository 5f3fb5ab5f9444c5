"""The builder's HTML."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from mathgames.builder import starters
from mathgames.builder.form import KeyForm, kind_label, kind_of
from mathgames.builder.giving import Means
from mathgames.builder.starters import Starter
from mathgames.builder.state import BuilderState
from mathgames.builder.steps import Complaints, Preview, Reading, head_complaints
from mathgames.classroom.links import LONGEST_IN_CODE
from mathgames.classroom.templates import entries, render
from mathgames.drawing import svg
from mathgames.drawing.scene import Scene
from mathgames.exercises import lesson_file, prose
from mathgames.exercises.question import Keys
from mathgames.exercises.step import is_drawn
from mathgames.exercises.texts import Translated, read_text
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.errors import InputError
from mathgames.language.locale import other_language
from mathgames.play.files import IS_IN_BROWSER
from mathgames.web.builder.requests import BuilderRequests
from mathgames.workbook.edition import fingerprint

_CITED_KEYS = re.compile(r"\b((?:key|clé)s? )(\w+)(?:( (?:or|and|ou|et) )(\w+))?")


def html(
    state: BuilderState, requests: BuilderRequests, means: Means, preview: Preview, **values: object
) -> str:
    lang, document = state.lang, state.document
    head = state.form(None)
    chips = [(*_named(step.keys), state.reading(at)) for at, step in enumerate(document.steps)]
    return render(
        "web/builder/page.html",
        lang,
        **_own_values(state, requests),
        **values,
        state=state,
        means=means,
        preview=preview,
        head=head,
        head_faults=_by_field(head, head_complaints(document, state.draft.path)),
        chips=chips,
        is_on_site=IS_IN_BROWSER,
        other_lang=other_language(lang),
        t=entries("builder.page.{key}", lang),
        serve_word=entries("home.serve.{key}", lang),
        picture=partial(_picture, lang=state.pupils_lang),
        worded=partial(_worded, lang=state.pupils_lang),
    )


def _named(keys: Keys) -> tuple[str, Text]:
    """A step's kind, and what tells it from others of that kind."""
    kind = str(keys.get("kind", starters.PAGE))
    with suppress(InputError, KeyError):
        return kind, read_text(keys.get("title") or keys["text"])
    return kind, kind_label(kind)


def _own_values(state: BuilderState, requests: BuilderRequests) -> dict[str, Any]:
    """Those that only the open page needs."""
    match state.page:
        case "step":
            form, kind = state.form(state.index), kind_of(state.keys)
            can_draw = bool(kind and kind.THEMES and not is_drawn(kind, state.keys))
            faults = _by_field(form, state.complaints(state.index))
            return {"form": form, "faults": faults, "kind": kind, "can_draw": can_draw}
        case "add":
            lessons = {str(path): title for path, (title, _) in state.lessons().items()}
            return {"starters": requests.shelf(), "lessons": lessons}
        case "files":
            return {"lessons": {x: title for x, (title, whole) in state.lessons().items() if whole}}
    return _give(state, requests) if state.page == "give" else {}


def _give(state: BuilderState, requests: BuilderRequests) -> dict[str, Any]:
    try:
        lesson, link = requests.lesson, requests.link if requests.site else None
    except InputError as error:
        forms = {at: state.form(at) for at in range(len(state.document.steps))}
        found = ((at, _by_field(form, state.complaints(at))) for at, form in forms.items())
        faulty = {at: next(iter(faults.values()))[0] for at, faults in found if faults}
        return {"lesson": None, "refusal": error.phrase, "faulty": faulty}
    code = link and link.qr_code
    drawn = Markup(code.svg_inline(omitsize=True, light="#fff")) if code else ""
    return {"lesson": lesson, "link": link, "code": drawn, "longest": LONGEST_IN_CODE}


def _by_field(form: KeyForm, complaints: Complaints) -> Complaints:
    found: Complaints = {}
    for key, faults in complaints.items():
        found.setdefault(form.field_of(key), []).extend(_by_labels(form, x) for x in faults)
    return found


def _by_labels(form: KeyForm, fault: Text) -> str:
    """A fault cites keys as a file has them, which a teacher here has never seen."""

    def quoted(word: str) -> str:
        field = form.fields.get(word)
        return Phrase("builder.cited", name=field.label).say(form.lang) if field else word

    def relabelled(found: re.Match[str]) -> str:
        first, link, second = found[2], found[3] or "", found[4] or ""
        return found[1] + quoted(first) + link + quoted(second)

    return _CITED_KEYS.sub(relabelled, say(fault, form.lang))


def _picture(scene: Scene, lang: str) -> Markup:
    return Markup(svg.document(scene, lang) if scene.name else "")


def _worded(text: Text, lang: str) -> str:
    """A teacher's text is Markdown with maths, and the kit's is plain."""
    said = say(text, lang)
    return Markup(prose.to_html(said, lang)) if isinstance(text, Translated) else said


class Thumbnails:
    """Small pictures of steps. A page is sent each only once, since a pond weighs 60 kB."""

    def __init__(self) -> None:
        self._held, self._wanted = set[str](), dict[str, str]()

    def page_holds(self, names: Iterable[str]) -> None:
        self._held = set(names)

    def name_of(self, step: Reading | Starter, lang: str) -> str:
        """It is empty for a step that shows nothing."""
        name, drawn = _drawn(step, lang)
        if name and name not in self._held:
            self._wanted[name] = drawn
        return name

    def to_send(self) -> dict[str, str]:
        wanted, self._wanted = self._wanted, {}
        self._held.update(wanted)
        return wanted


@lru_cache(maxsize=2 * lesson_file.MOST_STEPS)
def _drawn(step: Reading | Starter, lang: str) -> tuple[str, str]:
    with suppress(Exception):  # its own page tells of that, and the others must still open
        if step.lesson and (scene := _scene(Preview.of(step.lesson, 0, lang), step)).name:
            drawn = svg.document(scene, lang)
            return fingerprint(drawn), drawn
    return "", ""


def _scene(preview: Preview, step: Reading | Starter) -> Scene:
    """With its answer, a starter shows better what it asks."""
    solved = preview.solved if isinstance(step, Starter) else None
    return solved.scene if solved else preview.view().scene
