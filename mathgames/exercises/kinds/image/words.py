"""What an image question says: its prompt, what is wrong, its hints and its worked solution."""

from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.mistakes import Miss, miss_in, shift_of
from mathgames.geometry.affine import rule_of
from mathgames.geometry.point import ORIGIN
from mathgames.geometry.wording import steps_of, way_of
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice
from mathgames.plane.given_names import Names
from mathgames.plane.naming import Unbroken, named_moves, too_far
from mathgames.plane.pencil import PRIME
from mathgames.plane.slips import Slip

#: Their sentences point to a centre or an axis that is drawn in red.
_IN_RED = ("half-turn", "wrong-centre", "other-axis")
#: Their sentences do not say which point is off, nor by how much.
_VAGUE = (
    *("wrong-distance", "drifted", "not-perpendicular"),
    *("moved-fixed-point", "misplaced", "wrong-vector"),
)


def names_on(construction: Construction, is_numbered: bool) -> Names:
    """The teacher's, or else the usual ones. O is kept for the origin, where one is seen."""
    given = construction.names[0] if construction.names else Names()
    letters = "IKΩ" if is_numbered and construction.move.centre != ORIGIN else "OIΩ"
    centre = next((letter for letter in letters if letter not in construction.letters), "")
    return Names(given.axis or "(d)", given.centre or centre, given.vector)


def prompt(construction: Construction, voice: Voice) -> Text:
    subject, is_numbered = construction.subject, construction.is_numbered(voice)
    names = "".join(construction.letters)
    shape = {0: "piece", 1: "point", 2: "segment", 3: "triangle"}.get(len(subject.names), "polygon")
    if is_numbered and names:  # the move is long to say, so the figure is said briefly
        place = (Unbroken(subject.points[0]),) if shape == "point" else ()
        what = Phrase("image.of.named", names=Joined((names, *place), ""))
    else:
        what = Phrase(f"image.of.{shape}", names=names)
    if is_numbered:
        return Phrase("image.ask.numbered", of=what, move=_move(construction, voice))
    return Phrase(f"image.ask.{_method(construction)}", of=what, **_values(construction, voice))


def fault(construction: Construction, places: Places, slip: Slip | None, voice: Voice) -> Text:
    """What is wrong with an answer: its wrong rule, or which point is off and how, or both."""
    miss = miss_in(construction, places, slip)
    offset = _offset(construction, places, miss) if miss else ()
    if slip and _can_be_told(construction, slip, voice):
        why = _why(construction, slip.code, voice)
        return Joined((*offset, why) if slip.code in _VAGUE else (why,))
    if construction.subject.is_piece:
        parts = offset or (_count_of_squares(construction, places),)
    else:
        parts = (*_several_wrong(construction, places), *offset, *_missing(construction, places))
    return Joined((*parts, Phrase("image.follow")) if miss else parts)


def hints(construction: Construction, voice: Voice) -> tuple[Text, ...]:
    method, values = _method(construction), _values(construction, voice)
    return tuple(
        Phrase(f"image.hint.{method}.{step}", **values) for step in ("idea", "line", "count")
    )


def solution(construction: Construction, voice: Voice) -> Text:
    values, subject = _values(construction, voice), construction.subject
    if (
        construction.image[construction.example] == subject.points[construction.example]
        and _method(construction) != "rule"
    ):
        parts = [Phrase("image.solved.fixed", **values)]
    else:
        parts = [Phrase(f"image.solved.{_method(construction)}", **values)]
    if len(subject.points) > 1:
        parts.append(Phrase("image.solved.squares" if subject.is_piece else "image.solved.corners"))
    if construction.is_numbered(voice) and not subject.is_piece:
        parts.append(Phrase("image.solved.key", key=construction.shown(construction.image)))
    return Joined(tuple(parts))


def _can_be_told(construction: Construction, slip: Slip, voice: Voice) -> bool:
    return slip.code not in _IN_RED or (
        slip.move is not None and construction.paper(voice).shows(slip.move)
    )


def _why(construction: Construction, mistake: str, voice: Voice) -> Text:
    if mistake == "slid":
        mistake = "not_flipped" if construction.move.flips else "not_turned"
    values = _values(construction, voice)
    if mistake in ("same-side", "wrong-distance", "moved-fixed-point"):
        return Phrase(
            f"image.why.{mistake}.{'axis' if construction.mirror else 'centre'}", **values
        )
    is_figure = construction.subject.is_piece or len(construction.image) > 1
    return Phrase(f"image.why.{mistake}", count=1 + is_figure, **values)


def _offset(construction: Construction, places: Places, miss: Miss) -> tuple[Text, ...]:
    """In squares, which need no coordinates."""
    if shift := shift_of(construction, places):
        return (Phrase("image.off.figure", offset=too_far(shift)),)
    if miss.given is None:
        return ()
    offset = too_far(miss.given - construction.image[miss.at])
    if construction.subject.is_piece:
        is_lone = set(places) ^ set(construction.image) == {miss.given, construction.image[miss.at]}
        return (Phrase("image.off.square", offset=offset),) if is_lone else ()
    return (Phrase("image.off.point", name=construction.letters[miss.at] + PRIME, offset=offset),)


def _several_wrong(construction: Construction, places: Places) -> tuple[Text, ...]:
    trios = zip(construction.letters, places, construction.image, strict=True)
    wrong = [name + PRIME for name, place, end in trios if place and place != end]
    return (Phrase("image.wrong_points", names=", ".join(wrong)),) if wrong[1:] else ()


def _missing(construction: Construction, places: Places) -> tuple[Text, ...]:
    names = [name + PRIME for name, at in zip(construction.letters, places, strict=True) if not at]
    missing = Phrase("image.missing_points", count=len(names), names=", ".join(names))
    return (missing,) if names else ()


def _count_of_squares(construction: Construction, places: Places) -> Text:
    if strays := set(places) - set(construction.image):
        return Phrase("image.wrong_squares", count=len(strays))
    return Phrase("image.missing_squares", count=len(construction.image) - len(places))


def _move(construction: Construction, voice: Voice) -> Text:
    """The equation of a line is not taught before the lycée, so the drawn axis stands for it."""
    if construction.mirror and construction.is_drawable and not voice.has_reached("lycee"):
        return Phrase("plane.move.axis", axis=names_on(construction, is_numbered=True).axis)
    return named_moves(construction.steps, construction.names)


def _method(construction: Construction) -> str:
    """How the image is constructed; any move can be worked out by its rule."""
    if construction.family == "rotation" and construction.move.east.x:
        return "rule"
    if construction.family in ("axis", "slanted"):
        return "axis"
    return (
        construction.family if construction.family in ("centre", "vector", "rotation") else "rule"
    )


def _values(construction: Construction, voice: Voice) -> dict[str, Text]:
    """The facts of the construction that is shown."""
    move, subject = construction.move, construction.subject
    start, end = subject.points[construction.example], construction.image[construction.example]
    name = construction.letters[construction.example] if construction.letters else ""
    names = names_on(construction, construction.is_numbered(voice))
    pivot = move.centre or (start + end) / 2
    return {
        "axis": names.axis,
        "centre": names.centre,
        "arrow": Phrase("image.named_arrow", name=names.vector)
        if names.vector
        else Phrase("image.arrow"),
        "start": name or Phrase("image.marked_square"),
        "end": name + PRIME if name else Phrase("image.its_image"),
        "there": steps_of(pivot - start),
        "out": steps_of(start - pivot),
        "turned": steps_of(end - pivot),
        "whole": steps_of(end - start),
        "way": way_of(move.east),
        "rule": rule_of(move),
    }
