"""Starts a match when its last player comes, and ends an offer when its maker goes."""

from contextlib import suppress
from typing import Any

from accounts.refusals import Refusal
from games.referee import commands
from games.referee.judging import deadlines
from games.referee.judging.snapshot import RoomSnapshot
from games.runtime import background
from games.runtime.site_time import clock

_waking: set[str] = set()


def notice_presence(room: RoomSnapshot, **signal: Any) -> None:
    """For every table that is loaded or committed, so that a missed change is found later."""
    if room.id not in _waking and deadlines.is_due_by_presence(room, clock.peek()):
        _waking.add(room.id)
        background.spawn(_wake(room))


async def _wake(room: RoomSnapshot) -> None:
    after = room
    try:
        with suppress(Refusal):
            after = await commands.wake(room.id)
    finally:
        _waking.discard(room.id)
    if after.seq > room.seq:
        notice_presence(after)
