"""The symmetry lab in a notebook."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mathgames.drawing.plot import paint
from mathgames.geometry import Figure, Isometry
from mathgames.hosts.jupyter.front import Front
from mathgames.lab import options
from mathgames.lab.axes import in_order
from mathgames.lab.screen import Lab, open_lab
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice

if TYPE_CHECKING:
    import sympy
    from matplotlib.axes import Axes


class SymmetryLab(Front[Lab]):
    """A figure to reflect, turn and slide, in the activities "move", "axes", "chain", "matrix"
    and "square". Every option can be given as text, or as lists of numbers."""

    def __init__(
        self,
        figure: object = None,
        moves: object = None,
        *,
        matrix: object = None,
        activity: str | None = None,
        activities: object = None,
        construction: bool = False,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        voice = Voice.choose(lang, level)
        super().__init__(open_lab(voice, figure, moves, matrix, activity, activities, construction))

    @property
    def isometry(self) -> Isometry | None:
        """The single move that the open activity makes; None for a matrix that is no isometry."""
        move = self._session.screen.state.activity.move
        return move if isinstance(move, Isometry) else move.isometry

    @isometry.setter
    def isometry(self, move: Any) -> None:
        self.moves = move

    @property
    def moves(self) -> tuple[Isometry, ...]:
        """The moves of the open activity, in the order that they are made."""
        return self._session.screen.state.activity.steps

    @moves.setter
    def moves(self, moves: Any) -> None:
        self._play(options.tools_move, moves)

    @property
    def matrix(self) -> "sympy.Matrix":
        """The 3×3 matrix of the open activity. Setting one opens the activity "matrix"."""
        return self._session.screen.state.activity.move.matrix

    @matrix.setter
    def matrix(self, matrix: Any) -> None:
        self._play(options.matrix_move, matrix)

    @property
    def figure(self) -> Figure:
        """For a carp, the triangle of its nose, a fin and its tail."""
        return self._session.screen.state.subject.figure

    @figure.setter
    def figure(self, figure: Any) -> None:
        self._play(options.figure_move, figure)

    @property
    def image(self) -> Figure:
        move = self._session.screen.state.activity.move
        return Figure(*map(move, self.figure.corners))

    @property
    def symmetries(self) -> tuple[Isometry, ...]:
        """The moves that take the figure to itself: the identity, the turns, the reflections."""
        return tuple(in_order(self._session.screen.state.subject.symmetries))

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """The picture in matplotlib, on these axes or on a new figure."""
        return paint(self._session.view.scene, self._session.voice.lang, ax)

    def _play(self, to_move: Callable[[Any], str], given: object) -> None:
        with speaking(self._session.voice.lang), self._session.lock:
            self._session.show(self._session.screen.played(to_move(given)).showing_all())
