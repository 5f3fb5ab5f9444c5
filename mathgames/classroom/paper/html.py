"""A lesson's documents as pages that a browser prints, for a site, which has no typst."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

from mathgames.classroom.outputs import OutputFile, file_stem
from mathgames.classroom.paper.document import SIZES, Content, Document, Svg
from mathgames.classroom.paper.lessons import documents, key_name, require_printable
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import one_of

#: What opens and closes each kind of node that is not a div of its class.
_TAGS = {
    **{
        tag: (f"<{tag}>", f"</{tag}>")
        for tag in "p h1 h2 h3 code blockquote strong em small table tr th td".split()  # noqa: SIM905
    },
    "hr": ("<hr>", ""),
    "picture": ("<svg {}>", "</svg>"),
    "formula": ("<svg {}>", "</svg>"),
}


def lesson_as_html(
    lesson: Lesson, pupils: Sequence[str] = (), lang: str | None = None, size: str = "a4"
) -> tuple[OutputFile, OutputFile]:
    """The worksheets, with the warnings, and their key. Each file needs no other."""
    require_printable(lesson, pupils)
    voice, stem, size = lesson.voice(lang), file_stem(lesson.id), one_of("size", size, SIZES)
    sheets, key = documents(lesson, pupils, voice)
    return (
        OutputFile(f"{stem}.html", _page(sheets, size), sheets.warnings),
        OutputFile(f"{key_name(stem, voice.lang)}.html", _page(key, size)),
    )


def _page(document: Document, size: str) -> bytes:
    numbers: dict[Svg, int] = {}
    body = "".join(_html(one, numbers) for booklet in document.booklets for one in booklet)
    symbols = "".join(f'<symbol id="s{n}">{svg.text}</symbol>' for svg, n in numbers.items())
    styles = (files(__package__) / "pages.css").read_text(encoding="utf-8")
    return (
        f'<!doctype html><html lang="{document.lang}"><meta charset="utf-8">'
        f"<title>{escape(document.title)}</title><style>@page {{ size: {size}; }}\n{styles}</style>"
        f'<button onclick="print()">{escape(Phrase("paper.print").say(document.lang))}</button>'
        f'<svg class="symbols" aria-hidden="true">{symbols}</svg><main>{body}</main></html>'
    ).encode()


def _html(content: Content, numbers: dict[Svg, int]) -> str:
    """An option is a variable of the node's style."""
    if isinstance(content, str):
        return escape(content)
    if isinstance(content, Svg):
        return f'<use href="#s{numbers.setdefault(content, len(numbers))}"/>'
    kind, children, options = content
    opening, closing = _TAGS.get(kind, ("<div {}>", "</div>"))
    style = ";".join(f"--{k}:{v:g}" for k, v in options.items() if not isinstance(v, str))
    inside = "".join(_html(child, numbers) for child in children)
    return opening.format(f'class="{kind}" style="{style}"') + inside + closing
