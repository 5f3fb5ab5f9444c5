"""A lesson that is being built. Each change is written to its file at once, and can be undone."""

import secrets
from collections import deque
from contextlib import suppress
from pathlib import Path

from mathgames.builder.document import LessonToml
from mathgames.classroom.outputs import names_from
from mathgames.exercises import lesson_file
from mathgames.exercises.faults import placed_at
from mathgames.exercises.lesson_text import lesson_text
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError
from mathgames.play.files import IS_IN_BROWSER, KeptFile, replace_whole

MOST_UNDONE = 200
NEW_LEVEL = "4e"


class LessonDraft:
    _file: KeptFile

    def __init__(self, path: Path, unsaved: LessonToml | None = None) -> None:
        """The lesson in a file; or else a document, for which no file is made until it changes."""
        self._content = self._take_path(path)
        new = unsaved or LessonToml.read("")
        self.document = read_document(self._content, path.name) if self._content else new
        self.trouble: Phrase | None = None  # why the file lacks the last change
        self.is_saved = bool(self._content)
        self._past, self._future = deque[LessonToml](maxlen=MOST_UNDONE), list[LessonToml]()
        self._typing: object = None

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, document: LessonToml, typing: object = None) -> None:
        """Changes in a row with the same `typing`, which names a field, are undone together."""
        if document.text == self.document.text:
            return
        lesson_file.tables(document.text)  # a file that would not open again is never written
        if typing is None or typing != self._typing:
            self._past.append(self.document)
        self._future.clear()
        self._put(document, typing)

    def undo(self) -> None:
        if self._past:
            self._future.append(self.document)
            self._put(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.document)
            self._put(self._future.pop())

    def catch_up(self) -> bool:
        """Take up the file if another program has changed it, and say whether it has."""
        if not (self.is_saved and self._file.has_changed()):
            return False
        file = KeptFile(self.path, lesson_file.MOST_WITH_PICTURES)
        content = file.read_bytes() or b""
        document = read_document(content, self.path.name)
        self._past.append(self.document)
        self._file, self._content, self.document, self._typing = file, content, document, None
        self._future.clear()
        return True

    def save(self) -> None:
        """A file that has changed meanwhile is left as it is, and this goes under another name."""
        if self.is_saved and self.path.exists() and not self._file.has_changed():
            return
        if self._file.has_changed():
            self._take_path(free_path(self.path))
        has_returns = b"\r\n" in self._content
        self._file.write(self.document.text.replace("\n", "\r\n" if has_returns else "\n"))
        self.is_saved, self.trouble = True, None

    def rename(self, path: Path) -> None:
        old, is_ours = self.path, self.is_saved and not self._file.has_changed()
        self._take_path(path)
        self._put(self.document)
        if is_ours and self.is_saved:
            discard(old)

    def _put(self, document: LessonToml, typing: object = None) -> None:
        self.document, self._typing, self.is_saved = document, typing, False
        try:
            self.save()
        except InputError as error:
            self.trouble = error.phrase

    def _take_path(self, path: Path) -> bytes:
        """Gives what the file holds."""
        self.path, self._file = path, KeptFile(path, lesson_file.MOST_WITH_PICTURES)
        return self._file.read_bytes() or b""


def read_document(content: bytes, name: str) -> LessonToml:
    with placed_at(name):
        return LessonToml.read(content)


def new_id(stem: str) -> str:
    """Next week's lesson may have the same file name, and must not be taken for this one."""
    return f"{stem[:30]}-{secrets.token_hex(2)}"


def blank(stem: str, lang: str) -> LessonToml:
    head = {
        "id": new_id(stem),
        "title": Phrase("builder.new.title").say(lang),
        "lang": lang,
        "level": NEW_LEVEL,
    }
    return LessonToml.read(lesson_text(head, ()))


def discard(path: Path) -> None:
    """A site's browser hears only of files that change, and drops one that is empty."""
    with suppress(OSError):
        replace_whole(path, b"") if IS_IN_BROWSER else path.unlink()


def free_path(path: Path) -> Path:
    """An empty file is one that a site was told to forget."""
    paths = (path.with_name(f"{name}.toml") for name in names_from(path.stem))
    return next(one for one in paths if not one.exists() or not one.stat().st_size)
