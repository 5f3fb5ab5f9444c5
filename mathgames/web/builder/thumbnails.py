"""Small pictures of steps. A page is sent each only once, since a pond weighs 60 kB."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from mathgames.builder.preview import Preview
from mathgames.builder.reading import Reading
from mathgames.builder.starters import Starter
from mathgames.drawing import svg
from mathgames.drawing.scene import Scene
from mathgames.exercises import lesson_file
from mathgames.workbook.edition import fingerprint


class Thumbnails:
    def __init__(self) -> None:
        self._held, self._wanted = set[str](), dict[str, str]()

    def page_holds(self, names: Iterable[str]) -> None:
        self._held = set(names)

    def name_of(self, step: Reading | Starter, lang: str) -> str:
        """It is empty for a step that shows nothing."""
        name, drawn = _drawn(step, lang)
        if name and name not in self._held:
            self._wanted[name] = drawn
        return name

    def to_send(self) -> dict[str, str]:
        wanted, self._wanted = self._wanted, {}
        self._held.update(wanted)
        return wanted


@lru_cache(maxsize=2 * lesson_file.MOST_STEPS)
def _drawn(step: Reading | Starter, lang: str) -> tuple[str, str]:
    with suppress(Exception):  # its own page tells of that, and the others must still open
        if step.lesson and (scene := _scene(Preview.of(step.lesson, 0, lang), step)).name:
            drawn = svg.document(scene, lang)
            return fingerprint(drawn), drawn
    return "", ""


def _scene(preview: Preview, step: Reading | Starter) -> Scene:
    """With its answer, a starter shows better what it asks."""
    solved = preview.solved if isinstance(step, Starter) else None
    return solved.scene if solved else preview.view().scene
