"""The folder that takes a class's report and gradebooks."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from mathgames.classroom.gradebooks import GRADEBOOKS
from mathgames.classroom.grading import Marks
from mathgames.classroom.marking.rows import Results
from mathgames.classroom.outputs import (
    Manifest,
    Purpose,
    file_stem,
    first_free,
    names_from,
    write_errors,
)
from mathgames.classroom.report.page import class_report
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError
from mathgames.play.files import OWN_PREFIX, real_path, replace_whole
from mathgames.play.saves import FilePath

REPORT = "report.html"
#: A page that is opened from the disk can fetch nothing, but it can load a script.
_PULSE = f"{OWN_PREFIX}pulse.js"


def places(lesson_id: str, handins: str, roster: FilePath | None) -> Iterator[Path]:
    """The usual folder, then others. A class is told by its list, or as in 5B/hand-ins."""
    source = real_path(handins)
    above = "" if source.parent == Path.cwd() else source.parent.name
    telling = Path(roster).stem if roster else above
    name = f"{file_stem(lesson_id)}-{file_stem(source.stem)}"
    return (Path("marks", one) for one in names_from(name, telling and file_stem(telling)))


class MarksFolder:
    """These marks, in the first of these folders where they replace nothing of another's."""

    def __init__(self, marks: Marks, folders: Iterable[Path]) -> None:
        self._marks, self._purpose = marks, _purpose(marks.results)
        self._books = {book.file: _gradebook(marks, kind) for kind, book in GRADEBOOKS.items()}
        names = [REPORT, *(name for name, book in self._books.items() if isinstance(book, bytes))]
        self.folder, self.moved = first_free(
            folders, self._purpose, lambda one: map(one.joinpath, names)
        )

    def write_report(self, is_live: bool = False) -> Path:
        """A live report reloads itself when the next one is written."""
        page = class_report(self._marks.results, self._marks.scale, _PULSE if is_live else "")
        version = hashlib.sha256(page.encode()).hexdigest()[:16]
        page = page.replace("<html ", f'<html data-version="{version}" ', 1)
        Manifest(self.folder).write({REPORT: page.encode()}, self._purpose)
        with write_errors(pulse := self.folder / _PULSE):
            if is_live or pulse.exists():
                replace_whole(pulse, f'follow("{version}");\n'.encode())
        return self.folder / REPORT

    def write_gradebooks(self) -> Iterator[Text]:
        """Says what became of each. One that is open in a spreadsheet does not stop the others."""
        for name, book in self._books.items():
            try:
                if isinstance(book, InputError):
                    raise book
                Manifest(self.folder).write({name: book}, self._purpose)
                yield str(self.folder / name)
            except InputError as error:
                missing = Phrase("grade.not_written", name=name, cause=error.phrase)
                yield Joined((missing, *self._withdraw(name)))

    def _withdraw(self, name: str) -> Iterator[Phrase]:
        """An earlier gradebook must not be taken for one of these marks."""
        path = self.folder / name
        if path.exists():
            with suppress(InputError):
                Manifest(self.folder).remove([name], self._purpose)
            yield Phrase("outputs.stale" if path.exists() else "outputs.withdrawn", name=str(path))


def _gradebook(marks: Marks, kind: str) -> bytes | InputError:
    try:
        return marks.gradebook(kind)
    except InputError as error:
        return error


def _purpose(results: Results) -> Purpose:
    """A copy that the teacher has set aside is still one of the class's."""
    copies = [*(row.copy for row in results.rows), *(copy for copy, _ in results.settled)]
    ids = (one for copy in copies if copy for one in copy.ids)
    return Purpose.of("marks", results.lesson, (row.name for row in results.listed), ids)
