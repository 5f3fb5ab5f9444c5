"""What an image question says: its prompt, what is wrong, its hints and its worked solution."""

import math
from fractions import Fraction

from mathgames.exercises.feedback import Slip
from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.mistakes import Miss, miss_in, shift_of
from mathgames.exercises.kinds.image.names import right_part, shown_name
from mathgames.exercises.kinds.image.places import shown_places
from mathgames.exercises.kinds.image.plain.rules import MEASURED
from mathgames.exercises.rounding import how_to_round
from mathgames.geometry import Point
from mathgames.geometry.affine import rule_of
from mathgames.geometry.point import ORIGIN
from mathgames.geometry.wording import steps_of, way_of
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice
from mathgames.plane.diagram import Diagram, Part
from mathgames.plane.given_names import Names
from mathgames.plane.naming import Unbroken, given_in, named_moves, short_ways, too_far
from mathgames.plane.paper import NO_PAPER, SQUARED, TRIANGULAR

#: Their sentences point to a centre or an axis that is drawn in red.
_IN_RED = ("half-turn", "wrong-centre", "other-axis")
#: Theirs go on to the green drawing of what was asked.
_IN_GREEN = ("half-turn", "quarter-turn", "wrong-flip", "reflected")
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
    return given._replace(axis=given.axis or "(d)", centre=given.centre or centre)


def name_of(construction: Construction, rank: int) -> Text:
    """One of the points to put down."""
    return construction.ends[rank] or Phrase("image.nth", rank=rank + 1)


def free_step(construction: Construction, rank: int) -> Phrase | None:
    """What to tap, for a point that only shows where a line or a circle goes."""
    if not (part := construction.free.get(rank)):
        return None
    first = min(at for at, other in construction.free.items() if other == part)
    is_first = part.sort != "line" or rank == first
    return Phrase(f"image.next.free.{part.sort}" if is_first else "image.next.free.second")


# The question


def prompt(construction: Construction, voice: Voice) -> Text:
    is_numbered = construction.is_numbered(voice)
    parts = (*_givens(construction, is_numbered), _ask(construction, voice))
    if construction.has_instruments:
        parts += (Phrase("instruments.within", within=construction.within),)
    elif construction.decimals is not None:
        parts += (how_to_round(construction.decimals),)
    elif is_numbered and not construction.is_naming and not _is_rational(*construction.image):
        parts += (Phrase("image.exact"),)
    return Joined(parts) if parts[1:] else parts[0]


def _ask(construction: Construction, voice: Voice) -> Text:
    is_numbered, method = construction.is_numbered(voice), method_of(construction)
    if construction.known:
        return _ask_to_finish(construction)
    verb = "name" if construction.is_naming else "find" if is_numbered else "draw"
    said: dict[str, Text] = {
        "verb": Phrase(f"image.verb.{verb}"),
        "move": _move(construction, voice),
    }
    if construction.is_backwards:
        sort, name = _sort_and_name(construction)
        what = Phrase(f"image.what.{sort}")
        return Phrase("image.ask.pre-image", what=what, name=name, **said)
    of = _of(construction, is_numbered)
    if construction.is_naming and method in ("axis", "centre"):
        return Phrase(f"image.ask.name.{method}", of=of, **values_of(construction, voice))
    is_shown = method in ("vector", "rotation") and not (
        construction.figure and any(construction.names[0])
    )
    if verb == "draw" and (is_shown or method in ("axis", "centre")):
        return Phrase(f"image.ask.{method}", of=of, **values_of(construction, voice))
    return Phrase("image.ask.image", of=of, **said)


def _ask_to_finish(construction: Construction) -> Text:
    pairs = (Phrase("image.goes_to", start=x, end=y) for x, y in construction.known_names)
    return Phrase(
        "instruments.finish",
        move=Phrase(f"instruments.hidden.{'axis' if construction.mirror else construction.family}"),
        pairs=Joined(tuple(pairs), ", "),
        of=_of(construction, is_numbered=False),
    )


def _of(construction: Construction, is_numbered: bool) -> Text:
    if construction.figure:
        sort, name = _sort_and_name(construction)
        return Phrase(f"image.part.{sort}", name=name)
    subject, names = construction.subject, "".join(construction.letters)
    shape = {0: "piece", 1: "point", 2: "segment", 3: "triangle"}.get(len(subject.names), "polygon")
    if is_numbered and names:  # the move is long to say, so the figure is said briefly
        place = (Unbroken(subject.points[0]),) if shape == "point" else ()
        return Phrase("image.of.named", names=Joined((names, *place), ""))
    return Phrase(f"image.of.{shape}", names=names)


def _sort_and_name(construction: Construction) -> tuple[str, Text]:
    figure, (part, *others) = construction.figure, construction.asked
    if not others:
        is_triangle = part.sort == "polygon" and len(part.points) == 3
        return "triangle" if is_triangle else part.sort, figure.called(part)
    if construction.ruling != NO_PAPER:
        return "figure", Phrase("image.blue")
    return "figure", Joined(tuple(map(figure.told, construction.asked)), ", ")


def _givens(construction: Construction, is_numbered: bool) -> tuple[Text, ...]:
    """The coordinates that the paper does not let the pupil read."""
    figure, points = construction.figure, construction.subject.points
    has_squares = construction.ruling == SQUARED
    if construction.is_naming:
        return (given_in(figure),) if construction.ruling == NO_PAPER else ()
    if not figure:
        is_hidden = points[1:] and not (has_squares and _is_rational(*points))
        named = Diagram(tuple(zip(construction.letters, points, strict=False)))
        return (given_in(named),) if is_hidden else ()
    cited = [name for names in construction.names for name in names.cited]
    parts = tuple(x for x in figure.parts if x in construction.asked or x.name in cited)
    needed = tuple((name, at) for name, at in figure.points if at in points or name in cited)
    is_legible = has_squares and all((at * 2).is_whole for _, at in needed)
    return (given_in(Diagram(needed, parts)),) if is_numbered and not is_legible else ()


def _move(construction: Construction, voice: Voice) -> Text:
    """The equation of a line is not taught before the lycée, so the drawn axis stands for it."""
    if construction.mirror and construction.is_drawable and not voice.has_reached("lycee"):
        return Phrase("plane.move.axis", axis=names_on(construction, is_numbered=True).axis)
    if not (construction.figure or construction.is_numbered(voice)):
        names = names_on(construction, is_numbered=False)
        return named_moves(construction.steps, [names], by_name=True)
    return named_moves(construction.steps, construction.names, by_name=bool(construction.figure))


# The mark


def praise(construction: Construction) -> Text:
    if construction.is_backwards:
        return Phrase("image.back.right")
    return Phrase("image.right", count=len(construction.image))


def fault(construction: Construction, places: Places, slip: Slip | None, voice: Voice) -> Text:
    """What is wrong with an answer: its wrong rule, or which point is off and how, or both."""
    miss = miss_in(construction, places, slip)
    offset = _offset(construction, places, miss) if miss else ()
    if slip and _can_be_told(construction, slip, voice):
        why = _why(construction, slip, voice)
        is_vague = slip.code in _VAGUE or slip.code in MEASURED
        return Joined((*offset, *why) if is_vague else why)
    if construction.subject.is_piece:
        parts: tuple[Text, ...] = offset or (_count_of_squares(construction, places),)
    else:
        several = _several_wrong(construction, places)
        is_repeat = several and offset and offset[0].key == "image.off.somewhere"
        parts = (*several, *(() if is_repeat else offset), *_missing(construction, places))
    return Joined((*parts, *_if_drawn(construction, "image.follow")) if miss else parts)


def fault_in_name(construction: Construction, part: Part, slip: Slip | None, voice: Voice) -> Text:
    echo = Phrase("image.echo", answer=shown_name(construction, part))
    if slip and slip.code == "other-sort":
        given, asked = (Phrase(f"image.a.{one.sort}") for one in (part, construction.asked[0]))
        return Joined((echo, Phrase("image.why.other-sort", given=given, asked=asked)))
    if slip and slip.code == "wrong-order":
        return Joined((echo, Phrase(f"image.why.wrong-order.{part.sort}")))
    if slip and _can_be_told(construction, slip, voice):
        return Joined((echo, *_why(construction, slip, voice)))
    return Joined((echo, Phrase("image.off.name"), *_if_drawn(construction, "image.follow")))


def _if_drawn(construction: Construction, key: str) -> tuple[Text, ...]:
    return () if construction.ruling == NO_PAPER else (Phrase(key),)


def _can_be_told(construction: Construction, slip: Slip, voice: Voice) -> bool:
    return slip.code not in _IN_RED or (
        slip.move is not None and construction.paper(voice).shows(slip.move)
    )


def _why(construction: Construction, slip: Slip, voice: Voice) -> tuple[Text, ...]:
    mistake, values = slip.code, values_of(construction, voice)
    if construction.has_instruments and mistake in MEASURED:
        pivot = "axis" if construction.mirror else "centre"
        pivot = "ratio" if construction.family == "homothety" else pivot
        code = f"{mistake}-{pivot}" if mistake == "wrong-distance" else mistake
        return (Phrase(f"instruments.why.{code}", within=construction.within, **values),)
    if mistake in ("same-side", "wrong-distance", "moved-fixed-point"):
        pivot = "axis" if construction.mirror else "centre"
        return (Phrase(f"image.why.{mistake}.{pivot}", **values),)
    if mistake == "wrong-ratio" and slip.move:
        used = slip.move.inverse() if construction.is_backwards else slip.move
        values |= {"used": used.east.x, "ratio": construction.steps[0].east.x}
    mistake = {
        "slid": "not_flipped" if construction.move.flips else "not_turned",
        "unmoved": "unmoved_back" if construction.is_backwards else mistake,
        "wrong-centre": "other_source" if construction.family == "homothety" else mistake,
        "rounding": "not_exact" if construction.decimals is None else mistake,
    }.get(mistake, mistake)
    is_figure = construction.subject.is_piece or len(construction.image) > 1
    why = Phrase(f"image.why.{mistake}", count=1 + is_figure, **values)
    if mistake in ("wrong-way", "wrong-angle"):
        return (*short_ways(construction.steps), why)
    return (why, *_if_drawn(construction, "image.asked")) if mistake in _IN_GREEN else (why,)


def _offset(construction: Construction, places: Places, miss: Miss) -> tuple[Phrase, ...]:
    """In squares, which need no coordinates; where there are none to count, only what is off."""
    if part := construction.free.get(miss.at):
        return (Phrase("image.off.part", what=Phrase(f"image.what.{part.sort}")),)
    has_squares = construction.ruling == SQUARED and construction.decimals is None
    if (shift := shift_of(construction, places)) and has_squares and shift.is_rational:
        return (Phrase("image.off.figure", offset=too_far(shift)),)
    if miss.given is None:
        return ()
    gap = miss.given - construction.image[miss.at]
    if construction.subject.is_piece:
        is_lone = set(places) ^ set(construction.image) == {miss.given, construction.image[miss.at]}
        return (Phrase("image.off.square", offset=too_far(gap)),) if is_lone else ()
    if construction.has_instruments:  # rounded up, so that it never reads as within the tolerance
        length = math.ceil(math.hypot(*gap) * 10 - 1e-9)
        return (Phrase("instruments.off", name=construction.ends[miss.at], length=length),)
    if not (has_squares and gap.is_rational):
        return (Phrase("image.off.somewhere", name=construction.ends[miss.at]),)
    return (Phrase("image.off.point", name=construction.ends[miss.at], offset=too_far(gap)),)


def _several_wrong(construction: Construction, places: Places) -> tuple[Text, ...]:
    found = construction.matches(places, construction.image)
    trios = zip(construction.ends, places, found, strict=True)
    wrong = [name for name, place, is_right in trios if name and place and not is_right]
    return (Phrase("image.wrong_points", names=", ".join(wrong)),) if wrong[1:] else ()


def _missing(construction: Construction, places: Places) -> tuple[Text, ...]:
    names = [name for name, at in zip(construction.ends, places, strict=True) if not at]
    missing = Phrase("image.missing_points", count=len(names), names=", ".join(names))
    return (missing,) if names else ()


def _count_of_squares(construction: Construction, places: Places) -> Text:
    if strays := set(places) - set(construction.image):
        return Phrase("image.wrong_squares", count=len(strays))
    return Phrase("image.missing_squares", count=len(construction.image) - len(places))


# The way to the answer


def hints(construction: Construction, voice: Voice) -> tuple[Text, ...]:
    """An idea, a line to follow, and squares to count; the definition stands in for either."""
    method, values = method_of(construction), values_of(construction, voice)
    idea: Text = Phrase(
        "image.back.hint" if construction.is_backwards else f"image.hint.{method}.idea", **values
    )
    idea = after_short_ways(construction, idea)
    line, defined = (Phrase(f"image.hint.{method}.{x}", **values) for x in ("line", "defined"))
    is_drawn = construction.ruling != NO_PAPER or method == "rule"
    way = _way(construction, voice)
    last = Phrase(f"image.hint.{way}.count", **values) if way else defined
    if construction.is_backwards and way == "rule":
        last = Phrase("image.back.rule", **values)
    return tuple(dict.fromkeys((idea, line if is_drawn else defined, last)))


def after_short_ways(construction: Construction, text: Text) -> Text:
    ways = short_ways(construction.steps)
    return Joined((*ways, text)) if ways else text


def solution(construction: Construction, voice: Voice) -> Text:
    values, subject = values_of(construction, voice), construction.subject
    method, way = method_of(construction), _way(construction, voice)
    if not construction.lengths[construction.example] and method != "rule":
        parts = [Phrase("image.solved.fixed", **values)]
    elif construction.is_backwards and way == "rule":
        parts = [Phrase("image.back.rule", **values)]
    else:
        parts = [Phrase(f"image.solved.{way}" if way else f"image.hint.{method}.defined", **values)]
    if construction.is_naming:
        key = shown_name(construction, right_part(construction))
        return Joined((*parts, *_pairs(construction), Phrase("image.solved.key", key=key)))
    if subject.is_piece:
        return Joined((*parts, *[Phrase("image.solved.squares")] * bool(subject.points[1:])))
    if subject.points[1:]:
        parts.append(Phrase("image.solved.points" if construction.free else "image.solved.corners"))
    if construction.is_numbered(voice):
        parts.append(Phrase("image.solved.key", key=shown_places(construction, construction.key)))
    return Joined(tuple(parts))


def _pairs(construction: Construction) -> tuple[Text, ...]:
    """Each named point of the answer, and the one that it goes with."""
    names = construction.figure.names
    trips = zip(construction.letters, map(names.get, construction.image), strict=True)
    pairs = ((start, end)[:: -1 if construction.is_backwards else 1] for start, end in trips)
    said = tuple(Phrase("image.goes_to", start=x, end=y) for x, y in pairs if x and y)
    return (Phrase("image.solved.pairs", pairs=Joined(said, ", ")),) if said[1:] else ()


def method_of(construction: Construction) -> str:
    """How the image is constructed; any move can be worked out by its rule."""
    family = "axis" if construction.mirror else construction.family
    if family == "rotation" and construction.move.east.x:
        return "turn" if construction.is_turn or construction.figure else "rule"
    if family in ("axis", "centre", "vector", "rotation", "homothety"):
        return family
    return "rule" if construction.needs_numbers else "steps"


def _way(construction: Construction, voice: Voice) -> str:
    """The method whose squares are counted or whose rule is applied; none if neither can be."""
    method, at = method_of(construction), construction.example
    is_read_off = construction.decimals is not None and not construction.move.is_rational
    if is_read_off and not voice.knows("matrix"):  # its rule has sines and cosines
        return ""
    if method == "rule":
        return method
    has_no_squares = construction.ruling == TRIANGULAR or construction.has_instruments
    if construction.is_naming or has_no_squares or method == "steps":
        return ""
    if method != "turn" and _is_rational(construction.subject.points[at], construction.image[at]):
        return method
    return "rule" if construction.is_numbered(voice) else ""


def _is_rational(*points: Point) -> bool:
    return all(point.is_rational for point in points)


def values_of(construction: Construction, voice: Voice) -> dict[str, Text]:
    """The facts of the construction that is shown."""
    move, subject, at = construction.move, construction.subject, construction.example
    start, end = subject.points[at], construction.image[at]
    pivot, ratio = construction.centre or (start + end) / 2, move.east.x
    if subject.is_piece:
        first: Text = Phrase("image.marked_square")
    else:
        first = construction.letters[at] or Phrase("image.marked_point")
    last = "image.back.end" if construction.is_backwards else "image.its_image"
    turn = abs(move.degrees or Fraction(round(move.east.rough_degrees)))
    return {
        **_elements(construction, voice),
        "start": first,
        "end": "".join(construction.ends[at : at + 1]) or Phrase(last),
        "there": steps_of(pivot - start),
        "out": steps_of(start - pivot),
        "turned": steps_of(end - pivot),
        "whole": steps_of(end - start),
        "way": way_of(move.east),
        "angle": Joined(("" if move.degrees else "≈", turn, "°"), ""),
        "ratio": ratio,
        "size": abs(ratio),
        "side": Phrase("image.side.far" if ratio < 0 else "image.side.near"),
        "rule": rule_of(move),
    }


def _elements(construction: Construction, voice: Voice) -> dict[str, Text]:
    """What the axis, the centre and the arrow are called. With no paper, their numbers do that."""
    names, stated = names_on(construction, construction.is_numbered(voice)), construction.steps[0]
    axis: Text = names.axis
    centre: Text = names.centre
    if names.takes:
        arrow = Phrase("image.arrow_between", start=names.takes[0], end=names.takes[1])
    else:
        arrow = Phrase("image.named_arrow" if names.vector else "image.arrow", name=names.vector)
    if construction.ruling == NO_PAPER:
        arrow = Phrase("image.vector", vector=Unbroken(stated.vector or ORIGIN))
        if not construction.figure:
            axis, centre = stated.axis or "", Unbroken(stated.centre or ORIGIN)
    if construction.is_backwards:
        arrow = Phrase("image.back.arrow", arrow=arrow)
    return {"axis": axis, "centre": centre, "arrow": arrow}
