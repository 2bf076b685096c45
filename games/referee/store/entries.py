"""A change in the form in which it is stored."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from games.referee.judging import clocks, deadlines
from games.referee.judging.snapshot import Change
from games.rules.codec import write_json


class Entry(NamedTuple):
    """Built before the write, so that a game's fault cannot spoil another room's batch."""

    move: dict[str, Any]
    state: str
    progress: str
    changed_at: int
    wake_at: int | None


def entry_of(change: Change) -> Entry:
    table, play = change.room, change.room.match
    timers = play.progress.timers if play else ()
    move = {
        "room_id": table.id,
        "match_id": play and play.id,
        "seq": table.seq,
        "ply": play.progress.ply if play else 0,
        "kind": str(change.kind),
        "seat": change.seat,
        "action": write_json(change.action),
        "action_key": change.action_key,
        "events": write_json(change.events),
        "patch": write_json(change.patch),
        "rolls": write_json(change.rolls),
        "clocks": write_json(clocks.readings(timers, table.changed_at)),
        "lag_credit": change.lag_credit,
        "at": datetime.now(UTC),
    }
    return Entry(
        move,
        write_json(play and play.state),
        write_json(play and play.progress),
        table.changed_at,
        deadlines.wake_at(table),
    )
