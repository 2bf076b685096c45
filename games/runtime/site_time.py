"""The clock that deadlines are set by. It never goes back or leaps, and stands still in an outage.

It runs on each process's monotonic clock, so setting the system's clock does not move it. Every
second each process writes a heartbeat: its reading, in the one `Pulse` row. Other processes, and
the next start, go on from that. A site that nobody is using rests, and writes few of them.
"""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.db import Error, transaction

from games.models.liveness import Pulse
from games.runtime import processes, storage_failures, writer
from games.runtime.outages import Outage

HEARTBEAT_SECONDS = 1
#: A longer gap between heartbeats is an outage, and site time stands still for the rest of it.
LONGEST_GAP_MS = 2500
#: How much site time a crash may take back from a resting site.
LONGEST_REST_MS = 600_000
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
        self,
        wall: Callable[[], float] = time.time,
        monotonic: Callable[[], float] = time.monotonic,
        another_may_rest: Callable[[], bool] = processes.is_another_serving_alone,
    ) -> None:
        self.wall, self.monotonic, self._another_may_rest = wall, monotonic, another_may_rest
        self.last_outage = Outage()
        self._last: _Heartbeat | None = None
        #: The same as `_last`, unless the site is resting.
        self._stored: _Heartbeat | None = None
        self._attempts = 0
        self._failure: Error | None = None

    def _wall_ms(self) -> int:
        return round(self.wall() * 1000)

    def _monotonic_ms(self) -> int:
        return round(self.monotonic() * 1000)

    def _read(self, beat: _Heartbeat | None) -> int:
        return beat.reading(self._monotonic_ms()) if beat else self._wall_ms()

    def peek(self) -> int:
        """To show, or to look for work. It may not yet know of an outage that has just ended."""
        return self._read(self._last)

    def _is_older(self, beat: _Heartbeat | None, milliseconds: int) -> bool:
        return beat is None or self._monotonic_ms() - beat.monotonic > milliseconds

    @property
    def is_running(self) -> bool:
        """False during an outage, as far as this process knows."""
        if self._last is None or self._is_older(self._last, LONGEST_GAP_MS):
            return False
        return not (self._last.stopped or self._failure or storage_failures.is_unchecked())

    async def now(self, fresher_than_ms: int = LONGEST_GAP_MS) -> int:
        """A reading to act on. The next start goes on from a later one, even after a crash."""
        if self._is_older(self._stored, fresher_than_ms) or storage_failures.is_unchecked():
            await self.heartbeat()
        return self.peek()

    async def heartbeat(self) -> None:
        # Moves wait for a late heartbeat, so it must not queue behind other work.
        await writer.run(partial(self._heartbeat_once, self._attempts), urgent=True)

    async def rest(self) -> None:
        """In place of `heartbeat`, for the only process of a site that nobody is connected to."""
        if not await writer.run(self._beat_in_memory, urgent=True):
            await self.heartbeat()

    def _beat_in_memory(self) -> bool:
        """False if the beat has to be stored."""
        stored, wall, monotonic = self._stored, self._wall_ms(), self._monotonic_ms()
        if not (stored and self._last and self.is_running):
            return False
        rested = monotonic - stored.monotonic
        if rested > LONGEST_REST_MS or abs(wall - stored.wall - rested) > LONGEST_GAP_MS:
            return False
        self._last = _Heartbeat(self._last.reading(monotonic), wall, monotonic)
        return True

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
            self._add_rest(pulse)
            beat = self._advance(pulse, cannot_store, is_new)
            pulse.save()
        if beat.stopped != bool(self._last and self._last.stopped):
            logger.warning(_STOPPED if beat.stopped else "Moves can be stored again.")
        self.last_outage = Outage(pulse.outage_began, pulse.outage_ended)
        self._last = self._stored = beat

    def _add_rest(self, pulse: Pulse) -> None:
        """Brings the pulse up to the last beat that was not stored, since a rest is no outage."""
        if self._last and self._last is not self._stored:
            if self._last.site > pulse.site_time:
                pulse.site_time, pulse.alive_at = self._last.site, self._last.wall
        elif self._is_older(self._last, LONGEST_GAP_MS) and self._another_may_rest():
            # This is a management command, beside the server.
            rested = min(max(0, self._wall_ms() - pulse.alive_at), LONGEST_REST_MS)
            pulse.site_time, pulse.alive_at = pulse.site_time + rested, pulse.alive_at + rested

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
