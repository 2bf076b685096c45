"""Who spoilt a match for the others, by aborting it or by leaving."""

from games.referee.judging.snapshot import ABORTED, RoomSnapshot
from games.rules import Result

#: Whoever has been kept waiting this long for a first move may abort without blame.
PATIENCE_MS = 20_000


def _was_kept_waiting(room: RoomSnapshot, seat: int, now: int) -> bool:
    """Counted from the start, so someone who aborts at once is never excused."""
    progress = room.progress
    others = [other for other in room.people_seats if other != seat]
    idle = any(
        not progress.first_ply[other] and (other in room.to_act or room.left_at(other) is not None)
        for other in others
    )
    return idle and now - progress.running_since >= PATIENCE_MS


def by_ending(room: RoomSnapshot, result: Result, seat: int | None, now: int) -> tuple[int, ...]:
    """The seats to blame when `seat` ends a running match with this result."""
    if seat is None or room.faulted:
        return ()
    if result.reason == "away" or (result == ABORTED and not _was_kept_waiting(room, seat, now)):
        return (seat,)
    return ()


def left_to_bots(room: RoomSnapshot) -> tuple[int, ...]:
    """The seats whose players left a table without resigning, and had not come back by its end."""
    progress = room.progress
    return tuple(s for s in progress.helped if room.seats[s].bot and s not in progress.forfeited)
