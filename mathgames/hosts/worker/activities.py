"""What a site offers: each lesson or game has a card on the front page, and a page of its own."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from mathgames.drawing.scene import Scene
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.worker import formulas
from mathgames.hosts.worker.inside import game_voice
from mathgames.language.catalogue import Text
from mathgames.web import cards
from mathgames.workbook.next_lesson import shipped_after


@dataclass(frozen=True)
class SitePage:
    folder: str  # "lessons" or "games"
    name: str
    title: Text
    summary: Text
    scene: Scene | None
    order: dict[str, object]  # what `inside` is asked to show
    store: str | None  # the name under which a browser keeps its files
    files: dict[str, bytes | None] = field(default_factory=dict)  # None for one that stays
    lang: str | None = None
    is_bilingual: bool = True

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.name}"


def games(level: str | None) -> Iterator[SitePage]:
    for name, game in cards.GAMES.items():
        session = cards.pictured_game(name, game_voice(level))
        yield SitePage(
            "games",
            name,
            *cards.game_words(name),
            session.view.scene,
            {"game": game, "level": level, "formulas": formulas.of_game(session)},
            f"games/{name}",
        )


def lesson(name: str, read: Lesson, content: bytes | None, others: dict[str, Lesson]) -> SitePage:
    return SitePage(
        "lessons",
        name,
        read.title,
        read.summary,
        next(cards.lesson_scenes(read), None),
        {
            "lesson": f"{name}.toml",
            "formulas": formulas.of_lesson(read),
            "next": next(_following(read, others), None),
        },
        f"lessons/{read.id}",
        {f"lessons/{name}.toml": content},
        read.lang,
        read.is_bilingual,
    )


def _following(lesson: Lesson, others: dict[str, Lesson]) -> Iterator[object]:
    """The next lesson of the course, if the site has it."""
    after = shipped_after(lesson)
    for name, other in others.items():
        if after and after.is_source_of(other) and not other.is_test:
            yield {"page": f"{name}.html", "title": after.title.stored}
