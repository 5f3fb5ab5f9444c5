"""The room of a lesson that is served, and who is in it."""

import hashlib
import os
import re
import secrets
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from mathgames.exercises.lesson import Lesson
from mathgames.hosts.server.pace import FollowedSession, Pace, Standing
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
from mathgames.play.files import OWN_PREFIX
from mathgames.workbook.storage import HandInFolder
from mathgames.workbook.work import LessonWork

#: How long a seat with no page open is safe from a pupil who is waiting for one.
SECONDS_HELD = 60


@dataclass(frozen=True)
class Room:
    """What the teacher asked for."""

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
        voice = self.lesson.voice(chosen if is_heard else self.lang, self.level)
        spoken = browser[:2].lower()
        follows = "lang" in voice.unasked and spoken in LANGUAGES
        return replace(voice, lang=spoken) if follows else voice

    def make_folder(self) -> None:
        """Find out now, and not at a pupil's first answer, that it cannot be written."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder, prefix=OWN_PREFIX).close()
        except OSError as error:
            trouble = Phrase("serve.unwritable", path=str(self.folder), cause=error.strerror or "")
            raise IllegalError(trouble) from error


@dataclass(frozen=True)
class Device:
    """A browser, known by the secret in its cookie. Who sits at it is for the workbook to ask."""

    secret: str = field(default_factory=lambda: secrets.token_hex(32), repr=False)

    @classmethod
    def read(cls, cookie: str) -> "Device | None":
        """In a cookie from the time of format 1, a name follows the secret."""
        found = re.fullmatch(r"([0-9a-f]{64})(\..+)?", cookie)
        return cls(found[1]) if found else None

    @property
    def owner(self) -> str:
        """Not the secret itself, since it is written in a hand-in, which may be passed around."""
        return hashlib.sha256(self.secret.encode()).hexdigest()[:32]


@dataclass
class Seat:
    """It outlives its page, so a reload finds the lesson as it was."""

    #: For each page that is open, the way to put it to sleep.
    pages: list[Callable[[], None]] = field(default_factory=list)
    used: float = field(default_factory=time.monotonic)
    session: FollowedSession | None = None

    @property
    def seconds_idle(self) -> float:
        return time.monotonic() - self.used

    def touch(self) -> None:
        self.used = time.monotonic()


class Seats:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._taken: dict[Device, Seat] = {}
        self.pace = Pace()
        self.standings: dict[str, Standing] = {}  # of all who came, by copy

    @property
    def present(self) -> list[str]:
        sessions = (seat.session for seat in self._taken.values() if seat.pages)
        names = (session.screen.work.pupil for session in sessions if session)
        return sorted(filter(None, names), key=str.lower)

    @property
    def copies_open(self) -> set[str]:
        return {seat.session.copy for seat in self._taken.values() if seat.pages and seat.session}

    def take(self, device: Device) -> Seat | None:
        """The device's own seat, or else a new one; None if the room is full."""
        is_full = len(self._taken) >= self._room.most_pupils
        if device not in self._taken and is_full and not self._make_room():
            return None
        seat = self._taken.setdefault(device, Seat())
        seat.touch()
        return seat

    def session_for(self, device: Device, voice: Voice) -> FollowedSession:
        """It reads the disk, so it is called off the loop."""
        folder = HandInFolder(self._room.folder, device.owner, is_teachers=True)
        work = LessonWork(self._room.lesson, voice, folder, None)
        return FollowedSession(work, self.pace, self.standings)

    def free_the_idle(self) -> None:
        for device, seat in list(self._taken.items()):
            if self.pace.is_paused and seat.pages:
                seat.touch()
            elif seat.seconds_idle > self._room.idle_seconds:
                for sleep in tuple(self._taken.pop(device).pages):
                    sleep()

    def _make_room(self) -> bool:
        away = {one: seat.seconds_idle for one, seat in self._taken.items() if not seat.pages}
        longest = max(away, key=away.__getitem__, default=None)
        if longest is None or away[longest] < SECONDS_HELD:
            return False
        del self._taken[longest]
        return True
