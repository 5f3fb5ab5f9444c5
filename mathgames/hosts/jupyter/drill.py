"""Practice without end."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from mathgames.exercises.drill import Round, open_drill
from mathgames.exercises.screen import ExerciseScreen
from mathgames.hosts.jupyter.exercise import Answerable, scaled
from mathgames.hosts.jupyter.keywords import in_french_too
from mathgames.hosts.jupyter.lazy import LayoutLike
from mathgames.language.voice import Voice


class Drill(Answerable[Round]):
    """Questions drawn from one kind or several, on every theme of the level or on some."""

    @in_french_too()
    def __init__(
        self,
        kinds: str | Sequence[str] = "pair",
        *,
        themes: str | Sequence[str] = (),
        lang: str | None = None,
        level: str | None = None,
        seed: int | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(open_drill(Voice.choose(lang, level), kinds, themes, seed), layout)

    def next(self) -> None:
        """Go on to another question."""
        self._session.show(self._session.screen.following())

    def score(self, points: float | None = None) -> float:
        """How many questions were right at the first try; or their share of `points`."""
        results = self._session.screen.results
        return scaled(Fraction(sum(results)), Fraction(len(results)), points)

    def _exercise(self) -> ExerciseScreen:
        return self._session.screen.exercise

    def _put(self, exercise: ExerciseScreen) -> None:
        self._session.show(replace(self._session.screen, exercise=exercise))
