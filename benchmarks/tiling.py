"""A tile's image on the largest tilings, beside sympy.geometry: python -m benchmarks.tiling

Times are processor time, and both must find the same images.
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random

import sympy

from mathgames.exercises.kinds.tiling.patch import Patch, patch_of
from mathgames.exercises.kinds.tiling.patterns import LARGEST, SHAPES
from mathgames.exercises.kinds.tiling.question import TilingQuestion
from mathgames.geometry import Point, rotation
from mathgames.language.voice import Voice

ANGLES = {"square": 90, "triangle": 60, "rhombus": 120, "hexagon": 120}
VARIANTS = 20

Images = list[int | None]


def timed(work: Callable[[], object], count: int) -> tuple[object, float]:
    """What it gives, and the milliseconds of processor for each of its parts."""
    start = time.process_time()
    return work(), 1000 * (time.process_time() - start) / count


def by_the_kit(patch: Patch, centre: Point, degrees: int) -> Images:
    return [patch.covered(rotation(centre, degrees), start) for start in patch.tiles]


def by_sympy(patch: Patch, centre: Point, degrees: int) -> Images:
    tiles = {frozenset(map(in_sympy, x.corners)): number for number, x in patch.tiles.items()}
    turn = sympy.rad(degrees), in_sympy(centre)
    return [tiles.get(frozenset(corner.rotate(*turn) for corner in tile)) for tile in tiles]


def in_sympy(point: Point) -> sympy.Point:
    return sympy.Point(*map(sympy.sympify, point))


def pose_and_mark(question: TilingQuestion) -> None:
    for seed in range(VARIANTS):
        variant = question.recall(question.variant(Random(seed)).posed)
        assert variant.mark(variant.key, Voice("en", "3e")).correct


def main() -> None:
    print("| tiles | an image | with sympy | a variant, posed and marked |")
    print("| --- | --- | --- | --- |")
    for shape in SHAPES:
        question = TilingQuestion.from_keys({"tiles": shape, "size": LARGEST, "by": "rotation"})
        patch = patch_of(shape, LARGEST, "")
        given = patch, patch.tiles[len(patch.tiles) // 2 - 5].corners[0], ANGLES[shape]
        ours, our_time = timed(partial(by_the_kit, *given), len(patch.tiles))
        theirs, their_time = timed(partial(by_sympy, *given), len(patch.tiles))
        assert ours == theirs
        _, variant_time = timed(partial(pose_and_mark, question), VARIANTS)
        times = " | ".join(f"{one:.2f} ms" for one in (our_time, their_time, variant_time))
        print(f"| {len(patch.tiles)} of `{shape}` | {times} |")


if __name__ == "__main__":
    main()
