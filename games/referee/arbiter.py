"""What an arbiter can do to a room's current match.

The caller checks that the user may: see `Policy.arbiters`. `by` is that user's id, for the room's
history, or None if the event itself decides. Every command is safe to repeat.
"""

import hashlib
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from games.referee.committing import commit_with_retry
from games.referee.faults import call_rules
from games.referee.judging import rulings
from games.referee.judging.rulings import Verdict
from games.referee.judging.snapshot import Change, RoomSnapshot
from games.referee.store import history
from games.runtime import database


async def _rule(
    room_id: str, ruling: Callable[..., Change | None], **record: object
) -> RoomSnapshot:
    async def decide(room: RoomSnapshot, now: int) -> Change | None:
        change = await call_rules(room.game, partial(ruling, room, now=now))
        return change and replace(change, action=record)

    return await commit_with_retry(room_id, decide)


async def pause(room_id: str, *, by: int | None = None) -> RoomSnapshot:
    """Stop the clocks and every other countdown. Does nothing to a match that is not running."""
    return await _rule(room_id, rulings.pause, type="pause", by=by)


async def resume(room_id: str, *, by: int | None = None) -> RoomSnapshot:
    return await _rule(room_id, rulings.resume, type="resume", by=by)


async def add_time(
    room_id: str, seat: int, seconds: int, *, key: str, by: int | None = None
) -> RoomSnapshot:
    """A repeat with the same `key` adds nothing."""
    action_key = hashlib.blake2b(f"arbiter {key}".encode(), digest_size=16).hexdigest()

    async def decide(room: RoomSnapshot, now: int) -> Change | None:
        if seat in range(len(room.seats)) and await database.read(
            history.has_action, room_id, seat, action_key
        ):
            return None
        change = await call_rules(room.game, partial(rulings.add_time, room, seat, seconds, now))
        record = {"type": "add_time", "seconds": seconds, "by": by}
        return replace(change, action=record, action_key=action_key)

    return await commit_with_retry(room_id, decide)


async def award(room_id: str, verdict: Verdict, *, by: int | None = None) -> RoomSnapshot:
    """End a running match."""
    ruling = partial(rulings.award, verdict=verdict)
    return await _rule(room_id, ruling, type="award", verdict=verdict, by=by)


async def correct(room_id: str, verdict: Verdict, *, by: int | None = None) -> RoomSnapshot:
    """Give a finished match another result. Ratings and records follow."""
    ruling = partial(rulings.correct, verdict=verdict)
    return await _rule(room_id, ruling, type="correct", verdict=verdict, by=by)


async def annul(room_id: str, *, by: int | None = None) -> RoomSnapshot:
    """Make a running or finished match count for nothing, so that it can be played again."""
    return await _rule(room_id, rulings.annul, type="annul", by=by)
