"""What a site offers after a build: the lessons that are named, then those that it had before."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from mathgames.classroom.outputs import SITE, Manifest, Purpose, first_free, names_from
from mathgames.exercises import lesson_file
from mathgames.exercises.faults import nearest
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.worker import activities
from mathgames.hosts.worker.activities import SitePage
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote
from mathgames.play.files import real_path
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.games import try_game
from mathgames.workbook.pupils_copy import pupils_copy

_ORIGINALS = "lessons-from-site"


def default_lessons() -> list[Path]:
    """A test is published only by a teacher who names it."""
    return [path for path in lesson_file.course().values() if not Lesson.open(path).is_test]


class Offer:
    def __init__(self, out: Path, named: Iterable[str | Path], removed: Collection[str]) -> None:
        self._site = Manifest(out)
        self.named = _each_once(named)
        self.news: list[Phrase] = []
        files = _without(self._lesson_files(), removed)
        self._kept = {name: _earlier(file) for name, file in files.items()}
        self._whole = [files[name] for name, one in self._kept.items() if not one.pupils_copy]
        self._new: dict[str, Lesson] = {}
        for path, lesson in self.named.items():
            self._place(path, lesson)
        if self._kept:
            self.news.append(Phrase("site.kept", names=", ".join(self._kept)))

    @property
    def had_games(self) -> bool:
        return any(name.startswith("games/") for name in self._site.names(SITE))

    def lessons(self) -> Iterator[SitePage]:
        """An earlier lesson gets a new page, for today's kit, and its file stays as it is."""
        for name, lesson in (self._new | self._kept).items():
            stays = name in self._kept and lesson.pupils_copy
            content = None if stays else pupils_copy(lesson).encode()
            yield activities.lesson(name, lesson, content, self._new | self._kept)

    def save_originals(self) -> None:
        """Version 0.1 published lessons whole, and the site may hold the last copy of a key."""
        shipped = {path.read_bytes() for path in lesson_file.course().values()}
        files = {
            file.name: text for file in self._whole if (text := file.read_bytes()) not in shipped
        }
        if not files:
            return
        out = real_path(self._site.folder)
        home = out.parent if Path.cwd().is_relative_to(out) else Path()
        purpose = Purpose(fingerprint(*map(bytes.hex, files.values())))
        places = (home / name for name in names_from(_ORIGINALS))
        folder, _ = first_free(places, purpose, lambda place: map(place.joinpath, files))
        Manifest(folder).write(files, purpose)
        self.news.append(Phrase("site.originals", names=", ".join(files), folder=str(folder)))

    def _lesson_files(self) -> dict[str, Path]:
        """By the name of their page, in the order of their cards."""
        paths = [Path(name) for name in self._site.names(SITE) if name.startswith("lessons/")]
        files = {
            one.stem: self._site.folder / one for one in paths if one.suffix.lower() == ".toml"
        }
        pages = (one.stem for one in paths if one.suffix == ".html")
        return {name: files[name] for name in pages if name in files}

    def _place(self, path: Path, lesson: Lesson) -> None:
        """A corrected lesson keeps its address. Another of the same name gets the next one."""
        same = (
            name
            for name, earlier in self._kept.items()
            if path.stem.casefold() in (name.casefold(), name.casefold().rpartition("-")[0])
            and Purpose.of("site", lesson).continues(Purpose.of("site", earlier))
        )
        taken = {name.casefold() for name in self._kept | self._new}
        free = (name for name in names_from(path.stem) if name.casefold() not in taken)
        name = next(same, None) or next(free)
        if name != path.stem:
            key = "site.updated" if name in self._kept else "site.moved"
            self.news.append(Phrase(key, file=str(path), usual=path.stem, name=name))
        self._kept.pop(name, None)
        self._new[name] = lesson


def _each_once(names: Iterable[str | Path]) -> dict[Path, Lesson]:
    """If no two would be taken for each other."""
    paths = {path.resolve(): path for path in map(lesson_file.find, names)}.values()
    lessons = {path: Lesson.open(path, try_game) for path in paths}
    holders: dict[str, Path] = {}
    for path, lesson in lessons.items():
        for mark in (f"file {path.stem.casefold()}", f"id {lesson.id}"):
            if holders.setdefault(mark, path) != path:
                raise IllegalError(Phrase("site.twins", one=str(holders[mark]), other=str(path)))
    return lessons


def _without(files: dict[str, Path], removed: Collection[str]) -> dict[str, Path]:
    names = {name.removesuffix(".toml").removesuffix(".html") for name in removed}
    for name in sorted(names - files.keys()):
        raise UnreadableError(Phrase("site.absent", name=quote(name), cure=nearest(name, files)))
    return {name: file for name, file in files.items() if name not in names}


def _earlier(file: Path) -> Lesson:
    try:
        return Lesson.open(file, try_game)
    except InputError as error:
        faulty = Phrase("site.faulty", file=str(file), name=file.stem, cause=error.phrase)
        raise UnreadableError(faulty) from error
