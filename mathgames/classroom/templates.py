"""Jinja's templates, set up so that every value is escaped and a missing one is a fault."""

from collections.abc import Callable
from functools import cache, partial

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from mathgames.exercises.screen import rounded
from mathgames.language.catalogue import Phrase, say


@cache
def environment(*folders: str) -> Environment:
    """For those in some folders of the kit."""
    return Environment(
        loader=ChoiceLoader([PackageLoader("mathgames", folder) for folder in folders]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(path: str, lang: str, /, **values: object) -> Markup:
    """A template in one language. It has `say` for a text, `number` for points, and `fields`."""
    folder, _, name = path.rpartition("/")
    own = {
        "lang": lang,
        "say": partial(say, lang=lang),
        "number": cache(lambda points: say(rounded(points), lang)),
        "fields": _fields,
    }
    return Markup(environment(folder).get_template(name).render(own | values))


def entries(pattern: str, lang: str) -> Callable[..., str]:
    """For a template: says the entries of one table of the catalogues, by their short names."""
    return lambda key, **values: Phrase(pattern.format(key=key), **values).say(lang)


def _fields(**values: object) -> Markup:
    """The hidden ones of a form."""
    field = Markup('<input type="hidden" name="{}" value="{}">')
    return Markup().join(field.format(*pair) for pair in values.items())
