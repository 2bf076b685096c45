"""After an outage, a running clock waits until its player has reconnected.

A waiting clock is one whose `since` lies ahead. No room is written when an outage ends: the wait
is worked out whenever a table is judged or shown, and stored with its next change.
"""

from msgspec.structs import replace

from games.models import Move
from games.referee import playing
from games.referee.progress import Timer
from games.referee.site_time import Outage
from games.referee.table import Change, Table

#: Milliseconds from reconnecting until the clock runs, in which a page sends the move that it kept.
MOMENT_TO_LOOK = 1000


def _was_interrupted(table: Table, outage: Outage) -> bool:
    return table.is_running and table.play.progress.running_since <= outage.ended


def _reconnected(table: Table, outage: Outage) -> tuple[int, ...]:
    progress = table.play.progress
    return progress.reconnected if progress.outage_ended == outage.ended else ()


def _waiting(timer: Timer, began: int, until: int) -> Timer:
    if timer.since is None or timer.since >= until:
        return timer
    return replace(timer, left=timer.left - max(0, began - timer.since), since=until)


def with_clocks_waiting(table: Table, outage: Outage) -> Table:
    """The same table if no clock has a wait still to be credited."""
    if not _was_interrupted(table, outage):
        return table
    stored, back = table.play.progress.timers, _reconnected(table, outage)
    timers = tuple(
        timer
        if seat in back
        else _waiting(timer, outage.began, outage.ended if held.bot else outage.waits_until)
        for seat, (timer, held) in enumerate(zip(stored, table.seats, strict=False))
    )
    return table if timers == stored else table.with_progress(timers=timers)


def recorded(table: Table, now: int, seat: int | None = None) -> Change:
    return Change(playing.advanced(table, now), Move.Kind.CLOCK, seat)


def reconnect(table: Table, seat: int | None, outage: Outage, now: int) -> Change | None:
    """Starts the seat's clock, if it is waiting."""
    table, starts = with_clocks_waiting(table, outage), now + MOMENT_TO_LOOK
    if seat is None or not _was_interrupted(table, outage) or not table.clock:
        return None
    timers, back = list(table.play.progress.timers), _reconnected(table, outage)
    if seat in back or (timers[seat].since or 0) <= starts:
        return None
    timers[seat] = replace(timers[seat], since=starts)
    after = table.with_progress(
        timers=tuple(timers), reconnected=(*back, seat), outage_ended=outage.ended
    )
    return recorded(after, now, seat)
