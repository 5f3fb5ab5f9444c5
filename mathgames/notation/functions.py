"""A move given as a function. It is tried on points, and only what it gave is kept."""

import inspect
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product
from typing import Any, TypeAlias

from mathgames.geometry import Point
from mathgames.geometry.affine import Affine
from mathgames.geometry.numbers import rational
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.geometry.symbolic import is_sympy
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import InputError, UnreadableError, quote
from mathgames.notation.objects import coordinates_of, is_array, point_of
from mathgames.notation.points import read_point, write_point
from mathgames.notation.text import LONGEST

#: A point, and where the function takes it.
Sample: TypeAlias = tuple[Point, Point]
#: The arguments by which a function is handed a point.
Form: TypeAlias = Callable[[Point], tuple[Any, ...]]

_FRAME = (ORIGIN, EAST, NORTH)
_NEAR = (0, 1, -1, 2, -2)
_OTHERS = (
    "1/2 3/2",
    "1/4 5/8",
    "3 5",
    "7 4",
    "13 29",
    "2.7182818 0.31415",
    "137 61.5",
    "1009 2503",
)
_FARTHEST = "100003 70001"
_NOISE = Fraction(1, 10**11)  # for each unit of distance from the origin
_LONGEST_ERROR = 120
_STORED = re.compile(r"function((?: \([-0-9/; ]+\)->\([-0-9/; ]+\))+)")


@dataclass(frozen=True)
class Trial:
    """What a function gave at a few points, which show that it is not the sort of move asked."""

    samples: tuple[Sample, ...]

    @classmethod
    def read(cls, text: object) -> "Trial | None":
        """None for any text but a trial's own."""
        found = isinstance(text, str) and len(text) <= LONGEST and _STORED.fullmatch(text)
        if not found:
            return None
        points = [read_point(pair) for pair in re.findall(r"\(.*?\)", found[1])]
        return cls(tuple(zip(points[::2], points[1::2], strict=True)))

    @classmethod
    def keeping(cls, proof: Iterable[Sample], more: Iterable[Sample] = ()) -> "Trial":
        """With more samples to draw, if the text has room for them all."""
        trial = cls(tuple(proof))
        rough = ((at, Point(*(rational(x).limit_denominator(100) for x in to))) for at, to in more)
        whole = cls((*trial.samples, *(one for one in rough if one[0] not in trial.images)))
        return whole if len(str(whole)) <= LONGEST else trial

    @property
    def images(self) -> dict[Point, Point]:
        return dict(self.samples)

    def astray(self, move: Affine) -> Sample | None:
        """The first sample at which it differs from a move."""
        if not move.is_rational:  # samples are rounded
            return _missed(move, self.samples)
        return next(((at, to) for at, to in self.samples if move(at) != to), None)

    def say(self, lang: str) -> str:
        ways = (Joined(sample, " ↦ ") for sample in self.samples[:4])
        return Phrase("function.shown", samples=Joined(tuple(ways), ", ")).say(lang)

    def __str__(self) -> str:
        ways = ("->".join(map(write_point, sample)) for sample in self.samples)
        return " ".join(("function", *ways))


def is_function(value: Any) -> bool:
    """A function, a Lambda, or the image of (x, y) in symbols; the kit's moves need no trial."""
    if is_sympy(value, "Lambda"):
        return True
    if callable(value) and not is_sympy(value, "Basic"):
        return not isinstance(value, Affine)
    is_listed = isinstance(value, list | tuple) or is_array(value) or is_sympy(value, "Basic")
    parts = [one for one in coordinates_of(value) if is_sympy(one, "Expr")] if is_listed else []
    return any(symbol.name in ("x", "y") for one in parts for symbol in one.free_symbols)


def tried(function: Any, own: Iterable[Point] = ()) -> list[Sample]:
    """At O, I and J, at a question's own points, then near and far in every quadrant.

    What it gives is rounded, so a move is not to be made from these, but by `columns_under`.
    """
    near = (*_FRAME, *own, *(Point(x, y) for y, x in product(_NEAR, repeat=2)))
    for probes in (near, (*near, *_further())):
        points = list(dict.fromkeys(probes))
        samples = list(zip(points, images_under(function, points, rounding=True), strict=True))
        if fitted(samples)[1]:
            break  # it is already wrong, and far away it might overflow
    return samples


def fitted(samples: Sequence[Sample]) -> tuple[Affine, Sample | None]:
    """The columns that O, I and J give, whatever lengths they keep; and a sample that they miss."""
    origin, east, north = (to for _, to in samples[:3])
    columns = Affine(east - origin, north - origin, origin)
    return columns, _missed(columns, samples)


def columns_under(function: Any) -> Affine:
    """Those of a function that has passed its trial, with any surd that it gives."""
    origin, east, north = images_under(function, _FRAME)
    return Affine(east - origin, north - origin, origin)


def _missed(move: Affine, samples: Iterable[Sample]) -> Sample | None:
    missed = (
        (at, to)
        for at, to in samples
        if max(map(abs, move(at) - to)) > _NOISE * (1 + abs(at.x) + abs(at.y))
    )
    return next(missed, None)


def stretched(samples: Sequence[Sample], noise: Fraction = _NOISE) -> tuple[Sample, Sample] | None:
    """The first two points whose distance is not kept."""
    for one, other in combinations(samples, 2):
        before, after = one[0] - other[0], one[1] - other[1]
        if abs(before.dot(before) - after.dot(after)) > noise * before.dot(before):
            return one, other
    return None


def images_under(function: Any, points: Sequence[Point], *, rounding: bool = False) -> list[Point]:
    """In the first form that suits it; failing all, the error of the one that went furthest."""
    call = function if callable(function) else _substituting(function)
    failures = []
    for form in _forms(call):
        images: list[Point] = []
        try:
            images.extend(_image(call, form, point, rounding) for point in points)
        except InputError as error:
            failures.append((len(images), error))
        else:
            return images
    if not failures:
        raise UnreadableError(Phrase("function.arguments"))
    raise max(failures, key=lambda failure: failure[0])[1]


def _further() -> Iterator[Point]:
    for pair in (*_OTHERS, _FARTHEST):
        x, y = map(Fraction, pair.split())
        yield from (Point(x, y), Point(-y, x), Point(-x, -y), Point(y, -x))


def _image(function: Callable[..., object], form: Form, point: Point, rounding: bool) -> Point:
    try:
        result = function(*form(point))
        result = tuple(coordinates_of(result)) if isinstance(result, Iterator) else result
    except (Exception, SystemExit) as error:  # noqa: BLE001  (a pupil's code may raise anything)
        told = f"{type(error).__name__}: {error}".removesuffix(": ")[:_LONGEST_ERROR]
        raise UnreadableError(Phrase("function.raised", point=point, error=told)) from None
    with suppress(InputError):
        return point_of(result, may_round=rounding)
    try:
        return point_of(result, may_round=True)  # such as π, which no key holds
    except InputError:
        phrase = Phrase("function.no_point", point=point, value=quote(result))
        raise UnreadableError(phrase) from None


def _substituting(formulas: Any) -> Callable[[object, object], object]:
    def image(x: object, y: object) -> object:
        def valued(one: Any) -> Any:
            if not is_sympy(one, "Expr"):
                return one
            named = {"x": x, "y": y}
            return one.subs({s: named[s.name] for s in one.free_symbols if s.name in named})

        parts = list(map(valued, coordinates_of(formulas)))
        return parts[:2] if parts[2:] == [1] else parts

    return image


def _forms(function: Callable[..., object]) -> Iterator[Form]:
    """f(x, y), then f(point) with each sort of point that its author has imported."""
    if _takes(function, 2):
        yield from (_plain, tuple)
    if not _takes(function, 1):
        return
    yield from (lambda point: (point,), lambda point: (_plain(point),))
    if sympy := sys.modules.get("sympy"):
        yield lambda point: (sympy.Matrix([*point]),)
        yield lambda point: (sympy.Point(*point),)
        yield lambda point: (sympy.Matrix([*point, 1]),)
    if numpy := sys.modules.get("numpy"):
        yield lambda point: (numpy.array([*point], float),)
        yield lambda point: (numpy.array([*point, 1], float),)


def _plain(point: Point) -> tuple[int | float, ...]:
    """Ints and floats, which every library takes."""
    return tuple(int(part) if not part % 1 else float(part) for part in point)


def _takes(function: Any, count: int) -> bool:
    if is_sympy(function, "Lambda"):
        return len(function.signature) == count
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # one written in C may not tell
        return True
    return True
