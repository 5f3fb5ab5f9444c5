"""A typed move, which may speak of the figure's corners by their names."""

import re
from functools import lru_cache

from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.geometry import Isometry
from mathgames.notation import read_one_move, write_point

_PRIMES = "'’′"
#: Capitals on their own: not the name in "A(1, 2)", nor the article of "A rotation".
_NAME = re.compile(
    rf"(?<![\w{_PRIMES}])(?!^A [a-z0-9])((?:[A-Z][{_PRIMES}]?)+)(?![\w{_PRIMES}]| ?=? ?\([-−+0-9])"
)
#: The name of the vector in "AA' = (3, 1)".
_LABEL = re.compile(rf"\b[A-Z]{{2}}[{_PRIMES}](?= ?=? ?\([-−+0-9])")
_read = lru_cache(maxsize=512)(read_one_move)  # a class shares few moves


def typed_move(text: str, lang: str, pairing: Pairing) -> Isometry:
    if len(text) <= LONGEST_ANSWER and pairing.source.names:
        text = _LABEL.sub("u", text)
        text = _NAME.sub(lambda name: _spelt_out(name[0], pairing), text)
    return _read(text, lang, pairing.find or "")


def _spelt_out(name: str, pairing: Pairing) -> str:
    """A corner by its coordinates. An image has none: "takes A to A′" only repeats the question."""
    corners = dict(zip(pairing.source.names, map(write_point, pairing.source.points), strict=True))
    if name in corners:
        return corners[name]
    if len(name) == 2 and set(name) <= corners.keys():
        return f"from {corners[name[0]]} to {corners[name[1]]}"
    is_figure = len(corners) > 2 and re.sub(f"[{_PRIMES}]", "", name) == "".join(corners)
    return "figure" if is_figure else name
