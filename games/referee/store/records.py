"""A change in the form in which it is stored."""

from typing import Any, NamedTuple

from django.utils import timezone

from games.referee.judging.snapshot import Change
from games.referee.judging.timing import clocks, deadlines
from games.rules.codec import write_json


class MoveRecord(NamedTuple):
    """Built before the write, so that a game's fault cannot spoil another room's batch."""

    #: The fields of its `Move` row.
    move: dict[str, Any]
    state: str
    progress: str
    changed_at: int
    wake_at: int | None


def record_of(change: Change) -> MoveRecord:
    room, match = change.room, change.room.match
    timers = match.progress.timers if match else ()
    move = {
        "room_id": room.id,
        "match_id": match and match.id,
        "seq": room.seq,
        "ply": match.progress.ply if match else 0,
        "kind": str(change.kind),
        "seat": change.seat,
        "action": write_json(change.action),
        "action_key": change.action_key,
        "events": write_json(change.events),
        "patch": write_json(change.patch),
        "rolls": write_json(change.rolls),
        "clocks": write_json(clocks.readings(timers, room.changed_at)),
        "lag_credit": change.lag_credit,
        "at": timezone.now(),
    }
    return MoveRecord(
        move,
        write_json(match and match.state),
        write_json(match and match.progress),
        room.changed_at,
        deadlines.wake_at(room),
    )
