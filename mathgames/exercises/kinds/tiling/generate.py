"""Tiling questions generated at random, and what makes two of them equally hard."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from mathgames.drawing.path import spot
from mathgames.exercises.generating import first_fit, until_fit
from mathgames.exercises.kinds.identify.pairing import kind_of
from mathgames.exercises.kinds.tiling import letters
from mathgames.exercises.kinds.tiling.patch import Patch, patch_of
from mathgames.exercises.kinds.tiling.patterns import FLIPPED, SHAPES, TURNED
from mathgames.exercises.kinds.tiling.problem import (
    IMAGE,
    KINDS,
    MOVE,
    PRE_IMAGE,
    Chain,
    Problem,
    Route,
    moves_asked,
)
from mathgames.exercises.kinds.tiling.reading import NamedMove
from mathgames.geometry import Isometry
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.voice import TAUGHT_FROM, Voice
from mathgames.plane.given_names import Names
from mathgames.plane.moves import family
from mathgames.play.randomness import any_of, shuffled

THEMES = {
    **{kind: TAUGHT_FROM[kind] for kind in KINDS},
    PRE_IMAGE: "4e",
    "chain": "6e",
    MOVE: "5e",
    "route": "5e",
}
_LEGS = {"chain": 3, "route": 2}
#: On these, few moves take a tile to another, so one has to be looked for.
_TELLING = (
    *((shape, FLIPPED) for shape in SHAPES[:2]),
    *((shape, TURNED) for shape in SHAPES),
    *((piece, "") for piece in ("L4", "P5", "F5")),
)
_DRAWN_ON = (*_TELLING, *[(shape, "") for shape in SHAPES] * 2)
_TRIES = 20

T = TypeVar("T")
Test: TypeAlias = Callable[[Isometry], bool]


class Recipe(NamedTuple):
    patch: Patch
    find: str
    legs: Sequence[Test]  # what each move must be
    kinds: tuple[str, ...] = ()  # those that a route takes

    def problem(self, lots: Random) -> Problem:
        """An IllegalError if its walk from tile to tile comes to a dead end."""
        stops, moves = [any_of(list(self.patch.tiles), lots)], []
        for fits in self.legs:
            stop, move = _first(self._onwards(lots, stops, fits))
            stops.append(stop)
            moves.append(move)
        if self.find == MOVE:
            figure = letters.for_route(self.patch, stops, self.kinds)
            return Route(self.patch, figure, tuple(stops), self.kinds)
        legs = list(zip(moves, stops, strict=False))
        points = letters.points_for(self.patch, (leg for leg in legs if not leg[0].vector))
        figure = letters.lettered(points)
        steps = tuple(
            _first(by_tiles(self.patch, lots, move, stops))
            if move.vector
            else NamedMove.of(move, figure)
            for move in moves
        )
        is_backwards = self.find == PRE_IMAGE
        return Chain(self.patch, figure, stops[-is_backwards], steps, is_backwards)

    def _onwards(
        self, lots: Random, stops: Sequence[int], fits: Test
    ) -> Iterator[tuple[int, Isometry]]:
        """A tile that is neither a neighbour nor far off comes first."""
        patch, here = self.patch, stops[-1]
        pitch = max(patch.pattern.pitch.real, patch.pattern.pitch.imag)

        def is_awkward(number: int) -> bool:
            gap = abs(spot(patch.tiles[number].middle) - spot(patch.tiles[here].middle))
            return not 1.2 * pitch < gap < 3.7 * pitch

        others = shuffled((number for number in patch.tiles if number not in stops), lots)
        can_be_named = partial(letters.can_be_named, patch, start=here)
        for there in sorted(others, key=is_awkward):
            moves = moves_asked(patch, here, there, self.kinds)
            if self.find != MOVE:
                yield from (
                    (there, x) for x in shuffled(moves, lots) if fits(x) and can_be_named(x)
                )
            elif any(map(fits, moves)) and (key := next(filter(can_be_named, moves), None)):
                yield from [(there, key)] * fits(key)


def by_tiles(
    patch: Patch, lots: Random, move: Isometry, stops: Sequence[int]
) -> Iterator[NamedMove]:
    """A translation, told by two tiles that are not on the way."""
    for start in shuffled(patch.tiles, lots):
        end = patch.covered(move, start)
        if end and not {start, end} & {*stops} and move in patch.moves_between(start, end):
            yield NamedMove(move, Names(takes=(str(start), str(end))))


def theme_of(problem: Problem) -> str:
    if problem.moves[1:] or kind_of(problem.moves[0]) == "glide":
        return "route" if problem.find == MOVE else "chain"
    return kind_of(problem.moves[0]) if problem.find == IMAGE else problem.find


def profile_of(problem: Problem) -> Hashable:
    return problem.patch, problem.find, _kinds_in(problem), tuple(map(_hardness, problem.moves))


def is_fair(problem: Problem, level: str) -> bool:
    """Whether it is as hard as the questions that are drawn, and no more."""
    patch, voice = problem.patch, Voice("en", level)
    return (
        patch.size == patch.pattern.usual
        and not _kinds_in(problem)
        and len(problem.moves) == _LEGS.get(theme_of(problem), 1)
        and all(voice.knows(family(move)) for move in problem.moves)
    )


def drawn(lots: Random, level: str, theme: str) -> Problem:
    voice = Voice("en", level)
    kinds = [theme] if theme in KINDS else list(filter(voice.knows, KINDS))
    find = MOVE if theme in (MOVE, "route") else PRE_IMAGE if theme == PRE_IMAGE else IMAGE
    if find == PRE_IMAGE:  # a reflection or a half-turn undoes itself
        kinds = kinds[2:]

    def is_taught(kind: str, move: Isometry) -> bool:
        return kind_of(move) == kind and voice.knows(family(move))

    def make() -> Problem:
        shape, motif = any_of(_TELLING if find == MOVE else _DRAWN_ON, lots)
        legs = [partial(is_taught, any_of(kinds, lots)) for _ in range(_LEGS.get(theme, 1))]
        return Recipe(patch_of(shape, None, motif), find, legs).problem(lots)

    return until_fit(make, lambda problem: _is_clear(problem) and is_fair(problem, level))


def variant(lots: Random, problem: Problem) -> Problem:
    profile = profile_of(problem)
    legs = [partial(_is_as_hard, move) for move in problem.moves]
    recipe = Recipe(problem.patch, problem.find, legs, _kinds_in(problem))

    def fits(other: Problem) -> bool:
        return other.stops != problem.stops and _is_clear(other) and profile_of(other) == profile

    other = first_fit(partial(recipe.problem, lots), fits, _TRIES) or problem
    if isinstance(other, Route):
        return other
    return replace(other, steps=tuple(map(_told_like, problem.moves, other.steps)))


def chosen(patch: Patch, find: str, kinds: tuple[str, ...], count: int) -> Problem:
    """For a teacher who gives no tile: always the same, by these kinds or the first that exists."""
    lots = Random(f"{patch.keys} {find} {kinds} {count}")

    def make(among: Sequence[str]) -> Problem:
        order = shuffled(among, lots) * count
        legs = [partial(_is_of_kind, kind) for kind in order[:count]]
        return Recipe(patch, find, legs, kinds).problem(lots)

    options = [kinds] if kinds else [(kind,) for kind in KINDS]
    found = (first_fit(partial(make, among), _is_clear, _TRIES) for among in options)
    return _first(problem for problem in found if problem)


def _kinds_in(problem: Problem) -> tuple[str, ...]:
    return problem.kinds if isinstance(problem, Route) else ()


def _hardness(move: Isometry) -> object:
    return family(move), abs(move.degrees or 0)


def _is_as_hard(model: Isometry, move: Isometry) -> bool:
    return _hardness(move) == _hardness(model)


def _told_like(model: Isometry, step: NamedMove) -> NamedMove:
    """The long way round, if the teacher's angle goes that way."""
    return step._replace(move=type(model)(*step.move.columns))


def _is_of_kind(kind: str, move: Isometry) -> bool:
    return kind_of(move) == kind


def _is_clear(problem: Problem) -> bool:
    return letters.are_apart(problem.figure.names)


def _first(found: Iterator[T]) -> T:
    for one in found:
        return one
    raise IllegalError(Phrase("tiling.fault.none"))
