"""The builder's HTML."""

import re
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from mathgames.builder import starters
from mathgames.builder.form import Form, kind_of
from mathgames.builder.giving import Means
from mathgames.builder.labels import kind_label
from mathgames.builder.preview import Preview
from mathgames.builder.reading import Complaints, head_complaints
from mathgames.builder.state import BuilderState
from mathgames.classroom.links import LONGEST_IN_CODE
from mathgames.classroom.templates import templates
from mathgames.drawing import svg
from mathgames.drawing.scene import Scene
from mathgames.exercises import prose
from mathgames.exercises.question import Keys
from mathgames.exercises.step import is_drawn
from mathgames.exercises.texts import Translated, read_text
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.errors import InputError
from mathgames.language.locale import other_language
from mathgames.play.files import IS_IN_BROWSER
from mathgames.web.builder.requests import Requests

_CITED_KEYS = re.compile(r"\b((?:key|clé)s? )(\w+)(?:( (?:or|and|ou|et) )(\w+))?")


def render(
    state: BuilderState, requests: Requests, means: Means, preview: Preview, **values: object
) -> str:
    lang, document = state.lang, state.document
    parts = {"step": _step, "add": _add, "files": _files, "give": _give}
    own = parts[state.page](state, requests) if state.page in parts else {}
    head = state.form(None)
    chips = [(*_named(step.keys), state.reading(at)) for at, step in enumerate(document.steps)]
    template = templates("mathgames.web", "builder").get_template("page.html")
    return template.render(
        own | values,
        state=state,
        means=means,
        preview=preview,
        head=head,
        head_faults=_by_field(head, head_complaints(document, state.draft.path)),
        chips=chips,
        is_on_site=IS_IN_BROWSER,
        other_lang=other_language(lang),
        t=lambda key, **given: Phrase(f"builder.page.{key}", **given).say(lang),
        serve_word=lambda key, **given: Phrase(f"home.serve.{key}", **given).say(lang),
        say=partial(say, lang=lang),
        picture=partial(_picture, lang=state.pupils_lang),
        worded=partial(_worded, lang=state.pupils_lang),
    )


def _named(keys: Keys) -> tuple[str, Text]:
    """A step's kind, and what tells it from others of that kind."""
    kind = str(keys.get("kind", starters.PAGE))
    with suppress(InputError, KeyError):
        return kind, read_text(keys.get("title") or keys["text"])
    return kind, kind_label(kind)


def _step(state: BuilderState, _requests: Requests) -> dict[str, Any]:
    form, kind = state.form(state.index), kind_of(state.keys)
    can_draw = bool(kind and kind.THEMES and not is_drawn(kind, state.keys))
    faults = _by_field(form, state.complaints(state.index))
    return {"form": form, "faults": faults, "kind": kind, "can_draw": can_draw}


def _add(state: BuilderState, requests: Requests) -> dict[str, Any]:
    lessons = {str(path): title for path, (title, _) in state.lessons().items()}
    return {"starters": requests.shelf(), "lessons": lessons}


def _files(state: BuilderState, _requests: Requests) -> dict[str, Any]:
    return {"lessons": {x: title for x, (title, is_whole) in state.lessons().items() if is_whole}}


def _give(state: BuilderState, requests: Requests) -> dict[str, Any]:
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


def _by_field(form: Form, complaints: Complaints) -> Complaints:
    found: Complaints = {}
    for key, faults in complaints.items():
        found.setdefault(form.field_of(key), []).extend(_by_labels(form, x) for x in faults)
    return found


def _by_labels(form: Form, fault: Text) -> str:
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


@lru_cache(maxsize=256)
def _prose(text: str, lang: str) -> Markup:
    return Markup(prose.to_html(text, lang))


def _worded(text: Text, lang: str) -> str:
    """A teacher's text is Markdown with maths, and the kit's is plain."""
    return _prose(say(text, lang), lang) if isinstance(text, Translated) else say(text, lang)
