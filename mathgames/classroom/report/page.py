"""The report as one HTML page. Its templates escape all that is not marked as safe."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from fractions import Fraction
from functools import cache, partial
from html import escape

from markupsafe import Markup

from mathgames.classroom.marking.notices import notices
from mathgames.classroom.marking.queries import Query, queries, some
from mathgames.classroom.marking.rows import Results
from mathgames.classroom.marking.written_answers import piles, pupils_of
from mathgames.classroom.report import charts
from mathgames.classroom.report.findings import Needs, most_failed
from mathgames.classroom.report.showing import Showing, beside, image
from mathgames.classroom.templates import entries, render
from mathgames.language.catalogue import Phrase

#: In a larger class the pupils' pages have no pictures, which would make the file too heavy.
MOST_PUPILS_DRAWN = 120


def class_report(
    results: Results, scale: Fraction | None, pulse: str = "", form: Mapping[str, str] | None = None
) -> str:
    """`pulse` is the address of a script that tells a live report when to reload.

    With the hidden fields of a `form`, the teacher answers and marks by posting to the report.
    """
    asked, found = queries(results), notices(results)
    topics = [query.topic for query in asked] + [one.topic for one in found if one.is_urgent]
    page = _render(
        "report.html",
        results.voice.lang,
        results=results,
        scale=scale or results.lesson.total,
        places={row.label: place for place, row in enumerate(results.worked, 1)},
        numbers=tuple(map(results.lesson.number_of, results.lesson.graded)),
        needs=Needs(results),
        failed=most_failed(results),
        queries=settling(asked, results.voice.lang, form),
        written=marking_written(results, form) if form is not None else "",
        can_settle=form is not None,
        notices=found,
        alerts=[Phrase(f"grade.topic.{x}", count=topics.count(x)) for x in dict.fromkeys(topics)],
        charts=charts,
        show=Showing(results.voice),
        draws_pages=len(results.worked) <= MOST_PUPILS_DRAWN,
        pulse=pulse,
        now=datetime.now(),
    )
    return str(page)


def settling(asked: Sequence[Query], lang: str, form: Mapping[str, str] | None) -> Markup:
    """The queries; with the hidden fields of a form, their options too."""
    values = {"queries": asked, "form": form, "beside": partial(beside, lang=lang)}
    return _render("queries.html", lang, **values) if asked else Markup()


def marking_written(results: Results, form: Mapping[str, str]) -> Markup:
    """Each written question with its answers, and the forms that mark them."""
    if not (found := piles(results)):
        return Markup()
    voice, lesson = results.voice, results.lesson
    values = {"piles": found, "lesson": lesson, "form": form, "voice": voice}
    tools = {"show": Showing(voice), "pupils_of": pupils_of, "some": some}
    return _render("written.html", voice.lang, **values, **tools)


def _render(name: str, lang: str, /, **values: object) -> Markup:
    own = {"t": cache(entries("report.{key}", lang)), "image": partial(image, lang=lang)}
    return render(f"classroom/report/templates/{name}", lang, **own, **values)


def framed(report: str, lang: str) -> str:
    """In a frame, so that its styles and the notebook's keep apart."""
    return (
        f'<iframe title="{escape(Phrase("report.title").say(lang))}" srcdoc="{escape(report)}" '
        'sandbox="allow-scripts allow-modals allow-forms" '
        'style="width:100%;height:640px;border:0"></iframe>'
    )
