"""Who is in the room. A seat outlives its page, so a reload finds the lesson as it was."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from mathgames.hosts.server.device import Device
from mathgames.hosts.server.following import FollowedSession, Standing
from mathgames.hosts.server.pace import Pace
from mathgames.hosts.server.room import Room
from mathgames.language.voice import Voice
from mathgames.workbook.storage import HandInFolder
from mathgames.workbook.work import LessonWork

#: How long a seat with no page open is safe from a pupil who is waiting for one.
SECONDS_HELD = 60


@dataclass
class Seat:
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
