"""A scene's followers as the page takes them: a list of sums, and marks that point into it."""

from collections.abc import Iterable
from typing import Any

from mathgames.drawing import svg
from mathgames.drawing.followers import Follower, Live


def write_followers(followers: Iterable[Follower], lang: str) -> dict[str, Any]:
    """Each sum comes after those that it needs, and once only."""
    sums: list[dict[str, Any]] = []
    places: dict[Live | complex, int] = {}

    def place(live: Live) -> int:
        key = live.spot if live.is_fixed else live
        if key not in places:
            sums.append(
                {"verb": live.verb, "of": list(map(place, live.inputs))}
                if live.verb
                else {"at": [live.spot.real, live.spot.imag], "handle": live.handle}
            )
            places[key] = len(sums) - 1
        return places[key]

    marks = [
        {
            "picture": svg.fragment((one.mark,), lang),
            "framed": one.frame is not None,
            "inputs": list(map(place, one.frame or one.through)),
            "reads": one.reads,
            "measure": place(one.measure) if one.measure else None,
        }
        for one in followers
    ]
    return {"sums": sums, "marks": marks}
