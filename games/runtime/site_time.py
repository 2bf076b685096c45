"""The clock that deadlines are set by. It never goes back or leaps, and stands still in an outage.

It runs on each process's monotonic clock, so setting the system's clock does not move it. Every
second each process writes a heartbeat: its reading, in the one `Pulse` row. Other processes, and
the next start, go on from that.
"""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.db import Error, transaction

from games.models.liveness import Pulse
from games.runtime import storage_failures, writer
from games.runtime.outages import Outage

HEARTBEAT_SECONDS = 1
#: A longer gap between heartbeats is an outage, and site time stands still for the rest of it.
LONGEST_GAP_MS = 2500
_STOPPED = "Moves cannot be stored, so all clocks stand still. Is the database's disk full?"

logger = logging.getLogger(__name__)


class _Heartbeat(NamedTuple):
    site: int
    wall: int
    monotonic: int
    #: Moves cannot be stored, though heartbeats can.
    stopped: bool = False

    def reading(self, monotonic: int) -> int:
        return (
            self.site
            if self.stopped
            else self.site + min(monotonic - self.monotonic, LONGEST_GAP_MS)
        )


class SiteClock:
    def __init__(
        self, wall: Callable[[], float] = time.time, monotonic: Callable[[], float] = time.monotonic
    ) -> None:
        self.wall, self.monotonic = wall, monotonic
        self.last_outage = Outage()
        self._last: _Heartbeat | None = None
        self._attempts = 0
        self._failure: Error | None = None

    def _wall_ms(self) -> int:
        return round(self.wall() * 1000)

    def _monotonic_ms(self) -> int:
        return round(self.monotonic() * 1000)

    def _read(self, beat: _Heartbeat | None) -> int:
        return beat.reading(self._monotonic_ms()) if beat else self._wall_ms()

    def peek(self) -> int:
        """For display only. Unlike `now`, it may not yet know of an outage that has just ended."""
        return self._read(self._last)

    def _is_older_than(self, milliseconds: int) -> bool:
        return self._last is None or self._monotonic_ms() - self._last.monotonic > milliseconds

    @property
    def is_running(self) -> bool:
        """False during an outage, as far as this process knows."""
        if self._last is None or self._is_older_than(LONGEST_GAP_MS):
            return False
        return not (self._last.stopped or self._failure or storage_failures.is_unchecked())

    async def now(self, fresher_than_ms: int = LONGEST_GAP_MS) -> int:
        if self._is_older_than(fresher_than_ms) or storage_failures.is_unchecked():
            await self.heartbeat()
        return self.peek()

    async def heartbeat(self) -> None:
        # Moves wait for a late heartbeat, so it must not queue behind other work.
        await writer.run(partial(self._heartbeat_once, self._attempts), urgent=True)

    def _heartbeat_once(self, attempts_when_asked: int) -> None:
        """All who asked during one attempt share it, since each may take seconds to fail."""
        if self._attempts == attempts_when_asked:
            try:
                self._record_heartbeat()
                self._failure = None
            except Error as error:
                self._failure = error
            finally:
                self._attempts += 1
        if self._failure:
            raise self._failure.with_traceback(None)

    def _record_heartbeat(self) -> None:
        cannot_store = storage_failures.check()
        with transaction.atomic():
            wall = self._wall_ms()
            pulse, is_new = Pulse.objects.select_for_update().get_or_create(
                pk=1, defaults={"alive_at": wall, "site_time": wall}
            )
            beat = self._advance(pulse, cannot_store, is_new)
            pulse.save()
        if beat.stopped != bool(self._last and self._last.stopped):
            logger.warning(_STOPPED if beat.stopped else "Moves can be stored again.")
        self._last, self.last_outage = beat, Outage(pulse.outage_began, pulse.outage_ended)

    def _advance(self, pulse: Pulse, cannot_store: bool, is_new: bool) -> _Heartbeat:
        last, wall, monotonic = self._last, self._wall_ms(), self._monotonic_ms()
        quiet = wall - pulse.alive_at
        if cannot_store:
            pulse.cannot_store_at = wall
        stopped = abs(wall - pulse.cannot_store_at) <= LONGEST_GAP_MS
        site = max(pulse.site_time, last.reading(monotonic)) if last else pulse.site_time
        was_silent = not is_new and (last is None or monotonic - last.monotonic > LONGEST_GAP_MS)
        if was_silent and not (last and last.stopped):
            # Past any reading that another process, or an earlier one, may have used.
            since_pulse = quiet if 0 <= quiet <= LONGEST_GAP_MS else LONGEST_GAP_MS
            site = max(site, pulse.site_time + since_pulse)
        beat = _Heartbeat(site, wall, monotonic, stopped)
        # While a laptop sleeps, only the system's clock goes on.
        slept = last is not None and wall - last.wall > monotonic - last.monotonic + LONGEST_GAP_MS
        if was_silent or slept or stopped:
            ended = self._read(beat)
            began = ended - (site - pulse.site_time)
            if began > Outage(pulse.outage_began, pulse.outage_ended).waits_until:
                pulse.outage_began = began
            pulse.outage_ended = ended
            pulse.downtime += max(0, quiet) if stopped or quiet > LONGEST_GAP_MS else 0
        pulse.alive_at, pulse.site_time = wall, site
        return beat


clock = SiteClock()
