"""One graded step, read from the keys that a teacher writes."""

import inspect
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Real

from mathgames.exercises.pair import PairQuestion
from mathgames.exercises.penta import PentaQuestion
from mathgames.exercises.question import Question
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import UnreadableError, one_of, quote, short_text
from mathgames.language.locale import LANGUAGES

KINDS: dict[str, Callable[..., Question]] = {"pair": PairQuestion, "penta": PentaQuestion}
COMMON_KEYS = ("kind", "id", "text", "points")
LONGEST_TEXT = 5000


@dataclass(frozen=True)
class Translated:
    """A teacher's text in several languages; the first stands in for any that is missing."""

    versions: tuple[tuple[str, str], ...]

    def say(self, lang: str) -> str:
        return dict(self.versions).get(lang, self.versions[0][1])


@dataclass(frozen=True)
class Step:
    question: Question
    text: Text
    points: float

    @classmethod
    def read(cls, keys: Mapping[str, object]) -> "Step":
        kind = one_of("kind", keys.get("kind", ""), KINDS)
        own = {key: value for key, value in keys.items() if key not in COMMON_KEYS}
        _check_keys(kind, own)
        question = KINDS[kind](**own)
        text = _read_text(keys["text"]) if "text" in keys else question.prompt
        return cls(question, text, _read_points(keys.get("points", 1)))


def _check_keys(kind: str, given: Mapping[str, object]) -> None:
    known = inspect.signature(KINDS[kind]).parameters
    for key in given.keys() - known.keys():
        allowed = ", ".join((*known, *COMMON_KEYS[1:]))
        raise UnreadableError(Phrase("error.key", key=quote(key), kind=kind, allowed=allowed))
    for key, parameter in known.items():
        if parameter.default is parameter.empty and key not in given:
            raise UnreadableError(Phrase("error.missing_key", key=key, kind=kind))


def _read_text(text: object) -> Text:
    if not isinstance(text, Mapping) or not text:
        return short_text("text", text, LONGEST_TEXT)
    return Translated(
        tuple(
            (one_of("text", lang, LANGUAGES), short_text("text", version, LONGEST_TEXT))
            for lang, version in text.items()
        )
    )


def _read_points(points: object) -> float:
    if isinstance(points, Real) and not isinstance(points, bool) and 0 <= float(points) < math.inf:
        return float(points)
    raise UnreadableError(Phrase("error.points", value=quote(points)))
