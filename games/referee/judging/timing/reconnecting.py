"""After an outage, a running clock waits until its player has reconnected.

A waiting clock is one whose `since` lies ahead. No room is written when an outage ends: the wait
is worked out whenever a room is judged or shown, and stored with its next change.
"""

from msgspec.structs import replace

from games.referee.judging import playing
from games.referee.judging.progress import Timer
from games.referee.judging.snapshot import Change, RoomSnapshot
from games.runtime.outages import Outage

#: From reconnecting until the clock runs, in which a page sends the move that it kept.
MOMENT_TO_LOOK_MS = 1000


def _was_interrupted(room: RoomSnapshot, outage: Outage) -> bool:
    return room.is_running and room.progress.running_since <= outage.ended


def _reconnected(room: RoomSnapshot, outage: Outage) -> tuple[int, ...]:
    progress = room.progress
    return progress.reconnected if progress.outage_ended == outage.ended else ()


def _waiting(timer: Timer, began: int, until: int) -> Timer:
    if timer.since is None or timer.since >= until:
        return timer
    return replace(timer, left=timer.left - max(0, began - timer.since), since=until)


def with_clocks_waiting(room: RoomSnapshot, outage: Outage) -> RoomSnapshot:
    """The same snapshot if no clock has a wait still to be credited."""
    if not _was_interrupted(room, outage):
        return room
    stored, back = room.progress.timers, _reconnected(room, outage)
    timers = tuple(
        timer
        if seat in back
        else _waiting(timer, outage.began, outage.ended if held.bot else outage.waits_until)
        for seat, (timer, held) in enumerate(zip(stored, room.seats, strict=False))
    )
    return room if timers == stored else room.with_progress(timers=timers)


def recorded(room: RoomSnapshot, now: int, seat: int | None = None) -> Change:
    return Change(playing.advanced(room, now), "clock", seat)


def reconnect(room: RoomSnapshot, seat: int | None, outage: Outage, now: int) -> Change | None:
    """Starts the seat's clock, if it is waiting."""
    room, starts = with_clocks_waiting(room, outage), now + MOMENT_TO_LOOK_MS
    if seat is None or not _was_interrupted(room, outage) or not room.clock:
        return None
    timers, back = list(room.progress.timers), _reconnected(room, outage)
    if seat in back or (timers[seat].since or 0) <= starts:
        return None
    timers[seat] = replace(timers[seat], since=starts)
    after = room.with_progress(
        timers=tuple(timers), reconnected=(*back, seat), outage_ended=outage.ended
    )
    return recorded(after, now, seat)
