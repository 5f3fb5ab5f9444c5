"""An answer that names a part of the figure: reading it, and what is wrong with it."""

import re

from mathgames.exercises.feedback import Slip, likeliest
from mathgames.exercises.kinds.image.construction import Construction
from mathgames.exercises.kinds.image.mistakes import Rank, exact_slips
from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import AmbiguousError, UnreadableError, quote, short_text
from mathgames.notation.text import tidy
from mathgames.plane.diagram import POINT_NAME, Part, UnknownNameError, in_capitals, unprimed
from mathgames.plane.diagram_text import read_parts, write_parts


def right_part(construction: Construction) -> Part:
    """The answer, as the figure names it."""
    part = construction.figure.naming(construction.asked[0].moved_by(construction.move))
    assert part, "a question is checked when it is made"
    return part


def read_name(construction: Construction, answer: object, lang: str | None) -> Part:
    figure, sort = construction.figure, construction.asked[0].sort
    text = _spelt_out(construction, tidy(short_text("answer", answer, LONGEST_ANSWER)), lang)
    try:
        parts, grown = read_parts(text, figure)
    except UnknownNameError:
        raise
    except UnreadableError:
        parts, grown = (), figure
    is_cited = all(part in figure.parts if part.name else figure.has_name(part) for part in parts)
    if len(parts) != 1 or grown != figure or not is_cited:
        example = Phrase(f"image.name.example.{sort}")
        raise UnreadableError(Phrase("image.name.unreadable", text=quote(answer), example=example))
    return parts[0]


def write_name(construction: Construction, part: Part) -> str:
    return write_parts([part], construction.figure)


def shown_name(construction: Construction, part: Part) -> Text:
    is_told = part.sort in ("angle", "circle") and not part.name
    return construction.figure.told(part) if is_told else construction.figure.called(part)


def slip_in_name(construction: Construction, part: Part) -> Slip | None:
    asked, right = construction.asked[0], right_part(construction)
    if part.sort != right.sort:
        return Slip("other-sort", Rank.EXACT)
    if part.sort in ("ray", "angle"):
        turns = (part.points[rank:] + part.points[:rank] for rank in (1, 2))
        if any(Part(part.sort, points).shape == right.shape for points in turns):
            return Slip("wrong-order", Rank.EXACT)
    return likeliest(
        exact_slips(construction, lambda move: asked.moved_by(move).shape == part.shape)
    )


def _spelt_out(construction: Construction, text: str, lang: str | None) -> str:
    """Bare letters stand for the sort that is asked for; but in French, AB is a length."""
    sort = construction.asked[0].sort
    if (
        f"({text})" in (unprimed(part.name) for part in construction.figure.parts)
        and sort != "point"
    ):
        return f"({text})"
    text = in_capitals(text)
    count = len(re.findall(POINT_NAME, text)) if re.fullmatch(f"(?:{POINT_NAME})+", text) else 0
    if count == 2 and sort in ("segment", "ray", "line"):
        if lang == "fr":
            raise AmbiguousError(Phrase("image.name.brackets", letters=text))
        return f"{sort} {text}"
    return f"angle {text}" if (count, sort) == (3, "angle") else text
