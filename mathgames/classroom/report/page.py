"""The report as one HTML page. Its templates escape all that is not marked as safe."""

from collections.abc import Callable
from datetime import datetime
from fractions import Fraction
from functools import cache, partial
from html import escape

from jinja2 import Environment, PackageLoader, StrictUndefined

from mathgames.classroom.marking.notices import notices
from mathgames.classroom.marking.rows import Results, to_hundredths
from mathgames.classroom.report import charts, needs
from mathgames.classroom.report.mistakes import commonest
from mathgames.classroom.report.showing import Showing
from mathgames.language.catalogue import Phrase, Text, say

#: In a larger class the pupils' pages have no pictures, which would make the file too heavy.
MOST_PUPILS_DRAWN = 120


def class_report(results: Results, scale: Fraction | None, pulse: str = "") -> str:
    """`pulse` is the address of a script that tells a live report when to reload."""
    lang, found = results.voice.lang, notices(results)
    topics = [notice.topic for notice in found if notice.is_urgent]
    alerts = [Phrase(f"grade.topic.{x}", count=topics.count(x)) for x in dict.fromkeys(topics)]
    return (
        templates("mathgames.classroom.report", "templates")
        .get_template("report.html")
        .render(
            results=results,
            scale=scale or results.lesson.total,
            places={row.label: place for place, row in enumerate(results.marked, 1)},
            needs=needs.Needs(results),
            troubles=needs.troubles,
            unanswered=needs.unanswered,
            mistakes=commonest(results),
            notices=found,
            alerts=alerts,
            charts=charts,
            show=Showing(results.voice),
            draws_pages=len(results.marked) <= MOST_PUPILS_DRAWN,
            pulse=pulse,
            now=datetime.now(),
            **wording(lang, lambda key, **values: Phrase(f"report.{key}", **values)),
        )
    )


def framed(report: str, lang: str) -> str:
    """In a frame, so that its styles and the notebook's keep apart."""
    return (
        f'<iframe title="{escape(Phrase("report.title").say(lang))}" srcdoc="{escape(report)}" '
        'sandbox="allow-scripts allow-modals" style="width:100%;height:640px;border:0"></iframe>'
    )


@cache
def templates(package: str, folder: str) -> Environment:
    loader = PackageLoader(package, folder)
    return Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def wording(lang: str, phrase: Callable[..., Phrase]) -> dict[str, object]:
    """What a template speaks with: `t` for its own entries, `say` and `number` for values."""

    @cache
    def own(key: str, **values: Text) -> str:
        return phrase(key, **values).say(lang)

    return {
        "lang": lang,
        "t": own,
        "say": partial(say, lang=lang),
        "number": cache(lambda value: say(to_hundredths(value), lang)),
        "status": lambda row: Phrase(f"grade.status.{row.standing}").say(lang),
    }
