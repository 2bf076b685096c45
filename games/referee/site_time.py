"""The clock that deadlines are set by. It stands still while the site is down.

Each process records every second that the site is alive. The first to find a gap adds it to the
stored downtime, which moves every deadline at once.
"""

import time
from collections.abc import Callable

from django.db import transaction

from games.models import Pulse
from games.referee import writer

BEAT_SECONDS = 1
#: A longer gap between beats is an outage.
LONGEST_GAP = 2500


class SiteClock:
    def __init__(self, wall: Callable[[], float] = time.time) -> None:
        self.wall = wall
        self._beat = (-LONGEST_GAP, 0)

    def _wall_ms(self) -> int:
        return round(self.wall() * 1000)

    def peek(self) -> int:
        """For display only: just after an outage it has not yet been credited."""
        return self._wall_ms() - self._beat[1]

    async def now(self) -> int:
        if self._wall_ms() - self._beat[0] > LONGEST_GAP:
            await self.beat()
        return self.peek()

    async def beat(self) -> None:
        # Moves wait for a late beat, so it must not queue behind other work.
        await writer.run(self._record_beat, urgent=True)

    def _record_beat(self) -> None:
        with transaction.atomic():
            pulse, _ = Pulse.objects.select_for_update().get_or_create(
                pk=1, defaults={"alive_at": self._wall_ms()}
            )
            wall = self._wall_ms()
            if wall - pulse.alive_at > LONGEST_GAP:
                pulse.downtime += wall - pulse.alive_at
            pulse.alive_at = max(wall, pulse.alive_at)
            pulse.save()
        self._beat = (wall, pulse.downtime)


clock = SiteClock()
