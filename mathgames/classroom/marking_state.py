"""What a teacher has given the marking screen so far, in any order."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from mathgames.classroom.gradebooks import read_scale
from mathgames.classroom.grading import Grading, Marks, corrections_path
from mathgames.classroom.lists.table import Pupil
from mathgames.classroom.marking.marker import Marker
from mathgames.classroom.marking.sources import Disk, Progress, Received, Uploads, no_progress
from mathgames.classroom.roster import ClassList, open_list, parse_list, sure_pupils
from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.picture_files import format_of, in_folder, uploaded
from mathgames.exercises.spelling import LESSON, Spelt
from mathgames.language.errors import InputError
from mathgames.play.files import IS_IN_BROWSER, real_path
from mathgames.play.saves import FilePath

MOST_OFFERED = 100


class MarkingState:
    """What is refused leaves it as it was."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.lesson: Lesson | None = None
        self.lesson_path: Path | None = None  # none for an upload, or a lesson from Python
        self.source: Disk | Uploads | None = None
        self.pupils: Sequence[Pupil] = ()
        self.roster_name = ""
        self.roster: ClassList | None = None
        self.draft_roster: ClassList | None = None  # marks wait while the teacher checks it
        self.scale: Fraction | None = None
        self._roster_path: Path | None = None
        self._lesson_content = b""
        self._lesson_files: Mapping[str, bytes] = {}
        self._is_guess = True  # whether the hand-ins choose the lesson
        self._grading: Grading | None = None
        self._marks: Marks | None = None

    def open_lesson(self, lesson: FilePath | Lesson) -> None:
        if isinstance(lesson, Lesson):
            self.lesson, self.lesson_path, self._grading = lesson, None, None
        else:
            self._read_lesson(real_path(lesson_file.find(lesson)))
        self._is_guess = False

    def upload_lesson(self, files: Mapping[str, bytes]) -> None:
        """A lesson, and any pictures of its own. Those of another folder may come afterwards."""
        earlier = self._lesson_files if all(map(format_of, files)) else {}
        self._lesson_files = files = {**earlier, **files}
        name = min(files, key=lambda name: bool(format_of(name)))
        self.lesson, self.lesson_path = Lesson.parse(files[name], name, files=uploaded(files)), None
        self._grading, self._is_guess = None, False

    def open_roster(self, path: FilePath) -> None:
        self._offer_roster(open_list(path))
        self._roster_path = real_path(path)

    def upload_roster(self, name: str, content: bytes) -> None:
        self._offer_roster(parse_list(content, name))

    def take_roster(self, roster: ClassList) -> None:
        self.pupils, self.roster_name = sure_pupils(roster), Path(roster.name).name
        self.roster, self.draft_roster, self._grading = roster, None, None

    def forget_roster(self) -> None:
        self.pupils, self.roster_name, self._grading = (), "", None
        self.roster = self.draft_roster = None

    def follow(self, folder: FilePath, progress: Progress = no_progress) -> None:
        own = filter(None, (self.lesson_path, self._roster_path))
        self._take_source(Disk(folder, list(own)), progress)

    def upload_handins(self, files: Iterable[tuple[str, bytes]], progress: Progress) -> None:
        """They join those that were uploaded before, as a late hand-in must."""
        earlier = self.source if isinstance(self.source, Uploads) else Uploads({})
        self._take_source(earlier.with_more(files), progress)

    def forget_handins(self) -> None:
        self.source = self._grading = None
        if self._is_guess:
            self.lesson = self.lesson_path = None

    def set_scale(self, scale: object) -> None:
        self.scale = read_scale(scale, self.lang)

    def speak(self, lang: str) -> None:
        self.lang, self._grading = lang, None

    @property
    def grading(self) -> Grading | None:
        if not self._grading and self.lesson and self.source:
            marker = Marker(
                self.lesson, self.lesson_path, self.pupils, self.lesson.voice(self.lang)
            )
            kept = corrections_path(self.lesson, self.lesson_path)
            self._grading, self._marks = Grading(marker, self.source, kept), None
        return self._grading

    def marks(self, progress: Progress = no_progress) -> Marks | None:
        """The same object for as long as nothing has changed."""
        if self.source and not self.lesson and self.source.has_changed():
            self._take_source(self.source, progress)
        if self.lesson_path:
            self._read_lesson(self.lesson_path)  # the teacher may have mended it
        if self.draft_roster or not (grading := self.grading):
            return None
        if not self._marks or grading.is_stale():
            self._marks = Marks(grading.results(marking=progress), self.scale)
        elif self._marks.scale != self.scale:
            self._marks = Marks(self._marks.results, self.scale)
        return self._marks

    def _offer_roster(self, roster: ClassList) -> None:
        if roster.is_sure:
            self.take_roster(roster)
        else:
            self.draft_roster = roster

    def _read_lesson(self, path: Path) -> None:
        content = lesson_file.read_bytes(path)
        if (path, content) != (self.lesson_path, self._lesson_content):
            self.lesson = Lesson.parse(content, path.name, files=in_folder(path.parent))
            self.lesson_path, self._lesson_content, self._grading = path, content, None

    def _take_source(self, source: Disk | Uploads, progress: Progress) -> None:
        arrivals = source.arrivals(progress)
        self.source, self._grading = source, None
        wanted = Counter(one.handin.lesson for one in arrivals if isinstance(one, Received))
        if self._is_guess and wanted:
            self._guess_lesson(wanted.most_common(1)[0][0])

    def _guess_lesson(self, lesson_id: str) -> None:
        """Where there is none of that id, or several, the teacher is asked."""
        self.lesson = self.lesson_path = None
        found = [path for path in lessons_at_hand() if _id_of(path) == lesson_id]
        if len(found) == 1:
            with suppress(InputError):
                self._read_lesson(found[0])


def lessons_at_hand() -> list[Path]:
    """The teacher's own, around the notebook; then those of the course that they do not replace."""
    folders = (Path(), Path("lessons"), Path("..", "lessons"), Path(".."))
    near = [real_path(path) for folder in folders for path in sorted(folder.glob("*.toml"))]
    own = [path for path in dict.fromkeys(near[:MOST_OFFERED]) if _id_of(path)]
    names = {path.name for path in own}
    return own + [real_path(one) for one in lesson_file.course().values() if one.name not in names]


def _id_of(path: Path) -> str:
    """Empty for a file that is no lesson, or only a pupils' copy. A site has nothing better."""
    try:
        keys = Spelt(lesson_file.tables(lesson_file.read_bytes(path)), LESSON).keys
    except InputError:
        return ""
    is_lesson = "step" in keys and (IS_IN_BROWSER or not keys.get("pupils_copy"))
    return str(keys.get("id", path.stem)).strip() if is_lesson else ""
