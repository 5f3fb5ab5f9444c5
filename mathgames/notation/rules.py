"""A move given as a rule: (x, y) ↦ (4 − x, y), or x' = 4 − x, y' = y."""

import re

from mathgames.geometry.affine import Affine
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, quote
from mathgames.notation.formulas import formula
from mathgames.notation.surds import FUNCTIONS, in_letters
from mathgames.notation.text import NotUnderstoodError, unwrapped

_ARROW = r"(?:\|?-+>|=>|[→⟶⟼⇒=]|becomes|devient)"
_START = re.compile(rf"^(?:[a-z] ?:? ?)?\( ?x'? ?[,;|] ?y'? ?\) ?{_ARROW} ?(?:[a-z]' ?)?")
_BY_LETTER = re.compile(r"x' ?= ?(.+?) ?(?:[,;]|and|et)? ?y' ?= ?(.+)")


def looks_like_rule(words: str) -> bool:
    in_x_and_y = re.fullmatch(rf"[-+*/()\[\]0-9.,;| xy{FUNCTIONS}]*", words) and re.search(
        "[xy]", words
    )
    return bool(in_x_and_y or _START.match(words) or _BY_LETTER.fullmatch(words))


def rule(words: str) -> Affine:
    given = _BY_LETTER.fullmatch(words)
    x, y = map(formula, given.groups() if given else _halves(unwrapped(_START.sub("", words))))
    return Affine.from_matrix([(x.a, x.b, x.c), (y.a, y.b, y.c), (0, 0, 1)])


def _halves(pair: str) -> list[str]:
    """The two formulas, set apart by the clearest separator that there is."""
    for separator in ("[;|]", "(?<![0-9]),|,(?![0-9])", ","):
        halves = re.split(separator, pair)
        if len(halves) == 2:
            return halves
    if len(halves) > 2:
        raise AmbiguousError(Phrase("notation.commas", text=quote(in_letters(pair))))
    raise NotUnderstoodError
