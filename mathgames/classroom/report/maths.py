"""A teacher's prose as HTML, with its formulas drawn, since the report has no MathJax."""

from functools import lru_cache

from markupsafe import Markup

from mathgames.exercises import prose
from mathgames.language.locale import default_language


def rich(text: str, lang: str | None = None) -> Markup:
    """`lang` is the language in which the formulas are read aloud."""
    return _rich(text, lang or default_language())


@lru_cache(maxsize=2048)
def _rich(text: str, lang: str) -> Markup:
    html = prose.to_typeset_html(text, lang).strip()
    is_one_paragraph = html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1
    return Markup(html[3:-4] if is_one_paragraph else html)
