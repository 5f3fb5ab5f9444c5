"""Practice without end."""

from collections.abc import Sequence
from dataclasses import replace

from mathgames.exercises.drill import Round
from mathgames.exercises.faults import among
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.sheet import Sheet
from mathgames.exercises.step import themes_at
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.lots import choose_seed
from mathgames.widgets.exercise import Answerable


class Drill(Answerable[Round]):
    """Questions drawn from one kind or several, on every theme of the level or on some."""

    def __init__(
        self,
        kinds: str | Sequence[str] = "pair",
        *,
        themes: str | Sequence[str] = (),
        lang: str | None = None,
        level: str | None = None,
        seed: int | None = None,
    ) -> None:
        voice = Voice.choose(lang, level)
        with speaking(voice.lang):
            named = map(kind_named, _listed(kinds) or [""])
            topics = [(kind, theme) for kind in named for theme in themes_at(kind, voice.level)]
            known = dict.fromkeys(theme for _, theme in topics)
            wanted = [among(known, theme) for theme in _listed(themes)] or known
            chosen = tuple(dict.fromkeys(topic for topic in topics if topic[1] in wanted))
            super().__init__(Round.first(chosen, voice, choose_seed(seed)), voice)

    def next(self) -> None:
        """Go on to another question."""
        self._session.show(self._session.screen.following())

    def score(self) -> float:
        """How many questions were right at the first try."""
        return float(sum(self._session.screen.results))

    def _sheet(self) -> Sheet:
        return self._session.screen.sheet

    def _put(self, sheet: Sheet) -> None:
        self._session.show(replace(self._session.screen, sheet=sheet))


def _listed(names: object) -> list[object]:
    if isinstance(names, str):
        return list(names.replace(",", " ").split())
    return list(names) if isinstance(names, Sequence) else [names]
