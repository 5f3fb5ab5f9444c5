"""A widget's arguments may be written in French, as a lesson's keys may."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from mathgames.exercises.faults import Faults
from mathgames.exercises.question import Keys
from mathgames.exercises.spelling import GAME_OPTIONS, LESSON, Spelt, Terms
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice

Init = TypeVar("Init", bound=Callable[..., None])


def in_french_too(terms_of: Callable[[Keys], Terms] = lambda _: {}) -> Callable[[Init], Init]:
    """`terms_of` gives those of the keywords that the signature leaves open."""

    def decorate(init: Init) -> Init:
        signature = inspect.signature(init)
        _, *parameters = signature.parameters.values()
        named = [one.name for one in parameters if one.kind != one.VAR_KEYWORD]
        own = {name: {**GAME_OPTIONS, **LESSON}.get(name) for name in named}

        @wraps(init)
        def translating(self: object, /, *arguments: Any, **keywords: Any) -> None:
            _, *placed = signature.bind_partial(self, *arguments).arguments.items()
            given = dict(**dict(placed), **keywords)
            open_terms = terms_of(given)
            spelt = Spelt(given, {**open_terms, **{x: own[x] or open_terms.get(x) for x in own}})
            with speaking(Voice.choose(spelt.keys.get("lang")).lang), spelt.cited():
                faults = Faults()
                faults.refuse_unknown(() if open_terms else spelt.keys, named)
                faults.raise_any()
                init(self, **spelt.keys)

        return cast(Init, translating)

    return decorate
