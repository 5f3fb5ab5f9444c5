"""Moves of space: a 3×3 matrix, a reflection in a plane, or a turn about an axis."""

import re
from functools import reduce

from mathgames.geometry.space import AXES, SpaceMove, Vector, space_reflection, space_rotation
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.notation.matrices import matrix
from mathgames.notation.moves import IN_WORDS, steps_in
from mathgames.notation.numbers import equation, row
from mathgames.notation.points import BRACKETED
from mathgames.notation.text import (
    FUNCTIONS,
    NotUnderstoodError,
    balanced,
    folded,
    reader,
    unwrapped,
)
from mathgames.notation.words import (
    TURNS,
    Part,
    Sentence,
    bare_angles,
    directed,
    marked_angles,
    the_one,
    ways_in,
)

_MATHS = re.compile(
    rf"(?:[-+*/()=0-9. {FUNCTIONS}]|(?<=[0-9]),(?=[0-9])|(?<![a-z])[xyz](?![a-z]))+"
)
_PLANE = re.compile(r"\bo?([xyz])o?(?!\1)([xyz])\b(?:-(?=plane))?")
_AXIS = re.compile(r"\bo?([xyz])\b(?:-(?=axis))?")


@reader("notation.not_a.space_move")
def read_space_move(text: str, lang: str | None) -> SpaceMove:
    """Such as "plane x + y = 0", "normal (1, 1, 0)", "rotation 90 about the z-axis" or a matrix."""
    return reduce(lambda first, second: second @ first, (_move(x, lang) for x in steps_in(text)))


def _move(text: str, lang: str | None) -> SpaceMove:
    if not IN_WORDS.search(text):
        return SpaceMove.from_matrix(matrix(text, lang))
    text, vectors = _take_vectors(folded(text), lang)
    text, normals = _take_planes(text)
    axes = [AXES[letter] for letter in _AXIS.findall(text)]
    words = Sentence(_AXIS.sub(" ", text), lang)
    if words.has(TURNS) and not normals:
        angles = marked_angles(words) + bare_angles(words)
        ways = ways_in(words)
        words.drop("TURN|ANGLE|ABOUT|ACROSS|LINE|VECTOR")
        words.finish()
        degrees = _only([directed(*one, ways) for one in angles], "angle")
        return space_rotation(_only([*axes, *vectors], "axis"), degrees)
    if axes or (vectors and not words.drop("NORMAL")):
        raise NotUnderstoodError
    words.drop("MIRROR|SYMMETRY|AXIAL|ABOUT|ACROSS|VECTOR")
    words.finish()
    if len(mirrors := set(map(space_reflection, normals + vectors))) != 1:
        raise NotUnderstoodError
    return mirrors.pop()


def _only(parts: list[Part], what: str) -> Part:
    """What is missing is not asked for, since those questions give examples in the plane."""
    if not parts:
        raise NotUnderstoodError
    return the_one(parts, what)


def _take_vectors(text: str, lang: str | None) -> tuple[str, list[Vector]]:
    triples = [one for one in re.findall(BRACKETED, text) if len(re.findall("[,;|]", one)) > 1]
    for triple in triples:
        text = text.replace(triple, " ")
    return text, [row(unwrapped(triple), lang, count=3) for triple in triples]


def _take_planes(text: str) -> tuple[str, list[Vector]]:
    """Each by its normal."""
    normals: list[Vector] = []
    for maths in (one for one in _MATHS.findall(text) if one.count("=") == 1):
        *normal, rest = equation(balanced(maths), "xyz")
        if rest:
            raise IllegalError(Phrase("notation.off_origin"))
        text, normals = text.replace(maths, " "), [*normals, tuple(normal)]
    normals += [AXES[x] for pair in _PLANE.findall(text) for x in AXES if x not in pair]
    return _PLANE.sub(" ", text), normals
