"""Numbers, points, lines, matrices and moves as people type them; nothing is ever evaluated.

Each `read_*` takes a text and its language. `lang=None` is for a value in a lesson file, which
must read the same in every language, as every `write_*` text does.
"""

from mathgames.notation.lines import read_line, write_line
from mathgames.notation.matrices import Matrix, read_matrix, write_matrix
from mathgames.notation.moves import read_move, read_moves, read_one_move, write_move
from mathgames.notation.numbers import is_rounding, read_number, write_number
from mathgames.notation.points import (
    read_named_points,
    read_point,
    read_points,
    write_point,
    write_points,
)
from mathgames.notation.space import read_space_move

__all__ = [
    "Matrix",
    "is_rounding",
    "read_line",
    "read_matrix",
    "read_move",
    "read_moves",
    "read_named_points",
    "read_number",
    "read_one_move",
    "read_point",
    "read_points",
    "read_space_move",
    "write_line",
    "write_matrix",
    "write_move",
    "write_number",
    "write_point",
    "write_points",
]
