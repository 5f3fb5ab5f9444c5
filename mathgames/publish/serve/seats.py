"""Who has a kernel. A seat outlives its page, so a reload need not wait for one."""

import asyncio
import logging
import os
import time
from dataclasses import dataclass, field

from mathgames.publish.serve.device import Device
from mathgames.publish.serve.engine import Engine
from mathgames.publish.serve.room import Room

#: How long a seat with no page open is safe from a pupil who is waiting for one.
SECONDS_HELD = 60

logger = logging.getLogger("mathgames")


@dataclass
class Seat:
    #: Gives the HTML of the workbook, or None if it could not be opened.
    opening: "asyncio.Task[str | None]" = field(init=False)
    kernel: str = ""
    pages: int = 0
    used: float = 0

    def touch(self) -> None:
        self.used = time.monotonic()

    @property
    def seconds_idle(self) -> float:
        return time.monotonic() - self.used if self.opening.done() else 0


class Seats:
    def __init__(self, room: Room, engine: Engine) -> None:
        self._room, self._engine = room, engine
        self._taken: dict[Device, Seat] = {}
        self._usher = asyncio.Lock()
        # In turns, the first pupils start early, and the last ones meet no time-out.
        self._turns = asyncio.Semaphore(os.cpu_count() or 1)

    @property
    def present(self) -> list[str]:
        names = (self._engine.pupil_at(one) for one, seat in self._taken.items() if seat.pages)
        return sorted(filter(None, names), key=str.lower)

    def of(self, device: Device | None) -> Seat | None:
        return self._taken.get(device) if device else None

    async def take(self, device: Device, lang: str) -> Seat | None:
        """The device's own seat, or else a new one; None if the room is full."""
        await self.sweep()
        async with self._usher:
            if device not in self._taken:
                if len(self._taken) >= self._room.most_pupils and not await self._make_room():
                    return None
                seat = self._taken[device] = Seat()
                seat.opening = asyncio.create_task(self._open(seat, device, lang))
            self._taken[device].touch()
            return self._taken[device]

    async def sweep(self) -> None:
        """Free the seats that are idle, or whose kernel has died."""
        async with self._usher:
            for device, seat in list(self._taken.items()):
                if seat.opening.done() and not await self._is_in_use(seat):
                    await self._free(device)

    async def close(self) -> None:
        for seat in self._taken.values():
            seat.opening.cancel()
        await self._engine.kernels.shutdown_all(now=True)

    async def _is_in_use(self, seat: Seat) -> bool:
        is_idle = seat.seconds_idle > self._room.idle_seconds
        return not is_idle and await self._engine.is_alive(seat.kernel)

    async def _make_room(self) -> bool:
        away = {one: seat.seconds_idle for one, seat in self._taken.items() if not seat.pages}
        longest = max(away, key=away.__getitem__, default=None)
        if longest is None or away[longest] < SECONDS_HELD:
            return False
        await self._free(longest)
        return True

    async def _free(self, device: Device) -> None:
        if seat := self._taken.pop(device, None):
            await self._engine.stop(seat.kernel)

    async def _open(self, seat: Seat, device: Device, lang: str) -> str | None:
        try:
            async with self._turns:
                seat.kernel = await self._engine.start(device, lang)
                return await self._engine.show(seat.kernel)
        except Exception:  # the pupil is told to try again, and the teacher's terminal why
            logger.exception("The lesson could not be opened for a pupil")
            await self._engine.stop(seat.kernel)
            return None
        finally:
            seat.touch()
