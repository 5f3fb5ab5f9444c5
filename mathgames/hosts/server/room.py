"""What the teacher asked for."""

import os
import secrets
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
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

    def voice(self, chosen: str, browser: str) -> Voice:
        """A pupil's choice counts, unless the lesson is in one language only."""
        is_heard = chosen in LANGUAGES and "lang" in self.lesson.settings
        voice, spoken = (
            self.lesson.voice(chosen if is_heard else self.lang, self.level),
            browser[:2],
        )
        follows = "lang" in voice.unasked and spoken.lower() in LANGUAGES
        return replace(voice, lang=spoken.lower()) if follows else voice

    def make_folder(self) -> None:
        """Find out now, and not at a pupil's first answer, that it cannot be written."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder, prefix=OWN_PREFIX).close()
        except OSError as error:
            trouble = Phrase("serve.unwritable", path=str(self.folder), cause=error.strerror or "")
            raise IllegalError(trouble) from error
