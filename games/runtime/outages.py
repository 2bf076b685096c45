"""A time in which the site could take no moves. Plain Python, so that judging can use it."""

from typing import NamedTuple

#: How long after an outage a clock waits for its player to reconnect.
RECONNECT_WAIT_MS = 10_000


class Outage(NamedTuple):
    """In site time, which runs on for a moment before it notices."""

    began: int = 0
    ended: int = 0

    @property
    def waits_until(self) -> int:
        return self.ended + RECONNECT_WAIT_MS
