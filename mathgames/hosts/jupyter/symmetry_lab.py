"""The symmetry lab in a notebook."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mathgames.drawing.plot import paint
from mathgames.geometry import Figure, Isometry, Similarity
from mathgames.geometry.moves import IDENTITY
from mathgames.hosts.jupyter.front import SavedFront
from mathgames.hosts.jupyter.keywords import in_french_too
from mathgames.hosts.jupyter.lazy import LayoutLike
from mathgames.hosts.jupyter.traits import Derived
from mathgames.lab import options
from mathgames.lab.screen import LAB, Lab, open_lab
from mathgames.lab.state import ACTIVITIES, LabState
from mathgames.language.errors import one_of
from mathgames.language.french import english
from mathgames.language.voice import Voice
from mathgames.plane.diagram import Diagram
from mathgames.plane.diagram_text import write_parts
from mathgames.plane.symmetry import in_order
from mathgames.play.saves import FilePath
from mathgames.play.screen import Press

if TYPE_CHECKING:
    import sympy
    from matplotlib.axes import Axes


class SymmetryLab(SavedFront[Lab]):
    """A figure to reflect, turn, slide and enlarge, in the activities "move", "axes", "chain",
    "matrix" and "square". Every option can be given as text, or as lists of numbers.

    Traits: image, symmetries and history; matrix, isometry and the options can be assigned.
    """

    GAME = LAB

    @in_french_too()
    def __init__(
        self,
        figure: object = None,
        moves: object = None,
        *,
        matrix: object = None,
        activity: str | None = None,
        activities: object = None,
        construction: bool = False,
        paper: str | None = None,
        of: str | None = None,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        voice = Voice.choose(lang, level)
        lab = open_lab(
            voice, figure, moves, matrix, activity, activities, construction, paper, of, save
        )
        super().__init__(lab, layout)

    @Derived
    def isometry(self) -> Isometry | None:
        """The single move that the open activity makes; None if that is no isometry."""
        move = self._session.screen.state.activity.move
        return move if isinstance(move, Isometry) else None

    @isometry.setter
    def _set_isometry(self, move: Any) -> None:
        self.moves = IDENTITY if move is None else move  # a board that is linked has no move yet

    @Derived
    def moves(self) -> tuple[Similarity, ...]:
        """The moves of the open activity, in the order that they are made."""
        return self._session.screen.state.activity.steps

    @moves.setter
    def _set_moves(self, moves: Any) -> None:
        self._play(options.tools_move, moves)

    @Derived
    def matrix(self) -> "sympy.Matrix":
        """The 3×3 matrix of the open activity. Setting one opens the activity "matrix"."""
        return self._session.screen.state.activity.move.matrix

    @matrix.setter
    def _set_matrix(self, matrix: Any) -> None:
        self._play(options.matrix_move, matrix)

    @Derived
    def figure(self) -> Figure | Diagram:
        """For a carp, the triangle of its nose, a fin and its tail."""
        return self._session.screen.state.subject.figure

    @figure.setter
    def _set_figure(self, figure: Any) -> None:
        self._play(options.figure_move, figure)

    @Derived
    def paper(self) -> str:
        return self._session.screen.state.ruling

    @paper.setter
    def _set_paper(self, paper: str) -> None:
        self._play(options.paper_move, paper)

    @Derived
    def of(self) -> str | None:
        """The parts of a figure of one's own that get an image; None if all do."""
        state = self._session.screen.state
        return write_parts(state.subject.of, state.subject.diagram, state.ruling) or None

    @of.setter
    def _set_of(self, parts: str | None) -> None:
        self._play(options.parts_move, parts)

    @Derived
    def image(self) -> Figure | Diagram | None:
        """None if it is flattened, or if a circle becomes an ellipse."""
        state = self._session.screen.state
        return state.subject.image(state.activity.move)

    @Derived
    def symmetries(self) -> tuple[Isometry, ...]:
        """The moves that take the figure to itself: the identity, the turns, the reflections."""
        return tuple(in_order(self._session.screen.state.subject.symmetries))

    @Derived
    def activity(self) -> str:
        return self._session.screen.state.opened

    @activity.setter
    def _set_activity(self, activity: str) -> None:
        asked = english(activity, ACTIVITIES)
        self._play(lambda name, _: f"open {one_of('activity', name, ACTIVITIES)}", asked)

    @Derived
    def activities(self) -> tuple[str, ...] | None:
        return self._session.screen.tabs

    @activities.setter
    def _set_activities(self, activities: object) -> None:
        tabs = None if activities is None else options.tabs(activities)
        self._session.show(replace(self._session.screen, tabs=tabs))

    @Derived
    def construction(self) -> bool:
        return self._session.screen.construction

    @construction.setter
    def _set_construction(self, shown: bool) -> None:
        shown = options.switch("construction", shown)
        self._session.show(replace(self._session.screen, construction=shown))

    @Derived
    def history(self) -> tuple[str, ...]:
        """A line for each change that `undo` can take back."""
        history = self._session.screen.history
        return history.moves[: history.played]

    def play(self, *moves: object) -> None:
        """Make these moves of the figure, one after the other, in place of those on show."""
        self._play(options.tools_move, list(moves))

    def undo(self) -> None:
        """Take back the last change, if there is one."""
        with self._changing():
            self._session.show(self._session.screen.react(Press("undo")))

    def redo(self) -> None:
        """Make again the last change that was taken back, if there is one."""
        with self._changing():
            self._session.show(self._session.screen.react(Press("redo")))

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """The picture in matplotlib, on these axes or on a new figure."""
        return paint(self._session.view.scene, self._session.voice.lang, ax)

    def _play(self, to_move: Callable[[Any, LabState], str], given: object) -> None:
        with self._changing():
            lab = self._session.screen
            self._session.show(lab.played(to_move(given, lab.state)).showing_all())
