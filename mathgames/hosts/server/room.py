"""What the teacher asked for."""

import os
import secrets
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.locale import LANGUAGES, default_language
from mathgames.play.files import OWN_PREFIX


@dataclass(frozen=True)
class Room:
    lesson: Lesson
    source: Path
    folder: Path
    roster: os.PathLike[str] | None
    lang: str | None
    level: str | None
    most_pupils: int
    idle_seconds: float
    key: str = field(default_factory=lambda: secrets.token_urlsafe(24))  # the teacher's

    def language(self, chosen: str, browser: str) -> str:
        """A pupil has a say only where the lesson is in both languages."""
        wishes = [self.lang, self.lesson.lang]
        if self.lesson.is_bilingual:
            wishes = [chosen, *wishes, browser[:2].lower()]
        return next((lang for lang in wishes if lang and lang in LANGUAGES), default_language())

    def make_folder(self) -> None:
        """Find out now, and not at a pupil's first answer, that it cannot be written."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder, prefix=OWN_PREFIX).close()
        except OSError as error:
            trouble = Phrase("serve.unwritable", path=str(self.folder), cause=error.strerror or "")
            raise IllegalError(trouble) from error
