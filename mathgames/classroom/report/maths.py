"""A teacher's prose within a line of the report."""

from markupsafe import Markup

from mathgames.exercises import prose


def rich(text: str, lang: str) -> Markup:
    html = prose.to_html(text, lang).strip()
    is_one_paragraph = html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1
    return Markup(html[3:-4] if is_one_paragraph else html)
