"""The types of exercise that teachers set can be written, and their keys are the worked answers."""

import tomllib
from pathlib import Path

import pytest

from mathgames import Exercise
from mathgames.cli.lessons import checked

LESSON = Path(__file__).parent.with_name("data") / "lessons" / "school.toml"
STEPS = {step.pop("id"): step for step in tomllib.loads(LESSON.read_text("utf-8"))["step"]}
#: Worked out apart from the kit.
ANSWERS = {
    "point-in-a-slanted-line": "(0, -2)",
    "with-instruments": "(2.6, -1.8)",
    "triangle-across-the-axis": "A'(4, 0) B'(-1, 1) C'(3, 4)",
    "mirror-among-triangles": "15",
    "fewest-squares": "#.+/###/.#.",
    "mirror-of-a-motif": "19",
    "from-tile-to-tile": "12, 26, 22",
    "length-of-an-image": "4.2 cm",
    "name-of-an-image": "[EF)",
    "coordinates-in-a-diagonal": "(1, -4)",
    "too-far-to-draw": "A'(125, 340) B'(-18, -2.5)",
    "half-turn-of-a-triangle": "A'(4, 1) B'(1, 0) C'(3, -2)",
    "coordinates-after-a-half-turn": "(-1, -5)",
    "image-of-a-tile": "18",
    "finish-an-image": "C'(2, 2)",
    "segment-about-its-end": "A'(7, 5) B'(4, 3)",
    "two-half-turns": "the translation by (8, 2)",
    "letter-of-three-segments": "A'(5, -4) B'(5, -1) C'(2, -4) D'(3, -2)",
    "translate-a-triangle": "A'(0, 1) B'(3, 2) C'(1, 4)",
    "move-between-tiles": "a quarter turn clockwise about B",
    "sum-of-two-vectors": "(0, 4)",
    "pre-image": "(1, 3)",
    "vector-between-polygons": "(6, -3)",
    "sequence-of-moves": "axis y = 0 then vector (6, 0)",
    "describe-the-move": "the reflection in y = -x",
    "construct-a-rotation": "(-1.37, 3.76)",
    "coordinates-after-a-quarter-turn": "(2, -2)",
    "coordinates-after-60": "(2, 2√3)",
    "polygon-about-the-origin": "A'(1, -1) B'(1, -4) C'(3, -4) D'(4, -2)",
    "angle-between-polygons": "rotation of 135° about the origin",
    "centre-of-a-quarter-turn": "rotation of 90° about (1, -1)",
    "every-turn-that-fits": "40, -320",
    "parallelogram": "no axis, order 2",
    "regular-pentagon": "d1 d2 d3 d5 d6, order 5",  # d4 is horizontal
    "parts-of-a-hexagon": "OCD",
    "among-rhombuses": "rotation of 120° clockwise about B",
    "cards-that-show-a-rotation": "A and C",
    "point-under-a-homothety": "(3, 2)",
    "enlargement-or-reduction": "2; -3; 5/4",
    "area-under-a-homothety": "45 cm²",
    "negative-factor": "A'(-1, -2) B'(-5, -2) C'(-1, -4)",
    "image-under-a-matrix": "A'(3, 1) B'(5, 1) C'(5, 2)",
    "what-a-matrix-does": "the reflection in y = -x",
    "matrix-of-a-move": "[0 1; -1 0]",
    "exact-matrix-of-210": "[[-√3/2, 1/2], [-1/2, -√3/2]]",
    "from-the-unit-square": "[2 -1; 1 2]",
    "reflection-along-a-vector": "[3/5 4/5; 4/5 -3/5]",
    "projection": "[1/5 2/5; 2/5 4/5]",
    "in-space": "[0 1 0; 1 0 0; 0 0 1]",
}


def test_check_finds_the_lesson_sound():
    assert [step.id for step in checked(LESSON).steps] == list(STEPS)


@pytest.mark.parametrize("name", [name for name in STEPS if STEPS[name]["kind"] != "written"])
def test_the_worked_answer_is_right(name):
    feedback = Exercise(**STEPS[name], lang="en").answer(ANSWERS[name])
    assert feedback.correct, feedback.message
