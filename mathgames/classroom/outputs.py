"""The folder that takes a class's report and gradebooks."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mathgames.classroom.gradebooks import GRADEBOOKS
from mathgames.classroom.grading import Marks
from mathgames.classroom.marking.sources import WRITTEN, written_in
from mathgames.classroom.report.page import class_report
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, InputError
from mathgames.play.files import OWN_PREFIX, replace_whole

REPORT = "report.html"
FILES = (REPORT, *(book.file for book in GRADEBOOKS.values()))
#: A page that is opened from the disk can fetch nothing, but it can load a script.
_PULSE = f"{OWN_PREFIX}pulse.js"


class Outputs:
    """Writes over no file but those that it wrote itself."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        own = written_in(folder)
        try:
            taken = [name for name in FILES if name not in own and (folder / name).exists()]
        except OSError as error:
            raise _trouble(folder, error) from error
        if taken:
            raise IllegalError(Phrase("grade.taken", name=str(folder / taken[0])))

    def write_report(self, marks: Marks, is_live: bool = False) -> Path:
        """A live report reloads itself when the next one is written."""
        page = class_report(marks.results, marks.scale, _PULSE if is_live else "")
        version = hashlib.sha256(page.encode()).hexdigest()[:16]
        self._write(REPORT, page.replace("<html ", f'<html data-version="{version}" ', 1).encode())
        if is_live or (self.folder / _PULSE).exists():
            self._write(_PULSE, f'follow("{version}");\n'.encode())
        return self.folder / REPORT

    def write_gradebooks(self, marks: Marks) -> Iterator[Text]:
        """Says what became of each. One that is open in a spreadsheet does not stop the others."""
        for kind, book in GRADEBOOKS.items():
            path = self.folder / book.file
            try:
                self._write(book.file, marks.gradebook(kind))
                yield str(path)
            except InputError as error:
                with suppress(OSError):  # its marks would be out of date
                    path.unlink()
                yield Phrase("grade.not_written", name=book.file, cause=error.phrase)

    def _write(self, name: str, content: bytes) -> None:
        try:
            if not written_in(self.folder):
                replace_whole(self.folder / WRITTEN, "\n".join(FILES).encode())
            replace_whole(self.folder / name, content)
        except OSError as error:
            raise _trouble(self.folder / name, error) from error


def _trouble(path: Path, error: OSError) -> InputError:
    return IllegalError(Phrase("file.trouble", name=str(path), cause=error.strerror or ""))
