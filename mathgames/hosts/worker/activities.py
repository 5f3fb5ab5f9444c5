"""What a site offers: each lesson or game has a card on the front page, and a page of its own."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step
from mathgames.hosts.worker import formulas
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.voice import Voice
from mathgames.workbook.games import deal, opener, options_of
from mathgames.workbook.next_lesson import shipped_after

#: By the name of their page.
GAMES = {"penta": "board"} | {
    name: name for name in ("koi", "lab", "ladder", "duel", "models", "volume", "collection")
}
_PICTURED_SEED = 7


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


def games(level: str) -> Iterator[SitePage]:
    for name, game in GAMES.items():
        seed = {"seed": _PICTURED_SEED} if "seed" in options_of(game) else {}
        session = opener(game)(Voice.choose(level=level), **seed)
        yield SitePage(
            "games",
            name,
            Phrase(f"site.game.{name}.title"),
            Phrase(f"site.game.{name}.summary"),
            session.view.scene,
            {"game": game, "level": level, "formulas": formulas.of_game(session)},
            f"games/{name}" if "save" in options_of(game) else None,
        )


def lesson(name: str, read: Lesson, content: bytes | None, others: dict[str, Lesson]) -> SitePage:
    return SitePage(
        "lessons",
        name,
        read.title,
        read.summary,
        next(_scenes(read), None),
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


def _scenes(lesson: Lesson) -> Iterator[Scene]:
    """The lesson's pictures. The front page gives away no question of a test."""
    voice = lesson.voice()
    for step in lesson.steps:
        if not isinstance(step, Step):
            scene = deal(step, voice).view().scene if step.game else step.picture
        elif not lesson.is_test:
            scene = ExerciseScreen.blank(step, step.question_for(lesson.id, ""), voice).view().scene
        else:
            continue
        if scene and scene != NO_SCENE:
            yield scene
